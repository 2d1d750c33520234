"""What an instruction chooses besides its data: a lane's scale, an element's seed, and a format by clamp."""

from collections.abc import Iterator
from functools import partial

from vcvt.asm import Program, VectorStatement
from vcvt.document import Block, Heading, Table
from vcvt.isa import RULES, Instruction, Target, rules_for
from vcvt.machine import acting_rules, effect_of
from vcvt.text import counted, listed
from vcvt_reports.manual.instruction.specials import special_tables
from vcvt_reports.manual.instruction.variants import (
    action_of,
    arithmetic_on,
    clamp_variants,
    scale_selections,
    seed_bits,
    shares_seed,
)
from vcvt_reports.manual.wording import bit_range, format_link, rule_link, target_names

# The rules that concern only some values of scale_sel.
_REMARKS = {RULES["block-16-scales"]: "for blocks of 16", RULES["scale-sel-9-10"]: "disputed"}


def scale_section(instruction: Instruction, targets: list[Target]) -> Iterator[Block]:
    selectors = list(zip(*(scale_selections(instruction, target) for target in targets), strict=True))
    if not selectors:
        return
    yield Heading(2, "The scale of a lane")
    yield (
        "All elements of a lane are multiplied by 2^(E-127), where E is one byte of the scale operand. "
        "E = 255 makes them NaN. `scale_sel` chooses that byte, and the 16 lanes whose registers are read: "
        "lanes n and n + 16 both read the n-th of those. A scale in an SGPR or a constant is the same word "
        "in every lane. A selector for blocks of 16, where others are for blocks of 32, differs only in its "
        f"bytes. The table assumes the default of {rule_link('scale-sel-layout')}."
    )
    header = ["`scale_sel`", "Reads lanes", "Byte for lanes 0 to 15", "Byte for lanes 16 to 31", "Remarks"]
    yield Table(header, list(map(_scale_row, selectors)))


def _scale_row(statements: tuple[VectorStatement, ...]) -> list[str]:
    """Of one selector, on each target."""
    defined = [each for each in statements if not action_of(each).refusal]
    statement = (defined or statements)[0]
    effect = partial(effect_of, Program(statement.target, (statement,)), modes=())
    acting = acting_rules(effect, rules_for(statement.target), _REMARKS)
    remarks = [f"[{_REMARKS[rule]}](/questions.md#{rule.name})" for rule in acting]
    if undefined := [each.target for each in statements if each not in defined]:
        remarks.append(f"no result on {target_names(undefined)}" if acting else "reserved; no result")
    cells = ["", "", ""]
    if defined:
        offsets, row, _ = action_of(statement).scale_place
        lanes = "its own" if row is None else f"{16 * row} to {16 * row + 15}"
        cells = [lanes, *(str(offset // 8) for offset in offsets)]
    return [str(statement.scale_selector), *cells, "; ".join(remarks)]


def seeds_section(instruction: Instruction) -> Iterator[Block]:
    if instruction.seed_source is None or not shares_seed(instruction):
        return
    seeds = seed_bits(instruction)
    yield Heading(2, "The seed of an element")
    yield "Two elements share a seed, and take a half each." + (
        " Each further pair has the seed after one more step of [`v_prng_b32`](/instructions/v_prng_b32.md)."
        if seeds[-1].steps
        else ""
    )
    rows = [
        [
            f"{at} and {at + 1}",
            counted(seeds[at].steps, "step"),
            *(bit_range(*each[1:]) for each in seeds[at : at + 2]),
        ]
        for at in range(0, len(seeds), 2)
    ]
    yield Table(["Elements", "The seed after", "Bits of the first", "Bits of the second"], rows)


def clamp_section(instruction: Instruction, targets: list[Target]) -> Iterator[Block]:
    if not (variants := clamp_variants(instruction, targets)):
        return
    sentences = []
    for variant, on in variants.items():
        how = variant and arithmetic_on(variant, on[0])
        effect = (
            f"makes it convert {format_link(how.source)} to {format_link(how.result)}"
            if how
            else "does nothing"
        )
        sentences.append(f"On {listed(each.name for each in on)}, `clamp` {effect}.")
    if instruction.with_clamp:
        sentences.append(f"That is the default of {rule_link(instruction.with_clamp.rule)}.")
    yield Heading(2, "With clamp")
    yield " ".join([*sentences, "It is written after the selectors."])
    for variant, on in variants.items():
        if variant:
            yield from special_tables(variant, on)
