"""The `scale` argument of the array functions."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from vcvt._api.tensors import common_shape, flattened, read_tensor
from vcvt._errors import VcvtError
from vcvt._machine.arithmetic import NAN_SCALE, SCALE_BIAS
from vcvt._tables.formats import F32

E8M0_DTYPES = ("uint8", "float8_e8m0fnu")
BY_HAND = "leave it out: to narrow, divide, clamp and then convert; to widen, convert and then multiply"

_BLOCK = 32
_SMALLEST = 0x00400000  # 2^-127, the one f32 subnormal that is a scale


def read_scale(scale: object) -> NDArray[np.uint8]:
    """As exponent fields, which is what E8M0 holds."""
    tensor = read_tensor(scale, "scale")
    if tensor.dtype in E8M0_DTYPES:
        return tensor.array.view(np.uint8)
    if not tensor.is_float:
        raise VcvtError(
            f"scale is {tensor.dtype}, which could be values or exponents; "
            "give floats such as 2.0, or E8M0 as uint8"
        )
    # From the bits, since the host may flush 2^-127 in an f32.
    if tensor.array.itemsize > 4:
        values = tensor.array
        fraction, exponent = np.frexp(values)
        fields = exponent + (SCALE_BIAS - 1)
        is_power = (fraction == 0.5) & (fields >= 0) & (fields < NAN_SCALE)
    else:
        words = tensor.float_words()
        values, fields = words.view(np.float32), words >> np.uint32(F32.mantissa_bits)
        is_power = (words == fields << np.uint32(F32.mantissa_bits)) & (fields > 0) & (fields < NAN_SCALE)
        is_power |= words == _SMALLEST
    if not is_power.all():
        wrong = values[~is_power].flat[0]
        raise VcvtError(
            f"scale holds {wrong}, which is no power of two from 2^-127 to 2^127; the instruction "
            f"would read only its exponent; for any other scale, {BY_HAND}"
        )
    return np.asarray(fields, np.uint8)


def scaled_shape(role: str, shape: tuple[int, ...], scales: NDArray[np.uint8]) -> tuple[int, ...]:
    try:
        return common_shape({role: shape, "scale": scales.shape})
    except VcvtError as error:
        hint = (
            f"for a scale on each block, reshape {role} to (..., blocks, {_BLOCK}) and give scale[..., None]"
        )
        raise VcvtError(f"{error}; {hint}") from None


def spread(scales: NDArray[np.uint8], shape: tuple[int, ...]) -> NDArray[Any]:
    """One for each block of 32 values where they allow it, and else one for each value."""
    aligned = (1,) * (len(shape) - scales.ndim) + scales.shape
    varying = max((axis + 1 for axis, length in enumerate(aligned) if length != 1), default=0)
    run = math.prod(shape[varying:])
    if varying and run % _BLOCK:
        return flattened(scales, shape)
    leading = flattened(scales.reshape(aligned[:varying]), shape[:varying])
    return leading if run == _BLOCK else np.repeat(leading, -(-run // _BLOCK))
