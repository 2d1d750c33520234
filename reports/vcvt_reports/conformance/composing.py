"""Puts the sections in order."""

from collections.abc import Iterator

from vcvt.document import (
    LONGEST_COMMAND,
    Block,
    Code,
    Command,
    Heading,
    Paragraph,
    Text,
)
from vcvt.text import counted
from vcvt_conformance.captures import Capture, Qualification
from vcvt_reports.conformance.behaviour import BehaviourSection
from vcvt_reports.conformance.cards import comparison, standouts
from vcvt_reports.conformance.coverage import coverage
from vcvt_reports.conformance.mismatches import check_command, mismatches, remedy_text
from vcvt_reports.conformance.opening import badge, verdict
from vcvt_reports.conformance.provenance import instability, provenance
from vcvt_reports.conformance.questions import questions

_MOST_IN_DETAIL = 12


def compose(outcome: Qualification) -> list[Block]:
    distinct = list(dict.fromkeys(each.twin or each for each in outcome.worst_first))
    shown, is_alone = distinct[:_MOST_IN_DETAIL], len(outcome.captures) == 1
    portraits = {each: BehaviourSection(each) for each in shown if each.files and not each.has_own_model}
    highlights: list[Text] = [
        *standouts(outcome),
        *(each.summary("It" if is_alone else Code(key.name)) for key, each in portraits.items()),
    ]
    if is_alone and (remedy := shown[0].report.remedy):
        highlights.append(remedy_text(remedy))
    blocks = [*verdict(outcome, highlights), *(() if is_alone else comparison(outcome))]
    for capture in shown:
        blocks += _details(capture, outcome, portraits.get(capture), 2 if is_alone else 3)
    if left := len(distinct) - len(shown):
        blocks.append(
            Paragraph(
                f"The details of {counted(left, 'more result')} are left out; report on fewer at a time."
            )
        )
    return blocks


def _details(
    capture: Capture, outcome: Qualification, portrait: BehaviourSection | None, level: int
) -> Iterator[Block]:
    twins = [each for each in outcome.captures if each.twin is capture]
    if level > 2:
        alike = f", and {len(twins):,} with the same results" * bool(twins)
        yield Heading(2, (Code(capture.name), f"{alike} ", badge(capture, outcome)))
    yield from provenance(capture, twins, level)
    if portrait:
        yield from portrait.blocks(level)
    yield from instability(capture, level)
    yield from coverage(capture, level)
    if capture.target:
        yield from mismatches(capture, level)
        yield from questions(capture, outcome.is_disputed(capture), level)
        paths = [capture.folder] if capture.manifest else [file.path for file in capture.files]
        if len(line := check_command(capture, paths)) < LONGEST_COMMAND:
            yield Heading(level, "To repeat the check")
            yield Command(line)
