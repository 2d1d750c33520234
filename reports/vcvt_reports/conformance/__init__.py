"""Lays out what `vcvt_conformance.captures` concludes as a report, a section to a module."""

from vcvt_reports.conformance.writing import ReportResult, write_report

__all__ = ["ReportResult", "write_report"]
