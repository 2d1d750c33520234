"""What a check found: its classes, and the same as text, JSON and JUnit XML."""

from vcvt_conformance.results.check_result import MOST_FINDINGS, CheckResult
from vcvt_conformance.results.model import (
    MAX_RANGES,
    Answer,
    GroupResult,
    Label,
    Mismatch,
    Probe,
    ProbeAnswers,
    PublishedFigure,
    Remedy,
    Skipped,
    Tally,
    WrongBlock,
)
from vcvt_conformance.results.summary import origin_notes, titled
from vcvt_conformance.results.to_json import range_json
from vcvt_conformance.results.to_junit import JunitTest, error_junit
from vcvt_conformance.results.wording import (
    block_lines,
    finding_text,
    mismatch_lines,
    probe_texts,
    puzzling_probes,
    replay_command,
    status_text,
    swept_text,
)

__all__ = [
    "MAX_RANGES",
    "MOST_FINDINGS",
    "Answer",
    "CheckResult",
    "GroupResult",
    "JunitTest",
    "Label",
    "Mismatch",
    "Probe",
    "ProbeAnswers",
    "PublishedFigure",
    "Remedy",
    "Skipped",
    "Tally",
    "WrongBlock",
    "block_lines",
    "error_junit",
    "finding_text",
    "mismatch_lines",
    "origin_notes",
    "probe_texts",
    "puzzling_probes",
    "range_json",
    "replay_command",
    "status_text",
    "swept_text",
    "titled",
]
