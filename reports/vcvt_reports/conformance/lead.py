"""What follows a verdict that is no pass: what is wrong, with one example, and the command to run next.

All of it must fit on a phone's first screen, so it is about the worst capture and its largest finding.
"""

import re
import textwrap
from collections.abc import Iterator, Sequence

from vcvt.document import Block, Code, Facts, Inline, Strong, Text, names
from vcvt.isa import FP16_OVFL
from vcvt_conformance.captures import Capture, Qualification
from vcvt_conformance.diagnosis import BLOCKS
from vcvt_conformance.findings import CASES, UNEXPLAINED, Example, Finding, instruction_counts
from vcvt_reports.conformance import commands
from vcvt_reports.conformance.mismatches import REFINE, remedy
from vcvt_vectors.store import GapKind

_MOST_INSTRUCTIONS = 3
_LONGEST_REGISTERS = 72  # characters, or two lines on a phone
_LONGEST_REPLAY = 160
_NEXT = Strong("Next:")


def lead(qualification: Qualification) -> Iterator[Block]:
    differing = {each: found for peers in qualification.peers for each, found in peers.differing.items()}
    worst_first = qualification.worst_first
    capture = next((each for each in worst_first if each in differing), worst_first[0])
    subject: list[tuple[Text, Text]] = [("Capture", Code(capture.name))] if len(worst_first) > 1 else []
    if difference := differing.get(capture):
        other = difference.other
        subject = [("Compared", (Code(capture.name), " with ", Code(other.name)))]
        yield Facts([*subject, *_difference(difference.findings, "the first", "the second")])
        yield from commands.offer(
            (_NEXT, " list the inputs on which the two differ."), commands.diff_command(capture, other)
        )
    elif findings := capture.report.diagnosis:
        yield Facts([*subject, *_difference(findings, capture.noun, "the model")])
        purpose, lines = _after_mismatches(capture, findings[0])
        yield from commands.offer((_NEXT, f" {purpose}"), *lines)
    elif gaps := capture.gaps:
        more = f" (and {len(gaps) - 1:,} more, under Coverage)" if len(gaps) > 1 else ""
        yield Facts([*subject, ("Where", (Code(gaps[0].name), more)), ("Problem", Code(gaps[0].reason))])
        purpose, line = _after_gaps(capture)
        yield from commands.offer((_NEXT, f" {purpose}"), line)


def _difference(findings: Sequence[Finding], one: str, other: str) -> Iterator[tuple[Text, Text]]:
    chief = findings[0].between(one, other)
    example, total = chief.example, sum(each.count for each in findings)
    if counts := instruction_counts(findings):
        yield "Differs in", names((name for name, _ in counts.most_common()), _MOST_INSTRUCTIONS)
    has_cause = chief.kind not in (CASES, UNEXPLAINED.kind)
    yield (
        "How" if chief.count == total else f"How, in {chief.count:,} of {total:,}",
        chief.sentence if has_cause else "The bits differ, in no pattern that vcvt knows.",
    )
    given: list[Inline] = [Code(example.assembly), " on "] if example.assembly else []
    mode = ", with FP16_OVFL (saturation) on" if (example.mode or 0) & FP16_OVFL else ""
    yield "Example", (*given, _brief_input(example.input_text), mode)
    for side, text in zip((one, other), _first_difference(example), strict=True):
        yield f"{side.capitalize()} gave", _brief(text)


def _first_difference(example: Example) -> tuple[str, str]:
    """Of a result in several registers, the first one that differs."""
    texts = example.a_text, example.b_text
    registers = (re.split(r", (?=\w+ = |and )", text) for text in texts)
    return next(((a, b) for a, b in zip(*registers, strict=False) if a != b), texts)


def _brief_input(text: str) -> Code:
    """Every register matters, so their decoded values go first."""
    return _brief(re.sub(r" \([^()]*\)", "", text) if len(text) > _LONGEST_REGISTERS else text)


def _brief(text: str) -> Code:
    return Code(textwrap.shorten(text, _LONGEST_REGISTERS, placeholder=" …"))


def _after_mismatches(capture: Capture, chief: Finding) -> tuple[str, Sequence[str]]:
    if found := capture.report.remedy:
        return remedy(capture, found), [commands.check_command(capture, found.rules)]
    if capture.manifest and chief.kind == BLOCKS.kind:
        return REFINE, commands.refine_commands(capture)
    if 0 < len(chief.example.replay) <= _LONGEST_REPLAY:
        return "see how the model reaches its result, step by step.", [f"{chief.example.replay} --explain"]
    return "list the mismatches.", [commands.check_command(capture)]


def _after_gaps(capture: Capture) -> tuple[str, str]:
    kinds, manifest = {gap.kind for gap in capture.gaps}, capture.manifest
    if manifest is None or manifest.scope == "refine":
        return "check the whole folder, to list its problems.", commands.check_command(
            capture, path=capture.folder
        )
    if GapKind.DAMAGED in kinds:
        purpose, afresh = "copy the folder again from where it was made, or record a new one there.", True
    elif kinds == {GapKind.UNSTABLE}:
        purpose, afresh = "record the same device again, to see whether the same inputs are unstable.", True
    else:
        purpose, afresh = "finish the capture on the same device. What it has recorded is kept.", False
    return purpose, commands.capture_command(capture.folder, manifest, afresh=afresh)
