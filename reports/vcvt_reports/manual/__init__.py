"""The instruction reference: pages computed from the tables, the model and the shipped vectors."""

from vcvt_reports.manual.lookup import Description, describe
from vcvt_reports.manual.writing import write_reference

__all__ = ["Description", "describe", "write_reference"]
