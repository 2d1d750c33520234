"""Lays out the conformance report."""

from vcvt_reports.conformance.composing import compose
from vcvt_reports.conformance.opening import headline
from vcvt_reports.conformance.output import clear, report_paths, write

__all__ = ["clear", "compose", "headline", "report_paths", "write"]
