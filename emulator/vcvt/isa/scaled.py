"""The records of the scaled conversions. Narrowing divides by the scale, and widening multiplies."""

import re
from dataclasses import replace
from typing import NamedTuple

from vcvt.isa.formats import WIDTHS
from vcvt.isa.records import (
    ByRule,
    Denormals,
    Encoding,
    Instruction,
    Nan,
    Numerics,
    Operand,
    Operation,
    Role,
    Rounding,
    Seeds,
)
from vcvt.isa.scale_selectors import scale_places
from vcvt.isa.targets import CDNA, GFX125, ONLY_GFX950

_GFX950_OPCODES = {
    "v_cvt_scalef32_pk_fp8_f32": 0x235,
    "v_cvt_scalef32_pk_fp8_f16": 0x240,
    "v_cvt_scalef32_pk_fp8_bf16": 0x244,
    "v_cvt_scalef32_sr_fp8_f32": 0x237,
    "v_cvt_scalef32_sr_fp8_f16": 0x242,
    "v_cvt_scalef32_sr_fp8_bf16": 0x246,
    "v_cvt_scalef32_f32_fp8": 0x23B,
    "v_cvt_scalef32_f16_fp8": 0x24A,
    "v_cvt_scalef32_pk_f32_fp8": 0x239,
    "v_cvt_scalef32_pk_f16_fp8": 0x248,
    "v_cvt_scalef32_pk_bf16_fp8": 0x269,
    "v_cvt_scalef32_pk_bf8_f32": 0x236,
    "v_cvt_scalef32_pk_bf8_f16": 0x241,
    "v_cvt_scalef32_pk_bf8_bf16": 0x245,
    "v_cvt_scalef32_sr_bf8_f32": 0x238,
    "v_cvt_scalef32_sr_bf8_f16": 0x243,
    "v_cvt_scalef32_sr_bf8_bf16": 0x247,
    "v_cvt_scalef32_f32_bf8": 0x23C,
    "v_cvt_scalef32_f16_bf8": 0x24B,
    "v_cvt_scalef32_pk_f32_bf8": 0x23A,
    "v_cvt_scalef32_pk_f16_bf8": 0x249,
    "v_cvt_scalef32_pk_bf16_bf8": 0x26A,
    "v_cvt_scalef32_pk_fp4_f32": 0x23D,
    "v_cvt_scalef32_sr_pk_fp4_f32": 0x23E,
    "v_cvt_scalef32_pk_f32_fp4": 0x23F,
    "v_cvt_scalef32_pk_fp4_f16": 0x24C,
    "v_cvt_scalef32_sr_pk_fp4_f16": 0x24E,
    "v_cvt_scalef32_pk_f16_fp4": 0x250,
    "v_cvt_scalef32_pk_fp4_bf16": 0x24D,
    "v_cvt_scalef32_sr_pk_fp4_bf16": 0x24F,
    "v_cvt_scalef32_pk_bf16_fp4": 0x251,
    "v_cvt_scalef32_2xpk16_fp6_f32": 0x252,
    "v_cvt_scalef32_sr_pk32_fp6_f32": 0x254,
    "v_cvt_scalef32_pk32_f32_fp6": 0x256,
    "v_cvt_scalef32_pk32_fp6_f16": 0x258,
    "v_cvt_scalef32_sr_pk32_fp6_f16": 0x25C,
    "v_cvt_scalef32_pk32_f16_fp6": 0x260,
    "v_cvt_scalef32_pk32_fp6_bf16": 0x259,
    "v_cvt_scalef32_sr_pk32_fp6_bf16": 0x25D,
    "v_cvt_scalef32_pk32_bf16_fp6": 0x261,
    "v_cvt_scalef32_2xpk16_bf6_f32": 0x253,
    "v_cvt_scalef32_sr_pk32_bf6_f32": 0x255,
    "v_cvt_scalef32_pk32_f32_bf6": 0x257,
    "v_cvt_scalef32_pk32_bf6_f16": 0x25A,
    "v_cvt_scalef32_sr_pk32_bf6_f16": 0x25E,
    "v_cvt_scalef32_pk32_f16_bf6": 0x262,
    "v_cvt_scalef32_pk32_bf6_bf16": 0x25B,
    "v_cvt_scalef32_sr_pk32_bf6_bf16": 0x25F,
    "v_cvt_scalef32_pk32_bf16_bf6": 0x263,
}
_GFX1250_OPCODES = {
    "v_cvt_scale_pk8_f32_fp8": 0x2AA,
    "v_cvt_scale_pk8_f16_fp8": 0x2A8,
    "v_cvt_scale_pk8_bf16_fp8": 0x2A9,
    "v_cvt_scalef32_pk8_fp8_f32": 0x2C3,
    "v_cvt_scalef32_pk8_fp8_f16": 0x2C4,
    "v_cvt_scalef32_pk8_fp8_bf16": 0x2B4,
    "v_cvt_scalef32_sr_pk8_fp8_f32": 0x298,
    "v_cvt_scalef32_sr_pk8_fp8_f16": 0x2BF,
    "v_cvt_scalef32_sr_pk8_fp8_bf16": 0x2C0,
    "v_cvt_scale_pk8_f32_bf8": 0x2AD,
    "v_cvt_scale_pk8_f16_bf8": 0x2AB,
    "v_cvt_scale_pk8_bf16_bf8": 0x2AC,
    "v_cvt_scalef32_pk8_bf8_f32": 0x2C5,
    "v_cvt_scalef32_pk8_bf8_f16": 0x2C6,
    "v_cvt_scalef32_pk8_bf8_bf16": 0x2B5,
    "v_cvt_scalef32_sr_pk8_bf8_f32": 0x299,
    "v_cvt_scalef32_sr_pk8_bf8_f16": 0x2C1,
    "v_cvt_scalef32_sr_pk8_bf8_bf16": 0x2C2,
    "v_cvt_scale_pk8_f32_fp4": 0x2A1,
    "v_cvt_scale_pk8_f16_fp4": 0x29F,
    "v_cvt_scale_pk8_bf16_fp4": 0x2A0,
    "v_cvt_scalef32_pk8_fp4_f32": 0x2B0,
    "v_cvt_scalef32_pk8_fp4_f16": 0x2B3,
    "v_cvt_scalef32_pk8_fp4_bf16": 0x2B8,
    "v_cvt_scalef32_sr_pk8_fp4_f32": 0x297,
    "v_cvt_scalef32_sr_pk8_fp4_f16": 0x2B9,
    "v_cvt_scalef32_sr_pk8_fp4_bf16": 0x2BC,
    "v_cvt_scale_pk16_f32_fp6": 0x2C9,
    "v_cvt_scale_pk16_f16_fp6": 0x2C7,
    "v_cvt_scale_pk16_bf16_fp6": 0x2C8,
    "v_cvt_scalef32_pk16_fp6_f32": 0x2CD,
    "v_cvt_scalef32_pk16_fp6_f16": 0x2CF,
    "v_cvt_scalef32_pk16_fp6_bf16": 0x2D1,
    "v_cvt_scalef32_sr_pk16_fp6_f32": 0x2D3,
    "v_cvt_scalef32_sr_pk16_fp6_f16": 0x2D5,
    "v_cvt_scalef32_sr_pk16_fp6_bf16": 0x2D7,
    "v_cvt_scale_pk16_f32_bf6": 0x2CC,
    "v_cvt_scale_pk16_f16_bf6": 0x2CA,
    "v_cvt_scale_pk16_bf16_bf6": 0x2CB,
    "v_cvt_scalef32_pk16_bf6_f32": 0x2CE,
    "v_cvt_scalef32_pk16_bf6_f16": 0x2D0,
    "v_cvt_scalef32_pk16_bf6_bf16": 0x2D2,
    "v_cvt_scalef32_sr_pk16_bf6_f32": 0x2D4,
    "v_cvt_scalef32_sr_pk16_bf6_f16": 0x2D6,
    "v_cvt_scalef32_sr_pk16_bf6_bf16": 0x2D8,
}

