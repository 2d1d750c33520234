"""The sweeps of one instruction. The widths of its operands decide which they are."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from vcvt.asm import VectorStatement, compose, result_parts, source_parts
from vcvt.isa import DEFAULT_MODE, Instruction, Operation, Target, ones
from vcvt_vectors.format import Field, Group, Sweep
from vcvt_vectors.planning.inputs import (
    IRREGULAR_SEEDS,
    MODES,
    OTHER_MODES,
    PLAIN_SEEDS,
    background,
    conversion,
    distinct_modes,
    make_group,
    scale_word,
    source_name,
)

_SCALES = (0, 254, 130, 100)  # exponent fields: both extremes, and two between


def sweep_groups(instruction: Instruction, target: Target) -> Iterator[Group]:
    yield from _own_sweeps(instruction, target)
    if conversion(replace(compose(instruction, target), clamp=True)) is not instruction:
        yield from _clamped_sweeps(instruction, target)


def _own_sweeps(instruction: Instruction, target: Target) -> Iterator[Group]:
    if instruction.sources[0].element_width < 32:
        return _code_sweeps(instruction, target)
    if instruction.result.element_width > 8:
        return _field_sweeps(instruction, target)
    if instruction.scale_source is None:
        return _whole_sweeps(instruction, target)
    return _scaled_sweeps(instruction, target)


def _sweep(
    statement: VectorStatement, note: str, inputs: dict[str, int], field: Field, mode: int = DEFAULT_MODE
) -> Group:
    """A field narrower than a register is swept under every scale."""
    index, scale, copies = statement.instruction.scale_source, None, 1
    if index is not None and field.bits < 32:
        shift, copies = (0, 4) if statement.encoding.scale_bits else (23, 1)
        scale = Field(source_name(statement, index), 8, shift)
    sweep = Sweep(*field, 0, ones(field.bits + 8 * bool(scale)), outer=scale, outer_copies=copies)
    for register, bits, shift in (field, *sweep.outer_fields):
        rest = inputs.pop(register) & ~(ones(bits) << shift)
        inputs |= {register: rest} if bits < 32 else {}
    return make_group(
        statement, note + (", under every scale" if scale else ""), inputs, mode=mode, sweep=sweep
    )


def _whole_sweeps(instruction: Instruction, target: Target) -> Iterator[Group]:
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
        yield _sweep(
            statement, "every input", inputs, Field(source_name(statement, source), 32, 0), MODES[ovfl]
        )
    statement = compose(instruction, target).with_source(0, absolute=True, negate=True)
    field = Field(source_name(statement, 0), 32, 0)
    yield _sweep(statement, "every input, under abs and neg", background(statement), field)


def _clamped_sweeps(instruction: Instruction, target: Target) -> Iterator[Group]:
    """In the format that clamp chooses: every code in each byte, or every input in both modes."""
    widens = instruction.operation is Operation.WIDEN
    for turn in range(source_parts(instruction, target) if widens else len(MODES)):
        statement = replace(compose(instruction, target, *((turn, 0) if widens else (0, turn))), clamp=True)
        register = source_name(statement, instruction.data_sources[turn % len(instruction.data_sources)])
        field, mode = (
            (Field(register, 8, 8 * turn), DEFAULT_MODE) if widens else (Field(register, 32, 0), MODES[turn])
        )
        yield _sweep(statement, "every input, with clamp", background(statement, turn), field, mode)


def _scaled_sweeps(instruction: Instruction, target: Target) -> Iterator[Group]:
    """Every input at a few scales, each in another element and part of the destination."""
    data, registers = instruction.data_sources, instruction.sources[0].registers
    for turn, exponent in enumerate(_SCALES):
        statement = compose(instruction, target, result_part=turn % result_parts(instruction, target))
        inputs = background(statement, turn)
        inputs[source_name(statement, instruction.scale_source or 0)] = scale_word(statement, exponent)
        register = source_name(statement, data[turn % len(data)], 5 * turn % registers)
        yield _sweep(statement, "every input", inputs, Field(register, 32, 0), MODES[turn // 2])


def _field_sweeps(instruction: Instruction, target: Target) -> Iterator[Group]:
    """Runs cannot hold these results. It takes the top 24 bits, the low 16, and in other modes the top 20."""
    statement, data = compose(instruction, target), instruction.data_sources
    modes = distinct_modes(statement, (*MODES, *OTHER_MODES))
    for turn, (mode, bits, shift) in enumerate(
        [(modes[0], 24, 8), (modes[0], 16, 0), *((mode, 20, 12) for mode in modes[1:])]
    ):
        field = Field(source_name(statement, data[turn % len(data)]), bits, shift)
        yield _sweep(statement, "every value of a field", background(statement, turn), field, mode)


def _code_sweeps(instruction: Instruction, target: Target) -> Iterator[Group]:
    """Every code, under each selector and in each form that has none; then in the other modes that matter."""
    operand, first = instruction.sources[0], compose(instruction, target)
    selected = [
        (compose(instruction, target, part), part) for part in range(source_parts(instruction, target))
    ]
    selected += [
        (first.without_selectors(form), 0) for form in first.encoding.forms if form is not first.form
    ]
    places = [(*each, element, DEFAULT_MODE) for each, element in product(selected, range(operand.elements))]
    is_scaled = instruction.scale_source is not None
    if is_scaled:  # these are 256 times as large, and cases tell the elements apart
        places = places[-1:] if operand.elements < 32 else places[1:2]
    places += [(first, 0, 0, mode) for mode in distinct_modes(first, (*MODES, *OTHER_MODES))[1:]]
    for turn, (statement, part, element, mode) in enumerate(places):
        if instruction.seed_source is not None and is_scaled:  # which half its selector reads is open
            statement, part = first, 0
        step, shift = divmod(part * operand.width + element * operand.element_width, 32)
        # In the other modes, a scaled 16-bit source keeps its last four bits.
        fixed = 4 if is_scaled and mode != DEFAULT_MODE and operand.element_width == 16 else 0
        field = Field(source_name(statement, 0, step), operand.element_width - fixed, shift + fixed)
        if statement.encoding.scale_bits and field.bits == 4:  # so that a whole wave has one scale
            field = Field(field.register, 8, shift & ~7)
        note = "every value of a field" if fixed else "every code"
        yield _sweep(statement, note, background(statement, turn), field, mode)
