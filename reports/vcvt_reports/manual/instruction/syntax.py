"""An instruction's assembly and its operands."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from vcvt.asm import VectorStatement, compose, source_text, to_text
from vcvt.document import Block, CodeBlock, Heading, Table
from vcvt.isa import BANK, NEW_BROADCAST, QUAD_PERM, Dpp, Form, Instruction, Operand, Role, Target
from vcvt.text import listed
from vcvt_reports.manual.instruction.encoding import plain_form
from vcvt_reports.manual.instruction.selectors import layout_of
from vcvt_reports.manual.instruction.variants import scale_selections, seed_bits, selections
from vcvt_reports.manual.wording import alike, bit_range, target_names, target_path
from vcvt_vectors.planning import is_valid


def syntax_section(instruction: Instruction, targets: list[Target]) -> Iterator[Block]:
    yield Heading(2, "Syntax")
    for (text, extras), on in alike(targets, partial(_listing, instruction)).items():
        yield f"On {target_names(on)}{extras}:"
        yield CodeBlock("text", text)
        if ".h" in text:
            yield "LLVM 22 takes `.h` only with `-mattr=+real-true16`."
    statement = compose(instruction, targets[0])
    destination = to_text(statement).split()[1].rstrip(",")
    rows = [[f"`{destination}`", "Destination", _holds(instruction.result, instruction)]]
    for index, operand in enumerate(instruction.sources):
        role = "Source" if operand.role is Role.DATA else operand.role.name.capitalize()
        holds = _holds(operand, instruction) + ("; takes abs and neg" if operand.modifiers else "")
        holds += "; only in VGPRs" if operand.vgprs_only else ""
        rows.append([f"`{source_text(statement, index)}`", role, holds])
    yield Table(["Operand", "Role", "Holds"], rows)
    has_tuple = any(each.registers > 1 for each in (instruction.result, *instruction.sources))
    if aligned := [target for target in targets if target.family.aligned_tuples and has_tuple]:
        yield f"On {target_names(aligned)}, an operand of several registers starts at an even one."
    if banked := [target for target in targets if target.family.vgprs > BANK]:
        link = f"[VGPRs above v{BANK - 1}](/{target_path(banked[0])}#high-registers)"
        yield f"On {target_names(banked)}, `s_set_vgpr_msb` makes these names stand for {link}."


def _listing(instruction: Instruction, target: Target) -> tuple[str, str]:
    """Its lines, and what else it takes."""
    encoding, chosen = instruction.encodings[target.family], selections(instruction, target)
    statements = [
        *(plain_form(instruction, target, form) for form in encoding.forms if form is not Form.SDWA),
        *chosen,
        *scale_selections(instruction, target)[1:2],
        *([replace(chosen[-1], clamp=True)] if encoding.format_clamp else []),
    ]
    return "\n".join(dict.fromkeys(map(_line, statements))), _extras(statements)


def _line(statement: VectorStatement) -> str:
    """With the byte or half that it reads or writes."""
    instruction = statement.instruction
    has_parts = max(instruction.sources[0].parts, instruction.result.parts) > 1
    return to_text(statement) + (f"  ; {layout_of(statement).title.lower()}" if has_parts else "")


def _extras(statements: list[VectorStatement]) -> str:
    extras = ["clamp", "omod"] if statements[0].encoding.output_modifiers else []
    for name, control in (("DPP", QUAD_PERM), ("DPP's `row_newbcast`", NEW_BROADCAST)):
        if is_valid(replace(statements[0], dpp=Dpp(control.first_code))):
            extras.append(name)
            break
    return f", where it also takes {listed(extras)}" if extras else ""


def _holds(operand: Operand, instruction: Instruction) -> str:
    if operand.role is Role.SEED:
        (_, low, width), *others = seed_bits(instruction)
        return f"Random bits; {'the first element' if others else 'it'} uses bits {bit_range(low, width)}"
    if operand.role is Role.SCALE and operand.format is None:
        return "Four exponents of a byte each, [of which a lane uses one](#the-scale-of-a-lane)"
    if operand.role is Role.SCALE:
        return "An f32, of which only the exponent field counts"
    if operand.format is None:
        return "32 bits"
    place = {8: ", in one byte", 16: ", in one half"}.get(operand.width, "")
    return f"{operand.elements} {operand.format}{place}"
