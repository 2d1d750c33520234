"""`quantize` and `dequantize`."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from typing import Any, TypedDict, TypeVar, Unpack, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from vcvt.api.deciding import require_settled
from vcvt.api.ecosystem import Types, check_types, typed
from vcvt.api.packing import read_codes, typed_codes
from vcvt.api.scale_and_out import BY_HAND, Output, read_scale, scaled_shape, spread
from vcvt.api.tensors import (
    common_shape,
    flattened,
    read_floats,
    read_seeds,
    refusing_without_memory,
)
from vcvt.arguments import as_switch, check_threads
from vcvt.errors import VcvtError, quoted, warn_caller
from vcvt.isa import (
    CONVERSIONS,
    DEFAULT_MODE,
    FP16_OVFL,
    SCALED,
    Instruction,
    Rules,
    Target,
    find_target,
    idle_rule_warnings,
    rules_for,
)
from vcvt.machine import arithmetic_for

_Out = TypeVar("_Out")

_SMALL = 1 << 19  # too few values to share among threads
_GENERATOR_SEEDS = 1 << 12  # rounding to fp8 reads only a seed's top 20 bits
_FLOAT32, _UINT8 = np.dtype(np.float32), np.dtype(np.uint8)
_SCALED_ONLY = ("fp6", "bf6", "fp4")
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

    `fmt` is "fp8" or "bf8", in the target's flavour; on gfx950 also "fp6", "bf6" or "fp4", a code to a byte.
    float64 is rounded to f32 first. `scale` selects gfx950's scaled instruction, which divides by it:
    powers of two as floats, or E8M0 as uint8, broadcast against `x`.
    `random_bits` selects stochastic rounding. It is the instruction's 32-bit seed operand, broadcast against
    `x`, or a NumPy Generator to draw one for each value. Its top bits count, so 42 is no generator seed.
    `types` is "torch" or "ml_dtypes", for a result in that library's dtype of the format.
    """
    is_plain = random_bits is None and scale is None and out is None and rules is None and strict is False
    if is_plain and types is None and type(fp16_ovfl) is bool and _is_small(x, _FLOAT32, fmt, arch, threads):
        return _shortcut(fmt, arch, fp16_ovfl)(x)
    with refusing_without_memory():
        chosen = rules_for(find_target(arch), rules)
        name, is_scaled = _format_name(fmt, scale, chosen.target)
        mode = DEFAULT_MODE | FP16_OVFL * as_switch(fp16_ovfl, "fp16_ovfl")
        check_threads(threads)
        check_types(types, out)
        tensor = read_floats(x)
        shape, scales = _read_scales("x", tensor.array.shape, scale, is_scaled)
        if (seeds := read_seeds(random_bits, shape)) is not None:
            shape = common_shape({"x": shape, "random_bits": seeds.shape})
            seeds = flattened(seeds, seeds.shape if seeds.size == 1 else shape)
        values = flattened(tensor.float_words(), shape)
        scales = None if scales is None else spread(scales, shape)
        output = Output(
            out, shape, ("uint8", chosen.format(name).dtype), values, seeds, scales, direct=not strict
        )
        source = _SHORT_SOURCES.get(tensor.dtype, "f32") if is_scaled else "f32"
        instruction = _instruction(source, name, is_scaled, seeds is not None)
        warn_caller([*idle_rule_warnings(rules, [chosen.target]), *seed_warnings(random_bits)])

        from vcvt import fast

        def run(rules: Rules, codes: NDArray[np.uint8] | None = None) -> dict[str, Any]:
            codes = np.empty(values.size, np.uint8) if codes is None else codes
            how = arithmetic_for(instruction, rules, mode)
            if scales is None:
                fast.narrow(values, seeds, how, codes, threads)
            else:
                fast.convert_scaled(values, seeds, scales, how, codes, threads)
            return {"codes": codes}

        result = run(chosen, output.buffer)
        if as_switch(strict, "strict"):
            require_settled(run, lambda each: arithmetic_for(instruction, each, mode), chosen, result)
        return typed_codes(output.finish(), chosen.format(name), types)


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
    if is_plain and types is None and _is_small(codes, _UINT8, fmt, arch, threads):
        return _shortcut(fmt, arch, None)(codes)
    with refusing_without_memory():
        chosen = rules_for(find_target(arch), rules)
        name, is_scaled = _format_name(fmt, scale, chosen.target)
        check_threads(threads)
        check_types(types, out)
        tensor = read_codes(codes, chosen.format(name))
        shape, scales = _read_scales("codes", tensor.array.shape, scale, is_scaled)
        flat = flattened(tensor.code_bytes(chosen.format(name)), shape)
        scales = None if scales is None else spread(scales, shape)
        output = Output(out, shape, ("float32",), flat, scales, direct=not strict)
        instruction = _instruction(name, "f32", is_scaled, False)
        warn_caller(idle_rule_warnings(rules, [chosen.target]))

        from vcvt import fast

        def run(rules: Rules, values: NDArray[np.uint32] | None = None) -> dict[str, Any]:
            values = np.empty(flat.size, np.uint32) if values is None else values
            how = arithmetic_for(instruction, rules, DEFAULT_MODE)
            if scales is None:
                fast.widen(flat, how, values.view(np.float32), threads)
            else:
                fast.convert_scaled(flat, None, scales, how, values, threads)
            return {"values": values}

        result = run(chosen, output.buffer.view(np.uint32))
        if as_switch(strict, "strict"):
            require_settled(run, lambda each: arithmetic_for(instruction, each, DEFAULT_MODE), chosen, result)
        return typed(output.finish(), "float32", types)


