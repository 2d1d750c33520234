"""Checks the emulator and other implementations against vectors, and compares casts.

Its interface is the names in `__all__`, and the modules `libraries`, `testing` and `transcode`.
"""

from vcvt_conformance.checking import WideResult, check, check_wide
from vcvt_conformance.dut import DutResult
from vcvt_conformance.results import CheckResult

__all__ = ["CheckResult", "DutResult", "WideResult", "check", "check_wide"]
