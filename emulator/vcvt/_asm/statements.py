"""One instruction with its operands, as the parser and the decoder both give it."""

from collections.abc import Sequence
from dataclasses import dataclass

from vcvt._tables.records import Encoding, Form, Instruction
from vcvt._tables.scalar import ScalarInstruction
from vcvt._tables.targets import FIRST_VGPR, Target

SDWA_SELECTORS = ("BYTE_0", "BYTE_1", "BYTE_2", "BYTE_3", "WORD_0", "WORD_1", "DWORD")
WORD_0 = SDWA_SELECTORS.index("WORD_0")
DWORD = SDWA_SELECTORS.index("DWORD")
OMOD_TEXT = ("", "mul:2", "mul:4", "div:2")


def gather(word: int, bits: Sequence[int]) -> int:
    """The number that these bits of a word hold, least significant first."""
    return sum((word >> bit & 1) << place for place, bit in enumerate(bits))


def scatter(number: int, bits: Sequence[int]) -> int:
    return sum((number >> place & 1) << bit for place, bit in enumerate(bits))


@dataclass(frozen=True)
class Source:
    code: int  # as encoded: a register, an inline constant, or LITERAL
    absolute: bool = False
    negate: bool = False

    @property
    def is_vgpr(self) -> bool:
        return self.code >= FIRST_VGPR


@dataclass(frozen=True)
class VectorStatement:
    instruction: Instruction
    target: Target
    form: Form
    destination: int  # the source code of its first register
    sources: tuple[Source, ...]
    literal: int | None = None
    op_sel: int = 0
    sdwa_select: int = DWORD
    clamp: bool = False
    omod: int = 0

    @property
    def encoding(self) -> Encoding:
        return self.instruction.encodings[self.target.family]

    @property
    def source_part(self) -> int:
        """The byte or half of the first source that OP_SEL chooses."""
        return gather(self.op_sel, self.encoding.source_bits)

    @property
    def result_part(self) -> int:
        return gather(self.op_sel, self.encoding.result_bits)


@dataclass(frozen=True)
class ScalarStatement:
    instruction: ScalarInstruction
    target: Target
    register: int = 0
    source: int = 0
    immediate: int = 0
    literal: int | None = None

    @property
    def mode_field(self) -> tuple[int, int]:
        """The offset and width of the part of MODE that it reads or writes."""
        return self.instruction.mode_field or (self.immediate >> 6 & 31, (self.immediate >> 11) + 1)


Statement = VectorStatement | ScalarStatement


def has_half_source(instruction: Instruction, target: Target) -> bool:
    """Whether the first source is a 16-bit operand, with 16-bit constants and `.l` and `.h` registers."""
    return instruction.encodings[target.family].half_registers and instruction.sources[0].width == 16


def constant_width(instruction: Instruction, target: Target, index: int) -> int:
    return 16 if index == 0 and has_half_source(instruction, target) else 32


def source_parts(instruction: Instruction, target: Target) -> int:
    """How many parts of the first source can be selected."""
    encoding = instruction.encodings[target.family]
    return instruction.sources[0].parts if encoding.sdwa else 1 << len(encoding.source_bits)


def compose(
    instruction: Instruction, target: Target, source_part: int = 0, result_part: int = 0
) -> VectorStatement:
    """The instruction on consecutive registers from v0, its selectors given as plain indices."""
    encoding = instruction.encodings[target.family]
    sources, free = [], FIRST_VGPR + instruction.result.registers
    for operand in instruction.sources:
        free += free % 2 if operand.registers > 1 else 0
        sources.append(Source(free))
        free += operand.registers
    if encoding.sdwa:
        select = source_part + (WORD_0 if instruction.sources[0].width == 16 else 0)
        return VectorStatement(instruction, target, Form.SDWA, FIRST_VGPR, tuple(sources), sdwa_select=select)
    op_sel = scatter(source_part, encoding.source_bits) | scatter(result_part, encoding.result_bits)
    return VectorStatement(instruction, target, Form.VOP3, FIRST_VGPR, tuple(sources), op_sel=op_sel)
