"""A file's text, in whichever encoding it was saved."""

from pathlib import Path

from charset_normalizer import from_bytes

from vcvt.errors import VcvtError

__all__ = ["MAX_BYTES", "decode", "read_bytes", "read_text"]

MAX_BYTES = 32 << 20
_ENCODINGS = ["ascii", "utf_8", "cp1252", "utf_16", "utf_32"]  # the last two need a byte-order mark
# Without one, these show by their NULs. Otherwise `*/v_cvt_pk_*` would pass for six Chinese characters.
_UNMARKED = ["utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be"]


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
    has_nul = b"\0" in data
    match = from_bytes(
        data,
        cp_isolation=_ENCODINGS + _UNMARKED if has_nul else _ENCODINGS,
        threshold=3,  # code is far messier than prose; text with a NUL in every other place scores 4
        steps=1,
        chunk_size=512 if has_nul else 0,  # with no sample to judge, valid UTF-8 is always UTF-8
        preemptive_behaviour=False,  # "coding:" in a comment declares nothing
    ).best()
    if match is None:
        raise VcvtError("this is not UTF-8 or UTF-16 text; it may be binary, or cut short")
    return str(match).removesuffix("\x1a")  # some Windows tools end a file with Ctrl-Z
