"""`assemble` and `disassemble`."""

from vcvt.asm import load_program
from vcvt.errors import VcvtError, quoted, warn_caller
from vcvt.isa import find_target


def assemble(text: str, arch: str) -> bytes:
    """The machine code of LLVM assembly, one line or a listing, in memory order."""
    if not isinstance(text, str):
        raise VcvtError(f"assemble takes assembly text, not {quoted(text)}")
    program = load_program(text, find_target(arch, partial=True))
    warn_caller(program.warnings)
    return program.code


def disassemble(code: bytes | bytearray | memoryview, arch: str) -> str:
    """Text that LLVM assembles to the same bytes, one instruction a line."""
    if not isinstance(code, bytes | bytearray | memoryview):
        raise VcvtError(f"disassemble takes bytes, such as bytes.fromhex('04 a9 04 7e'), not {quoted(code)}")
    return load_program(code, find_target(arch, partial=True)).text
