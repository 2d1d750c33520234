"""Consecutive inputs, and what two sides give for them."""

from collections.abc import Iterator
from typing import Generic, NamedTuple, TypeVar

__all__ = ["Range", "Span"]

_Result = TypeVar("_Result")


class Span(NamedTuple):
    """The inputs from `first` to `last`, which is one of them."""

    first: int
    last: int

    @property
    def size(self) -> int:
        return self.last - self.first + 1

    def split(self, size: int) -> Iterator["Span"]:
        """The last piece may be short."""
        for first in range(self.first, self.last + 1, size):
            yield Span(first, min(first + size - 1, self.last))


class Range(NamedTuple, Generic[_Result]):
    """Consecutive inputs for which one side gives `a` and the other `b`. In a check, `a` is expected."""

    first: int
    last: int
    a: _Result
    b: _Result

    @property
    def size(self) -> int:
        return self.last - self.first + 1
