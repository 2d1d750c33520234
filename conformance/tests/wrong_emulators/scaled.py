"""Faults in the arithmetic of the scaled and 16-bit forms."""

from functools import partial

from vcvt.isa import F32, WORD, Nan, Rounding, float_bits, ones
from vcvt.machine import NAN_SCALE, SCALE_BIAS
from vcvt.machine.arithmetic import NEAREST
from wrong_emulators import arithmetic
from wrong_emulators.arithmetic import (
    COUNTS,
    low_seed_bits,
    never_clamps,
    signed_nan,
    ties_away,
    unsigned_zero,
)
from wrong_emulators.fault import HALVES, NOT_WIDE, SCALED_NARROW, SCALED_WIDEN, Fault, choosing

# Each of these breaks a rule that rocjitsu or a vendor's test states.
_stated = partial(Fault, sources=("a stated rule",))
_counts = partial(Fault, sources=(COUNTS,))

PK8, SR8 = "scalef32_pk8?_..8_.*", "scalef32_sr_(pk8_)?(fp|bf)8_.*"
_TO_4, _TO_6 = "scalef32_.*_fp4_.*", "scalef32_.*(fp|bf)6_.*"
_SR, _PACKED_SR = "scalef32_sr_.*", "scalef32_sr_pk(32)?_.*"
_PK16, _SR16 = "pk_b?f16_f32", "sr_(pk_)?b?f16_f32"


def _signed_scale(x):
    return x.but(bits=x.bits ^ x.how.source.sign_bit * (x.scale_register >> 31))


def _whole_scale(x):
    significand = 1 + (x.scale_register & ones(23)) / 2**23
    return x.right() if x.is_nan else x.but(bits=float_bits(F32.value(x.bits) / significand))


def _inverse_scale(x):
    return x.right() if x.scale == NAN_SCALE else x.but(scale=2 * SCALE_BIAS - x.scale)


def _scale_0_as_subnormal(x):
    return x.but(scale=max(x.scale, 1))


def _scale_255_as_finite(x):
    return x.but(scale=min(x.scale, NAN_SCALE - 1))


def _wraps(x):
    code = x.position.below
    return (
        x.sign | code & x.how.result.max_code if code > x.how.result.max_code and not x.is_nan else x.right()
    )


def _unsigned_nan(x):
    return x.how.result.max_code if x.how.source.is_nan(x.bits) else x.right()


def _as_f32(x):
    if x.is_nan or (x.how.flushes_inputs and x.how.source.is_subnormal(x.bits)):
        return x.right()
    return x._replace(bits=float_bits(x.how.source.value(x.bits))).right(source=F32)


def _keeps_infinity(x):
    return x.right(clamps_infinity=False)


def _clamps_infinity(x):
    return x.right(clamps_infinity=x.how.clamps_overflow)


