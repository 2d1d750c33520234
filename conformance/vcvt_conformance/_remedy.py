"""Looks for other choices of the rules that would remove a check's mismatches."""

from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from vcvt._tables.rules import RULES, rules_for
from vcvt._tables.targets import Target
from vcvt_conformance._matching import fitting_modes
from vcvt_conformance._results import Report
from vcvt_vectors._model import Case, Group

_ROUNDS = 3
_PER_GROUP, _PER_ROUND = 4, 400


class _Example(NamedTuple):
    target: Target
    group: Group
    case: Case


def find_remedy(report: Report, recheck: Callable[[dict[str, str]], Report]) -> dict[str, str] | None:
    """The choices to change. A guess from some examples is offered only once a recheck has passed with it."""
    examples: list[_Example] = []
    latest, tried = report, [dict(report.rules)]
    for _ in range(_ROUNDS):
        examples += islice(_examples(latest), _PER_ROUND)
        choices = _explaining(examples, tried[0])
        if choices is None or choices in tried:
            return None
        latest = recheck(choices)
        if not latest.total().mismatches:
            return {name: choice for name, choice in choices.items() if report.rules.get(name) != choice}
        tried.append(choices)
    return None


def _examples(report: Report) -> Iterator[_Example]:
    for verdict in report.verdicts:
        for mismatch in verdict.mismatches[:: max(len(verdict.mismatches) // _PER_GROUP, 1)]:
            case = mismatch.case or Case(mismatch.inputs, mismatch.expected)
            yield _Example(mismatch.rules.target, mismatch.group, case)


def _explaining(examples: list[_Example], choices: dict[str, str]) -> dict[str, str] | None:
    """Takes the one change that explains the most, again and again."""

    def unexplained(candidate: Mapping[str, str]) -> int:
        return sum(
            not fitting_modes(group, case, rules_for(target, candidate)) for target, group, case in examples
        )

    left = unexplained(choices)
    while left:
        changes = [choices | {rule.name: choice.name} for rule in RULES.values() for choice in rule.choices]
        fewest, best = min((unexplained(change), index) for index, change in enumerate(changes))
        if fewest >= left:
            return None
        left, choices = fewest, changes[best]
    return choices