_SEED = Operand(role=Role.SEED)
_HALF, _BYTE = (3,), (2, 3)  # of the destination
_SOURCE_HALF, _SOURCE_BYTE = (0,), (0, 1)

_FIELDS = {"f32-field": Denormals.F32_FIELD, "f16-field": Denormals.F16_FIELD, "kept": Denormals.KEPT}
_DENORMALS: dict[str, Denormals | ByRule[Denormals]] = {
    "f32": Denormals.F32_FIELD,
    "f16": ByRule("scaled-f16-denormals", _FIELDS),
    "bf16": ByRule("scaled-bf16-denormals", _FIELDS),
}
_WIDENED_F32 = ByRule("scaled-f32-denormals", {"f32-field": Denormals.F32_FIELD, "kept": Denormals.KEPT})
_SEEDS = ByRule("scaled-sr-seeds", {"halves": Seeds.HALVES, "whole": Seeds.WHOLE, "low-bits": Seeds.LOW_BITS})
_MNEMONIC = re.compile(r"v_cvt_scale(?:f32)?_(sr_)?(2x)?(?:pk(\d*)_)?(\w+)_(\w+)")


class _Shape(NamedTuple):
    """What a mnemonic says."""

    result: Operand
    source: str
    stochastic: bool

    @property
    def operation(self) -> Operation:
        return Operation.NARROW if self.result.element_width < WIDTHS[self.source] else Operation.WIDEN

    @property
    def numerics(self) -> Numerics:
        """What both chips share."""
        if self.operation is Operation.NARROW:
            rounding = Rounding.STOCHASTIC if self.stochastic else Rounding.NEAREST
            return Numerics(rounding, inputs=_DENORMALS[self.source])
        return Numerics(
            nan=ByRule("scaled-widen-nan", {"negative": Nan.NEGATIVE, "positive": Nan.POSITIVE}),
            outputs=_WIDENED_F32 if self.result.format == "f32" else _DENORMALS[self.result.format or ""],
            clamps_past_f32=ByRule("scaled-widen-overflow", {"through-f32": False, "saturate": True}),
            keeps_rest=ByRule("scaled-other-half", {"keep": True, "zero": False}),
        )


