"""The JSON of a header, an index or a configuration, within limits."""

import json
from pathlib import Path
from typing import Any

from vcvt.errors import VcvtError
from vcvt_conformance.transcode.tensors import reading, require_no_lfs_pointer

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
        return parse_object(text)
    except ValueError as error:
        raise VcvtError(f"{path} cannot be read as JSON: {error}") from None


def parse_object(text: bytes, **options: Any) -> dict[str, Any]:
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
