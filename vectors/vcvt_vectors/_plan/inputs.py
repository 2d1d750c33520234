"""Inputs that tell implementations apart, and the groups that hold them."""

from collections.abc import Iterable, Mapping

from vcvt._asm.program import Program
from vcvt._asm.statements import VectorStatement
from vcvt._tables.formats import F32, Format, float_bits
from vcvt._tables.mode import DEFAULT_MODE, FP16_OVFL
from vcvt._tables.rules import rules_for
from vcvt_vectors._model import Case, Group, Sweep

MODES = (DEFAULT_MODE, DEFAULT_MODE | FP16_OVFL)
OLD_DESTINATIONS = (0xDEADBEEF, 0x00000000, 0xFFFFFFFF, 0x12345678, 0x80808080, 0x7F7F7F7F)
PLAIN_SEEDS = (0x00000000, 0x80000000, 0xFFFFFFFF)
IRREGULAR_SEEDS = (0x9E3779B9, 0x243F6A88, 0x6A09E667, 0xD1B54A32)
ORDINARY_VALUES = (0xC0533333, 0x3FB00001)  # inexact, of either sign, and unlike each other in every format
DISTINCT_CODES = 0x5AC3B147  # a different finite value in each byte, in every format


def make_group(
    statement: VectorStatement,
    note: str,
    inputs: Mapping[str, int],
    *,
    mode: int = DEFAULT_MODE,
    cases: Iterable[Case] = (),
    sweep: Sweep | None = None,
) -> Group:
    program = Program(statement.target, (statement,))
    inputs = dict(sorted(inputs.items()))
    return Group(
        program.text, program, program.code, mode, inputs=inputs, cases=tuple(cases), sweep=sweep, note=note
    )


def source_name(statement: VectorStatement, index: int) -> str:
    return statement.target.family.register_names[statement.sources[index].code]


def result_format(statement: VectorStatement) -> Format:
    return rules_for(statement.target).format(statement.instruction.result.format or "")


def background(statement: VectorStatement, turn: int = 0) -> dict[str, int]:
    """A value for every register that the statement uses; `turn` varies them."""
    instruction, names = statement.instruction, statement.target.family.register_names
    registers = {
        names[statement.destination + step]: OLD_DESTINATIONS[(turn + step) % len(OLD_DESTINATIONS)]
        for step in range(instruction.result.registers)
    }
    for index, source in enumerate(statement.sources):
        if index == instruction.seed_source:
            value = IRREGULAR_SEEDS[turn % len(IRREGULAR_SEEDS)]
        else:
            value = ORDINARY_VALUES[index] if instruction.sources[index].format == "f32" else DISTINCT_CODES
        if source.code in names:
            registers[names[source.code]] = value
    return registers


def edge_inputs(fmt: Format) -> list[tuple[int, str]]:
    """Positive f32 inputs at the edges of a narrow format, each with what it probes."""
    smallest, largest, normal = fmt.value(1), fmt.value(fmt.max_code), 2.0**fmt.min_exponent
    step, top_step = 2.0**-fmt.mantissa_bits, largest - fmt.value(fmt.max_code - 1)
    thresholds = {
        "the tie between zero and the smallest subnormal": smallest / 2,
        "the smallest subnormal": smallest,
        "the tie into the smallest normal": normal - smallest / 2,
        "a tie that goes down": 1 + step / 2,
        "a tie that goes up": 1 + 3 * step / 2,
        "a carry into the exponent": 2.0,
        "the largest finite value": largest,
        "the tie at overflow": largest + top_step / 2,
    }
    edges = [
        (float_bits(value) + offset, f"{side}{name}")
        for name, value in thresholds.items()
        for offset, side in ((-1, "just below "), (0, ""), (1, "just above "))
    ]
    tiniest = float_bits(normal * 2.0**-F32.mantissa_bits)
    return [
        (0x00000000, "zero"),
        (0x00000001, "an f32 subnormal"),
        (tiniest - 1, "too small for any seed to round up"),
        (tiniest, "the smallest input that a seed can round up"),
        *edges,
        (0x7F7FFFFF, "the largest f32"),
        (0x7F800000, "Inf"),
        (0x7F800001, "a signalling NaN"),
        (0x7FC12345, "a quiet NaN"),
    ]
