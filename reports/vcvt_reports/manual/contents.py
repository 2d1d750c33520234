"""The first page, and through it every other."""

from collections.abc import Sequence

from vcvt.api import execute
from vcvt.asm import compose, to_text
from vcvt.document import Block, Bullets, Figure, Heading, Note, Picture, Table
from vcvt.isa import (
    CONVERSIONS,
    F32,
    HALVES,
    INSTRUCTIONS,
    SCALED,
    TARGETS,
    Instruction,
    Operation,
    float_bits,
    ones,
)
from vcvt.text import listed
from vcvt_reports.manual.instruction.page import instruction_page, summary
from vcvt_reports.manual.instruction.selectors import layout_of, registers_of
from vcvt_reports.manual.instruction.variants import arithmetic_on, targets_of
from vcvt_reports.manual.pages import Page
from vcvt_reports.manual.pictures.diagrams import MARGIN, WIDTH, Register, flow, label, row, svg
from vcvt_reports.manual.topics.evidence import evidence_page, silicon_status
from vcvt_reports.manual.topics.formats import formats_page, formats_table
from vcvt_reports.manual.topics.gpus import support_page
from vcvt_reports.manual.topics.migration import PAIR, migration_page
from vcvt_reports.manual.topics.porting import porting_page
from vcvt_reports.manual.topics.questions import questions_page
from vcvt_reports.manual.topics.saturation import saturation_page
from vcvt_reports.manual.topics.stochastic import stochastic_page
from vcvt_reports.manual.wording import alike, instruction_link, target_link, target_names, value

FIRST_PAGE = "README.md"

_BASE = [each for each in CONVERSIONS if each.converts and each not in (*HALVES, *SCALED)]
_NARROWING = [each for each in SCALED if each.operation is Operation.NARROW]
_SEEDING = [each for each in CONVERSIONS if not each.converts]
_WIDENING = [each for each in SCALED if each.operation is Operation.WIDEN]
_GROUPS = (
    ("base", "fp8 and bf8", _BASE),
    ("scaled-narrowing", "Scaled narrowing", _NARROWING + _SEEDING),
    ("scaled-widening", "Scaled widening", _WIDENING),
    ("16-bit", "f16 and bf16", HALVES),
)


def all_pages() -> list[Page]:
    """The first page comes first."""
    groups = [_group_page(*group) for group in _GROUPS]
    topics = [
        (saturation_page(), "how to get the largest value, and not NaN or Inf, from an overflow"),
        (migration_page(), "which results change, as exact ranges"),
        (porting_page(), "what replaces each instruction, and which results change"),
        (stochastic_page(), "the chance of rounding up, and the bias"),
        (support_page(), "which architecture has which format"),
        (questions_page(), "what is not yet known, and the probe that settles it"),
        (evidence_page(), "what rests on captures or tests, and what on the model alone"),
    ]
    formats = formats_page()
    blocks: list[Block] = [
        f"What AMD's {len(CONVERSIONS)} instructions for fp8, bf8, fp6, fp4 and the 16-bit floats do, bit "
        f"for bit, on {listed(map(target_link, TARGETS))}. vcvt generates these pages from its instruction "
        "table, its model and its evidence.",
        Figure([_overview_picture()]),
        Note(f"Every result in these pages is **model output**. {silicon_status()}"),
        Bullets([f"{page.link}: {holds}." for page, holds in topics]),
        Heading(2, "Instructions"),
        Table(["Instruction", "Does"], [[instruction_link(each), summary(each)] for each in _BASE]),
        Bullets([f"{page.link}: {len(page.children[''])} instructions." for page in groups]),
        Heading(2, formats.title),
        formats_table(),
    ]
    children = {"Instructions": groups, "Topics": [formats, *(page for page, _ in topics)]}
    return list(Page(FIRST_PAGE, "AMD conversion instructions", blocks, children=children).walk())


def _group_page(name: str, title: str, instructions: Sequence[Instruction]) -> Page:
    ordered = sorted(instructions, key=lambda each: each.name) if len(instructions) > 10 else instructions
    blocks: list[Block] = []
    for targets, own in alike(ordered, lambda each: target_names(targets_of(each))).items():
        blocks += [f"On {targets}:", Bullets([f"{instruction_link(each)}: {summary(each)}" for each in own])]
    return Page(
        f"{name}.md", title, blocks, children={"": [instruction_page(at, targets_of(at)) for at in ordered]}
    )


_INSTRUCTION = INSTRUCTIONS["v_cvt_pk_fp8_f32"]
_INPUTS = {"v0": 0xDEADBEEF, "v1": float_bits(1.0), "v2": float_bits(300.0)}


def _overview_picture() -> Picture:
    """One instruction and its inputs, on two chips."""
    statement = compose(_INSTRUCTION, PAIR[0], 0, 1)
    text, (sources, (destination,)) = to_text(statement), registers_of(layout_of(statement))
    inputs = [
        Register(
            name,
            [cell._replace(text=value(_INPUTS[name], F32), code=f"{_INPUTS[name]:#x}") for cell in cells],
        )
        for name, cells in sources
    ]
    results, gives = [], []
    for target in PAIR:
        fmt, bits = arithmetic_on(_INSTRUCTION, target).result, execute(text, target.name, _INPUTS)["v0"]
        cells, values = [], []
        for cell in destination.cells:
            code = (bits >> cell.low) & ones(cell.width)
            if cell.element is None:
                cells.append(cell._replace(text="kept", code=f"{code:#x}"))
            else:
                values.append(value(code, fmt))
                cells.append(cell._replace(text=values[-1], code=f"{code:#04x}"))
        results.append(Register(f"v0 on {target.product}: {fmt.name}", cells))
        gives.append(f"{' and '.join(values)} on {target.product}")
    shapes = [
        label(MARGIN, 22, "One instruction, two chips", "start bold"),
        label(WIDTH - MARGIN, 22, "model output", "end small faint"),
        label(MARGIN, 41, text, "start mono"),
        *flow(inputs, results[:1], 70),
        *row(results[1:], 188, 232),
    ]
    given = " and ".join(value(_INPUTS[each.name], F32) for each in sources)
    alt = f"In the model, {_INSTRUCTION.name} turns {given} into {', but '.join(gives)}"
    return Picture("overview", alt, svg(shapes, 244, zoom=1.5))
