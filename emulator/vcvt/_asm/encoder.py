"""Statements to machine code."""

from vcvt._asm.statements import DWORD, ScalarStatement, Statement, VectorStatement
from vcvt._tables.records import Form
from vcvt._tables.targets import FIRST_VGPR, GFX12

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
    """Ours, which is LLVM 22's; and on gfx12 LLVM 23's, with the constant 0 in each unused VOP3 source."""
    code = encode(statement)
    if isinstance(statement, ScalarStatement) or (statement.form, statement.target.family) != (
        Form.VOP3,
        GFX12,
    ):
        return (code,)
    filler = sum(_ZERO << 32 + 9 * index for index in range(len(statement.sources), 3))
    return code, (int.from_bytes(code, "little") | filler).to_bytes(len(code), "little")


def _scalar_word(statement: ScalarStatement) -> int:
    fixed, _, opcode_offset, _ = statement.instruction.layout.value
    opcode = statement.instruction.opcodes[statement.target.family]
    return fixed | opcode << opcode_offset | statement.register << 16 | statement.immediate | statement.source


def _vector_words(statement: VectorStatement) -> list[int]:
    first = statement.sources[0]
    match statement.form:
        case Form.VOP3:
            return _vop3_words(statement)
        case Form.SHORT:
            return [_short_word(statement, first.code | (HIGH_HALF if statement.op_sel else 0))]
        case Form.SDWA:
            sdwa = first.code & 0xFF | DWORD << 8 | statement.clamp << 13 | statement.omod << 14
            sdwa |= statement.sdwa_select << 16 | (not first.is_vgpr) << 23
            return [_short_word(statement, SDWA_MARK), sdwa]


def _short_word(statement: VectorStatement, first_source: int) -> int:
    opcode = statement.encoding.short or 0
    word = first_source | (statement.destination - FIRST_VGPR) << 17
    if len(statement.sources) == 1:
        return word | opcode << 9 | VOP1_PREFIX << 25
    return word | (statement.sources[1].code - FIRST_VGPR) << 9 | opcode << 25


def _vop3_words(statement: VectorStatement) -> list[int]:
    first = statement.destination - FIRST_VGPR | statement.op_sel << 11 | statement.clamp << 15
    first |= statement.encoding.vop3 << 16 | statement.target.family.vop3_prefix << 26
    second = statement.omod << 27
    for index, source in enumerate(statement.sources):
        first |= source.absolute << (8 + index)
        second |= source.code << (9 * index) | source.negate << (29 + index)
    return [first, second]
