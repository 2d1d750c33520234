"""The instruction table. The assembler, the decoder, both models and the sweep plan are driven from it."""

from itertools import product

from vcvt.isa.halves import HALVES
from vcvt.isa.records import ByRule, Encoding, Instruction, Nan, Numerics, Operand, Operation, Role, Rounding
from vcvt.isa.scaled import SCALED
from vcvt.isa.targets import CDNA, GFX12, ONLY_GFX950

_FLOAT = Operand("f32", modifiers=True)
_SEED = Operand(role=Role.SEED)
_BITS = Operand()
_ON_CDNA = ("gfx942", "gfx950")

_SATURATES = {"keep": False, "saturate": True}
_NARROW_NAN = ByRule("narrow-nan", {"fixed": Nan.NEGATIVE, "keep-sign": Nan.SIGNED})
_BY_SEED = ByRule("sr-subnormal", {"shift-first": Rounding.STOCHASTIC, "wide-seed": Rounding.WIDE_SEED})
_MODIFIES = ByRule("narrow-modifiers", {"applied": True, "ignored": False})
_PACKING = Numerics(nan=_NARROW_NAN, clamps_infinity=ByRule("pk-infinity", _SATURATES), modifies=_MODIFIES)
_STOCHASTIC = Numerics(
    ByRule("sr-rounding", {"carry-truncate": _BY_SEED, "wrap-nearest": Rounding.WRAP_NEAREST}),
    _NARROW_NAN,
    clamps_infinity=ByRule("sr-infinity", _SATURATES),
    modifies=_MODIFIES,
)
_WIDENING = Numerics(
    nan=ByRule("widen-nan", {"negative": Nan.NEGATIVE, "positive": Nan.POSITIVE, "keep-sign": Nan.SIGNED})
)


def _pack(name: str, fmt: str, *, cdna: int, gfx12: int) -> Instruction:
    """Two f32 values, rounded to nearest even, into one half of the destination."""
    encodings = {
        CDNA: Encoding(cdna, result_bits=(3,)),
        GFX12: Encoding(gfx12, result_bits=(3,), half_registers=True),
    }
    result, sources = Operand(fmt, 2), (_FLOAT, _FLOAT)
    return Instruction(
        name, Operation.NARROW, result, sources, encodings, numerics=_PACKING, vgprs_only_on=_ON_CDNA
    )


def _stochastic(name: str, fmt: str, *, cdna: int, gfx12: int) -> Instruction:
    """One f32 value, rounded by a seed, into one byte of the destination."""
    encodings = {
        CDNA: Encoding(cdna, result_bits=(2, 3)),
        GFX12: Encoding(gfx12, result_bits=(2, 3), byte_sel=True),
    }
    result, sources = Operand(fmt), (_FLOAT, _SEED)
    return Instruction(
        name, Operation.NARROW, result, sources, encodings, numerics=_STOCHASTIC, vgprs_only_on=_ON_CDNA
    )


def _widen(name: str, fmt: str, *, cdna: int, gfx12: int) -> Instruction:
    """One byte of the source to f32. On gfx12, OP_SEL[0] is the high bit of the byte's index."""
    encodings = {
        CDNA: Encoding(0x140 + cdna, cdna, sdwa=True, output_modifiers=True),
        GFX12: Encoding(0x180 + gfx12, gfx12, source_bits=(1, 0), byte_sel=True),
    }
    return Instruction(name, Operation.WIDEN, Operand("f32"), (Operand(fmt),), encodings, numerics=_WIDENING)


def _unpack(name: str, fmt: str, *, cdna: int, gfx12: int) -> Instruction:
    """One half of the source to two f32 registers."""
    encodings = {
        CDNA: Encoding(0x140 + cdna, cdna, sdwa=True, output_modifiers=True),
        GFX12: Encoding(0x180 + gfx12, gfx12, source_bits=(0,), half_registers=True),
    }
    result, sources = Operand("f32", 2), (Operand(fmt, 2),)
    return Instruction(
        name, Operation.WIDEN, result, sources, encodings, numerics=_WIDENING, vgprs_only_on=ONLY_GFX950
    )


def _unary(name: str, operation: Operation, *, cdna: int, gfx12: int) -> Instruction:
    encodings = {CDNA: Encoding(0x140 + cdna, cdna), GFX12: Encoding(0x180 + gfx12, gfx12)}
    return Instruction(name, operation, _BITS, (_BITS,), encodings)


