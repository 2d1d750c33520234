"""What changes from MI350 to gfx1250."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import NamedTuple

from vcvt.asm import VectorStatement, compose, load_program, to_text
from vcvt.document import Block, Heading, Table
from vcvt.errors import UndefinedResultError
from vcvt.isa import (
    CONVERSIONS,
    DEFAULT_MODE,
    F32,
    INSTRUCTIONS,
    Instruction,
    Rule,
    Rules,
    Target,
    find_target,
    float_bits,
    join_words,
    ones,
    rules_for,
    unsettled_rules,
)
from vcvt.machine import acting_rules, make_wave
from vcvt.reference import Lanes, WholeWave
from vcvt.text import listed
from vcvt_reports.manual.instruction.specials import settings_of
from vcvt_reports.manual.instruction.variants import arithmetic_on, selections, special_trials
from vcvt_reports.manual.pages import Page
from vcvt_reports.manual.topics.gpus import properties
from vcvt_reports.manual.wording import (
    MODEL_OUTPUT,
    alike,
    coded,
    instruction_link,
    rule_link,
    short_value,
    target_link,
    target_path,
)
from vcvt_vectors.planning import OLD_DESTINATIONS, operand_registers

OLD, NEW, EARLY = map(find_target, ("mi350", "gfx1250", "gfx1250-a0"))
_CHIPS = ["MI350", NEW.name]
_OPEN = "Open rules"
_FORMATS = "fp8-format"  # it decides nearly every row, so the page names it once

_SCALE_WORDS: dict[str, Lanes | int] = {
    "1.0 as an f32, `0x3f800000`": float_bits(1.0),
    "A bare 127, `0x0000007f`": 127,
    "127 in every byte, `0x7f7f7f7f`": 0x7F7F7F7F,
    "`0x7f7f7f7f` in lane 0, `0x80808080` in lane 16": (0x7F7F7F7F,) * 16 + (0x80808080,) * 16,
}
_SEEDS = (0x80000000, 0x00008000, 0x80008000)
_SAME_TEXT: dict[str, dict[str, int]] = {
    "v_cvt_f32_bf16_e64 v0, 1.0": {},
    "v_cvt_f16_f32 v0, v1": {"v0": OLD_DESTINATIONS[0], "v1": float_bits(1.0)},
    "v_cvt_f32_fp8_e64 v0, v1 clamp": {"v1": 0x78},
    "v_cvt_pk_f16_f32 v0, v1, v1 clamp": {"v1": float_bits(2.0)},
}


class _Outcome(NamedTuple):
    registers: Mapping[str, Lanes]  # none where the rules give no result
    rules: list[Rule]  # the open ones that decide it


def porting_page() -> Page:
    old, new = properties(OLD), properties(NEW)
    blocks: list[Block] = [
        f"{target_link(OLD)} and {target_link(NEW)} have the same formats in the model, by the rule "
        f"{rule_link(_FORMATS)}, so stored codes keep their values. But machine code does not carry over, "
        "every scaled instruction is replaced, and widening finds its scale elsewhere.",
        MODEL_OUTPUT,
        f"Each table of results names the open rules that decide a row on either chip. On {NEW.name} the "
        "other rows are no better confirmed: they follow a guide or AMD's tests, and have no rival.",
        Heading(2, "Waves and registers"),
        Table(["", *_CHIPS], [[name, old[name], new[name]] for name in old]),
        "Code that counts on 64 lanes, as a reduction for a block's largest value may, must change. "
        f"See also [the VGPRs above v255](/{target_path(NEW)}#high-registers), and "
        f"[what the first stepping lacks](/{target_path(EARLY)}#steppings).",
        *_instructions(),
        *_scales(),
        *_seeds(),
        *_special_values(),
        *_same_text(),
    ]
    return Page("mi350-to-gfx1250.md", f"From MI350 to {NEW.name}", blocks)


def successor(instruction: Instruction) -> Instruction:
    """Itself, or else the one with the same formats that takes a seed and a scale as it does."""

    def job(each: Instruction) -> Hashable:
        return each.sources[0].format, each.result.format, each.seed_source is None, each.scale_source is None

    if instruction.exists_on(NEW):
        return instruction
    (found,) = (each for each in CONVERSIONS if each.exists_on(NEW) and job(each) == job(instruction))
    return found


def _instructions() -> Iterator[Block]:
    before = [each for each in CONVERSIONS if each.exists_on(OLD)]
    kept, gone = ([each for each in before if each.exists_on(NEW) is stays] for stays in (True, False))
    added = [each for each in CONVERSIONS if each.exists_on(NEW) and each not in map(successor, before)]
    yield Heading(2, "Instructions that go")
    yield (
        f"{NEW.name} lacks {len(gone)} of MI350's {len(before)} instructions. Each replacement converts the "
        "number of elements in brackets, and writes whole registers, so nothing of its destination is kept. "
        "A scaled one takes no abs or neg, and its destination must not overlap a source. It also keeps its "
        "elements in order, where the `2xpk16` forms interleave two sources."
    )
    rows = [[", ".join(map(_sized, olds)), _sized(new)] for new, olds in alike(gone, successor).items()]
    yield Table(_CHIPS, rows)
    yield f"These are new, and replace nothing: {listed(map(instruction_link, added))}."
    yield Heading(2, "Instructions that stay")
    lasts = {each: [f"`{to_text(selections(each, on)[-1])}`" for on in (OLD, NEW)] for each in kept}
    same = [each for each, (old, new) in lasts.items() if old == new]
    yield f"{listed(map(instruction_link, same))} select alike on both. The others, at their highest part:"
    yield Table(_CHIPS, [row for each, row in lasts.items() if each not in same])


def _sized(instruction: Instruction) -> str:
    return f"{instruction_link(instruction)} ({instruction.result.elements})"


def _scales() -> Iterator[Block]:
    olds = [INSTRUCTIONS[f"v_cvt_scalef32_pk_f32_{name}"] for name in ("fp8", "fp4")]
    statements = [compose(olds[0], OLD), *(compose(successor(each), NEW) for each in olds)]
    yield Heading(2, "The scale")
    yield (
        "Narrowing still divides by the exponent field of the lane's own f32, by the rule "
        f"{rule_link('scale-mantissa')}. Widening does not take an f32 any more. It takes a **byte**, from "
        "the register of a lane that `scale_sel` chooses; see the tables for "
        f"{listed(instruction_link(successor(each), '#the-scale-of-a-lane') for each in olds)}. "
        "With no `scale_sel`, the code for 1 widens to these values in lanes 0 and 16:"
    )
    rows = []
    for title, scale in _SCALE_WORDS.items():
        outcomes = [_widen_one(statement, scale) for statement in statements]
        cells = (
            " and ".join(short_value(each.registers["v0"][lane], F32) for lane in (0, 16))
            for each in outcomes
        )
        rows.append([title, *cells, _links(rule for each in outcomes for rule in each.rules)])
    formats = (f"{NEW.name}, from {each.sources[0].format}" for each in olds)
    yield Table(["The scale register", "MI350", *formats, _OPEN], rows)
    yield (
        "So put the exponent in every byte. Lanes 16 apart read the same register, so for a scale of its "
        "own in each lane, gather both exponents into one register, in the bytes that a selector reads."
    )


def _widen_one(statement: VectorStatement, scale: Lanes | int) -> _Outcome:
    fmt = arithmetic_on(statement.instruction, statement.target).source
    (name,), copies = operand_registers(statement, 1, [0]), statement.target.waves[0] // 32
    given = {name: scale if isinstance(scale, int) else scale * copies}
    codes = operand_registers(statement, 0, [fmt.bias << fmt.mantissa_bits])
    return _run(to_text(statement), statement.target, {**codes, **given})


def _seeds() -> Iterator[Block]:
    yield Heading(2, "Seeds")
    yield (
        "On MI350 an element has the whole seed, which is stepped for the next element. In each replacement "
        "the first element has the **low half** and the second the high half, and the seed is stepped for "
        "the next pair. So the same seed gives other results, and a seed with random bits only at its top "
        "rounds the first element down. Here every input lies halfway between two values, and the table "
        "shows which of the first four elements round up:"
    )
    rows = []
    for old in (INSTRUCTIONS[name] for name in ("v_cvt_scalef32_sr_pk32_fp6_f32", "v_cvt_sr_f16_f32")):
        for seed in _SEEDS:
            cells, rules = zip(
                *(_round_halves(*each, seed) for each in ((old, OLD), (successor(old), NEW))), strict=True
            )
            rows.append([instruction_link(old), f"`{seed:#010x}`", *cells, _links(rules[0] + rules[1])])
    yield Table(["Instruction on MI350", "Seed", *_CHIPS, _OPEN], rows)
    yield "`v_cvt_sr_fp8_f32` and `v_cvt_sr_bf8_f32` use their seed alike on both."


def _round_halves(instruction: Instruction, target: Target, seed: int) -> tuple[str, list[Rule]]:
    statement, fmt = compose(instruction, target), arithmetic_on(instruction, target).result
    values = {instruction.seed_source: seed, instruction.scale_source: float_bits(1.0)}
    given: dict[str, int] = {}
    for index in range(len(statement.sources)):
        given |= operand_registers(
            statement, index, [values.get(index, float_bits(1 + 2 ** -(fmt.mantissa_bits + 1)))]
        )
    written, rules = _run(to_text(statement), target, given)
    bits = join_words(lanes[0] for lanes in written.values())
    codes = [bits >> (at * fmt.width) & ones(fmt.width) for at in range(min(instruction.result.elements, 4))]
    return ", ".join("up" if fmt.value(code) > 1 else "down" for code in codes), rules


def _special_values() -> Iterator[Block]:
    changes: dict[tuple[str, ...], dict[Instruction, None]] = {}
    for old in (each for each in CONVERSIONS if each.exists_on(OLD) and each.converts):
        sides = (old, OLD), (successor(old), NEW)
        for trial in dict.fromkeys(trial for each, _ in sides for trial in special_trials(each)):
            hows = [arithmetic_on(*side, trial.mode) for side in sides]
            results = [coded(trial.outcome(how).code, how.result) for how in hows]
            if results[0] != results[1]:
                given = ", ".join([short_value(trial.bits, hows[0].source), *settings_of(trial)])
                rules = _links(rule for side in sides for rule in trial.open_rules(*side))
                changes.setdefault((given, hows[0].result.name, *results, rules), {})[successor(old)] = None
    yield Heading(2, "Special values")
    yield (
        "Of all the special values on the instructions' pages, only these give another result in an "
        "instruction that stays, or in its replacement:"
    )
    rows = [[*row, ", ".join(map(instruction_link, own))] for row, own in changes.items()]
    yield Table(["Input", "To", *_CHIPS, _OPEN, "In"], rows)


def _same_text() -> Iterator[Block]:
    yield Heading(2, "Constants, halves and clamp")
    yield "Each of these lines assembles for both chips, but does not leave the same bits in `v0`:"
    rows = []
    for text, given in _SAME_TEXT.items():
        outcomes = [_run(text, target, given) for target in (OLD, NEW, EARLY)]
        cells = (f"`{each['v0'][0]:#010x}`" if each else "no result" for each, _ in outcomes)
        inputs = ", ".join(f"`{name} = {bits:#010x}`" for name, bits in given.items())
        rows.append([f"`{text}`", inputs, *cells, _links(rule for each in outcomes for rule in each.rules)])
    yield Table(["Line", "Given", *_CHIPS, EARLY.name, _OPEN], rows)


def _run(text: str, target: Target, given: Mapping[str, Lanes | int]) -> _Outcome:
    program, wave, rules = load_program(text, target), WholeWave(make_wave(target)), rules_for(target)

    def written(rules: Rules) -> tuple[tuple[str, Lanes], ...]:
        try:
            return tuple(wave.run(program, rules, given, DEFAULT_MODE).items())
        except UndefinedResultError:
            return ()

    return _Outcome(dict(written(rules)), acting_rules(written, rules, unsettled_rules(rules)))


def _links(rules: Iterable[Rule]) -> str:
    return ", ".join(dict.fromkeys(rule_link(rule.name) for rule in rules if rule.name != _FORMATS)) or "none"
