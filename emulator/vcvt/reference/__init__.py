"""The reference model: plain Python on exact integers, written to be read as the specification."""

from vcvt.reference.arrays import run_on_arrays
from vcvt.reference.conversions import ElementResult, Reason, convert, random_bits, scaled_magnitude
from vcvt.reference.lanes import ConvertTrace, ElementTrace, Lane, Lanes, WholeWave, element_seeds
from vcvt.reference.rounding import Magnitude, locate, magnitude_of, nearest_even

__all__ = [
    "ConvertTrace",
    "ElementResult",
    "ElementTrace",
    "Lane",
    "Lanes",
    "Magnitude",
    "Reason",
    "WholeWave",
    "convert",
    "element_seeds",
    "locate",
    "magnitude_of",
    "nearest_even",
    "random_bits",
    "run_on_arrays",
    "scaled_magnitude",
]
