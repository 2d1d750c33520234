"""`quantize` and `dequantize`."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from typing import Any, TypedDict, TypeGuard, TypeVar, Unpack, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from vcvt.api.ecosystem import FP4_PAIRS, Types, check_types, typed
from vcvt.api.operands import (
    Operand,
    Operands,
    code_operand,
    float_operand,
    scale_operand,
    seed_operand,
    stored_format,
)
from vcvt.api.scale_and_out import BY_HAND, Output, scaled_shape
from vcvt.api.tensors import (
    common_shape,
    read_floats,
    read_tensor,
    refusing_without_memory,
)
from vcvt.arguments import as_switch, check_threads
from vcvt.errors import VcvtError, quoted, warn_caller
from vcvt.isa import (
    DEFAULT_MODE,
    FP4,
    FP16_OVFL,
    TARGETS,
    Instruction,
    Rules,
    find_target,
    idle_rule_warnings,
    rules_for,
)
from vcvt.machine import SCALE_BIAS, arithmetic_for, conversions_of
from vcvt.text import listed

_Out = TypeVar("_Out")

_SMALL = (1 << 22) - 1  # too few values to share among threads
_TINY = 1 << 12  # so few that a copy in C order costs less than a plan
_UNIT_SCALE = np.array(SCALE_BIAS, np.uint8)
_GENERATOR_SEEDS = 1 << 12  # rounding to fp8 reads only a seed's top 20 bits
_FLOAT32, _UINT8, _UINT32 = np.dtype(np.float32), np.dtype(np.uint8), np.dtype(np.uint32)
_SCALED_ONLY = ("fp6", "bf6", "fp4")
_OTHER_NAMES = (*_SCALED_ONLY, "ue5m3")
_SHORT_SOURCES = {"float16": "f16", "bfloat16": "bf16"}


class _Options(TypedDict, total=False):
    scale: ArrayLike | None
    threads: int | None
    rules: Mapping[str, str] | None
    strict: bool


class _NarrowingOptions(_Options, total=False):
    fp16_ovfl: bool
    random_bits: "ArrayLike | np.random.Generator | None"


@overload
def quantize(
    x: ArrayLike, fmt: str, arch: str, *, out: None = None, **options: Unpack[_NarrowingOptions]
) -> NDArray[np.uint8]: ...
@overload
def quantize(
    x: ArrayLike, fmt: str, arch: str, *, out: _Out, **options: Unpack[_NarrowingOptions]
) -> _Out: ...
@overload
def quantize(
    x: ArrayLike, fmt: str, arch: str, *, types: Types, **options: Unpack[_NarrowingOptions]
) -> Any: ...


def quantize(
    x: ArrayLike,
    fmt: str,
    arch: str,
    *,
    fp16_ovfl: bool = False,
    random_bits: "ArrayLike | np.random.Generator | None" = None,
    scale: ArrayLike | None = None,
    out: Any = None,
    threads: int | None = None,
    rules: Mapping[str, str] | None = None,
    strict: bool = False,
    types: Types | None = None,
) -> Any:
    """The uint8 codes that the target's narrowing instruction gives for the float values `x`.

    `fmt` is "fp8" or "bf8", in the target's flavour; or where the target converts them, "ue5m3", "fp6", "bf6"
    or "fp4", a code to a byte.
    float64 is rounded to f32 first. `scale` selects the scaled instruction, which divides by it:
    powers of two as floats, or E8M0 as uint8, broadcast against `x`.
    `random_bits` selects stochastic rounding. It is the instruction's 32-bit seed operand, broadcast against
    `x`, or a NumPy Generator to draw one for each value. Its top bits count, so 42 is no generator seed.
    `types` is "torch" or "ml_dtypes", for a result in that library's dtype of the format.
    """
    is_plain = scale is None and out is None and rules is None and types is None and strict is False
    if is_plain and type(fp16_ovfl) is bool and _is_small(x, fmt, arch, threads):
        is_seeded = _are_words(random_bits, x.shape)
        is_ordinary = is_seeded or random_bits is None
        if is_ordinary and (narrow := _narrower(x.dtype, fmt, arch, fp16_ovfl, is_seeded)):
            return narrow(x, random_bits)
    with refusing_without_memory():
        chosen = rules_for(find_target(arch), rules)
        name, is_scaled = _format_name(fmt, scale, chosen)
        mode = DEFAULT_MODE | FP16_OVFL * as_switch(fp16_ovfl, "fp16_ovfl")
        check_threads(threads)
        check_types(types, out)
        tensor = read_floats(x)
        shape, scales = _read_scales("x", tensor.array.shape, scale, is_scaled)
        seeds = None if random_bits is None else seed_operand(random_bits, shape)
        if seeds:
            shape = common_shape({"x": shape, "random_bits": seeds.array.shape})
        operands = Operands(shape, float_operand(tensor), seeds, scales)
        source = _SHORT_SOURCES.get(tensor.dtype, "f32") if is_scaled else "f32"
        instruction = _instruction(chosen, source, name, is_scaled, seeds is not None)
        warn_caller([*idle_rule_warnings(rules, [chosen.target]), *seed_warnings(random_bits)])
        how = arithmetic_for(instruction, chosen, mode)
        in_pairs = how.result is FP4 and types == "torch"  # whose only dtype for fp4 holds two codes
        output = None if in_pairs else Output(out, shape, ("uint8", how.result.dtype), operands.arrays)
        if as_switch(strict, "strict"):
            operands.require_settled(instruction, chosen, mode)
        if output is None:
            return typed(operands.convert_to_pairs(how), FP4_PAIRS, types)
        operands.convert(how, output.buffer, threads)
        return typed(output.finish(), how.result.dtype, types)


@overload
def dequantize(
    codes: ArrayLike, fmt: str, arch: str, *, out: None = None, **options: Unpack[_Options]
) -> NDArray[np.float32]: ...
@overload
def dequantize(codes: ArrayLike, fmt: str, arch: str, *, out: _Out, **options: Unpack[_Options]) -> _Out: ...
@overload
def dequantize(
    codes: ArrayLike, fmt: str, arch: str, *, types: Types, **options: Unpack[_Options]
) -> Any: ...


def dequantize(
    codes: ArrayLike,
    fmt: str,
    arch: str,
    *,
    scale: ArrayLike | None = None,
    out: Any = None,
    threads: int | None = None,
    rules: Mapping[str, str] | None = None,
    strict: bool = False,
    types: Types | None = None,
) -> Any:
    """The float32 values, with exact NaN bits, that the target's widening instruction gives for `codes`."""
    is_plain = scale is None and out is None and rules is None and strict is False
    if is_plain and types is None and _is_small(codes, fmt, arch, threads) and codes.dtype is _UINT8:
        return _widener(fmt, arch)(codes, None)
    with refusing_without_memory():
        chosen = rules_for(find_target(arch), rules)
        name, is_scaled = _format_name(fmt, scale, chosen)
        check_threads(threads)
        check_types(types, out)
        tensor = read_tensor(memoryview(codes) if isinstance(codes, bytes) else codes, "codes")
        given = code_operand(tensor, chosen.format(name))
        shape, scales = _read_scales("codes", given.shape, scale, is_scaled)
        operands = Operands(shape, given, None, scales)
        output = Output(out, shape, ("float32",), operands.arrays)
        instruction = _instruction(chosen, name, "f32", is_scaled, False)
        warn_caller(idle_rule_warnings(rules, [chosen.target]))
        if as_switch(strict, "strict"):
            operands.require_settled(instruction, chosen, DEFAULT_MODE)
        operands.convert(arithmetic_for(instruction, chosen, DEFAULT_MODE), output.buffer, threads)
        return typed(output.finish(), "float32", types)


