"""Faults in UE5M3, the format without a sign that clamp chooses."""

from dataclasses import replace

from vcvt.isa import F32, UE5M3, Specials, ones, rules_for
from vcvt.machine import SCALE_BIAS, conversions_of
from wrong_emulators.arithmetic import never_clamps, overflows_early, ties_away
from wrong_emulators.fault import Fault, chips

_NARROW, _WIDEN = "(pk|sr)_fp8_f32", "f32_fp8"
_ON = chips(
    lambda target: any(each.result.format == UE5M3.name for each in conversions_of(rules_for(target)))
)
_WITH_INFINITY = replace(UE5M3, specials=Specials.IEEE)
_WITHOUT_NAN = replace(UE5M3, specials=Specials.NONE)


def _fault(slip, forms, convert):
    return Fault("UE5M3", slip, forms, convert, clamped=True, on=_ON)


def _signed(x):
    return x.right() | 0x80 * (x.bits >> 31)


def _widens_a_sign(x):
    return x.right() | F32.sign_bit * (x.bits >> 7)


FAULTS = [
    _fault("ties go away from zero", "pk_fp8_f32", ties_away),
    _fault("anything above the largest overflows", "pk_fp8_f32", overflows_early),
    _fault("ignores FP16_OVFL", _NARROW, never_clamps),
    _fault("flushes subnormal results", _NARROW, lambda x: x.right(flushes_outputs=True)),
    _fault("keeps the sign as bit 7", _NARROW, _signed),
    _fault("has the bias of FNUZ", _NARROW, lambda x: x.but(scale=SCALE_BIAS - 1)),
    _fault("has an Inf", _NARROW, lambda x: x.right(result=_WITH_INFINITY)),
    _fault("clamp also limits the value to 1", _NARROW, lambda x: x.right(clamp=True)),
    _fault("SR uses only 19 seed bits", "sr_fp8_f32", lambda x: x.but(seed=x.seed & ~ones(13))),
    _fault("widens bit 7 as a sign", _WIDEN, _widens_a_sign),
    _fault("widens 0xff as a number", _WIDEN, lambda x: x.right(source=_WITHOUT_NAN)),
    _fault("widening flushes subnormal codes", _WIDEN, lambda x: x.right(flushes_inputs=True)),
]
