"""The first page, and through it every other."""

from collections.abc import Sequence

from vcvt.document import Block, Bullets, Figure, Heading, Note, Table
from vcvt.isa import CONVERSIONS, FORMATS, HALVES, SCALED, Instruction, Operation
from vcvt_reports.manual.instruction.page import instruction_page, summary
from vcvt_reports.manual.instruction.variants import targets_of
from vcvt_reports.manual.pages import Page
from vcvt_reports.manual.topics.evidence import evidence_page, silicon_status
from vcvt_reports.manual.topics.formats import format_page, formats_table
from vcvt_reports.manual.topics.gpus import support_page
from vcvt_reports.manual.topics.migration import migration_page
from vcvt_reports.manual.topics.overview import overview_picture
from vcvt_reports.manual.topics.questions import questions_page
from vcvt_reports.manual.topics.stochastic import stochastic_page
from vcvt_reports.manual.wording import instruction_link, target_names

FIRST_PAGE = "README.md"

_BASE = [each for each in CONVERSIONS if each.converts and each not in (*HALVES, *SCALED)]
_NARROWING = [each for each in SCALED if each.operation is Operation.NARROW]
_WIDENING = [each for each in SCALED if each.operation is Operation.WIDEN]
_GROUPS = (
    ("base", "fp8 and bf8", _BASE),
    (
        "scaled-narrowing",
        "Scaled narrowing",
        _NARROWING + [each for each in CONVERSIONS if not each.converts],
    ),
    ("scaled-widening", "Scaled widening", _WIDENING),
    ("16-bit", "f16 and bf16", HALVES),
)


def all_pages() -> list[Page]:
    """The first page comes first."""
    groups = [_group_page(*group) for group in _GROUPS]
    topics = [
        (migration_page(), "which results change, as exact ranges"),
        (stochastic_page(), "the chance of rounding up, and the bias"),
        (support_page(), "which architecture has which format"),
        (questions_page(), "what is not yet known, and the probe that settles it"),
        (evidence_page(), "what rests on captures or tests, and what on the model alone"),
    ]
    formats = Page("formats.md", "Formats", [formats_table()], children={"": [*map(format_page, FORMATS)]})
    blocks: list[Block] = [
        f"What AMD's {len(CONVERSIONS)} instructions for fp8, bf8, fp6, fp4 and the 16-bit floats do, bit "
        "for bit, on MI300, MI350 and RDNA4. vcvt generates these pages from its instruction table, its "
        "model and its evidence.",
        Figure([overview_picture()]),
        Note(f"Every result in these pages is **model output**. {silicon_status()}"),
        Bullets([f"{page.link}: {holds}." for page, holds in topics]),
        Heading(2, "Instructions"),
        Table(["Instruction", "Does"], [[instruction_link(each), summary(each)] for each in _BASE]),
        Bullets([f"{page.link}: {len(page.children[''])} instructions." for page in groups]),
        Heading(2, formats.title),
        *formats.blocks,
    ]
    children = {"Instructions": groups, "Topics": [formats, *(page for page, _ in topics)]}
    return list(Page(FIRST_PAGE, "AMD conversion instructions", blocks, children=children).walk())


def _group_page(name: str, title: str, instructions: Sequence[Instruction]) -> Page:
    ordered = sorted(instructions, key=lambda each: each.name) if len(instructions) > 10 else instructions
    lists: dict[str, list[str]] = {}
    for each in ordered:
        lists.setdefault(target_names(targets_of(each)), []).append(
            f"{instruction_link(each)}: {summary(each)}"
        )
    blocks: list[Block] = []
    for targets, items in lists.items():
        blocks += [f"On {targets}:", Bullets(items)]
    return Page(
        f"{name}.md", title, blocks, children={"": [instruction_page(at, targets_of(at)) for at in ordered]}
    )