def seed_warnings(random_bits: object) -> Iterator[str]:
    """A small int is most likely meant to seed a generator."""
    if type(random_bits) is int and 0 < random_bits < _GENERATOR_SEEDS:
        yield (
            f"random_bits={random_bits} is the instruction's seed for every value, and only its top bits "
            "count, so it all but truncates. To seed a generator give "
            f"np.random.default_rng({random_bits}), or if you mean this seed, np.uint32({random_bits})"
        )


def _is_small(array: Any, fmt: object, arch: object, threads: object) -> TypeGuard[NDArray[Any]]:
    """And so ordinary that it needs no check. For a small array, the checks take longer than the work."""
    return (
        type(array) is np.ndarray
        and (0 < array.size <= _TINY or (_TINY < array.size <= _SMALL and array.flags.c_contiguous))
        and type(fmt) is type(arch) is str
        and fmt in ("fp8", "bf8")
        and (threads is None or (type(threads) is int and threads > 0))
    )


def _are_words(seeds: object, shape: tuple[int, ...]) -> bool:
    return type(seeds) is np.ndarray and seeds.dtype is _UINT32 and seeds.shape == shape


@lru_cache(maxsize=256)
def _narrower(
    dtype: np.dtype[Any], fmt: str, arch: str, fp16_ovfl: bool, is_seeded: bool
) -> Callable[..., NDArray[Any]] | None:
    if not (stored := stored_format(dtype.name)):
        return None
    rules, mode = rules_for(find_target(arch)), DEFAULT_MODE | FP16_OVFL * fp16_ovfl
    how = arithmetic_for(_instruction(rules, "f32", fmt, False, is_seeded), rules, mode)

    from vcvt import fast

    return fast.flat_mapper(fast.Conversion(how, stored), dtype, _UINT32 if is_seeded else None, _UINT8)


