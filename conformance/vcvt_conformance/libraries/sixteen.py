"""The 16-bit types: `hip_bfloat16`, and Composable Kernel's half."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from vcvt.api import common_shape, flattened, read_floats, refusing_without_memory
from vcvt.arguments import as_switch
from vcvt.errors import VcvtError, quoted
from vcvt.isa import BF16, F16
from vcvt_conformance.code_arrays import is_inf, is_nan, magnitudes
from vcvt_conformance.libraries.inputs import flat_words, nearest_words, read_halves, widened_halves

HALF_NAN = 0x7C01  # the NaN that the library names; it is signalling

_ARITHMETIC_NAN = 0x7FC0
_OPERATORS = {"+": np.add, "-": np.subtract, "*": np.multiply, "/": np.divide}


@refusing_without_memory()
def hip_bfloat16(x: ArrayLike, *, truncate: bool = False) -> NDArray[np.uint16]:
    """The bits of `hip_bfloat16(x)`: nearest even, or truncated. A signalling NaN stays signalling."""
    tensor, truncate = read_floats(x), as_switch(truncate, "truncate")
    bits = np.empty(tensor.array.shape, np.uint16)

    from vcvt_conformance.libraries.kernels import to_bfloat16

    to_bfloat16(flat_words(tensor, bits.shape), truncate, bits.reshape(-1))
    return bits


@refusing_without_memory()
def hip_bfloat16_widen(bits: ArrayLike) -> NDArray[np.float32]:
    """The float32 values of bf16 bits, with 16 zero bits appended, to a NaN too."""
    words = read_halves(bits, "bits", BF16).astype(np.uint32)
    words <<= 16
    return words.view(np.float32)


@refusing_without_memory()
def hip_bfloat16_arithmetic(a: ArrayLike, operator: str, b: ArrayLike) -> NDArray[np.uint16]:
    """The bits of `a + b`, `a - b`, `a * b` or `a / b` for bf16 bits: computed in f32, then rounded back.

    The library leaves a NaN result's bits to the processor. Here they are always 0x7FC0.
    """
    if not isinstance(operator, str) or operator not in _OPERATORS:
        raise VcvtError(f"operator must be one of {' '.join(_OPERATORS)}, not {quoted(operator)}")
    a, b = read_halves(a, "a", BF16), read_halves(b, "b", BF16)
    shape = common_shape({"a": a.shape, "b": b.shape})
    left, right = _as_float64(flattened(a, shape)), _as_float64(flattened(b, shape))
    # In float64 nothing is subnormal, and no rounding mode moves a result across a tie of f32.
    with np.errstate(all="ignore"):
        result = _OPERATORS[operator](left, right)
    if operator in "+-":  # but the mode does choose the sign of an exact zero
        result[(result == 0) & ~(np.signbit(left) & (np.signbit(right) == (operator == "+")))] = 0.0
    bits = hip_bfloat16(nearest_words(result).view(np.float32))
    bits[np.isnan(result)] = _ARITHMETIC_NAN
    return bits.reshape(shape)


def _as_float64(bits: NDArray[np.uint16]) -> NDArray[np.float64]:
    """From the fields, since a cast may flush subnormals."""
    magnitude = np.select(
        [is_nan(bits, BF16), is_inf(bits, BF16)], [np.nan, np.inf], magnitudes(bits & 0x7FFF, BF16)
    )
    return np.where(bits >> 15, -magnitude, magnitude)


@refusing_without_memory()
def half(x: ArrayLike) -> NDArray[np.uint16]:
    """The bits of the nearest-even f16. A NaN becomes quiet, and keeps its sign and its top payload bits."""
    tensor = read_floats(x)
    bits = np.empty(tensor.array.shape, np.uint16)

    from vcvt_conformance.libraries.kernels import to_half

    to_half(flat_words(tensor, bits.shape), bits.reshape(-1))
    return bits


@refusing_without_memory()
def half_widen(bits: ArrayLike) -> NDArray[np.float32]:
    """The float32 values of f16 bits. A NaN becomes quiet, and keeps its sign and payload."""
    return np.asarray(widened_halves().take(read_halves(bits, "bits", F16))).view(np.float32)
