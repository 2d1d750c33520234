"""Computes the evidence index: what hardware results say about each rule, on each target."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

from vcvt.asm import load_program
from vcvt.isa import (
    DEFAULT_MODE,
    FP16_OVFL,
    TARGETS,
    Rule,
    RuleEvidence,
    Rules,
    Target,
    TargetEvidence,
    Witness,
    ones,
    rules_for,
)
from vcvt.reference import Lane
from vcvt_conformance.evidence.table import ChoiceTable, Observation, settled_choice
from vcvt_conformance.execution import Runner
from vcvt_conformance.hashes import PUBLISHED_HASHES, PublishedHash
from vcvt_conformance.selecting import fitting_modes, run_ends, trials
from vcvt_vectors.format import Case, Group, Origin, VectorFile, read_file
from vcvt_vectors.store import DATA, modelled_shipped_files

_Source = tuple[str, str]  # a grade, and an address or a file


class _Result(NamedTuple):
    """One silicon, captured or vendor-test result."""

    group: Group
    case: Case
    source: _Source


def index_text(files: list[VectorFile] | None = None) -> str:
    """By default of the shipped files. The model's own are most of them, and are no evidence."""
    if files is None:
        files = [read_file(path) for path in modelled_shipped_files() if DATA / "model" not in path.parents]
    index = {target.name: target_evidence(target, files, PUBLISHED_HASHES) for target in TARGETS}
    return json.dumps(index, indent=1) + "\n"


def target_evidence(
    target: Target, files: list[VectorFile], hashes: Iterable[PublishedHash] = ()
) -> TargetEvidence:
    # A capture that was made like another target ran that target's plan.
    own_files = (file for file in files if file.arch == target.name and file.model is target)
    evidence = _Evidence(
        rules_for(target),
        [result for file in own_files for result in _hardware_results(file)],
        [each for each in hashes if each.arch == target.name and each.origin.hardware_grade],
    )
    return {
        "rules": {rule.name: evidence.of_rule(rule) for rule in evidence.rules.applicable},
        "paths": evidence.paths(),
    }


class _Evidence:
    def __init__(self, rules: Rules, results: list[_Result], hashes: list[PublishedHash]) -> None:
        self.rules, self.hashes = rules, hashes
        self.unstable_probes = {each.group.probe for each in results if each.group.unstable_inputs}
        self.results = [each for each in results if not each.group.unstable_inputs]
        self.table = ChoiceTable(Observation.of_case(group, case, rules) for group, case, _ in self.results)
        modes = DEFAULT_MODE, DEFAULT_MODE | FP16_OVFL
        self.hash_table = ChoiceTable(
            Observation(load_program(each.listing, rules.target), modes, rules, partial(_is_reproduced, each))
            for each in hashes
        )

    def of_rule(self, rule: Rule) -> RuleEvidence:
        """Hashes are slow, so they are tried only on the choices that no result contradicts."""
        weighing = self.table.weigh(rule, self.rules.by_choice(rule), {})
        contradicted = {
            choice: _witnesses(self.results[row].source for row in rows)
            for choice, rows in weighing.against.items()
            if rows
        }
        for choice in weighing.standing:
            if rows := self.hash_table.fitting({}) - self.hash_table.fitting({rule.name: choice}):
                hashes = [self.hashes[row] for row in rows]
                contradicted[choice] = _witnesses(_source(each.origin, each.name) for each in hashes)
        puzzling = {self.results[row].group.probe for row in weighing.unexplained}
        standing = weighing.against.keys() - contradicted.keys()
        settled = settled_choice(standing, in_doubt=rule.name in self.unstable_probes | puzzling)
        return {"settled": settled == self.rules[rule.name], "contradicted": contradicted}

    def paths(self) -> dict[str, dict[str, list[Witness]]]:
        """For each instruction and each of the model's reasons, the results that show it."""
        shown: dict[str, dict[str, list[_Source]]] = defaultdict(lambda: defaultdict(list))
        for row in self.table.fitting({}):
            group, case, source = self.results[row]
            if group.match_of(case) == "bits" and not group.flow.crosses_lanes:
                modes = fitting_modes(group, case, self.rules) if group.mode is None else group.modes
                reasons = (_reasons(group, case, self.rules, mode) for mode in modes)
                for instruction, reason in set.intersection(*reasons):
                    shown[instruction][reason].append(source)
        return {
            instruction: {reason: _witnesses(found) for reason, found in sorted(reasons.items())}
            for instruction, reasons in sorted(shown.items())
        }


def _hardware_results(file: VectorFile) -> Iterator[_Result]:
    for group in file.groups:
        for case in group.cases or run_ends(group):
            origin = file.origin_of(group, case)
            if origin.hardware_grade:
                yield _Result(group, case, _source(origin, f"{file.arch}/{file.path.name}"))


def _source(origin: Origin, name: str) -> _Source:
    return origin.hardware_grade or "", origin.source or name


def _witnesses(sources: Iterable[_Source]) -> list[Witness]:
    return [
        {"grade": grade, "source": source, "results": count}
        for (grade, source), count in sorted(Counter(sources).items())
    ]


def _is_reproduced(published: PublishedHash, rules: Rules) -> bool:
    with ThreadPoolExecutor() as executor:
        return all(each.published == each.computed for each in published.compute(rules, Runner(executor)))


def _reasons(group: Group, case: Case, rules: Rules, mode: int) -> set[tuple[str, str]]:
    """Of the last conversion's elements that the result shows: in an active lane, and under the mask."""
    reasons = set()
    for trial in trials(group, case, mode):
        lane = Lane()
        lane.run(group.program, rules, trial.inputs, mode)
        for trace in lane.trace[-1:] if trial.active else ():
            whole = ones(trace.action.result_format.width)
            for converted in trace.elements:
                register, offset = divmod(converted.element.result_offset, 32)
                name = trace.action.destination[register]
                if name in case.outputs and (group.mask_of(name, case) >> offset) & whole == whole:
                    reasons.add((trace.action.instruction.evidence_name, converted.outcome.reason.key(mode)))
    return reasons
