"""Ranks the known targets by how many of a capture's cases their rules give."""

from typing import NamedTuple

from vcvt.isa import RULES, TARGETS, Instruction, Rule, Target, rules_for
from vcvt.machine import Convert, bind
from vcvt_conformance.evidence import ChoiceTable, Observation
from vcvt_vectors.format import VectorFile


class Nearness(NamedTuple):
    cases: int
    differing: dict[Target, int]  # the nearest first
    lacking: dict[Target, set[str]]  # the recorded instructions that a target does not have

    @property
    def nearest(self) -> list[Target]:
        """Several where they tie. None where no target gives even half of the cases."""
        fewest = min(self.differing.values())
        return [target for target, count in self.differing.items() if count == fewest < self.cases / 2]


def telling_rules() -> list[Rule]:
    """Those on which two targets' models differ."""
    return [
        rule
        for rule in RULES.values()
        if len({rule.default(target) for target in TARGETS if target.name in rule.targets}) > 1
    ]


def measure_nearness(files: list[VectorFile], model: Target) -> Nearness:
    """Each target's rules run on the capture's own assembly, which another family might not accept."""
    rules, cases = rules_for(model), list[Observation]()
    recorded: set[Instruction] = set()
    for group in (group for file in files if file.model is model for group in file.groups):
        actions = [each for each in bind(group.program, rules) if isinstance(each, Convert)]
        instructions = {action.statement.instruction for action in actions}
        recorded |= instructions
        is_common = all(each.exists_on(target) for each in instructions for target in TARGETS)
        if is_common and not any(action.refusal for action in actions):
            cases += [Observation.of_case(group, case, rules) for case in group.cases if not case.unstable]

    table = ChoiceTable(cases)
    counts = {
        target: len(cases) - len(table.fitting({rule.name: rule.default(target) for rule in telling_rules()}))
        for target in TARGETS
    }
    return Nearness(
        len(cases),
        dict(sorted(counts.items(), key=lambda item: item[1])),
        {target: {each.name for each in recorded if not each.exists_on(target)} for target in TARGETS},
    )
