"""An expert's imprecise probabilities, and the fewest questions that settle a decision."""
from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from ._library import Handle, doubles, known, lib, measured
from ._recipe import Recipe, Reproducible
from ._signatures import DOUBLE, INT32, SIZE, TEXT
from ._table import Columns, Row, Table, column_names
from .constants import Choice, Cut, Stop, Verdict, constant
from .options import Setting, c_options


class Shape(NamedTuple):
    """The sizes of a credal problem."""

    actions: int
    states: int
    statements: int
    questions: int


class QuestionSet(NamedTuple):
    """Questions that, if all are found desirable, make `action` beat every other."""

    questions: list[int]
    action: int


class QuestionSets(NamedTuple):
    """Minimal question sets, smallest first. `cut` is false when the list is complete."""

    sets: list[QuestionSet]
    cut: Cut


class Credal(Reproducible):
    """A decision under imprecise probabilities: a table of payoffs, with a row for each action
    and a column for each state. States go by the table's own names, or by `states`.

    A gamble is one payoff for each state, as a sequence or by name. To call it desirable is to say
    that its expected payoff is positive. Actions, statements and questions count from 0.
    """

    _free = "pe_credal_free"
    _columns: Columns

    def __init__(self, payoffs: Table, *, states: Sequence[Hashable] | None = None,
                 **options: Setting) -> None:
        names = column_names(payoffs) if states is None else list(states)
        self._columns = Columns(names, names)
        matrix = self._columns.read(payoffs)
        with c_options(options) as settings:
            self._open(lib.pe_credal_create, matrix.values(), matrix.rows, matrix.width, settings)
        self._recipe = Recipe(partial(Credal, states=names, **options), (matrix.lists(),))

    @property
    def states(self) -> tuple[Hashable, ...]:
        """The states' names."""
        return self._columns.used

    def shape(self) -> Shape:
        """The numbers of actions, states, statements and questions."""
        out = [SIZE() for _ in Shape._fields]
        lib.pe_credal_size(self._pointer, *out)
        return Shape(*(size.value for size in out))

    def assess(self, gambles: Table) -> None:
        """States that these gambles are desirable. They need not be coherent: see conflict()."""
        matrix = self._columns.read(gambles)
        lib.pe_credal_assess(self._pointer, matrix.values(), matrix.rows, matrix.width)
        self._record("assess", matrix.lists())

    # Questions. With `both_ways`, which search() needs, the opposite of each is added too.

    def add_questions(self, gambles: Table) -> None:
        """Adds gambles that the expert may be asked about."""
        matrix = self._columns.read(gambles)
        lib.pe_credal_add_questions(self._pointer, matrix.values(), matrix.rows, matrix.width)
        self._record("add_questions", matrix.lists())

    def add_comparisons(self, event_size: int = 1, both_ways: bool = False) -> None:
        """Adds "Is A more likely than B?" for events of up to `event_size` states."""
        lib.pe_credal_add_comparisons(self._pointer, event_size, both_ways)
        self._record("add_comparisons", event_size, both_ways)

    def add_thresholds(self, levels: Iterable[float], event_size: int = 1,
                       both_ways: bool = False) -> None:
        """Adds "Is A more likely than 30%?" for each event and level."""
        points = doubles(levels)
        lib.pe_credal_add_thresholds(self._pointer, event_size, points, len(points), both_ways)
        self._record("add_thresholds", points[:], event_size, both_ways)

    def add_random_questions(self, count: int, seed: int = 1, both_ways: bool = False) -> None:
        """Adds up to `count` questions of those two kinds."""
        lib.pe_credal_add_random_questions(self._pointer, count, seed, both_ways)
        self._record("add_random_questions", count, seed, both_ways)

    def question(self, question: int) -> list[float]:
        """The gamble of one question."""
        return self._numbers(len(self.states), lib.pe_credal_question, question)

    def wording(self, gamble: Row) -> str:
        """An English question to which "yes" means that the gamble is desirable."""
        payoffs, count = self._columns.read_one(gamble)
        names = (TEXT * count)(*(str(name).encode() for name in self.states))
        return measured(partial(lib.pe_credal_wording, payoffs, names, count))[:-1].decode()

    # What the assessment implies. All but the first raise ContradictionError if it is incoherent.

    def conflict(self) -> list[int]:
        """Statements that cannot all hold; none if the assessment is coherent."""
        return self._sizes(len(self.states) + 1, lib.pe_credal_conflict)

    def previsions(self, gamble: Row) -> tuple[float, float]:
        """The least and greatest expected payoff of a gamble."""
        lower, upper = DOUBLE(), DOUBLE()
        lib.pe_credal_previsions(self._pointer, *self._columns.read_one(gamble), lower, upper)
        return lower.value, upper.value

    def implies(self, gamble: Row) -> bool:
        """Whether the assessment makes a gamble desirable."""
        out = INT32()
        lib.pe_credal_implies(self._pointer, *self._columns.read_one(gamble), out)
        return bool(out.value)

    def choose(self, criterion: Choice | str = Choice.MAXIMAL) -> list[int]:
        """The actions that a criterion keeps."""
        return self._sizes(self.shape().actions, lib.pe_credal_choose, constant(Choice, criterion))

    def max_regret(self, action: int) -> float:
        """The most by which another action's expected payoff can exceed this one's."""
        return self._number(lib.pe_credal_max_regret, action)

    def search(self, **options: Setting) -> QuestionSets:
        """Each minimal set of questions that could settle the decision."""
        with _Sets() as found, c_options(options) as settings:
            found._open(lib.pe_credal_search, self._pointer, settings)
            return found.read(self.shape().questions)