def _binary(name: str, operation: Operation, *, cdna: int, gfx12: int) -> Instruction:
    encodings = {CDNA: Encoding(0x100 + cdna, cdna), GFX12: Encoding(0x100 + gfx12, gfx12)}
    return Instruction(name, operation, _BITS, (_BITS, _BITS), encodings)


CONVERSIONS = (
    _pack("v_cvt_pk_fp8_f32", "fp8", cdna=0x2A2, gfx12=0x369),
    _pack("v_cvt_pk_bf8_f32", "bf8", cdna=0x2A3, gfx12=0x36A),
    _stochastic("v_cvt_sr_fp8_f32", "fp8", cdna=0x2A4, gfx12=0x36B),
    _stochastic("v_cvt_sr_bf8_f32", "bf8", cdna=0x2A5, gfx12=0x36C),
    _widen("v_cvt_f32_fp8", "fp8", cdna=0x54, gfx12=0x6C),
    _widen("v_cvt_f32_bf8", "bf8", cdna=0x55, gfx12=0x6D),
    _unpack("v_cvt_pk_f32_fp8", "fp8", cdna=0x56, gfx12=0x6E),
    _unpack("v_cvt_pk_f32_bf8", "bf8", cdna=0x57, gfx12=0x6F),
    *HALVES,
    *SCALED,
    # The step by which the packed stochastic forms advance their seed.
    Instruction("v_prng_b32", Operation.PRNG, _BITS, (_BITS,), {CDNA: Encoding(0x198, 0x58)}, ONLY_GFX950),
)

# What compilers put around conversions to make constants and to change signs.
BITWISE = (
    _unary("v_mov_b32", Operation.MOVE, cdna=0x01, gfx12=0x01),
    _unary("v_bfrev_b32", Operation.REVERSE, cdna=0x2C, gfx12=0x38),
    _binary("v_and_b32", Operation.AND, cdna=0x13, gfx12=0x1B),
    _binary("v_or_b32", Operation.OR, cdna=0x14, gfx12=0x1C),
    _binary("v_xor_b32", Operation.XOR, cdna=0x15, gfx12=0x1D),
)

INSTRUCTIONS = {instruction.name: instruction for instruction in CONVERSIONS + BITWISE}

_HALVES, _WIDE = ("f16", "bf16"), ("f32", "f16", "bf16")
_BYTES, _SIXES = ("fp8", "bf8"), ("fp6", "bf6")
_SHORTS, _WORDS = ("i16", "u16"), ("i32", "u32")

# The choices for each word of a mnemonic.
_FORMS: tuple[tuple[tuple[str, ...], ...], ...] = (
    (("f32", "f64"), _WORDS),
    (_WORDS, ("f32", "f64")),
    (("f16",), (*_SHORTS, *_BYTES)),
    ((*_SHORTS, "norm_i16", "norm_u16"), ("f16",)),
    (("f32_f64", "f64_f32", "i32_i16", "u32_u16", "off_f32_i4", "pk_i16_i32", "pk_u16_u32"),),
    (("f32",), ("ubyte0", "ubyte1", "ubyte2", "ubyte3")),
    (("floor", "flr", "nearest", "rpi"), ("i32_f32",)),
    (("pk_i16", "pk_u16", "pk_u8", "pkaccum_u8", "pkrtz_f16", "pk_rtz_f16"), ("f32",)),
    (("pknorm", "pk_norm"), _SHORTS, ("f16", "f32")),
    (("pk_f16",), _BYTES),
    (("pk", "sr"), _BYTES, ("f16",)),
    (("sr_pk",), _HALVES, ("f32",)),
    (("scale_pk8",), _WIDE, (*_BYTES, "fp4")),
    (("scale_pk16",), _WIDE, _SIXES),
    (("scalef32_pk8", "scalef32_sr_pk8"), (*_BYTES, "fp4"), _WIDE),
    (("scalef32_pk16", "scalef32_sr_pk16"), _SIXES, _WIDE),
)

_SCALAR = ("f32_i32", "f32_u32", "i32_f32", "u32_f32", "f16_f32", "f32_f16", "hi_f32_f16", "pk_rtz_f16_f32")

UNMODELLED_CONVERSIONS = frozenset(
    [f"v_cvt_{'_'.join(words)}" for form in _FORMS for words in product(*form)]
    + [f"s_cvt_{types}" for types in _SCALAR]
)
