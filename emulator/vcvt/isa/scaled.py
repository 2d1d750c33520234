"""The records of gfx950's scaled conversions. Narrowing divides by the scale, and widening multiplies."""

from collections.abc import Iterator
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
)
from vcvt.isa.targets import CDNA, ONLY_GFX950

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


def _record(
    name: str,
    operation: Operation,
    result: Operand,
    sources: list[Operand],
    encoding: Encoding,
    numerics: Numerics,
) -> Instruction:
    """The forms with 32 elements take no abs or neg."""
    is_long = result.elements == 32
    sources = [*sources, Operand("f32", role=Role.SCALE, modifiers=True)]
    return Instruction(
        f"v_cvt_scalef32_{name}",
        operation,
        result,
        tuple(replace(source, modifiers=source.modifiers and not is_long) for source in sources),
        {CDNA: encoding},
        only_on=ONLY_GFX950,
        numerics=numerics,
        multi_pass=is_long or (_SEED in sources and result.elements > 1),
    )


def _narrow(prefix: str, fmt: str, source: str, opcode: int) -> Instruction:
    """The prefix gives its shape: `sr` takes a seed, `pk` two elements, and `pk32` or `2xpk16` 32."""
    stochastic = prefix.startswith("sr")
    elements = 1 if prefix == "sr" else 2 if prefix.endswith("pk") else 32
    operands = 2 if source == "f32" and not stochastic else 1
    result, data = Operand(fmt, elements), Operand(source, elements // operands, modifiers=True)
    numerics = Numerics(
        Rounding.STOCHASTIC if stochastic else Rounding.NEAREST,
        inputs=_DENORMALS[source],
        clamps_infinity=True,
        selects_source=ByRule("sr-source-half", {"low": False, "selected": True}),
        modifies_pair=ByRule("pair-modifiers", {"both": True, "low": False}) if source != "f32" else True,
    )
    encoding = Encoding(
        opcode,
        source_bits=_SOURCE_HALF if data.width == 16 else (),
        result_bits={8: _BYTE, 16: _HALF}.get(result.width, ()),
    )
    sources = [data] * operands + [_SEED] * stochastic
    return _record(f"{prefix}_{fmt}_{source}", Operation.NARROW, result, sources, encoding, numerics)


def _widen(prefix: str, fmt: str, source: str, opcode: int) -> Instruction:
    elements = {"": 1, "pk_": 2, "pk32_": 32}[prefix]
    result, data = Operand(fmt, elements), Operand(source, elements)
    numerics = Numerics(
        nan=ByRule("scaled-widen-nan", {"negative": Nan.NEGATIVE, "positive": Nan.POSITIVE}),
        outputs=_WIDENED_F32 if fmt == "f32" else _DENORMALS[fmt],
        clamps_past_f32=ByRule("scaled-widen-overflow", {"through-f32": False, "saturate": True}),
        keeps_rest=ByRule("scaled-other-half", {"keep": True, "zero": False}),
    )
    encoding = Encoding(
        opcode,
        source_bits={8: _SOURCE_BYTE, 16: _SOURCE_HALF}.get(data.width, ()),
        result_bits=_HALF if result.width == 16 else (),
    )
    return _record(f"{prefix}{fmt}_{source}", Operation.WIDEN, result, [data], encoding, numerics)


def _records() -> Iterator[Instruction]:
    """A bf8 or bf6 opcode follows its fp8 or fp6 one, at the distance given."""
    for step, fmt in enumerate(("fp8", "bf8")):
        for prefix, source, opcode in (
            *(("pk", "f32", 0x235), ("pk", "f16", 0x240), ("pk", "bf16", 0x244)),
            *(("sr", "f32", 0x237), ("sr", "f16", 0x242), ("sr", "bf16", 0x246)),
        ):
            yield _narrow(prefix, fmt, source, opcode + step)
        for prefix, result, opcode in (
            *(("", "f32", 0x23B), ("", "f16", 0x24A)),
            *(("pk_", "f32", 0x239), ("pk_", "f16", 0x248), ("pk_", "bf16", 0x269)),
        ):
            yield _widen(prefix, result, fmt, opcode + step)
    for wide, pack, stochastic, unpack in (
        ("f32", 0x23D, 0x23E, 0x23F),
        ("f16", 0x24C, 0x24E, 0x250),
        ("bf16", 0x24D, 0x24F, 0x251),
    ):
        yield _narrow("pk", "fp4", wide, pack)
        yield _narrow("sr_pk", "fp4", wide, stochastic)
        yield _widen("pk_", wide, "fp4", unpack)
    for step, fmt in enumerate(("fp6", "bf6")):
        yield _narrow("2xpk16", fmt, "f32", 0x252 + step)
        yield _narrow("sr_pk32", fmt, "f32", 0x254 + step)
        yield _widen("pk32_", "f32", fmt, 0x256 + step)
        for offset, wide in enumerate(("f16", "bf16"), 2 * step):
            yield _narrow("pk32", fmt, wide, 0x258 + offset)
            yield _narrow("sr_pk32", fmt, wide, 0x25C + offset)
            yield _widen("pk32_", wide, fmt, 0x260 + offset)


SCALED = tuple(_records())
