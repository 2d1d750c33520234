"""Statements to machine code."""

from vcvt.asm.dpp import dpp_mark, dpp_word
from vcvt.asm.statements import ScalarStatement, Source, Statement, VectorStatement
from vcvt.isa import FIRST_VGPR, Form

VOP1_PREFIX = 0b0111111
SDWA_MARK = 0xF9
HIGH_HALF = 0x80  # in the register number of a 16-bit VOP1 operand
_ZERO = 0x80


def encode(statement: Statement) -> bytes:
    words = [_scalar_word(statement)] if isinstance(statement, ScalarStatement) else _vector_words(statement)
    if statement.literal is not None:
        words.append(statement.literal)
    return b"".join(word.to_bytes(4, "little") for word in words)


def encodings(statement: Statement) -> tuple[bytes, ...]:
    """Ours, which is LLVM 22's; and LLVM 23's, which may have the constant 0 in each unused VOP3 source."""
    code = encode(statement)
    if isinstance(statement, ScalarStatement) or statement.form is not Form.VOP3:
        return (code,)
    if not statement.target.family.fills_unused_sources:
        return (code,)
    filler = sum(_ZERO << (32 + 9 * index) for index in range(len(statement.sources), 3))
    return code, (int.from_bytes(code, "little") | filler).to_bytes(len(code), "little")


def _scalar_word(statement: ScalarStatement) -> int:
    fixed, _, opcode_offset, _ = statement.instruction.layout.value
    opcode = statement.instruction.opcodes[statement.target.family]
    return (
        fixed
        | (opcode << opcode_offset)
        | (statement.register << 16)
        | statement.immediate
        | statement.source
    )


def _vector_words(statement: VectorStatement) -> list[int]:
    first, dpp = statement.sources[0], statement.dpp
    register = first.code | (HIGH_HALF if statement.form is Form.SHORT and statement.source_part else 0)
    code = dpp_mark(dpp) if dpp else register
    extra = [dpp_word(dpp) | (register & 0xFF)] if dpp else []
    match statement.form:
        case Form.VOP3:
            return _vop3_words(statement, code) + extra
        case Form.SHORT:
            return [_short_word(statement, code), *(word | _modifier_bits(first) for word in extra)]
        case Form.SDWA:
            sdwa = (first.code & 0xFF) | (statement.sdwa_destination << 8) | (statement.clamp << 13)
            sdwa |= statement.sdwa_unused << 11 if statement.encoding.ordinary_sdwa else 0
            sdwa |= (statement.omod << 14) | (statement.sdwa_select << 16) | ((not first.is_vgpr) << 23)
            return [_short_word(statement, SDWA_MARK), sdwa | _modifier_bits(first)]


def _modifier_bits(source: Source) -> int:
    """Of the first source, in an SDWA or a DPP16 word."""
    return (source.negate << 20) | (source.absolute << 21)


def _short_word(statement: VectorStatement, first_source: int) -> int:
    opcode, destination = statement.encoding.short or 0, statement.destination - FIRST_VGPR
    destination |= HIGH_HALF if statement.form is Form.SHORT and statement.result_part else 0
    word = first_source | (destination << 17)
    if len(statement.sources) == 1:
        return word | (opcode << 9) | (VOP1_PREFIX << 25)
    return word | ((statement.sources[1].code - FIRST_VGPR) << 9) | (opcode << 25)


def _vop3_words(statement: VectorStatement, first_source: int) -> list[int]:
    first = statement.destination - FIRST_VGPR | (statement.op_sel << 11) | (statement.clamp << 15)
    first |= (statement.encoding.vop3 << 16) | (statement.target.family.vop3_prefix << 26)
    second = statement.omod << 27
    for index, source in enumerate(statement.sources):
        first |= source.absolute << (8 + index)
        second |= ((source.code if index else first_source) << (9 * index)) | (source.negate << (29 + index))
    return [first, second]
