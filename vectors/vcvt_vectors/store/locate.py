"""Finds vector files: the shipped ones, and those under the paths that a user names."""

import json
import os
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import Any

from vcvt.errors import VcvtError
from vcvt.isa import TARGETS
from vcvt_vectors.format import VectorFileError

DATA = Path(__file__).parents[1] / "data"

_SUFFIXES = (".yaml", ".yml")
MOST_ENTRIES = 200_000  # files and folders of any kind, under one folder
MOST_FILES, MOST_BYTES = 50_000, 512 << 20  # of all the vector files of one command, which holds them at once


def shipped_files() -> list[Path]:
    """The vector files in this installation. Each is `<folder>/<arch>/<name>.yaml`."""
    return [path for folder in shipped_folders() for path in _files_under(folder)]


def shipped_folders() -> list[Path]:
    return [DATA / kind for kind in ("silicon", "published", "model")]


def modelled_shipped_files() -> list[Path]:
    """Those of the targets that vcvt models."""
    return [path for path in shipped_files() if any(path.parent.name == target.name for target in TARGETS)]


def json_schema() -> dict[str, Any]:
    """The JSON Schema of a vector file, as a plain YAML loader gives it."""
    schema: dict[str, Any] = json.loads((DATA / "schema.json").read_text(encoding="utf-8"))
    return schema


def find_files(paths: Iterable[Path], may_be_empty: Collection[Path] = ()) -> list[Path]:
    """Files as they are, and the YAML files anywhere under folders; each once."""
    found: dict[str, Path] = {}
    for path in paths:
        files = _files_under(path) if os.path.isdir(path) else [path]
        if not files and path not in may_be_empty:
            raise VectorFileError(
                path, None, "this folder holds no .yaml or .yml file, so there is nothing to check"
            )
        for file in files:
            found.setdefault(os.path.realpath(file), file)
    if len(found) > MOST_FILES or sum(map(_size, found)) > MOST_BYTES:
        raise VcvtError(
            f"the vector files are over the limit of {MOST_FILES:,} files or {MOST_BYTES >> 20:,} MiB for "
            "one command; name fewer at a time"
        )
    return list(found.values())


def _size(path: str) -> int:
    return os.path.getsize(path) if os.path.isfile(path) else 0


def _files_under(folder: Path) -> list[Path]:
    files = [
        parent / name for parent, names in walk(folder) for name in names if name.lower().endswith(_SUFFIXES)
    ]
    for file in files:
        if os.path.exists(file) and file.is_fifo():  # opening it would wait for ever
            raise VectorFileError(file, None, "this is a pipe; to read it, name it and not its folder")
    return files


def walk(folder: Path) -> Iterator[tuple[Path, list[str]]]:
    """Each folder once, with the names of its files. Hidden ones are left out."""

    def refuse(error: OSError) -> None:
        raise VectorFileError(Path(error.filename), None, f"cannot read it: {error.strerror}")

    visited, entries = set(), 0
    for parent, folders, names in os.walk(folder, onerror=refuse, followlinks=True):
        if (entries := entries + len(folders) + len(names)) > MOST_ENTRIES:
            cause = f"this folder is over the limit of {MOST_ENTRIES:,} files and folders"
            raise VectorFileError(
                folder, None, f"{cause}; name the vector files, or the folders that hold them"
            )
        visited.add(os.path.realpath(parent))
        unseen = (name for name in folders if os.path.realpath(os.path.join(parent, name)) not in visited)
        folders[:] = sorted(name for name in unseen if not name.startswith("."))
        yield Path(parent), sorted(name for name in names if not name.startswith("."))
