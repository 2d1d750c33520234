"""The records of the conversions between f32 and the 16-bit floats."""

from dataclasses import replace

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
from vcvt.isa.targets import CDNA, FROM_GFX950, GFX12, GFX125, ONLY_GFX950, Family

_FLOAT = Operand("f32", modifiers=True)
_SEED = Operand(role=Role.SEED)
_SATURATES = ByRule("sr16-infinity", {"saturate": True, "keep": False})
_F32_FIELD, _F16_FIELD = Denormals.F32_FIELD, Denormals.F16_FIELD
_BF16_DENORMALS = ByRule("bf16-widen", {"convert": _F32_FIELD, "shift": Denormals.KEPT})


def _only_by_guide(field: Denormals) -> ByRule[Denormals]:
    return ByRule("f16-flushing", {"partial": Denormals.KEPT, "full": field})


def _on_cdna(opcode: int) -> Encoding:
    return Encoding(0x140 + opcode, opcode, sdwa=True, ordinary_sdwa=True, output_modifiers=True)


def _on_gfx12(
    opcode: int, source_bits: tuple[int, ...] = (), result_bits: tuple[int, ...] = ()
) -> dict[Family, Encoding]:
    encoding = Encoding(
        0x180 + opcode,
        opcode,
        source_bits,
        result_bits,
        half_registers=True,
        true16=True,
        output_modifiers=True,
    )
    return {GFX12: encoding, GFX125: replace(encoding, needs_half_name=True)}


def _pair_on_gfx125(opcode: int) -> Encoding:
    return Encoding(opcode, output_modifiers=True, output_rule="pk16-clamp-omod")


def _pack(name: str, fmt: str, cdna: int, gfx125: int, numerics: Numerics) -> Instruction:
    encodings = {CDNA: Encoding(cdna, output_modifiers=True), GFX125: _pair_on_gfx125(gfx125)}
    result, sources = Operand(fmt, 2), (_FLOAT, _FLOAT)
    return Instruction(
        name, Operation.NARROW, result, sources, encodings, FROM_GFX950, numerics, vgprs_only_on=ONLY_GFX950
    )


def _stochastic(
    name: str, fmt: str, opcode: int, inputs: Denormals, outputs: Denormals | ByRule[Denormals]
) -> Instruction:
    encodings, sources = {CDNA: Encoding(opcode, result_bits=(3,))}, (_FLOAT, _SEED)
    numerics = Numerics(Rounding.STOCHASTIC, Nan.PAYLOAD, inputs, outputs, clamps_infinity=_SATURATES)
    return Instruction(
        name,
        Operation.NARROW,
        Operand(fmt),
        sources,
        encodings,
        ONLY_GFX950,
        numerics,
        vgprs_only_on=ONLY_GFX950,
    )


def _stochastic_pack(
    name: str,
    fmt: str,
    opcode: int,
    inputs: Denormals,
    outputs: Denormals | ByRule[Denormals],
    seeds: Seeds | ByRule[Seeds],
) -> Instruction:
    nan = ByRule("sr-pk16-nan", {"quiet": Nan.PAYLOAD, "ones": Nan.SIGNED, "truncated": Nan.UNCHANGED})
    numerics = Numerics(Rounding.STOCHASTIC, nan, inputs, outputs, clamps_infinity=_SATURATES, seeds=seeds)
    sources, encodings = (_FLOAT, _FLOAT, _SEED), {GFX125: _pair_on_gfx125(opcode)}
    return Instruction(name, Operation.NARROW, Operand(fmt, 2), sources, encodings, numerics=numerics)


HALVES = (
    Instruction(
        "v_cvt_f16_f32",
        Operation.NARROW,
        Operand("f16"),
        (_FLOAT,),
        {CDNA: _on_cdna(0x0A), **_on_gfx12(0x0A, result_bits=(3,))},
        numerics=Numerics(
            Rounding.BY_MODE,
            Nan.PAYLOAD,
            _F32_FIELD,
            _F16_FIELD,
            keeps_rest=ByRule("f16-other-half", {"keep": True, "zero": False}),
        ),
    ),
    Instruction(
        "v_cvt_f32_f16",
        Operation.WIDEN,
        Operand("f32"),
        (Operand("f16", modifiers=True),),
        {CDNA: _on_cdna(0x0B), **_on_gfx12(0x0B, source_bits=(0,))},
        numerics=Numerics(nan=Nan.PAYLOAD, inputs=_F16_FIELD),
    ),
    Instruction(
        "v_cvt_f32_bf16",
        Operation.WIDEN,
        Operand("f32"),
        (Operand("bf16", modifiers=True),),
        {CDNA: _on_cdna(0x5B), GFX125: Encoding(0x1F2, 0x72, source_bits=(0,), half_registers=True)},
        FROM_GFX950,
        Numerics(
            nan=ByRule("bf16-widen", {"convert": Nan.PAYLOAD, "shift": Nan.UNCHANGED}),
            inputs=_BF16_DENORMALS,
            outputs=_BF16_DENORMALS,
        ),
    ),
    _pack(
        "v_cvt_pk_f16_f32",
        "f16",
        0x267,
        0x36F,
        Numerics(
            ByRule("pk-f16-rounding", {"mode": Rounding.BY_MODE, "nearest": Rounding.NEAREST}),
            Nan.PAYLOAD,
            _only_by_guide(_F32_FIELD),
            _F16_FIELD,
        ),
    ),
    _pack("v_cvt_pk_bf16_f32", "bf16", 0x268, 0x36D, Numerics(nan=Nan.PAYLOAD, inputs=_F32_FIELD)),
    _stochastic("v_cvt_sr_f16_f32", "f16", 0x2A6, Denormals.KEPT, _only_by_guide(_F16_FIELD)),
    _stochastic("v_cvt_sr_bf16_f32", "bf16", 0x2A7, _F32_FIELD, Denormals.KEPT),
    _stochastic_pack(
        "v_cvt_sr_pk_f16_f32",
        "f16",
        0x370,
        Denormals.KEPT,
        _only_by_guide(_F16_FIELD),
        ByRule(
            "sr-pk-f16-seed", {"top-bits": Seeds.HALVES, "low-bits": Seeds.LOW_BITS, "added": Seeds.ADDED}
        ),
    ),
    _stochastic_pack("v_cvt_sr_pk_bf16_f32", "bf16", 0x36E, _F32_FIELD, Denormals.KEPT, Seeds.HALVES),
)
