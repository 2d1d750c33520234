"""The instruction table. The assembler, the decoder, both models and the sweep plan are driven from it."""

from dataclasses import replace
from itertools import product

from vcvt.isa.halves import HALVES
from vcvt.isa.records import (
    ByRule,
    Encoding,
    Instruction,
    Nan,
    Negative,
    Numerics,
    Operand,
    Operation,
    Role,
    Rounding,
)
from vcvt.isa.scaled import SCALED
from vcvt.isa.targets import CDNA, FROM_GFX950, GFX12, GFX125, ONLY_GFX950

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


def _as_ue5m3(instruction: Instruction) -> Instruction:
    """With UE5M3 in place of fp8."""

    def changed(operand: Operand) -> Operand:
        return replace(operand, format="ue5m3") if operand.format == "fp8" else operand

    numerics = instruction.numerics
    if instruction.operation is Operation.NARROW:
        signs = {"magnitude": Negative.MAGNITUDE, "zero": Negative.ZERO, "nan": Negative.NAN}
        numerics = replace(
            numerics,
            nan=Nan.NEGATIVE,
            clamps_infinity=ByRule("ue5m3-overflow", {"by-mode": True, "saturate": True, "finite": False}),
            always_clamps=ByRule("ue5m3-overflow", {"by-mode": False, "saturate": True, "finite": True}),
            negative=ByRule("ue5m3-negative", signs),
        )
    return replace(
        instruction,
        result=changed(instruction.result),
        sources=tuple(map(changed, instruction.sources)),
        own_encodings={GFX125: instruction.encodings[GFX125]},
        is_clamped=True,
        numerics=numerics,
    )


def _or_ue5m3(instruction: Instruction, rule: str = "clamp-format") -> Instruction:
    """On gfx1250 it takes clamp, which may choose that format."""
    encoding = replace(instruction.encodings[GFX125], format_clamp=True)
    instruction = replace(instruction, own_encodings={**instruction.own_encodings, GFX125: encoding})
    return replace(instruction, with_clamp=ByRule(rule, {"ue5m3": _as_ue5m3(instruction), "ignored": None}))


def _pack_f16(name: str, fmt: str, opcode: int) -> Instruction:
    """A pair of f16 values, rounded to nearest even, into one half of the destination."""
    encoding = Encoding(
        opcode, result_bits=(3,), half_registers=True, format_clamp=True, inline_constants=False
    )
    sources, numerics = (Operand("f16", 2, modifiers=True),), replace(_PACKING, modifies_pair=_MODIFIES)
    return Instruction(
        name,
        Operation.NARROW,
        Operand(fmt, 2),
        sources,
        {GFX125: encoding},
        builtin_halves=False,
        numerics=numerics,
    )


def _stochastic_f16(name: str, fmt: str, opcode: int) -> Instruction:
    """One half of the source, rounded by a seed, into one byte of the destination."""
    encoding = Encoding(opcode, source_bits=(0,), result_bits=(2, 3), byte_sel=True, half_registers=True)
    sources = (Operand("f16", modifiers=True), _SEED)
    return Instruction(
        name, Operation.NARROW, Operand(fmt), sources, {GFX125: encoding}, numerics=_STOCHASTIC
    )


def _widen_to_f16(name: str, fmt: str, opcode: int) -> Instruction:
    """One byte of the source to one half of the destination."""
    encoding = Encoding(0x180 + opcode, opcode, (1, 0), (3,), byte_sel=True, half_registers=True)
    return Instruction(
        name,
        Operation.WIDEN,
        Operand("f16"),
        (Operand(fmt),),
        {GFX125: encoding},
        builtin_halves=False,
        numerics=_WIDENING,
    )


def _unpack_to_f16(name: str, fmt: str, opcode: int) -> Instruction:
    """One half of the source to a pair of f16 values."""
    encoding = Encoding(0x180 + opcode, opcode, (0,), half_registers=True, word_constants=True)
    result, sources = Operand("f16", 2), (Operand(fmt, 2),)
    return Instruction(
        name, Operation.WIDEN, result, sources, {GFX125: encoding}, builtin_halves=False, numerics=_WIDENING
    )


