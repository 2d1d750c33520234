"""What changes from MI300 to MI350."""

import math
from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING

from vcvt.document import Block, CodeBlock, Heading, Table
from vcvt.isa import (
    CONVERSIONS,
    DEFAULT_MODE,
    F32,
    INSTRUCTIONS,
    Format,
    Instruction,
    find_target,
    float_bits,
)
from vcvt.ranges import Range
from vcvt.reference import convert
from vcvt.text import listed
from vcvt_reports.manual.instruction.variants import (
    CLAMPING,
    OTHER_MODES,
    arithmetic_on,
    first_nonzero,
    first_overflow,
)
from vcvt_reports.manual.pages import Page
from vcvt_reports.manual.wording import (
    MODEL_OUTPUT,
    bits_text,
    coded,
    coded_span,
    format_link,
    instruction_link,
    rule_link,
    short_value,
    value,
)

if TYPE_CHECKING:
    from vcvt_conformance.comparing import Changes

PAIR = find_target("mi300"), find_target("mi350")
_NAMES = ("fp8", "bf8")
_CHIPS = ["MI300", "MI350"]
_SPECIAL_INPUTS = {DEFAULT_MODE: ("1", "-0", "1e6", "-1e6", "Inf", "NaN"), CLAMPING: ("1e6", "Inf")}


def migration_page() -> Page:
    old, new = PAIR
    shared = [each for each in CONVERSIONS if each.exists_on(old)]
    modes = (DEFAULT_MODE, *OTHER_MODES)
    same = [
        each
        for each in shared
        if all(arithmetic_on(each, old, at) == arithmetic_on(each, new, at) for at in modes)
    ]
    added = sum(each.exists_on(new) for each in CONVERSIONS) - len(shared)
    code_pages = [_codes_page(name) for name in _NAMES]
    blocks: list[Block] = [
        f"The conversions of {old.title} have the same machine code on {new.title}. Some other instructions "
        "differ, so compile a kernel again for the new chip. fp8 and bf8 mean the FNUZ formats on the first "
        "chip, and the OCP formats on the second. Most codes are worth twice as much on MI350, so "
        "stored data must be converted: `vcvt transcode` does that. A program that narrows and then widens "
        "again sees only the changes below.",
        MODEL_OUTPUT,
        f"The rows for NaN, and for Inf with FP16_OVFL, depend on the rules {rule_link('narrow-nan')}, "
        f"{rule_link('widen-nan')} and {rule_link('pk-infinity')}.",
    ]
    for name, page in zip(_NAMES, code_pages, strict=True):
        blocks += _format_section(name, page)
    blocks += [
        Heading(2, "Stochastic rounding"),
        "The model uses the seed alike on both, so only the formats make a difference. For any seed, this "
        "lists the ranges:",
        CodeBlock("sh", "vcvt diff gfx942:v_cvt_sr_fp8_f32 gfx950:v_cvt_sr_fp8_f32 --random-bits 0x80000000"),
        Heading(2, "Instructions"),
        f"{listed(map(instruction_link, same))} are the same on both. MI350 adds {added} instructions: "
        "[scaled narrowing](/scaled-narrowing.md) and [scaled widening](/scaled-widening.md), which bring "
        "fp6, bf6 and fp4, and more [16-bit conversions](/16-bit.md).",
    ]
    words = ["port", "porting", "migrate", "migrating", "migration", "fnuz to ocp"]
    return Page("mi300-to-mi350.md", "From MI300 to MI350", blocks, words, {"": code_pages})


def _format_section(name: str, code_page: Page) -> Iterator[Block]:
    pack, widen = INSTRUCTIONS[f"v_cvt_pk_{name}_f32"], INSTRUCTIONS[f"v_cvt_f32_{name}"]
    changes, finer = _changes(pack), arithmetic_on(pack, PAIR[0]).result
    plain, clamping = (list(_changed_values(each.values, finer)) for each in changes)
    count = sum(each.size for each in changes[0].values)
    yield Heading(2, name)
    yield Table([name, *_CHIPS], list(_limits(pack)))
    yield Heading(3, f"Narrowing to {name}")
    yield (
        f"{instruction_link(pack)} gives another **value** for exactly these {count:,} of the 2^32 inputs. "
        f"Another NaN is no change here; the changes of **code** are in {code_page.link}."
    )
    yield Table(["Inputs", *_CHIPS], plain)
    if clamped := [row for row in clamping if row not in plain]:
        yield "With FP16_OVFL set, these take the place of the rows where MI300 gives NaN:"
        yield Table(["Inputs", *_CHIPS], clamped)
    else:
        yield "With FP16_OVFL set, the rows where MI300 gives NaN go: both chips give the same value there."
    yield Heading(3, f"Widening from {name}")
    yield f"What {instruction_link(widen)} makes of each code:"
    yield Table(["Codes", *_CHIPS], list(_widened(widen)))


