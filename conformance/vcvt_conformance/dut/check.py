"""Puts single cases to a program, and keeps the results so far whatever it does."""

import time
from collections.abc import Callable, Iterable

from vcvt_conformance.dut.dialogue import Answered, Dialogue
from vcvt_conformance.dut.judge import Judge
from vcvt_conformance.dut.known import KnownFailures
from vcvt_conformance.dut.process import Process
from vcvt_conformance.dut.protocol import DutError, Unsupported
from vcvt_conformance.dut.results import DutGroupResult, DutResult
from vcvt_conformance.results import CheckResult
from vcvt_conformance.selecting import CaseSet, SingleCase


def check_program(
    process: Process,
    singles: CaseSet,
    known: KnownFailures,
    strict: bool,
    progress: Callable[[int, int], None],
) -> DutResult:
    began, selection, dialogue = time.monotonic(), singles.selection, Dialogue(process)
    like = {file.arch: file.target.name for file in selection.files if file.arch != file.target.name}
    common = CheckResult([], [], True, singles.choices, like, 0, selection.gaps, selection.captures)
    report = DutResult(common, process.words, strict, singles.samples)
    try:
        for done, (file, group) in enumerate(singles.groups):
            asm = group.program.text.replace("\n", " / ")
            report.groups.append(DutGroupResult(str(file.path), f"line {group.line}: {asm}"))
            _check_group(dialogue.ask(singles.of(file, group)), Judge(report, known, report.groups[-1]))
            progress(done + 1, len(singles.groups))
        process.finish()
        report.now_passing, report.unused = known.passing, known.unused
    except DutError as error:
        report.fault = dialogue.fault(f"The program {error}")
    except KeyboardInterrupt:
        report.fault = dialogue.fault("The check was interrupted")
    report.groups = [group for group in report.groups if group.outcomes]
    common.verdicts, common.skipped = [*report.groups], singles.skipped
    common.seconds = time.monotonic() - began
    return report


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
