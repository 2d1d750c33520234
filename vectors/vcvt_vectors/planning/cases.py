"""The single cases of one instruction: on one lane."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from vcvt.asm import (
    INLINE_TEXT,
    LITERAL,
    PAD,
    SDWA_SELECTORS,
    VectorStatement,
    compose,
    result_parts,
    source_parts,
)
from vcvt.isa import (
    F32,
    WORD,
    Form,
    Instruction,
    Mode,
    Operation,
    Seeds,
    Target,
    float_bits,
    ones,
)
from vcvt_vectors.format import Case, Group
from vcvt_vectors.planning.inputs import (
    IRREGULAR_SEEDS,
    MODES,
    OLD_DESTINATIONS,
    OTHER_MODES,
    PLAIN_SEEDS,
    background,
    conversion,
    distinct_modes,
    edge_inputs,
    is_valid,
    make_group,
    operand_registers,
    result_format,
    scale_word,
    source_format,
    source_name,
)

_SGPR = 8
_CODES = {text: code for code, text in INLINE_TEXT.items()}
_CONSTANTS = [_CODES[text] for text in ("0", "56", "-1", "-16", "1.0", "-4.0", "0.15915494")]
_SCALES = {
    0x00000000: "zero stands for 2^-127",
    0x807FFFFF: "so does a subnormal",
    0x3FFFFFFF: "the mantissa is ignored",
    0x7F000000: "the largest",
    0x7F800000: "Inf stands for NaN",
    0xFFC00000: "so does a NaN",
}
_SCALE_BYTES = {0x00000000: "2^-127", 0x7F7F7F7F: "1", 0xFEFEFEFE: "the largest", 0xFFFFFFFF: "NaN"}
_FLUSHING = [
    Mode(denorm_f32=keeps >> 2, denorm_f16=keeps & 3).bits for keeps in (0b1110, 0b1101, 0b1011, 0b0111)
]


def case_groups(instruction: Instruction, target: Target) -> Iterator[Group]:
    statement = compose(instruction, target)
    if instruction.operation is Operation.NARROW:
        yield from _edges(statement)
    if instruction.sources[0].modifiers:
        yield from _modifiers(statement)
    if instruction.seed_source is not None and instruction.result.elements == 1:
        yield _seed_bits(statement, instruction.seed_source)
    if instruction.numerics.seeds is not Seeds.WHOLE:
        yield _seed_halves(statement, instruction.seed_source or 0)
    if statement.form is Form.SDWA:
        for select in range(len(SDWA_SELECTORS)):
            yield _single(replace(statement, sdwa_select=select), "each SDWA selector, fitting or not")
    if instruction.scale_source is not None:
        yield from _scales(statement, instruction.scale_source)
    yield from _old_destinations(instruction, target)
    yield from _operand_kinds(instruction, target)
    if instruction.converts:
        yield from _modes(statement)
    if statement.encoding.format_clamp:
        yield from _clamped(instruction, target)


def _with_cases(statement: VectorStatement, note: str, cases: list[Case], mode: int = MODES[0]) -> Group:
    shared = {name: value for name, value in background(statement).items() if name not in cases[0].inputs}
    return make_group(statement, note, shared, mode=mode, cases=cases)


def _single(statement: VectorStatement, note: str, mode: int = MODES[0]) -> Group:
    return _with_cases(statement, note, [Case(background(statement))], mode)


def _data(statement: VectorStatement, *elements: int) -> dict[str, int]:
    """The data sources' registers, with these elements in turn."""
    data, registers = statement.instruction.data_sources, dict[str, int]()
    for turn, index in enumerate(data):
        registers |= operand_registers(statement, index, (elements * len(data))[turn :: len(data)])
    return registers


def _scaled(statement: VectorStatement, exponent: int) -> dict[str, int]:
    index = statement.instruction.scale_source
    return {} if index is None else {source_name(statement, index): scale_word(statement, exponent)}


