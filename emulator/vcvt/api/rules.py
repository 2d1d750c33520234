"""`list_rules`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from vcvt.document import Block, Facts, Heading, Lines
from vcvt.isa import RULES, Rule, Rules, find_targets, rule_evidence, rules_for
from vcvt.result import Summarised
from vcvt.text import option

RuleStatus = Literal["settled", "unsettled", "contradicted"]
STATUS_MEANINGS: dict[RuleStatus, str] = {
    "settled": "hardware results leave no other choice",
    "unsettled": "an assumption, since hardware results do not decide it",
    "contradicted": "hardware results show otherwise",
}


class RuleInfo(NamedTuple):
    """A rule, on the targets that have it."""

    question: str
    meanings: dict[str, str]  # by choice
    sources: dict[str, str]  # by choice
    defaults: dict[str, str]  # by target
    statuses: dict[str, RuleStatus]  # of each target's default


@dataclass(frozen=True, repr=False)
class RuleList(Summarised):
    """What `list_rules` gives."""

    rules: dict[str, RuleInfo]

    def summary(self) -> Iterator[Block]:
        for name, (question, meanings, sources, defaults, statuses) in self.rules.items():
            yield Heading(3, f"{name}: {question}")
            yield Facts(
                [(choice, f"{meanings[choice]} (source: {sources[choice]})") for choice in meanings]
                + [(f"on {arch}", f"{defaults[arch]}, {statuses[arch]}") for arch in defaults]
            )
        shown = {status for each in self.rules.values() for status in each.statuses.values()}
        yield Lines(
            [
                "Each rule is a question with its possible answers, and then the model's answer on each GPU.",
                *(f"{status}: {meaning}" for status, meaning in STATUS_MEANINGS.items() if status in shown),
                f"To try another answer, give {option('rules', {'NAME': 'CHOICE'})} when you run or check.",
            ]
        )

    def to_json(self) -> dict[str, Any]:
        """The object that `vcvt rules --json` prints."""
        rules = {
            name: {
                "question": question,
                "choices": {each: {"meaning": meanings[each], "source": sources[each]} for each in meanings},
                "targets": {arch: {"default": defaults[arch], "status": statuses[arch]} for arch in defaults},
            }
            for name, (question, meanings, sources, defaults, statuses) in self.rules.items()
        }
        return {"rules": rules}


def list_rules(arch: str | Iterable[str] | None = None) -> RuleList:
    """The named rules of one GPU, of several or of all: their choices, and what hardware results settle."""
    defaults, found = [rules_for(target) for target in find_targets(arch)], {}
    for name, rule in RULES.items():
        if having := [each for each in defaults if rule in each.applicable]:
            found[name] = RuleInfo(
                rule.question,
                {choice.name: choice.meaning for choice in rule.choices},
                {choice.name: choice.source for choice in rule.choices},
                {each.target.name: each[name] for each in having},
                {each.target.name: rule_status(rule, each) for each in having},
            )
    return RuleList(found)


def rule_status(rule: Rule, rules: Rules) -> RuleStatus:
    evidence = rule_evidence(rule, rules.target)
    if rules[rule.name] in evidence["contradicted"]:
        return "contradicted"
    return "settled" if evidence["settled"] else "unsettled"
