"""An instruction's page."""

from collections.abc import Iterator

from vcvt.document import Block, Table
from vcvt.isa import Instruction, Operation, Rounding, Target
from vcvt_reports.manual.instruction.builtin import builtin_names, builtin_section, intrinsic
from vcvt_reports.manual.instruction.choosing import clamp_section, scale_section, seeds_section
from vcvt_reports.manual.instruction.encoding import encoding_section
from vcvt_reports.manual.instruction.examples import examples_section
from vcvt_reports.manual.instruction.rules import rules_section
from vcvt_reports.manual.instruction.saturating import saturating_section
from vcvt_reports.manual.instruction.selectors import selector_section
from vcvt_reports.manual.instruction.specials import specials_section
from vcvt_reports.manual.instruction.steps import evidence_section
from vcvt_reports.manual.instruction.syntax import syntax_section
from vcvt_reports.manual.instruction.traps import traps_section
from vcvt_reports.manual.instruction.variants import arithmetic_on, targets_of
from vcvt_reports.manual.pages import Page
from vcvt_reports.manual.wording import MODEL_OUTPUT, alike, format_link, instruction_path, target_link

_UP = 0xF4  # a MODE that shows whether a conversion follows its rounding field
_ROUNDINGS = {
    Rounding.NEAREST: "to nearest even",
    Rounding.BY_MODE: "as MODE says",
    Rounding.STOCHASTIC: "stochastically",
}


def instruction_page(instruction: Instruction, targets: list[Target]) -> Page:
    blocks = [
        summary(instruction),
        *_targets(instruction, targets),
        MODEL_OUTPUT,
        *selector_section(instruction, targets),
        *scale_section(instruction, targets),
        *seeds_section(instruction),
        *syntax_section(instruction, targets),
        *builtin_section(instruction),
        *(saturating_section(instruction, targets) if instruction.operation is Operation.NARROW else ()),
        *traps_section(instruction),
        *(specials_section(instruction, targets) if instruction.converts else ()),
        *clamp_section(instruction, targets),
        *examples_section(instruction, targets),
        *encoding_section(instruction, targets),
        *rules_section(instruction, targets),
        *evidence_section(instruction, targets),
    ]
    names = [
        name
        for each in builtin_names(instruction)
        for name in (each, f"__builtin_amdgcn_{each}", intrinsic(each))
    ]
    return Page(instruction_path(instruction), instruction.name, blocks, [instruction.name, *names])


def summary(instruction: Instruction) -> str:
    if not instruction.converts:
        return "Advances a seed by one step, as the packed stochastic forms do between elements."
    source, result = instruction.sources[0], instruction.result
    count = {1: "one", 2: "two"}.get(result.elements, result.elements)
    values = f"{count} {source.format} to {result.format}"
    scaled = instruction.scale_source is not None
    if instruction.operation is Operation.WIDEN:
        text = f"Widens {values}{', times a scale' if scaled else ''}"
    else:
        rounding = _ROUNDINGS[arithmetic_on(instruction, targets_of(instruction)[0], _UP).rounding]
        text = f"Narrows {values}{', divided by a scale' if scaled else ''}, rounding {rounding}"
    parts = [
        f"{verb} one {'byte' if operand.width == 8 else 'half'} of its {whole}"
        for verb, operand, whole in (("reads", source, "source"), ("writes", result, "destination"))
        if operand.parts > 1
    ]
    return f"{text}. It {' and '.join(parts)}." if parts else f"{text}."


def _targets(instruction: Instruction, targets: list[Target]) -> Iterator[Block]:
    def facts(target: Target) -> tuple[str, str]:
        encoding = instruction.encodings[target.family]
        short = [] if encoding.short is None else [f"VOP1 `{encoding.short:#04x}`"]
        how = arithmetic_on(instruction, target) if instruction.converts else None
        formats = f"{format_link(how.source)} to {format_link(how.result)}" if how else "32 plain bits"
        return formats, ", ".join([*short, f"VOP3 `{encoding.vop3:#x}`"])

    rows = [[", ".join(map(target_link, on)), *row] for row, on in alike(targets, facts).items()]
    yield Table(["Target", "Formats", "Opcode"], rows)
