"""Why the reference model gave a result."""

from enum import Enum
from typing import NamedTuple

from vcvt._tables.mode import DEFAULT_MODE


class Reason(Enum):
    """The value is the reason in words."""

    EXACT = "the value is exact in the result's format"
    NEAREST = "round to the nearer neighbour"
    TIE = "a tie goes to the even code"
    STOCHASTIC = "the seed picks the neighbour"
    STOCHASTIC_SUBNORMAL = "the seed picks the neighbour, among the subnormals"
    UNSIGNED_ZERO = "FNUZ has no -0, so a negative value that rounds to zero gives +0"
    OVERFLOW = (
        "the rounded value is past the largest finite one, which gives Inf, or NaN where there is no Inf"
    )
    SATURATION = "the rounded value is past the largest finite one, and FP16_OVFL clamps it"
    INFINITY = "Inf gives Inf; or else NaN; or else the largest value"
    INFINITY_UNDER_OVFL = "Inf with FP16_OVFL set follows a rule of the instruction and the target"
    NAN = "a NaN gives a code that depends on the instruction and the target"
    NAN_SCALE = "a scale whose exponent is 255 makes every element act as a NaN"
    NO_INFINITY = "the rounded value is past the largest one, and the format has neither Inf nor NaN"
    DIRECTED = "MODE's rounding direction picks the neighbour"
    FLUSHED_INPUT = "MODE flushes the subnormal input to zero"
    FLUSHED_OUTPUT = "MODE flushes the subnormal result to zero"
    WIDENED = "widening is exact"

    def key(self, mode: int) -> str:
        """Its name in the evidence index, where each rounding and denormal mode stands apart."""
        name, fields = self.name.lower().replace("_", "-"), mode & 0xFF
        return name if fields == DEFAULT_MODE else f"{name} under MODE {fields:#04x}"


class Outcome(NamedTuple):
    code: int
    reason: Reason
