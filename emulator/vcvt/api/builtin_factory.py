"""Makes a builtin from its instruction's record, and gives type checkers the types of the base ones."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from inspect import Parameter, Signature
from numbers import Integral
from typing import Any, Protocol, TypedDict, Unpack, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from vcvt.api.executing import execute, read_register
from vcvt.api.formats import formats_of
from vcvt.api.scale_and_out import E8M0_DTYPES, read_scale
from vcvt.api.tensors import common_shape, read_tensor, refusing_without_memory
from vcvt.arguments import as_switch
from vcvt.asm import compose, encode
from vcvt.errors import VcvtError, quoted, warn_caller
from vcvt.isa import (
    FIRST_VGPR,
    INSTRUCTIONS,
    TARGETS,
    UE5M3,
    Instruction,
    Mode,
    Operand,
    Operation,
    Role,
    Target,
    bf16_bits,
    find_target,
)

_Bits = int | np.integer[Any]
_Value = float | np.floating[Any] | np.integer[Any]
_Words = NDArray[np.uint32]
_Floats = NDArray[np.float32]

_UE5M3 = "_e5m3"
_SELECTORS = {2: "high_half", 4: "byte"}  # by the number of parts that they choose from
_BASE_HELP = {  # by the last operand, and the selector
    ("b", "high_half"): "Rounds a and b to nearest even, into the low and high byte of one half of `old`.",
    ("seed", "byte"): "Rounds a by the top bits of `seed`, into one byte of `old`.",
    ("src", "byte"): "One byte of `src` as float32.",
    ("src", "high_half"): "The low and the high byte of one half of `src`, as a pair of float32.",
}


class _Options(TypedDict, total=False):
    mode: Mode | int
    rules: Mapping[str, str] | None
    strict: bool


class Pack(Protocol):
    @overload
    def __call__(
        self, a: _Value, b: _Value, old: _Bits, high_half: bool, arch: str, **options: Unpack[_Options]
    ) -> int: ...
    @overload
    def __call__(
        self,
        a: ArrayLike,
        b: ArrayLike,
        old: ArrayLike,
        high_half: bool,
        arch: str,
        **options: Unpack[_Options],
    ) -> _Words: ...


class Stochastic(Protocol):
    @overload
    def __call__(
        self, a: _Value, seed: _Bits, old: _Bits, byte: int, arch: str, **options: Unpack[_Options]
    ) -> int: ...
    @overload
    def __call__(
        self, a: ArrayLike, seed: ArrayLike, old: ArrayLike, byte: int, arch: str, **options: Unpack[_Options]
    ) -> _Words: ...


class Widen(Protocol):
    @overload
    def __call__(self, src: _Bits, byte: int, arch: str, **options: Unpack[_Options]) -> np.float32: ...
    @overload
    def __call__(self, src: ArrayLike, byte: int, arch: str, **options: Unpack[_Options]) -> _Floats: ...


class WidenPair(Protocol):
    @overload
    def __call__(
        self, src: _Bits, high_half: bool, arch: str, **options: Unpack[_Options]
    ) -> tuple[np.float32, np.float32]: ...
    @overload
    def __call__(
        self, src: ArrayLike, high_half: bool, arch: str, **options: Unpack[_Options]
    ) -> tuple[_Floats, _Floats]: ...


def builtin(name: str) -> Callable[..., Any]:
    instruction, clamp = INSTRUCTIONS[f"v_{name.removesuffix(_UE5M3)}"], name.endswith(_UE5M3)
    operands, is_base = _operand_names(instruction), not instruction.only_on
    widens = instruction.operation is Operation.WIDEN
    named = _SELECTORS if instruction.builtin_halves else {4: _SELECTORS[4]}
    source_selector = named.get(instruction.sources[0].parts) if widens else None
    result_selector = named.get(instruction.result.parts)
    scale_selector = "scale_sel" if any(each.scale_bits for each in instruction.encodings.values()) else None
    slots = source_selector, result_selector, scale_selector
    selectors = [each for each in slots if each]
    old = ["old"] if result_selector else []
    values = [*operands, *old] if is_base else [*old, *operands]  # as the compiler orders them
    signature = Signature(
        [Parameter(each, Parameter.POSITIONAL_OR_KEYWORD) for each in (*values, *selectors, "arch")]
        + [Parameter("options", Parameter.VAR_KEYWORD)]
    )

    @refusing_without_memory()
    def function(*arguments: Any, **keywords: Any) -> Any:
        given = signature.bind(*arguments, **keywords).arguments
        parts = (_part(each, given[each]) if each else 0 for each in slots)
        code, firsts = _code(instruction, find_target(given["arch"]), clamp, *parts)
        registers = {"v0": ("old", _old(given["old"], instruction))} if old else {}
        for argument, operand, first in zip(operands, instruction.sources, firsts, strict=True):
            for step, word in enumerate(_words(argument, given[argument], operand)):
                label = f"{argument}[{step}]" if operand.registers > 1 else argument
                registers[f"v{first + step}"] = (label, word)
        results = list(_execute(code, given["arch"], given.get("options", {}), registers).values())
        if instruction.result.format == "f32":
            results = [np.uint32(bits).view(np.float32) for bits in results]
        return results[0] if len(results) == 1 else tuple(results)

    function.__module__, function.__name__, function.__qualname__ = "vcvt", name, name
    function.__doc__ = _help(name, instruction, operands, selectors)
    function.__signature__ = signature  # type: ignore[attr-defined]
    return function


def _operand_names(instruction: Instruction) -> list[str]:
    data = iter(("a", "b") if instruction.operation is Operation.NARROW else ("src",))
    return [next(data) if each.role is Role.DATA else each.role.name.lower() for each in instruction.sources]


def _part(selector: str, value: object) -> int:
    if selector == "high_half":
        return int(as_switch(value, selector))
    most, allowed = (3, "0, 1, 2 or 3") if selector == "byte" else (15, "from 0 to 15")
    if not isinstance(value, Integral) or not 0 <= int(value) <= most:
        raise VcvtError(f"{selector} must be {allowed}, not {quoted(value)}")
    return int(value)


@cache
def _code(instruction: Instruction, target: Target, clamp: bool, *parts: int) -> tuple[bytes, list[int]]:
    """The machine code, and the first VGPR of each source."""
    if not instruction.exists_on(target):
        others = ", ".join(each.name for each in TARGETS if instruction.exists_on(each))
        raise VcvtError(f"{target.name} has no {instruction.name}; it exists on {others}")
    if clamp and UE5M3 not in formats_of(target):
        others = ", ".join(each.name for each in TARGETS if UE5M3 in formats_of(each))
        raise VcvtError(f"{target.name} does not convert {UE5M3.name}; it is a format of {others}")
    statement = replace(compose(instruction, target, *parts), clamp=clamp)
    return encode(statement), [source.code - FIRST_VGPR for source in statement.sources]


def _execute(
    code: bytes, arch: str, options: _Options, given: Mapping[str, tuple[str, Any]]
) -> dict[str, Any]:
    """Each register comes with its argument's name. It is read here, so that a refusal gives that name."""
    if unknown := options.keys() - _Options.__annotations__.keys():
        raise VcvtError(
            f"unknown option {min(unknown)}; the options are mode (for FP16_OVFL), rules and strict"
        )
    registers = {register: read_register(value, name) for register, (name, value) in given.items()}
    if shapes := {
        given[each][0]: bits.shape for each, bits in registers.items() if not isinstance(bits, int)
    }:
        common_shape(shapes)
    return execute(code, arch, registers, **options)


