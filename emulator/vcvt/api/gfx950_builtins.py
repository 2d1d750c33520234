"""The builtins that only gfx950 has, each made from its instruction's record."""

from collections.abc import Callable, Sequence
from inspect import Parameter, Signature
from typing import Any

import numpy as np

from vcvt.api.arguments import E8M0_DTYPES, read_scale
from vcvt.api.builtins import as_floats, byte_index, execute_named
from vcvt.api.tensors import common_shape, read_tensor, refusing_without_memory
from vcvt.asm import compose, encode
from vcvt.errors import VcvtError, warn_caller
from vcvt.isa import (
    CDNA,
    FIRST_VGPR,
    INSTRUCTIONS,
    TARGETS,
    Instruction,
    Operand,
    Operation,
    Role,
    find_target,
    flag,
)

_SELECTORS = {1: "high_half", 2: "byte"}  # by their number of bits
_GFX950 = find_target("gfx950")


def builtin(name: str) -> Callable[..., Any]:
    instruction = INSTRUCTIONS[f"v_{name}"]
    encoding, operands = instruction.encodings[CDNA], _operand_names(instruction)
    widens = instruction.operation is Operation.WIDEN
    source_selector = _SELECTORS.get(len(encoding.source_bits)) if widens else None
    result_selector = _SELECTORS.get(len(encoding.result_bits))
    names = [*["old"] * bool(result_selector), *operands, source_selector, result_selector, "arch"]
    signature = Signature(
        [Parameter(each, Parameter.POSITIONAL_OR_KEYWORD) for each in names if each]
        + [Parameter("options", Parameter.VAR_KEYWORD)]
    )

    @refusing_without_memory()
    def function(*arguments: Any, **keywords: Any) -> Any:
        given = signature.bind(*arguments, **keywords).arguments
        if not instruction.exists_on(target := find_target(given["arch"])):
            others = ", ".join(each.name for each in TARGETS if instruction.exists_on(each))
            raise VcvtError(f"{target.name} has no {instruction.name}; it exists on {others}")
        parts = (
            _part(selector, given[selector]) if selector else 0
            for selector in (source_selector, result_selector)
        )
        statement = compose(instruction, _GFX950, *parts)
        registers = {"v0": ("old", _old(given["old"], instruction))} if result_selector else {}
        for argument, operand, source in zip(operands, instruction.sources, statement.sources, strict=True):
            for step, word in enumerate(_words(argument, given[argument], operand)):
                registers[f"v{source.code - FIRST_VGPR + step}"] = (argument, word)
        written = execute_named(encode(statement), given["arch"], given.get("options", {}), registers)
        results = [
            as_floats(bits) if instruction.result.format == "f32" else bits for bits in written.values()
        ]
        return results[0] if len(results) == 1 else tuple(results)

    function.__name__ = function.__qualname__ = name
    function.__doc__ = _help(instruction, operands)
    function.__signature__ = signature  # type: ignore[attr-defined]
    return function


def _operand_names(instruction: Instruction) -> list[str]:
    data = iter(("a", "b") if instruction.operation is Operation.NARROW else ("src",))
    return [next(data) if each.role is Role.DATA else each.role.name.lower() for each in instruction.sources]


def _part(selector: str, value: object) -> int:
    return byte_index(value) if selector == "byte" else int(flag(selector, value))


def _old(value: Any, instruction: Instruction) -> Any:
    """Some of the compiler's builtins take it as two halves, which must not pass for two lanes."""
    if instruction.result.width == 16 and isinstance(value, tuple) and len(value) == 2:
        raise VcvtError("old is the whole register: join its halves, or give two lanes as a list or an array")
    return value


def _scale(value: Any) -> Any:
    tensor = read_tensor(value, "scale")
    if tensor.dtype in E8M0_DTYPES:
        words = read_scale(value).astype(np.uint32) << np.uint32(23)
        return words if np.ndim(words) else int(words)
    if tensor.is_integer and ((tensor.array > 0) & (tensor.array < 256)).any():
        raise VcvtError("scale is an int, so it would be read as f32 bits; give a float, or E8M0 as uint8")
    return value


