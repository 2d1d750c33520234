"""The main job: the emulator against a selection of vectors."""

import time
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from vcvt import fast
from vcvt.asm import Program
from vcvt.errors import VcvtError
from vcvt.isa import Rules, find_target, rules_for
from vcvt.machine import Convert, Wave, bind
from vcvt.result import Status
from vcvt_conformance.checking.digest_sweeps import DigestCheck
from vcvt_conformance.checking.sweeps import SweepCheck, SweepTotal
from vcvt_conformance.diagnosis import diagnose_check
from vcvt_conformance.evidence import find_remedy, probe_answers
from vcvt_conformance.execution import Progress, Runner, counter
from vcvt_conformance.hashes import PublishedHash
from vcvt_conformance.results import MAX_RANGES, CheckResult, GroupResult, Label, Mismatch, Skipped, Tally
from vcvt_conformance.selecting import JudgedLane, Selection, Trial, attempt, reference_model, trials
from vcvt_vectors.format import Case, Group, Sweep, VectorFile, VectorFileError

_QUICK_HASH_INPUTS = 1 << 24


def check_vectors(
    selection: Selection,
    choices: Mapping[str, str],
    runner: Runner,
    quick: bool = False,
    progress: Progress | None = None,
) -> CheckResult:
    result = _evaluate(selection, choices, runner, quick, progress)
    result.probe_answers = probe_answers(selection.files, selection.gaps)
    if result.status is Status.NOTHING:
        raise VcvtError("nothing to check: under these rules, the model has no result for any of the vectors")
    if result.mismatches:
        result.diagnosis = diagnose_check(result, selection.files)
        runner = replace(runner, journal=None)
        result.remedy = find_remedy(result, lambda other: _evaluate(selection, other, runner, quick=True))
    return result


def _evaluate(
    selection: Selection,
    choices: Mapping[str, str],
    runner: Runner,
    quick: bool,
    progress: Progress | None = None,
) -> CheckResult:
    began = time.monotonic()
    skipped = list(selection.skipped)
    jobs = list(_jobs(selection.files, choices, skipped))
    hashes = [
        published for published in selection.hashes if not quick or published.inputs <= _QUICK_HASH_INPUTS
    ]
    skipped += [
        Skipped(each.name, "a quick check leaves it out") for each in selection.hashes if each not in hashes
    ]
    sweeps = [_sweep_check(group, group.sweep, rules) if group.sweep else None for _, group, rules in jobs]
    total = sum(sweep.work(quick) for sweep in sweeps if sweep)
    total += sum(len(group.cases) for _, group, _ in jobs) + sum(published.inputs for published in hashes)
    advance, results = counter(total, progress), []
    for published in hashes:
        rules = rules_for(selection.like or find_target(published.arch), choices)
        results.append(_check_hash(published, rules, runner))
        advance(published.inputs)
    # All the sweeps go through one window, so that no core idles between two of them.
    found = [
        [SweepTotal(mode, sweep.shards(mode, quick)) for mode in sweep.group.modes] if sweep else []
        for sweep in sweeps
    ]
    runner.run((each for by_mode in found for each in by_mode), advance)
    for (file, group, rules), sweep, by_mode in zip(jobs, sweeps, found, strict=True):
        result = GroupResult.of(file, group)
        if sweep:
            best = min(by_mode, key=lambda each: each.wrong)
            tally = Tally(sweeps=1, inputs=best.inputs, mismatches=best.wrong)
            result.count(Label.of(file.arch, file.origin_of(group)), tally)
            sweep.list_wrong(file, best, result)
        else:
            _check_cases(file, group, rules, result)
            advance(len(group.cases))
        results.append(result)
    seconds = time.monotonic() - began
    return CheckResult(
        results, skipped, quick, choices, selection.compared_with, seconds, selection.gaps, selection.captures
    )


def _sweep_check(group: Group, sweep: Sweep, rules: Rules) -> SweepCheck | DigestCheck:
    if sweep.digests:
        return DigestCheck(group, sweep, sweep.digests, rules)
    return SweepCheck(group, sweep, rules)


def _jobs(
    files: list[VectorFile], choices: Mapping[str, str], skipped: list[Skipped]
) -> Iterator[tuple[VectorFile, Group, Rules]]:
    """A form that vcvt refuses stops the check, unless it is there to find out what the form does."""
    for file in files:
        rules, unanswered = rules_for(file.target, choices), dict[str, None]()
        for group in file.groups:
            if not (refusal := _refusal(group, rules)):
                yield file, group, rules
            elif group.probe:
                unanswered[group.probe] = None
            else:
                raise VectorFileError(file.path, group.line, refusal)
        skipped += [
            Skipped(
                str(file.path),
                f"only its tests of the rule {name}, for which the model has no result to compare",
            )
            for name in unanswered
        ]


def _refusal(group: Group, rules: Rules) -> str | None:
    """A form that only a chosen rule refuses is a mismatch instead."""
    pairs = zip(bind(group.program, rules), bind(group.program, rules_for(rules.target)), strict=True)
    for chosen, usual in pairs:
        if isinstance(chosen, Convert) and isinstance(usual, Convert) and chosen.refusal and usual.refusal:
            return chosen.refusal
    return None


def _check_hash(published: PublishedHash, rules: Rules, runner: Runner) -> GroupResult:
    figures, origin = published.compute(rules, runner), published.origin
    result = GroupResult("published digests", published.name, figures=figures, source=origin.source)
    tally = Tally(figures=len(figures), inputs=len(figures), mismatches=len(result.wrong_figures))
    result.count(Label.of(published.arch, origin), tally)
    return result


def _fast_model(trial: Trial, rules: Rules, inputs: Mapping[str, int]) -> Mapping[str, int]:
    group = trial.group
    if not group.flow.crosses_lanes:
        wave = None if trial.active else replace(group.whole_wave, exec_mask=0)
        results = fast.execute(group.program, rules, inputs, trial.mode, 1, wave)
        return {name: int(lanes[0]) for name, lanes in results.items()}
    given = tuple(group.inputs_of(trial.case).items())
    written = _fast_wave(group.program, rules, given, trial.mode, group.whole_wave)
    return {name: int(lanes[trial.lane]) for name, lanes in written.items()}


@lru_cache(maxsize=4)
def _fast_wave(
    program: Program,
    rules: Rules,
    given: tuple[tuple[str, int | tuple[int, ...]], ...],
    mode: int,
    wave: Wave,
) -> Mapping[str, NDArray[np.uint32]]:
    registers = {name: bits if isinstance(bits, int) else np.array(bits, np.uint32) for name, bits in given}
    return fast.execute(program, rules, registers, mode, wave.size, wave)


_MODELS = {"reference model": reference_model, "fast path": _fast_model}


def _check_cases(file: VectorFile, group: Group, rules: Rules, result: GroupResult) -> None:
    """Both models must give what a case expects."""
    for case in (case for case in group.cases if not case.unstable):
        # The lanes of a case ran together, so one mode has to explain them all.
        wrong = min((list(_mismatches(file, group, case, mode, rules)) for mode in group.modes), key=len)
        label = Label.of(file.arch, file.origin_of(group, case))
        result.count(label, Tally(cases=1, inputs=len(group.known_lanes(case)), mismatches=len(wrong)))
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