def _is_float(value: object, name: str) -> bool:
    """To NumPy an empty list is float64."""
    return (
        not isinstance(value, int) and (tensor := read_tensor(value, name)).is_float and tensor.array.size > 0
    )


def _old(value: Any, instruction: Instruction) -> Any:
    """Some of the compiler's builtins take it as two halves, which must not pass for two lanes."""
    if _is_float(value, "old"):
        raise VcvtError(
            "old is a 32-bit integer, not a float: it is the register's bits before the conversion"
        )
    is_pair = isinstance(value, tuple) and len(value) == 2
    if is_pair and instruction.only_on and instruction.result.width == 16:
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


def _scale_bytes(value: Any) -> Any:
    if read_tensor(value, "scale").dtype in E8M0_DTYPES or _is_float(value, "scale"):
        raise VcvtError("scale is a 32-bit integer of four E8M0 bytes; 0x7F7F7F7F has 1.0 in each")
    return value


def _words(name: str, value: Any, operand: Operand) -> Sequence[Any]:
    """An operand's registers. Floats come element by element, or like codes as whole registers."""
    if operand.role is Role.SCALE:
        return [_scale(value) if operand.format else _scale_bytes(value)]
    is_sequence = isinstance(value, list | tuple | range) or getattr(value, "ndim", 0) > 0
    has_elements = operand.element_width >= 16 and operand.format is not None
    if operand.elements == 1 or (operand.registers == 1 and not (has_elements and is_sequence)):
        items, has_elements = [value], has_elements and operand.elements == 1
    elif is_sequence and len(value) in (operand.elements if has_elements else None, operand.registers):
        items, has_elements = list(value), has_elements and len(value) == operand.elements
    else:
        raise VcvtError(f"{name} must be a sequence of {_shape_text(operand)}")
    if not has_elements:
        if any(_is_float(item, name) for item in items):
            kind = "32-bit integers" if len(items) > 1 else "a 32-bit integer"
            other = f", or a sequence of {_shape_text(operand)}" if operand.modifiers else ""
            raise VcvtError(f"{name} is {kind}{other}, not a float")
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
    words = [low | (high << np.uint32(16)) for low, high in zip(halves[::2], halves[1::2], strict=True)]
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
    if fmt == "bf16":
        return bf16_bits(tensor.float_words())
    with np.errstate(all="ignore"):
        return tensor.float_words().view(np.float32).astype(np.float16).view(np.uint16).astype(np.uint32)


def _help(builtin_name: str, instruction: Instruction, operands: list[str], selectors: list[str]) -> str:
    runs = f"`{instruction.name}`" + (" with clamp, for UE5M3" if builtin_name.endswith(_UE5M3) else "")
    lines = [f"The builtin `__builtin_amdgcn_{builtin_name}`, which runs {runs}.", ""]
    if (
        instruction.scale_source is None
        and selectors
        and "f32" in instruction.name
        and not instruction.only_on
    ):
        return "\n".join([*lines, _BASE_HELP[operands[-1], selectors[0]]])
    if "scale_sel" in selectors:
        lines.append(
            "`scale_sel` chooses the lane and the byte of `scale`. Arrays are whole waves, lane by lane."
        )
    for name, operand in zip(operands, instruction.sources, strict=True):
        if operand.registers > 1 or (operand.elements > 1 and operand.element_width >= 16):
            lines.append(f"`{name}` is a sequence of {_shape_text(operand)} of {operand.format}.")
    result = instruction.result
    kind = "float32" if result.format == "f32" else "the bits of the register"
    each = f", for each of {result.registers}." if result.registers > 1 else ""
    return "\n".join([*lines, f"It gives {kind}{each}"])
