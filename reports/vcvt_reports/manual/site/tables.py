"""A conversion's result for every input, as a short table that a page can search."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby, pairwise
from typing import NamedTuple

from vcvt.machine import Arithmetic
from vcvt.reference import Reason, convert, magnitude_of

REASONS = list(Reason)


class Run(NamedTuple):
    """Neighbouring inputs with one result."""

    offset: int  # of the first, from the start of its period
    code: int
    reason: int  # its place in REASONS


class Segment(NamedTuple):
    """From `first` up to the next segment, the runs repeat with a period, and their codes rise each time."""

    first: int
    period: int
    rise: int
    runs: tuple[Run, ...]

    def runs_after(self, periods: int) -> tuple[Run, ...]:
        return tuple(run._replace(code=run.code + periods * self.rise) for run in self.runs)

    def is_continued_by(self, later: "Segment") -> bool:
        periods, rest = divmod(later.first - self.first, self.period)
        is_in_step = not rest and (self.period, self.rise) == (later.period, later.rise)
        return is_in_step and self.runs_after(periods) == later.runs


@cache
def table_of(how: Arithmetic) -> list[Segment]:
    """For a scale of 1 and a seed of 0. Every code in it is the reference model's."""
    source, table = how.source, list[Segment]()
    normal = 1 << source.mantissa_bits
    binades = [
        0,
        *(1 << bit for bit in range(source.mantissa_bits)),
        *range(normal, source.magnitudes + 1, normal),
    ]
    for sign in sorted({0, source.sign_bit}):
        for first, end in pairwise(binades):
            for segment in _segments(how, sign | first, end - first, _step(how, first, end - first)):
                if not (table and table[-1].is_continued_by(segment)):
                    table.append(segment)
    return table


def _step(how: Arithmetic, first: int, size: int) -> int:
    """How many of a binade's inputs lie between two of the result's values."""
    significand, exponent = magnitude_of(first, how.source)
    lost = max(how.result.min_exponent - (significand.bit_length() - 1 + exponent), 0)
    return max(size >> max(how.result.mantissa_bits - lost, 0), 1)


def _segments(how: Arithmetic, first: int, size: int, step: int) -> Iterator[Segment]:
    """A period is two steps, since ties go to even. A stretch whose ends do not fit one pattern is halved."""
    period = min(2 * step, size)
    runs, periods = _runs(how, first, period, step), size // period
    second = _runs(how, first + period, period, step) if periods > 1 else runs
    segment = Segment(first, period, second[0].code - runs[0].code, runs)
    if second != segment.runs_after(1) or (
        periods > 2 and _runs(how, first + size - period, period, step) != segment.runs_after(periods - 1)
    ):
        for half in (first, first + size // 2):
            yield from _segments(how, half, size // 2, step)
    else:
        yield segment._replace(period=1) if len(runs) == 1 and not segment.rise else segment


def _runs(how: Arithmetic, first: int, period: int, step: int) -> tuple[Run, ...]:
    """A result can change only at a value of the result's format or a midpoint, or just after one."""
    marks = range(0, period, max(step // 2, 1))
    offsets = sorted({mark + after for mark in marks for after in (0, 1) if mark + after < period})
    groups = groupby(offsets, lambda offset: convert(first + offset, how))
    return tuple(Run(next(group), code, REASONS.index(reason)) for (code, reason), group in groups)
