"""The records of the conversions between f32 and the 16-bit floats."""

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
)
from vcvt.isa.targets import CDNA, GFX12, ONLY_GFX950

_FLOAT = Operand("f32", modifiers=True)
_F32_FIELD, _F16_FIELD = Denormals.F32_FIELD, Denormals.F16_FIELD
_BF16_DENORMALS = ByRule("bf16-widen", {"convert": _F32_FIELD, "shift": Denormals.KEPT})


def _only_by_guide(field: Denormals) -> ByRule[Denormals]:
    return ByRule("f16-flushing", {"partial": Denormals.KEPT, "full": field})


def _on_cdna(opcode: int) -> Encoding:
    return Encoding(0x140 + opcode, opcode, sdwa=True, ordinary_sdwa=True, output_modifiers=True)


def _on_gfx12(opcode: int, source_bits: tuple[int, ...] = (), result_bits: tuple[int, ...] = ()) -> Encoding:
    return Encoding(
        0x180 + opcode,
        opcode,
        source_bits,
        result_bits,
        half_registers=True,
        true16=True,
        output_modifiers=True,
    )


def _pack(fmt: str, opcode: int, numerics: Numerics) -> Instruction:
    encodings = {CDNA: Encoding(opcode, output_modifiers=True)}
    name, result = f"v_cvt_pk_{fmt}_f32", Operand(fmt, 2)
    return Instruction(
        name,
        Operation.NARROW,
        result,
        (_FLOAT, _FLOAT),
        encodings,
        ONLY_GFX950,
        numerics,
        vgprs_only_on=ONLY_GFX950,
    )


def _stochastic(
    fmt: str, opcode: int, inputs: Denormals, outputs: Denormals | ByRule[Denormals]
) -> Instruction:
    encodings, sources = {CDNA: Encoding(opcode, result_bits=(3,))}, (_FLOAT, Operand(role=Role.SEED))
    saturates = ByRule("sr16-infinity", {"saturate": True, "keep": False})
    numerics = Numerics(Rounding.STOCHASTIC, Nan.PAYLOAD, inputs, outputs, clamps_infinity=saturates)
    name, result = f"v_cvt_sr_{fmt}_f32", Operand(fmt)
    return Instruction(
        name, Operation.NARROW, result, sources, encodings, ONLY_GFX950, numerics, vgprs_only_on=ONLY_GFX950
    )


HALVES = (
    Instruction(
        "v_cvt_f16_f32",
        Operation.NARROW,
        Operand("f16"),
        (_FLOAT,),
        {CDNA: _on_cdna(0x0A), GFX12: _on_gfx12(0x0A, result_bits=(3,))},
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
        {CDNA: _on_cdna(0x0B), GFX12: _on_gfx12(0x0B, source_bits=(0,))},
        numerics=Numerics(nan=Nan.PAYLOAD, inputs=_F16_FIELD),
    ),
    Instruction(
        "v_cvt_f32_bf16",
        Operation.WIDEN,
        Operand("f32"),
        (Operand("bf16", modifiers=True),),
        {CDNA: _on_cdna(0x5B)},
        ONLY_GFX950,
        Numerics(
            nan=ByRule("bf16-widen", {"convert": Nan.PAYLOAD, "shift": Nan.UNCHANGED}),
            inputs=_BF16_DENORMALS,
            outputs=_BF16_DENORMALS,
        ),
    ),
    _pack(
        "f16",
        0x267,
        Numerics(
            ByRule("pk-f16-rounding", {"mode": Rounding.BY_MODE, "nearest": Rounding.NEAREST}),
            Nan.PAYLOAD,
            _only_by_guide(_F32_FIELD),
            _F16_FIELD,
        ),
    ),
    _pack("bf16", 0x268, Numerics(nan=Nan.PAYLOAD, inputs=_F32_FIELD)),
    _stochastic("f16", 0x2A6, Denormals.KEPT, _only_by_guide(_F16_FIELD)),
    _stochastic("bf16", 0x2A7, _F32_FIELD, Denormals.KEPT),
)
