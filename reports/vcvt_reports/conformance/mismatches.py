"""Mismatches by class, each with its diagnosis, an example and a line that replays it."""

import shlex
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
from vcvt_conformance.diagnosis import MismatchClass, can_replay, classify
from vcvt_conformance.results import Mismatch, Remedy, block_lines, mismatch_lines, replay_command

_MOST_DIAGNOSES = 6
_LABELS = {"input": "Input", "expected": "Recorded", "model": "Model"}


def mismatches(capture: Capture, level: int) -> Iterator[Block]:
    report = capture.report
    yield Heading(level, "Mismatches")
    if not capture.mismatches:
        yield Paragraph(f"None, in the {counted(report.total().inputs, 'input')} compared with the model.")
        return
    classes = classify(report)
    rows: list[Row] = [
        [Code(each.kind), f"{each.count:,}", _sentence(each.diagnoses.most_common(1)[0][0], capture)]
        for each in classes
    ]
    yield Table(
        ["Class", "Mismatches", "Chief diagnosis"], [*rows, ["All", f"{capture.mismatches:,}", ""]], (1,)
    )
    if report.remedy:
        yield Paragraph(remedy_text(report.remedy))
    for each in classes:
        yield from _class(each, capture, level + 1)


def remedy_text(remedy: Remedy) -> Text:
    options = Code(" ".join(_rule_options(remedy.rules)))
    if remedy.left:
        return f"Other rules remove some mismatches: a quick check leaves {remedy.left:,} with ", options, "."
    return "Other rules remove the mismatches: a quick check finds none with ", options, "."


def _sentence(diagnosis: str, capture: Capture) -> str:
    text = diagnosis.format(a=capture.noun, b="the model")
    return f"{text[0].upper()}{text[1:]}."


def _rule_options(rules: Mapping[str, str]) -> list[str]:
    return [word for name, choice in rules.items() for word in ("--rule", f"{name}={choice}")]


def _class(found: MismatchClass, capture: Capture, level: int) -> Iterator[Block]:
    yield Heading(level, (Code(found.kind), f": {counted(found.count, 'mismatch')}"))
    diagnoses = [
        (_sentence(text, capture), count) for text, count in found.diagnoses.most_common(_MOST_DIAGNOSES)
    ]
    if rest := found.count - sum(count for _, count in diagnoses):
        diagnoses.append(("Others of this class.", rest))
    if len(diagnoses) > 1:
        yield Table(["Diagnosis", "Count"], [[text, f"{count:,}"] for text, count in diagnoses], (1,))
    else:
        yield Paragraph(diagnoses[0][0])
    yield Facts(_example(found))
    example = found.example
    line = replay_command(example) if isinstance(example, Mismatch) and can_replay(example) else ""
    if 0 < len(line) < LONGEST_COMMAND:
        yield Paragraph(
            ("This replays the example on the model. Add ", Code("--explain"), " for its reasons.")
        )
        yield Command(line)
    else:
        yield Paragraph("This repeats the check that found it.")
        yield Command(check_command(capture, [found.file]))
    if capture.manifest and not isinstance(example, Mismatch):
        save, refine = (
            Code(f"{check_command(capture, ['CAPTURE'])} --json > check.json"),
            Code("vcvt capture --refine check.json"),
        )
        yield Paragraph(("To find the inputs, run ", save, " and then, on the same GPU, ", refine, "."))


def _example(found: MismatchClass) -> list[tuple[Text, Text]]:
    example = found.example
    place, *lines = (
        mismatch_lines(found.file, example) if isinstance(example, Mismatch) else block_lines(example)
    )
    pairs = (line.removesuffix(", 1 input").split(maxsplit=1) for line in lines)
    return [
        ("Found in", names(name for name, _ in found.instructions.most_common())),
        ("Example", Code(place)),
        ("Assembly", Code(example.group.program.text.replace("\n", " / "))),
        ("MODE", (Code(f"{example.mode:#010x}"), ", with FP16_OVFL" * bool(example.mode & FP16_OVFL))),
        *((_LABELS[label], Code(text)) for label, text in pairs if label in _LABELS),
    ]


def check_command(capture: Capture, paths: Iterable[object]) -> str:
    like, report = capture.selection.like, capture.report
    words = ["./" * path.startswith("-") + path for path in map(str, paths)]
    words += ["--like", like.name] if like else []
    return shlex.join(["vcvt", "check", *words, *_rule_options(report.rules), *["--quick"] * report.quick])
