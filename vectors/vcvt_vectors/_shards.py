"""Splits a sweep into pieces that can run anywhere, in any order."""

from collections.abc import Iterator

from vcvt._tables.formats import ones
from vcvt_vectors._model import Span, Sweep

SHARD_INPUTS = 1 << 28  # about a tenth of a second, which keeps progress smooth and Ctrl-C prompt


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
