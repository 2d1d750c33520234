"""Tells the kinds of file apart, and gives a damaged one a clear error."""

import io
import re
import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

import yaml
from elftools.common.exceptions import ELFError
from elftools.construct import ConstructError
from elftools.elf.elffile import ELFFile

from vcvt.errors import VcvtError
from vcvt.files import decode
from vcvt.isa import Target
from vcvt.loader.assembly import assembly_routines, read_assembly
from vcvt.loader.bundle import BUNDLE_MAGICS, bundled_code_object, bundled_code_objects, read_at
from vcvt.loader.code import KernelCode, Routine
from vcvt.loader.code_object import ELF_MAGIC, code_object_routines, read_code_object

BINARY_MAGICS = (ELF_MAGIC, *BUNDLE_MAGICS)

_MAGIC_BYTES = max(map(len, BINARY_MAGICS))
_BITCODE_MAGIC = b"BC\xc0\xde"
_UNFINISHED_SECTIONS = ("__CLANG_OFFLOAD_BUNDLE__hip", ".llvm.offloading")
# What the parsers raise, and what reading a field of the wrong shape does.
_DAMAGE = (
    *(ELFError, ConstructError, yaml.YAMLError, struct.error, zlib.error),
    *(ArithmeticError, AssertionError, AttributeError, LookupError, RecursionError, TypeError, ValueError),
)


def read_kernel(content: bytes | str, name: str | None, arch: Target | None) -> KernelCode:
    with _naming_damage():
        if isinstance(content, bytes) and content.startswith(BUNDLE_MAGICS):
            return read_code_object(bundled_code_object(content, arch), name, arch)
        if isinstance(content, bytes) and content.startswith(ELF_MAGIC):
            return read_code_object(content, name, arch)
        return read_assembly(_text(content), name, arch)


def gpu_code_in(file: IO[bytes]) -> Iterator[tuple[str, bytes]]:
    """The code objects in a bundle or in a CPU's program or library, each after its name there.

    Any other file is one piece of code with no name. Only one piece is in memory at a time.
    """
    size = file.seek(0, io.SEEK_END)
    start = read_at(file, 0, min(size, _MAGIC_BYTES))
    with _naming_damage():
        if start.startswith(BUNDLE_MAGICS):
            yield from bundled_code_objects(file, range(size))
        elif start.startswith(ELF_MAGIC) and (elf := _elf(file))["e_machine"] != "EM_AMDGPU":
            for section in elf.iter_sections():
                extent = range(section["sh_offset"], section["sh_offset"] + section["sh_size"])
                if section.name == ".hip_fatbin":
                    if section["sh_type"] == "SHT_NOBITS":
                        raise VcvtError("its GPU code has been moved to another file")
                    yield from bundled_code_objects(file, extent)
                elif section.name.startswith(_UNFINISHED_SECTIONS):
                    raise VcvtError("its GPU code is not linked yet; give the program or the library")
        else:
            yield "", read_at(file, 0, size)


def read_routines(content: bytes, arch: Target | None) -> list[Routine]:
    """Of a code object or assembly. There are none if it is for a GPU that has no fp8."""
    with _naming_damage():
        if content.startswith(ELF_MAGIC):
            return code_object_routines(_elf(io.BytesIO(content)), arch)
        if content.startswith(_BITCODE_MAGIC):
            raise VcvtError("it is LLVM's bitcode, and not yet machine code")
        return assembly_routines(_text(content), arch)


def _elf(file: IO[bytes]) -> Any:
    return ELFFile(file)


def _text(content: bytes | str) -> str:
    return re.sub("\r\n?", "\n", content if isinstance(content, str) else decode(content))


@contextmanager
def _naming_damage() -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        cause = " ".join(f"{type(error).__name__}: {error}".split())[:200]
        raise VcvtError(f"it is damaged or cut short ({cause})") from None
