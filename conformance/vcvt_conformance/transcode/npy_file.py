"""A .npy header. Elements are converted where they lie, so their order does not matter."""

import io
import math
from pathlib import Path
from tokenize import TokenError
from typing import BinaryIO

from numpy.lib import format as npy

from vcvt.errors import VcvtError
from vcvt.isa import BF8_OCP
from vcvt_conformance.transcode.tensors import BYTES, MAX_DIMENSIONS, StoredTensor, TensorFile, require_length

MAX_HEADER_BYTES = 10_000  # as in np.load

# ml_dtypes saves its types as void, of which only bfloat16 has two bytes.
_DTYPES = {"uint8": BYTES, "|V1": BYTES, "|V2": "bfloat16"}
# The exception is float8_e5m2, whose description NumPy cannot read back.
_E5M2, _VOID = b"{'descr': '<f1'", b"{'descr': '|V1'"


def read_npy(path: Path, file: BinaryIO) -> TensorFile:
    head = file.read(1 << 16)
    is_e5m2 = head.startswith(_E5M2, 10)
    readable = io.BytesIO(head.replace(_E5M2, _VOID, 1) if is_e5m2 else head)
    try:
        major, _ = npy.read_magic(readable)
        length = int.from_bytes(head[8 : 10 if major == 1 else 12], "little")
        if length > MAX_HEADER_BYTES:
            raise VcvtError(
                f"{path} claims a .npy header of {length:,} bytes, over the limit of {MAX_HEADER_BYTES:,}; "
                "save a plain array with np.save"
            )
        shape, _, dtype = (npy.read_array_header_1_0 if major == 1 else npy.read_array_header_2_0)(readable)
    except (ValueError, TypeError, SyntaxError, TokenError, RecursionError, MemoryError, LookupError):
        raise VcvtError(f"{path} has a corrupt or cut .npy header") from None
    if len(shape) > MAX_DIMENSIONS or not all(0 <= each < 1 << 64 for each in shape):
        raise VcvtError(f"{path} has a corrupt shape, or is over the limit of {MAX_DIMENSIONS} dimensions")
    if dtype.hasobject:
        raise VcvtError(f"{path} holds pickled objects, which are never loaded; save the codes as uint8")
    start, length = readable.tell(), math.prod(shape) * dtype.itemsize
    require_length(path, start + length)
    name = BF8_OCP.dtype if is_e5m2 else _DTYPES.get(str(dtype), str(dtype))
    old, new = head[:start], readable.getvalue()[:start]
    tensor = StoredTensor(path.stem, name, shape, path, start, length)
    return TensorFile(path, [tensor], lambda dtypes: new if tensor.name in dtypes else old, is_npy=True)
