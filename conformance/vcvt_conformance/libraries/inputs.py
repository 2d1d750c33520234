"""Reads users' arrays as bits, with no conversion that the host's flags or processor could change."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from vcvt.api import Tensor, flattened, read_tensor
from vcvt.errors import VcvtError
from vcvt.isa import F16, Format
from vcvt_conformance.code_arrays import as_f32, is_nan

_QUIET_NAN = 0x7FC00000


def flat_words(tensor: Tensor, shape: tuple[int, ...]) -> NDArray[np.uint32]:
    """The values as f32 bits, broadcast to `shape` and made flat for a kernel."""
    if tensor.dtype == "float16":
        return widened_halves().take(flattened(tensor.array.astype(np.float16).view(np.uint16), shape))
    if tensor.array.itemsize > 4:
        return nearest_words(flattened(tensor.array, shape))
    return flattened(tensor.float_words(), shape)


def read_halves(bits: object, role: str, fmt: Format) -> NDArray[np.uint16]:
    tensor = read_tensor(bits, role)
    array = tensor.array
    if tensor.dtype in ("uint16", "int16", fmt.dtype):
        return (array if array.dtype.isnative else array.byteswap()).view(np.uint16)
    if array.size and not tensor.is_integer:  # to NumPy an empty list is float64
        raise VcvtError(f"{role} must be uint16 bits or {fmt.dtype}, not {tensor.dtype}")
    tensor.check_range(0, 0xFFFF, "is no 16-bit pattern; view packed words as uint16")
    return array.astype(np.uint16)


@cache
def widened_halves() -> NDArray[np.uint32]:
    """The f32 bits of every f16. Processors differ only on NaNs, which here become quiet."""
    bits = np.arange(1 << 16, dtype=np.uint32)
    words = as_f32(bits, F16)
    return np.where(is_nan(bits, F16), words | _QUIET_NAN, words)


def nearest_words(wide: NDArray[Any]) -> NDArray[np.uint32]:
    """Wider floats as the nearest f32. `astype` would heed the host's flags; these steps are exact."""
    with np.errstate(all="ignore"):
        magnitude = np.minimum(np.where(np.isnan(wide), 0, np.abs(wide)), 2.0**128)
        exponent = np.frexp(np.maximum(magnitude, 2.0**-126))[1]
        fraction, whole = np.modf(np.ldexp(magnitude, 24 - exponent))
        payload = (wide.astype(np.float64).view(np.uint64) >> 29) & 0x7FFFFF
    words = whole.astype(np.int64) + ((exponent + 125) << 23)
    words += (fraction > 0.5) | (fraction == 0.5) & (words % 2 == 1)
    words = np.where(np.isnan(wide), _QUIET_NAN | payload.astype(np.int64), words)
    return np.where(np.signbit(wide), words | (1 << 31), words).astype(np.uint32)
