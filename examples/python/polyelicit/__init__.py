"""Finds a person's best row in a table by asking a few "this or that?" questions.

    session = Session(Problem(table, maximize=["battery"], minimize=["price"]))
    while not session.stop_reason():
        first, second = session.next_query()
        session.answer(first, second, ask_the_person(first, second))
    best = session.recommend()

This binds the C library libpolyelicit, whose headers give each call's full contract. The library
is loaded from POLYELICIT_LIBRARY if that is set, and else from where the system keeps libraries.
"""
from ._library import version
from .analysis import Acceptability, Analysis, Pairwise
from .constants import Answer, Choice, Cut, Direction, Model, Scale, Stop, Verdict
from .credal import Credal, CredalSession, QuestionSet, QuestionSets, Shape
from .errors import (ArgumentError, ContradictionError, EmptyRegionError, Error, FormatError,
                     LimitError, MismatchError, NoAnswerError, NoQueryError, OutOfMemoryError,
                     SolverError, UnsupportedError)
from .options import Options
from .partition import Partition
from .problem import Problem
from .session import Entry, Interval, Reversal, Session

__all__ = [
    "Problem", "Partition", "Session", "Analysis", "Credal", "CredalSession", "Options", "version",
    "Answer", "Choice", "Cut", "Direction", "Model", "Scale", "Stop", "Verdict",
    "Acceptability", "Entry", "Interval", "Pairwise", "QuestionSet", "QuestionSets", "Reversal",
    "Shape",
    "Error", "ArgumentError", "ContradictionError", "EmptyRegionError", "FormatError", "LimitError",
    "MismatchError", "NoAnswerError", "NoQueryError", "OutOfMemoryError", "SolverError",
    "UnsupportedError",
]
