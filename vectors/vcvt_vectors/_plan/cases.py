"""The single cases of one instruction."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from vcvt._asm.constants import INLINE_TEXT, LITERAL
from vcvt._asm.statements import (
    SDWA_SELECTORS,
    Source,
    VectorStatement,
    compose,
    constant_width,
    source_parts,
)
from vcvt._asm.validate import validate_vector
from vcvt._errors import VcvtError
from vcvt._tables.formats import F32, float_bits, ones
from vcvt._tables.mode import Mode
from vcvt._tables.records import Form, Instruction, Operation
from vcvt._tables.targets import Target
from vcvt_vectors._model import Case, Group
from vcvt_vectors._plan.inputs import (
    MODES,
    OLD_DESTINATIONS,
    PLAIN_SEEDS,
    background,
    edge_inputs,
    make_group,
    result_format,
    source_name,
)

_SGPR = 8
_CONSTANTS = [
    code
    for code, text in INLINE_TEXT.items()
    if text in ("0", "56", "-1", "-16", "1.0", "-4.0", "0.15915494")
]
_OTHER_MODES = (
    *(Mode(round_f32=field, round_f16=field).bits for field in (1, 2, 3)),
    Mode(denorm_f32=0, denorm_f16=0).bits,
)


def case_groups(instruction: Instruction, target: Target) -> Iterator[Group]:
    statement = compose(instruction, target)
    if instruction.operation is Operation.NARROW:
        yield from _edges(statement)
        yield from _modifiers(statement)
    if instruction.seed_source is not None:
        yield _seed_bits(statement, instruction.seed_source)
    if statement.form is Form.SDWA:
        for select in range(len(SDWA_SELECTORS)):
            yield _single(replace(statement, sdwa_select=select), "each SDWA selector, fitting or not")
    yield from _old_destinations(instruction, target)
    yield from _operand_kinds(instruction, target)
    for mode in _OTHER_MODES:
        yield _single(statement, "the rounding and denormal fields have no effect", mode)


def _with_cases(statement: VectorStatement, note: str, cases: list[Case], mode: int = MODES[0]) -> Group:
    shared = {name: value for name, value in background(statement).items() if name not in cases[0].inputs}
    return make_group(statement, note, shared, mode=mode, cases=cases)


def _single(statement: VectorStatement, note: str, mode: int = MODES[0]) -> Group:
    return _with_cases(statement, note, [Case(background(statement))], mode)


def _edges(statement: VectorStatement) -> Iterator[Group]:
    """The second source is the negated edge, or else each plain seed under alternating signs."""
    first, second = source_name(statement, 0), source_name(statement, 1)
    cases = []
    for bits, note in edge_inputs(result_format(statement)):
        if statement.instruction.seed_source is None:
            cases.append(Case({first: bits, second: bits | F32.sign_bit}, note=note))
        else:
            signs = (0, F32.sign_bit, 0)
            cases += [
                Case({first: bits | sign, second: seed}, note=note)
                for seed, sign in zip(PLAIN_SEEDS, signs, strict=True)
            ]
    for mode in MODES:
        yield _with_cases(statement, "edges", cases, mode)


def _modifiers(statement: VectorStatement) -> Iterator[Group]:
    data = statement.instruction.data_sources
    values = (0x3FB00001, 0xBFB00001, 0x00000000, 0xFF800000, 0xFFC00000)
    cases = [Case({source_name(statement, index): value for index in data}) for value in values]
    for flags in product(product((False, True), repeat=2), repeat=len(data)):
        sources = list(statement.sources)
        for index, (absolute, negate) in zip(data, flags, strict=True):
            sources[index] = Source(sources[index].code, absolute, negate)
        yield _with_cases(replace(statement, sources=tuple(sources)), "abs, then neg", cases)


def _seed_bits(statement: VectorStatement, seed: int) -> Group:
    """Each seed bit alone, with the least input that it carries and the greatest that it does not."""
    fmt = result_format(statement)
    used = F32.mantissa_bits - fmt.mantissa_bits
    # From the second base the significand is shifted by one place, so each seed bit weighs two input bits.
    bases = ((float_bits(1.0), 0, "normal"), (float_bits(2.0 ** (fmt.min_exponent - 1)), 1, "subnormal"))
    cases = []
    for (base, shift, name), bit in product(bases, range(32)):
        weight = (1 << bit) >> (32 - used)
        threshold = base + ((1 << used) - weight << shift)
        for value in (threshold - 1, threshold) if weight else (threshold - 1,):
            inputs = {source_name(statement, 0): value, source_name(statement, seed): 1 << bit}
            cases.append(Case(inputs, note=f"bit {bit}, {name}"))
    return _with_cases(statement, "each seed bit on its own", cases)


def _old_destinations(instruction: Instruction, target: Target) -> Iterator[Group]:
    for part in range(instruction.result.parts):
        statement = compose(instruction, target, result_part=part)
        yield _with_cases(statement, "old destinations", [Case({"v0": old}) for old in OLD_DESTINATIONS])
        first, *others = statement.sources
        overlapping = replace(statement, sources=(replace(first, code=statement.destination), *others))
        yield _single(overlapping, "the destination is also a source")


def _operand_kinds(instruction: Instruction, target: Target) -> Iterator[Group]:
    """An SGPR, inline constants and a literal in each source, wherever the encodings allow them."""
    last_part = compose(instruction, target, source_parts(instruction, target) - 1)
    plain = VectorStatement(
        instruction, target, last_part.encoding.forms[0], last_part.destination, last_part.sources
    )
    for base, index, code in product(
        dict.fromkeys((plain, last_part)), range(len(plain.sources)), (_SGPR, *_CONSTANTS, LITERAL)
    ):
        literal = background(base)[source_name(base, index)] & ones(
            constant_width(instruction, target, index)
        )
        sources = tuple(
            Source(code) if place == index else source for place, source in enumerate(base.sources)
        )
        statement = replace(base, sources=sources, literal=literal if code == LITERAL else None)
        try:
            validate_vector(statement)
        except VcvtError:
            continue
        yield _single(statement, "scalar and constant sources")
