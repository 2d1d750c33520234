"""Runs shards on any executor: made as they are needed, a window of them at a time, and folded in order."""

import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, wait
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from typing import Any, TypeVar, cast

from vcvt.arguments import thread_count
from vcvt.errors import VcvtError, quoted
from vcvt.text import option
from vcvt_conformance.execution.journal import Journal
from vcvt_conformance.execution.shards import Listed, Place, Series, Shard

_Result = TypeVar("_Result")

Progress = Callable[[int, int], None]  # inputs done, and in all

WINDOW = 8  # shards in flight for each core, so that a slow one does not leave the others idle
_TICK = 0.25  # seconds between looks at the cores, while a shard is awaited
_ALL_CORES = partial(thread_count, None)


class UnfinishedError(VcvtError):
    """What ran the shards broke down, through no fault of the input."""


@dataclass(frozen=True)
class Runner:
    executor: Executor
    cores: Callable[[], int] = _ALL_CORES  # a cluster's come and go
    journal: Journal | None = None

    def run(
        self, series: Iterable[Series], advance: Callable[[int], None], timeout: float | None = None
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
        replace(self, journal=None).run([listed], lambda _: None, timeout)
        return cast(_Result, listed.results[0])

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
    if progress is not None and not callable(progress):
        raise VcvtError(f"{option('progress')} must be a function of (done, total), not {quoted(progress)}")
    done = 0

    def advance(inputs: int) -> None:
        nonlocal done
        done += inputs
        if progress:
            progress(min(done, total), total)

    return advance
