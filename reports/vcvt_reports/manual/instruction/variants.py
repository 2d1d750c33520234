"""An instruction on each target and with each selector, and the inputs at which its results are special."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from vcvt.asm import WORD_0, WORD_1, Program, VectorStatement, compose, result_parts, source_parts
from vcvt.isa import (
    DEFAULT_MODE,
    FP16_OVFL,
    TARGETS,
    WORD,
    Format,
    Instruction,
    Mode,
    Operation,
    Rule,
    Rules,
    Specials,
    Target,
    float_bits,
    ones,
    rules_for,
    unsettled_rules,
)
from vcvt.machine import (
    NAN_SCALE,
    SCALE_BIAS,
    Arithmetic,
    Convert,
    Element,
    acting_rules,
    arithmetic_for,
    bind,
    with_clamp,
)
from vcvt.reference import ElementResult, Reason, convert, random_bits
from vcvt_reports.manual.wording import alike

CLAMPING = DEFAULT_MODE | FP16_OVFL
OTHER_MODES = (
    CLAMPING,
    *(Mode(denorm_f32=field).bits for field in (2, 1)),
    *(Mode(denorm_f16=field).bits for field in (2, 1)),
    *(Mode(round_f16=field).bits for field in (1, 3)),
)
OVERFLOWS = (Reason.OVERFLOW, Reason.SATURATION, Reason.NO_INFINITY)


def targets_of(instruction: Instruction) -> list[Target]:
    return [target for target in TARGETS if instruction.exists_on(target)]


def selections(instruction: Instruction, target: Target) -> list[VectorStatement]:
    parts = product(range(result_parts(instruction, target)), range(source_parts(instruction, target)))
    statements = [compose(instruction, target, source, result) for result, source in parts]
    if statements[-1].sdwa_destination == WORD_1:  # the low half by SDWA differs from the plain form
        statements.insert(1, replace(statements[-1], sdwa_destination=WORD_0))
    return statements


def scale_selections(instruction: Instruction, target: Target) -> list[VectorStatement]:
    """With each value of scale_sel, where it has that."""
    bits = instruction.encodings[target.family].scale_bits
    return [compose(instruction, target, scale_selector=each) for each in range(1 << len(bits)) if bits]


def clamp_variants(
    instruction: Instruction, targets: Iterable[Target]
) -> dict[Instruction | None, list[Target]]:
    """Of the targets on which clamp may choose a format, by what it makes of the instruction."""
    taking = (each for each in targets if instruction.encodings[each.family].format_clamp)
    return alike(taking, lambda target: with_clamp(instruction, rules_for(target)))


def action_of(statement: VectorStatement) -> Convert:
    (action,) = bind(Program(statement.target, (statement,)), rules_for(statement.target))
    assert isinstance(action, Convert)
    return action


def arithmetic_on(instruction: Instruction, target: Target, mode: int = DEFAULT_MODE) -> Arithmetic:
    return arithmetic_for(instruction, rules_for(target), mode)


class SeedBits(NamedTuple):
    """The random bits that can change an element's result."""

    steps: int  # of v_prng_b32
    low: int
    width: int


def seed_bits(instruction: Instruction) -> list[SeedBits]:
    """For each element."""
    action = action_of(compose(instruction, targets_of(instruction)[0]))
    how = action.arithmetic(DEFAULT_MODE)
    counting = WORD - ones(32 - how.source.mantissa_bits + how.result.mantissa_bits)

    def of(element: Element) -> SeedBits:
        used = [bit for bit in range(32) if random_bits(1 << bit << element.seed_shift, how) & counting]
        return SeedBits(element.seed_steps, used[0], len(used))

    return list(map(of, action.elements))


def shares_seed(instruction: Instruction) -> bool:
    """Whether two elements take a half of the seed each."""
    return any(
        each.seed_shift for each in action_of(compose(instruction, targets_of(instruction)[0])).elements
    )


