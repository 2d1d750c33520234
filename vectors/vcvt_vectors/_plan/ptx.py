"""What to evaluate on an NVIDIA GPU."""

from collections.abc import Iterator

from vcvt._tables.formats import F32, WORD
from vcvt_vectors._model import Case, Group, Sweep
from vcvt_vectors._plan.inputs import DISTINCT_CODES, ORDINARY_VALUES, edge_inputs
from vcvt_vectors._ptx import PTX_FORMS, PtxForm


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
        inputs = {"v1": DISTINCT_CODES & 0xFF00 >> shift}
        yield Group(form.text, form, inputs=inputs, sweep=Sweep("v1", 8, shift, 0, 0xFF), note="every code")