def _edges(statement: VectorStatement) -> Iterator[Group]:
    """Every other element is the negated edge; with a seed, each plain one under alternating signs."""
    instruction, source, cases = statement.instruction, source_format(statement), []
    edges, seed = edge_inputs(result_format(statement), source), instruction.seed_source
    if (count := instruction.result.elements) > 2:  # it takes the edges side by side
        cases = [
            Case(_data(statement, *(bits | sign for bits, _ in edges[first : first + count])))
            for sign, first in product((0, source.sign_bit), range(0, len(edges), count))
        ]
        edges = []
    for bits, note in edges:
        if seed is None:
            cases.append(Case(_data(statement, bits, bits | source.sign_bit), note=note))
        else:
            signs = (0, source.sign_bit, 0)
            cases += [
                Case(_data(statement, bits | sign) | {source_name(statement, seed): value}, note=note)
                for value, sign in zip(PLAIN_SEEDS, signs, strict=True)
            ]
    for mode in MODES:
        group = _with_cases(statement, "edges", cases, mode)
        yield replace(group, inputs={**group.inputs, **_scaled(statement, 127)})


def _modifiers(statement: VectorStatement) -> Iterator[Group]:
    data, source = statement.instruction.data_sources, source_format(statement)
    values = (0x3FB00001, 0xBFB00001, 0x00000000, 0xFF800000, 0xFFC00000)
    cases = [
        Case(_data(statement, float_bits(F32.value(bits), source) | source.sign_bit * (bits >> 31)))
        for bits in values
    ]
    for flags in product(product((False, True), repeat=2), repeat=len(data)):
        for index, (absolute, negate) in zip(data, flags, strict=True):
            statement = statement.with_source(index, absolute=absolute, negate=negate)
        yield _with_cases(statement, "abs, then neg", cases)


def _scales(statement: VectorStatement, index: int) -> Iterator[Group]:
    scale = source_name(statement, index)
    scales = _SCALE_BYTES if statement.encoding.scale_bits else _SCALES
    yield _with_cases(statement, "scales", [Case({scale: bits}, note=note) for bits, note in scales.items()])
    if statement.instruction.sources[index].modifiers:
        yield _single(statement.with_source(index, negate=True), "neg on the scale has no effect")


def _modes(statement: VectorStatement) -> Iterator[Group]:
    """Where MODE can matter, also with inputs and results that are subnormal, and each denormal bit alone."""
    if len(distinct_modes(statement, (MODES[0], *OTHER_MODES))) == 1:
        for mode in OTHER_MODES:
            yield _single(statement, "the rounding and denormal fields have no effect", mode)
        return
    source, fmt = source_format(statement), result_format(statement)
    if statement.instruction.operation is Operation.NARROW:
        # Each pair is an input and a scale's exponent.
        pairs = [(source.sign_bit | (3 << (source.mantissa_bits - 2)), 127 - source.bias)]
        pairs.append((float_bits(fmt.value(3), source) | 1, 127))
    else:
        pairs = [(1, 127), (source.bias << source.mantissa_bits, 127 - fmt.bias)]
    cases = [Case(_data(statement, bits) | _scaled(statement, exponent)) for bits, exponent in pairs]
    ordinary = Case({name: background(statement)[name] for name in cases[0].inputs})
    for mode in (MODES[0], *OTHER_MODES[:3], *_FLUSHING):
        yield _with_cases(statement, "the rounding and denormal fields", [ordinary, *cases], mode)


