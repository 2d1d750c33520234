"""One instruction in LLVM's syntax: its operands, its modifiers, and the choice of its form."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from vcvt.asm.constants import LITERAL, PLAIN, Constant, ConstantType
from vcvt.asm.dpp import CONTROL_WORDS, OPTION_WORDS, parse_dpp
from vcvt.asm.printer import describe_selection, selector_text
from vcvt.asm.scanner import Scanner
from vcvt.asm.statements import (
    OMOD_TEXT,
    SDWA_SELECTORS,
    SDWA_UNUSED,
    ScalarStatement,
    Source,
    VectorStatement,
    compose,
    result_parts,
    scatter,
    source_parts,
)
from vcvt.asm.validate import validate_scalar, validate_vector
from vcvt.errors import VcvtError, quoted
from vcvt.isa import (
    FIRST_VGPR,
    MODE_REGISTER,
    Form,
    Instruction,
    NamedField,
    ScalarInstruction,
    Slot,
    ones,
)


@dataclass(frozen=True)
class WrittenSource:
    """A source as it is written. How a constant is encoded depends on the form."""

    value: int | Constant  # a register's code, or a number
    absolute: bool = False
    negate: bool = False

    def folded(self, kind: ConstantType) -> "WrittenSource":
        if not isinstance(self.value, Constant):
            return self
        return WrittenSource(self.value.modified(self.absolute, self.negate, kind))

    def encoded(self, kind: ConstantType) -> tuple[Source, int | None]:
        """With its literal, if it needs one."""
        if not isinstance(self.value, Constant):
            return Source(self.value, self.absolute, self.negate), None
        code = self.value.code(kind)
        return Source(code, self.absolute, self.negate), self.value.bits(kind) if code == LITERAL else None


def _in_form(statement: VectorStatement, given: list[WrittenSource], form: Form) -> VectorStatement:
    """An _e32 form has no bits for abs and neg, so there LLVM applies them to a constant itself."""
    sources, literals = [], set()
    for index, written in enumerate(given):
        kind = statement.constant_type(index)
        folds = form is Form.SHORT and statement.instruction.sources[index].modifiers
        source, literal = (written.folded(kind) if folds else written).encoded(kind)
        sources.append(source)
        if literal is not None:
            literals.add(literal)
    if len(literals) > 1:
        raise VcvtError("an instruction can hold only one distinct literal")
    return replace(statement, form=form, sources=tuple(sources), literal=min(literals, default=None))


def _parse_operands(
    scanner: Scanner, statement: VectorStatement
) -> tuple[list[WrittenSource], dict[int, int]]:
    """What follows the destination: the sources, and the OP_SEL bits that `.l` and `.h` ask for."""
    instruction, encoding, halves, sources = statement.instruction, statement.encoding, {}, []
    if (high := _parse_half(scanner, statement.has_half_result)) is not None:
        halves[encoding.result_bits[0]] = high
    for index, operand in enumerate(instruction.sources):
        scanner.take(",")
        if not scanner.rest:
            raise VcvtError(
                f"{instruction.name} takes {len(instruction.sources) + 1} operands, not {index + 1}"
            )
        is_half = index == 0 and statement.has_half_source
        source, high = _parse_modified_source(scanner, operand.registers, is_half)
        sources.append(source)
        if high is not None:
            halves[encoding.source_bits[0]] = high
    return sources, halves


def parse_source(scanner: Scanner, registers: int = 1) -> int | Constant:
    """A register or a constant, without modifiers."""
    is_literal = bool(scanner.take(r"lit\s*\("))
    number = scanner.number()
    if number is None:
        if is_literal:
            raise scanner.expected("a number")
        return scanner.register(registers)
    if is_literal:
        scanner.need(r"\)", "')'")
    return Constant(number, is_literal)


def _parse_modified_source(
    scanner: Scanner, registers: int, is_half: bool
) -> tuple[WrittenSource, int | None]:
    """With the half that it names, if any."""
    if scanner.take(r"sext\s*\("):
        raise VcvtError("vcvt does not model sext")
    # A minus before a number is that number's sign, not a modifier.
    negate = scanner.take(r"(neg\s*\()|-(?=\s*[a-z|\[])")
    absolute = scanner.take(r"(abs\s*\()|\|")
    value = parse_source(scanner, registers)
    is_half = is_half and isinstance(value, int) and value >= FIRST_VGPR
    high = _parse_half(scanner, is_half)
    if absolute and absolute[1]:
        scanner.need(r"\)", "')'")
    elif absolute:
        scanner.need(r"\|", "'|'")
        if isinstance(value, Constant):  # between bars, LLVM 22 drops a lit()
            value = Constant(value.number)
    if negate and negate[1]:
        scanner.need(r"\)", "')'")
    if high is None:  # LLVM has no |v1|.h, but it can mean only one thing
        high = _parse_half(scanner, is_half)
    return WrittenSource(value, bool(absolute), bool(negate)), high


def _parse_half(scanner: Scanner, allowed: bool) -> int | None:
    """0 for `.l` and 1 for `.h`."""
    found = scanner.take(r"\.([lh])\b")
    if found and not allowed:
        raise VcvtError(f"this operand takes no .{found[1]} on {scanner.target.name}")
    return "lh".index(found[1]) if found else None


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
    return register | (offset << 6) | ((width - 1) << 11)


def _parse_fields(scanner: Scanner, fields: tuple[NamedField, ...]) -> int:
    by_name = {field.name: field for field in fields}
    values = {field: field.default for field in fields}
    while scanner.rest:
        field = by_name[scanner.need(rf"({'|'.join(by_name)})\s*\(", f"one of {', '.join(by_name)}")[1]]
        if field.values:
            values[field] |= _parse_name(scanner, field.values)  # as LLVM joins a repeated one
        else:
            values[field] = scanner.integer(field.name, 0, ones(len(field.bits)))
        scanner.need(r"\)", "')'")
        scanner.take("[,&|]")
    return sum(scatter(value, field.bits) for field, value in values.items())


Warn = Callable[[str], None]

_FORMS_OF_MODIFIER = {
    "op_sel": {Form.VOP3},
    "byte_sel": {Form.VOP3},
    "scale_sel": {Form.VOP3},
    "clamp": {Form.VOP3, Form.SDWA},
    "omod": {Form.VOP3, Form.SDWA},
    **{word: {Form.SDWA} for word in ("src0_sel", "dst_sel", "dst_unused")},
    **{word: {Form.SHORT, Form.VOP3} for word in (*CONTROL_WORDS, *OPTION_WORDS)},
}
_SDWA_WORDS = ("src0_sel", "src1_sel", "dst_sel", "dst_unused")
_MODIFIER_OF_WORD = {"mul": "omod", "div": "omod", "noclamp": "clamp"}


def parse_vector(
    scanner: Scanner, instruction: Instruction, form: Form | None, warn: Warn
) -> VectorStatement:
    """Without a suffix the first form that fits is taken, as LLVM takes it."""
    forms = instruction.encodings[scanner.target.family].forms
    if form is not None and form not in forms:
        raise VcvtError(f"vcvt has no {form.value} form of {instruction.name} on {scanner.target.name}")
    destination = scanner.register(instruction.result.registers)
    statement = VectorStatement(instruction, scanner.target, Form.VOP3, destination, ())
    sources, halves = _parse_operands(scanner, statement)
    statement, modifiers = _parse_modifiers(scanner, statement, warn)
    is_vgpr = statement.has_half_result or (
        isinstance(first := sources[0].value, int) and first >= FIRST_VGPR
    )
    if statement.encoding.needs_half_name and "op_sel" in modifiers and is_vgpr and not halves:
        raise VcvtError(f"{instruction.name} names a half as v1.l or v1.h, and not by op_sel alone")
    statement = _select_halves(statement, halves, "op_sel" in modifiers, warn)
    fitting = [
        candidate
        for candidate in ([form] if form else forms)
        if all(candidate in _FORMS_OF_MODIFIER[name] for name in modifiers)
    ]
    if not fitting:
        raise _no_form(form, forms, modifiers)
    refusals = []
    for candidate in fitting:
        try:
            statement = _in_form(statement, sources, candidate)
            validate_vector(statement)
        except VcvtError as refusal:
            refusals.append(refusal)
        else:
            return statement
    raise refusals[0]


def _no_form(form: Form | None, forms: tuple[Form, ...], modifiers: list[str]) -> VcvtError:
    if form and any(all(each in _FORMS_OF_MODIFIER[name] for name in modifiers) for each in forms):
        lacking = " or ".join(name for name in modifiers if form not in _FORMS_OF_MODIFIER[name])
        return VcvtError(
            f"the {form.value} form takes no {lacking}; without that suffix, vcvt chooses the form"
        )
    return VcvtError(f"no form of this instruction takes {' together with '.join(modifiers)}")


def _select_halves(
    statement: VectorStatement, halves: dict[int, int], has_list: bool, warn: Warn
) -> VectorStatement:
    listed = statement.op_sel & ~scatter(-1, statement.encoding.byte_bits)
    if listed and any((statement.op_sel >> bit) & 1 != high for bit, high in halves.items()):
        raise VcvtError("op_sel conflicts with the register's .l or .h")
    op_sel = statement.op_sel | sum(high << bit for bit, high in halves.items())
    if has_list and op_sel != statement.op_sel:
        warn("op_sel chooses the low half, and .h the high one; like LLVM, vcvt takes the high one")
    return replace(statement, op_sel=op_sel)


def _parse_modifiers(
    scanner: Scanner, statement: VectorStatement, warn: Warn
) -> tuple[VectorStatement, list[str]]:
    seen: list[str] = []
    while (scanner.take(",") and scanner.rest) or scanner.rest:
        word = scanner.need(r"([a-z]\w*)", "a modifier")[1]
        name = _MODIFIER_OF_WORD.get(word, word)
        if name in seen:
            raise VcvtError(f"{name} is given twice")
        if name.endswith("_sel") and "clamp" in seen and statement.encoding.format_clamp:
            raise VcvtError(f"clamp is written after {name}")
        seen.append(name)
        if name in (*CONTROL_WORDS, *OPTION_WORDS):
            statement = replace(statement, dpp=parse_dpp(scanner, name, statement.dpp))
            continue
        _check_modifier(name, statement)
        if name != "clamp":
            scanner.need(":", f"':' after {word}")
        statement = _parse_modifier(scanner, statement, word, warn)
    if statement.dpp and sum(name in CONTROL_WORDS for name in seen) != 1:
        raise VcvtError("DPP takes exactly one control, such as quad_perm:[1,0,3,2] or row_shl:1")
    return statement, seen


def _check_modifier(name: str, statement: VectorStatement) -> None:
    instruction, target, encoding = statement.instruction, statement.target, statement.encoding
    taken = {
        "op_sel": bool(instruction.op_sel_list(target.family)),
        "byte_sel": encoding.byte_sel,
        "scale_sel": bool(encoding.scale_bits),
        "src0_sel": encoding.sdwa,
        "dst_sel": encoding.ordinary_sdwa,
        "dst_unused": encoding.ordinary_sdwa,
        "clamp": encoding.output_modifiers or encoding.format_clamp,
        "omod": encoding.output_modifiers,
    }
    if name in target.family.register_codes:
        raise VcvtError(f"{instruction.name} takes only {len(instruction.sources) + 1} operands")
    lacks_sdwa = target.family.sdwa and Form.SHORT in encoding.forms and not encoding.sdwa
    if lacks_sdwa and name in ("clamp", *_SDWA_WORDS):
        raise VcvtError(f"{name} needs the SDWA form of {instruction.name}, which vcvt does not model")
    if name not in taken:
        raise VcvtError(f"{instruction.name} takes no {quoted(name)}")
    if not taken[name]:
        hint = ""
        if name.endswith("_sel") and name != "scale_sel" and (encoding.sdwa or encoding.selector_bits):
            parts = (min(count(instruction, target) - 1, 1) for count in (source_parts, result_parts))
            hint = (
                f"; there its selector is written like {selector_text(compose(instruction, target, *parts))}"
            )
        raise VcvtError(f"{instruction.name} takes no {name} on {target.name}{hint}")


def _parse_modifier(scanner: Scanner, statement: VectorStatement, word: str, warn: Warn) -> VectorStatement:
    match word:
        case "clamp" | "noclamp":
            return replace(statement, clamp=word == "clamp")
        case "op_sel":
            return _parse_op_sel(scanner, statement, warn)
        case "byte_sel":
            byte = scanner.integer("byte_sel", 0, 3)
            return replace(statement, op_sel=statement.op_sel | scatter(byte, statement.encoding.byte_bits))
        case "scale_sel":
            bits = statement.encoding.scale_bits
            return replace(statement, op_sel=scatter(scanner.integer("scale_sel", 0, ones(len(bits))), bits))
        case "src0_sel":
            return replace(statement, sdwa_select=_parse_name(scanner, SDWA_SELECTORS))
        case "dst_sel":
            return replace(statement, sdwa_destination=_parse_name(scanner, SDWA_SELECTORS))
        case "dst_unused":
            return replace(statement, sdwa_unused=_parse_name(scanner, SDWA_UNUSED))
        case _:
            factor = scanner.integer(word, 1, 4)
            text = "" if factor == 1 else f"{word}:{factor}"
            if text not in OMOD_TEXT:
                raise VcvtError(f"omod is one of {', '.join(OMOD_TEXT[1:])}")
            return replace(statement, omod=OMOD_TEXT.index(text))


def _parse_name(scanner: Scanner, names: tuple[str, ...]) -> int:
    return names.index(
        scanner.need(rf"({'|'.join(names).lower()})\b", f"one of {', '.join(names)}")[1].upper()
    )


def _parse_op_sel(scanner: Scanner, statement: VectorStatement, warn: Warn) -> VectorStatement:
    scanner.need(r"\[", "'[' after op_sel:")
    entries = [scanner.integer("an op_sel entry", 0, 1)]
    while len(entries) < 4 and scanner.take(","):
        entries.append(scanner.integer("an op_sel entry", 0, 1))
    scanner.need(r"\]", "']' after at most four op_sel entries")
    bits = statement.instruction.op_sel_list(statement.target.family)
    chosen = [bit for entry, bit in zip(entries, bits, strict=False) if entry]
    statement = replace(statement, op_sel=statement.op_sel | scatter(-1, chosen))
    if len(entries) != len(bits):
        treatment = "ignores the extra ones" if len(entries) > len(bits) else "takes the missing ones as 0"
        warn(
            f"op_sel has {len(entries)} entries where {statement.instruction.name} takes {len(bits)}; "
            f"like LLVM, vcvt {treatment}, so it {describe_selection(statement)}"
        )
    elif None in chosen:
        warn("op_sel sets an entry that selects nothing; this instruction chooses its byte with byte_sel")
    elif not set(chosen) <= set(statement.encoding.selector_bits):
        warn(f"op_sel sets an entry that selects nothing; the instruction {describe_selection(statement)}")
    return statement
