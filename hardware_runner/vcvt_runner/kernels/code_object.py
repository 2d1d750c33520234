"""Reads a compiled module."""

import hashlib
import io
import re
import struct
from dataclasses import dataclass

from elftools.common.exceptions import ELFError
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection

from vcvt_runner.devices import PROCESSOR
from vcvt_runner.errors import CompileError
from vcvt_runner.kernels.source import CLOSING, OPENING

_S_NOP = 0xBF800000
# The triple starts with amdgcn up to clang 23, and with amdgpu or amdgpu9.42 from clang 24.
_TARGET = re.compile(rb"-amd-amdhsa-\w*-(%b)" % PROCESSOR.pattern.encode())


@dataclass(frozen=True)
class CodeObject:
    data: bytes
    arch: str | None  # None where it is not AMD's
    compiler: str | None
    text_hash: str  # hipRTC's output differs on every compile, but its .text does not
    kernels: dict[str, bytes]

    def program(self, kernel: str) -> bytes:
        """The machine code between the marks."""
        opening, closing = (_marks(waits) for waits in (OPENING, CLOSING))
        pattern = b"(?:.{4})*?%b((?:.{4})+?)%b" % (re.escape(opening), re.escape(closing))
        found = re.match(pattern, self.kernels[kernel], re.DOTALL)
        if found is None or opening in self.kernels[kernel][found.end() :]:
            raise CompileError(f"the kernel {kernel} does not hold its program exactly once")
        return found[1]


def _marks(waits: tuple[int, int]) -> bytes:
    return struct.pack("<2I", *(_S_NOP | wait for wait in waits))


def read_code_object(data: bytes) -> CodeObject:
    try:
        return _read(data)
    except (ELFError, ValueError, IndexError, OverflowError, AssertionError) as error:
        raise CompileError(f"this is not an ELF code object, or it is cut short ({error})") from None


def _read(data: bytes) -> CodeObject:
    elf = ELFFile(io.BytesIO(data))
    sections = list(elf.iter_sections())
    content = {each.name: data[each["sh_offset"] :][: each["sh_size"]] for each in sections}
    kernels = {}
    for table in sections:
        for symbol in table.iter_symbols() if isinstance(table, SymbolTableSection) else ():
            if symbol["st_info"]["type"] == "STT_FUNC" and isinstance(symbol["st_shndx"], int):
                section = sections[symbol["st_shndx"]]
                start = section["sh_offset"] + symbol["st_value"] - section["sh_addr"]
                kernels[symbol.name] = data[start : start + symbol["st_size"]]
    target = _TARGET.search(content.get(".note", b""))
    makers = content.get(".comment", b"").decode(errors="replace").split("\0")
    text = b"".join(code for name, code in sorted(content.items()) if name.startswith(".text"))
    return CodeObject(
        data,
        target[1].decode() if target else None,
        next((maker.strip() for maker in makers if "clang" in maker), None),
        hashlib.sha256(text).hexdigest(),
        kernels,
    )
