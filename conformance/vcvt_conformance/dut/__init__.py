"""Checks another program, the device under test, through a line protocol."""

from vcvt_conformance.dut.check import check_program
from vcvt_conformance.dut.known import KnownFailures
from vcvt_conformance.dut.output import dut_json, dut_junit
from vcvt_conformance.dut.process import Process, split_command
from vcvt_conformance.dut.results import NOTHING, DutResult, Outcome

__all__ = [
    "NOTHING",
    "DutResult",
    "KnownFailures",
    "Outcome",
    "Process",
    "check_program",
    "dut_json",
    "dut_junit",
    "split_command",
]
