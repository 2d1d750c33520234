"""A rule: its choices with their sources, and its grade on each target."""

from collections.abc import Iterator, Sequence

from vcvt._tables.evidence import rule_evidence
from vcvt._tables.rules import Rule
from vcvt._tables.targets import Target
from vcvt_reports._reference.document import Block, Bullets, Table, alike
from vcvt_reports._reference.sources import with_links, witnesses_text
from vcvt_reports._reference.wording import names


def rule_blocks(rule: Rule, targets: Sequence[Target], links_probe: bool = False) -> Iterator[Block]:
    yield rule.question
    yield Bullets(
        [
            f"`{choice.name}`: {choice.meaning}. Source: {with_links(choice.source)}."
            for choice in rule.choices
            if any(target.name in choice.targets for target in targets)
        ]
    )
    probe = f"; [its probe](/questions.md#{rule.name})" * links_probe
    grades = alike(targets, lambda target: (f"`{rule.default(target)}`", _grade(rule, target, probe)))
    yield Table(["Target", "Default", "Grade"], [[names(on), *row] for row, on in grades.items()])


def _grade(rule: Rule, target: Target, probe: str) -> str:
    evidence = rule_evidence(rule, target)
    against = evidence["contradicted"]
    if evidence["settled"]:
        return f"**Settled** by {witnesses_text(each for found in against.values() for each in found)}"
    findings = [f"`{choice}` is contradicted by {witnesses_text(found)}" for choice, found in against.items()]
    return f"**Open:** {'; '.join(findings) or 'no hardware result decides it'}{probe}"
