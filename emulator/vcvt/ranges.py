"""Consecutive inputs, and what two sides give for them."""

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


class Range(NamedTuple, Generic[_Result]):
    """Consecutive inputs for which one side gives `a` and the other `b`. In a check, `a` is expected."""

    first: int
    last: int
    a: _Result
    b: _Result

    @property
    def size(self) -> int:
        return self.last - self.first + 1
