"""The main job: the emulator against a selection of vectors."""

import time
from collections.abc import Callable, Mapping
from concurrent.futures import Executor

from vcvt._machine.actions import Convert
from vcvt._machine.bind import bind
from vcvt._tables.rules import Rules, rules_for
from vcvt._tables.targets import find_target
from vcvt_conformance._cases import check_cases
from vcvt_conformance._digests import Digest
from vcvt_conformance._results import Label, Report, Skipped, Tally, Verdict
from vcvt_conformance._selection import Selection
from vcvt_conformance._sweeps import QUICK_SAMPLE, SweepCheck
from vcvt_vectors._errors import VectorFileError
from vcvt_vectors._model import Group, VectorFile

Progress = Callable[[int, int], None]  # inputs done, and in all

_QUICK_DIGEST_INPUTS = 1 << 24


def check(
    selection: Selection,
    choices: Mapping[str, str],
    executor: Executor,
    quick: bool = False,
    progress: Progress | None = None,
) -> Report:
    began = time.monotonic()
    groups = [
        (file, group, rules_for(file.target, choices)) for file in selection.files for group in file.groups
    ]
    for file, group, rules in groups:
        _require_result(file, group, rules)
    digests = [digest for digest in selection.digests if not quick or digest.inputs <= _QUICK_DIGEST_INPUTS]
    slow = [
        Skipped(digest.name, "--quick leaves it out") for digest in selection.digests if digest not in digests
    ]
    total = sum(_work(group, quick) for _, group, _ in groups) + sum(digest.inputs for digest in digests)
    done = 0

    def advance(inputs: int) -> None:
        nonlocal done
        done += inputs
        if progress:
            progress(min(done, total), total)

    verdicts = []
    for digest in digests:
        verdicts.append(
            _check_digest(digest, rules_for(selection.like or find_target(digest.arch), choices), executor)
        )
        advance(digest.inputs)
    # All the sweeps are submitted at once, so that no core idles between two of them.
    sweeps = [
        SweepCheck(file, group, group.sweep, rules) if group.sweep else None for file, group, rules in groups
    ]
    started = [sweep.start(executor, quick) if sweep else {} for sweep in sweeps]
    for (file, group, rules), sweep, parts in zip(groups, sweeps, started, strict=True):
        asm = group.program.text.replace("\n", " / ")
        verdict = Verdict(str(file.path), f"line {group.line}: {asm}")
        if sweep:
            sweep.finish(parts, verdict, advance)
        else:
            check_cases(file, group, rules, verdict)
            advance(len(group.cases))
        verdicts.append(verdict)
    compared_with = {file.arch: file.target.name for file in selection.files if file.arch != file.target.name}
    return Report(verdicts, selection.skipped + slow, quick, choices, compared_with, time.monotonic() - began)


def _work(group: Group, quick: bool) -> int:
    if group.sweep is None:
        return len(group.cases)
    return len(group.modes) * (min(group.sweep.size, QUICK_SAMPLE) if quick else group.sweep.size)


def _require_result(file: VectorFile, group: Group, rules: Rules) -> None:
    """A form that vcvt refuses stops the check. One that only a chosen rule refuses is a mismatch."""
    for chosen, default in zip(
        bind(group.program, rules), bind(group.program, rules_for(file.target)), strict=True
    ):
        if (
            isinstance(chosen, Convert)
            and isinstance(default, Convert)
            and chosen.refusal
            and default.refusal
        ):
            raise VectorFileError(file.path, group.line, chosen.refusal)


def _check_digest(digest: Digest, rules: Rules, executor: Executor) -> Verdict:
    verdict = Verdict(
        "published digests", digest.name, figures=digest.compute(rules, executor), source=digest.origin.source
    )
    count = len(verdict.figures)
    verdict.count(
        Label.of(digest.arch, digest.origin),
        Tally(figures=count, inputs=count, mismatches=len(verdict.wrong_figures)),
    )
    return verdict
