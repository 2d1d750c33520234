"""Stochastic rounding: the chance of rounding up, and the bias."""

from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from vcvt.document import Block, Bullets, Figure, Heading, Picture, Table
from vcvt.isa import (
    CONVERSIONS,
    DEFAULT_MODE,
    FP8_OCP,
    INSTRUCTIONS,
    RULES,
    TARGETS,
    float_bits,
    is_settled,
    rules_for,
)
from vcvt.machine import Arithmetic, arithmetic_for
from vcvt.reference import convert
from vcvt_reports.manual.instruction.variants import seed_bits, shares_seed, targets_of
from vcvt_reports.manual.pages import Page
from vcvt_reports.manual.pictures.plots import Curve, Plot
from vcvt_reports.manual.wording import MODEL_OUTPUT, bit_range, instruction_link, rule_link, target_names

# The middles of equal parts of the seeds. Every plotted input has its threshold where two parts meet.
_SEEDS = range(1 << 24, 1 << 32, 1 << 25)
_BASE, _SCALED = "v_cvt_sr_fp8_f32", "v_cvt_scalef32_sr_fp8_bf16"
_PLOTTED = targets_of(INSTRUCTIONS[_SCALED])[0]


class Spread(NamedTuple):
    """What the seeds make of one input."""

    input: float
    chance: float  # of a result above the lower neighbour
    bias: float  # in steps


def spreads(how: Arithmetic, first_code: int, steps: int, points: int) -> Iterator[Spread]:
    """Of evenly spaced inputs, from that code's value up."""
    for index in range(steps * points):
        code = first_code + index // points
        low, high = how.result.value(code), how.result.value(code + 1)
        bits = float_bits(low + (high - low) * (index % points) / points, how.source)
        value = how.source.value(bits)
        results = [how.result.value(convert(bits, how, seed).code) for seed in _SEEDS]
        yield Spread(value, fmean(each > low for each in results), (fmean(results) - value) / (high - low))


def stochastic_page() -> Page:
    one, smallest = FP8_OCP.bias << FP8_OCP.mantissa_bits, FP8_OCP.value(1)
    normal = {
        "the model": list(spreads(_how(_BASE), one + 4, 4, 32)),
        "the manuals' pseudo-code": list(
            spreads(_how(_BASE, {"sr-rounding": "wrap-nearest"}), one + 4, 4, 32)
        ),
    }
    tiny = {
        title: [each._replace(input=each.input / smallest) for each in spreads(how, 0, 1, 128)]
        for title, how in (
            ("the model, from f32", _how(_BASE)),
            ("the rival wide-seed, from f32", _how(_BASE, {"sr-subnormal": "wide-seed"})),
            ("the model, from bf16", _how(_SCALED)),
        )
    }
    seeded = [each for each in CONVERSIONS if each.seed_source is not None]
    used = {
        shares: [
            [instruction_link(each), *(bit_range(at.low, at.width) for at in seed_bits(each)[: 1 + shares])]
            for each in seeded
            if shares_seed(each) == shares
        ]
        for shares in (False, True)
    }
    ours, theirs = (fmean(each.bias for each in curve[:-32]) for curve in normal.values())
    worst = min(each.bias for each in tiny["the model, from bf16"])
    blocks: list[Block] = [
        "The stochastic forms take their random bits from a seed operand. There is no hidden state, and "
        "the seed register is not advanced. The model works on the magnitude:",
        Bullets(
            [
                "Cut it to as many bits below the result's last place as the source format has more than the "
                "result. Only a subnormal result loses bits here.",
                "Add that many of the seed's **top** bits. A carry runs on into the exponent, and can "
                "overflow.",
                "Truncate. So seed 0 rounds toward zero, and no seed changes an exact value.",
            ]
        ),
        MODEL_OUTPUT,
        f"The plots are for fp8 OCP on {_PLOTTED.name}, over {len(_SEEDS)} evenly spaced seeds. The bias is "
        "the mean result less the input, in steps between neighbouring values.",
        Heading(2, "Normal results"),
        "The chance of rounding up is the input's distance from its lower neighbour, so the model's mean "
        f"bias is {ours:g}. The manuals' pseudo-code rounds to nearest after adding the seed, which biases "
        f"it by {theirs:+.2g} of a step. It also drops the carry, so just below a power of two most results "
        f"fall to about half the input. {_standing('sr-rounding')}",
        _plots("normal", "from 1.5 to 2", "input", normal),
        Heading(2, "Subnormal results"),
        "There is no cutoff at half the smallest subnormal. The cut loses bits, which pulls results toward "
        f"zero: too little to see from f32, but {-worst:.2g} of a step from bf16 at the worst input "
        "plotted. " + _standing("sr-subnormal"),
        _plots("subnormal", "near zero", "input, in units of the smallest subnormal", tiny),
        Heading(2, "The seed bits that count"),
        "A packed form uses these for its first element, and steps the seed as "
        f"{instruction_link(INSTRUCTIONS['v_prng_b32'])} does for each of the others.",
        Table(["Instruction", "Seed bits"], used[False]),
        Heading(2, "Forms that share a seed"),
        "In these forms an even element takes the low half of the seed, the next takes the high half, and "
        "then the seed is stepped. A half stands for the top 16 bits above, so the chance of rounding up "
        f"has at most 16 bits. The rules {rule_link('scaled-sr-seeds')} and {rule_link('sr-pk-f16-seed')} "
        "hold the other readings.",
        Table(["Instruction", "Even element", "Odd element"], used[True]),
    ]
    return Page("stochastic-rounding.md", "Stochastic rounding", blocks)


def _how(name: str, choices: dict[str, str] | None = None) -> Arithmetic:
    return arithmetic_for(INSTRUCTIONS[name], rules_for(_PLOTTED, choices), DEFAULT_MODE)


def _standing(name: str) -> str:
    settled = [target for target in TARGETS if is_settled(RULES[name], target)]
    unsettled = [target for target in TARGETS if target not in settled]
    states = [
        f"{state} on {target_names(on)}" for state, on in (("settled", settled), ("open", unsettled)) if on
    ]
    return f"For the base forms this is the rule {rule_link(name)}: {'; '.join(states)}."


def _plots(name: str, where: str, x_label: str, curves: dict[str, list[Spread]]) -> Figure:
    pictures = []
    for field, title, y_label in (("chance", "Chance of rounding up", "chance"), ("bias", "Bias", "steps")):
        series = [
            Curve(label, [(each.input, getattr(each, field)) for each in curve], style)
            for (label, curve), style in zip(curves.items(), ("line", "dashed", "steps"), strict=False)
        ]
        plot = Plot(f"{title}, {where}", x_label, y_label, series)
        pictures.append(
            Picture(f"stochastic-{name}-{field}", f"{plot.title}, for {' and '.join(curves)}", plot)
        )
    return Figure(pictures)
