"""Pickling a handle that C cannot write out, as the calls that made it."""
from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from ._library import Handle


class Recipe(NamedTuple):
    """A call that makes a handle, and the methods that were then called on it."""

    make: Callable[..., Handle]
    arguments: tuple[object, ...]
    steps: tuple[tuple[str, tuple[object, ...]], ...] = ()

    def follow(self) -> Any:
        handle = self.make(*self.arguments)
        for method, arguments in self.steps:
            getattr(handle, method)(*arguments)
        return handle


class Reproducible(Handle):
    """A handle that keeps its recipe."""

    _recipe: Recipe

    def _record(self, method: str, *arguments: object) -> None:
        self._recipe = self._recipe._replace(steps=(*self._recipe.steps, (method, arguments)))

    def __reduce__(self) -> tuple[object, ...]:
        return self._recipe.follow, ()
