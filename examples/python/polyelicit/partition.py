"""A problem made ready for sessions."""
from __future__ import annotations

from collections.abc import Hashable

from ._library import lib, split_rows
from ._recipe import Recipe, Reproducible
from ._signatures import DOUBLE
from .options import Progress, Setting, c_options
from .problem import Problem


class Partition(Reproducible):
    """Immutable, and shared by any number of sessions and threads.

    `progress` is told the share of the build that is done, and cancels it by raising.
    """

    _free = "pe_partition_free"

    def __init__(self, problem: Problem, *, progress: Progress = None, **options: Setting) -> None:
        if not isinstance(problem, Problem):
            raise TypeError(f"expected a Problem, not a {type(problem).__name__}")
        with c_options(options, progress) as settings:
            self._open(lib.pe_partition_build, problem._pointer, settings)
        self._recipe = Recipe(_remake, (problem._recipe, options))
        self._columns = problem._columns
        self._rows: int = lib.pe_partition_rows(self._pointer)
        self._width: int = lib.pe_partition_criteria(self._pointer)

    def __len__(self) -> int:
        """The number of rows."""
        return self._rows

    @property
    def criteria(self) -> tuple[Hashable, ...]:
        """The criteria's names, in the order of every result that has one number for each."""
        return self._columns.used

    def representative(self, row: int) -> int:
        """The lowest row that the model cannot tell from `row`."""
        return self._size(lib.pe_partition_representative, row)

    def prior(self) -> list[float]:
        """Each row's chance of being best before any answer."""
        return self._numbers(self._rows, lib.pe_partition_prior)

    def prior_error(self) -> float:
        """The largest standard error of any row's prior: 0 when the cells are exact."""
        return self._number(lib.pe_partition_prior_error)

    def centroid(self, row: int) -> list[float]:
        """The mean of the weights under which `row` is best."""
        return self._numbers(self._width, lib.pe_partition_centroid, row)

    def vertices(self, row: int) -> list[list[float]]:
        """The corners of the set of weights under which `row` is best."""
        out = (DOUBLE * (self._size(lib.pe_partition_vertices, row, None, 0) * self._width))()
        self._size(lib.pe_partition_vertices, row, out, len(out))
        return split_rows(out[:], self._width)

    def max_regret(self, row: int, rival: int, cell: int) -> float:
        """PMR: the most by which `rival` beats `row` anywhere in the cell of row `cell`."""
        return self._number(lib.pe_partition_max_regret, row, rival, cell)


def _remake(problem: Recipe, options: dict[str, Setting]) -> Partition:
    return Partition(problem.follow(), progress=None, **options)
