"""Where two casts, or two captures, differ."""

from vcvt_conformance.comparing.captures import Side, compare_captures
from vcvt_conformance.comparing.diffing import diff
from vcvt_conformance.comparing.result import DiffOptions, DiffResult
from vcvt_conformance.comparing.surveys import (
    Changes,
    Column,
    Recorder,
    SurveySection,
    compare_models,
    survey,
    swept_runs,
)

__all__ = [
    "Changes",
    "Column",
    "DiffOptions",
    "DiffResult",
    "Recorder",
    "Side",
    "SurveySection",
    "compare_captures",
    "compare_models",
    "diff",
    "survey",
    "swept_runs",
]
