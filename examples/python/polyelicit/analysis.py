"""Acceptability analysis under a session's current belief."""
from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from ._library import Handle, lib, sizes, split_rows
from ._signatures import DOUBLE
from .options import Progress, c_options
from .session import Session


class Acceptability(NamedTuple):
    """Each row's chance of taking one place, and its standard error."""

    shares: list[float]
    errors: list[float]


class Pairwise(NamedTuple):
    """The chance that row i is valued above row j, and its standard error."""

    chances: list[list[float]]
    errors: list[list[float]]


class Analysis(Handle):
    """Ranks every available row under `samples` draws of the weights (0 for 10,000), and keeps
    each one's share of the first `ranks` places (0 for all).

    `progress` is told the share of the work that is done, and cancels it by raising.
    """

    _free = "pe_analysis_free"

    def __init__(self, session: Session, *, samples: int = 0, ranks: int = 0,
                 progress: Progress = None) -> None:
        with c_options({}, progress) as settings:
            self._open(lib.pe_analysis_create, session._pointer, samples, ranks, settings)
        self._rows = len(session.partition)
        self._width = len(session.partition.criteria)

    def ranks(self) -> int:
        """The number of places that were kept."""
        return int(lib.pe_analysis_ranks(self._pointer))

    def acceptability(self, rank: int = 0) -> Acceptability:
        """Each row's chance of taking place `rank`, where 0 is the best."""
        shares = (DOUBLE * self._rows)()
        errors = self._numbers(self._rows, lib.pe_analysis_acceptability, rank, shares)
        return Acceptability(shares[:], errors)

    def central_weights(self, row: int) -> list[float]:
        """The mean of the weights under which `row` is best."""
        return self._numbers(self._width, lib.pe_analysis_central_weights, row)

    def pairwise(self, rows: Iterable[int]) -> Pairwise:
        """For each two of these rows, the chance that one is valued above the other."""
        chosen = sizes(rows)
        count = len(chosen)
        chances = (DOUBLE * (count * count))()
        errors = self._numbers(len(chances), lib.pe_analysis_pairwise, chosen, count, chances)
        return Pairwise(split_rows(chances[:], count), split_rows(errors, count))
