"""The instruction reference and the conformance reports."""

from vcvt_reports.conformance import ReportResult, write_report
from vcvt_reports.manual import Description, describe, write_reference

__all__ = ["Description", "ReportResult", "describe", "write_reference", "write_report"]