class SpecialInput(NamedTuple):
    bits: int
    scale: int = SCALE_BIAS  # its exponent field
    mode: int = DEFAULT_MODE
    seed: int = 0

    def outcome(self, how: Arithmetic) -> ElementResult:
        return convert(self.bits, how, self.seed, self.scale)

    def open_rules(self, instruction: Instruction, target: Target) -> list[Rule]:
        """Those that decide its result."""

        def code(rules: Rules) -> int:
            return self.outcome(arithmetic_for(instruction, rules, self.mode)).code

        return acting_rules(code, rules_for(target), unsettled_rules(rules_for(target)))


def special_trials(instruction: Instruction) -> Iterator[SpecialInput]:
    """Each in the default mode, and then in the other modes that change its result on some target."""
    targets = targets_of(instruction)
    for trial in _default_trials(instruction):
        shown = set()
        for mode in (DEFAULT_MODE, *OTHER_MODES):
            outcomes = [trial.outcome(arithmetic_on(instruction, target, mode)) for target in targets]
            # That FP16_OVFL leaves Inf alone is worth a row too.
            results = tuple((code, reason is Reason.INFINITY_UNDER_OVFL) for code, reason in outcomes)
            if results not in shown:
                shown.add(results)
                yield trial._replace(mode=mode)


def _default_trials(instruction: Instruction) -> list[SpecialInput]:
    hows = [arithmetic_on(instruction, target) for target in targets_of(instruction)]
    source, result = hows[0].source, hows[0].result
    narrows, is_scaled = instruction.operation is Operation.NARROW, instruction.scale_source is not None
    codes = {code for how in hows for code in _special_codes(how.source)}
    if narrows and result.width == 16:
        codes.add(float_bits(result.value(1)))
    trials = [SpecialInput(code) for code in sorted(codes, key=lambda code: (code & ~source.sign_bit, code))]
    has_seed = instruction.seed_source is not None
    if narrows and has_seed and source.value(source.max_code) < 2 * result.value(result.max_code):
        trials.append(SpecialInput(source.max_code, seed=0xFFFFFFFF))
    if is_scaled:
        one = source.bias << source.mantissa_bits
        trials += [SpecialInput(one, NAN_SCALE), SpecialInput(0, NAN_SCALE), SpecialInput(one, 0)]
        if narrows:  # a subnormal input that the scale brings to 1
            trials.append(SpecialInput(1 << (source.mantissa_bits - 1), SCALE_BIAS - source.bias))
        else:  # a subnormal result, one past the result's range, and one past f32's
            trials.append(SpecialInput(one, SCALE_BIAS - result.bias))
            trials += [SpecialInput(source.max_code, SCALE_BIAS + bias) for bias in (result.bias, SCALE_BIAS)]
    return list(dict.fromkeys(trials))


def _special_codes(fmt: Format) -> Iterator[int]:
    yield from (fmt.sign_bit, 1, fmt.sign_bit | 1, fmt.max_code, fmt.sign_bit | fmt.max_code)
    if fmt.specials in (Specials.IEEE, Specials.TOP_NAN):
        yield from (fmt.max_code + 1, fmt.sign_bit | (fmt.max_code + 1))
    if fmt.specials is Specials.IEEE:
        yield from (fmt.max_code + 2, fmt.default_nan & ~fmt.sign_bit, fmt.default_nan)


def first_nonzero(how: Arithmetic, seed: int = 0) -> int:
    """The smallest positive input that does not give zero."""
    finite = range(how.source.max_code + 1)
    return bisect_left(finite, True, key=lambda bits: convert(bits, how, seed).code > 0)


def first_overflow(how: Arithmetic, seed: int = 0) -> int | None:
    finite = range(how.source.max_code + 1)
    found = bisect_left(finite, True, key=lambda bits: convert(bits, how, seed).reason in OVERFLOWS)
    return found if found in finite else None
