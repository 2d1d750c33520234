"""Looks for other choices of the rules that would remove a check's mismatches."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice

from vcvt.isa import rules_for
from vcvt_conformance.evidence.table import Changes, ChoiceTable, Observation
from vcvt_conformance.results import CheckResult, Remedy
from vcvt_vectors.format import Case

_ROUNDS = 3
_PER_GROUP, _PER_ROUND = 4, 400


def find_remedy(result: CheckResult, recheck: Callable[[dict[str, str]], CheckResult]) -> Remedy | None:
    """A guess from some examples is offered only if a quick recheck clears some groups, and spoils none."""
    examples: list[Observation] = []
    latest, given = result, dict(result.rules)
    tried: list[Changes] = [{}]
    baseline = cache(lambda: _failing(result if result.quick else recheck(given)))
    for _ in range(_ROUNDS):
        examples += islice(_examples(latest, given), _PER_ROUND)
        table = ChoiceTable(examples)
        if (changes := table.best_changes(table.single_changes())) in tried:
            return None
        latest = recheck(given | changes)
        if not _failing(latest) or _failing(latest) < baseline():
            return Remedy(changes, latest.mismatches)
        tried.append(changes)
    return None


def _failing(result: CheckResult) -> set[tuple[str, str]]:
    return {(group.suite, group.name) for group in result.groups if group.wrong}


def _examples(result: CheckResult, given: Changes) -> Iterator[Observation]:
    for group in result.groups:
        for mismatch in group.mismatches[:: max(len(group.mismatches) // _PER_GROUP, 1)]:
            case = mismatch.case or Case(mismatch.inputs, mismatch.expected)
            yield Observation.of_case(mismatch.group, case, rules_for(mismatch.rules.target, given))
