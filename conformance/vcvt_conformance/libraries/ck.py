"""Composable Kernel's fp8 and bf8 casts (`ck_tile`), on the host and on the device."""

from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from vcvt.api import (
    common_shape,
    dequantize,
    flattened,
    quantize,
    read_floats,
    read_seeds,
    read_tensor,
    refusing_without_memory,
)
from vcvt.arguments import as_switch
from vcvt.errors import VcvtError, quoted, suggestion
from vcvt.isa import F16, F32, NAMES, TARGETS, Format, Specials, find_target, float_bits, rules_for
from vcvt_conformance.libraries.inputs import flat_words
from vcvt_conformance.libraries.sixteen import half

_FORMATS = {names.short: fmt for fmt, names in NAMES.items() if fmt.width == 8 and fmt.signed}


class _Constants(NamedTuple):
    smallest: int  # as f32, like the next two; anything below it gives zero
    smallest_normal: int
    largest: int
    dropped_bits: int  # 23 - M, for M mantissa bits
    padding: int  # the zero bits that widening the source to f32 appended
    overflow_code: int
    nan_code: int
    zero_sign: int  # the sign bit that a zero may carry


@refusing_without_memory()
def ck_host(
    x: ArrayLike, fmt: str, *, clip: bool = True, random_bits: "ArrayLike | np.random.Generator | None" = None
) -> NDArray[np.uint8]:
    """The uint8 codes that the library's host cast gives. A float16 `x` takes its f16 path.

    `fmt` is "e4m3fnuz", "e5m2fnuz", or OCP's "e4m3" or "e5m2". `random_bits` selects stochastic rounding.
    It is the 32-bit seed, broadcast against `x`, or a NumPy Generator. Unlike on the GPU, its low bits count.
    """
    result, tensor = _format(fmt), read_floats(x)
    constants = _constants(F16 if tensor.dtype == F16.dtype else F32, result, as_switch(clip, "clip"))
    shape = tensor.array.shape
    if (seeds := read_seeds(random_bits, shape)) is None:
        seeds = np.empty(0, np.uint32)
    else:
        shape = common_shape({"x": shape, "random_bits": seeds.shape})
        seeds = flattened(seeds, shape)
    codes = np.empty(shape, np.uint8)

    from vcvt_conformance.libraries.kernels import ck_narrow

    ck_narrow(flat_words(tensor, shape), seeds, constants, codes.reshape(-1))
    return codes


@refusing_without_memory()
def ck_device(
    x: ArrayLike,
    fmt: str,
    arch: str | None = None,
    *,
    clip: bool = True,
    random_bits: "ArrayLike | np.random.Generator | None" = None,
) -> NDArray[np.uint8]:
    """The uint8 codes of the library's device cast: its clamp, then the instruction. This is model output.

    `arch` is by default the first target with that format. `random_bits` is as in `vcvt.quantize`.
    """
    result, tensor = _format(fmt), read_floats(x)
    name, arch = _instruction_format(result, arch)
    words = flat_words(tensor, tensor.array.shape)
    if as_switch(clip, "clip"):
        from vcvt_conformance.libraries.kernels import clamp_finite

        given, words = words, np.empty_like(words)
        clamp_finite(given, _largest(result), words)
    values = words.view(np.float32).reshape(tensor.array.shape)
    return quantize(values, name, arch, random_bits=random_bits, threads=1)


@refusing_without_memory()
def ck_host_widen(
    codes: ArrayLike, fmt: str, *, clip: bool = True, dtype: DTypeLike = np.float32
) -> NDArray[Any]:
    """The float32 or float16 values, with exact NaN bits, that the library's host cast gives for `codes`."""
    source = _format(fmt)
    table = _widened(source, _wide_format(dtype), as_switch(clip, "clip"))
    return np.asarray(table.take(_read_codes(codes, source))).view(_wide_format(dtype).dtype)


@refusing_without_memory()
def ck_device_widen(
    codes: ArrayLike, fmt: str, arch: str | None = None, *, dtype: DTypeLike = np.float32
) -> NDArray[Any]:
    """What the widening instruction gives for `codes`, and then `half` for float16. This is model output."""
    source, result = _format(fmt), _wide_format(dtype)
    values = dequantize(_read_codes(codes, source), *_instruction_format(source, arch), threads=1)
    return values if result is F32 else half(values).view(np.float16)


@cache
def _constants(source: Format, result: Format, clip: bool) -> NDArray[np.uint32]:
    is_fnuz = result.specials is Specials.ZERO_NAN
    rounds_tiny_values = source.exponent_bits == result.exponent_bits  # f16 subnormals, into E5M2
    constants = _Constants(
        smallest=0 if rounds_tiny_values else float_bits(result.value(1)),
        smallest_normal=float_bits(2.0**result.min_exponent),
        largest=_largest(result),
        dropped_bits=F32.mantissa_bits - result.mantissa_bits,
        padding=F32.mantissa_bits - source.mantissa_bits,
        overflow_code=result.max_code + (not clip),
        nan_code=0x80 if is_fnuz else 0x7F,
        zero_sign=0 if is_fnuz else 0x80,
    )
    return np.array(constants, np.uint32)


@cache
def _widened(source: Format, result: Format, clip: bool) -> NDArray[Any]:
    def bits(code: int) -> int:
        if source.is_nan(code):
            return result.max_code + 2  # the first signalling NaN
        return float_bits(source.value(code - (clip and source.is_inf(code))), result)

    return np.array([bits(code) for code in range(256)], f"uint{result.width}")


def _largest(fmt: Format) -> int:
    return float_bits(fmt.value(fmt.max_code))


def _format(fmt: object) -> Format:
    if not isinstance(fmt, str) or fmt.lower() not in _FORMATS:
        raise VcvtError(
            f"fmt must be 'e4m3fnuz', 'e5m2fnuz', or OCP's 'e4m3' or 'e5m2', not {quoted(fmt)}"
            f"{suggestion(fmt, _FORMATS)}"
        )
    return _FORMATS[fmt.lower()]


def _wide_format(dtype: Any) -> Format:
    for fmt in (F32, F16):
        if isinstance(dtype, str | type | np.dtype) and dtype in (fmt.dtype, np.dtype(fmt.dtype).type):
            return fmt
    raise VcvtError(f"dtype must be np.float32 or np.float16, not {quoted(dtype)}")


def _instruction_format(fmt: Format, arch: str | None) -> tuple[str, str]:
    """What the instructions call this format, and the target."""
    name = fmt.name.split()[0]
    usual = next(each.name for each in TARGETS if rules_for(each).format(name) is fmt)
    target = find_target(usual if arch is None else arch)
    if (native := rules_for(target).format(name)) is not fmt:
        spelling = NAMES[native].short
        raise VcvtError(
            f"{target.title} converts {native.name}, not {fmt.name}; use the format {spelling}, or {usual}"
        )
    return name, target.name


def _read_codes(codes: object, fmt: Format) -> NDArray[np.uint8]:
    return read_tensor(memoryview(codes) if isinstance(codes, bytes) else codes, "codes").code_bytes(fmt)
