"""Lists the members of zip and tar archives, and of compressed files."""

import bz2
import gzip
import lzma
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import PurePosixPath
from typing import IO, Any, NamedTuple

from vcvt.errors import VcvtError
from vcvt.files import MAX_BYTES

START_BYTES = tarfile.BLOCKSIZE  # enough to tell every kind
ZIP_MAGICS = (b"PK\x03\x04", b"PK\x05\x06")
DAMAGE = (
    *(zipfile.BadZipFile, tarfile.TarError, gzip.BadGzipFile, lzma.LZMAError, zlib.error),
    *(EOFError, RuntimeError, ValueError, OverflowError),
)

_TAR = re.compile(rb".{257}ustar[\0 ]", re.S)
_OPENERS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    b"\x1f\x8b\x08": gzip.open,
    **{b"BZh%d1AY&SY" % level: bz2.open for level in range(1, 10)},
    b"\xfd7zXZ\0": lzma.open,
    b"]\0\0\x80\0": lzma.open,
}
_UNREAD_KINDS = {
    b"\x28\xb5\x2f\xfd": "Zstandard",
    b"\x04\x22\x4d\x18": "LZ4",
    b"LZIP\x01": "lzip",
    b"\x1f\x9d\x90": "Unix compress",
    b"7z\xbc\xaf\x27\x1c": "7z",
    b"Rar!\x1a\x07": "RAR",
    b"\xed\xab\xee\xdb": "RPM",
    b"070701": "cpio",
}


class Member(NamedTuple):
    name: str
    size: int | None  # a compressed file does not state it
    open: Callable[[], Any] | None  # None for a folder or a link


def is_archive(start: bytes) -> bool:
    return start.startswith((*ZIP_MAGICS, *_OPENERS, *_UNREAD_KINDS)) or bool(_TAR.match(start))


@contextmanager
def naming_damage() -> Iterator[None]:
    try:
        yield
    except DAMAGE as error:
        raise VcvtError(f"the archive is damaged, cut short or encrypted ({error})") from None


def zip_members(file: IO[bytes]) -> list[Member]:
    with naming_damage():
        archive = zipfile.ZipFile(file)
    return [
        Member(each.filename, each.file_size, None if each.is_dir() else partial(archive.open, each))
        for each in archive.infolist()
    ]


def streamed_members(file: IO[bytes], name: str) -> Iterator[Member]:
    """Of a tar archive or a compressed file. Neither has a list, so read each before asking for the next."""
    with naming_damage():
        start = _start(file)
        if _TAR.match(start):
            yield from _tar_members(file)
            return
        if kind := next((kind for magic, kind in _UNREAD_KINDS.items() if start.startswith(magic)), None):
            raise VcvtError(f"vcvt does not read {kind} files; unpack it, and scan what it holds")
        with next(opener for magic, opener in _OPENERS.items() if start.startswith(magic))(file) as content:
            if _TAR.match(_start(content)):
                yield from _tar_members(content)
            else:
                yield Member(PurePosixPath(name).stem, None, lambda: content)


def _start(file: IO[bytes]) -> bytes:
    file.seek(0)
    start = file.read(START_BYTES)
    file.seek(0)
    return start


def _tar_members(file: IO[bytes]) -> Iterator[Member]:
    with tarfile.open(fileobj=file, mode="r:") as archive:
        for each in archive:
            if each.size < 0:
                raise tarfile.ReadError("a member has no valid header")
            yield Member(each.name, each.size, partial(archive.extractfile, each) if each.isfile() else None)
        # tarfile takes a damaged header for the end. Reading on also checks a compressed file's sum.
        file.seek(archive.offset)
        if not file.read(MAX_BYTES).startswith(bytes(tarfile.BLOCKSIZE)):
            raise tarfile.ReadError("a member has no valid header")
