"""Reads an offload bundle, which holds a code object for each GPU. The format is clang's."""

import re
import struct
import zlib

from vcvt.errors import VcvtError, missing_extra
from vcvt.isa import Target
from vcvt.loader.code import MAX_IMAGE_BYTES
from vcvt.text import listed, option

BUNDLE_MAGICS = _PLAIN, _COMPRESSED = b"__CLANG_OFFLOAD_BUNDLE__", b"CCOB"

_HEADER_BYTES = {1: 20, 2: 24, 3: 32}  # of a compressed bundle, by its version
_ZLIB = 0


def bundled_code_object(content: bytes, arch: Target | None) -> bytes:
    content = _decompressed(content) if content.startswith(_COMPRESSED) else content
    (count,), place, objects = struct.unpack_from("<Q", content, len(_PLAIN)), len(_PLAIN) + 8, {}
    for _ in range(count):
        offset, size, length = struct.unpack_from("<QQQ", content, place)
        place += 24 + length
        if chip := re.search(rb"gfx[\w-]+", content[place - length : place]):
            objects[chip[0].decode()] = content[offset : offset + size]
    if arch and arch.name in objects:
        return objects[arch.name]
    if len(objects) == 1:
        return objects.popitem()[1]
    if not objects:
        raise VcvtError("the bundle holds no code for an AMD GPU")
    raise VcvtError(f"the bundle holds code for {listed(objects)}; choose one of them with {option('arch')}")


def _decompressed(content: bytes) -> bytes:
    version, method = struct.unpack_from("<HH", content, len(_COMPRESSED))
    packed = content[_HEADER_BYTES[version] :]
    if method == _ZLIB:
        return zlib.decompressobj().decompress(packed, MAX_IMAGE_BYTES)
    try:
        import zstandard
    except ImportError:
        raise missing_extra("a compressed bundle needs zstandard", "kernels") from None
    try:
        return bytes(zstandard.ZstdDecompressor().stream_reader(packed).read(MAX_IMAGE_BYTES))
    except zstandard.ZstdError as error:
        raise ValueError(error) from None
