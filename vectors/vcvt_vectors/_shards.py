"""Splits a sweep into pieces that can run anywhere, in any order."""

from collections.abc import Iterator

from vcvt_vectors._model import Span, Sweep

SHARD_INPUTS = 1 << 28  # about a tenth of a second, which keeps progress smooth and Ctrl-C prompt


def shards(sweep: Sweep) -> Iterator[Span]:
    """They leave out the unstable inputs."""
    for span in sweep.stable:
        for first in range(span.first, span.last + 1, SHARD_INPUTS):
            yield Span(first, min(first + SHARD_INPUTS - 1, span.last))
