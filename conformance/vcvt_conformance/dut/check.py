"""Puts single cases to a device under test, and keeps the results so far whatever it does."""

import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from typing import Any

from vcvt.arguments import PathName, as_seconds, optional_path
from vcvt.errors import warn_caller
from vcvt.text import option
from vcvt_conformance.dut.device import Device
from vcvt_conformance.dut.function import Function
from vcvt_conformance.dut.judge import Judge
from vcvt_conformance.dut.known import KnownFailures
from vcvt_conformance.dut.process import Process
from vcvt_conformance.dut.protocol import DutError
from vcvt_conformance.dut.results import DutGroupResult, DutResult
from vcvt_conformance.execution import Progress, counter
from vcvt_conformance.selecting import CaseSet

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
    path = optional_path(known_failures, "known_failures")
    known = KnownFailures(path, update_known_failures)
    with closing(_started(dut, timeout)) as device:
        result = _check_cases(device, read(), known, strict, progress)
    if path and update_known_failures:
        if result.breakdown:
            warn_caller([f"{path} was left as it was, since the check did not finish"])
        else:
            known.update(path)
    return result


def _started(dut: Dut, timeout: object) -> Device:
    if callable(dut):
        if timeout is not None:
            warn_caller([f"{option('timeout')} has no effect on a function, which runs in this thread"])
        return Function(dut)
    return Process(dut, DEFAULT_TIMEOUT if timeout is None else as_seconds(timeout, "timeout"))


def _check_cases(
    device: Device, cases: CaseSet, known: KnownFailures, strict: bool, progress: Progress | None
) -> DutResult:
    began, advance = time.monotonic(), counter(len(cases.groups), progress)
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
    try:
        for file, group in cases.groups:
            result.groups.append(DutGroupResult.of(file, group))
            Judge(result, known, result.groups[-1]).take(device.ask(cases.of(file, group)))
            advance(1)
        device.finish()
        result.now_passing, result.unused_entries = known.passing, known.unused
    except DutError as error:
        result.breakdown, result.exception = device.breakdown(f"The {device.noun} {error}"), error.__cause__
    except KeyboardInterrupt:
        result.breakdown = device.breakdown("The check was interrupted")
    result.groups = [group for group in result.groups if group.tallies]
    result.open_rules.weigh()
    if result.mismatches:
        with suppress(KeyboardInterrupt):  # Ctrl-C then costs the diagnosis, and not the results
            from vcvt_conformance.diagnosis import diagnose_answers  # a check that passes needs no Numba

            lanes = ((group, group.lanes) for group in result.groups)
            result.diagnosis = diagnose_answers(lanes, f"the {device.noun}")
    result.skipped, result.seconds = cases.skipped, time.monotonic() - began
    return result
