"""What a check found: its classes, and the same as text, JSON and JUnit XML."""

from vcvt_conformance.results.answers import Answer, Obstacle, Probe, ProbeAnswers, Standing
from vcvt_conformance.results.check_result import MOST_FINDINGS, CheckResult
from vcvt_conformance.results.mismatches import (
    field_text,
    mismatch_lines,
    range_json,
    replay_line,
    swept_text,
    titled,
)
from vcvt_conformance.results.model import (
    MAX_RANGES,
    GroupResult,
    Label,
    Mismatch,
    PublishedFigure,
    Remedy,
    Skipped,
    Tally,
    WrongBlock,
    origin_notes,
)
from vcvt_conformance.results.to_junit import JunitTest, error_junit

__all__ = [
    "MAX_RANGES",
    "MOST_FINDINGS",
    "Answer",
    "CheckResult",
    "GroupResult",
    "JunitTest",
    "Label",
    "Mismatch",
    "Obstacle",
    "Probe",
    "ProbeAnswers",
    "PublishedFigure",
    "Remedy",
    "Skipped",
    "Standing",
    "Tally",
    "WrongBlock",
    "error_junit",
    "field_text",
    "mismatch_lines",
    "origin_notes",
    "range_json",
    "replay_line",
    "swept_text",
    "titled",
]
