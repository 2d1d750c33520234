"""Writes a file whole or not at all."""

import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path

from vcvt._errors import VcvtError

TEMPORARY_PREFIX = ".vcvt-"


def write_atomically(path: Path, content: str | bytes) -> None:
    data = content.encode("utf-8") if isinstance(content, str) else content
    try:
        if path.exists() and not path.is_file():  # a device or a pipe must not be replaced
            path.write_bytes(data)
        else:
            _replace(path.resolve(), data)
    except OSError as error:
        raise VcvtError(f"cannot write {path}: {error.strerror}") from None


def _replace(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f"{TEMPORARY_PREFIX}{secrets.token_hex(8)}.tmp")
    try:
        with temporary.open("xb") as file:
            file.write(data)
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
    if not os.access(nearest, os.W_OK):
        raise VcvtError(f"cannot write {path}: no permission to write to {nearest}")
