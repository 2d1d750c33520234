"""fp4 and fp6 codes, one to a byte, to and from the hardware's packed order."""

import math
from typing import Any, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from vcvt.api.ecosystem import FP4_PAIRS, Types, check_types, typed
from vcvt.api.tensors import read_tensor, refusing_without_memory
from vcvt.errors import VcvtError, quoted
from vcvt.isa import BF6, FP4, FP6, Format

_FORMATS = {fmt.name: fmt for fmt in (FP4, FP6, BF6)}


@overload
def pack_codes(codes: ArrayLike, fmt: str, *, types: None = None) -> NDArray[np.uint8]: ...
@overload
def pack_codes(codes: ArrayLike, fmt: str, *, types: Types) -> Any: ...


@refusing_without_memory()
def pack_codes(codes: ArrayLike, fmt: str, *, types: Types | None = None) -> Any:
    """Along the last axis, code i goes to bits w*i and up of a little-endian stream of bytes.

    So `.view(np.uint32)` gives the registers.
    """
    narrow = _format(fmt)
    check_types(types)
    packed = _regroup(read_tensor(codes, "codes").code_bytes(narrow), narrow.width, 8, "codes")
    return typed(packed, packed_dtype(narrow), types)


@overload
def unpack_codes(packed: ArrayLike, fmt: str, *, types: None = None) -> NDArray[np.uint8]: ...
@overload
def unpack_codes(packed: ArrayLike, fmt: str, *, types: Types) -> Any: ...


@refusing_without_memory()
def unpack_codes(packed: ArrayLike, fmt: str, *, types: Types | None = None) -> Any:
    """The reverse of `pack_codes`. It takes bytes, or uint32 registers."""
    narrow = _format(fmt)
    check_types(types)
    tensor = read_tensor(memoryview(packed) if isinstance(packed, bytes) else packed, "packed")
    if tensor.dtype not in ("uint8", "uint32", packed_dtype(narrow)):
        raise VcvtError(f"packed must be uint8 bytes or uint32 registers, not {tensor.dtype}")
    little = np.ascontiguousarray(tensor.array, tensor.array.dtype.newbyteorder("<"))
    return typed(_regroup(little.view(np.uint8), 8, narrow.width, "bytes"), narrow.dtype, types)


def packed_dtype(fmt: Format) -> str:
    return FP4_PAIRS if fmt is FP4 else fmt.dtype if fmt.width == 8 else "uint8"


def _format(fmt: object) -> Format:
    if not isinstance(fmt, str) or fmt.lower() not in _FORMATS:
        raise VcvtError(
            f"fmt must be 'fp4', 'fp6' or 'bf6', not {quoted(fmt)}; the others are whole bytes already"
        )
    return _FORMATS[fmt.lower()]


def check_groups(shape: tuple[int, ...], count: int, what: str) -> None:
    if not shape or shape[-1] % count:
        raise VcvtError(f"the last axis must hold a multiple of {count} {what}, but the shape is {shape}")


def _regroup(fields: NDArray[Any], width: int, new_width: int, what: str) -> NDArray[np.uint8]:
    check_groups(fields.shape, math.lcm(width, new_width) // width, what)

    from vcvt import fast

    result = fast.regrouped(fields.ravel(), width, new_width)
    return result.reshape(*fields.shape[:-1], fields.shape[-1] * width // new_width)
