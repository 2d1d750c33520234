"""Machine code to statements."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from vcvt.asm.constants import LITERAL
from vcvt.asm.dpp import DPP16_MARK, MARKS, decode_dpp
from vcvt.asm.encoder import HIGH_HALF, SDWA_MARK, VOP1_PREFIX, encodings
from vcvt.asm.listing import MAX_INSTRUCTIONS
from vcvt.asm.statements import ScalarStatement, Source, Statement, VectorStatement
from vcvt.asm.validate import validate_scalar, validate_vector
from vcvt.errors import VcvtError
from vcvt.isa import (
    FIRST_VGPR,
    INSTRUCTIONS,
    SCALAR_INSTRUCTIONS,
    Form,
    Instruction,
    Layout,
    Slot,
    Target,
    ones,
)

MAX_CODE_BYTES = 12 * MAX_INSTRUCTIONS  # so that it holds the code of any listing


class _Words:
    def __init__(self, code: bytes) -> None:
        self._code = code
        self.offset = 0

    def next(self) -> int:
        word = self._code[self.offset : self.offset + 4]
        if len(word) < 4:
            raise VcvtError("the code ends in the middle of this instruction")
        self.offset += 4
        return int.from_bytes(word, "little")


def check_code_size(size: int) -> None:
    if size > MAX_CODE_BYTES:
        raise VcvtError(
            f"the machine code is over the limit of {MAX_CODE_BYTES:,} bytes; "
            "give only the instructions that you want to run"
        )


def decode(code: bytes, target: Target) -> list[Statement]:
    words, statements = _Words(code), []
    while (start := words.offset) < len(code):
        try:
            statement = _decode_statement(words, target)
            # A field that we do not read may still matter to the hardware.
            if code[start : words.offset] not in encodings(statement):
                raise VcvtError(f"this {statement.instruction.name} sets bits that no assembly text gives")
        except VcvtError as error:
            shown = code[start : max(words.offset, start + 4)].hex(" ")
            raise VcvtError(f"byte {start} of the machine code ({shown}): {error}") from None
        statements.append(statement)
    return statements


def _field(word: int, offset: int, width: int) -> int:
    return (word >> offset) & ones(width)


def _decode_statement(words: _Words, target: Target) -> Statement:
    word = words.next()
    if word >> 26 == target.family.vop3_prefix:
        statement = _decode_vop3(word, words.next(), target)
    elif word >> 31 == 0 and word != Layout.BARE_VOP1.value[0]:
        statement = _decode_short(word, words, target)
    else:
        return _decode_scalar(word, words, target)
    if statement.sources[0].code in MARKS and statement.form is not Form.SDWA:
        statement = _decode_dpp(statement, words.next())
    if statement.form is Form.SHORT:
        statement = _decode_halves(statement)
    if any(source.code == LITERAL for source in statement.sources):
        statement = replace(statement, literal=words.next())
    validate_vector(statement)
    return statement


@cache
def _opcodes(target: Target) -> Mapping[tuple[str, int], Instruction]:
    table = {}
    for instruction in INSTRUCTIONS.values():
        if instruction.exists_on(target):
            encoding = instruction.encodings[target.family]
            table["VOP3", encoding.vop3] = instruction
            if encoding.short is not None:
                table[f"VOP{len(instruction.sources)}", encoding.short] = instruction
    return table


def _find(layout: str, opcode: int, target: Target) -> Instruction:
    instruction = _opcodes(target).get((layout, opcode))
    if instruction is None:
        raise VcvtError(f"{layout} opcode {opcode:#x} is no instruction that vcvt models on {target.name}")
    return instruction


def _decode_vop3(first: int, second: int, target: Target) -> VectorStatement:
    instruction = _find("VOP3", _field(first, 16, 10), target)
    sources = tuple(
        Source(
            _field(second, 9 * index, 9), bool((first >> (8 + index)) & 1), bool((second >> (29 + index)) & 1)
        )
        for index in range(len(instruction.sources))
    )
    statement = VectorStatement(instruction, target, Form.VOP3, FIRST_VGPR + _field(first, 0, 8), sources)
    return replace(
        statement, op_sel=_field(first, 11, 4), clamp=bool((first >> 15) & 1), omod=_field(second, 27, 2)
    )


def _decode_short(word: int, words: _Words, target: Target) -> VectorStatement:
    first = Source(_field(word, 0, 9))
    sources: tuple[Source, ...] = (first,)
    if word >> 25 == VOP1_PREFIX:
        instruction = _find("VOP1", _field(word, 9, 8), target)
    else:
        instruction = _find("VOP2", word >> 25, target)
        sources += (Source(FIRST_VGPR + _field(word, 9, 8)),)
    statement = VectorStatement(instruction, target, Form.SHORT, FIRST_VGPR + _field(word, 17, 8), sources)
    if first.code == SDWA_MARK and statement.encoding.sdwa:
        return _decode_sdwa(statement, words.next())
    return statement


def _decode_halves(statement: VectorStatement) -> VectorStatement:
    """In the short form, a 16-bit operand's register number also says which half."""
    first = statement.sources[0]
    if statement.has_half_source and first.is_vgpr and first.code & HIGH_HALF:
        return replace(statement.with_source(0, code=first.code - HIGH_HALF), op_sel=1)
    if statement.has_half_result and statement.destination & HIGH_HALF:
        return replace(statement, destination=statement.destination - HIGH_HALF, op_sel=1 << 3)
    return statement


def _modified(code: int, word: int) -> Source:
    return Source(code, absolute=bool((word >> 21) & 1), negate=bool((word >> 20) & 1))


def _decode_dpp(statement: VectorStatement, word: int) -> VectorStatement:
    (marked, *others), code = statement.sources, FIRST_VGPR + _field(word, 0, 8)
    has_modifiers = statement.form is Form.SHORT and marked.code == DPP16_MARK
    first = _modified(code, word) if has_modifiers else replace(marked, code=code)
    return replace(statement, sources=(first, *others), dpp=decode_dpp(marked.code, word))


def _decode_sdwa(statement: VectorStatement, word: int) -> VectorStatement:
    if statement.encoding.ordinary_sdwa:
        statement = replace(statement, sdwa_destination=_field(word, 8, 3), sdwa_unused=_field(word, 11, 2))
    code = _field(word, 0, 8) + (0 if (word >> 23) & 1 else FIRST_VGPR)
    return replace(
        statement,
        form=Form.SDWA,
        sources=(_modified(code, word) if statement.encoding.ordinary_sdwa else Source(code),),
        clamp=bool((word >> 13) & 1),
        omod=_field(word, 14, 2),
        sdwa_select=_field(word, 16, 3),
    )


def _decode_scalar(word: int, words: _Words, target: Target) -> ScalarStatement:
    for instruction in SCALAR_INSTRUCTIONS.values():
        fixed, mask, offset, width = instruction.layout.value
        if word & mask == fixed and instruction.opcodes.get(target.family) == _field(word, offset, width):
            break
    else:
        raise VcvtError(f"this is no instruction that vcvt models on {target.name}")
    slots = set(instruction.slots)
    source = _field(word, 0, 8) if instruction.layout is Layout.SOP1 else 0
    statement = ScalarStatement(
        instruction,
        target,
        register=_field(word, 16, 7) if slots & {Slot.DESTINATION, Slot.REGISTER} else 0,
        source=source,
        immediate=_field(word, 0, 16) if slots & {Slot.IMMEDIATE, Slot.HWREG} else 0,
        literal=words.next() if Slot.LITERAL in slots or source == LITERAL else None,
    )
    validate_scalar(statement)
    return statement