@lru_cache(maxsize=256)
def _widener(fmt: str, arch: str) -> Callable[..., NDArray[Any]]:
    rules = rules_for(find_target(arch))
    how = arithmetic_for(_instruction(rules, fmt, "f32", False, False), rules, DEFAULT_MODE)

    from vcvt import fast

    return fast.flat_mapper(fast.Conversion(how, how.source), _UINT8, None, _FLOAT32)


def _format_name(fmt: object, scale: object, rules: Rules) -> tuple[str, bool]:
    """And whether it takes a scaled instruction."""
    name, target = fmt.lower() if isinstance(fmt, str) else "", rules.target
    if name not in ("fp8", "bf8", *_OTHER_NAMES):
        fp8, bf8 = (rules.format(known).dtype for known in ("fp8", "bf8"))
        raise VcvtError(
            f"fmt must be 'fp8' or 'bf8', not {quoted(fmt)}; on {target.name} they mean {fp8} and {bf8}; "
            f"some targets also have {listed(map(repr, _OTHER_NAMES))}"
        )
    is_scaled = scale is not None or name in _SCALED_ONLY
    if (name, is_scaled) in _narrowings(rules):
        return name, is_scaled
    having = [each.name for each in TARGETS if (name, is_scaled) in _narrowings(rules_for(each))]
    if not having:
        raise VcvtError(f"no instruction converts {name} with a scale; {BY_HAND}")
    others = listed(having)
    if name in _OTHER_NAMES:
        raise VcvtError(f"{target.name} does not convert {name}, which is a format of {others}")
    raise VcvtError(f"scale needs the scaled conversions of {others}; on {target.name}, {BY_HAND}")


@cache
def _narrowings(rules: Rules) -> set[tuple[str | None, bool]]:
    return {(each.result.format, each.scale_source is not None) for each in conversions_of(rules)}


@cache
def _instruction(rules: Rules, source: str, result: str, is_scaled: bool, stochastic: bool) -> Instruction:
    """Any that converts so. The others differ only in how many elements they take, and where."""
    return next(
        each
        for each in conversions_of(rules)
        if (each.sources[0].format, each.result.format) == (source, result)
        and (each.scale_source is not None, each.seed_source is not None) == (is_scaled, stochastic)
    )


def _read_scales(
    role: str, shape: tuple[int, ...], scale: object, is_scaled: bool
) -> tuple[tuple[int, ...], Operand | None]:
    """The shape once the scales are broadcast, and the scales."""
    if not is_scaled:
        return shape, None
    scales = scale_operand(_UNIT_SCALE if scale is None else scale)
    return scaled_shape(role, shape, scales.array), scales
