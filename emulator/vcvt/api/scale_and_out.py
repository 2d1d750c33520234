"""The `scale` and `out` arguments of the array functions."""

import os
import sys
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from vcvt.api.tensors import Tensor, common_shape, is_torch, read_tensor, stored_part
from vcvt.errors import VcvtError, quoted
from vcvt.isa import F32, Format, ones
from vcvt.machine import NAN_SCALE, SCALE_BIAS

E8M0_DTYPES = ("uint8", "float8_e8m0fnu")
BY_HAND = "leave it out: to narrow, divide, clamp and then convert; to widen, convert and then multiply"

_BLOCK = 32
_SMALLEST = 0x00400000  # 2^-127, the one f32 subnormal that is a scale


def read_scale(scale: object) -> NDArray[np.uint8]:
    """As exponent fields, which is what E8M0 holds."""
    return scale_fields(read_tensor(scale, "scale"))


def scale_fields(tensor: Tensor) -> NDArray[np.uint8]:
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


def holds_normal_powers(array: NDArray[Any], fmt: Format) -> bool:
    """Whether each float is a scale whose exponent field tells it. It takes no memory to find out."""
    bits, places = stored_part(array).view(f"u{array.itemsize}"), fmt.mantissa_bits
    least, most = max(fmt.bias - SCALE_BIAS, 1), fmt.bias + min(fmt.bias, SCALE_BIAS)
    has_mantissa = int(np.bitwise_or.reduce(bits, axis=None)) & ones(places)
    return not has_mantissa and least << places <= int(bits.min()) and int(bits.max()) <= most << places


def scaled_shape(role: str, shape: tuple[int, ...], scales: NDArray[Any]) -> tuple[int, ...]:
    try:
        return common_shape({role: shape, "scale": scales.shape})
    except VcvtError as error:
        hint = (
            f"for a scale on each block, reshape {role} to (..., blocks, {_BLOCK}) and give scale[..., None]"
        )
        raise VcvtError(f"{error}; {hint}") from None


class Output:
    """Gives a kernel its buffer: the result itself, unless that overlaps an input."""

    def __init__(
        self, out: Any, shape: tuple[int, ...], dtypes: tuple[str, ...], inputs: Iterable[NDArray[Any] | None]
    ) -> None:
        self._out = out
        self.buffer = self._array = (
            np.empty(shape, dtypes[0]) if out is None else _checked(out, shape, dtypes)
        )
        if out is not None and any(each is not None and _may_overlap(self._array, each) for each in inputs):
            self.buffer = np.empty(shape, dtypes[0])

    def finish(self) -> Any:
        if self.buffer is not self._array:
            self._array[...] = self.buffer
        if is_torch(self._out):  # so that autograd notices the write, as it does torch's own
            sys.modules["torch"].autograd.graph.increment_version(self._out)
        return self._array if self._out is None else self._out


def _may_overlap(first: NDArray[Any], second: NDArray[Any]) -> bool:
    """Two maps of one file hold the same bytes at different addresses."""
    file = _mapped_file(first)
    return np.may_share_memory(first, second) or (file is not None and file == _mapped_file(second))


def _mapped_file(array: object) -> str | None:
    while isinstance(array, np.ndarray) and not isinstance(array, np.memmap):
        array = array.base
    return os.path.realpath(array.filename) if isinstance(array, np.memmap) and array.filename else None


def _repeats_elements(array: NDArray[Any]) -> bool:
    """As a broadcast does, or windows that slide."""
    steps = [(abs(stride), length - 1) for stride, length in zip(array.strides, array.shape, strict=True)]
    span = sum(stride * count for stride, count in steps) + array.itemsize
    return span < array.nbytes or any(count and not stride for stride, count in steps)


def _checked(out: Any, shape: tuple[int, ...], dtypes: tuple[str, ...]) -> NDArray[Any]:
    if not isinstance(out, np.ndarray) and not is_torch(out):
        raise VcvtError(f"out must be a NumPy array or a torch tensor, not {quoted(out)}")
    tensor = read_tensor(out, "out")
    array = tensor.array
    if tensor.dtype not in dtypes:
        raise VcvtError(f"out must be {' or '.join(dtypes)}, not {tensor.dtype}")
    if not array.dtype.isnative:
        raise VcvtError("out must be in this machine's byte order")
    if array.shape != shape:
        raise VcvtError(f"out has the shape {array.shape}, but the result has {shape}")
    if not array.flags.writeable or (is_torch(out) and (out.requires_grad or out.is_neg())):
        raise VcvtError("out is read-only, a negated view, or requires grad")
    if array.size and _repeats_elements(array):
        raise VcvtError("out is a broadcast or a windowed view, whose elements share memory")
    return array.view(dtypes[0])