def _words(name: str, value: Any, operand: Operand) -> Sequence[Any]:
    """An operand's registers. Floats come element by element, or like codes as whole registers."""
    if operand.role is Role.SCALE:
        return [_scale(value)]
    is_sequence = isinstance(value, list | tuple | range) or getattr(value, "ndim", 0) > 0
    has_elements = operand.element_width >= 16 and operand.format is not None
    if operand.elements == 1 or (operand.registers == 1 and not (has_elements and is_sequence)):
        items, has_elements = [value], has_elements and operand.elements == 1
    elif is_sequence and len(value) in (operand.elements * has_elements or None, operand.registers):
        items, has_elements = list(value), has_elements and len(value) == operand.elements
    else:
        raise VcvtError(f"{name} must be a sequence of {_shape_text(operand)}")
    if not has_elements:
        if any(read_tensor(item, name).is_float for item in items):
            raise VcvtError(
                f"{name} must be 32-bit integers"
                + f", or a sequence of {_shape_text(operand)}" * operand.modifiers
            )
        return items
    limit = 1 << (23 if operand.format == "f32" else 7)  # below it, the bits are a subnormal in every format
    if small := [item for item in items if isinstance(item, int) and 0 < abs(item) < limit]:
        warn_caller(
            [f"{name} holds the int {small[0]}, which is read as bits; write {small[0]}.0 for the value"]
        )
    if operand.format == "f32":
        return items
    halves = [_half_bits(name, item, operand.format) for item in items] + [np.uint32(0)] * (len(items) % 2)
    common_shape({f"{name}[{index}]": np.shape(half) for index, half in enumerate(halves[: len(items)])})
    words = [low | high << np.uint32(16) for low, high in zip(halves[::2], halves[1::2], strict=True)]
    return [word if np.ndim(word) else int(word) for word in words]


def _shape_text(operand: Operand) -> str:
    return f"{operand.elements} elements" if operand.element_width >= 16 else f"{operand.registers} words"


def _half_bits(name: str, value: object, fmt: str | None) -> Any:
    """An integer is bits. A float is rounded to nearest even, as C would convert it."""
    tensor = read_tensor(value, name)
    if tensor.dtype in ("int16", {"f16": "float16", "bf16": "bfloat16"}[fmt or ""]):
        return tensor.array.view(np.uint16).astype(np.uint32)
    if not tensor.is_float:
        words = tensor.integer_words()
        if (words > 0xFFFF).any():
            raise VcvtError(f"{name} holds {int(words.max()):#x}, which is wider than the 16 bits of {fmt}")
        return words
    words = tensor.float_words()
    with np.errstate(all="ignore"):
        if fmt == "f16":
            return words.view(np.float32).astype(np.float16).view(np.uint16).astype(np.uint32)
        rounded = (words + np.uint32(0x7FFF) + (words >> np.uint32(16) & np.uint32(1))) >> np.uint32(16)
    return np.where(np.isnan(words.view(np.float32)), words >> np.uint32(16) | np.uint32(0x40), rounded)


def _help(instruction: Instruction, operands: list[str]) -> str:
    lines = [f"The builtin `__builtin_amdgcn_{instruction.name[2:]}`, which runs `{instruction.name}`.", ""]
    for name, operand in zip(operands, instruction.sources, strict=True):
        if operand.registers > 1 or (operand.elements > 1 and operand.element_width >= 16):
            lines.append(f"`{name}` is a sequence of {_shape_text(operand)} of {operand.format}.")
    result = instruction.result
    kind = "float32" if result.format == "f32" else "the bits of the register"
    return "\n".join(
        [*lines, f"It gives {kind}" + f", for each of {result.registers}." * (result.registers > 1)]
    )


