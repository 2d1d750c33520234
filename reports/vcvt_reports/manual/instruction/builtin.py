"""An instruction's builtins, with the types that clang 22 gives them."""

import inspect
import re
from collections.abc import Iterator

import vcvt
from vcvt.document import Block, CodeBlock, Heading
from vcvt.isa import UE5M3, Instruction, Operand
from vcvt.text import listed
from vcvt_reports.manual.wording import format_link

_FLOATS = {"f32": "float", "f16": "half", "bf16": "bfloat"}
SELECTORS = {"byte": "int", "high_half": "bool", "scale_sel": "uint"}


def builtin_names(instruction: Instruction) -> list[str]:
    """Its own, and then the one that sets clamp."""
    name = instruction.name.removeprefix("v_")
    return [each for each in (name, f"{name}_e5m3") if each in vcvt.__all__]


def builtin_arguments(instruction: Instruction) -> list[str]:
    parameters = list(inspect.signature(getattr(vcvt, builtin_names(instruction)[0])).parameters)
    return parameters[: parameters.index("arch")]


def intrinsic(builtin: str) -> str:
    return f"llvm.amdgcn.{builtin.replace('_', '.')}"


def builtin_section(instruction: Instruction) -> Iterator[Block]:
    yield Heading(2, "Builtin")
    if not (names := builtin_names(instruction)):
        yield "It has none. Use a cast or inline assembly, and in Python `vcvt.execute`."
        return
    arguments, result = builtin_arguments(instruction), _result_type(instruction)
    declared = ", ".join(f"{_argument_type(each, instruction)} {each}" for each in arguments)
    yield CodeBlock("c", "\n".join(f"{result} __builtin_amdgcn_{name}({declared});" for name in names))
    types, notes = re.findall(r"\w+(?= )", f"{result} {declared}"), []
    if vectors := sorted({f"`{each}`" for each in types if each[-1].isdigit()}):
        notes.append(f"The number in {listed(vectors)} is a vector's length.")
    if any(each.startswith("half") for each in types):
        notes.append(f"Outside OpenCL, `half` is `{'_Float16' if instruction.only_on else '__fp16'}` here.")
    if "old" in arguments:
        notes.append("`old` is the destination's value before.")
    if selectors := [f"`{each}`" for each in arguments if each in SELECTORS]:
        notes.append(f"{listed(selectors)} must be constant.")
    if not instruction.builtin_halves:
        notes.append("No argument chooses a half of a register; the compiler does.")
    notes += (f"`{name}` sets `clamp`, for {format_link(UE5M3)}." for name in names[1:])
    notes.append(f"LLVM's intrinsic is `{intrinsic(names[0])}`.")
    yield " ".join([*notes, f"In Python, `vcvt.{names[0]}({', '.join(arguments)}, arch)` runs the model."])


def _word_type(instruction: Instruction) -> str:
    return "uint" if instruction.only_on or instruction.scale_source is not None else "int"


def _operand_type(operand: Operand, instruction: Instruction) -> str:
    if operand.format in _FLOATS:
        return _FLOATS[operand.format] + (str(operand.elements) if operand.elements > 1 else "")
    if operand.registers > 1:
        return f"uint{operand.registers}"
    if operand.width == 16 and not instruction.builtin_halves:
        return "short"
    return "int" if operand.width == operand.element_width == 8 else _word_type(instruction)


def _result_type(instruction: Instruction) -> str:
    """Where an argument chooses the half, the result is the whole register."""
    result = instruction.result
    if result.width == 16 and instruction.builtin_halves and instruction.only_on:
        return f"{_FLOATS.get(result.format or '', 'short')}2"
    return _operand_type(result, instruction)


def _argument_type(name: str, instruction: Instruction) -> str:
    first = instruction.sources[0]
    match name:
        case "old":
            is_unsigned = first.format == "f16" and not instruction.only_on
            return "uint" if is_unsigned else _result_type(instruction)
        case "seed":
            return _word_type(instruction)
        case "scale":
            return _operand_type(instruction.sources[-1], instruction)
    return SELECTORS.get(name) or _operand_type(first, instruction)
