"""The operands of a scalar instruction, in LLVM's syntax."""

from dataclasses import replace

from vcvt._asm.constants import PLAIN, Constant
from vcvt._asm.parse_operands import WrittenSource, parse_source
from vcvt._asm.scanner import Scanner
from vcvt._asm.statements import ScalarStatement, scatter
from vcvt._asm.validate import validate_scalar
from vcvt._errors import VcvtError, quoted
from vcvt._tables.formats import ones
from vcvt._tables.mode import MODE_REGISTER
from vcvt._tables.scalar import NamedField, ScalarInstruction, Slot


def parse_scalar(scanner: Scanner, instruction: ScalarInstruction) -> ScalarStatement:
    statement = ScalarStatement(instruction, scanner.target)
    for slot in instruction.slots:
        statement = _parse_slot(scanner, statement, slot)
        scanner.take(",")
    if scanner.rest:
        raise scanner.expected("the end of the line")
    validate_scalar(statement)
    return statement


def _parse_slot(scanner: Scanner, statement: ScalarStatement, slot: Slot) -> ScalarStatement:
    match slot:
        case Slot.DESTINATION | Slot.REGISTER:
            return replace(statement, register=scanner.register())
        case Slot.SOURCE:
            source, literal = WrittenSource(parse_source(scanner)).encoded(PLAIN)
            return replace(statement, source=source.code, literal=literal)
        case Slot.PAIR:
            return replace(statement, source=scanner.register(2))
        case Slot.LITERAL:
            constant = parse_source(scanner)
            if not isinstance(constant, Constant) or isinstance(constant.number, float):
                raise VcvtError(f"the value of {statement.instruction.name} must be a 32-bit integer")
            return replace(statement, literal=constant.bits(PLAIN))
        case Slot.HWREG if scanner.take(r"hwreg\s*\("):
            return replace(statement, immediate=_parse_hwreg(scanner))
        case _:
            fields = statement.instruction.fields.get(scanner.target.family)
            if fields and scanner.take("(?=[a-z])"):
                return replace(statement, immediate=_parse_fields(scanner, fields))
            return replace(statement, immediate=scanner.integer("a 16-bit integer", -0x8000, 0xFFFF) & 0xFFFF)


def _parse_hwreg(scanner: Scanner) -> int:
    names = scanner.target.family.mode_names
    if found := scanner.take(r"([a-z]\w*)"):
        if found[1].upper() not in names:
            raise VcvtError(
                f"only {names[0]} is modelled on {scanner.target.name}, not {quoted(found[1].upper())}"
            )
        register = MODE_REGISTER
    else:
        register = scanner.integer("a hardware register", 0, 63)
    offset, width = 0, 32
    if scanner.take(","):
        offset = scanner.integer("the field's offset", 0, 31)
        scanner.need(",", "',' and the field's width")
        width = scanner.integer("the field's width", 1, 32)
    scanner.need(r"\)", "')'")
    return register | offset << 6 | (width - 1) << 11


def _parse_fields(scanner: Scanner, fields: tuple[NamedField, ...]) -> int:
    by_name = {field.name: field for field in fields}
    values = {field: field.default for field in fields}
    while scanner.rest:
        field = by_name[scanner.need(rf"({'|'.join(by_name)})\s*\(", f"one of {', '.join(by_name)}")[1]]
        if field.values:
            name = scanner.need(
                rf"({'|'.join(field.values).lower()})\b", f"one of {', '.join(field.values)}"
            )[1]
            values[field] |= field.values.index(name.upper())  # as LLVM joins a repeated one
        else:
            values[field] = scanner.integer(field.name, 0, ones(len(field.bits)))
        scanner.need(r"\)", "')'")
        scanner.take("[,&|]")
    return sum(scatter(value, field.bits) for field, value in values.items())
