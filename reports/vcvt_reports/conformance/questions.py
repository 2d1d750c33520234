"""The open questions that a capture settles, and those that it leaves open."""

from collections.abc import Iterator

from vcvt.document import Block, Code, Heading, Paragraph, Row, Strong, Table, Text, bounded_table, names
from vcvt.isa import rules_for, unsettled_rules
from vcvt_conformance.captures import Capture
from vcvt_conformance.results import Answer, ProbeAnswers, Standing
from vcvt_reports.conformance.commands import check_command, offer

_MOST_PROBES = 12
_REFUSE = "refuse"
_TITLES = {
    Standing.CONTRARY: "Against earlier GPU results",
    Standing.NEWLY_SETTLED: "Settled by this capture",
    Standing.OPEN: "Left open",
    Standing.SETTLED_BEFORE: "Settled already",
}


def questions(capture: Capture, found: ProbeAnswers | None, level: int) -> Iterator[Block]:
    yield Heading(level, "Open questions")
    yield (
        "AMD's documents leave some behaviour open. vcvt calls each such question a rule, and its model "
        "assumes one answer, the default. A capture holds probes: tests that tell the answers apart."
    )
    if found is None:
        target = capture.target if capture.has_own_model else None
        still = [rule.name for rule in unsettled_rules(rules_for(target))] if target else []
        rest = (f" On {capture.arch} these stay open: ", *names(still, len(still)), ".") if still else ()
        yield Paragraph(
            ("These files hold no probes of a capture, so this report settles no question.", *rest)
        )
        return
    if found.obstacle:
        yield Paragraph((Strong(f"This capture {found.conclusion}."), " These are its answers."))
        yield _table(found.answers, found.kind)
    else:
        yield (
            f"This capture {found.conclusion}. A question is settled where its probes rule out every answer "
            "but one. This report does not change the model: that takes a release of vcvt that includes a "
            "full capture."
        )
    for standing, title in _TITLES.items():
        if members := found.with_standing(standing):
            yield Heading(level + 1, title)
            yield _table(members, found.kind)
    for answer in found.answers:
        if (
            answer.default == _REFUSE
            and len(answer.supported) == 1
            and answer.rule.name not in capture.report.rules
        ):
            purpose = (
                *("For ", Code(answer.rule.name), " the default is ", Code(_REFUSE)),
                ": the model does not guess, and gives no result. So any answer here is news and not a "
                "mismatch. This checks those probes too, against the answer that they gave.",
            )
            yield from offer(purpose, check_command(capture, {answer.rule.name: answer.supported[0]}))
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
            Code(each.rule.name),
            each.rule.question,
            (each.default, _meaning(each, each.default)),
            each.status_text,
            _given(each),
        ]
        for each in answers
    ]
    who = "The simulator gives" if kind == "simulator" else "The probes support"
    return Table(["Rule", "Question", "The model's default", "Until now", who], rows)


def _meaning(answer: Answer, choice: str) -> str:
    return f" ({answer.rule.choice(choice).meaning})"


def _given(answer: Answer) -> Text:
    text = answer.finding_text if answer.is_usual else Strong(answer.finding_text)
    return (
        (text, _meaning(answer, answer.choice)) if answer.choice and answer.choice != answer.default else text
    )