FAULTS = [
    _stated("Narrowing's scale", "its sign counts", SCALED_NARROW, _signed_scale),
    _stated("Narrowing's scale", "its fraction counts", "scalef32_pk8?_..._f32", _whole_scale),
    _stated("Narrowing's scale", "0 means 2^-126", SCALED_NARROW, _scale_0_as_subnormal),
    _stated("Narrowing's scale", "255 is finite for 8 bits", f"{PK8}|{SR8}", _scale_255_as_finite),
    _stated("Narrowing's scale", "255 is finite for fp4", _TO_4, _scale_255_as_finite),
    Fault("Narrowing's scale", "it multiplies", SCALED_NARROW, _inverse_scale),
    _stated("Widening's scale", "its sign counts", NOT_WIDE + SCALED_WIDEN, _signed_scale),
    _stated("Widening's scale", "0 means 2^-126", SCALED_WIDEN, _scale_0_as_subnormal),
    _stated("Widening's scale", "255 is finite", SCALED_WIDEN, _scale_255_as_finite),
    Fault("Widening's scale", "it divides", SCALED_WIDEN, _inverse_scale),
    _stated(
        "Scaled narrowing", "never flushes inputs", SCALED_NARROW, lambda x: x.right(flushes_inputs=False)
    ),
    _stated(
        "Scaled narrowing", "always flushes inputs", SCALED_NARROW, lambda x: x.right(flushes_inputs=True)
    ),
    _stated("Scaled narrowing", "keeps a NaN's sign in 8 bits", f"{PK8}|{SR8}", signed_nan),
    _stated(
        "Scaled widening", "never flushes results", SCALED_WIDEN, lambda x: x.right(flushes_outputs=False)
    ),
    Fault("Scaled widening", "ignores FP16_OVFL", SCALED_WIDEN, never_clamps),
    _counts("Scaled PK", "ties go away from zero", PK8, ties_away),
    _counts("Scaled PK", "ties go toward zero", PK8, arithmetic.ties_toward_zero),
    _counts("Scaled PK", "anything above the largest overflows", PK8, arithmetic.overflows_early),
    _stated("Scaled PK", "keeps Inf under FP16_OVFL", NOT_WIDE + PK8, _keeps_infinity),
    _stated("Scaled SR", "keeps Inf under FP16_OVFL", NOT_WIDE + SR8, _keeps_infinity),
    _stated("Scaled SR", "uses the seed's low bits", _SR, low_seed_bits),
    _stated("Scaled SR", "gives 16-bit sources f32's precision", "scalef32_sr_.*16", _as_f32),
    _stated("Packed SR", "uses one seed throughout", _PACKED_SR, lambda x: x.but(seed=x.first_seed)),
    _stated(
        "Packed SR",
        "shifts the seed without the XOR",
        _PACKED_SR,
        lambda x: x.but(seed=x.first_seed << x.index & WORD),
    ),
    _stated("fp4", "NaN loses its sign", _TO_4, _unsigned_nan),
    Fault("fp4", "overflow wraps", _TO_4, _wraps),
    _stated("fp6 and bf6", "NaN loses its sign", _TO_6, _unsigned_nan),
    _stated("fp6 and bf6", "overflow wraps", _TO_6, _wraps),
    _stated("fp6 and bf6", "zero loses its sign", _TO_6, unsigned_zero),
    _stated("fp6 and bf6", "ties go away from zero", "scalef32_(2xpk16|pk16|pk32)_(fp|bf)6_.*", ties_away),
    _stated("16-bit forms", "NaN loses its sign and payload", HALVES, lambda x: x.right(nan=Nan.POSITIVE)),
    _stated("16-bit forms", "NaN is not made quiet", HALVES, lambda x: x.right(nan=Nan.UNCHANGED)),
    _stated("16-bit PK", "clamps Inf under FP16_OVFL", _PK16, _clamps_infinity),
    _stated("16-bit PK", "truncates to bf16", "pk_bf16_f32", lambda x: x.rounded(up=False)),
    _stated(
        "16-bit SR",
        "keeps Inf under FP16_OVFL",
        _SR16,
        _keeps_infinity,
        on=choosing("sr16-infinity", "saturate"),
    ),
    _stated("16-bit SR", "uses the seed's low bits", _SR16, low_seed_bits),
    Fault("f16 PK", "ties go away from zero", "pk_..8_f16", ties_away),
    Fault("f16 PK", "ignores FP16_OVFL", "pk_..8_f16", never_clamps),
    Fault("f16 PK", "flushes subnormal inputs", "pk_bf8_f16", lambda x: x.right(flushes_inputs=True)),
    Fault("f16 SR", "uses the seed's low bits", "sr_..8_f16", low_seed_bits),
    Fault("f16 SR", "gives its source f32's precision", "sr_..8_f16", _as_f32),
    Fault(
        "f16 widening", "flushes subnormal results", "(pk_)?f16_bf8", lambda x: x.right(flushes_outputs=True)
    ),
    Fault("f16 widening", "NaN keeps its payload", "(pk_)?f16_..8", lambda x: x.right(nan=Nan.PAYLOAD)),
    Fault("`v_cvt_f16_f32`", "ignores FP16_OVFL", "f16_f32", never_clamps),
    Fault(
        "`v_cvt_f16_f32`",
        "ignores MODE's rounding",
        "f16_f32",
        lambda x: x.right(rounding=Rounding.NEAREST, direction=NEAREST),
    ),
]
