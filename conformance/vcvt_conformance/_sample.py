"""Some inputs of a sweep, as cases."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from random import Random

from vcvt_vectors._model import Case, Group, Span, Sweep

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
