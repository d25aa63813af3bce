"""One person's interview."""
from __future__ import annotations

import ctypes
from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple

from ._library import Handle, doubles, known, lib, sizes, split_rows
from ._signatures import DOUBLE, INT32, SIZE
from ._table import Row, Table, position
from .constants import MAX_SLATE, Answer, Stop, constant
from .options import Options, Setting, c_options
from .partition import Partition
from .problem import Problem


class Interval(NamedTuple):
    """A mean, and the ends of its 90% interval."""

    mean: float
    low: float
    high: float


class Entry(NamedTuple):
    """An answer and its rows. A row that a loaded session's table does not hold is None."""

    rows: tuple[int | None, ...]
    answer: Answer


class Reversal(NamedTuple):
    """Weights under which a rival draws level, and the share of all weight that has to move."""

    weights: list[float]
    shift: float


class Session(Handle):
    """Asks, learns and recommends. Rows are positions in the table, counted from 0.

    Give a partition to share it among sessions, or a problem to have one built. A session takes
    only the options given here, never a partition's. Use it from one thread at a time. A pickle
    holds the table too; save() holds only the options and answers.
    """

    _free = "pe_session_free"
    _available: bytes | None = None

    def __init__(self, source: Problem | Partition, **options: Setting) -> None:
        self.partition = source if isinstance(source, Partition) \
            else Partition(source, progress=None, **options)
        with c_options(options) as settings:
            self._open(lib.pe_session_create, self.partition._pointer, settings)

    def options(self) -> Options:
        """A copy of the session's options."""
        options = Options.__new__(Options)
        options._open(lib.pe_session_options, self._pointer)
        return options

    # Asking and answering

    def next_query(self) -> tuple[int, int]:
        """The pair to ask about: the same until it is answered. Raises NoQueryError at the end."""
        first, second = SIZE(), SIZE()
        lib.pe_session_next_query(self._pointer, first, second)
        return first.value, second.value

    def answer(self, first: int, second: int, answer: Answer | int | str) -> None:
        """Records 1 or "first", 2 or "second", "equal" or "skip" about any two rows."""
        lib.pe_session_answer(self._pointer, first, second, constant(Answer, answer))

    def next_slate(self, size: int = MAX_SLATE) -> list[int]:
        """From 2 to `size` rows to show together."""
        rows = (SIZE * MAX_SLATE)()
        return rows[:self._size(lib.pe_session_next_slate, size, rows)]

    def answer_slate(self, rows: Iterable[int], answer: Answer | int | str) -> None:
        """Records one choice among rows: its place counted from 1, or "equal" or "skip"."""
        shown = sizes(rows)
        lib.pe_session_answer_slate(self._pointer, shown, len(shown), constant(Answer, answer))

    def undo(self) -> None:
        """Takes back the last answer."""
        lib.pe_session_undo(self._pointer)

    def stop_reason(self) -> Stop:
        """Why there is no need to ask more; false while there is."""
        return Stop(lib.pe_session_stop_reason(self._pointer))

    def answer_count(self) -> int:
        """The number of answers that stand, skips included."""
        return int(lib.pe_session_answer_count(self._pointer))

    def history(self) -> list[Entry]:
        """The answers that stand, oldest first."""
        rows, count, answer = (SIZE * MAX_SLATE)(), SIZE(), INT32()
        entries = []
        for index in range(self.answer_count()):
            lib.pe_session_history(self._pointer, index, rows, MAX_SLATE, count, answer)
            shown = tuple(map(known, rows[:count.value]))
            entries.append(Entry(shown, Answer(answer.value)))
        return entries

    def set_available(self, available: Iterable[object] | None) -> None:
        """Limits questions and results to the rows whose flag is true; None lifts the limit."""
        if available is None:
            lib.pe_session_set_available(self._pointer, None, len(self.partition))
            self._available = None
            return
        flags = available.__array__().astype(bool).tobytes() if hasattr(available, "__array__") \
            else bytes(map(bool, available))
        lib.pe_session_set_available(
            self._pointer, (ctypes.c_uint8 * len(flags)).from_buffer_copy(flags), len(flags))
        self._available = flags

    # Results

    def recommend(self) -> int:
        """The row of least regret."""
        return self._size(lib.pe_session_recommend)

    def probabilities(self) -> list[float]:
        """Each row's chance of being best."""
        return self._numbers(len(self.partition), lib.pe_session_probabilities)

    def leaders(self, count: int = 5) -> list[tuple[int, float]]:
        """The rows most likely to be best, likeliest first, with their chances."""
        return self._top(lib.pe_session_leaders, count)

    def ranking(self, count: int | None = None) -> list[tuple[int, float]]:
        """The rows of highest expected value, best first, with those values; all by default."""
        return self._top(lib.pe_session_ranking, len(self.partition) if count is None else count)

    def score(self, table: Table) -> list[float]:
        """The expected value of each row of another table with the same columns."""
        matrix = self.partition._columns.read(table)
        out: ctypes.Array[DOUBLE] = (DOUBLE * matrix.rows)()
        lib.pe_session_score(self._pointer, matrix.values(), matrix.rows, matrix.width, out)
        return out[:]

    def chance_better(self, first: Row, second: Row) -> float:
        """The chance that the person prefers `first`. Each is a row's values, not its position."""
        read = self.partition._columns.read_one
        return self._number(lib.pe_session_chance_better, read(first)[0], *read(second))

    def weights(self) -> list[Interval]:
        """Each criterion's weight. Under the OWA models, the first is that of the worst value."""
        out = [(DOUBLE * self.partition._width)() for _ in Interval._fields]
        lib.pe_session_weights(self._pointer, *out, self.partition._width)
        return list(map(Interval, *out))

    def value_curve(self, criterion: Hashable, levels: Iterable[float]) -> list[Interval]:
        """Additive model: a criterion's value, 0 at its worst and 1 at its best, at each level."""
        points = doubles(levels)
        out = [(DOUBLE * len(points))() for _ in Interval._fields]
        lib.pe_session_value_curve(self._pointer, position(self.partition.criteria, criterion),
                                   points, len(points), *out)
        return list(map(Interval, *out))

    def interactions(self) -> list[list[float]]:
        """Choquet model: positive where two criteria are both needed, negative where either is."""
        width = self.partition._width
        return split_rows(self._numbers(width * width, lib.pe_session_interactions), width)

    def contributions(self, row: int, rival: int) -> list[float]:
        """What each criterion adds to the expected lead of `row` over `rival`."""
        return self._numbers(self.partition._width, lib.pe_session_contributions, row, rival)

    def reversal(self, row: int, rival: int) -> Reversal:
        """The allowed weights nearest to the mean under which `rival` is as good as `row`."""
        weights = (DOUBLE * self.partition._width)()
        shift = self._number(lib.pe_session_reversal, row, rival, weights, len(weights))
        return Reversal(weights[:], shift)

    # What only some methods offer; the others raise UnsupportedError

    def expected_regret(self) -> float:
        """Adaptive: the value that the recommendation is expected to fall short of the best by."""
        return self._number(lib.pe_session_expected_regret)

    def answer_fit(self) -> list[float]:
        """Adaptive: the chance of each answer in the history, given all the others."""
        return self._numbers(self.answer_count(), lib.pe_session_answer_fit)

    def minimax_regret(self) -> float:
        """Polyhedral: MMER. Minimax: MMR."""
        return self._number(lib.pe_session_minimax_regret)

    def max_regret(self, row: int) -> float:
        """The regret of `row` against its worst rival. Polyhedral: MER. Minimax: MR."""
        return self._number(lib.pe_session_max_regret, row)

    def pairwise_regret(self, row: int, rival: int) -> float:
        """The regret of `row` against `rival`. Polyhedral: PER. Minimax: PMR."""
        return self._number(lib.pe_session_pairwise_regret, row, rival)

    # Saving

    def save(self) -> bytes:
        """The options and answers as a small, portable record."""
        return self._bytes(lib.pe_session_save)

    @classmethod
    def load(cls, partition: Partition, record: bytes) -> Session:
        """Resumes a saved session, on the same table or an updated one with the same criteria."""
        session = cls.__new__(cls)
        session.__setstate__((partition, bytes(memoryview(record)), None))
        return session

    def __getstate__(self) -> tuple[Partition, bytes, bytes | None]:
        return self.partition, self.save(), self._available

    def __setstate__(self, state: tuple[Partition, bytes, bytes | None]) -> None:
        self.partition, record, available = state
        self._open(lib.pe_session_load, self.partition._pointer, record, len(record))
        if available is not None:
            self.set_available(available)

    def _top(self, function: Callable[..., None], count: int) -> list[tuple[int, float]]:
        capacity = min(count, len(self.partition))
        rows, numbers = (SIZE * capacity)(), (DOUBLE * capacity)()
        found = self._size(function, rows, numbers, capacity)
        return list(zip(rows[:found], numbers[:found]))
