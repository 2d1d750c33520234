"""Gives untyped bytes their formats: those that the user names, and E8M0 to the scales of MXFP8."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from vcvt.errors import VcvtError, quoted
from vcvt.text import option
from vcvt_conformance.transcode.checkpoint import Checkpoint
from vcvt_conformance.transcode.conventions import (
    is_packed,
    looks_like_scale,
    untyped_mx_scales,
    usual_scales,
)
from vcvt_conformance.transcode.tensors import BYTES, E8M0, FP8_NAMES, StoredTensor, a_few, matching

ARRAYS = ""  # in place of a pattern: the .npy files that no pattern fits

_FORMAT_NAMES = FP8_NAMES | {"e8m0": E8M0}


def with_formats(checkpoint: Checkpoint, formats: Mapping[str, str]) -> Checkpoint:
    tensors, cautions = checkpoint.tensors, [*checkpoint.cautions]
    untyped = [name for name, tensor in tensors.items() if tensor.dtype == BYTES]
    dtypes: dict[str, str] = {}

    def may_be_fp8(name: str) -> bool:
        return not looks_like_scale(name) and not is_packed(checkpoint.tensors[name], checkpoint.tensors)

    for pattern in sorted(formats, key=ARRAYS.__eq__):
        if pattern == ARRAYS:
            found = _arrays(checkpoint, formats[pattern])
        else:
            found = matching(
                pattern, untyped, "formats", "tensor of untyped bytes", formats[pattern], may_be_fp8
            )
        new = {name: _dtype(fmt) for name, fmt in found.items() if name not in dtypes}
        if found and not new:
            label = quoted(pattern or formats[pattern])
            cautions.append(
                f"the format setting {label} has no effect: another takes every tensor that it fits"
            )
        _require_unpacked((name for name in new if new[name] != E8M0 and name != pattern), tensors)
        dtypes |= new
    tensors = _typed(tensors, dtypes)
    tensors = _typed(tensors, dict.fromkeys(untyped_mx_scales(tensors), E8M0))
    return replace(checkpoint, tensors=tensors, cautions=cautions)


def _typed(tensors: dict[str, StoredTensor], dtypes: Mapping[str, str]) -> dict[str, StoredTensor]:
    return tensors | {name: replace(tensors[name], dtype=dtype) for name, dtype in dtypes.items()}


def _arrays(checkpoint: Checkpoint, fmt: str) -> dict[str, str]:
    """The untyped .npy files, other than scales."""
    tensors, dtype = checkpoint.tensors, _dtype(fmt)
    scales = {scale for name in tensors for scale in usual_scales(name) if scale in tensors}
    arrays = [file.tensors[0] for file in checkpoint.files if file.is_npy]
    found = {array.name: fmt for array in arrays if array.dtype == BYTES and array.name not in scales}
    if not found and all(tensor.dtype != dtype for tensor in tensors.values()):
        raise VcvtError(
            f"{option('formats', fmt)} fits nothing: no tensor has that format, "
            "and no .npy holds untyped bytes"
        )
    return found


def _require_unpacked(names: Iterable[str], tensors: Mapping[str, StoredTensor]) -> None:
    """A pattern may sweep up 4-bit weights with fp8 ones. A name in full is taken at its word."""
    if packed := [name for name in names if is_packed(tensors[name], tensors)]:
        raise VcvtError(
            f"{option('formats')} would take {a_few(packed)} for fp8, but the names or scales are "
            "those of packed 4-bit or 6-bit values, which converting would destroy; give a pattern that "
            "leaves them out"
        )


def _dtype(name: str) -> str:
    short = name.strip().lower().removeprefix("float8_").removesuffix("fnu")
    if short not in _FORMAT_NAMES:
        raise VcvtError(
            f"unknown format {quoted(name)}; {option('formats')} takes {', '.join(_FORMAT_NAMES)}"
        )
    return _FORMAT_NAMES[short]
