"""A .safetensors header: a 64-bit length, then JSON.

The library does not serve here: it maps the whole file, tells no offsets, and writes only from memory.
"""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, BinaryIO

from vcvt.errors import VcvtError, quoted
from vcvt.isa import NAMES
from vcvt_conformance.transcode.json_text import parse_object
from vcvt_conformance.transcode.tensors import (
    BYTES,
    E8M0,
    MAX_DIMENSIONS,
    StoredTensor,
    TensorFile,
    require_length,
    require_tensor_count,
)

MAX_HEADER_BYTES = 100_000_000  # the format's own limit
_DTYPES = {names.safetensors: fmt.dtype for fmt, names in NAMES.items() if names.safetensors}
_DTYPES |= {"F8_E8M0": E8M0, "U8": BYTES, "F64": "float64"}
_LABELS = {dtype: label for label, dtype in _DTYPES.items()}


def read_safetensors(path: Path, file: BinaryIO) -> TensorFile:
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
        entries = parse_object(text, object_pairs_hook=_without_repeats)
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
