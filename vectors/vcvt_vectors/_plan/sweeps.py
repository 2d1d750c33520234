"""The sweeps of one instruction."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from vcvt._asm.statements import VectorStatement, compose, source_parts
from vcvt._tables.formats import ones
from vcvt._tables.mode import DEFAULT_MODE
from vcvt._tables.records import Form, Instruction, Operation
from vcvt._tables.targets import Target
from vcvt_vectors._model import Group, Sweep
from vcvt_vectors._plan.inputs import IRREGULAR_SEEDS, MODES, PLAIN_SEEDS, background, make_group, source_name


def sweep_groups(instruction: Instruction, target: Target) -> Iterator[Group]:
    narrows = instruction.operation is Operation.NARROW
    return _narrowing_sweeps(instruction, target) if narrows else _widening_sweeps(instruction, target)


def _sweep(
    statement: VectorStatement,
    source: int,
    note: str,
    inputs: dict[str, int],
    *,
    mode: int = DEFAULT_MODE,
    shift: int = 0,
) -> Group:
    register, bits = source_name(statement, source), statement.instruction.sources[source].element_width
    rest = inputs.pop(register) & ~(ones(bits) << shift)
    inputs |= {register: rest} if bits < 32 else {}
    return make_group(statement, note, inputs, mode=mode, sweep=Sweep(register, bits, shift, 0, ones(bits)))


def _narrowing_sweeps(instruction: Instruction, target: Target) -> Iterator[Group]:
    """Every input, for each FP16_OVFL setting, part of the destination and source; then once under -|x|."""
    parts = range(instruction.result.parts)
    # With the opcode in the rotation, fp8 and bf8 between them give every byte every kind of seed.
    rotation = 2 * (instruction.encodings[target.family].vop3 % 2)
    for turn, (ovfl, part, source) in enumerate(product(range(2), parts, instruction.data_sources)):
        statement = compose(instruction, target, result_part=part)
        inputs = background(statement, turn)
        if instruction.seed_source is not None:
            seeds = (*PLAIN_SEEDS, IRREGULAR_SEEDS[part])
            inputs[source_name(statement, instruction.seed_source)] = seeds[
                (part + ovfl + rotation) % len(seeds)
            ]
        yield _sweep(statement, source, "every input", inputs, mode=MODES[ovfl])
    statement = compose(instruction, target)
    first, *others = statement.sources
    statement = replace(statement, sources=(replace(first, absolute=True, negate=True), *others))
    yield _sweep(statement, 0, "every input, under abs and neg", background(statement))


def _widening_sweeps(instruction: Instruction, target: Target) -> Iterator[Group]:
    """Every code in every element, under each selector and in each form that has none."""
    operand, first = instruction.sources[0], compose(instruction, target)
    selected = [
        (compose(instruction, target, part), part) for part in range(source_parts(instruction, target))
    ]
    plain = VectorStatement(instruction, target, Form.VOP3, first.destination, first.sources)
    selected += [(replace(plain, form=form), 0) for form in first.encoding.forms if form is not first.form]
    for turn, ((statement, part), element) in enumerate(product(selected, range(operand.elements))):
        shift = part * operand.width + element * operand.element_width
        yield _sweep(statement, 0, "every code", background(statement, turn), shift=shift)
