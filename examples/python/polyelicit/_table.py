"""Reading NumPy arrays, pandas frames and lists as the row-major doubles that C takes."""
from __future__ import annotations

import ctypes
from array import array
from collections.abc import Hashable, Iterable, Sequence
from math import isfinite, nan
from os import PathLike
from typing import Any, NamedTuple

from ._library import split_rows
from .errors import ArgumentError

Table = Any  # A 2-D array, a frame, or a sequence of rows.
Row = Any  # A sequence of numbers, or a mapping from column names to numbers.


class Matrix(NamedTuple):
    """A private copy of a table's numbers."""

    buffer: Any
    rows: int
    width: int

    def values(self) -> ctypes.Array[ctypes.c_double]:
        return (ctypes.c_double * (self.rows * self.width)).from_buffer(self.buffer)

    def lists(self) -> list[list[float]]:
        return split_rows(self.values()[:], self.width)


def column_names(table: Table) -> list[Hashable]:
    """The table's own names for its columns, or else their positions."""
    if isinstance(table, (str, PathLike)):
        raise ArgumentError("a table holds rows, not a file's name: read it with pandas.read_csv")
    if hasattr(table, "columns"):
        return list(table.columns)
    first = table[0] if len(table) > 0 else ()
    if not hasattr(first, "__len__"):
        raise ArgumentError("a table has two dimensions: give a sequence of rows")
    return list(first.keys() if hasattr(first, "keys") else range(len(first)))


def position(names: Sequence[Hashable], name: Hashable) -> int:
    if names.count(name) != 1:
        raise ArgumentError(f"{name!r} must name exactly one of the columns {list(names)}")
    return names.index(name)


class Columns:
    """The columns of a table, and those among them that are read."""

    def __init__(self, names: Sequence[Hashable], used: Iterable[Hashable]) -> None:
        self._width = len(names)
        self._positions = sorted({position(names, name) for name in used})
        self.used = tuple(names[index] for index in self._positions)

    def read(self, table: Table) -> Matrix:
        """Columns are found by name where the table has names, and else by position."""
        if hasattr(table, "columns"):
            for name in self.used:
                position(list(table.columns), name)
        if hasattr(table, "__array__"):
            try:
                return Matrix(self._read_array(table), len(table), len(self.used))
            except (LookupError, TypeError, ValueError):
                # Going cell by cell finds what to blame.
                table = table.to_dict("records") if hasattr(table, "columns") else table
        values = array("d")
        for index, row in enumerate(table):
            values.extend(self._read_row(index, row))
        return Matrix(values, len(table), len(self.used))

    def read_one(self, row: Row) -> tuple[ctypes.Array[ctypes.c_double], int]:
        return self.read([row]).values(), len(self.used)

    def _read_array(self, table: Table) -> Any:
        import numpy

        if hasattr(table, "columns"):
            table = table[list(self.used)]
        elif table.shape[1:] != (self._width,):
            raise ValueError
        elif len(self.used) < self._width:
            table = table[:, self._positions]
        numbers = numpy.array(table, dtype=numpy.float64, order="C")
        if not numpy.isfinite(numbers).all():
            raise ValueError
        return numbers

    def _read_row(self, index: int, row: Row) -> list[float]:
        named = hasattr(row, "keys")
        if not named and len(row) != self._width:
            raise ArgumentError(f"row {index} has {len(row)} values; it needs {self._width}")
        values = []
        for name, place in zip(self.used, self._positions):
            try:
                value = float(row[name if named else place])
            except (KeyError, TypeError, ValueError):
                value = nan
            if not isfinite(value):
                raise ArgumentError(f"row {index} has no number in column {name!r}")
            values.append(value)
        return values
