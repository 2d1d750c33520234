"""What some captures show beyond a check of each: how they behave, and which of them stands out."""

from vcvt_conformance.captures.behaviour import (
    FORMAT,
    STOCHASTIC,
    UNKNOWN,
    WIDENING,
    gather,
    narrowing_traits,
    widening_traits,
)
from vcvt_conformance.captures.nearest import Nearness, measure_nearness, telling_rules
from vcvt_conformance.captures.outcome import Qualification, Result
from vcvt_conformance.captures.peers import Peers
from vcvt_conformance.captures.reading import Capture, check_captures, read_captures

__all__ = [
    "FORMAT",
    "STOCHASTIC",
    "UNKNOWN",
    "WIDENING",
    "Capture",
    "Nearness",
    "Peers",
    "Qualification",
    "Result",
    "check_captures",
    "gather",
    "measure_nearness",
    "narrowing_traits",
    "read_captures",
    "telling_rules",
    "widening_traits",
]
