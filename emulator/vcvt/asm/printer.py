"""Statements as text that LLVM assembles to the same bytes."""

from vcvt.asm.constants import INLINE_TEXT, LITERAL, PLAIN, ConstantType, constant_code
from vcvt.asm.dpp import dpp_text
from vcvt.asm.statements import (
    OMOD_TEXT,
    SDWA_SELECTORS,
    SDWA_UNUSED,
    ScalarStatement,
    Statement,
    VectorStatement,
    gather,
    scatter,
)
from vcvt.isa import Form, NamedField, Operand, Slot

_HALVES = (".l", ".h")


def to_text(statement: Statement) -> str:
    if isinstance(statement, ScalarStatement):
        operands = ", ".join(_slot_text(statement, slot) for slot in statement.instruction.slots)
        return f"{statement.instruction.name} {operands}".strip()
    instruction = statement.instruction
    suffix = statement.form.value if len(statement.encoding.forms) > 1 else ""
    if statement.dpp:
        suffix = "_dpp" if statement.form is Form.SHORT else "_e64_dpp"
    destination = _operand_text(statement, statement.destination, instruction.result.registers)
    if statement.has_half_result and _names_halves(statement):
        destination += _HALVES[statement.result_part]
    sources = ", ".join(source_text(statement, index) for index in range(len(statement.sources)))
    output = ["clamp" if statement.clamp else "", OMOD_TEXT[statement.omod]]
    modifiers = (
        [*output, selector_text(statement)]
        if statement.form is Form.SDWA
        else [selector_text(statement), *output]
    )
    modifiers.append(dpp_text(statement.dpp, statement.target.family) if statement.dpp else "")
    return " ".join(filter(None, [f"{instruction.name}{suffix} {destination}, {sources}", *modifiers]))


def source_text(statement: VectorStatement, index: int) -> str:
    instruction, source = statement.instruction, statement.sources[index]
    kind = statement.constant_type(index)
    text = _operand_text(statement, source.code, instruction.sources[index].registers, kind)
    if (
        source.code == LITERAL
        and statement.encoding.word_constants
        and (bits := statement.literal or 0) >> 16
    ):
        text = text.replace(f"{bits:#x}", f"{bits - (1 << 32):#x}")
    if index == 0 and source.is_vgpr and statement.has_half_source and _names_halves(statement):
        text += _HALVES[statement.source_part]
    if source.absolute:
        # Between bars, LLVM 22 drops a lit().
        text = f"abs({text})" if text.startswith("lit") else f"|{text}|"
    if not source.negate:
        return text
    is_bare_number = not source.absolute and (source.code in INLINE_TEXT or source.code == LITERAL)
    return f"neg({text})" if is_bare_number else f"-{text}"


def _names_halves(statement: VectorStatement) -> bool:
    """Whether LLVM takes this OP_SEL only in its true16 syntax, where a 16-bit VGPR is `vN.l` or `vN.h`."""
    return bool(statement.op_sel) and (statement.form is Form.SHORT or statement.encoding.true16)


def selector_text(statement: VectorStatement) -> str:
    if statement.form is Form.SDWA:
        destination = f"dst_sel:{SDWA_SELECTORS[statement.sdwa_destination]} "
        destination += f"dst_unused:{SDWA_UNUSED[statement.sdwa_unused]} "
        source = f"src0_sel:{SDWA_SELECTORS[statement.sdwa_select]}"
        return destination + source if statement.encoding.ordinary_sdwa else source
    if statement.form is Form.SHORT:
        return ""
    bits = statement.instruction.op_sel_list(statement.target.family)
    entries = [0 if bit is None else (statement.op_sel >> bit) & 1 for bit in bits]
    texts = [f"op_sel:[{','.join(map(str, entries))}]"] if any(entries) else []
    numbers = {
        "byte_sel": gather(statement.op_sel, statement.encoding.byte_bits),
        "scale_sel": statement.scale_selector,
    }
    return " ".join(texts + [f"{word}:{number}" for word, number in numbers.items() if number])


def describe_selection(statement: VectorStatement) -> str:
    """What OP_SEL chooses, in words."""
    instruction, encoding, phrases = statement.instruction, statement.encoding, []
    if encoding.source_bits:
        phrases.append(f"reads {_part_name(instruction.sources[0], statement.source_part)}")
    if encoding.result_bits:
        phrases.append(f"writes {_part_name(instruction.result, statement.result_part)}")
    return " and ".join(phrases) or "selects nothing"


def _part_name(operand: Operand, part: int) -> str:
    return f"byte {part}" if operand.width == 8 else ("the low half", "the high half")[part]


def _operand_text(statement: Statement, code: int, registers: int = 1, kind: ConstantType = PLAIN) -> str:
    if code == LITERAL and statement.literal is not None:
        text = f"{statement.literal:#x}"
        return text if constant_code(statement.literal, kind) == LITERAL else f"lit({text})"
    if code in INLINE_TEXT:
        return INLINE_TEXT[code]
    family = statement.target.family
    name = family.special_sources.get(code) or family.register_names[code]
    return name if registers == 1 else f"{name[0]}[{name[1:]}:{int(name[1:]) + registers - 1}]"


def _slot_text(statement: ScalarStatement, slot: Slot) -> str:
    family, immediate = statement.target.family, statement.immediate
    match slot:
        case Slot.DESTINATION | Slot.REGISTER:
            return _operand_text(statement, statement.register)
        case Slot.SOURCE | Slot.PAIR:
            return _operand_text(statement, statement.source, 2 if slot is Slot.PAIR else 1)
        case Slot.LITERAL:
            return _number_text(statement.literal or 0)
        case Slot.HWREG:
            offset, width = statement.mode_field
            return (
                f"hwreg({family.mode_names[0]}{'' if (offset, width) == (0, 32) else f', {offset}, {width}'})"
            )
        case Slot.IMMEDIATE:
            return _fields_text(immediate, statement.instruction.fields.get(family, ())) or _number_text(
                immediate
            )


def _number_text(number: int) -> str:
    return str(number) if number <= 64 else f"{number:#x}"


def _fields_text(immediate: int, fields: tuple[NamedField, ...]) -> str:
    """Empty where the fields cannot spell this immediate."""
    values = {field: gather(immediate, field.bits) for field in fields}
    if sum(scatter(value, field.bits) for field, value in values.items()) != immediate:
        return ""
    if any(field.values and value >= len(field.values) for field, value in values.items()):
        return ""
    terms = [
        f"{field.name}({field.values[value] if field.values else value})"
        for field, value in values.items()
        if value != field.default
    ]
    return (" | " if fields and fields[0].values else " ").join(terms)
