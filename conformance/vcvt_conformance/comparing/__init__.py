"""Where two casts, or two captures, differ."""

from vcvt_conformance.comparing.captures import CaptureComparison, Side, compare_captures, read_side
from vcvt_conformance.comparing.casts import MOST_RANGES, compare_casts
from vcvt_conformance.comparing.library_survey import Column, Recorder, SurveySection, survey, swept_runs
from vcvt_conformance.comparing.results import Comparison
from vcvt_conformance.comparing.to_json import captures_json, casts_json

__all__ = [
    "MOST_RANGES",
    "CaptureComparison",
    "Column",
    "Comparison",
    "Recorder",
    "Side",
    "SurveySection",
    "captures_json",
    "casts_json",
    "compare_captures",
    "compare_casts",
    "read_side",
    "survey",
    "swept_runs",
]
