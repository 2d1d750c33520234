"""The faults of twenty public reports, each with its small case.

Where a report gives only the right value, the wrong one is our reading of what it describes.
"""

from dataclasses import replace
from typing import NamedTuple

from vcvt.isa import BF8_FNUZ, BF8_OCP, DEFAULT_MODE, F32, FP8_FNUZ, FP8_OCP, FP16_OVFL, float_bits, ones
from wrong_emulators import operands
from wrong_emulators.arithmetic import never_clamps, ties_away
from wrong_emulators.fault import FNUZ, NARROW, OCP, PK, SR, WIDEN, Fault
from wrong_emulators.scaled import PK8

_OTHER_FLAVOUR = {FP8_FNUZ: FP8_OCP, BF8_FNUZ: BF8_OCP, FP8_OCP: FP8_FNUZ, BF8_OCP: BF8_FNUZ}
_SELECTORS = {fault.name: fault for fault in operands.FAULTS}
_NAN = 0xFFC00000


class Example(NamedTuple):
    """The sources are v2 and those after it, and the result is in v0."""

    arch: str
    asm: str
    sources: tuple[int | float, ...]
    right: int
    wrong: int
    old: int = 0
    mode: int = DEFAULT_MODE


def _saturates(x):
    return x.right(clamps_overflow=True, clamps_past_f32=True)


def _saturates_infinity(x):
    return x.right(clamps_infinity=True)


def _saturates_both(x):
    return x.right(clamps_overflow=True, clamps_past_f32=True, clamps_infinity=True)


def _top_binade_saturates(x):
    code = x.right()
    return x.sign | 0x7E if 0x78 <= code & 0x7F < 0x7E else code


def _shift_wraps(x):
    shift = x.how.result.min_exponent + F32.bias - (x.bits >> 23 & 0xFF)
    return x.but(scale=x.scale - 64) if shift > 64 else x.right()


def _loses_carry(x):
    truncated, mantissa = x.rounded(up=False), ones(x.how.result.mantissa_bits)
    carries = truncated & mantissa == mantissa and x.right() != truncated
    return truncated & ~mantissa if carries else x.right()


def _other_flavour(x):
    return x.right(source=_OTHER_FLAVOUR[x.how.source])


def _report(fault, paths, *examples):
    return replace(fault, sources=tuple(f"https://github.com/{path}" for path in paths.split())), examples


_PK, _PK_BF8 = "v_cvt_pk_fp8_f32 v0, v2, v3", "v_cvt_pk_bf8_f32 v0, v2, v3"
_FROM_F16, _FP4 = "v_cvt_scalef32_pk_fp8_f16 v0, v2, v3", "v_cvt_scalef32_pk_fp4_f32 v0, v2, 0, v3"
_WIDEN = "v_cvt_f32_fp8 v0, v2"

