"""Puts single cases to a device under test, and keeps the results so far whatever it does."""

import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import Any

from vcvt.arguments import PathName, as_path, as_seconds
from vcvt.errors import warn_caller
from vcvt.text import option
from vcvt_conformance.dut.dialogue import Answered, Dialogue
from vcvt_conformance.dut.function import Function
from vcvt_conformance.dut.judge import Judge
from vcvt_conformance.dut.known import KnownFailures
from vcvt_conformance.dut.open_rules import OpenRuleTally
from vcvt_conformance.dut.process import Process
from vcvt_conformance.dut.protocol import Device, DutError, Unsupported
from vcvt_conformance.dut.results import DutGroupResult, DutResult
from vcvt_conformance.execution import Progress, counter
from vcvt_conformance.selecting import CaseSet, SingleCase

Dut = PathName | Sequence[PathName] | Callable[[dict[str, Any]], object]

DEFAULT_TIMEOUT = 10.0


def check_device(
    dut: Dut,
    read: Callable[[], CaseSet],
    strict: bool,
    known_failures: PathName | None,
    update_known_failures: bool,
    timeout: float | None,
    progress: Progress | None,
) -> DutResult:
    """A program starts up while the cases are `read`."""
    path = None if known_failures is None else as_path(known_failures, "known_failures")
    known = KnownFailures(path, update_known_failures)
    with _started(dut, timeout) as device:
        result = _check_cases(device, read(), known, strict, progress)
    if path and update_known_failures:
        if result.breakdown:
            warn_caller([f"{path} was left as it was, since the check did not finish"])
        else:
            known.update(path)
    return result


def _started(dut: Dut, timeout: object) -> AbstractContextManager[Device]:
    if callable(dut):
        if timeout is not None:
            warn_caller([f"{option('timeout')} has no effect on a function, which runs in this thread"])
        return nullcontext(Function(dut))
    return Process(dut, DEFAULT_TIMEOUT if timeout is None else as_seconds(timeout, "timeout"))


def _check_cases(
    device: Device, cases: CaseSet, known: KnownFailures, strict: bool, progress: Progress | None
) -> DutResult:
    began, dialogue, advance = time.monotonic(), Dialogue(device), counter(len(cases.groups), progress)
    result = DutResult(
        quick=True,
        rules=cases.choices,
        compared_with=cases.selection.compared_with,
        gaps=cases.selection.gaps,
        captures=cases.selection.captures,
        command=device.command,
        strict=strict,
        samples=cases.samples,
    )
    open_rules = OpenRuleTally()
    try:
        for file, group in cases.groups:
            result.groups.append(DutGroupResult.of(file, group))
            _check_group(
                dialogue.ask(cases.of(file, group)), Judge(result, known, open_rules, result.groups[-1])
            )
            advance(1)
        device.finish()
        result.now_passing, result.unused_entries = known.passing, known.unused
    except DutError as error:
        result.breakdown, result.exception = dialogue.breakdown(f"The {device.noun} {error}"), error.__cause__
    except KeyboardInterrupt:
        result.breakdown = dialogue.breakdown("The check was interrupted")
    result.groups = [group for group in result.groups if group.outcomes]
    result.open_rules = open_rules.result()
    if result.mismatches:
        with suppress(KeyboardInterrupt):  # Ctrl-C then costs the diagnosis, and not the results
            from vcvt_conformance.diagnosis import diagnose_answers  # a check that passes needs no Numba

            lanes = ((group, group.lanes) for group in result.groups)
            result.diagnosis = diagnose_answers(lanes, f"the {device.noun}")
    result.skipped, result.seconds = cases.skipped, time.monotonic() - began
    return result


def _check_group(answers: Iterable[tuple[SingleCase, Answered | Unsupported]], judge: Judge) -> None:
    held = []  # of a sweep in an unknown mode, where one mode has to explain every input
    try:
        for single, answer in answers:
            if isinstance(answer, Unsupported):
                judge.unsupported(single, answer)
            elif single.group.sweep and single.group.mode is None:
                held.append(answer)
            else:
                judge.answered([answer])
    finally:
        if held:
            judge.answered(held)
