"""Work in pieces that can run anywhere, and how a sweep is split into them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from vcvt._tables.formats import ones
from vcvt_vectors._model import Span, Sweep

SHARD_INPUTS = 1 << 28  # about a tenth of a second, which keeps progress smooth and Ctrl-C prompt


class Shard(NamedTuple):
    inputs: int
    task: Callable[[], Any]  # it pickles, is small, and reads no file of vectors


class Series(Protocol):
    """Shards whose results make one total. They are the same shards on every run of a job."""

    shards: Iterable[Shard]

    def add(self, result: Any) -> None:
        """Results come in the order of their shards."""

    def saved(self) -> object:
        """The total so far, for JSON. Its size has a bound, however many shards there are."""

    def restore(self, saved: Any) -> None: ...


@dataclass
class Listed:
    """A short series, whose total is the list of its results."""

    shards: Iterable[Shard]
    results: list[Any] = field(default_factory=list)

    def add(self, result: Any) -> None:
        self.results.append(result)

    def saved(self) -> object:
        return self.results

    def restore(self, saved: Any) -> None:
        self.results = saved


@dataclass
class Place:
    """How much of a series its total holds."""

    series: Series
    shards: int = 0
    inputs: int = 0
    unsaved: bool = False

    def add(self, inputs: int, result: Any) -> None:
        self.unsaved = False  # if Ctrl-C comes now, a total that disagrees with the counts must not be saved
        self.series.add(result)
        self.shards, self.inputs = self.shards + 1, self.inputs + inputs
        self.unsaved = True


def shards(sweep: Sweep) -> Iterator[Span]:
    """They leave out the unstable inputs."""
    for span in sweep.stable:
        yield from pieces(sweep, span)


def pieces(sweep: Sweep, span: Span, most: int = SHARD_INPUTS) -> Iterator[Span]:
    """Within each, the sweep's outer field has one value."""
    first = span.first
    while first <= span.last:
        last = min(first + most - 1, first | ones(sweep.bits), span.last)
        yield Span(first, last)
        first = last + 1
