"""Reads offload bundles, each of which holds a code object for each GPU. The format is clang's."""

import io
import re
import struct
import zlib
from collections.abc import Generator, Iterable, Iterator
from typing import IO, Any

from vcvt.errors import VcvtError, missing_extra
from vcvt.isa import Target
from vcvt.loader.code import MAX_IMAGE_BYTES, known_target
from vcvt.text import listed, option

BUNDLE_MAGICS = _PLAIN, _COMPRESSED = b"__CLANG_OFFLOAD_BUNDLE__", b"CCOB"

_HEADER_BYTES = {1: 20, 2: 24, 3: 32}  # of a compressed bundle, by its version
_ZLIB = 0
_PIECE_BYTES = 1 << 12  # small, since a few compressed bytes can stand for very many
_MOST_ENTRIES, _LONGEST_NAME = 1024, 1024

_Entries = Generator[tuple[str, bytes], None, int]  # it returns where the bundle ends


def bundled_code_object(content: bytes, arch: Target | None) -> bytes:
    entries = _entries(io.BytesIO(content), 0)
    objects = {name.partition(":")[0]: code for name, code in entries}
    if arch and (fitting := _running_on(arch, objects)):
        return objects[fitting[0]]
    if len(objects) == 1:
        return objects.popitem()[1]
    if not objects:
        raise VcvtError("the bundle holds no code for an AMD GPU")
    raise VcvtError(f"the bundle holds code for {listed(objects)}; choose one of them with {option('arch')}")


def _running_on(arch: Target, names: Iterable[str]) -> list[str]:
    """Its own code first, then that for its other names, and then generic code for its family."""
    known = {name: target for name in names if (target := known_target(name))}
    return [
        *(name for name in known if name == arch.processor),
        *(name for name, target in known.items() if target.processor == arch.processor),
        *(name for name, target in known.items() if "generic" in name and target.family is arch.family),
    ]


def bundled_code_objects(file: IO[bytes], extent: range) -> Iterator[tuple[str, bytes]]:
    """Each after its GPU's name. A library has a bundle for each source file, with zeros between them."""
    place = extent.start
    while place < extent.stop:
        piece = read_at(file, place, min(_PIECE_BYTES, extent.stop - place))
        if piece[0]:
            place = yield from _entries(file, place)
        else:
            place += len(piece) - len(piece.lstrip(b"\0"))


def read_at(file: IO[bytes], place: int, size: int) -> bytes:
    if size > MAX_IMAGE_BYTES:
        raise VcvtError(f"a piece of its code takes {size:,} bytes, and the limit is {MAX_IMAGE_BYTES:,}")
    file.seek(place)
    if len(data := file.read(size)) < size:
        raise VcvtError("it is damaged or cut short: it ends before its code does")
    return data


def _entries(file: IO[bytes], start: int) -> _Entries:
    if read_at(file, start, len(_COMPRESSED)) != _COMPRESSED:
        return (yield from _plain_entries(file, start))
    content, end = _decompressed(file, start)
    yield from _plain_entries(content, 0)
    return end


def _plain_entries(file: IO[bytes], start: int) -> _Entries:
    magic, count = struct.unpack("<24sQ", read_at(file, start, 32))
    if magic != _PLAIN or count > _MOST_ENTRIES:
        raise VcvtError("it is damaged: a bundle has no valid header")
    place = end = start + 32
    for _ in range(count):
        offset, size, length = struct.unpack("<QQQ", read_at(file, place, 24))
        name = read_at(file, place + 24, min(length, _LONGEST_NAME))
        place += 24 + length
        end = max(end, place, start + offset + size)
        if chip := re.search(rb"gfx[\w:+-]+", name):
            yield chip[0].decode(), read_at(file, start + offset, size)
    return end


def _decompressed(file: IO[bytes], start: int) -> tuple[IO[bytes], int]:
    version, method = struct.unpack("<4xHH", read_at(file, start, 8))
    file.seek(start + _HEADER_BYTES[version])
    if method == _ZLIB:
        return _inflated(file, zlib.decompressobj())
    try:
        import zstandard
    except ImportError:
        raise missing_extra("a compressed bundle needs zstandard", "kernels") from None
    try:
        return _inflated(file, zstandard.ZstdDecompressor().decompressobj())
    except zstandard.ZstdError as error:
        raise ValueError(error) from None


def _inflated(file: IO[bytes], decompressor: Any) -> tuple[IO[bytes], int]:
    content = io.BytesIO()
    while not decompressor.eof:
        if not (piece := file.read(_PIECE_BYTES)):
            raise VcvtError("it is damaged or cut short: a compressed bundle is not whole")
        content.write(decompressor.decompress(piece))
        if content.tell() > MAX_IMAGE_BYTES:
            raise VcvtError(f"a bundle unpacks to more than the limit of {MAX_IMAGE_BYTES:,} bytes")
    return content, file.tell() - len(decompressor.unused_data)
