"""The NVIDIA instructions that can be captured. vcvt has no model of them.

Their registers are named v0, v1 and v2, which PTX allows, so that their files read like any other.
"""

import re
from dataclasses import dataclass
from functools import cached_property

from vcvt.errors import VcvtError, quoted
from vcvt.isa import BF8_OCP, F16, F32, FP8_OCP, Format
from vcvt.machine import Dataflow


@dataclass(frozen=True, eq=False)
class PtxForm:
    """It converts a pair. Where there are two sources, the first fills the upper byte."""

    name: str
    source: Format
    result: Format

    @cached_property
    def flow(self) -> Dataflow:
        sources = ["v1", "v2"] if self.source is F32 else ["v1"]
        return Dataflow(
            sources,
            written=["v0"],
            result=("v0",),
            input_formats=dict.fromkeys(sources, self.source),
            output_formats={"v0": self.result},
        )

    @cached_property
    def text(self) -> str:
        return f"{self.name} v0, {', '.join(self.flow.sources)}"


PTX_FORMS = (
    PtxForm("cvt.rn.satfinite.e4m3x2.f32", F32, FP8_OCP),
    PtxForm("cvt.rn.satfinite.e5m2x2.f32", F32, BF8_OCP),
    PtxForm("cvt.rn.f16x2.e4m3x2", FP8_OCP, F16),
    PtxForm("cvt.rn.f16x2.e5m2x2", BF8_OCP, F16),
)


def is_nvidia(arch: str) -> bool:
    return re.fullmatch(r"sm_\d+a?", arch) is not None


def find_ptx_form(asm: str) -> PtxForm:
    for form in PTX_FORMS:
        if form.text.split() == asm.split():
            return form
    known = "; ".join(form.text for form in PTX_FORMS)
    raise VcvtError(f"{quoted(asm)} is none of the PTX forms that vcvt records: {known}")
