"""The open questions that a capture settles, and those that it leaves open."""

from collections.abc import Iterator

from vcvt.document import Block, Code, Heading, Paragraph, Row, Strong, Table, bounded_table, names
from vcvt.isa import rules_for, unsettled_rules
from vcvt_conformance.captures import Capture
from vcvt_conformance.results import Answer, ProbeAnswers, Standing

_MOST_PROBES = 12
_TITLES = {
    Standing.CONTRARY: "Against the shipped evidence",
    Standing.NEWLY_SETTLED: "Settled by this capture",
    Standing.OPEN: "Left open",
    Standing.SETTLED_BEFORE: "Settled already",
}


def questions(capture: Capture, found: ProbeAnswers | None, level: int) -> Iterator[Block]:
    yield Heading(level, "Open questions")
    if found is None:
        target = capture.target if capture.has_own_model else None
        still = [rule.name for rule in unsettled_rules(rules_for(target))] if target else []
        rest = (f" On {capture.arch} these stay open: ", *names(still, len(still)), ".") if still else ()
        yield Paragraph(("These files hold no capture's probes, so this report settles no question.", *rest))
        return
    if found.obstacle:
        yield Paragraph((Strong(f"This capture {found.conclusion}."), " These are its answers."))
        yield _table(found.answers, found.kind)
    else:
        yield (
            f"It {found.conclusion}. A question is settled where results contradict every choice but one, "
            "and here those results are its probes. vcvt itself takes an answer up once a full and whole "
            "capture ships with it, and the model's default is that choice."
        )
    for standing, title in _TITLES.items():
        if members := found.with_standing(standing):
            yield Heading(level + 1, title)
            yield _table(members, found.kind)
    puzzles = [
        [Code(answer.rule.name), *map(Code, probe.texts)]
        for answer in found.answers
        for probe in answer.puzzling_probes[:2]
    ]
    if puzzles:
        yield Heading(level + 1, "Probes of the rules that no choice fits")
        yield from bounded_table(["Rule", "Probe", "From", "Gave"], puzzles, _MOST_PROBES)


def _table(answers: list[Answer], kind: str) -> Table:
    rows: list[Row] = [
        [
            *(Code(each.rule.name), each.rule.question, each.default, each.status_text),
            each.finding_text if each.is_usual else Strong(each.finding_text),
        ]
        for each in answers
    ]
    who = "The simulator gives" if kind == "simulator" else "The probes support"
    return Table(["Rule", "Question", "Default", "Until now", who], rows)
