"""RCCL's counts: each ordered pair of codes is widened, added and narrowed unclamped.

gfx942 adds in f32. gfx950 adds in f16, and narrows with the scaled instruction.
"""

import numpy as np
from numpy.typing import NDArray

import vcvt
from vcvt.isa import Rules
from vcvt_conformance.execution import Runner
from vcvt_conformance.results import PublishedFigure


def pair_sum_counts(rules: Rules, runner: Runner) -> list[PublishedFigure]:
    fp8_sums, fp8_overflows = _sums("fp8", rules)
    _, bf8_overflows = _sums("bf8", rules)
    # A faulty scalar add in RCCL agreed with the sound one only where the sum was 0x00 or 0x7f.
    disagreements = int(np.count_nonzero((fp8_sums != 0x00) & (fp8_sums != 0x7F)))
    return [
        PublishedFigure("finite fp8 pairs whose sum is not finite", 496, fp8_overflows),
        PublishedFigure("finite bf8 pairs whose sum is not finite", 120, bf8_overflows),
        PublishedFigure("fp8 pairs whose sum is neither 0x00 nor 0x7f", 64_882, disagreements),
    ]


def scaled_pair_sum_counts(rules: Rules, runner: Runner) -> list[PublishedFigure]:
    return [
        PublishedFigure(
            f"finite {fmt} pairs whose sum is not finite", published, _sums(fmt, rules, through_f16=True)[1]
        )
        for fmt, published in (("fp8", 436), ("bf8", 120))
    ]


def _sums(fmt: str, rules: Rules, through_f16: bool = False) -> tuple[NDArray[np.uint8], int]:
    arch, chosen = rules.target.name, rules.choices
    values = vcvt.dequantize(np.arange(256, dtype=np.uint8), fmt, arch, rules=chosen)
    with np.errstate(invalid="ignore", over="ignore"):
        terms = values.astype(np.float16 if through_f16 else np.float32)
        codes = vcvt.quantize(
            np.add.outer(terms, terms), fmt, arch, scale=1.0 if through_f16 else None, rules=chosen
        )
    finite = np.isfinite(values)
    return codes, int(np.count_nonzero(np.outer(finite, finite) & ~finite[codes]))
