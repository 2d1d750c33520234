"""Reads a file that an option names."""

from pathlib import Path

from vcvt._errors import VcvtError


def read_input(path: Path, limit: int, remedy: str) -> bytes:
    """`remedy` says what to do about a file of more than `limit` bytes."""
    try:
        with path.open("rb") as file:
            # A pipe or a device reports no size, so the read is bounded too.
            data = None if path.stat().st_size > limit else file.read(limit + 1)
    except OSError as error:
        raise VcvtError(f"{path}: cannot read it: {error.strerror}") from None
    if data is None or len(data) > limit:
        raise VcvtError(f"{path}: the file is over the size limit of {limit >> 20} MiB; {remedy}")
    return data