def _seed_bits(statement: VectorStatement, seed: int) -> Group:
    """Each seed bit alone, with the least input that it carries and the greatest that it does not."""
    source, fmt = source_format(statement), result_format(statement)
    used = source.mantissa_bits - fmt.mantissa_bits
    # From the second base the significand is shifted by one place, so each seed bit weighs two input bits.
    bases = [(float_bits(1.0, source), 0, "normal")]
    if fmt.min_exponent > source.min_exponent:
        bases.append((float_bits(2.0 ** (fmt.min_exponent - 1), source), 1, "subnormal"))
    cases = []
    for (base, shift, name), bit in product(bases, range(32)):
        weight = (1 << bit) >> (32 - used)
        threshold = base + (((1 << used) - weight) << shift)
        for value in (threshold - 1, threshold) if weight else (threshold - 1,):
            inputs = {source_name(statement, 0): value, source_name(statement, seed): 1 << bit}
            cases.append(Case(inputs, note=f"bit {bit}, {name}"))
    group = _with_cases(statement, "each seed bit on its own", cases)
    return replace(group, inputs={**group.inputs, **_scaled(statement, 127)})


def _seed_halves(statement: VectorStatement, seed: int) -> Group:
    """Each seed bit alone, as above; and then whole seeds, on inputs a half and a quarter of a step up."""
    source, name = source_format(statement), source_name(statement, seed)
    used, one = source.mantissa_bits - result_format(statement).mantissa_bits, float_bits(1.0, source)
    cases = []
    for bit in range(32):
        weight = (1 << (16 + bit % 16)) >> (32 - used)
        threshold = one + (1 << used) - weight
        for value in (threshold - 1, threshold) if weight else (threshold - 1,):
            cases.append(Case(_data(statement, value) | {name: 1 << bit}, note=f"bit {bit}"))
    for value, part in product((*IRREGULAR_SEEDS, WORD), (1, 2)):
        cases.append(Case(_data(statement, one + (1 << (used - part))) | {name: value}))
    group = _with_cases(statement, "the seed of each element", cases)
    return replace(group, inputs={**group.inputs, **_scaled(statement, 127)})


def _clamped(instruction: Instruction, target: Target) -> Iterator[Group]:
    """With clamp, which may choose another format."""
    for parts in product(range(source_parts(instruction, target)), range(result_parts(instruction, target))):
        yield _single(replace(compose(instruction, target, *parts), clamp=True), "each selector, with clamp")
    statement = replace(compose(instruction, target), clamp=True)
    if conversion(statement) is not instruction and instruction.operation is Operation.NARROW:
        yield from _edges(statement)
        if instruction.seed_source is not None:
            yield _seed_bits(statement, instruction.seed_source)


def _old_destinations(instruction: Instruction, target: Target) -> Iterator[Group]:
    """For each part that is written; and for the last of them, each part that is read."""
    for part in range(result_parts(instruction, target)):
        statement = compose(instruction, target, result_part=part)
        olds = OLD_DESTINATIONS if instruction.result.registers < 3 else OLD_DESTINATIONS[:1]
        yield _with_cases(statement, "old destinations", [Case({"v0": old}) for old in olds])
        if part and statement.form is Form.SDWA:
            yield _single(replace(statement, sdwa_unused=PAD), "the rest of the destination is zeroed")
        if not instruction.multi_pass:
            yield _single(
                statement.with_source(0, code=statement.destination), "the destination is also a source"
            )
    for source_part in range(1, source_parts(instruction, target)):
        yield _single(compose(instruction, target, source_part, part), "each part of the source")


def _operand_kinds(instruction: Instruction, target: Target) -> Iterator[Group]:
    """An SGPR, inline constants and a literal in each source, wherever the encodings allow them."""
    last_part = compose(instruction, target, source_parts(instruction, target) - 1)
    plain = last_part.without_selectors()
    # The scaled forms are many, and all read constants alike.
    is_scaled = instruction.scale_source is not None
    bases, constants = ([plain], [_CODES["-4.0"]]) if is_scaled else ([plain, last_part], _CONSTANTS)
    for base, index, code in product(
        dict.fromkeys(bases), range(len(plain.sources)), (_SGPR, *constants, LITERAL)
    ):
        literal = background(base)[source_name(base, index)] & ones(base.literal_width(index))
        statement = replace(base.with_source(index, code=code), literal=literal if code == LITERAL else None)
        if is_valid(statement):
            yield _single(statement, "scalar and constant sources")
