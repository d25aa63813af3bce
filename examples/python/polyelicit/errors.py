"""One exception for each status that the C library can return."""
from __future__ import annotations


class Error(Exception):
    """A call into the library failed, and left every handle as it was."""


class ArgumentError(Error, ValueError):
    """An argument is missing, out of range or not finite."""


class OutOfMemoryError(Error, MemoryError):
    """The library ran out of memory."""


class LimitError(Error, ValueError):
    """The input is past a stated limit."""


class EmptyRegionError(Error, ValueError):
    """No weights satisfy the constraints."""


class NoQueryError(Error):
    """No question is left to ask."""


class ContradictionError(Error, ValueError):
    """The statement cannot hold together with earlier ones."""


class SolverError(Error, ArithmeticError):
    """A numerical solver broke down."""


class UnsupportedError(Error):
    """The method, model or machine does not offer this."""


class FormatError(Error, ValueError):
    """A saved session is damaged, cut short or newer."""


class MismatchError(Error, ValueError):
    """A saved session was made for another problem."""


class NoAnswerError(Error):
    """There is no answer to undo."""


BY_STATUS: dict[int, type[Error]] = {
    1: ArgumentError,
    2: OutOfMemoryError,
    4: LimitError,
    5: EmptyRegionError,
    6: NoQueryError,
    7: ContradictionError,
    8: SolverError,
    9: UnsupportedError,
    11: FormatError,
    12: MismatchError,
    13: NoAnswerError,
}
