"""The tables of special values and of thresholds."""

from collections.abc import Iterator

from vcvt.document import Block, Bullets, Heading, Table
from vcvt.isa import DEFAULT_MODE, WORD, Instruction, Operation, Rule, Target, path_evidence
from vcvt.machine import NAN_SCALE, SCALE_BIAS
from vcvt.text import listed
from vcvt_reports.manual.instruction.variants import (
    CLAMPING,
    SpecialInput,
    arithmetic_on,
    first_nonzero,
    first_overflow,
    special_trials,
)
from vcvt_reports.manual.wording import (
    FP16_OVFL_LINK,
    bits_text,
    by_target,
    coded,
    coded_span,
    rule_link,
    those_that_apply,
)

_MODES = {
    0xE0: "flushes f32 inputs",
    0xD0: "flushes f32 results",
    0xB0: "flushes f16 inputs",
    0x70: "flushes f16 results",
    0xF4: "rounds up",
    0xFC: "rounds toward zero",
}


def specials_section(instruction: Instruction, targets: list[Target]) -> Iterator[Block]:
    usual = those_that_apply(
        ("MODE is `0xf0`", True),
        ("the scale is 1", instruction.scale_source is not None),
        ("the seed is 0", instruction.seed_source is not None),
    )
    yield Heading(2, "Special values")
    yield (
        f"Model output for one element. Unless a row says otherwise, {listed(usual)}. "
        "**✓** a captured result of this instruction on that target, or a test's expectation there, shows "
        "the same step, perhaps for another "
        "input. **?** an open question decides it, and its number names the rule below the table. No mark: "
        "it rests on the model alone."
    )
    yield from special_tables(instruction, targets)


def special_tables(instruction: Instruction, targets: list[Target]) -> Iterator[Block]:
    trials = list(special_trials(instruction))
    inputs = [_input_text(instruction, targets, trial) for trial in trials]
    numbers: dict[Rule, int] = {}
    results = {on: tuple(_result(instruction, trial, on, numbers) for trial in trials) for on in targets}
    yield by_target("Input", inputs, results)
    if numbers:
        yield Bullets([f"**?{at}** {rule_link(rule.name)}: {rule.question}" for rule, at in numbers.items()])
    if any(trial.mode == CLAMPING for trial in trials):
        yield f"{FP16_OVFL_LINK} is the bit of the MODE register that makes overflow give the largest value."
    if modes := [mode for mode in _MODES if any(trial.mode == mode for trial in trials)]:
        yield "MODE " + "; ".join(f"`{mode:#04x}` {_MODES[mode]}" for mode in modes) + "."
    if instruction.operation is Operation.NARROW:
        yield "The model's thresholds, the same for either sign:"
        yield _thresholds(instruction, targets)


def _input_text(instruction: Instruction, targets: list[Target], trial: SpecialInput) -> str:
    """A code has no one value where the targets' formats differ."""
    source, *others = {arithmetic_on(instruction, target).source for target in targets}
    text = bits_text(trial.bits, source) if others else coded(trial.bits, source)
    return ", ".join([text, *settings_of(trial)])


def settings_of(trial: SpecialInput) -> list[str]:
    """Those that are not the usual ones."""
    scale = "NaN" if trial.scale == NAN_SCALE else f"2^{trial.scale - SCALE_BIAS}"
    mode = "FP16_OVFL" if trial.mode == CLAMPING else f"MODE `{trial.mode:#04x}`"
    return those_that_apply(
        (f"scale {scale}", trial.scale != SCALE_BIAS),
        (f"seed `{trial.seed:#x}`", trial.seed != 0),
        (mode, trial.mode != DEFAULT_MODE),
    )


def _result(instruction: Instruction, trial: SpecialInput, target: Target, numbers: dict[Rule, int]) -> str:
    """It adds to `numbers` the open rules that it is the first to mention."""
    how = arithmetic_on(instruction, target, trial.mode)
    code, reason = trial.outcome(how)
    if rules := trial.open_rules(instruction, target):
        marks = sorted(numbers.setdefault(rule, len(numbers) + 1) for rule in rules)
        return f"{coded(code, how.result)}&nbsp;**?{','.join(map(str, marks))}**"
    is_shown = reason.key(trial.mode) in path_evidence(instruction, target)
    return coded(code, how.result) + ("&nbsp;**✓**" if is_shown else "")


def _thresholds(instruction: Instruction, targets: list[Target]) -> Table:
    has_seed = instruction.seed_source is not None
    seeds = (0, WORD) if has_seed else (0,)

    def column(target: Target) -> tuple[str, ...]:
        how = arithmetic_on(instruction, target)
        edges = (edge for seed in seeds for edge in (first_nonzero(how, seed) - 1, first_overflow(how, seed)))
        return tuple("none" if edge is None else coded_span(edge, edge, how.source) for edge in edges)

    titles = [
        f"{title}, seed `{seed:#x}`" if has_seed else title
        for seed in seeds
        for title in ("Largest that gives zero", "Smallest that overflows")
    ]
    return by_target("Input", titles, {target: column(target) for target in targets})
