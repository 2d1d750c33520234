"""fp4 and fp6 codes, one to a byte, to and from the hardware's packed order."""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from vcvt.api.tensors import read_tensor, refusing_without_memory
from vcvt.errors import VcvtError, quoted
from vcvt.isa import BF6, FP4, FP6, Format, ones

_FORMATS = {fmt.name: fmt for fmt in (FP4, FP6, BF6)}


@refusing_without_memory()
def pack_codes(codes: ArrayLike, fmt: str) -> NDArray[np.uint8]:
    """Along the last axis, code i goes to bits w*i and up of a little-endian stream of bytes.

    So `.view(np.uint32)` gives the registers.
    """
    narrow = _format(fmt)
    return _regroup(read_tensor(codes, "codes").code_bytes(narrow), narrow.width, 8, "codes")


@refusing_without_memory()
def unpack_codes(packed: ArrayLike, fmt: str) -> NDArray[np.uint8]:
    """The reverse of `pack_codes`. It takes bytes, or uint32 registers."""
    narrow = _format(fmt)
    tensor = read_tensor(memoryview(packed) if isinstance(packed, bytes) else packed, "packed")
    if tensor.dtype not in ("uint8", "uint32", "float4_e2m1fn_x2"):
        raise VcvtError(f"packed must be uint8 bytes or uint32 registers, not {tensor.dtype}")
    little = np.ascontiguousarray(tensor.array, tensor.array.dtype.newbyteorder("<"))
    return _regroup(little.view(np.uint8), 8, narrow.width, "bytes")


def _format(fmt: object) -> Format:
    if not isinstance(fmt, str) or fmt.lower() not in _FORMATS:
        raise VcvtError(
            f"fmt must be 'fp4', 'fp6' or 'bf6', not {quoted(fmt)}; the others are whole bytes already"
        )
    return _FORMATS[fmt.lower()]


def _regroup(fields: NDArray[Any], width: int, new_width: int, what: str) -> NDArray[np.uint8]:
    """Through the shortest stretch of bits that holds a whole number of both."""
    bits = math.lcm(width, new_width)
    count, new_count = bits // width, bits // new_width
    if not fields.ndim or fields.shape[-1] % count:
        raise VcvtError(
            f"the last axis must hold a multiple of {count} {what}, but the shape is {fields.shape}"
        )
    joined = np.zeros((*fields.shape[:-1], fields.shape[-1] // count), np.uint32)
    for place in range(count):
        joined |= fields[..., place::count].astype(np.uint32) << np.uint32(width * place)
    result = np.empty((*joined.shape[:-1], joined.shape[-1] * new_count), np.uint8)
    for place in range(new_count):
        result[..., place::new_count] = (joined >> np.uint32(new_width * place)) & np.uint32(ones(new_width))
    return result
