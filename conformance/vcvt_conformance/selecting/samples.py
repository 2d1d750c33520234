"""Some inputs of a sweep, which stand for it in a quick check and for a program under test."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from random import Random

import numpy as np
from numpy.typing import NDArray

from vcvt_vectors.format import Case, Group, Span, Sweep

DEFAULT_SAMPLES, MOST_SAMPLES = 64, 1 << 20


def sampled_cases(group: Group, sweep: Sweep, samples: int, random: Random) -> Iterator[tuple[int, Case]]:
    """Each with its input's number. Those of a sweep that holds only digests have no outputs."""
    starts, registers = [run[0] for run in sweep.runs], group.flow.result
    for number in _numbers(sweep, list(map(Span, starts, sweep.run_ends)), samples, random):
        if any(first <= number <= last for first, last in sweep.unstable):
            continue
        inputs = group.sweep_inputs(sweep, number)
        if sweep.digests:
            yield number, Case(inputs, line=group.line)
        else:
            run = bisect_right(starts, number) - 1
            outputs = dict(zip(registers, sweep.runs[run][1:], strict=True))
            yield number, Case(inputs, outputs, line=sweep.run_lines[run])


def _numbers(sweep: Sweep, runs: list[Span], samples: int, random: Random) -> Iterable[int]:
    """A larger sample holds every smaller one."""
    if sweep.size <= samples:
        return range(sweep.first, sweep.last + 1)
    whole = Span(sweep.first, sweep.last)
    numbers = {end for span in (whole, *runs) for end in span}
    for index in range(samples):
        # Most f32 values overflow or underflow, so every other draw first picks a run.
        span = runs[int(random.random() * len(runs))] if runs and index % 2 else whole
        numbers.add(span.first + int(random.random() * span.size))  # random() is the same in every Python
    return sorted(numbers)


QUICK_SAMPLE = 1 << 16
_QUICK_SEED = 942


def quick_inputs(sweep: Sweep) -> NDArray[np.uint32]:
    """Both ends of each run, and a seeded sample; but none that is unstable."""
    drawn = np.random.default_rng(_QUICK_SEED).integers(
        sweep.first, sweep.last, QUICK_SAMPLE, np.uint32, True
    )
    ends = np.array([*(run[0] for run in sweep.runs), *sweep.run_ends], np.uint32)
    inputs = np.sort(np.concatenate([ends, drawn]))
    inputs = inputs[np.append(True, inputs[1:] != inputs[:-1])]
    for first, last in sweep.unstable:
        inputs = inputs[(inputs < first) | (inputs > last)]
    return np.asarray(inputs)
