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
    INFINITY = "Inf gives Inf, or NaN where there is no Inf"
    INFINITY_UNDER_OVFL = "Inf with FP16_OVFL set follows a rule of the target"
    NAN = "a NaN gives a NaN whose bits follow a rule of the target"
    WIDENED = "widening is exact"

    def key(self, mode: int) -> str:
        """Its name in the evidence index, where each rounding and denormal mode stands apart."""
        name, fields = self.name.lower().replace("_", "-"), mode & 0xFF
        return name if fields == DEFAULT_MODE else f"{name} under MODE {fields:#04x}"


class Outcome(NamedTuple):
    code: int
    reason: Reason