def _shape(name: str) -> _Shape:
    found = _MNEMONIC.fullmatch(name)
    assert found
    stochastic, twice, count, result, source = found.groups()
    elements = 1 if count is None else int(count or 2) * (2 if twice else 1)
    return _Shape(Operand(result, elements), source, bool(stochastic))


def _on_gfx950(name: str, opcode: int) -> Instruction:
    """The forms with 32 elements take no abs or neg."""
    result, source, stochastic = shape = _shape(name)
    narrows, is_long, numerics = shape.operation is Operation.NARROW, result.elements == 32, shape.numerics
    operands = 2 if source == "f32" and not stochastic else 1
    data = Operand(source, result.elements // operands, modifiers=narrows and not is_long)
    scale = Operand("f32", role=Role.SCALE, modifiers=not is_long)
    if narrows:
        numerics = replace(
            numerics,
            clamps_infinity=True,
            selects_source=ByRule("sr-source-half", {"low": False, "selected": True}),
            modifies_pair=ByRule("pair-modifiers", {"both": True, "low": False}) if source != "f32" else True,
        )
    encoding = Encoding(
        opcode,
        source_bits={8: _SOURCE_BYTE, 16: _SOURCE_HALF}.get(data.width, ()),
        result_bits={8: _BYTE, 16: _HALF}.get(result.width, ()),
    )
    sources = (*[data] * operands, *[_SEED] * stochastic, scale)
    multi_pass = is_long or (stochastic and result.elements > 1)
    return Instruction(
        name, shape.operation, result, sources, {CDNA: encoding}, ONLY_GFX950, numerics, multi_pass
    )


def _on_gfx1250(name: str, opcode: int) -> Instruction:
    """Widening takes its scale from a byte of another lane's register."""
    result, source, stochastic = shape = _shape(name)
    data = Operand(source, result.elements, vgprs_only=True)
    if shape.operation is Operation.NARROW:
        scale, encoding = Operand("f32", role=Role.SCALE), Encoding(opcode)
        numerics = replace(
            shape.numerics,
            seeds=_SEEDS if stochastic else Seeds.WHOLE,
            uses_scale_mantissa=ByRule("scale-mantissa", {"ignored": False, "divides": True}),
        )
        if result.element_width == 8:  # the narrower formats give their largest value for Inf in any case
            numerics = replace(
                numerics,
                clamps_infinity=ByRule("scaled-infinity", {"nan": False, "keep": False, "saturate": True}),
                infinity_to_nan=ByRule("scaled-infinity", {"nan": True, "keep": False, "saturate": False}),
            )
    else:
        scale = Operand(role=Role.SCALE, places=scale_places(of_bytes=data.element_width == 8))
        encoding, numerics = Encoding(opcode, scale_bits=(0, 1, 2, 3)), shape.numerics
    sources = (data, *[_SEED] * stochastic, scale)
    return Instruction(
        name, shape.operation, result, sources, {GFX125: encoding}, numerics=numerics, multi_pass=True
    )


SCALED = (
    *(_on_gfx950(*each) for each in _GFX950_OPCODES.items()),
    *(_on_gfx1250(*each) for each in _GFX1250_OPCODES.items()),
)
