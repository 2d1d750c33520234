"""`vcvt check --dut`."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from vcvt._errors import VcvtError
from vcvt_cli._dut_summary import print_dut_summary
from vcvt_cli._inputs import require_output
from vcvt_cli._output import BAD_INPUT, INCOMPLETE, MISMATCH, complain, progress_bar, say_json
from vcvt_cli._signals import interruptible
from vcvt_conformance._dut.check import check_program
from vcvt_conformance._dut.known import KnownFailures
from vcvt_conformance._dut.process import Process, split_command
from vcvt_conformance._dut.results import NOTHING, DutReport
from vcvt_conformance._dut.to_json import dut_json
from vcvt_conformance._dut.to_junit import dut_junit
from vcvt_conformance._singles import Singles
from vcvt_vectors._atomic import write_atomically

DEFAULT_TIMEOUT = 10.0
_STATUSES = {"pass": 0, "fail": MISMATCH, "nothing": BAD_INPUT, "incomplete": INCOMPLETE}


@dataclass(frozen=True)
class DutCheck:
    command: str
    strict: bool
    timeout: float
    known_path: Path | None
    update: bool

    def run(self, read: Callable[[], Singles], inputs: list[Path], junit: Path | None, as_json: bool) -> int:
        """Gives the exit status."""
        if not self.timeout > 0:
            raise VcvtError(f"--timeout takes a number of seconds above 0, not {self.timeout:g}")
        words, known = split_command(self.command), self._read_known(inputs)
        # The program has a session of its own, so a signal that ends vcvt must end it too.
        with interruptible(), Process(words, self.timeout) as process:
            singles = read()
            with progress_bar("Checking") as progress:
                report = check_program(process, singles, known, self.strict, progress)
        try:
            if junit:
                write_atomically(junit, dut_junit(report))
        finally:
            if as_json:
                say_json(dut_json(report))
            else:
                print_dut_summary(report)
        if report.fault and as_json:
            complain("error", report.fault.message + (f" (at {report.fault.id})" if report.fault.id else ""))
        if report.status == "nothing":
            complain("error", NOTHING)
        if self.known_path and self.update:
            _update(self.known_path, known, report)
        return _STATUSES[report.status]

    def _read_known(self, inputs: list[Path]) -> KnownFailures:
        path = self.known_path
        if self.update:
            if path is None:
                raise VcvtError("--update-known-failures needs --known-failures FILE")
            require_output("--update-known-failures", path, inputs, "known-failures.txt")
        if path and not os.path.exists(path):
            if not self.update:
                raise VcvtError(f"{path} does not exist; to write it, add --update-known-failures")
            return KnownFailures()
        return KnownFailures(path)


def _update(path: Path, known: KnownFailures, report: DutReport) -> None:
    if report.fault:
        complain("warning", f"{path} was left as it was, since the check did not finish")
    else:
        write_atomically(path, known.updated_text())
        complain("note", f"{path}: entries added: {len(known.new):,}; removed: {len(known.passing):,}")
