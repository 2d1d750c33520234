"""A file's text, in whichever encoding it was saved."""

import codecs
from pathlib import Path

from vcvt.errors import VcvtError

# UTF-32's marks begin with UTF-16's, so they come first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)

MAX_BYTES = 32 << 20


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    return decode(read_bytes(path, limit, "name a smaller one"))


def read_bytes(path: Path, limit: int, remedy: str) -> bytes:
    """`remedy` says what to do about a file of more than `limit` bytes."""
    try:
        with path.open("rb") as file:
            # A pipe or a device reports no size, so the read is bounded too.
            data = None if path.stat().st_size > limit else file.read(limit + 1)
    except OSError as error:
        raise VcvtError(f"cannot read it: {error.strerror}") from None
    if data is None or len(data) > limit:
        raise VcvtError(f"the file is over the size limit of {limit >> 20} MiB; {remedy}")
    return data


def decode(data: bytes) -> str:
    for encoding in _encodings(data):
        try:
            # Some Windows tools end a file with Ctrl-Z.
            return data.decode(encoding).removesuffix("\x1a")
        except UnicodeDecodeError:
            continue
    raise VcvtError("this is not UTF-8 or UTF-16 text; it may be binary, or cut short")


def _encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return [encoding]
    if b"\0" in data[:2]:
        return ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    return ["utf-8", "cp1252"]
