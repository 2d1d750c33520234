"""Diagnoses the mismatches of a check. Side a is what the vectors hold; side b is the model, or a device."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

import numpy as np

from vcvt import fast
from vcvt.fast import Words
from vcvt.isa import Rules, rules_for
from vcvt.ranges import Range
from vcvt_conformance.code_arrays import Integers
from vcvt_conformance.diagnosis.attribution import attribute
from vcvt_conformance.diagnosis.bisection import changes
from vcvt_conformance.diagnosis.of_sweeps import SweepPair, SweepSide
from vcvt_conformance.diagnosis.pairs import ResultPair, blocks_finding
from vcvt_conformance.findings import CASES, UNEXPLAINED, Cause, Example, Finding, Sides, merged
from vcvt_conformance.results import CheckResult, GroupResult, Mismatch
from vcvt_conformance.selecting import (
    QUICK_SAMPLE,
    Failure,
    JudgedLane,
    Trial,
    instruction_of,
    quick_inputs,
    trials,
)
from vcvt_vectors.format import Case, Group, Sweep, VectorFile

_SIDES = Sides("the record", "the model")
_NO_RESULT = Cause("no-result", "the chosen rules give this form no result")
_FIGURES = Cause("figures", "published hashes and counts differ, which do not show an input")
_UNLISTED = Cause(CASES, "these were not diagnosed, since their group has too many")
_INTRACTABLE = Cause(UNEXPLAINED.kind, "sweeps that could not be diagnosed")


def diagnose_check(result: CheckResult, files: Iterable[VectorFile]) -> list[Finding]:
    """Of the emulator. The cases that pass, in `files`, are what a cause is tested against."""
    findings, pairs, failing = list[Finding](), list[ResultPair](), set[int]()
    for checked in filter(lambda each: each.wrong, result.groups):
        if checked.wrong_figures:
            findings.append(_figures_finding(checked))
        elif checked.blocks:
            block = checked.blocks[0]
            sums = Range(*block.span, block.expected, block.got or 0)
            findings.append(blocks_finding(block.group, sums, checked.wrong, checked.suite).between(*_SIDES))
        else:
            first = checked.mismatches[0]
            failing.add(id(first.group))
            if first.got is None:
                findings.append(_finding(_NO_RESULT, checked.wrong, first, checked.suite))
            elif sweep := first.group.sweep:
                found = list(_sweep_pairs(first, sweep, result.quick, checked.suite))
                # The model's runs come from bisection, so they must add up to the check's count.
                if sum(pair.count for pair in found) == checked.wrong:
                    pairs += found
                else:
                    findings.append(_finding(_INTRACTABLE, checked.wrong, first, checked.suite))
            else:
                pairs += _pairs(_listed_lanes(checked), checked.suite)
                findings += _odd_cases(checked)
    names = {instruction_of(pair.trial.group) for pair in pairs if pair.count}
    for file in files:
        for group in file.groups:
            if id(group) not in failing and group.mode is not None and instruction_of(group) in names:
                pairs += _pairs(
                    _lanes(group, rules_for(file.target, result.rules), group.mode), str(file.path)
                )
    return merged([*attribute(pairs, _SIDES, names_rules=True), *findings])


def diagnose_answers(
    groups: Iterable[tuple[GroupResult, Sequence[JudgedLane]]], device: str
) -> list[Finding]:
    """Of a device under test, from the lanes that were kept of each group."""
    sides, pairs, findings = Sides("the reference", device), list[ResultPair](), list[Finding]()
    for checked, lanes in groups:
        pairs += (found := list(_pairs(lanes, checked.suite)))
        if rest := checked.wrong - sum(pair.count for pair in found):
            last = next(pair for pair in reversed(found) if pair.count)
            findings.append(
                Finding(_UNLISTED, rest, last.example(), {instruction_of(last.trial.group): rest}, sides)
            )
    return merged([*attribute(pairs, sides, names_rules=True), *findings])


def _pairs(lanes: Iterable[JudgedLane], file: str) -> Iterator[ResultPair]:
    for trial, rules, failure, is_mismatch, number in lanes:
        if failure and failure.got is not None:
            yield ResultPair(trial, rules, failure.inputs, failure.got, file, int(is_mismatch), number)
        elif not failure and trial.group.match_of(trial.case) == "bits":
            yield ResultPair(trial, rules, trial.inputs, trial.expected, file, 0, number)


def _lanes(group: Group, rules: Rules, mode: int) -> Iterator[JudgedLane]:
    cases = (case for case in group.cases if not case.unstable)
    return (JudgedLane(trial, rules) for case in cases for trial in trials(group, case, mode))


def _listed_lanes(checked: GroupResult) -> Iterator[JudgedLane]:
    """Up to the last mismatch that the check lists, if it has more."""
    first, listed = (
        checked.mismatches[0],
        {(id(each.case), each.lane or 0): each for each in checked.mismatches},
    )
    for lane in _lanes(first.group, first.rules, first.mode):
        if found := listed.pop((id(lane.trial.case), lane.trial.lane), None):
            if not found.only_model:
                trial = lane.trial._replace(mode=found.mode)
                yield JudgedLane(trial, found.rules, Failure(found.inputs, found.got), is_mismatch=True)
        elif first.group.mode is not None and (listed or checked.wrong == len(checked.mismatches)):
            yield lane


def models_finding(first: Mismatch, model: str, count: int, file: str = "") -> Finding:
    """Of inputs on which one of vcvt's two models differs from the other."""
    return _finding(Cause("vcvt", f"only the {model} differs, which is a fault in vcvt"), count, first, file)


