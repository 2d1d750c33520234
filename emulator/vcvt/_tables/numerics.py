"""The part of a conversion's record that says how it rounds, and what it does with special values."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Generic, TypeVar

_Value = TypeVar("_Value")


class Rounding(Enum):
    NEAREST = auto()
    BY_MODE = auto()  # as MODE's field for f16 says
    STOCHASTIC = auto()
    WIDE_SEED = auto()
    WRAP_NEAREST = auto()


class Nan(Enum):
    """What a NaN gives. A format without one gives its largest value, with the input's sign."""

    NEGATIVE = auto()  # the format's default NaN
    POSITIVE = auto()
    SIGNED = auto()  # with the input's sign
    PAYLOAD = auto()  # with the input's sign and top payload bits, made quiet
    UNCHANGED = auto()  # the same, but not made quiet


class Denormals(Enum):
    """The field of MODE that may flush them, as its bit that keeps inputs. The next bit keeps outputs."""

    KEPT = 0
    F32_FIELD = 1 << 4
    F16_FIELD = 1 << 6


@dataclass(frozen=True, eq=False)
class ByRule(Generic[_Value]):
    """A value for each choice of a rule."""

    rule: str
    values: Mapping[str, "_Value | ByRule[_Value]"]


@dataclass(frozen=True)
class Numerics:
    rounding: Rounding | ByRule[Rounding] = Rounding.NEAREST
    nan: Nan | ByRule[Nan] = Nan.NEGATIVE
    inputs: Denormals | ByRule[Denormals] = Denormals.KEPT
    outputs: Denormals | ByRule[Denormals] = Denormals.KEPT
    # What FP16_OVFL clamps besides finite overflow. It never clamps an f32 result.
    clamps_infinity: bool | ByRule[bool] = False
    clamps_past_f32: bool | ByRule[bool] = True
    selects_source: bool | ByRule[bool] = True  # else it ignores its source selector
    modifies: bool | ByRule[bool] = True  # whether abs and neg reach a source's first element
    modifies_pair: bool | ByRule[bool] = True  # and whether they reach its second
    keeps_rest: bool | ByRule[bool] = True  # else it zeroes the rest of a partly written register