def _unary(name: str, operation: Operation, *, cdna: int, gfx12: int) -> Instruction:
    encodings = {CDNA: Encoding(0x140 + cdna, cdna), GFX12: Encoding(0x180 + gfx12, gfx12)}
    return Instruction(name, operation, _BITS, (_BITS,), encodings)


def _binary(name: str, operation: Operation, *, cdna: int, gfx12: int) -> Instruction:
    encodings = {CDNA: Encoding(0x100 + cdna, cdna), GFX12: Encoding(0x100 + gfx12, gfx12)}
    return Instruction(name, operation, _BITS, (_BITS, _BITS), encodings)


CONVERSIONS = (
    _or_ue5m3(_pack("v_cvt_pk_fp8_f32", "fp8", cdna=0x2A2, gfx12=0x369)),
    _pack("v_cvt_pk_bf8_f32", "bf8", cdna=0x2A3, gfx12=0x36A),
    _or_ue5m3(_stochastic("v_cvt_sr_fp8_f32", "fp8", cdna=0x2A4, gfx12=0x36B)),
    _stochastic("v_cvt_sr_bf8_f32", "bf8", cdna=0x2A5, gfx12=0x36C),
    _or_ue5m3(_widen("v_cvt_f32_fp8", "fp8", cdna=0x54, gfx12=0x6C)),
    _widen("v_cvt_f32_bf8", "bf8", cdna=0x55, gfx12=0x6D),
    _unpack("v_cvt_pk_f32_fp8", "fp8", cdna=0x56, gfx12=0x6E),
    _unpack("v_cvt_pk_f32_bf8", "bf8", cdna=0x57, gfx12=0x6F),
    _or_ue5m3(_pack_f16("v_cvt_pk_fp8_f16", "fp8", 0x372), "f16-clamp-format"),
    _pack_f16("v_cvt_pk_bf8_f16", "bf8", 0x373),
    _stochastic_f16("v_cvt_sr_fp8_f16", "fp8", 0x374),
    _stochastic_f16("v_cvt_sr_bf8_f16", "bf8", 0x375),
    _widen_to_f16("v_cvt_f16_fp8", "fp8", 0x77),
    _widen_to_f16("v_cvt_f16_bf8", "bf8", 0x78),
    _unpack_to_f16("v_cvt_pk_f16_fp8", "fp8", 0x75),
    _unpack_to_f16("v_cvt_pk_f16_bf8", "bf8", 0x76),
    *HALVES,
    *SCALED,
    # The step by which the packed stochastic forms advance their seed.
    Instruction(
        "v_prng_b32",
        Operation.PRNG,
        _BITS,
        (_BITS,),
        {CDNA: Encoding(0x198, 0x58), GFX125: Encoding(0x1CB, 0x4B)},
        FROM_GFX950,
    ),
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

_SHORTS, _WORDS = ("i16", "u16"), ("i32", "u32")

# The choices for each word of a mnemonic.
_FORMS: tuple[tuple[tuple[str, ...], ...], ...] = (
    (("f32", "f64"), _WORDS),
    (_WORDS, ("f32", "f64")),
    (("f16",), _SHORTS),
    ((*_SHORTS, "norm_i16", "norm_u16"), ("f16",)),
    (("f32_f64", "f64_f32", "i32_i16", "u32_u16", "off_f32_i4", "pk_i16_i32", "pk_u16_u32"),),
    (("f32",), ("ubyte0", "ubyte1", "ubyte2", "ubyte3")),
    (("floor", "flr", "nearest", "rpi"), ("i32_f32",)),
    (("pk_i16", "pk_u16", "pk_u8", "pkaccum_u8", "pkrtz_f16", "pk_rtz_f16"), ("f32",)),
    (("pknorm", "pk_norm"), _SHORTS, ("f16", "f32")),
)

_SCALAR = ("f32_i32", "f32_u32", "i32_f32", "u32_f32", "f16_f32", "f32_f16", "hi_f32_f16", "pk_rtz_f16_f32")

UNMODELLED_CONVERSIONS = frozenset(
    [f"v_cvt_{'_'.join(words)}" for form in _FORMS for words in product(*form)]
    + [f"s_cvt_{types}" for types in _SCALAR]
)
