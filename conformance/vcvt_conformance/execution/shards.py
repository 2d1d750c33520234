"""Work in pieces that can run anywhere."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol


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
