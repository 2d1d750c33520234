"""Checks the emulator and other implementations against vectors, and compares casts.

Its interface is the names in `__all__`, and the modules `libraries`, `testing` and `transcode`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from vcvt_conformance.checking import WideResult, check, check_wide
from vcvt_conformance.dut import DutResult
from vcvt_conformance.export import Export, export_cases
from vcvt_conformance.generating import generate_vectors
from vcvt_conformance.results import CheckResult
from vcvt_conformance.validating import Validation, validate_vectors

if TYPE_CHECKING:
    from vcvt_conformance.comparing import DiffResult, diff
    from vcvt_conformance.scanning import ScanResult, scan

__all__ = [
    "CheckResult",
    "DiffResult",
    "DutResult",
    "Export",
    "ScanResult",
    "Validation",
    "WideResult",
    "check",
    "check_wide",
    "diff",
    "export_cases",
    "generate_vectors",
    "scan",
    "validate_vectors",
]

_LATE = {"DiffResult": "comparing", "diff": "comparing", "ScanResult": "scanning", "scan": "scanning"}


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """A diff needs Numba, and a scan the kernel machine, which are slow to import."""
        if name not in _LATE:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"vcvt_conformance.{_LATE[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
