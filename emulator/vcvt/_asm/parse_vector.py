"""A vector instruction in LLVM's syntax: its modifiers, and the choice of its form."""

from collections.abc import Callable
from dataclasses import replace

from vcvt._asm.dpp import CONTROL_WORDS, OPTION_WORDS, parse_dpp
from vcvt._asm.parse_operands import parse_operands
from vcvt._asm.printer import describe_selection, selector_text
from vcvt._asm.scanner import Scanner
from vcvt._asm.statements import (
    OMOD_TEXT,
    SDWA_SELECTORS,
    SDWA_UNUSED,
    VectorStatement,
    compose,
    result_parts,
    scatter,
    source_parts,
)
from vcvt._asm.validate import validate_vector
from vcvt._errors import VcvtError, quoted
from vcvt._tables.records import Form, Instruction
from vcvt._tables.targets import CDNA

Warn = Callable[[str], None]

_FORMS_OF_MODIFIER = {
    "op_sel": {Form.VOP3},
    "byte_sel": {Form.VOP3},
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
    operands = parse_operands(scanner, instruction)
    statement = VectorStatement(instruction, scanner.target, Form.VOP3, operands.destination, ())
    statement, modifiers = _parse_modifiers(scanner, statement, warn)
    statement = _select_halves(statement, operands.halves, "op_sel" in modifiers, warn)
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
            statement = operands.in_form(statement, candidate)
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
    if statement.op_sel and any(statement.op_sel >> bit & 1 != high for bit, high in halves.items()):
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
        "src0_sel": encoding.sdwa,
        "dst_sel": encoding.ordinary_sdwa,
        "dst_unused": encoding.ordinary_sdwa,
        "clamp": encoding.output_modifiers,
        "omod": encoding.output_modifiers,
    }
    if name in target.family.register_codes:
        raise VcvtError(f"{instruction.name} takes only {len(instruction.sources) + 1} operands")
    lacks_sdwa = target.family is CDNA and Form.SHORT in encoding.forms and not encoding.sdwa
    if lacks_sdwa and name in ("clamp", *_SDWA_WORDS):
        raise VcvtError(f"{name} needs the SDWA form of {instruction.name}, which vcvt does not model")
    if name not in taken:
        raise VcvtError(f"{instruction.name} takes no {quoted(name)}")
    if not taken[name]:
        hint = ""
        if name.endswith("_sel") and (encoding.sdwa or encoding.selector_bits):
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
            return replace(statement, op_sel=scatter(byte, statement.encoding.selector_bits))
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
    statement = replace(
        statement, op_sel=sum(entry << bit for entry, bit in zip(entries, bits, strict=False))
    )
    if len(entries) != len(bits):
        treatment = "ignores the extra ones" if len(entries) > len(bits) else "takes the missing ones as 0"
        warn(
            f"op_sel has {len(entries)} entries where {statement.instruction.name} takes {len(bits)}; "
            f"like LLVM, vcvt {treatment}, so it {describe_selection(statement)}"
        )
    elif statement.op_sel & ~sum(1 << bit for bit in statement.encoding.selector_bits):
        warn(f"op_sel sets an entry that selects nothing; the instruction {describe_selection(statement)}")
    return statement
