"""Arrays of codes, as numbers. Nothing here depends on the host's floating-point flags."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from vcvt.isa import F32, Format, Specials

__all__ = [
    "Flags",
    "Floats",
    "Integers",
    "as_f32",
    "is_inf",
    "is_nan",
    "magnitudes",
    "places",
    "storage",
    "unsigned",
]

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Integers = NDArray[Any]


def storage(fmt: Format) -> np.dtype[Any]:
    """The unsigned type that holds one code."""
    return np.dtype(f"u{max(fmt.width // 8, 1)}")


def unsigned(codes: Integers, fmt: Format) -> Integers:
    """Without the sign bit, if the format has one."""
    return codes & (fmt.magnitudes - 1)


def is_inf(codes: Integers, fmt: Format) -> Flags:
    return np.asarray((unsigned(codes, fmt) == fmt.max_code + 1) & (fmt.specials is Specials.IEEE))


def is_nan(codes: Integers, fmt: Format) -> Flags:
    if fmt.specials is Specials.ZERO_NAN:
        return np.asarray(codes == fmt.sign_bit)
    return (unsigned(codes, fmt) > fmt.max_code) & ~is_inf(codes, fmt)


def magnitudes(codes: Integers, fmt: Format) -> Floats:
    """Of codes without a sign. Those past the largest finite one run on as if they were numbers."""
    field = np.maximum(codes.astype(np.int64) >> fmt.mantissa_bits, 1)
    significand = codes - ((field - 1) << fmt.mantissa_bits)
    return np.asarray(np.ldexp(significand, field - fmt.bias - fmt.mantissa_bits))


def places(values: Floats, fmt: Format) -> Floats:
    """The inverse of `magnitudes`, with a fraction for a value between two codes."""
    binade = np.frexp(np.maximum(values, 2.0**fmt.min_exponent))[1] - 1
    units = np.ldexp(values, fmt.mantissa_bits - binade)
    return np.asarray(units + ((binade - fmt.min_exponent) << fmt.mantissa_bits))


def as_f32(codes: Integers, fmt: Format) -> NDArray[np.uint32]:
    """f16 or bf16 bits, widened exactly. A NaN keeps its payload, and stays signalling."""
    codes, gained = codes.astype(np.uint32), F32.mantissa_bits - fmt.mantissa_bits
    size = unsigned(codes, fmt)
    finite = places(magnitudes(np.minimum(size, fmt.max_code), fmt), F32).astype(np.uint32)
    words = np.where(size > fmt.max_code, (size << gained) | (F32.max_code + 1), finite)
    return np.asarray(words | (codes >> (fmt.width - 1) << 31), np.uint32)
