"""Where two targets' models of one narrowing differ, from the runs of their shipped sweeps."""

from functools import cache
from typing import NamedTuple

import numpy as np

from vcvt.isa import F32, WORD, Format, Instruction, Target, float_bits
from vcvt.ranges import Range, Span
from vcvt_conformance.casts import CastSettings, Runs, differing_ranges, make_casts
from vcvt_vectors.store import DATA


class Changes(NamedTuple):
    codes: list[Range[int]]
    values: list[Range[int]]  # as f32 bits, with one NaN for all


@cache
def compare_models(instruction: Instruction, targets: tuple[Target, Target], fp16_ovfl: bool) -> Changes:
    """On every f32, as the first element."""
    name, whole = instruction.name, [Span(0, WORD)]
    spellings = [f"capture:{DATA / 'model' / target.name / name}.yaml:{name}" for target in targets]
    a, b = make_casts(spellings, CastSettings(flags=frozenset(["fp16-ovfl"] if fp16_ovfl else [])))
    assert a.table is not None
    assert b.table is not None
    values = _as_values(a.table, a.result), _as_values(b.table, b.result)
    return Changes(differing_ranges(a.table, b.table, whole), differing_ranges(*values, whole))


def _as_values(runs: Runs, fmt: Format) -> Runs:
    bits = [
        F32.default_nan if fmt.is_nan(code) else float_bits(fmt.value(code)) for code in runs.codes.tolist()
    ]
    return Runs(runs.starts, np.array(bits, np.uint32))
