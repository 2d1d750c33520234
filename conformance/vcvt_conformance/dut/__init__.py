"""Checks a device under test: a program, through a line protocol, or a Python function."""

from vcvt_conformance.dut.check import DEFAULT_TIMEOUT, Dut, check_device
from vcvt_conformance.dut.results import NOTHING, DutResult

__all__ = ["DEFAULT_TIMEOUT", "NOTHING", "Dut", "DutResult", "check_device"]