class _Sets(Handle):
    _free = "pe_credal_sets_free"

    def read(self, capacity: int) -> QuestionSets:
        questions, count = (SIZE * capacity)(), SIZE()
        sets = []
        for index in range(lib.pe_credal_sets_count(self._pointer)):
            action = self._size(lib.pe_credal_sets_get, index, questions, capacity, count)
            sets.append(QuestionSet(questions[:count.value], action))
        return QuestionSets(sets, Cut(lib.pe_credal_sets_cut(self._pointer)))


class CredalSession(Handle):
    """Interviews an expert about a copy of the problem. Use it from one thread at a time."""

    _free = "pe_credal_session_free"

    def __init__(self, credal: Credal, **options: Setting) -> None:
        with c_options(options) as settings:
            self._open(lib.pe_credal_session_create, credal._pointer, settings)
        self._problem, self._columns = credal._recipe, credal._columns

    def next_question(self) -> int:
        """The question to ask: the same until it is answered. Raises NoQueryError at the end."""
        return self._size(lib.pe_credal_session_next_question)

    def answer(self, question: int, answer: Verdict | str) -> None:
        """Records "desirable", "undesirable" or "unresolved" about any question."""
        lib.pe_credal_session_answer(self._pointer, question, constant(Verdict, answer))

    def assess(self, gamble: Row) -> None:
        """Records, as an answer, that a gamble outside the questions is desirable."""
        lib.pe_credal_session_assess(self._pointer, *self._columns.read_one(gamble))

    def undo(self) -> None:
        """Takes back the last answer."""
        lib.pe_credal_session_undo(self._pointer)

    def stop_reason(self) -> Stop:
        """Why there is no need to ask more; false while there is."""
        return Stop(lib.pe_credal_session_stop_reason(self._pointer))

    def answer_count(self) -> int:
        """The number of answers that stand, unresolved ones included."""
        return int(lib.pe_credal_session_answer_count(self._pointer))

    def history(self) -> list[tuple[int | None, Verdict]]:
        """Each answer and its question, oldest first; None for a gamble outside the questions."""
        question, answer = SIZE(), INT32()
        entries = []
        for index in range(self.answer_count()):
            lib.pe_credal_session_history(self._pointer, index, question, answer)
            entries.append((known(question.value), Verdict(answer.value)))
        return entries

    def result(self) -> Credal:
        """All that is known: a new problem, with the answers added to its assessment."""
        credal = Credal.__new__(Credal)
        credal._open(lib.pe_credal_session_result, self._pointer)
        credal._columns = self._columns
        credal._recipe = Recipe(_result, (self._problem, self.save()))
        return credal

    def save(self) -> bytes:
        """The options and answers as a small, portable record."""
        return self._bytes(lib.pe_credal_session_save)

    @classmethod
    def load(cls, credal: Credal, record: bytes) -> CredalSession:
        """Resumes a saved session, on the same problem or another over the same states."""
        record = bytes(memoryview(record))
        session = cls.__new__(cls)
        session._open(lib.pe_credal_session_load, credal._pointer, record, len(record))
        session._problem, session._columns = credal._recipe, credal._columns
        return session

    def __reduce__(self) -> tuple[object, ...]:
        return _resume, (self._problem, self.save())


def _resume(problem: Recipe, record: bytes) -> CredalSession:
    return CredalSession.load(problem.follow(), record)


def _result(problem: Recipe, record: bytes) -> Credal:
    return _resume(problem, record).result()
