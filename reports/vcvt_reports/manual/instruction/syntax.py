"""An instruction's assembly, its operands and its builtin."""

import inspect
import re
from collections.abc import Iterator
from dataclasses import replace

import vcvt
from vcvt.asm import VectorStatement, compose, source_text, to_text
from vcvt.document import Block, CodeBlock, Heading, Table
from vcvt.isa import NEW_BROADCAST, QUAD_PERM, Dpp, Form, Instruction, Operand, Role, Target
from vcvt.text import listed
from vcvt_reports.manual.instruction.encoding import plain_form
from vcvt_reports.manual.instruction.variants import seed_bits, selections
from vcvt_reports.manual.wording import alike, bit_range, target_names
from vcvt_vectors.planning import is_valid

_C_TYPES = {"f32": "float", "f16": "half", "bf16": "bfloat"}


def syntax_section(instruction: Instruction, targets: list[Target]) -> Iterator[Block]:
    yield Heading(2, "Syntax")
    for group in alike(targets, lambda target: target.family).values():
        statements = _statements(instruction, group[0])
        yield f"On {target_names(group)}{_extras(statements)}:"
        yield CodeBlock("text", text := "\n".join(map(to_text, statements)))
        if ".h" in text:
            yield "LLVM 22 takes `.h` only with `-mattr=+real-true16`."
    statement = compose(instruction, targets[0])
    destination = to_text(statement).split()[1].rstrip(",")
    rows = [[f"`{destination}`", "Destination", _holds(instruction.result, instruction)]]
    for index, operand in enumerate(instruction.sources):
        role = "Source" if operand.role is Role.DATA else operand.role.name.capitalize()
        holds = _holds(operand, instruction) + ("; takes abs and neg" if operand.modifiers else "")
        rows.append([f"`{source_text(statement, index)}`", role, holds])
    yield Table(["Operand", "Role", "Holds"], rows)


def builtin_section(instruction: Instruction) -> Iterator[Block]:
    yield Heading(2, "Builtin")
    name = instruction.name.removeprefix("v_")
    if name not in vcvt.__all__:
        yield "It has none. Use a cast or inline assembly, and in Python `vcvt.execute`."
        return
    parameters = list(inspect.signature(getattr(vcvt, name)).parameters)
    arguments = parameters[: parameters.index("arch")]
    declared = ", ".join(f"{_argument_type(each, instruction)} {each}" for each in arguments)
    yield CodeBlock("c", f"{_result_type(instruction)} __builtin_amdgcn_{name}({declared});")
    selectors = [f"`{each}`" for each in arguments if each in ("byte", "high_half")]
    vectors = sorted(set(re.findall(r"\b[a-z]+\d+(?= )", f"{_result_type(instruction)} {declared}")))
    notes = []
    if vectors:
        notes.append(f"The number in {listed(f'`{each}`' for each in vectors)} is a vector's length.")
    if "old" in arguments:
        notes.append("`old` is the destination's value before.")
    if selectors:
        notes.append(f"{listed(selectors)} must be constant.")
    yield " ".join([*notes, f"In Python, `vcvt.{name}({', '.join(arguments)}, arch)` runs the model."])


def _statements(instruction: Instruction, target: Target) -> list[VectorStatement]:
    forms = [form for form in instruction.encodings[target.family].forms if form is not Form.SDWA]
    plain = [plain_form(instruction, target, form) for form in forms]
    return list(dict.fromkeys([*plain, *selections(instruction, target)]))


def _extras(statements: list[VectorStatement]) -> str:
    extras = ["clamp", "omod"] if statements[0].encoding.output_modifiers else []
    for name, control in (("DPP", QUAD_PERM), ("DPP's `row_newbcast`", NEW_BROADCAST)):
        if is_valid(replace(statements[0], dpp=Dpp(control.first_code))):
            extras.append(name)
            break
    return f", where it also takes {listed(extras)}" if extras else ""


def _holds(operand: Operand, instruction: Instruction) -> str:
    if operand.role is Role.SEED:
        used = seed_bits(instruction)
        steps = instruction.result.elements > 1
        return f"Random bits; {'the first element' if steps else 'it'} uses bits {bit_range(32 - used, used)}"
    if operand.role is Role.SCALE:
        return "An f32, of which only the exponent field counts"
    if operand.format is None:
        return "32 bits"
    place = {8: ", in one byte", 16: ", in one half"}.get(operand.width, "")
    return f"{operand.elements} {operand.format}{place}"


def _c_type(operand: Operand, instruction: Instruction) -> str:
    if operand.format in _C_TYPES:
        return _C_TYPES[operand.format] + (str(operand.elements) if operand.elements > 1 else "")
    if operand.registers > 1:
        return f"uint{operand.registers}"
    is_one_code = operand.width == operand.element_width == 8
    return "uint" if instruction.only_on and not is_one_code else "int"


def _result_type(instruction: Instruction) -> str:
    result = instruction.result
    if result.width == 16 and result.format in _C_TYPES:
        return f"{_C_TYPES[result.format]}2"
    if result.element_width == 8:
        return "short2" if result.width == 16 and instruction.only_on else "int"
    return _c_type(result, instruction)


def _argument_type(name: str, instruction: Instruction) -> str:
    fixed = {"old": _result_type(instruction), "scale": "float", "byte": "int", "high_half": "bool"}
    return fixed.get(name) or _c_type(Operand() if name == "seed" else instruction.sources[0], instruction)
