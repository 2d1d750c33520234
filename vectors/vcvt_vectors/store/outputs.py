"""Writes a file whole or not at all, and keeps it off the inputs."""

import os
import secrets
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from vcvt.errors import VcvtError
from vcvt_vectors.store.locate import find_files
from vcvt_vectors.store.manifest import MANIFEST

TEMPORARY_PREFIX = ".vcvt-"


def write_atomically(path: Path, content: str | bytes) -> None:
    with atomic_file(path) as file:
        file.write(content.encode("utf-8") if isinstance(content, str) else content)


@contextmanager
def atomic_file(path: Path, shown_as: Path | None = None) -> Iterator[BinaryIO]:
    """For content too large to hold. Any OSError in the block is reported as a failure to write."""
    try:
        is_special = path.exists() and not path.is_file()  # a device or a pipe must not be replaced
        with path.open("wb") if is_special else _replacing(Path(os.path.realpath(path))) as file:
            yield file
    except OSError as error:
        raise VcvtError(f"cannot write {shown_as or path}: {error.strerror}") from None


@contextmanager
def _replacing(path: Path) -> Iterator[BinaryIO]:
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f"{TEMPORARY_PREFIX}{secrets.token_hex(8)}.tmp")
    try:
        with temporary.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, temporary)
        os.replace(temporary, path)
    finally:
        temporary.unlink(missing_ok=True)
    _sync_folder(path.parent)


def _sync_folder(folder: Path) -> None:
    """Makes the new name outlast a power cut, on the systems that can."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def require_writable(path: Path) -> None:
    """Lets a long job fail before it starts, not when it comes to write."""
    absolute = path.absolute()
    nearest = next(place for place in (absolute, *absolute.parents) if os.path.exists(place))
    if os.path.isdir(nearest) == (nearest == absolute):
        raise VcvtError(f"cannot write {path}: {nearest} is {'a' if nearest == absolute else 'not a'} folder")
    # A plain file is replaced by a new one, which is made in its folder.
    folders = [nearest.resolve().parent] if os.path.isfile(nearest) else []
    for place in (nearest, *folders):
        if not os.access(place, os.W_OK):
            raise VcvtError(f"cannot write {path}: no permission to write to {place}")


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
