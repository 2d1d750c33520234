"""Where two casts, or two captures, differ."""

from vcvt_conformance.comparing.captures import Side, compare_captures
from vcvt_conformance.comparing.diffing import diff
from vcvt_conformance.comparing.library_survey import Column, Recorder, SurveySection, survey, swept_runs
from vcvt_conformance.comparing.models import Changes, compare_models
from vcvt_conformance.comparing.results import DiffResult

__all__ = [
    "Changes",
    "Column",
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
