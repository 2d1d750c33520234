"""A program: statements for one target, from text or from machine code."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from vcvt.asm.decoder import check_code_size, decode
from vcvt.asm.encoder import encode
from vcvt.asm.listing import parse_listing
from vcvt.asm.printer import to_text
from vcvt.asm.statements import Statement, VectorStatement
from vcvt.errors import VcvtError, quoted
from vcvt.isa import Target


@dataclass(frozen=True, eq=False)
class Program:
    target: Target
    statements: tuple[Statement, ...]
    warnings: tuple[str, ...] = ()

    def __reduce__(self) -> tuple[object, ...]:
        """Another process decodes it afresh, so that its statements hold that process's own records."""
        return load_program, (self.code, self.target)

    @cached_property
    def code(self) -> bytes:
        return b"".join(map(encode, self.statements))

    @cached_property
    def result_count(self) -> int:
        """How many values its vector instructions give in one lane. Time and memory grow with this."""
        return sum(
            each.instruction.result.elements for each in self.statements if isinstance(each, VectorStatement)
        )

    @cached_property
    def text(self) -> str:
        return "\n".join(map(to_text, self.statements))


def load_program(source: object, target: Target) -> Program:
    return _load_program(program_source(source), target)


def program_source(source: object) -> str | bytes:
    if isinstance(source, bytes | bytearray | memoryview):
        check_code_size(memoryview(source).nbytes)
        source = bytes(source)
    if not isinstance(source, str | bytes):
        raise VcvtError(f"a program is assembly text or machine code as bytes, not {quoted(source)}")
    return source


@lru_cache(maxsize=1024)
def _load_program(source: str | bytes, target: Target) -> Program:
    warnings: list[str] = []
    statements = (
        parse_listing(source, target, warnings.append) if isinstance(source, str) else decode(source, target)
    )
    if not statements:
        raise VcvtError("the program holds no instruction")
    return Program(target, tuple(statements), tuple(warnings))
