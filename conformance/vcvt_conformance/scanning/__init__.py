"""`scan`: finds conversion traps in compiled kernels, by their data flow."""

from vcvt_conformance.scanning.findings import Finding, ScannedKernel
from vcvt_conformance.scanning.result import ScanResult
from vcvt_conformance.scanning.running import scan

__all__ = ["Finding", "ScanResult", "ScannedKernel", "scan"]
