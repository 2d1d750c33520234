"""The `out` argument of the array functions."""

import os
import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

from vcvt._api.tensors import is_torch, read_tensor
from vcvt._errors import VcvtError, quoted


class Output:
    """Gives a kernel a flat buffer: the user's own array where that is safe, else one to copy from."""

    def __init__(
        self,
        out: Any,
        shape: tuple[int, ...],
        dtypes: tuple[str, ...],
        *inputs: NDArray[Any] | None,
        direct: bool,
    ) -> None:
        self._out = out
        self._array = np.empty(shape, dtypes[0]) if out is None else _checked(out, shape, dtypes)
        self._in_place = out is None or (
            direct
            and self._array.flags.c_contiguous
            and self._array.flags.aligned
            and not any(given is not None and _may_overlap(self._array, given) for given in inputs)
        )
        self.buffer = self._array.reshape(-1) if self._in_place else np.empty(self._array.size, dtypes[0])

    def finish(self) -> Any:
        if not self._in_place:
            self._array[...] = self.buffer.reshape(self._array.shape)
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
