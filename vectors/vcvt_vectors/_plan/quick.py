"""The quick plan: every case, and a window of each large sweep."""

from dataclasses import replace
from itertools import cycle

from vcvt._tables.formats import F32, float_bits
from vcvt_vectors._model import Group, Sweep

WINDOW = 1 << 14


def shortened(groups: list[Group]) -> list[Group]:
    """Successive sweeps take their windows around different edges."""
    turns, result = cycle(range(5)), []
    for group in groups:
        if group.sweep and group.sweep.size > WINDOW:
            first = _window(group, group.sweep, next(turns))
            sweep = replace(group.sweep, first=first, last=first + WINDOW - 1)
            group = replace(group, sweep=sweep, note="a window of the inputs")
        result.append(group)
    return result


def _window(group: Group, sweep: Sweep, turn: int) -> int:
    """A narrower field's starts among ordinary values, and scales near 1."""
    if sweep.bits < 32:
        return (sweep.size // 2 - 3 * WINDOW if sweep.size > 8 * WINDOW else sweep.size // 3) & -256
    return _centres(group)[turn] - WINDOW // 2


def _centres(group: Group) -> tuple[int, ...]:
    """Overflow, Inf among its neighbours, negative underflow, a tie, and where the NaNs meet -0."""
    fmt = group.flow.output_formats[group.flow.result[0]]
    largest, below = fmt.value(fmt.max_code), fmt.value(fmt.max_code - 1)
    values = (
        largest + (largest - below) / 2,
        float("inf"),
        -fmt.value(1) / 2,
        1 + 2.0**-fmt.mantissa_bits / 2,
    )
    return (*map(float_bits, values), F32.sign_bit)
