"""The support matrix, and a page for each GPU."""

import re
from collections.abc import Iterator

from vcvt.api import formats_of, rule_status
from vcvt.asm import load_program
from vcvt.document import Block, Heading, Table
from vcvt.isa import (
    ARCHITECTURES,
    BANK,
    BANKS_OFFSET,
    CONVERSIONS,
    DEFAULT_MODE,
    ELF_PROCESSORS,
    FORMATS,
    INSTRUCTIONS,
    PARTIAL_TARGETS,
    RULES,
    TARGETS,
    Architecture,
    Target,
    has_no_fp8,
    rules_for,
)
from vcvt.reference import Lane
from vcvt.text import listed
from vcvt_reports.manual.instruction.steps import tally
from vcvt_reports.manual.pages import Page
from vcvt_reports.manual.sources import PRECISION_SUPPORT, with_links
from vcvt_reports.manual.wording import (
    alike,
    bit_range,
    format_link,
    instruction_link,
    rule_link,
    run_command,
    target_link,
    target_path,
)

_SOURCE = f"[ROCm's precision tables]({PRECISION_SUPPORT}) of October 2025"


def is_of(gfx: str, architecture: Architecture) -> bool:
    return bool(re.fullmatch(re.sub("x$", "[0-9x]", architecture.gfx), gfx))


def support_page() -> Page:
    narrow = [fmt for fmt in FORMATS if any(fmt in each.narrow for each in ARCHITECTURES)]
    formats = [
        [
            each.name,
            *("✓" if fmt in each.narrow else "" for fmt in narrow),
            "disputed" if each.tensorfloat32_doubt else "✓" if each.tensorfloat32 else "",
        ]
        for each in ARCHITECTURES
    ]
    products = [[each.name, each.gfx, ", ".join(each.products), _modelled(each)] for each in ARCHITECTURES]
    partial = {name: each.only for each in PARTIAL_TARGETS for name in (each.name, *each.aliases)}
    refused = [f"`{name}`" for name in ELF_PROCESSORS.values() if has_no_fp8(name) and name not in partial]
    later = "".join(
        f" {each.name} is newer, and its row is from {with_links(each.source)}."
        for each in ARCHITECTURES
        if each.source
    )
    blocks: list[Block] = [
        f"Which architectures have which narrow formats, by {_SOURCE}.{later} A ✓ is a HIP type that the "
        "matrix cores also take. All have `half` and `bfloat16`. tf32 is tensorfloat32, which only the "
        "matrix cores take; no instruction here converts to it.",
        Table(["GPU", *map(format_link, narrow), "tf32"], formats),
        *(
            f"Those tables list tf32 for {each.name}, but {each.tensorfloat32_doubt}."
            for each in ARCHITECTURES
            if each.tensorfloat32_doubt
        ),
        Heading(2, "Products and targets"),
        Table(["Architecture", "In LLVM", "Products", "vcvt models"], products),
        Heading(2, "Other names"),
        "vcvt takes each of these names for its target. Where one is another chip or a generic target, it "
        "infers from LLVM that the two convert alike.",
        Table(["Target", "Also"], [[target_link(target), _aliases(target)] for target in TARGETS]),
        Heading(2, "Refused targets"),
        f"vcvt refuses {listed(refused)}, for which LLVM has no fp8 or bf8 conversions. It refuses any other "
        "chip as not yet modelled, and never takes it for a similar one.",
        *(
            f"On {listed(f'`{name}`' for name in names)} it assembles and runs only "
            f"{listed(instruction_link(INSTRUCTIONS[each]) for each in only)}, and has no vectors."
            for only, names in alike(partial, partial.__getitem__).items()
        ),
    ]
    return Page("support.md", "Support matrix", blocks, children={"": [*map(target_page, TARGETS)]})


def _aliases(target: Target) -> str:
    return ", ".join(f"`{alias}`" for alias in target.aliases)


