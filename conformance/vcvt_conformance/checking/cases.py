"""Checks a group's cases. Both models must give what a case expects."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np

from vcvt import fast
from vcvt.isa import Rules
from vcvt_conformance.results import MAX_RANGES, GroupResult, Label, Mismatch, Tally
from vcvt_conformance.selecting import JudgedLane, Trial, attempt, reference_model, trials
from vcvt_vectors.format import Case, Group, VectorFile


def _fast_model(trial: Trial, rules: Rules, inputs: Mapping[str, int]) -> Mapping[str, int]:
    group = trial.group
    if not group.flow.crosses_lanes:
        wave = None if trial.active else replace(group.whole_wave, exec_mask=0)
        results = fast.execute(group.program, rules, inputs, trial.mode, 1, wave)
        return {name: int(lanes[0]) for name, lanes in results.items()}
    given = group.inputs_of(trial.case).items()
    registers = {name: bits if isinstance(bits, int) else np.array(bits, np.uint32) for name, bits in given}
    results = fast.execute(
        group.program, rules, registers, trial.mode, group.whole_wave.size, group.whole_wave
    )
    return {name: int(lanes[trial.lane]) for name, lanes in results.items()}


_MODELS = {"reference model": reference_model, "fast path": _fast_model}


def check_cases(file: VectorFile, group: Group, rules: Rules, result: GroupResult) -> None:
    for case in (case for case in group.cases if not case.unstable):
        # The lanes of a case ran together, so one mode has to explain them all.
        wrong = min((list(_mismatches(file, group, case, mode, rules)) for mode in group.modes), key=len)
        label = Label.of(file.arch, file.origin_of(group, case))
        result.count(label, Tally(cases=1, inputs=group.lanes(case), mismatches=len(wrong)))
        result.mismatches += wrong[: MAX_RANGES - len(result.mismatches)]


def _mismatches(file: VectorFile, group: Group, case: Case, mode: int, rules: Rules) -> Iterator[Mismatch]:
    for trial in trials(group, case, mode):
        failures = {
            name: failure for name, model in _MODELS.items() if (failure := attempt(trial, rules, model))
        }
        if failures:
            name, failure = next(iter(failures.items()))
            only_model = name if len(failures) < len(_MODELS) else None
            yield JudgedLane(trial, rules, failure).mismatch(file.origin_of(group, case), only_model)
