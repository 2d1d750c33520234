"""Checks the emulator and other implementations against vectors, and compares casts.

Its interface is the names in `__all__`, and the modules `libraries`, `testing` and `transcode`.
"""

from vcvt_conformance.checking import WideResult, check, check_wide
from vcvt_conformance.dut import DutResult
from vcvt_conformance.export import Export, export_cases
from vcvt_conformance.generating import generate_vectors
from vcvt_conformance.results import CheckResult
from vcvt_conformance.validating import Validation, validate_vectors

__all__ = [
    "CheckResult",
    "DutResult",
    "Export",
    "Validation",
    "WideResult",
    "check",
    "check_wide",
    "export_cases",
    "generate_vectors",
    "validate_vectors",
]
