"""The headers' constants."""
from __future__ import annotations

from enum import IntEnum, IntFlag
from typing import TypeVar

from .errors import ArgumentError

MAX_SLATE = 4


class Model(IntEnum):
    """How a person is taken to value a row."""

    WEIGHTED_SUM = 0
    OWA = 1
    ADDITIVE = 2
    FREE_OWA = 3
    WOWA = 4
    CHOQUET = 5


class Scale(IntEnum):
    """NONE takes the values as utilities; RANGE runs each criterion from 0 to 1."""

    NONE = 0
    RANGE = 1


class Direction(IntEnum):
    """Whether more or less of a criterion is better."""

    MAXIMIZE = 0
    MINIMIZE = 1


class Answer(IntEnum):
    """What a person said. The first four are one more than the position of the chosen row."""

    FIRST = 1
    SECOND = 2
    THIRD = 3
    FOURTH = 4
    EQUAL = 100
    SKIP = 101


class Stop(IntEnum):
    """Why a session need not go on. Only NONE is false."""

    NONE = 0
    DECIDED = 1
    TOLERANCE = 2
    CONFIDENCE = 3
    MAX_QUESTIONS = 4
    EXHAUSTED = 5
    STALLED = 6


class Choice(IntEnum):
    """Ways to choose actions under imprecise probabilities."""

    MAXIMAL = 1
    E_ADMISSIBLE = 2
    GAMMA_MAXIMIN = 3
    MINIMAX_REGRET = 4


class Verdict(IntEnum):
    """What an expert said of a gamble."""

    DESIRABLE = 1
    UNDESIRABLE = 2
    UNRESOLVED = 3


class Cut(IntFlag):
    """The options that may have cut a list of question sets short."""

    SIZE = 1
    COUNT = 2
    BUDGET = 4


Constant = TypeVar("Constant", bound=IntEnum)


def constant(kind: type[Constant], value: int | str) -> Constant:
    """The member of `kind` with this number or name."""
    try:
        return kind[value.upper()] if isinstance(value, str) else kind(value)
    except (KeyError, ValueError):
        names = ", ".join(member.name.lower() for member in kind)
        raise ArgumentError(f"{value!r} is no {kind.__name__}; choose from {names}") from None
