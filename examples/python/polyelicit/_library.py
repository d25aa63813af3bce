"""Loading the C library, owning its handles, and moving arrays across."""
from __future__ import annotations

import ctypes
import os
from array import array
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, ClassVar, TypeVar

from ._signatures import DOUBLE, HANDLE, INT32, SIGNATURES, SIZE, STATUS
from .errors import BY_STATUS, Error


class Library:
    """The exported functions, typed on first use. Those that return a status raise instead."""

    def __init__(self, path: str) -> None:
        try:
            self._file = ctypes.CDLL(path)
        except OSError as error:
            raise ImportError(
                f"libpolyelicit could not be loaded: {error}\n"
                "Install it from its source folder:\n"
                "    cmake -S . -B build && cmake --build build\n"
                "    sudo cmake --install build && sudo ldconfig\n"
                "or set POLYELICIT_LIBRARY to the path of libpolyelicit.so.1") from None

    def __getattr__(self, name: str) -> Any:
        function = getattr(self._file, name)
        result, *function.argtypes = SIGNATURES[name]
        if result is STATUS:
            result, function.errcheck = INT32, self._check
        function.restype = result
        setattr(self, name, function)
        return function

    def _check(self, status: int, *_: object) -> None:
        if status != 0:
            message = self.pe_last_error() or self.pe_status_string(status)
            raise BY_STATUS.get(status, Error)(message.decode(errors="replace"))


lib = Library(os.environ.get("POLYELICIT_LIBRARY") or "libpolyelicit.so.1")

Self = TypeVar("Self", bound="Handle")


class Handle:
    """Owns a C handle, and frees it on close(), at the end of a `with`, or when collected."""

    _free: ClassVar[str]
    _pointer: HANDLE | None = None

    def _open(self, function: Callable[..., None], *arguments: object) -> None:
        pointer = HANDLE()
        function(*arguments, pointer)
        self._release = getattr(lib, self._free)
        self._pointer = pointer

    def close(self) -> None:
        """Frees the handle now. The library refuses any later use of it."""
        pointer, self._pointer = self._pointer, None
        if pointer is not None:
            self._release(pointer)

    def __del__(self) -> None:
        self.close()

    def __getstate__(self) -> object:
        raise TypeError(f"{type(self).__name__} can be neither copied nor pickled")

    def __enter__(self: Self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _size(self, function: Callable[..., None], *arguments: object) -> int:
        out = SIZE()
        function(self._pointer, *arguments, out)
        return out.value

    def _number(self, function: Callable[..., None], *arguments: object) -> float:
        out = DOUBLE()
        function(self._pointer, *arguments, out)
        return out.value

    def _numbers(self, count: int, function: Callable[..., None],
                 *arguments: object) -> list[float]:
        out = (DOUBLE * count)()
        function(self._pointer, *arguments, out, count)
        return out[:]

    def _sizes(self, capacity: int, function: Callable[..., None], *arguments: object) -> list[int]:
        out = (SIZE * capacity)()
        return out[:self._size(function, *arguments, out, capacity)]

    def _bytes(self, function: Callable[..., None]) -> bytes:
        return measured(partial(function, self._pointer))


def measured(write: Callable[..., None]) -> bytes:
    """All that a function writes, which is first asked how much that is."""
    size = SIZE()
    write(None, 0, size)
    out = ctypes.create_string_buffer(size.value)
    write(out, len(out), size)
    return out.raw


def known(index: int) -> int | None:
    """None for SIZE_MAX."""
    return None if index == SIZE(-1).value else index


def doubles(values: Iterable[float]) -> ctypes.Array[DOUBLE]:
    copy = array("d", iter(values))
    return (DOUBLE * len(copy)).from_buffer(copy)


def sizes(values: Iterable[int]) -> ctypes.Array[SIZE]:
    copy = list(values)
    return (SIZE * len(copy))(*copy)


def split_rows(values: list[float], width: int) -> list[list[float]]:
    return [values[start:start + width] for start in range(0, len(values), width or 1)]


def version() -> str:
    """The C library's release, such as "1.0.0"."""
    return str(lib.pe_version().decode())
