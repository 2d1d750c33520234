"""A whole plan: that of an AMD target or an NVIDIA GPU, and the quick form of either."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle

from vcvt.isa import CONVERSIONS, F32, WORD, Target, float_bits
from vcvt_vectors.format import PTX_FORMS, Case, Group, PtxForm, Sweep
from vcvt_vectors.planning.cases import case_groups
from vcvt_vectors.planning.inputs import DISTINCT_CODES, ORDINARY_VALUES, edge_inputs
from vcvt_vectors.planning.probes import probe_groups
from vcvt_vectors.planning.sweeps import sweep_groups
from vcvt_vectors.planning.waves import bank_groups, masked_groups, wave_groups

PROBES = "probes"


def plan(target: Target) -> dict[str, list[Group]]:
    """The groups of each file, by its name: the probes, then each instruction."""
    return {PROBES: probe_groups(target)} | {
        instruction.name: [
            *case_groups(instruction, target),
            *wave_groups(instruction, target),
            *sweep_groups(instruction, target),
        ]
        for instruction in CONVERSIONS
        if instruction.exists_on(target)
    }


def model_plan(target: Target) -> dict[str, list[Group]]:
    """With what the runner does not record: EXEC in every size of wave, and the VGPRs above v255."""
    more = {"exec": list(masked_groups(target)), "banks": list(bank_groups(target))}
    return plan(target) | {name: groups for name, groups in more.items() if groups}


def ptx_plan() -> dict[str, list[Group]]:
    return {
        form.name: list(_narrowing(form) if form.source is F32 else _widening(form)) for form in PTX_FORMS
    }


def _narrowing(form: PtxForm) -> Iterator[Group]:
    edges = (
        Case({"v1": bits, "v2": bits | F32.sign_bit}, note=note) for bits, note in edge_inputs(form.result)
    )
    yield Group(form.text, form, cases=tuple(edges), note="edges")
    for swept, other, value in zip(("v1", "v2"), ("v2", "v1"), ORDINARY_VALUES, strict=True):
        yield Group(
            form.text, form, inputs={other: value}, sweep=Sweep(swept, 32, 0, 0, WORD), note="every input"
        )


def _widening(form: PtxForm) -> Iterator[Group]:
    for shift in (0, 8):
        inputs = {"v1": DISTINCT_CODES & (0xFF00 >> shift)}
        yield Group(form.text, form, inputs=inputs, sweep=Sweep("v1", 8, shift, 0, 0xFF), note="every code")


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
