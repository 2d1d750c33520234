"""An instruction's opcodes, and the fields of its machine code."""

from collections.abc import Iterator
from dataclasses import replace

from vcvt.asm import DWORD, SDWA_MARK, SDWA_SELECTORS, VectorStatement, compose, encode, to_text
from vcvt.document import Block, Figure, Heading, Table
from vcvt.isa import Form, Instruction, Target, ones
from vcvt_reports.manual.instruction.variants import scale_selections, selections
from vcvt_reports.manual.pictures.diagrams import BitField, bit_field_picture, shared_picture
from vcvt_reports.manual.wording import bit_range, target_names

FORM_NAMES = {Form.SHORT: "VOP1", Form.VOP3: "VOP3", Form.SDWA: "SDWA"}

# Each field's width, from bit 0 up. A field with no name is one that these instructions leave at zero.
_VOP1 = (("SRC0", 9), ("OPCODE", 8), ("VDST", 8), ("ENCODING", 7))
_FIELDS = {
    Form.SHORT: _VOP1,
    Form.VOP3: (
        *(("VDST", 8), ("ABS", 3), ("OP_SEL", 4), ("CLAMP", 1), ("OPCODE", 10), ("ENCODING", 6)),
        *(("SRC0", 9), ("SRC1", 9), ("SRC2", 9), ("OMOD", 2), ("NEG", 3)),
    ),
    Form.SDWA: (
        *(("SDWA", 9), *_VOP1[1:], ("SRC0", 8), ("DST_SEL", 3), ("DST_UNUSED", 2), ("CLAMP", 1), ("OMOD", 2)),
        *(("SRC0_SEL", 3), ("", 1), ("NEG", 1), ("ABS", 1), ("", 1), ("SCALAR", 1), ("", 8)),
    ),
}
_COLOURS = {
    **dict.fromkeys(("ENCODING", "OPCODE", "SDWA"), "grey"),
    **dict.fromkeys(("VDST", "SRC0", "SRC1", "SRC2"), "blue"),
}


def plain_form(instruction: Instruction, target: Target, form: Form) -> VectorStatement:
    return replace(compose(instruction, target), form=form, sdwa_select=DWORD)


def encoding_section(instruction: Instruction, targets: list[Target]) -> Iterator[Block]:
    yield Heading(2, "Encoding")
    yield "Words are little-endian, and a 9-bit source field holds 256 + n for the register vn."
    examples: dict[tuple[str, bytes], list[VectorStatement]] = {}
    for target in targets:
        for form in instruction.encodings[target.family].forms:
            statement = _example(instruction, target, form)
            examples.setdefault((to_text(statement), encode(statement)), []).append(statement)
    for (text, code), statements in examples.items():
        yield f"`{text}` on {target_names(each.target for each in statements)} is `{code.hex(' ')}`:"
        yield _figure(statements[0], int.from_bytes(code, "little"))
    filling = [target for target in targets if target.family.fills_unused_sources]
    if filling and len(instruction.sources) < 3:
        yield (
            f"On {target_names(filling)}, LLVM writes `0x80` into an unused source field from version 23. "
            "vcvt decodes both."
        )


def _figure(statement: VectorStatement, bits: int) -> Figure:
    fields, form = list(_fields(statement, bits)), FORM_NAMES[statement.form]
    title = f"{form}: opcode {next(field.meaning for field in fields if field.name == 'OPCODE')}"
    rows = [
        [bit_range(low, width), name, f"{(bits >> low) & ones(width):0{width}b}", meaning]
        for name, low, width, _, meaning in fields
        if name
    ]
    alt = f"{title}. " + ", ".join(f"{name} in bits {span}" for span, name, *_ in rows)
    return Figure(
        [shared_picture(form.lower(), alt, bit_field_picture(title, fields, bits))],
        Table(["Bits", f"{form} field", "Value", "Means"], rows),
    )


def _example(instruction: Instruction, target: Target, form: Form) -> VectorStatement:
    """With the second selector, where the form has one, which shows the order of its bits."""
    every = scale_selections(instruction, target) or selections(instruction, target)
    own = [statement for statement in every if statement.form is form]
    return own[:2][-1] if own else plain_form(instruction, target, form)


def _fields(statement: VectorStatement, bits: int) -> Iterator[BitField]:
    encoding, low = statement.encoding, 0
    selectors = {
        "OP_SEL": bool(encoding.selector_bits + encoding.scale_bits),
        "SRC0_SEL": statement.instruction.sources[0].parts > 1,
        "DST_SEL": encoding.ordinary_sdwa and statement.instruction.result.parts > 1,
    }
    unused = [f"SRC{index}" for index in range(len(statement.sources), 3)]
    for name, width in _FIELDS[statement.form]:
        number = (bits >> low) & ones(width)
        if name in unused:
            yield BitField(name, low, width, "paper", "unused")
        else:
            colour = "orange" if selectors.get(name) else _COLOURS.get(name, "paper")
            yield BitField(name, low, width, colour, _meaning(name, number, statement.form))
        low += width


def _meaning(name: str, number: int, form: Form) -> str:
    if name.endswith("_SEL") and form is Form.SDWA:
        return SDWA_SELECTORS[number]
    if _COLOURS.get(name) == "blue":
        return f"v{number & 0xFF}"
    encoding = "VOP3" if form is Form.VOP3 else "VOP1"
    return {"OPCODE": f"{number:#04x}", "ENCODING": encoding, "SDWA": f"{SDWA_MARK:#x}"}.get(name, "")
