"""Keeps an output off the inputs."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from vcvt.errors import VcvtError
from vcvt_vectors.store.atomic import require_writable
from vcvt_vectors.store.locate import find_files
from vcvt_vectors.store.manifest import MANIFEST


def require_output(option: str, path: Path, inputs: Iterable[Path], example: str) -> None:
    """A glob after the option must not cost its first file, nor may a link to that."""
    real = Path(os.path.realpath(path))
    advice = "use another name" if path.name == example else f"use a name like {example}"
    if {path.suffix.lower(), real.suffix.lower()} & {".yaml", ".yml"} or _is_among(path, inputs):
        raise VcvtError(f"{option} would write over {path}, which may be an input; {advice}")
    if MANIFEST in (path.name, real.name):
        raise VcvtError(f"{option} would write over a capture's {MANIFEST}; {advice}")
    if str(path) == "-":
        raise VcvtError(f"{option} takes a file's name, not -")
    if os.path.isfile(path) and not path.is_symlink() and _is_same_file(path, Path("/dev/stdout")):
        raise VcvtError(f"{option} would write over {path}, where standard output goes; name another file")
    require_writable(path)


def _is_among(path: Path, inputs: Iterable[Path]) -> bool:
    """A folder stands for its vector files, any of which may be a link to the path."""
    for each in inputs:
        files = [each]
        if os.path.isdir(each) and os.path.isfile(path):
            with suppress(VcvtError):  # reading the folder will say what is wrong
                files = find_files([each])
        if any(_is_same_file(path, file) for file in files):
            return True
    return False


def _is_same_file(one: Path, other: Path) -> bool:
    """As in the command's guards, which run before this package can be imported."""
    with suppress(OSError):
        return os.path.samefile(one, other)
    return os.path.realpath(one) == os.path.realpath(other)