def _odd_cases(checked: GroupResult) -> Iterator[Finding]:
    for each in checked.mismatches:
        if each.only_model:
            yield models_finding(each, each.only_model, 1, checked.suite)
    if rest := checked.wrong - len(checked.mismatches):
        yield _finding(_UNLISTED, rest, checked.mismatches[-1], checked.suite)


def _sweep_pairs(first: Mismatch, sweep: Sweep, quick: bool, file: str) -> Iterable[ResultPair]:
    group = first.group

    def model(inputs: Integers) -> Words:
        registers = group.sweep_arrays(sweep, inputs.astype(np.uint32))
        results = fast.execute(group.program, first.rules, registers, first.mode, inputs.size, None)
        return np.stack([results[name] for name in group.flow.result])

    edges: Integers = np.zeros(0, np.int64)
    if sweep.size <= QUICK_SAMPLE:
        tried: Integers | None = np.arange(sweep.first, sweep.last + 1)
    elif quick:
        tried = quick_inputs(sweep)
    elif sweep.bits == 32:
        tried, edges = None, changes(model, sweep.bits)
    else:
        return ()
    recorded = SweepSide.recorded(group, sweep)
    modelled = SweepSide(model, edges, recorded.element)
    return SweepPair(group, sweep, recorded, modelled, first.rules, first.mode, file).pairs(
        sweep.stable, tried
    )


def _finding(cause: Cause, count: int, mismatch: Mismatch, file: str) -> Finding:
    group, case = (
        mismatch.group,
        mismatch.case or Case(mismatch.inputs, mismatch.expected, line=mismatch.line),
    )
    trial = Trial(group, case, mismatch.lane or 0, mismatch.mode)
    got: Mapping[str, int] = mismatch.got or dict.fromkeys(mismatch.expected, 0)
    number = mismatch.first if group.sweep else None
    example = ResultPair(trial, mismatch.rules, mismatch.inputs, got, file, number=number).example()
    if mismatch.got is None:
        example = example._replace(b_text="no result", replay="")
    return Finding(cause, count, example, {instruction_of(group): count}, _SIDES)


def _figures_finding(checked: GroupResult) -> Finding:
    name, *figures = checked.wrong_figures[0]
    a, b = (each if isinstance(each, int) else 0 for each in figures)
    example = Example(0, a, b, f"{checked.name}: {name}", str(figures[0]), str(figures[1]))
    return Finding(_FIGURES, checked.wrong, example, sides=_SIDES)
