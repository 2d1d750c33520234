"""Which choices of the unsettled rules a device under test follows, judged by all of its answers together."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from vcvt.asm import Program
from vcvt.document import Block, Faint, Lines, Paragraph, Strong, Table
from vcvt.isa import RULES, Rules
from vcvt.machine import effect_of
from vcvt.text import counted, listed, option
from vcvt_conformance.evidence import Changes, ChoiceTable, Observation


class Answers(NamedTuple):
    """Answers that the same choices give. Only their number is kept, since a check may have millions."""

    program: Program
    modes: tuple[int, ...]
    rules: Rules
    acting: frozenset[str]
    effects: frozenset[Hashable]  # those under which the model gives them
    differ: bool  # from what the case expects

    def fits(self, rules: Rules) -> bool:
        return effect_of(self.program, rules, self.modes) in self.effects


@dataclass
class RuleCount:
    """The inputs that an unsettled rule decides."""

    arch: str
    rule: str
    assumed: str
    agreed: int = 0
    differed: int = 0
    # For each choice that no answer contradicts, how many of those that differed it gives.
    fits: dict[str, int] = field(default_factory=dict)


class Followed(NamedTuple):
    """Choices that no answer contradicts."""

    arch: str
    rules: Changes
    explained: int  # of those that differed
    differed: int  # the inputs that differ, and that an unsettled rule decides

    @property
    def text(self) -> str:
        choices = listed(f"{name}={choice}" for name, choice in self.rules.items())
        share = "all" if self.explained == self.differed else f"{self.explained:,}"
        return (
            f"On {self.arch}, {choices} would give {share} of the {counted(self.differed, 'input')} that "
            "differed where the model only assumes the result, and no answer says otherwise."
        )


class OpenRules:
    """Takes in the answers as they come. Once they are weighed, it has a summary."""

    def __init__(self) -> None:
        self._counts: dict[tuple[str, str], RuleCount] = {}
        self._answers = defaultdict[str, Counter[Answers]](Counter)  # by target
        self._steps: dict[Hashable, Changes] = {}  # that gave some answer, of which a few act only together
        self.followed: list[Followed] = []  # those that explain the most come first

    def add(self, answers: Answers, deciding: Iterable[str], simplest: Iterable[Changes]) -> None:
        """One input."""
        rules, arch = answers.rules, answers.rules.target.name
        self._answers[arch][answers] += 1
        self._steps |= {tuple(changes.items()): changes for changes in simplest}
        for name in deciding:
            count = self._counts.setdefault((arch, name), RuleCount(arch, name, rules[name]))
            count.agreed += not answers.differ
            count.differed += answers.differ

    def weigh(self) -> None:
        followed = [each for arch, answers in self._answers.items() for each in self._weigh(arch, answers)]
        self.followed = sorted(followed, key=lambda each: each.differed - each.explained)

    def _weigh(self, arch: str, answers: Counter[Answers]) -> Iterator[Followed]:
        """Each rule is weighed with the others at their best choices, and at any that are just as good."""
        if not (differing := {row for row, each in enumerate(answers) if each.differ}):
            return
        rules = next(iter(answers)).rules
        counts = [each for each in self._counts.values() if each.arch == arch]
        table = ChoiceTable(
            Observation(each.program, each.modes, each.rules, each.fits, inputs, each.acting)
            for each, inputs in answers.items()
        )
        choices = {each.rule: list(rules.by_choice(RULES[each.rule])) for each in counts}
        steps: list[Changes] = [{name: choice} for name in choices for choice in choices[name]]
        steps += [each for each in self._steps.values() if len(each) > 1 and each.keys() <= choices.keys()]
        best = table.best_changes(steps)
        equals = [
            each for each in steps if len(each) == len(best) and table.fitting(each) == table.fitting(best)
        ]
        for changes in equals if best in equals else [best]:
            standing = {}
            for count in counts:
                weighing = table.weigh(RULES[count.rule], choices[count.rule], changes)
                if gained := table.inputs(weighing.against[count.assumed] & differing):
                    count.fits |= dict.fromkeys(weighing.standing, gained)
                if changes.get(count.rule) in weighing.standing:
                    standing[count.rule] = changes[count.rule]
            if standing:
                explained = table.inputs(table.fitting(standing) & differing)
                yield Followed(arch, standing, explained, table.inputs(differing))

    @property
    def counts(self) -> list[RuleCount]:
        """Those that another choice fits come first."""
        return sorted(self._counts.values(), key=lambda each: (not each.fits, each.arch, each.rule))

    def summary(self) -> Iterator[Block]:
        rows = [
            [
                *(f"{each.rule}={each.assumed}", each.arch, f"{each.agreed:,}", f"{each.differed:,}"),
                ", ".join(f"{choice} ({inputs:,})" for choice, inputs in each.fits.items()),
            ]
            for each in self.counts
        ]
        lines = [Strong(each.text) for each in self.followed]
        differing = {each.arch for each in self.counts if each.differed}
        for arch in sorted(differing - {each.arch for each in self.followed}):
            lines.append(Strong(f"On {arch}, no other choice of the unsettled rules fits all the answers."))
        if rows:
            yield Lines(lines)
            yield Table(["Unsettled rule", "Target", "Agreed", "Differed", "Fits instead"], rows, (2, 3, 4))
            choosing = option("rules", {"NAME": "CHOICE"})
            yield Paragraph(
                Faint(
                    "No hardware result settles these rules, so the model assumes an answer; 'vcvt rules' "
                    f"explains each. {choosing} holds the program to one choice."
                )
            )

    def to_json(self) -> dict[str, Any]:
        return {
            "follows": [each._asdict() for each in self.followed],
            "unsettled_rules": [vars(each) for each in self.counts],
        }
