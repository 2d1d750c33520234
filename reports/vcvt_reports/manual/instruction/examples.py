"""Worked examples, each with the command that repeats it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from vcvt.api import decisions, explain_conversion, explain_prng
from vcvt.asm import Program, VectorStatement
from vcvt.document import Block, Heading, Table
from vcvt.isa import (
    DEFAULT_MODE,
    F32,
    Instruction,
    Operation,
    Role,
    Target,
    float_bits,
    rules_for,
    unsettled_rules,
)
from vcvt.machine import dataflow, value_text
from vcvt.reference import Lane
from vcvt.text import listed
from vcvt_reports.manual.instruction.variants import (
    CLAMPING,
    arithmetic_on,
    clamp_variants,
    first_overflow,
    scale_selections,
    selections,
    shares_seed,
)
from vcvt_reports.manual.wording import alike, rule_link, run_command
from vcvt_vectors.planning import OLD_DESTINATIONS, background, operand_registers

_UPPER_SCALES = 0x80807F7F  # 2 in bytes 2 and 3, and 1 in the others
_SCALE, _ELEMENTS_SHOWN, _REGISTERS_SHOWN = 2.0, 2, 6


class _Example(NamedTuple):
    title: str
    statement: VectorStatement
    registers: Mapping[str, int]
    mode: int = DEFAULT_MODE


def examples_section(instruction: Instruction, targets: list[Target]) -> Iterator[Block]:
    yield Heading(2, "Worked examples")
    for example in _examples(instruction, targets):
        yield from _worked(example)
    for variant, on in clamp_variants(instruction, targets).items():
        if variant:
            statement = replace(selections(instruction, on[0])[0], clamp=True)
            yield from _worked(_Example("With clamp", statement, background(statement)))


def _examples(instruction: Instruction, targets: list[Target]) -> Iterator[_Example]:
    statement = selections(instruction, targets[0])[-1]
    if not instruction.converts:
        yield _Example("The top bit clear", statement, {"v1": 0x12345678})
        yield _Example("The top bit set", statement, {"v1": 0x92345678})
    elif instruction.operation is Operation.NARROW and instruction.result.elements <= 2:
        yield from _narrowing(instruction, _unlike(instruction, targets))
    elif by_scale := scale_selections(instruction, targets[0]):
        scales = operand_registers(by_scale[2], len(instruction.sources) - 1, [_UPPER_SCALES])
        yield _Example("A scale from byte 2", by_scale[2], background(by_scale[2]) | scales)
    else:
        for target in _unlike(instruction, targets):
            statement = selections(instruction, target)[-1]
            registers = background(statement)
            if (source := arithmetic_on(instruction, target).source).width >= 16:
                values = [float_bits(round(0.7 * step - 9, 1), source) for step in range(32)]
                for index in instruction.data_sources:
                    registers |= operand_registers(statement, index, values[16 * index :])
            is_scaled = instruction.scale_source is not None
            title = "A scale whose sign and mantissa are ignored" if is_scaled else "The top of the source"
            yield _Example(title, statement, registers)


def _unlike(instruction: Instruction, targets: list[Target]) -> list[Target]:
    """The first target with each pair of formats."""
    hows = {target: arithmetic_on(instruction, target) for target in targets}
    return [first for first, *_ in alike(targets, lambda on: (hows[on].source, hows[on].result)).values()]


def _narrowing(instruction: Instruction, targets: list[Target]) -> Iterator[_Example]:
    scale = 1 if instruction.scale_source is None else _SCALE
    how, statements = arithmetic_on(instruction, targets[0]), selections(instruction, targets[0])
    tie = (1 + 2.0 ** -(how.result.mantissa_bits + 1)) * scale
    values = [float_bits(each, how.source) for each in (tie, -3.3)]
    if instruction.seed_source is None:
        yield _Example("A tie", statements[-1], _registers(statements[-1], values, scale))
    else:
        seeds = (0x7FFF7FFF, 0x80008000) if shares_seed(instruction) else (0x7FFFFFFF, 0x80000000)
        for title, seed in zip(
            ("A seed just too small to round up", "One just large enough"), seeds, strict=True
        ):
            yield _Example(title, statements[-1], _registers(statements[-1], values, scale, seed))
    how, statement = arithmetic_on(instruction, targets[-1]), selections(instruction, targets[-1])[0]
    if edge := first_overflow(how):
        pair = [edge, (edge - 1) | how.source.sign_bit]
        mode = CLAMPING if instruction.seed_source is not None and how.result.width >= 8 else DEFAULT_MODE
        yield _Example("The edge of overflow", statement, _registers(statement, pair, 1), mode)


def _registers(
    statement: VectorStatement, values: Sequence[int], scale: float, seed: int = 0
) -> dict[str, int]:
    instruction, registers = statement.instruction, {"v0": OLD_DESTINATIONS[0]}
    for index, operand in enumerate(instruction.sources):
        data = values[index : index + operand.elements]
        elements = {Role.DATA: data, Role.SEED: [seed], Role.SCALE: [float_bits(scale)]}
        registers |= operand_registers(statement, index, elements[operand.role])
    return registers


def _worked(example: _Example) -> Iterator[Block]:
    title, statement, given, mode = example
    target = statement.target
    program, rules, lane = Program(target, (statement,)), rules_for(target), Lane()
    flow, written = dataflow(program, rules), lane.run(program, rules, given, mode)
    needed = [
        name
        for name in given
        if name in flow.sources or (name == "v0" and statement.instruction.result.parts > 1)
    ]
    texts = {
        name: value_text(given[name], F32) if flow.input_formats.get(name) is F32 else f"{given[name]:#010x}"
        for name in needed
    }
    yield Heading(3, f"{title}, on {target.name}")
    yield run_command(program.text, texts, target, mode)
    yield Table(["Step", "In the model"], _steps(lane))
    results = [f"`{name} = {bits:#010x}`" for name, bits in written.items()]
    if (more := len(results) - _REGISTERS_SHOWN) > 0:
        results[_REGISTERS_SHOWN:] = [f"and {more} more"]
    assumed = decisions(
        lambda other: Lane().run(program, other, given, mode), rules, written, unsettled_rules(rules)
    )
    assumptions = [rule_link(decision.rule.name) for decision in assumed]
    yield (
        f"Model output: {', '.join(results)}."
        + (f" It assumes the default of {listed(assumptions)}, open on {target.name}." if assumptions else "")
    )


def _steps(lane: Lane) -> list[list[str]]:
    if lane.prng_steps:
        rows = explain_prng(*lane.prng_steps[0]).rows
    else:
        (trace,) = lane.trace
        rows = explain_conversion(trace._replace(elements=trace.elements[:_ELEMENTS_SHOWN]), True).rows
        if (more := len(trace.elements) - _ELEMENTS_SHOWN) > 0:
            rows.insert(-1, ("and so on", f"for {more} more elements"))
    # The page's evidence has a section of its own.
    steps = [(name.strip(), text) for name, text in rows if name.strip() not in ("evidence", "")]
    return [[f"**{name}**" if name == "input" else name, text] for name, text in steps]