def _changes(pack: Instruction) -> list["Changes"]:
    """By default, and with FP16_OVFL."""
    from vcvt_conformance.comparing import compare_models  # it needs Numba, which no other page does

    return [compare_models(pack, PAIR, fp16_ovfl) for fp16_ovfl in (False, True)]


def _changed_values(ranges: list[Range[int]], finer: Format) -> Iterator[list[str]]:
    """A row for each stretch in which MI300 gives one value, and MI350 others. The largest come first."""

    def kind(each: Range[int]) -> tuple[object, ...]:
        return each.a, math.isfinite(F32.value(each.b)), each.first & F32.sign_bit

    stretches: list[list[Range[int]]] = []
    for each in ranges:
        if stretches and (before := stretches[-1][-1]).last + 1 == each.first and kind(before) == kind(each):
            stretches[-1].append(each)
        else:
            stretches.append([each])
    for stretch in sorted(stretches, key=lambda each: -(each[0].first & ~F32.sign_bit)):
        news = list(dict.fromkeys(_result_text(each.b, finer) for each in stretch))
        yield [
            coded_span(stretch[0].first, stretch[-1].last),
            _result_text(stretch[0].a, finer),
            " or ".join(news) if len(news) < 3 else f"{news[0]} to {news[-1]}",
        ]


def _result_text(bits: int, finer: Format) -> str:
    """A small value is a multiple of the finer format's smallest, which its decimals would hide."""
    if not 0 < abs(F32.value(bits)) < 1:
        return value(bits, F32)
    return f"{F32.value(bits) / finer.value(1):g}\N{MULTIPLICATION SIGN}{short_value(1, finer)}"


def _limits(pack: Instruction) -> Iterator[list[str]]:
    hows = [arithmetic_on(pack, target) for target in PAIR]
    yield ["Format", *(format_link(how.result) for how in hows)]
    yield ["Largest value", *(coded(how.result.max_code, how.result) for how in hows)]
    yield ["Smallest subnormal", *(coded(1, how.result) for how in hows)]
    for title, edges in (
        ("Smallest input that overflows", [first_overflow(how) or 0 for how in hows]),
        ("Largest input that gives zero", [first_nonzero(how) - 1 for how in hows]),
    ):
        yield [title, *(coded_span(edge, edge) for edge in edges)]
    for mode, inputs in _SPECIAL_INPUTS.items():
        hows = [arithmetic_on(pack, target, mode) for target in PAIR]
        for text in inputs:
            results = (coded(convert(float_bits(float(text)), how).code, how.result) for how in hows)
            yield [f"{text}{' with FP16_OVFL' if mode == CLAMPING else ''} gives", *results]


def _widened(widen: Instruction) -> Iterator[list[str]]:
    hows = [arithmetic_on(widen, target) for target in PAIR]
    results = [[convert(code, how).code for how in hows] for code in range(256)]

    def relation(code: int) -> str:
        old, new = results[code]
        doubles = F32.value(old) != 0 and F32.value(new) == 2 * F32.value(old)
        return "doubles" if doubles else value(new, F32)

    for kind, group in groupby(range(256), relation):
        codes = list(group)
        ends = sorted({codes[0], codes[-1]})
        old, new = (" to ".join(dict.fromkeys(value(results[end][at], F32) for end in ends)) for at in (0, 1))
        span = " to ".join(f"`{end:#04x}`" for end in ends)
        yield [span, old, f"twice that: {new}" if kind == "doubles" else new]


def _codes_page(name: str) -> Page:
    pack = INSTRUCTIONS[f"v_cvt_pk_{name}_f32"]
    plain, clamping = (each.codes for each in _changes(pack))
    overflow = min(first_overflow(arithmetic_on(pack, target)) or 0 for target in PAIR)
    formats = [arithmetic_on(pack, target).result for target in PAIR]
    blocks: list[Block] = [
        f"Every range of inputs for which {instruction_link(pack)} gives MI300 and MI350 different codes.",
        MODEL_OUTPUT,
    ]
    for title, found, shown in (
        ("By default", plain, plain),
        ("With FP16_OVFL", clamping, [each for each in clamping if each.last & ~F32.sign_bit >= overflow]),
    ):
        count = sum(each.size for each in found)
        rest = f" Below a magnitude of {value(overflow, F32)} they are the same as above."
        rows = [
            [*(bits_text(end, F32) for end in each[:2]), *map(coded, (each.a, each.b), formats)]
            for each in shown
        ]
        blocks += [
            Heading(2, title),
            f"{count:,} inputs in {len(found)} ranges.{'' if shown is found else rest}",
            Table(["First", "Last", *_CHIPS], rows),
        ]
    return Page(f"mi300-to-mi350-{name}.md", f"Changed {name} codes", blocks)
