"""The open questions that a capture settles, and those that it leaves open."""

from collections.abc import Iterator

from vcvt.document import (
    Block,
    Code,
    Heading,
    Inline,
    Paragraph,
    Strong,
    Table,
    Text,
    bounded_table,
    names,
)
from vcvt.isa import is_settled, rules_for
from vcvt.text import counted
from vcvt_conformance.captures import Capture
from vcvt_conformance.results import Answer, finding_text, probe_texts, puzzling_probes, status_text

_MOST_PROBES = 12


def answers_of(capture: Capture) -> list[Answer]:
    """Its own, and not those of a refinement or of another chip's file."""
    own = str(capture.folder), capture.arch
    return next((each.answers for each in capture.report.probe_answers if each[:2] == own), [])


def questions(capture: Capture, is_disputed: bool, level: int) -> Iterator[Block]:
    yield Heading(level, "Open questions")
    answers = answers_of(capture)
    if not answers:
        yield Paragraph(
            (
                "These files hold no capture's probes, so this report settles no question.",
                *_still_open(capture),
            )
        )
    elif obstacle := _obstacle(capture, is_disputed):
        yield Paragraph(
            (Strong("This capture settles no question,"), f" since {obstacle}. These are its answers.")
        )
        yield _table(answers, capture)
    else:
        yield from _judged(answers, capture, level + 1)
    puzzles = [
        [Code(answer.rule.name), *map(Code, probe_texts(probe))]
        for answer in answers
        for probe in puzzling_probes(answer)[:2]
    ]
    if puzzles:
        yield Heading(level + 1, "Probes of the rules that no choice fits")
        yield from bounded_table(["Rule", "Probe", "From", "Gave"], puzzles, _MOST_PROBES)


def _still_open(capture: Capture) -> tuple[Inline, ...]:
    target = capture.target
    if target is None or not capture.has_own_model:
        return ()
    still = [rule.name for rule in rules_for(target).applicable if not is_settled(rule, target)]
    return (f" On {target.name} these stay open: ", *names(still, len(still)), ".") if still else ()


def _obstacle(capture: Capture, is_disputed: bool) -> str | None:
    if capture.kinds != ("silicon",):
        return "it holds results that are not a GPU's"
    if not capture.has_own_model:
        return "the questions are about another chip"
    if is_disputed:
        return "other cards of its kind gave other results"
    if capture.is_incomplete:
        return "it is incomplete"
    return None


def _judged(answers: list[Answer], capture: Capture, level: int) -> Iterator[Block]:
    answered = [each for each in answers if len(each.supported) == 1 and not each.missing]
    contrary = [
        each
        for each in answers
        if each.settled and each.probes and not each.unstable and each.default not in each.supported
    ]
    parts = {
        "Against the shipped evidence": contrary,
        "Settled by this capture": [each for each in answered if not each.settled],
        "Left open": [each for each in answers if not each.settled and each not in answered],
        "Settled already": [each for each in answers if each.settled and each not in contrary],
    }
    yield Paragraph(
        f"It settles {counted(len(parts['Settled by this capture']), 'question')} and leaves "
        f"{len(parts['Left open'])} open. A question is settled where one choice alone gives all of its "
        "probes. vcvt itself takes an answer up once a full and whole capture ships with it."
    )
    for title, members in parts.items():
        if members:
            yield Heading(level, title)
            yield _table(members, capture)


def _table(answers: list[Answer], capture: Capture) -> Table:
    def finding(answer: Answer) -> Text:
        is_usual = len(answer.supported) == 1 and answer.default in (*answer.supported, "refuse")
        return finding_text(answer) if is_usual else Strong(finding_text(answer))

    rows = [
        [Code(each.rule.name), each.rule.question, each.default, status_text(each), finding(each)]
        for each in answers
    ]
    who = "The simulator gives" if "simulator" in capture.kinds else "The probes support"
    return Table(["Rule", "Question", "Default", "Until now", who], rows)
