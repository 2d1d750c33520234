"""One instruction with its operands, as the parser and the decoder both give it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from vcvt.asm.constants import PLAIN, ConstantType
from vcvt.isa import BF16, F16, FIRST_VGPR, Dpp, Encoding, Form, Instruction, ScalarInstruction, Target

SDWA_SELECTORS = ("BYTE_0", "BYTE_1", "BYTE_2", "BYTE_3", "WORD_0", "WORD_1", "DWORD")
WORD_0 = SDWA_SELECTORS.index("WORD_0")
DWORD = SDWA_SELECTORS.index("DWORD")
WORD_1 = WORD_0 + 1
SDWA_UNUSED = ("UNUSED_PAD", "UNUSED_SEXT", "UNUSED_PRESERVE")
PAD, PRESERVE = 0, 2
OMOD_TEXT = ("", "mul:2", "mul:4", "div:2")


def gather(word: int, bits: Sequence[int]) -> int:
    """The number that these bits of a word hold, least significant first."""
    return sum(((word >> bit) & 1) << place for place, bit in enumerate(bits))


def scatter(number: int, bits: Sequence[int | None]) -> int:
    return sum(((number >> place) & 1) << bit for place, bit in enumerate(bits) if bit is not None)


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
    sdwa_destination: int = DWORD
    sdwa_unused: int = PRESERVE  # what happens to the rest of the destination
    dpp: Dpp | None = None

    @property
    def encoding(self) -> Encoding:
        return self.instruction.encodings[self.target.family]

    @property
    def source_part(self) -> int:
        """The byte or half of the first source that OP_SEL chooses."""
        return gather(self.op_sel, self.encoding.source_bits)

    @property
    def result_part(self) -> int:
        return gather(self.op_sel, self.encoding.result_bits) | (self.sdwa_destination == WORD_1)

    @property
    def scale_selector(self) -> int:
        return gather(self.op_sel, self.encoding.scale_bits)

    @property
    def has_half_source(self) -> bool:
        """Whether the first source is a 16-bit operand, with 16-bit constants and `.l` and `.h` registers."""
        return self.encoding.half_registers and self.instruction.sources[0].width == 16

    @property
    def has_half_result(self) -> bool:
        return self.encoding.half_registers and self.instruction.result.width == 16

    def literal_width(self, index: int) -> int:
        """How many bits of a literal LLVM's text can give. A 16-bit integer may be sign-extended."""
        return 16 if self.encoding.word_constants else self.constant_type(index).width

    def constant_type(self, index: int) -> ConstantType:
        operand, inline = self.instruction.sources[index], self.encoding.inline_constants
        if operand.format in ("f16", "bf16"):
            return ConstantType(F16 if operand.format == "f16" else BF16, min(operand.width, 32), inline)
        is_half = index == 0 and self.has_half_source and not self.encoding.word_constants
        return ConstantType(F16, 16) if is_half else PLAIN

    def with_source(self, index: int, **changes: Any) -> "VectorStatement":
        changed = replace(self.sources[index], **changes)
        return replace(self, sources=(*self.sources[:index], changed, *self.sources[index + 1 :]))

    def without_selectors(self, form: Form | None = None) -> "VectorStatement":
        """By default, in its first form."""
        form = form or self.encoding.forms[0]
        return VectorStatement(self.instruction, self.target, form, self.destination, self.sources)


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
        return self.instruction.mode_field or ((self.immediate >> 6) & 31, (self.immediate >> 11) + 1)


Statement = VectorStatement | ScalarStatement


def result_parts(instruction: Instruction, target: Target) -> int:
    """How many parts of the destination can be selected."""
    encoding = instruction.encodings[target.family]
    return instruction.result.parts if encoding.ordinary_sdwa else 1 << len(encoding.result_bits)


def source_parts(instruction: Instruction, target: Target) -> int:
    """How many parts of the first source can be selected."""
    encoding = instruction.encodings[target.family]
    return instruction.sources[0].parts if encoding.sdwa else 1 << len(encoding.source_bits)


def compose(
    instruction: Instruction,
    target: Target,
    source_part: int = 0,
    result_part: int = 0,
    scale_selector: int = 0,
) -> VectorStatement:
    """The instruction on consecutive registers from v0, its selectors given as plain indices."""
    encoding = instruction.encodings[target.family]
    sources, free = [], FIRST_VGPR + instruction.result.registers
    for operand in instruction.sources:
        free += free % 2 if operand.registers > 1 else 0
        sources.append(Source(free))
        free += operand.registers
    if encoding.sdwa and (source_part or result_part or not encoding.ordinary_sdwa):
        select = {8: source_part, 16: WORD_0 + source_part}.get(instruction.sources[0].width, DWORD)
        statement = VectorStatement(
            instruction, target, Form.SDWA, FIRST_VGPR, tuple(sources), sdwa_select=select
        )
        return replace(statement, sdwa_destination=WORD_1) if result_part else statement
    op_sel = scatter(source_part, encoding.source_bits) | scatter(result_part, encoding.result_bits)
    op_sel |= scatter(scale_selector, encoding.scale_bits)
    return VectorStatement(instruction, target, Form.VOP3, FIRST_VGPR, tuple(sources), op_sel=op_sel)