def _modelled(architecture: Architecture) -> str:
    targets = [target for target in TARGETS if is_of(target.processor, architecture)]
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
    rules, instructions = rules_for(target), [each for each in CONVERSIONS if each.exists_on(target)]
    facts = [
        *(["Architecture", each.name] for each in ARCHITECTURES if is_of(target.processor, each)),
        ["Other names", _aliases(target)],
        *([f"{name} means", format_link(rules.format(name))] for name in ("fp8", "bf8")),
        ["Formats", ", ".join(format_link(fmt) for fmt in FORMATS if fmt in formats_of(target))],
        *map(list, properties(target).items()),
    ]
    states = [
        [rule_link(rule.name), f"`{rules[rule.name]}`", rule_status(rule, rules).replace("unsettled", "open")]
        for rule in rules.applicable
    ]
    blocks: list[Block] = [
        f"vcvt models {len(instructions)} instructions on this target.",
        Table(["Property", target.name], facts),
        *_steppings(target),
        *(_high_registers(target) if target.family.vgprs > BANK else ()),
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


def properties(target: Target) -> dict[str, str]:
    """What a program must keep to."""
    family = target.family
    return {
        "Lanes in a wave": listed(map(str, target.waves), "or"),
        "VGPRs": f"v0 to v{family.vgprs - 1}",
        "Register tuples": f"start {'at an even register' if family.aligned_tuples else 'anywhere'}",
        "SGPRs and literals in one instruction": str(family.scalar_sources),
        "A literal in VOP3": "allowed" if family.vop3_literals else "not allowed",
        "SDWA": "yes" if family.sdwa else "no",
        "Wait states after a partial write": "the program adds them" if family.wait_states else "none",
    }


def _steppings(target: Target) -> Iterator[Block]:
    kin = [each for each in TARGETS if each.processor == target.processor]
    if len(kin) == 1:
        return
    yield Heading(2, "Steppings")
    yield (
        "A stepping is a version of the silicon. Compilers and the runtime call each of these "
        f"`{target.processor}`, and HIP tells them apart by the ASIC revision. Their models differ only in "
        "the defaults of these rules:"
    )
    revisions = ("any other" if each.asic_revision is None else str(each.asic_revision) for each in kin)
    rows = [
        [f"{rule_link(name)}: {rule.question}", *(rule.choice(rule.default(each)).meaning for each in kin)]
        for name, rule in RULES.items()
        if len({rule.default(each) for each in kin}) > 1
    ]
    yield Table(["", *map(target_link, kin)], [["ASIC revision", *revisions], *rows])


def _high_registers(target: Target) -> Iterator[Block]:
    text, given = "s_set_vgpr_msb 0x81\nv_cvt_f32_fp8 v0, v1", {f"v{BANK + 1}": 0x38}
    written = Lane().run(load_program(text, target), rules_for(target), given, DEFAULT_MODE)
    slots = ("Destination", "First source", "Second source", "Third source")
    yield Heading(2, "High registers")
    yield with_links(
        f"A wave has up to {target.family.vgprs} VGPRs, but an instruction names only v0 to v{BANK - 1}. By "
        "the CDNA5 guide, two bits of MODE choose a bank for each operand, which adds that many times "
        f"{BANK} to the register's number. Scalars and constants have no bank. `s_set_vgpr_msb` sets all "
        "four banks, in another order than MODE holds them."
    )
    yield Table(
        ["Operand", "Bits of MODE", "Bits of the immediate"],
        [
            [name, bit_range(BANKS_OFFSET + 2 * at, 2), bit_range(2 * ((at - 1) % 4), 2)]
            for at, name in enumerate(slots)
        ],
    )
    yield run_command(text, {name: f"{bits:#x}" for name, bits in given.items()}, target, DEFAULT_MODE)
    yield f"Model output: {', '.join(f'`{name} = {bits:#010x}`' for name, bits in written.items())}."
    yield (
        "By LLVM's account, `s_setreg` to MODE may overwrite the banks. Set them again after it, with "
        "another instruction in between."
    )
