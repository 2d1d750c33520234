"""Fingerprints of the code that a job runs. A journal and a cluster's workers must have the same ones."""

import ast
import hashlib
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from importlib import invalidate_caches, metadata
from importlib.machinery import PathFinder
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

from vcvt.errors import VcvtError
from vcvt_vectors.format import seal

# A module, a shared library's file, an installed library, or VCVT. A worker with any vcvt can read a tuple.
Code = tuple[Literal["py", "lib", "library", "vcvt"], str]

VCVT: Code = ("vcvt", "vcvt")
_PACKAGES = ("vcvt", "vcvt_vectors", "vcvt_conformance")
_COMPILERS = ("numpy", "numba", "llvmlite")
_CODE = (".py", ".so", ".ll")
_WHERE = {
    "py": "put it in each worker's working directory, or on its PYTHONPATH",
    "lib": "it must be at that path on each worker",
    "library": "install it on each worker",
}

_loaded: dict[str, str] = {}  # each part of the code that this process may hold, as it was then


def fingerprints(codes: Iterable[Code]) -> dict[Code, str]:
    """Of vcvt itself, too."""
    return {code: seal(list(_parts(*code).values())) for code in (VCVT, *codes)}


def code_job(codes: Mapping[Code, str]) -> dict[str, str]:
    """As a journal names them. The fast path is what a check tests, so what compiles it counts too."""
    job = {f"the code of {name}": fingerprint for (_, name), fingerprint in codes.items()}
    return job | {f"the version of {name}": metadata.version(name) for name in _COMPILERS}


def code_files(codes: Iterable[Code]) -> list[Path]:
    return [file for kind, name in codes if kind != "library" for file in _files_of(kind, name)]


@lru_cache(maxsize=8)
def objection(wanted: tuple[tuple[Code, str], ...], run: str) -> str | None:
    """Why this worker must not take part. Its files are read again for each `run`."""
    invalidate_caches()
    for code, fingerprint in wanted:
        (kind, name), parts = code, _parts(*code)
        is_same = seal(list(parts.values())) == fingerprint
        if is_same or code == VCVT:  # the one is about to be loaded, and the other has been
            _loaded.update(parts | _loaded)
            if not parts.items() <= _loaded.items():
                return f"loaded {name} before it was changed; restart the workers"
        if not parts and not is_same:
            return f"cannot find {name}; {_WHERE[kind]}"
        if not is_same:
            return (
                f"and this machine have different code for {name}; make them alike, and restart the workers"
            )
    return None


def _parts(kind: str, name: str) -> dict[str, str]:
    """Empty where it is not found. Nothing is imported or loaded, since a user's code may crash."""
    if kind == "library":
        return {each.name: each.version for each in metadata.distributions(name=name)}
    return {str(file): _hash(file) for file in _files_of(kind, name)}


def _hash(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise VcvtError(f"cannot read {path}: {error.strerror}") from None


def _files_of(kind: str, name: str) -> list[Path]:
    if kind == "lib":
        return [Path(name)] * os.path.isfile(name)
    if kind == "py":
        return _with_neighbours(name.partition(".")[0])
    return [file for package in _PACKAGES for file in _files(package)[1]]


def _files(name: str, here: Iterable[str] = ()) -> tuple[Path | None, list[Path]]:
    """The folder that holds a top-level module or package, and its files of code."""
    spec = PathFinder.find_spec(name, list(here))
    if spec is None or spec.origin is None:  # a mere folder of that name gives way to a real module
        spec = (find_spec(name) if name.isidentifier() else None) or spec
    if spec and (folders := [Path(each) for each in spec.submodule_search_locations or ()]):
        found = (file for each in folders for file in sorted(each.rglob("*")))
        return folders[0].parent, [each for each in found if each.suffix in _CODE and each.is_file()]
    if spec and spec.origin and os.path.isfile(spec.origin):
        return Path(spec.origin).parent, [Path(spec.origin)]
    return None, []


def _with_neighbours(name: str) -> list[Path]:
    """A user's module, and what it imports from its own folder."""
    folder, files = _files(name, [os.getcwd()])
    if folder is None or folder.name in ("site-packages", "dist-packages"):
        return files
    seen = {name}
    for file in files:  # which grows
        for other in _imports(file):
            if other not in seen and PathFinder.find_spec(other, [str(folder)]):
                seen.add(other)
                files += _files(other, [str(folder)])[1]
    return files


def _imports(file: Path) -> Iterator[str]:
    with suppress(OSError, SyntaxError, ValueError, RecursionError):  # importing it will say what is wrong
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                yield node.module.partition(".")[0]
