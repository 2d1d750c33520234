"""Puts the sections in order."""

from collections.abc import Iterator

from vcvt.document import Block, Code, Heading, Paragraph
from vcvt.text import counted
from vcvt_conformance.captures import Capture, ChipBehaviour, Qualification, fit_behaviour
from vcvt_reports.conformance.behaviour import behaviour, behaviour_highlight
from vcvt_reports.conformance.cards import comparison, peer_highlights
from vcvt_reports.conformance.commands import check_command, offer
from vcvt_reports.conformance.coverage import coverage
from vcvt_reports.conformance.lead import lead
from vcvt_reports.conformance.mismatches import mismatches
from vcvt_reports.conformance.opening import badge, cautions, verdict
from vcvt_reports.conformance.provenance import instability, provenance
from vcvt_reports.conformance.questions import questions
from vcvt_reports.conformance.terms import terms

_MOST_IN_DETAIL = 12


def compose(qualification: Qualification) -> list[Block]:
    distinct = list(dict.fromkeys(each.original for each in qualification.worst_first))
    shown, is_alone = distinct[:_MOST_IN_DETAIL], len(qualification.captures) == 1
    behaviours = {each: fit_behaviour(each) for each in shown if each.files and not each.has_own_model}
    blocks = [verdict(qualification, peer_highlights(qualification)), *lead(qualification)]
    for capture, found in behaviours.items():
        subject = capture.noun.capitalize() if is_alone else Code(capture.name)
        blocks.append(Paragraph(behaviour_highlight(subject, found)))
    blocks += [cautions(qualification), *(() if is_alone else comparison(qualification))]
    for capture in shown:
        blocks += _details(capture, qualification, behaviours.get(capture), 2 if is_alone else 3)
    if left := len(distinct) - len(shown):
        rest = counted(left, "more result")
        blocks.append(f"The details of {rest} are left out; report on fewer at a time.")
    return [*blocks, *terms()]


def _details(
    capture: Capture, qualification: Qualification, fitted: ChipBehaviour | None, level: int
) -> Iterator[Block]:
    alike = [each for each in qualification.captures if each.same_as is capture]
    if level > 2:
        more = f", and {len(alike):,} with the same results" if alike else ""
        yield Heading(2, (Code(capture.name), f"{more} ", badge(capture, qualification)))
    if capture.target:
        yield from mismatches(capture, level)
    yield from instability(capture, level)
    if fitted:
        yield from behaviour(capture, fitted, level)
    yield from coverage(capture, level)
    if capture.target:
        yield from questions(capture, qualification.answers_of(capture), level)
    yield from provenance(capture, alike, level)
    if capture.target:
        yield from offer("This repeats the check, and needs no GPU.", check_command(capture))
