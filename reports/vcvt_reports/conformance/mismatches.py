"""Mismatches by class, each with its diagnosis, an example and a line that replays it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from vcvt.document import (
    LONGEST_COMMAND,
    Block,
    Code,
    Facts,
    Heading,
    Paragraph,
    Row,
    Table,
    Text,
    joined,
    names,
)
from vcvt.isa import FP16_OVFL
from vcvt.text import counted
from vcvt_conformance.captures import Capture
from vcvt_conformance.diagnosis import BLOCKS
from vcvt_conformance.findings import Finding, instruction_counts
from vcvt_conformance.results import Remedy
from vcvt_reports.conformance.commands import check_command, offer, refine_commands

_MOST_DIAGNOSES = 6
REFINE = (
    "find the inputs that differ, of which only checksums were kept. The second line needs the same device."
)


def mismatches(capture: Capture, level: int) -> Iterator[Block]:
    report = capture.report
    yield Heading(level, "Mismatches")
    if not capture.mismatches:
        yield Paragraph(f"None, in the {counted(report.total().inputs, 'input')} compared with the model.")
        return
    yield (
        "A mismatch is an input for which the recorded result is not the model's. Those with one kind of "
        "cause form a class. A class named RULE=CHOICE goes away if the model assumes that choice, "
        "and those named cases and unexplained have no known cause."
    )
    by_kind = defaultdict[str, list[Finding]](list)
    for finding in report.diagnosis:
        by_kind[finding.kind].append(finding.between(capture.noun, "the model"))
    rows: list[Row] = [[Code(kind), f"{_count(same):,}", same[0].sentence] for kind, same in by_kind.items()]
    yield Table(["Class", "Mismatches", "Main cause"], [*rows, ["All", f"{capture.mismatches:,}", ""]], (1,))
    if counts := instruction_counts(report.diagnosis).most_common():
        yield Paragraph(
            ("By instruction: ", *joined(((Code(name), f" ({n:,})") for name, n in counts), ", "), ".")
        )
    if found := report.remedy:
        yield from offer(f"You can {remedy(capture, found)}", check_command(capture, found.rules))
    for same in by_kind.values():
        yield from _class(same, capture, level + 1)


def remedy(capture: Capture, found: Remedy) -> str:
    left = counted(found.left, "mismatch") if found.left else "no mismatch"
    return f"recheck with the model set to act like {capture.noun}. A quick trial left {left}."


def _count(findings: Iterable[Finding]) -> int:
    return sum(each.count for each in findings)


def _class(findings: list[Finding], capture: Capture, level: int) -> Iterator[Block]:
    """Findings of one kind, the largest first."""
    kind, shown = findings[0].kind, findings[:_MOST_DIAGNOSES]
    yield Heading(level, (Code(kind), f": {counted(_count(findings), 'mismatch')}"))
    rows = [[each.sentence, f"{each.count:,}"] for each in shown]
    if rest := _count(findings[_MOST_DIAGNOSES:]):
        rows.append(["Others of this class.", f"{rest:,}"])
    yield Table(["Cause", "Count"], rows, (1,)) if len(rows) > 1 else Paragraph(rows[0][0])
    example = min((each.example for each in findings), key=lambda each: not each.replay)
    facts: list[tuple[Text, Text]] = []
    if example.mode is not None:
        facts = [
            ("MODE", (Code(f"{example.mode:#010x}"), ", with FP16_OVFL" if example.mode & FP16_OVFL else ""))
        ]
    if example.file:
        facts[:0] = [
            ("Found in", names(name for each in findings for name in each.instructions)),
            ("Example", Code(f"{example.file}:{example.line}")),
            ("Assembly", Code(example.assembly)),
        ]
    texts = map(Code, (example.input_text, example.a_text, example.b_text))
    yield Facts([*facts, *zip(("Input", "Recorded", "Model"), texts, strict=True)])
    if 0 < len(example.replay) < LONGEST_COMMAND:
        purpose = "This runs the example on the model. Add ", Code("--explain"), " to see each step."
        yield from offer(purpose, example.replay)
    else:
        yield from offer("This repeats the check that found it.", check_command(capture, path=example.file))
    if capture.manifest and kind == BLOCKS.kind:
        yield from offer(f"You can {REFINE}", *refine_commands(capture))
