"""The probes of the rules on the scaled and the 16-bit conversions."""

from collections.abc import Iterator
from functools import partial

from vcvt._tables.formats import float_bits
from vcvt._tables.mode import DEFAULT_MODE, FP16_OVFL, Mode
from vcvt_vectors._model import Group
from vcvt_vectors._plan.probing import INFINITY, ONE, Prober, Probes

_FLUSHING = (DEFAULT_MODE, Mode(denorm_f32=0).bits, Mode(denorm_f16=0).bits)


def _f16_other_half(probes: Probes) -> Iterator[Group]:
    for suffix in ("_e32", "_e64"):
        yield probes.group(f"v_cvt_f16_f32{suffix} v0, v1", (ONE,))


def _pk_f16_rounding(probes: Probes) -> Iterator[Group]:
    for direction in (1, 2, 3):
        yield probes.group(
            "v_cvt_pk_f16_f32 v0, v1, v2", (0x3F800001, 0x3F803FFF), mode=Mode(round_f16=direction).bits
        )


def _bf16_widen(probes: Probes) -> Iterator[Group]:
    for mode in _FLUSHING[:2]:
        yield probes.group("v_cvt_f32_bf16 v0, v1", (0x7F81,), (0x0001,), mode=mode)


def _scaled_widen_nan(probes: Probes) -> Iterator[Group]:
    for result in ("f32", "pk_f16", "pk_bf16"):
        yield probes.group(
            f"v_cvt_scalef32_{result}_{probes.name} v0, v1, v2", (0x807F, ONE), (0x3838, INFINITY)
        )


def _scaled_widen_overflow(probes: Probes) -> Iterator[Group]:
    """The second case stays within f32, so it saturates under both choices."""
    cases = [(0x7B7B, float_bits(2.0**exponent)) for exponent in (127, 20)]
    yield probes.group(
        f"v_cvt_scalef32_pk_f16_{probes.name} v0, v1, v2", *cases, mode=DEFAULT_MODE | FP16_OVFL
    )


def _denormals(fmt: str, subnormal: int, value: float, probes: Probes) -> Iterator[Group]:
    """In both directions, with a scale that pairs that subnormal with 1.0."""
    one, scale = probes.format.bias << probes.format.mantissa_bits, float_bits(value)
    for mode in _FLUSHING:
        yield probes.group(f"v_cvt_scalef32_pk_{probes.name}_{fmt} v0, v1, v2", (subnormal, scale), mode=mode)
        yield probes.group(f"v_cvt_scalef32_pk_{fmt}_{probes.name} v0, v1, v2", (one, scale), mode=mode)


def _sr_source_half(probes: Probes) -> Iterator[Group]:
    yield probes.group(
        f"v_cvt_scalef32_sr_{probes.name}_f16 v0, v1, v2, v3 op_sel:[1,0,0,0]", (0x40003C00, 0, ONE)
    )


def _pair_modifiers(probes: Probes) -> Iterator[Group]:
    for source, bits in (("-v1", 0x40003C00), ("|v1|", 0xC000BC00)):
        yield probes.group(f"v_cvt_scalef32_pk_{probes.name}_f16 v0, {source}, v2", (bits, ONE))


def _scaled_f32_denormals(probes: Probes) -> Iterator[Group]:
    """1.0 under the scale 2^-127."""
    one = probes.format.bias << probes.format.mantissa_bits
    for mode in _FLUSHING[:2]:
        yield probes.group(f"v_cvt_scalef32_f32_{probes.name} v0, v1, v2", (one, 0), mode=mode)


def _scaled_other_half(probes: Probes) -> Iterator[Group]:
    for half in (0, 1):
        yield probes.group(f"v_cvt_scalef32_f16_{probes.name} v0, v1, v2 op_sel:[0,0,{half}]", (0x38, ONE))


def _sr16_infinity(probes: Probes) -> Iterator[Group]:
    """The second case overflows, so it saturates under both choices."""
    cases = ((INFINITY, 0), (INFINITY - 1, 0xFFFFFFFF))
    for half in ("f16", "bf16"):
        yield probes.group(f"v_cvt_sr_{half}_f32 v0, v1, v2", *cases, mode=DEFAULT_MODE | FP16_OVFL)


def _f16_flushing(probes: Probes) -> Iterator[Group]:
    """Only rounding up shows whether an f32 subnormal was flushed."""
    yield probes.group("v_cvt_pk_f16_f32 v0, v1, v2", (1, ONE), mode=Mode(round_f16=1, denorm_f32=0).bits)
    yield probes.group("v_cvt_sr_f16_f32 v0, v1, v2", (float_bits(2.0**-24), 0), mode=Mode(denorm_f16=0).bits)


WIDE_PROBES: dict[str, Prober] = {
    "f16-other-half": _f16_other_half,
    "pk-f16-rounding": _pk_f16_rounding,
    "bf16-widen": _bf16_widen,
    "scaled-widen-nan": _scaled_widen_nan,
    "scaled-widen-overflow": _scaled_widen_overflow,
    "scaled-f16-denormals": partial(_denormals, "f16", 0x0001, 2.0**-24),
    "scaled-bf16-denormals": partial(_denormals, "bf16", 0x0040, 2.0**-127),
    "sr-source-half": _sr_source_half,
    "pair-modifiers": _pair_modifiers,
    "scaled-f32-denormals": _scaled_f32_denormals,
    "scaled-other-half": _scaled_other_half,
    "sr16-infinity": _sr16_infinity,
    "f16-flushing": _f16_flushing,
}
