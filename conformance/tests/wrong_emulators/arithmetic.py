"""Faults in the arithmetic of the base forms."""

from functools import partial

from vcvt.isa import WORD, Nan, Rounding, ones
from vcvt.machine.arithmetic import NEAREST
from vcvt.reference.rounding import is_tie
from wrong_emulators.fault import NARROW, OCP, PK, SR, WIDEN, Fault, choosing

# The alternatives that were tried against these, when they were first reproduced.
TABLE, HASHES, COUNTS = "goc's table", "goc's hashes", "RCCL's counts"
_table = partial(Fault, sources=(TABLE,))


def ties_away(x):
    return x.rounded(up=True) if is_tie(x.position) else x.right()


def ties_toward_zero(x):
    return x.rounded(up=False) if is_tie(x.position) else x.right()


def overflows_early(x):
    return x.rounded(up=True) if x.position.below == x.how.result.max_code else x.right()


def never_clamps(x):
    return x.right(clamps_overflow=False, clamps_infinity=False, clamps_past_f32=False)


def unsigned_zero(x):
    code = x.right()
    return 0 if code == x.how.result.sign_bit else code


def signed_nan(x):
    return x.sign | x.right(nan=Nan.POSITIVE) if x.is_nan else x.right()


def low_seed_bits(x):
    return x.but(seed=x.seed << 32 - _seed_bits(x) & WORD)


def _seed_bits(x):
    return x.how.source.mantissa_bits - x.how.result.mantissa_bits


def _adds_before_shifting(x):
    _, remainder, bits = x.position
    return x.rounded(up=remainder + (x.seed >> 32 - _seed_bits(x)) >> bits)


def _keeps_every_bit(x):
    _, remainder, bits = x.position
    return x.rounded(up=(remainder << 32) + (x.seed << bits) >> 32 + bits)


def _follows_mode(x):
    direction = x.mode & 3
    return x.right() if direction == NEAREST else x.right(rounding=Rounding.BY_MODE, direction=direction)


def _rounds_twice(x):
    """As through an f16, but with f32's range."""
    return x.right() if x.is_nan else x.but(bits=x.bits + 0xFFF + (x.bits >> 13 & 1) & ~0x1FFF)


def _unsigned_limit(x):
    code = x.right()
    return code & ~x.sign if x.how.clamps_overflow and code != x.right(clamps_overflow=False) else code


def _nan_as_infinity(x):
    return x.but(bits=x.bits & ~ones(23)) if x.is_nan and not x.bits >> 16 & 0x7F else x.right()


FAULTS = [
    _table("Narrowed NaN", "keeps its sign", NARROW, signed_nan, on=OCP),
    _table("Narrowed NaN", "is positive", NARROW, lambda x: x.right(nan=Nan.POSITIVE), on=OCP),
    Fault("Narrowed NaN", "is Inf if its top payload bits are 0", NARROW, _nan_as_infinity),
    _table(
        "FP16_OVFL",
        "clamps Inf",
        NARROW,
        lambda x: x.right(clamps_infinity=x.how.clamps_overflow),
        on=choosing("pk-infinity", "keep"),
    ),
    _table("FP16_OVFL", "is ignored", NARROW, never_clamps),
    Fault("FP16_OVFL", "clamps to the positive limit", NARROW, _unsigned_limit),
    _table("Narrowed zero", "is always +0", NARROW, unsigned_zero, on=OCP),
    Fault("PK", "ties go toward zero", PK, ties_toward_zero, sources=(COUNTS,)),
    Fault("PK", "anything above the largest overflows", PK, overflows_early, sources=(COUNTS,)),
    Fault("PK", "truncates", PK, lambda x: x.rounded(up=False)),
    Fault("PK", "rounds to 10 fraction bits first", PK, _rounds_twice),
    Fault("PK", "follows MODE's rounding", PK, _follows_mode),
    Fault("PK", "flushes subnormal results", PK, lambda x: x.right(flushes_outputs=True)),
    _table("SR", "uses the seed's low bits", SR, low_seed_bits),
    _table("SR", "uses only 19 seed bits", SR, lambda x: x.but(seed=x.seed & ~ones(13))),
    _table("SR", "rounds toward +Inf", SR, lambda x: x.but(seed=x.seed ^ WORD) if x.sign else x.right()),
    _table("SR", "adds before the subnormal shift", SR, _adds_before_shifting),
    _table("SR", "keeps the bits shifted out", SR, _keeps_every_bit),
    Fault("SR", "ignores the seed, and rounds to nearest", SR, lambda x: x.right(rounding=Rounding.NEAREST)),
    Fault("SR", "loses seed bit 20", SR, lambda x: x.but(seed=x.seed & ~(1 << 20))),
    # A NaN that keeps its sign, and 0x7fc00000, are choices of the rule widen-nan.
    Fault(
        "Widening",
        "keeps a NaN's payload",
        WIDEN,
        lambda x: x.right(nan=Nan.PAYLOAD),
        on=OCP,
        sources=(HASHES,),
    ),
    Fault("Widening", "flushes subnormal codes", WIDEN, lambda x: x.right(flushes_inputs=True)),
    Fault("Widening", "makes Inf finite", WIDEN, lambda x: x.right(clamps_infinity=True), on=OCP),
]
