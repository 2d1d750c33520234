"""Writes single cases in formats that other languages and tools read."""

from vcvt_conformance.export.writing import Export, ExportFormat, export_cases

__all__ = ["Export", "ExportFormat", "export_cases"]
