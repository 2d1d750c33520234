"""Looks for other choices of the rules that would remove a check's mismatches."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from functools import cache
from itertools import islice
from typing import NamedTuple

from vcvt.isa import RULES, TARGETS, Target, rules_for
from vcvt_conformance.results import CheckResult, Remedy
from vcvt_conformance.selecting import effect_of, fitting_modes
from vcvt_vectors.format import Case, Group

_ROUNDS = 3
_PER_GROUP, _PER_ROUND = 4, 400


class _Example(NamedTuple):
    target: Target
    group: Group
    case: Case


def find_remedy(report: CheckResult, recheck: Callable[[dict[str, str]], CheckResult]) -> Remedy | None:
    """A guess from some examples is offered only if a quick recheck clears some groups, and spoils none."""
    examples: list[_Example] = []
    latest, given = report, dict(report.rules)
    tried, baseline = [given], cache(lambda: _failing(report if report.quick else recheck(given)))
    for _ in range(_ROUNDS):
        examples += islice(_examples(latest), _PER_ROUND)
        if (choices := _explaining(examples, given)) in tried:
            return None
        latest = recheck(choices)
        if not _failing(latest) or _failing(latest) < baseline():
            changes = {name: choice for name, choice in choices.items() if given.get(name) != choice}
            return Remedy(changes, latest.total().mismatches)
        tried.append(choices)
    return None


def _failing(report: CheckResult) -> set[tuple[str, str]]:
    return {(verdict.suite, verdict.name) for verdict in report.verdicts if verdict.wrong}


def _examples(report: CheckResult) -> Iterator[_Example]:
    for verdict in report.verdicts:
        for mismatch in verdict.mismatches[:: max(len(verdict.mismatches) // _PER_GROUP, 1)]:
            case = mismatch.case or Case(mismatch.inputs, mismatch.expected)
            yield _Example(mismatch.rules.target, mismatch.group, case)


def _explaining(examples: list[_Example], choices: dict[str, str]) -> dict[str, str]:
    """Takes the one change that explains the most, until none helps."""
    effect, fails = cache(effect_of), dict[tuple[int, Hashable], bool]()

    def unexplained(candidate: Mapping[str, str]) -> int:
        by_target, count = {target: rules_for(target, candidate) for target in TARGETS}, 0
        for index, (target, group, case) in enumerate(examples):
            # Most rules do not touch most programs.
            key = index, effect(group.program, by_target[target], group.modes)
            if key not in fails:
                fails[key] = not fitting_modes(group, case, by_target[target])
            count += fails[key]
        return count

    left = unexplained(choices)
    while left:
        changes = [choices | {rule.name: choice.name} for rule in RULES.values() for choice in rule.choices]
        fewest, best = min((unexplained(change), index) for index, change in enumerate(changes))
        if fewest >= left:
            break
        left, choices = fewest, changes[best]
    return choices
