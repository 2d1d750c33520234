"""Machine code to text, by LLVM's own disassembler, so that vcvt holds no table of the ALU's opcodes."""

import ctypes
import mmap
import threading
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from vcvt.errors import VcvtError, missing_extra
from vcvt.isa import Target
from vcvt.loader.code import CodeLine, is_branch

_LONGEST_INSTRUCTION = 20  # bytes
_FILLERS = 0x80, 0x100  # the constant 0, and v0
_MOST_REMEMBERED = 200_000  # instructions
# Assemblers differ on unused fields. These are the bits that this LLVM wants clear, and those that it wants
# set, by the top half of the first word.
_UNUSED_FIELDS = {
    **dict.fromkeys((0xD031, 0xD071), (0xFF << 56, 0x400001)),  # the tensor moves
    **dict.fromkeys((0xCC35, 0xCC3A), (1 << 58, 0)),  # a matrix's scales
    0xCC88: (0, 1 << 14),  # the fp4 matrix instruction
}
_LOCK = threading.Lock()  # a disassembler keeps state


@cache
def _llvm() -> Any:
    """The library alone: the wheel's Python bindings suit single versions of Python, and load slowly."""
    spec = find_spec("rocm")
    folders = (spec and spec.submodule_search_locations) or ()
    paths = [path for folder in folders for path in Path(folder).glob("llvm/librocmllvm.so")]
    if not paths:
        raise missing_extra("machine code needs LLVM's disassembler, which assembly text does not", "kernels")
    library = ctypes.CDLL(str(paths[0]))
    for part in ("TargetInfo", "TargetMC", "Disassembler"):
        library[f"LLVMInitializeAMDGPU{part}"]()
    library.LLVMCreateDisasmCPUFeatures.restype = ctypes.c_void_p
    library.LLVMDisasmInstruction.restype = ctypes.c_size_t
    return library


@cache
def _knows(processor: str) -> bool:
    """LLVM's C interface cannot be asked, and it ends the process if it is given a chip that it lacks."""
    with open(_llvm()._name, "rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as library:
        return library.find(processor.encode() + b"\0") >= 0


class Disassembler:
    def __init__(self, target: Target, wave_size: int) -> None:
        if not _knows(target.processor):
            raise VcvtError(
                f"the LLVM of the installed rocm-llvm-python cannot disassemble code for {target.processor}; "
                "give the compiler's assembly, which needs no disassembler"
            )
        # Without real-true16, LLVM leaves out which half of a register an operand is.
        features = f"+wavefrontsize{wave_size}{',+real-true16' if target.family.keeps_other_half else ''}"
        create = _llvm().LLVMCreateDisasmCPUFeatures
        self._context = ctypes.c_void_p(
            create(b"amdgcn-amd-amdhsa", target.processor.encode(), features.encode(), None, 0, None, None)
        )
        self._texts: dict[bytes, str] = {}  # a library's kernels share most of their instructions

    def line_at(self, content: bytes, code: range, origin: int, address: int) -> CodeLine:
        """`origin` is the address of the content's first byte."""
        if address not in code or address % 4:
            return CodeLine(address, address + 4, "", problem="there is no code here")
        start = address - origin
        words = content[start : min(start + _LONGEST_INSTRUCTION, code.stop - origin)]
        if not (line := self._texts.get(words[: (size := 4)]) or self._texts.get(words[: (size := 8)])):
            size, line = self._decoded(words)
            if not size or "/*" in line or ";" in line:  # LLVM's remark on an operand that it cannot have
                line = line or f".long {int.from_bytes(words[:4], 'little'):#010x}"
                problem = "this is no instruction of that GPU"
                return CodeLine(address, address + (size or 4), line, problem=problem)
            if len(self._texts) > _MOST_REMEMBERED:
                self._texts.clear()
            if size <= 8 and "ld_scale" not in line:  # that one also begins a longer instruction
                self._texts[words[:size]] = line
        if not is_branch(line):
            return CodeLine(address, address + size, line)
        distance = int.from_bytes(words[:2], "little", signed=True)
        return CodeLine(address, address + size, line, address + size + 4 * distance)

    def _decoded(self, words: bytes) -> tuple[int, str]:
        text = ctypes.create_string_buffer(512)
        sizes = ctypes.c_uint64(len(words)), ctypes.c_uint64(0), text, ctypes.c_size_t(len(text))
        with _LOCK:
            for each in _encodings(words):
                if size := _llvm().LLVMDisasmInstruction(self._context, each, *sizes):
                    return size, " ".join(text.value.decode(errors="replace").split())
        return 0, ""


disassembler = cache(Disassembler)


def disassembled(code: bytes, target: Target) -> Iterator[CodeLine]:
    """Each instruction of some bare machine code."""
    decoder, address = disassembler(target, target.waves[0]), 0
    while address < len(code):
        yield (line := decoder.line_at(code, range(len(code)), 0, address))
        address = line.next


def _encodings(words: bytes) -> Iterator[bytes]:
    """Other assemblers put the constant 0 or v0 in a VOP3's unused sources, where LLVM 22 wants zero bits."""
    yield words
    bits = int.from_bytes(words, "little")
    if unused := _UNUSED_FIELDS.get(bits >> 16 & 0xFFFF):
        mended = bits & ~unused[0] | unused[1]
        yield mended.to_bytes(len(words), "little")
        if len(words) >= 16 and (inner := _UNUSED_FIELDS.get(bits >> 80 & 0xFFFF)):  # after a matrix's scales
            yield (mended | inner[1] << 64).to_bytes(len(words), "little")
    for source in (50, 41, 32):
        if bits >> source & 0x1FF not in _FILLERS:
            return
        bits &= ~(0x1FF << source)
        yield bits.to_bytes(len(words), "little")
