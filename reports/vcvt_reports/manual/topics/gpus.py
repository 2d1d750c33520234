"""The support matrix, and a page for each GPU."""

import re

from vcvt.api import formats_of, rule_status
from vcvt.document import Block, Heading, Table
from vcvt.isa import ARCHITECTURES, CONVERSIONS, FORMATS, TARGETS, Architecture, Target, rules_for
from vcvt.text import listed
from vcvt_reports.manual.instruction.steps import tally
from vcvt_reports.manual.pages import Page
from vcvt_reports.manual.sources import PRECISION_SUPPORT
from vcvt_reports.manual.wording import format_link, instruction_link, rule_link, target_link, target_path

_SOURCE = f"[ROCm's precision tables]({PRECISION_SUPPORT}) of October 2025"


def is_of(gfx: str, architecture: Architecture) -> bool:
    return bool(re.fullmatch(re.sub("x$", "[0-9x]", architecture.gfx), gfx))


def support_page() -> Page:
    narrow = [fmt for fmt in FORMATS if fmt.width <= 8]
    formats = [
        [
            each.name,
            *("✓" if fmt in each.narrow else "" for fmt in narrow),
            "✓" if each.tensorfloat32 else "",
        ]
        for each in ARCHITECTURES
    ]
    products = [[each.name, each.gfx, ", ".join(each.products), _modelled(each)] for each in ARCHITECTURES]
    blocks: list[Block] = [
        f"Which architectures have which narrow formats, by {_SOURCE}. A ✓ is a HIP type that the matrix "
        "cores also take. All seven have `half` and `bfloat16`. tf32 is tensorfloat32, which only the "
        "matrix cores take; no instruction here converts to it.",
        Table(["GPU", *map(format_link, narrow), "tf32"], formats),
        Heading(2, "Products and targets"),
        Table(["Architecture", "In LLVM", "Products", "vcvt models"], products),
    ]
    return Page("support.md", "Support matrix", blocks, children={"": [*map(target_page, TARGETS)]})


def _modelled(architecture: Architecture) -> str:
    targets = [target for target in TARGETS if is_of(target.name, architecture)]
    if not targets:
        return "nothing: it has no fp8 or bf8"
    count = sum(each.exists_on(targets[0]) for each in CONVERSIONS)
    return f"{count} instructions on {listed(map(target_link, targets))}"


def unmodelled_page(architecture: Architecture) -> Page:
    blocks = [
        f"The architecture of the {listed(architecture.products)}. By {_SOURCE} it has `half` and "
        "`bfloat16`, and no narrower type. It has no fp8 or bf8 conversion instructions, so vcvt does not "
        "model it."
    ]
    return Page("", f"{architecture.gfx} ({architecture.name})", blocks)


def target_page(target: Target) -> Page:
    architecture = next(each for each in ARCHITECTURES if is_of(target.name, each))
    rules, instructions = rules_for(target), [each for each in CONVERSIONS if each.exists_on(target)]
    facts = [
        ["Architecture", architecture.name],
        ["Other names", ", ".join(f"`{alias}`" for alias in target.aliases)],
        ["Lanes in a wave", listed(map(str, target.waves), "or")],
        *([f"{name} means", format_link(rules.format(name))] for name in ("fp8", "bf8")),
        ["Formats", ", ".join(format_link(fmt) for fmt in FORMATS if fmt in formats_of(target))],
        ["SGPRs and literals in one instruction", str(target.family.scalar_sources)],
        ["Register tuples", f"start {'at an even register' if target.family.aligned_tuples else 'anywhere'}"],
    ]
    states = [
        [rule_link(rule.name), f"`{rules[rule.name]}`", rule_status(rule, rules).replace("unsettled", "open")]
        for rule in rules.applicable
    ]
    blocks: list[Block] = [
        f"vcvt models {len(instructions)} instructions on this target.",
        Table(["Property", target.name], facts),
        Heading(2, "Instructions"),
        "For each, how many of the model's steps a capture or a test on this target shows. "
        "The [evidence map](/evidence.md) explains the marks.",
        Table(
            ["Instruction", "Shown"], [[instruction_link(each), tally(each, target)] for each in instructions]
        ),
        Heading(2, "Rules"),
        "The model follows each rule's default. An open rule is an assumption.",
        Table(["Rule", "Default", "Status"], states),
    ]
    return Page(target_path(target), target.title, blocks, target.aliases)
