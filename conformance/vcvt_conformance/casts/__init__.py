"""Casts: conversions of one value that can be compared, and their spellings."""

from vcvt_conformance.casts.cast import Cast, CastFailedError, CastKind, CastSettings, Inputs, Values
from vcvt_conformance.casts.failures import HangError, located, ordinary_inputs, results_of, worker_error
from vcvt_conformance.casts.library import LIBRARIES
from vcvt_conformance.casts.pair import make_casts
from vcvt_conformance.casts.python_function import Function
from vcvt_conformance.casts.recorded import SweptElement, swept_element
from vcvt_conformance.casts.runs import (
    BOTH_NAN,
    CELL_COLUMNS,
    LABEL,
    NANS,
    NO_CELLS,
    OTHERWISE,
    RESULT_A,
    RESULT_B,
    START,
    Differences,
    NanFormats,
    Runs,
    cell_labels,
    differing_ranges,
    nan_bounds,
    runs_of,
)
from vcvt_conformance.casts.spelling import read_seed

__all__ = [
    "BOTH_NAN",
    "CELL_COLUMNS",
    "LABEL",
    "LIBRARIES",
    "NANS",
    "NO_CELLS",
    "OTHERWISE",
    "RESULT_A",
    "RESULT_B",
    "START",
    "Cast",
    "CastFailedError",
    "CastKind",
    "CastSettings",
    "Differences",
    "Function",
    "HangError",
    "Inputs",
    "NanFormats",
    "Runs",
    "SweptElement",
    "Values",
    "cell_labels",
    "differing_ranges",
    "located",
    "make_casts",
    "nan_bounds",
    "ordinary_inputs",
    "read_seed",
    "results_of",
    "runs_of",
    "swept_element",
    "worker_error",
]
