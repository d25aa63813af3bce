"""Named settings; include/polyelicit/options.h lists them."""
from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from numbers import Integral
from typing import Optional, Union

from ._library import Handle, lib
from ._signatures import DOUBLE, INT64, PROGRESS, TEXT
from .errors import ArgumentError, Error

Setting = Union[int, float, str]
Progress = Optional[Callable[[float], object]]


class Options(Handle):
    """Settings, read and written by name: `options["seed"]`."""

    _free = "pe_options_free"

    def __init__(self, **settings: Setting) -> None:
        self._open(lib.pe_options_create)
        for name, value in settings.items():
            self[name] = value

    def __setitem__(self, name: str, value: Setting) -> None:
        if isinstance(value, str):
            lib.pe_options_set_string(self._pointer, name.encode(), value.encode())
        elif not isinstance(value, Integral):
            lib.pe_options_set_double(self._pointer, name.encode(), float(value))
        elif INT64(int(value)).value == value:
            lib.pe_options_set_int(self._pointer, name.encode(), value)
        else:
            raise ArgumentError(f"option '{name}' must fit in a signed 64-bit integer")

    def __getitem__(self, name: str) -> Setting:
        whole, real, text = INT64(), DOUBLE(), TEXT()
        with suppress(ArgumentError):
            lib.pe_options_get_int(self._pointer, name.encode(), whole)
            return whole.value
        with suppress(ArgumentError):
            lib.pe_options_get_double(self._pointer, name.encode(), real)
            return real.value
        lib.pe_options_get_string(self._pointer, name.encode(), text)
        return (text.value or b"").decode()


@contextmanager
def c_options(settings: Mapping[str, Setting], progress: Progress = None) -> Iterator[object]:
    """A pe_options for one call. Whatever `progress` raises cancels the call and is passed on."""
    raised: list[BaseException] = []

    def report(_: object, done: float) -> bool:
        try:
            assert progress is not None
            progress(done)
        except BaseException as error:
            raised.append(error)
        return bool(raised)

    with Options(**settings) as options:
        if progress is not None:
            callback = PROGRESS(report)
            lib.pe_options_set_progress(options._pointer, callback, None)
        try:
            yield options._pointer
        except Error:
            if not raised:
                raise
    if raised:
        raise raised.pop()
