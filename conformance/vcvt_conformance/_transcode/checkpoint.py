"""The files that are converted together, and their tensors by name."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from numpy.lib.format import MAGIC_PREFIX

from vcvt._errors import VcvtError, quoted
from vcvt_conformance._transcode.names import first_matches, usual_scales
from vcvt_conformance._transcode.npy_file import read_npy
from vcvt_conformance._transcode.safetensors_file import read_safetensors
from vcvt_conformance._transcode.tensors import BYTES, E8M0, FP8_FORMATS, Tensor, TensorFile, reading

SUFFIXES = (".safetensors", ".npy")
_FORMAT_NAMES = {dtype.removeprefix("float8_"): dtype for dtype in FP8_FORMATS} | {"e8m0": E8M0}


@dataclass(frozen=True)
class Checkpoint:
    files: list[TensorFile]
    tensors: dict[str, Tensor]
    copied: dict[Path, int]  # a folder's other files, with their sizes
    left_out: list[Path]  # whatever else the folder holds


def read_checkpoint(sources: Sequence[Path]) -> Checkpoint:
    try:
        if len(sources) == 1 and sources[0].is_dir():
            entries = sorted(sources[0].iterdir())
            paths = [path for path in entries if path.suffix.lower() in SUFFIXES]
            others = sorted({*entries} - {*paths})
        else:
            paths, others = list(sources), []
        copied = {path: path.stat().st_size for path in others if path.is_file()}
        files = [_read_file(path) for path in paths]
    except OSError as error:
        raise VcvtError(f"cannot read {error.filename}: {error.strerror}") from None
    if not files:
        raise VcvtError("the input holds no .safetensors or .npy file")
    return Checkpoint(files, _by_name(files), copied, [path for path in others if path not in copied])


def _read_file(path: Path) -> TensorFile:
    if path.exists() and not path.is_file():
        raise VcvtError(f"{path} is not a plain file; give files, or one folder")
    with reading(path) as file:
        is_npy = file.read(len(MAGIC_PREFIX)) == MAGIC_PREFIX
        file.seek(0)
        return (read_npy if is_npy else read_safetensors)(path, file)


def _by_name(files: list[TensorFile]) -> dict[str, Tensor]:
    tensors: dict[str, Tensor] = {}
    for tensor in (tensor for file in files for tensor in file.tensors):
        if (other := tensors.setdefault(tensor.name, tensor)) is not tensor:
            raise VcvtError(
                f"{quoted(tensor.name)} is in both {other.path} and {tensor.path}; "
                "name the files of one checkpoint only"
            )
    return tensors


def with_formats(checkpoint: Checkpoint, formats: str | Mapping[str, str]) -> Checkpoint:
    """Gives untyped bytes the formats that the user names. A lone name is for the .npy files."""
    tensors = checkpoint.tensors
    names = [name for name, tensor in tensors.items() if tensor.dtype == BYTES]
    if isinstance(formats, str):
        dtype = _dtype(formats)
        arrays = {file.tensors[0].name for file in checkpoint.files if file.is_npy}
        arrays -= {scale for name in tensors for scale in usual_scales(name)}
        dtypes = {name: dtype for name in names if name in arrays}
        if not dtypes and all(tensor.dtype != dtype for tensor in tensors.values()):
            raise VcvtError(
                f"--from {formats} fits nothing: no tensor has that format, and no .npy holds untyped bytes"
            )
    else:
        matches = first_matches(formats, names, "--from", "tensor of untyped bytes")
        dtypes = {name: _dtype(fmt) for name, fmt in matches.items()}
    typed = {name: replace(tensors[name], dtype=dtype) for name, dtype in dtypes.items()}
    return replace(checkpoint, tensors=tensors | typed)


def _dtype(name: str) -> str:
    short = name.strip().lower().removeprefix("float8_").removesuffix("fnu")
    if short not in _FORMAT_NAMES:
        raise VcvtError(f"unknown format {quoted(name)}; --from takes {', '.join(_FORMAT_NAMES)}")
    return _FORMAT_NAMES[short]
