"""Computes the evidence index: what hardware results say about each rule, on each target."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from vcvt.isa import TARGETS, Rule, RuleEvidence, Rules, Target, TargetEvidence, Witness, ones, rules_for
from vcvt.machine import effect_of
from vcvt.reference import Lane
from vcvt_conformance.hashes import PUBLISHED_HASHES, PublishedHash
from vcvt_conformance.selecting import fitting_modes, run_ends, trials
from vcvt_vectors.format import Case, Group, Origin, VectorFile


class _Result(NamedTuple):
    """One silicon, captured or vendor-test result."""

    group: Group
    case: Case
    witness: tuple[str, str]  # its grade and source


def index_text(files: list[VectorFile]) -> str:
    index = {target.name: target_evidence(target, files, PUBLISHED_HASHES) for target in TARGETS}
    return json.dumps(index, indent=1) + "\n"


def target_evidence(
    target: Target, files: list[VectorFile], digests: Iterable[PublishedHash] = ()
) -> TargetEvidence:
    found = [result for file in files if file.arch == target.name for result in _hardware_results(file)]
    results, rules = [result for result in found if not result.group.unstable_inputs], rules_for(target)
    shaky = {result.group.probe for result in found if result.group.unstable_inputs}
    hashes = [each for each in digests if each.arch == target.name and each.origin.hardware_grade]
    hashes = [each for each in hashes if _is_reproduced(each, rules)]
    return {
        "rules": {
            rule.name: _rule_evidence(rule, rules, results, hashes, rule.name in shaky)
            for rule in rules.applicable
        },
        "paths": _paths(rules, results),
    }


def _hardware_results(file: VectorFile) -> Iterator[_Result]:
    for group in file.groups:
        for case in group.cases or run_ends(group):
            origin = file.origin_of(group, case)
            if origin.hardware_grade:
                yield _Result(group, case, _witness(origin, f"{file.arch}/{file.path.name}"))


def _witness(origin: Origin, name: str) -> tuple[str, str]:
    return origin.hardware_grade or "", origin.source or name


def _witnesses(results: Iterable[_Result]) -> list[Witness]:
    return _counted(Counter(result.witness for result in results))


def _counted(counts: Counter[tuple[str, str]]) -> list[Witness]:
    return [
        {"grade": grade, "source": source, "results": count}
        for (grade, source), count in sorted(counts.items())
    ]


def _is_reproduced(digest: PublishedHash, rules: Rules) -> bool:
    with ThreadPoolExecutor() as executor:
        return all(figure.published == figure.computed for figure in digest.compute(rules, executor))


def _rule_evidence(
    rule: Rule, default: Rules, results: list[_Result], hashes: list[PublishedHash], in_doubt: bool
) -> RuleEvidence:
    """A result counts against a choice only where another choice of the same rule explains it.

    A rule stays open if one of its own probes is unstable, or fits no choice. `hashes` are those that the
    default reproduces. They are slow, so they are tried only on the choices that no result contradicts.
    """
    variants = {rules[rule.name]: rules for rules in (default, *default.alternatives(rule))}
    against: dict[str, list[_Result]] = {choice: [] for choice in variants}
    for result in _concerned(rule, default, results):
        refuted = [
            choice
            for choice, rules in variants.items()
            if not fitting_modes(result.group, result.case, rules)
        ]
        in_doubt |= len(refuted) == len(variants) and result.group.probe == rule.name
        for choice in refuted if len(refuted) < len(variants) else ():
            against[choice].append(result)
    contradicted = {choice: _witnesses(found) for choice, found in against.items() if found}
    for choice, rules in variants.items():
        if choice not in contradicted and rules is not default:
            sources = Counter(
                _witness(each.origin, each.name) for each in hashes if not _is_reproduced(each, rules)
            )
            if sources:
                contradicted[choice] = _counted(sources)
    return {
        "settled": not in_doubt and variants.keys() - contradicted.keys() == {default[rule.name]},
        "contradicted": contradicted,
    }


def _concerned(rule: Rule, default: Rules, results: list[_Result]) -> Iterator[_Result]:
    """Those of the rule's probes, and of the groups whose program its choices change."""
    for group, of_group in groupby(results, key=attrgetter("group")):
        variants = (default, *default.alternatives(rule))
        if (
            group.probe == rule.name
            or len({effect_of(group.program, each, group.modes) for each in variants}) > 1
        ):
            yield from of_group


def _paths(rules: Rules, results: list[_Result]) -> dict[str, dict[str, list[Witness]]]:
    """For each instruction and each of the model's reasons, the results that show it."""
    shown: dict[str, dict[str, list[_Result]]] = defaultdict(lambda: defaultdict(list))
    for result in results:
        is_plain = result.group.match_of(result.case) == "bits" and not result.group.flow.crosses_lanes
        if is_plain and (modes := fitting_modes(result.group, result.case, rules)):
            for instruction, reason in set.intersection(*(_reasons(result, rules, mode) for mode in modes)):
                shown[instruction][reason].append(result)
    return {
        instruction: {reason: _witnesses(found) for reason, found in sorted(reasons.items())}
        for instruction, reasons in sorted(shown.items())
    }


def _reasons(result: _Result, rules: Rules, mode: int) -> set[tuple[str, str]]:
    """Of the last conversion's elements that the result shows: in an active lane, and under the mask."""
    reasons = set()
    for trial in trials(result.group, result.case, mode):
        lane = Lane()
        lane.run(result.group.program, rules, trial.inputs, mode)
        for trace in lane.trace[-1:] if trial.active else ():
            whole = ones(trace.action.result_format.width)
            for converted in trace.elements:
                register, offset = divmod(converted.element.result_offset, 32)
                name = trace.action.destination[register]
                if (
                    name in result.case.outputs
                    and result.group.mask_of(name, result.case) >> offset & whole == whole
                ):
                    reasons.add((trace.action.statement.instruction.name, converted.outcome.reason.key(mode)))
    return reasons