def seed_warnings(random_bits: object) -> Iterator[str]:
    """A small int is most likely meant to seed a generator."""
    if type(random_bits) is int and 0 < random_bits < _GENERATOR_SEEDS:
        yield (
            f"random_bits={random_bits} is the instruction's seed for every value, and only its top bits "
            f"count, so it all but truncates; to seed a generator give np.random.default_rng({random_bits}), "
            f"or if you mean this seed, np.uint32({random_bits})"
        )


def _is_small(array: Any, dtype: np.dtype[Any], fmt: object, arch: object, threads: object) -> bool:
    """And so ordinary that it needs no check. For a small array, the checks take longer than the work."""
    return (
        type(array) is np.ndarray
        and array.dtype is dtype
        and 0 < array.size <= _SMALL
        and array.flags.aligned
        and type(fmt) is type(arch) is str
        and fmt in ("fp8", "bf8")
        and (threads is None or (type(threads) is int and threads > 0))
    )


@lru_cache(maxsize=256)
def _shortcut(fmt: str, arch: str, fp16_ovfl: bool | None) -> Callable[[Any], NDArray[Any]]:
    """It widens where `fp16_ovfl` is None."""
    ends = (fmt, "f32") if fp16_ovfl is None else ("f32", fmt)
    rules, mode = rules_for(find_target(arch)), DEFAULT_MODE | FP16_OVFL * bool(fp16_ovfl)

    from vcvt.fast import small_converter

    return small_converter(arithmetic_for(_instruction(*ends, False, False), rules, mode))


def _format_name(fmt: object, scale: object, target: Target) -> tuple[str, bool]:
    """And whether it takes a scaled instruction."""
    name = fmt.lower() if isinstance(fmt, str) else None
    if name not in ("fp8", "bf8", *_SCALED_ONLY):
        fp8, bf8 = (rules_for(target).format(known).dtype for known in ("fp8", "bf8"))
        raise VcvtError(
            f"fmt must be 'fp8' or 'bf8', not {quoted(fmt)}; on {target.name} they mean {fp8} and {bf8}; "
            "gfx950 also has 'fp6', 'bf6' and 'fp4'"
        )
    is_scaled = scale is not None or name in _SCALED_ONLY
    if name in _SCALED_ONLY and not SCALED[0].exists_on(target):
        raise VcvtError(f"{target.name} converts 'fp8' and 'bf8', but not {name}, which only gfx950 has")
    if is_scaled and not SCALED[0].exists_on(target):
        raise VcvtError(
            f"scale needs the scaled conversions, which only gfx950 has; on {target.name}, {BY_HAND}"
        )
    return str(name), is_scaled


@cache
def _instruction(source: str, result: str, is_scaled: bool, stochastic: bool) -> Instruction:
    """Any that converts so. The others differ only in how many elements they take, and where."""
    return next(
        each
        for each in CONVERSIONS
        if (each.sources[0].format, each.result.format) == (source, result)
        and (each.scale_source is not None, each.seed_source is not None) == (is_scaled, stochastic)
    )


def _read_scales(
    role: str, shape: tuple[int, ...], scale: object, is_scaled: bool
) -> tuple[tuple[int, ...], NDArray[np.uint8] | None]:
    """The shape once the scales are broadcast, and their exponent fields."""
    if not is_scaled:
        return shape, None
    scales = read_scale(1.0 if scale is None else scale)
    return scaled_shape(role, shape, scales), scales
