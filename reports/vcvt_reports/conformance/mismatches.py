"""Mismatches by class, each with its diagnosis, an example and a line that replays it."""

import shlex
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from vcvt.document import (
    LONGEST_COMMAND,
    Block,
    Code,
    Command,
    Facts,
    Heading,
    Paragraph,
    Row,
    Table,
    Text,
    names,
)
from vcvt.isa import FP16_OVFL
from vcvt.text import counted
from vcvt_conformance.captures import Capture
from vcvt_conformance.diagnosis import BLOCKS
from vcvt_conformance.findings import Finding
from vcvt_conformance.results import Remedy

_MOST_DIAGNOSES = 6


def mismatches(capture: Capture, level: int) -> Iterator[Block]:
    report = capture.report
    yield Heading(level, "Mismatches")
    if not capture.mismatches:
        yield Paragraph(f"None, in the {counted(report.total().inputs, 'input')} compared with the model.")
        return
    by_kind = defaultdict[str, list[Finding]](list)
    for finding in report.diagnosis:
        by_kind[finding.kind].append(finding.between(capture.noun, "the model"))
    rows: list[Row] = [[Code(kind), f"{_count(same):,}", same[0].sentence] for kind, same in by_kind.items()]
    yield Table(
        ["Class", "Mismatches", "Chief diagnosis"], [*rows, ["All", f"{capture.mismatches:,}", ""]], (1,)
    )
    if report.remedy:
        yield Paragraph(remedy_text(report.remedy))
    for same in by_kind.values():
        yield from _class(same, capture, level + 1)


def remedy_text(remedy: Remedy) -> Text:
    options = Code(" ".join(_rule_options(remedy.rules)))
    if remedy.left:
        return f"Other rules remove some mismatches: a quick check leaves {remedy.left:,} with ", options, "."
    return "Other rules remove the mismatches: a quick check finds none with ", options, "."


def _rule_options(rules: Mapping[str, str]) -> list[str]:
    return [word for name, choice in rules.items() for word in ("--rule", f"{name}={choice}")]


def _count(findings: Iterable[Finding]) -> int:
    return sum(each.count for each in findings)


def _class(findings: list[Finding], capture: Capture, level: int) -> Iterator[Block]:
    """Findings of one kind, the largest first."""
    kind, shown = findings[0].kind, findings[:_MOST_DIAGNOSES]
    yield Heading(level, (Code(kind), f": {counted(_count(findings), 'mismatch')}"))
    rows = [[each.sentence, f"{each.count:,}"] for each in shown]
    if rest := _count(findings[_MOST_DIAGNOSES:]):
        rows.append(["Others of this class.", f"{rest:,}"])
    yield Table(["Diagnosis", "Count"], rows, (1,)) if len(rows) > 1 else Paragraph(rows[0][0])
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
        yield Paragraph(
            ("This replays the example on the model. Add ", Code("--explain"), " for its reasons.")
        )
        yield Command(example.replay)
    else:
        yield Paragraph("This repeats the check that found it.")
        yield Command(check_command(capture, [example.file or capture.folder]))
    if capture.manifest and kind == BLOCKS.kind:
        save, refine = (
            Code(f"{check_command(capture, ['CAPTURE'])} --json > check.json"),
            Code("vcvt capture --refine check.json"),
        )
        yield Paragraph(("To find the inputs, run ", save, " and then, on the same GPU, ", refine, "."))


def check_command(capture: Capture, paths: Iterable[object]) -> str:
    like, report = capture.selection.like, capture.report
    words = [f"./{path}" if path.startswith("-") else path for path in map(str, paths)]
    words += ["--like", like.name] if like else []
    return shlex.join(
        ["vcvt", "check", *words, *_rule_options(report.rules), *(["--quick"] if report.quick else [])]
    )