cvt_scalef32_2xpk16_bf6_f32 = builtin("cvt_scalef32_2xpk16_bf6_f32")
cvt_scalef32_2xpk16_fp6_f32 = builtin("cvt_scalef32_2xpk16_fp6_f32")
cvt_scalef32_f16_bf8 = builtin("cvt_scalef32_f16_bf8")
cvt_scalef32_f16_fp8 = builtin("cvt_scalef32_f16_fp8")
cvt_scalef32_f32_bf8 = builtin("cvt_scalef32_f32_bf8")
cvt_scalef32_f32_fp8 = builtin("cvt_scalef32_f32_fp8")
cvt_scalef32_pk32_bf16_bf6 = builtin("cvt_scalef32_pk32_bf16_bf6")
cvt_scalef32_pk32_bf16_fp6 = builtin("cvt_scalef32_pk32_bf16_fp6")
cvt_scalef32_pk32_bf6_bf16 = builtin("cvt_scalef32_pk32_bf6_bf16")
cvt_scalef32_pk32_bf6_f16 = builtin("cvt_scalef32_pk32_bf6_f16")
cvt_scalef32_pk32_f16_bf6 = builtin("cvt_scalef32_pk32_f16_bf6")
cvt_scalef32_pk32_f16_fp6 = builtin("cvt_scalef32_pk32_f16_fp6")
cvt_scalef32_pk32_f32_bf6 = builtin("cvt_scalef32_pk32_f32_bf6")
cvt_scalef32_pk32_f32_fp6 = builtin("cvt_scalef32_pk32_f32_fp6")
cvt_scalef32_pk32_fp6_bf16 = builtin("cvt_scalef32_pk32_fp6_bf16")
cvt_scalef32_pk32_fp6_f16 = builtin("cvt_scalef32_pk32_fp6_f16")
cvt_scalef32_pk_bf16_bf8 = builtin("cvt_scalef32_pk_bf16_bf8")
cvt_scalef32_pk_bf16_fp4 = builtin("cvt_scalef32_pk_bf16_fp4")
cvt_scalef32_pk_bf16_fp8 = builtin("cvt_scalef32_pk_bf16_fp8")
cvt_scalef32_pk_bf8_bf16 = builtin("cvt_scalef32_pk_bf8_bf16")
cvt_scalef32_pk_bf8_f16 = builtin("cvt_scalef32_pk_bf8_f16")
cvt_scalef32_pk_bf8_f32 = builtin("cvt_scalef32_pk_bf8_f32")
cvt_scalef32_pk_f16_bf8 = builtin("cvt_scalef32_pk_f16_bf8")
cvt_scalef32_pk_f16_fp4 = builtin("cvt_scalef32_pk_f16_fp4")
cvt_scalef32_pk_f16_fp8 = builtin("cvt_scalef32_pk_f16_fp8")
cvt_scalef32_pk_f32_bf8 = builtin("cvt_scalef32_pk_f32_bf8")
cvt_scalef32_pk_f32_fp4 = builtin("cvt_scalef32_pk_f32_fp4")
cvt_scalef32_pk_f32_fp8 = builtin("cvt_scalef32_pk_f32_fp8")
cvt_scalef32_pk_fp4_bf16 = builtin("cvt_scalef32_pk_fp4_bf16")
cvt_scalef32_pk_fp4_f16 = builtin("cvt_scalef32_pk_fp4_f16")
cvt_scalef32_pk_fp4_f32 = builtin("cvt_scalef32_pk_fp4_f32")
cvt_scalef32_pk_fp8_bf16 = builtin("cvt_scalef32_pk_fp8_bf16")
cvt_scalef32_pk_fp8_f16 = builtin("cvt_scalef32_pk_fp8_f16")
cvt_scalef32_pk_fp8_f32 = builtin("cvt_scalef32_pk_fp8_f32")
cvt_scalef32_sr_bf8_bf16 = builtin("cvt_scalef32_sr_bf8_bf16")
cvt_scalef32_sr_bf8_f16 = builtin("cvt_scalef32_sr_bf8_f16")
cvt_scalef32_sr_bf8_f32 = builtin("cvt_scalef32_sr_bf8_f32")
cvt_scalef32_sr_fp8_bf16 = builtin("cvt_scalef32_sr_fp8_bf16")
cvt_scalef32_sr_fp8_f16 = builtin("cvt_scalef32_sr_fp8_f16")
cvt_scalef32_sr_fp8_f32 = builtin("cvt_scalef32_sr_fp8_f32")
cvt_scalef32_sr_pk32_bf6_bf16 = builtin("cvt_scalef32_sr_pk32_bf6_bf16")
cvt_scalef32_sr_pk32_bf6_f16 = builtin("cvt_scalef32_sr_pk32_bf6_f16")
cvt_scalef32_sr_pk32_bf6_f32 = builtin("cvt_scalef32_sr_pk32_bf6_f32")
cvt_scalef32_sr_pk32_fp6_bf16 = builtin("cvt_scalef32_sr_pk32_fp6_bf16")
cvt_scalef32_sr_pk32_fp6_f16 = builtin("cvt_scalef32_sr_pk32_fp6_f16")
cvt_scalef32_sr_pk32_fp6_f32 = builtin("cvt_scalef32_sr_pk32_fp6_f32")
cvt_scalef32_sr_pk_fp4_bf16 = builtin("cvt_scalef32_sr_pk_fp4_bf16")
cvt_scalef32_sr_pk_fp4_f16 = builtin("cvt_scalef32_sr_pk_fp4_f16")
cvt_scalef32_sr_pk_fp4_f32 = builtin("cvt_scalef32_sr_pk_fp4_f32")
cvt_sr_bf16_f32 = builtin("cvt_sr_bf16_f32")
cvt_sr_f16_f32 = builtin("cvt_sr_f16_f32")
prng_b32 = builtin("prng_b32")
