"""Runs shards on any executor: made as they are needed, a window of them at a time, and folded in order."""

import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, wait
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar, cast

import numpy as np

from vcvt.arguments import check_callbacks, thread_count
from vcvt.errors import VcvtError

if TYPE_CHECKING:
    from vcvt_conformance.execution.journal import Journal

_Result = TypeVar("_Result")

Progress = Callable[[int, int], None]  # inputs done, and in all

WINDOW = 8  # shards in flight for each core, so that a slow one does not leave the others idle
_TICK = 0.25  # seconds between looks at the cores, while a shard is awaited
_ALL_CORES = partial(thread_count, None)


class UnfinishedError(VcvtError):
    """What ran the shards broke down, through no fault of the input."""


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


@dataclass(frozen=True)
class Runner:
    executor: Executor
    cores: Callable[[], int] = _ALL_CORES  # a cluster's come and go
    journal: "Journal | None" = None

    def run(
        self,
        series: Iterable[Series],
        advance: Callable[[int], None] = lambda _: None,
        timeout: float | None = None,
    ) -> None:
        """`advance` is told of inputs as they are done. `timeout` is for one shard, while there are cores."""
        coming, flying = self._shards(series, advance), deque[tuple[Place, int, Future[Any]]]()
        waited = 0.0
        while True:
            cores = self.cores()
            for place, (inputs, task) in islice(coming, max(WINDOW * max(cores, 1) - len(flying), 0)):
                flying.append((place, inputs, self.executor.submit(task)))
            if not flying:
                return
            (place, inputs, future), began = flying[0], time.monotonic()
            if wait([future], min(_TICK, timeout or _TICK)).done:
                place.add(inputs, future.result())
                advance(inputs)
                flying.popleft()
                waited = 0.0
            else:
                waited = waited + time.monotonic() - began if cores else 0.0
            if timeout is not None and waited > timeout:
                raise TimeoutError
            if self.journal:
                self.journal.save_if_due()

    def call(self, task: Callable[[], _Result], timeout: float | None = None) -> _Result:
        """One task, which no journal keeps."""
        listed = Listed([Shard(0, task)])
        replace(self, journal=None).run([listed], timeout=timeout)
        return cast(_Result, listed.results[0])

    def map(self, function: Callable[[Any], _Result], arguments: Iterable[Any]) -> list[_Result]:
        """A journal keeps the results, so they must be values of JSON."""
        listed = Listed(Shard(0, partial(function, each)) for each in arguments)
        self.run([listed])
        return listed.results

    def _shards(
        self, series: Iterable[Series], advance: Callable[[int], None]
    ) -> Iterator[tuple[Place, Shard]]:
        for each in series:
            place = self.journal.resume(each) if self.journal else Place(each)
            advance(place.inputs)
            for shard in islice(each.shards, place.shards, None):
                yield place, shard


def counter(total: int, progress: Progress | None) -> Callable[[int], None]:
    """An `advance` that reports to `progress`."""
    check_callbacks(progress=progress)
    done = 0

    def advance(inputs: int) -> None:
        nonlocal done
        done += inputs
        if progress:
            progress(min(done, total), total)

    return advance


def keep_freed_memory() -> None:
    """For loops that make and drop arrays of about a megabyte.

    Once glibc has freed a block this large, it stops returning smaller ones to the system.
    Otherwise each new array is paged in again, which can take longer than the work on it.
    """
    np.empty(1 << 24, np.uint8)
