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

__all__ = [
    "CheckResult",
    "DiffResult",
    "DutResult",
    "Export",
    "Validation",
    "WideResult",
    "check",
    "check_wide",
    "diff",
    "export_cases",
    "generate_vectors",
    "validate_vectors",
]


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """A diff needs Numba, which is slow to import."""
        if name not in ("DiffResult", "diff"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("vcvt_conformance.comparing"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