EXAMPLES = dict(
    [
        _report(
            Fault("Scaled PK", "overflow saturates", PK8, _saturates),
            "ROCm/rocm-systems/issues/9556",
            Example("gfx950", _FROM_F16, (0x5F48, 1.0), 0x7F, 0x7E),  # 448 + 18
            Example("gfx950", _FROM_F16.replace("fp8", "bf8"), (0x7B80, 1.0), 0x7C, 0x7B),  # 57344 + 4096
        ),
        _report(
            Fault("Scaled PK", "Inf saturates without FP16_OVFL", PK8, _saturates_infinity),
            "ROCm/rocm-systems/pull/9475",
            Example("gfx950", _FROM_F16, (0x7C00, 1.0), 0x7F, 0x7E),
        ),
        _report(
            Fault("Scaled PK", "ignores FP16_OVFL", PK8, never_clamps),
            "triton-lang/triton/pull/7337",
            Example(
                "gfx950", _FP4.replace("fp4", "fp8"), (548.0, 1.0), 0x7E, 0x7F, mode=DEFAULT_MODE | FP16_OVFL
            ),
        ),
        _report(
            Fault("Narrowing", "overflow and Inf saturate", NARROW, _saturates_both),
            "jax-ml/ml_dtypes/issues/400",
            Example("gfx1201", _PK, (464.0, 465.0), 0x7F7E, 0x7E7E),
        ),
        _report(
            Fault("Narrowing", "fp8 overflow saturates", ".._fp8_f32", _saturates),
            "ROCm/rocm-systems/pull/8800",
            Example("gfx1250", _PK, (500.0, 0), 0x7F, 0x7E),
        ),
        _report(
            Fault("Narrowing", "bf8 overflow saturates", ".._bf8_f32", _saturates),
            "tinygrad/tinygrad/pull/16268",
            Example("gfx950", _PK_BF8, (0x47700000, 0), 0x7C, 0x7B),
        ),
        _report(
            Fault("fp4", "ties go away from zero", "scalef32_pk_fp4_.*", ties_away),
            "ROCm/aiter/issues/974 ROCm/aiter/issues/2247 meta-pytorch/MSLK/pull/374",
            Example("gfx950", _FP4, (-0.625, 0.5), 0xA, 0xB),  # -1 and -1.5
            Example(
                "gfx950", "v_cvt_scalef32_pk_fp4_f32 v0, v2, v3, 2.0", (0x3F000000, 0x3F000003), 0x10, 0x11
            ),
            Example("gfx950", _FP4, (2.5, 1.0), 0x4, 0x5),  # 2 and 3
        ),
        _report(
            Fault("PK", "256 to 448 all give 448", "pk_fp8_f32", _top_binade_saturates, on=OCP),
            "sgl-project/sglang/pull/37140",
            Example("gfx950", _PK, (256.0, 0), 0x78, 0x7E),
        ),
        _report(
            Fault("PK", "ties go away from zero", PK, ties_away),
            "sgl-project/sglang/pull/37140",
            Example("gfx950", _PK, (1.0625, 0), 0x38, 0x39),
        ),
        _report(
            Fault("PK", "the subnormal shift wraps at 64", PK, _shift_wraps),
            "ROCm/rocm-systems/issues/10591",
            Example("gfx950", _PK_BF8, (1e-24, 3.2e-24), 0x0000, 0x0401),  # 2^-16 and 2^-14
        ),
        _report(
            Fault("SR", "loses the carry into the exponent", SR, _loses_carry),
            "ROCm/llvm-project/pull/3275",
            # Seven codes below 0x3f, the nearer of the two that are possible.
            Example("gfx1201", "v_cvt_sr_fp8_f32 v0, v2, v3", (1.9375, 0x80000000), 0x40, 0x38),
        ),
        _report(
            Fault(
                "Narrowing", "negative underflow gives 0x80", NARROW, lambda x: x.right() or x.sign, on=FNUZ
            ),
            "triton-lang/triton/pull/3997",
            Example("gfx942", _PK, (-1e-10, 0), 0x00, 0x80),
        ),
        _report(
            Fault("Widening", "0x80 gives -0", WIDEN, lambda x: x.sign if x.is_nan else x.right(), on=FNUZ),
            "triton-lang/triton/issues/10745",
            Example("gfx942", _WIDEN, (0x80,), _NAN, 0x80000000),
        ),
        _report(
            Fault("Widening", "reads FNUZ as OCP", WIDEN, _other_flavour, on=FNUZ),
            "uccl-project/uccl/pull/804",
            Example("gfx942", _WIDEN, (0xFF,), float_bits(-240), _NAN),
        ),
        _report(
            Fault("Widening", "reads OCP as FNUZ", WIDEN, _other_flavour, on=OCP),
            "triton-lang/triton/issues/11497",
            Example("gfx1201", "v_cvt_pk_f32_fp8 v[0:1], v2", (0x7E,), float_bits(448), float_bits(224)),
        ),
        _report(
            Fault(
                "Widening",
                "0x79 to 0x7e are NaN",
                ".*_fp8",
                lambda x: x.but(bits=0x7F if x.bits & 0x7F > 0x78 else x.bits),
                on=OCP,
            ),
            "ROCm/rocm-systems/pull/6870",
            Example("gfx950", _WIDEN, (0x79,), float_bits(288), _NAN),
            Example("gfx950", _WIDEN, (0x7E,), float_bits(448), _NAN),
        ),
        _report(
            _SELECTORS["Source byte: bits swapped"],
            "llvm/llvm-project/pull/80502",
            Example(
                "gfx1201", "v_cvt_f32_fp8_e64 v0, v2 byte_sel:1", (0x50484038,), float_bits(2), float_bits(4)
            ),
        ),
        _report(
            _SELECTORS["Destination half: the rest zeroed"],
            "tinygrad/tinygrad/pull/16258",
            Example("gfx950", _PK, (1.0, 2.0), 0xDEAD4038, 0x4038, old=0xDEADBEEF),
        ),
        _report(
            Fault("Narrowing", "a stub gives zero", NARROW, lambda x: 0),
            "ROCm/aiter/pull/3903",
            Example("gfx1201", _PK, (1.0, 0), 0x38, 0x00),
        ),
    ]
)
