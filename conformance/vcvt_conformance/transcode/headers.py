"""The headers of .safetensors and .npy files, and the JSON beside them, within limits."""

import io
import json
import math
import re
from collections.abc import Mapping
from pathlib import Path
from tokenize import TokenError
from typing import Any, BinaryIO

from numpy.lib import format as npy

from vcvt.errors import VcvtError, quoted
from vcvt.isa import BF8_OCP, NAMES
from vcvt_conformance.transcode.tensors import (
    BYTES,
    E8M0,
    MAX_DIMENSIONS,
    StoredTensor,
    TensorFile,
    reading,
    require_length,
    require_no_lfs_pointer,
    require_tensor_count,
)

MAX_DEPTH = 64
# Commas and opening brackets, which bound the memory that parsing takes. A tensor has about eight.
MAX_SEPARATORS = 10_000_000


def read_json(path: Path, max_bytes: int) -> dict[str, Any]:
    with reading(path) as file:
        if path.stat().st_size > max_bytes:
            raise VcvtError(f"{path} is over the limit of {max_bytes:,} bytes for such a file")
        require_no_lfs_pointer(path)
        text = file.read(max_bytes)
    try:
        return _parse_object(text)
    except ValueError as error:
        raise VcvtError(f"{path} cannot be read as JSON: {error}") from None


def _parse_object(text: bytes, **options: Any) -> dict[str, Any]:
    """Raises ValueError, with the cause."""
    if sum(map(text.count, b",[{")) > MAX_SEPARATORS:
        raise ValueError(f"it is over the limit of {MAX_SEPARATORS:,} commas and opening brackets")
    too_deep = ValueError(f"it is nested over the limit of {MAX_DEPTH} levels")
    try:
        document = json.loads(text, **options)
    except RecursionError:
        raise too_deep from None
    if not isinstance(document, dict):
        raise ValueError("it is not an object")
    level: list[Any] = [document]
    for _ in range(MAX_DEPTH):
        level = [
            child
            for parent in level
            for child in (parent.values() if type(parent) is dict else parent)
            if type(child) in (dict, list)
        ]
    if level:
        raise too_deep
    return document


MAX_HEADER_BYTES = 100_000_000  # the format's own limit
_DTYPES = {names.safetensors: fmt.dtype for fmt, names in NAMES.items() if names.safetensors}
_DTYPES |= {"F8_E8M0": E8M0, "U8": BYTES, "F64": "float64"}
_LABELS = {dtype: label for label, dtype in _DTYPES.items()}


def read_safetensors(path: Path, file: BinaryIO) -> TensorFile:
    """A 64-bit length, then JSON.

    The library does not serve here: it maps the whole file, tells no offsets, and writes only from memory.
    """
    length = int.from_bytes(file.read(8), "little")
    if not file.read(min(length, 256)).lstrip().startswith(b"{"):
        raise VcvtError(f"{path} is neither a .safetensors nor a .npy file")
    if length > MAX_HEADER_BYTES:
        raise VcvtError(
            f"{path} claims a header of {length:,} bytes, over the limit of {MAX_HEADER_BYTES:,} that "
            "safetensors sets; it is damaged, or no .safetensors file"
        )
    file.seek(8)
    if len(text := file.read(length)) < length:
        raise VcvtError(f"{path} is cut short inside its header; download or copy it again")
    require_tensor_count(text.count(b'"data_offsets"'))  # sooner than parsing would tell
    try:
        entries = _parse_object(text, object_pairs_hook=_without_repeats)
        tensors = [
            _tensor(name, entry, path, 8 + length)
            for name, entry in entries.items()
            if name != "__metadata__"
        ]
        tensors.sort(key=lambda tensor: (tensor.start, tensor.length))
        require_length(path, _end(tensors, 8 + length))
    except ValueError as error:
        raise VcvtError(f"{path} has a corrupt header: {error}") from None
    return TensorFile(path, tensors, lambda dtypes: _header(path, entries, dtypes), is_npy=False)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    entries = dict(pairs)
    if len(entries) < len(pairs):
        raise ValueError("it gives a name twice")
    return entries


def _tensor(name: str, entry: object, path: Path, data_start: int) -> StoredTensor:
    match entry:
        case {"shape": list(shape)} if len(shape) > MAX_DIMENSIONS:
            raise ValueError(f"{quoted(name)} is over the limit of {MAX_DIMENSIONS} dimensions")
        case {"dtype": str(label), "shape": list(shape), "data_offsets": [first, end]} if all(
            type(number) is int and 0 <= number < 1 << 64 for number in (*shape, first, end)
        ):
            tensor = StoredTensor(
                name, _DTYPES.get(label, label), tuple(shape), path, data_start + first, end - first
            )
        case _:
            raise ValueError(f"{quoted(name)} lacks a valid dtype, shape or data_offsets")
    bits = re.search(r"\d+", label)  # every dtype but BOOL has its width in its name
    if tensor.size * (int(bits[0]) if bits else 8) != 8 * tensor.length:
        raise ValueError(f"the shape and dtype of {quoted(name)} do not fit its {tensor.length:,} bytes")
    return tensor


def _end(tensors: list[StoredTensor], position: int) -> int:
    for tensor in tensors:
        if tensor.start != position:
            raise ValueError(f"{quoted(tensor.name)} overlaps another tensor, or follows a gap")
        position += tensor.length
    return position


def _header(path: Path, entries: dict[str, Any], dtypes: Mapping[str, str]) -> bytes:
    """Codes that were stored as U8 stay so: their reader expects it."""
    changed = {
        name: entry | {"dtype": _LABELS[dtypes[name]]}
        for name, entry in entries.items()
        if name in dtypes and entry["dtype"] != "U8"
    }
    text = json.dumps(entries | changed, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 8)  # keeps the tensors aligned
    if len(text) > MAX_HEADER_BYTES:
        raise VcvtError(
            f"the new header of {path} would be over the limit of {MAX_HEADER_BYTES:,} bytes that "
            "safetensors sets; split the file into shards"
        )
    return len(text).to_bytes(8, "little") + text


MAX_NPY_HEADER = 10_000  # bytes, as in np.load

# ml_dtypes saves its types as void, of which only bfloat16 has two bytes.
_NPY_DTYPES = {"uint8": BYTES, "|V1": BYTES, "|V2": "bfloat16"}
# The exception is float8_e5m2, whose description NumPy cannot read back.
_E5M2, _VOID = b"{'descr': '<f1'", b"{'descr': '|V1'"


def read_npy(path: Path, file: BinaryIO) -> TensorFile:
    """Elements are converted where they lie, so their order does not matter."""
    head = file.read(1 << 16)
    is_e5m2 = head.startswith(_E5M2, 10)
    readable = io.BytesIO(head.replace(_E5M2, _VOID, 1) if is_e5m2 else head)
    try:
        major, _ = npy.read_magic(readable)
        length = int.from_bytes(head[8 : 10 if major == 1 else 12], "little")
        if length > MAX_NPY_HEADER:
            raise VcvtError(
                f"{path} claims a .npy header of {length:,} bytes, over the limit of {MAX_NPY_HEADER:,}; "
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
    name = BF8_OCP.dtype if is_e5m2 else _NPY_DTYPES.get(str(dtype), str(dtype))
    old, new = head[:start], readable.getvalue()[:start]
    tensor = StoredTensor(path.stem, name, shape, path, start, length)
    return TensorFile(path, [tensor], lambda dtypes: new if tensor.name in dtypes else old, is_npy=True)
