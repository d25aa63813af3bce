"""A table, the way to read its columns, and what is known of the weights beforehand."""
from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping, Sequence
from math import inf

from ._library import doubles, lib, sizes
from ._recipe import Recipe, Reproducible
from ._table import Columns, Matrix, Table, column_names, position
from .constants import Direction, Model, Scale, constant
from .errors import ArgumentError


class Problem(Reproducible):
    """A table of options, one to a row: a pandas frame, a NumPy array, or a list of lists or dicts.

    The criteria are the columns in `maximize` and `minimize`, in the table's order. Without
    `maximize`, every column that is not minimized is maximized. Columns go by the table's own
    names, or by `columns`, or else by position.
    """

    _free = "pe_problem_free"
    _columns: Columns

    def __init__(self, table: Table, *, maximize: Iterable[Hashable] | None = None,
                 minimize: Iterable[Hashable] = (), columns: Sequence[Hashable] | None = None,
                 model: Model | str = Model.ADDITIVE, scale: Scale | str = Scale.RANGE) -> None:
        names = column_names(table) if columns is None else list(columns)
        less = _listed(minimize)
        more = [name for name in names if name not in less] if maximize is None \
            else _listed(maximize)
        for name in less:
            if name in more:
                raise ArgumentError(f"column {name!r} is in both maximize and minimize")
        used = Columns(names, more + less)
        self._create(used, used.read(table), constant(Model, model), constant(Scale, scale))
        for name in less:
            self.set_direction(name, Direction.MINIMIZE)

    @property
    def criteria(self) -> tuple[Hashable, ...]:
        """The criteria's names, in the order of every result that has one number for each."""
        return self._columns.used

    def set_direction(self, criterion: Hashable, direction: Direction | str) -> None:
        """Says whether to "maximize" or "minimize" a criterion."""
        lib.pe_problem_set_direction(self._pointer, self._index(criterion),
                                     constant(Direction, direction))
        self._record("set_direction", criterion, direction)

    def set_range(self, criterion: Hashable, worst: float, best: float) -> None:
        """Scales a criterion from 0 at `worst` to 1 at `best`, whatever the rows hold."""
        lib.pe_problem_set_range(self._pointer, self._index(criterion), worst, best)
        self._record("set_range", criterion, worst, best)

    def set_importance(self, criterion: Hashable, importance: float) -> None:
        """Gives a criterion's known importance under the WOWA model."""
        lib.pe_problem_set_importance(self._pointer, self._index(criterion), importance)
        self._record("set_importance", criterion, importance)

    def add_constraint(self, coefficients: Iterable[float] | Mapping[Hashable, float],
                       lower: float = -inf, upper: float = inf) -> None:
        """Requires lower <= coefficients . weights <= upper. A mapping leaves out zeros."""
        if isinstance(coefficients, Mapping):
            given = {self._index(name): value for name, value in coefficients.items()}
            coefficients = [given.get(index, 0.0) for index in range(len(self.criteria))]
        row = doubles(coefficients)
        lib.pe_problem_add_constraint(self._pointer, row, len(row), lower, upper)
        self._record("add_constraint", row[:], lower, upper)

    def order_weights(self, *criteria: Hashable) -> None:
        """Requires each of these criteria to weigh at least as much as the next."""
        lib.pe_problem_order_weights(self._pointer, sizes(map(self._index, criteria)),
                                     len(criteria))
        self._record("order_weights", *criteria)

    def bound_weight(self, criterion: Hashable, lower: float = 0, upper: float = 1) -> None:
        """Requires lower <= the criterion's weight <= upper."""
        lib.pe_problem_bound_weight(self._pointer, self._index(criterion), lower, upper)
        self._record("bound_weight", criterion, lower, upper)

    def bound_ratio(self, numerator: Hashable, denominator: Hashable, lower: float = 0,
                    upper: float = inf) -> None:
        """Requires lower <= the ratio of two criteria's weights <= upper."""
        lib.pe_problem_bound_ratio(self._pointer, self._index(numerator), self._index(denominator),
                                   lower, upper)
        self._record("bound_ratio", numerator, denominator, lower, upper)

    def _index(self, criterion: Hashable) -> int:
        return position(self.criteria, criterion)

    def _create(self, columns: Columns, matrix: Matrix, model: Model, scale: Scale) -> Problem:
        self._open(lib.pe_problem_create, matrix.values(), matrix.rows, matrix.width, model, scale)
        self._columns = columns
        self._recipe = Recipe(_remake, (columns, matrix, model, scale))
        return self


def _remake(columns: Columns, matrix: Matrix, model: Model, scale: Scale) -> Problem:
    return Problem.__new__(Problem)._create(columns, matrix, model, scale)


def _listed(names: Iterable[Hashable]) -> list[Hashable]:
    return [names] if isinstance(names, str) else list(names)
