"""The files that are converted together, and their tensors by name."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from numpy.lib.format import MAGIC_PREFIX

from vcvt.errors import VcvtError, quoted
from vcvt_conformance.transcode import shards
from vcvt_conformance.transcode.headers import read_npy, read_safetensors
from vcvt_conformance.transcode.tensors import (
    StoredTensor,
    TensorFile,
    a_few,
    is_lfs_pointer,
    reading,
    require_no_lfs_pointer,
    require_tensor_count,
)

MAX_FILES = 100_000

SUFFIXES = (".safetensors", ".npy")
_OTHER_WEIGHTS = (".bin", ".pt", ".pth", ".ckpt", ".gguf", ".npz", ".onnx")


@dataclass(frozen=True)
class Checkpoint:
    files: list[TensorFile]
    tensors: dict[str, StoredTensor]
    copied: dict[Path, int]  # a folder's other files, with their sizes
    cautions: list[str]  # for the user, about the input


def read_checkpoint(sources: Sequence[Path]) -> Checkpoint:
    try:
        is_folder = len(sources) == 1 and sources[0].is_dir()
        return _read_folder(sources[0]) if is_folder else _read_named(sources)
    except OSError as error:
        raise VcvtError(f"cannot read {error.filename}: {error.strerror}") from None


def _read_named(sources: Sequence[Path]) -> Checkpoint:
    paths = [path for path in sources if len(sources) == 1 or not shards.is_apple_double(path)]
    _require_file_count(len(paths))
    files, tensors = _read_files(paths)
    return Checkpoint(files, tensors, {}, list(shards.check_named_shards(paths, tensors)))


def _read_folder(folder: Path) -> Checkpoint:
    with os.scandir(folder) as scan:
        names = [entry.name for entry in islice(scan, MAX_FILES + 1)]
    _require_file_count(len(names))
    entries = [path for name in sorted(names) if not shards.is_apple_double(path := folder / name)]
    shards.require_downloaded(folder, entries)
    paths = [path for path in entries if path.suffix.lower() in SUFFIXES]
    others = [path for path in entries if path.suffix.lower() not in SUFFIXES]
    indexes, file_names = shards.read_indexes(others), {path.name for path in paths}
    used = shards.require_all_shards(folder, file_names, indexes)
    files, tensors = _read_files(paths)
    for index in used:
        shards.require_listed_tensors(index, file_names, tensors)
    for index in [] if used else indexes:
        shards.require_replaced(index, file_names, tensors)
    copied = {path: path.stat().st_size for path in others if path.is_file()}
    unused = [index.path.name for index in indexes if index not in used]
    return Checkpoint(files, tensors, copied, list(_folder_cautions(others, copied, unused)))


def _folder_cautions(others: list[Path], copied: dict[Path, int], unused: list[str]) -> Iterator[str]:
    if unused:
        yield f"the folder has none of the shards of {a_few(unused)}, so a loader that reads it will fail"
    if pointers := [path.name for path in copied if is_lfs_pointer(path)]:
        yield f"Git LFS pointers stand in place of {a_few(pointers)}; git lfs pull fetches the files"
    if weights := [path.name for path in copied if path.suffix.lower() in _OTHER_WEIGHTS]:
        yield f"any tensors in {a_few(weights)} are copied as they are: only .safetensors and .npy convert"
    if left_out := [path.name for path in others if path not in copied]:
        yield f"only a folder's own files are read, so the output lacks {a_few(left_out)}"


def _require_file_count(count: int) -> None:
    if count > MAX_FILES:
        raise VcvtError(f"the input is over the limit of {MAX_FILES:,} files; convert it in parts")


def _read_files(paths: Sequence[Path]) -> tuple[list[TensorFile], dict[str, StoredTensor]]:
    if not paths:
        raise VcvtError("the input holds no .safetensors or .npy file")
    files, count = [], 0
    for path in paths:
        files.append(read_file(path))
        count += len(files[-1].tensors)
        require_tensor_count(count)
    tensors: dict[str, StoredTensor] = {}
    for tensor in (tensor for file in files for tensor in file.tensors):
        if (other := tensors.setdefault(tensor.name, tensor)) is not tensor:
            raise VcvtError(
                f"{quoted(tensor.name)} is in both {other.path} and {tensor.path}; "
                "name the files of one checkpoint only"
            )
    return files, tensors


def read_file(path: Path) -> TensorFile:
    shards.require_target(path)
    if path.exists() and not path.is_file():
        raise VcvtError(f"{path} is not a plain file; give files, or one folder")
    require_no_lfs_pointer(path)
    with reading(path) as file:
        if not (magic := file.read(len(MAGIC_PREFIX))):
            raise VcvtError(f"{path} is empty, so it is neither a .safetensors nor a .npy file")
        file.seek(0)
        return (read_npy if magic == MAGIC_PREFIX else read_safetensors)(path, file)
