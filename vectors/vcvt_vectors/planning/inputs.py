"""Inputs that tell implementations apart, and the groups that hold them."""

from collections.abc import Iterable, Mapping
from itertools import cycle

from vcvt.asm import Program, VectorStatement, validate_vector
from vcvt.errors import VcvtError
from vcvt.isa import (
    DEFAULT_MODE,
    EACH_BYTE,
    F32,
    FP16_OVFL,
    WORD,
    Format,
    Instruction,
    Mode,
    Role,
    float_bits,
    ones,
    rules_for,
)
from vcvt.machine import arithmetic_for, has_result, with_clamp
from vcvt_vectors.format import Case, Group, Sweep

MODES = (DEFAULT_MODE, DEFAULT_MODE | FP16_OVFL)
OLD_DESTINATIONS = (0xDEADBEEF, 0x00000000, 0xFFFFFFFF, 0x12345678, 0x80808080, 0x7F7F7F7F)
PLAIN_SEEDS = (0x00000000, 0x80000000, 0xFFFFFFFF)
IRREGULAR_SEEDS = (0x9E3779B9, 0x243F6A88, 0x6A09E667, 0xD1B54A32)
ORDINARY_VALUES = (0xC0533333, 0x3FB00001)  # inexact, of either sign, and unlike each other in every format
OTHER_MODES = (
    *(Mode(round_f32=field, round_f16=field).bits for field in (1, 2, 3)),
    Mode(denorm_f32=0, denorm_f16=0).bits,
)
_ORDINARY_SCALE = 0xC0333333  # 2, with a sign and a mantissa to ignore
DISTINCT_CODES = 0x5AC3B147  # a different finite value in each byte, in every format
_MORE_CODES = 0x3D29D6A4  # four more


def make_group(
    statement: VectorStatement,
    note: str | None,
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


def source_name(statement: VectorStatement, index: int, step: int = 0) -> str:
    return statement.target.family.register_names[statement.sources[index].code + step]


def conversion(statement: VectorStatement) -> Instruction:
    """Its record, or what clamp makes of that."""
    variant = with_clamp(statement.instruction, rules_for(statement.target))
    return (
        variant if variant and statement.clamp and statement.encoding.format_clamp else statement.instruction
    )


def scale_word(statement: VectorStatement, exponent: int) -> int:
    """A scale that gives every lane this exponent."""
    return exponent * EACH_BYTE if statement.encoding.scale_bits else exponent << 23


def is_defined(statement: VectorStatement) -> bool:
    return has_result(Program(statement.target, (statement,)), rules_for(statement.target))


def source_format(statement: VectorStatement) -> Format:
    return rules_for(statement.target).format(conversion(statement).sources[0].format or "")


def result_format(statement: VectorStatement) -> Format:
    return rules_for(statement.target).format(conversion(statement).result.format or "")


def is_valid(statement: VectorStatement) -> bool:
    try:
        validate_vector(statement)
    except VcvtError:
        return False
    return True


def distinct_modes(statement: VectorStatement, modes: Iterable[int]) -> list[int]:
    """The first of those that the instruction's record treats alike. Cases cover the rest."""
    instruction, rules, firsts = conversion(statement), rules_for(statement.target), dict[object, int]()
    for mode in modes:
        firsts.setdefault(arithmetic_for(instruction, rules, mode) if instruction.converts else None, mode)
    return list(firsts.values())


def operand_registers(statement: VectorStatement, index: int, elements: Iterable[int]) -> dict[str, int]:
    """A source's registers, filled with these elements in turn. A constant has none."""
    operand, names = statement.instruction.sources[index], statement.target.family.register_names
    offsets, code = range(0, 32 * operand.registers, operand.element_width), statement.sources[index].code
    joined = sum(element << offset for offset, element in zip(offsets, cycle(elements)))
    return {
        names[code + step]: (joined >> (32 * step)) & WORD
        for step in range(operand.registers)
        if code in names
    }


def background(statement: VectorStatement, turn: int = 0) -> dict[str, int]:
    """A value for every register that the statement uses; `turn` varies them."""
    instruction, names = statement.instruction, statement.target.family.register_names
    registers = {
        names[statement.destination + step]: OLD_DESTINATIONS[(turn + step) % len(OLD_DESTINATIONS)]
        for step in range(instruction.result.registers)
    }
    for index in range(len(statement.sources)):
        registers |= operand_registers(statement, index, _ordinary_elements(statement, index, turn))
    return registers


def _ordinary_elements(statement: VectorStatement, index: int, turn: int) -> list[int]:
    """No two elements of a conversion give the same result."""
    instruction, operand = statement.instruction, statement.instruction.sources[index]
    if operand.role is Role.SEED or not instruction.converts:
        return [IRREGULAR_SEEDS[turn % len(IRREGULAR_SEEDS)]]
    if operand.role is Role.SCALE:
        return [scale_word(statement, 128) if statement.encoding.scale_bits else _ORDINARY_SCALE]
    source, width = source_format(statement), operand.element_width
    if width == 6:
        return [(7 * place + 9) % 64 for place in range(32)]
    if width < 16:
        codes = DISTINCT_CODES | _MORE_CODES << 32
        return [(codes >> offset) & ones(width) for offset in range(0, 64, width)]
    if instruction.result.elements <= len(ORDINARY_VALUES):
        return [float_bits(F32.value(bits), source) for bits in (ORDINARY_VALUES * 2)[index : index + 2]]
    # Just above codes that are two apart, so that no rounding brings two together.
    fmt, places = (
        result_format(statement),
        range(index, instruction.result.elements, len(instruction.data_sources)),
    )
    step = 14 if fmt.width < 8 else 142  # which also turns the sign
    return [float_bits(2 * fmt.value((step * place + 2) % (1 << fmt.width)), source) + 1 for place in places]


def edge_inputs(fmt: Format, source: Format = F32) -> list[tuple[int, str]]:
    """Positive inputs at the edges of a narrower format, each with what it probes."""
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
        (float_bits(value, source) + offset, f"{side}{name}")
        for name, value in thresholds.items()
        if value <= source.value(source.max_code)
        for offset, side in ((-1, "just below "), (0, ""), (1, "just above "))
    ]
    tiniest = max(float_bits(normal * 2.0**-source.mantissa_bits, source), 1)
    infinity, payload = source.max_code + 1, 0x412345 >> (F32.mantissa_bits - source.mantissa_bits)
    return [
        (0x00000000, "zero"),
        (0x00000001, f"an {source.name} subnormal"),
        (tiniest - 1, "too small for any seed to round up"),
        (tiniest, "the smallest input that a seed can round up"),
        *edges,
        (source.max_code, f"the largest {source.name}"),
        (infinity, "Inf"),
        (infinity + 1, "a signalling NaN"),
        (infinity | payload, "a quiet NaN"),
    ]
