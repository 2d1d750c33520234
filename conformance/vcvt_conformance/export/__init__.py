"""Writes single cases in formats that other languages and tools read."""

from vcvt_conformance.export.writing import SUFFIXES, Exported, ExportFormat, export_cases

__all__ = ["SUFFIXES", "ExportFormat", "Exported", "export_cases"]
