"""Splits a sweep into pieces that can run anywhere, in any order."""

from collections.abc import Iterator
from typing import NamedTuple

from vcvt_vectors._model import Sweep

SHARD_INPUTS = 1 << 28  # about a tenth of a second, which keeps progress smooth and Ctrl-C prompt


class Shard(NamedTuple):
    first: int
    last: int

    @property
    def size(self) -> int:
        return self.last - self.first + 1


def shards(sweep: Sweep) -> Iterator[Shard]:
    for first in range(sweep.first, sweep.last + 1, SHARD_INPUTS):
        yield Shard(first, min(first + SHARD_INPUTS - 1, sweep.last))
