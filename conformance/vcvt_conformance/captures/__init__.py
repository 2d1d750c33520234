"""What captures show beyond a check of each: what they cover, how they behave, and which stands out."""

from vcvt_conformance.captures.behaviour import (
    NOT_RECORDED,
    ChipBehaviour,
    Nearness,
    Traits,
    fit_behaviour,
    telling_rules,
)
from vcvt_conformance.captures.coverage import Coverage, FileCoverage, Omission, measure_coverage
from vcvt_conformance.captures.peers import Peers
from vcvt_conformance.captures.qualification import Limit, Qualification, qualify
from vcvt_conformance.captures.reading import Capture, read_captures

__all__ = [
    "NOT_RECORDED",
    "Capture",
    "ChipBehaviour",
    "Coverage",
    "FileCoverage",
    "Limit",
    "Nearness",
    "Omission",
    "Peers",
    "Qualification",
    "Traits",
    "fit_behaviour",
    "measure_coverage",
    "qualify",
    "read_captures",
    "telling_rules",
]
