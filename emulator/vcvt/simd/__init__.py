"""The fast path's arithmetic, as LLVM IR on vectors. It shares none with the reference model.

`vcvt.fast` puts it into Numba's loops over arrays, and `vcvt.backends` into compiled GPU kernels.
"""

from vcvt.simd.adjusting import Adjustment, adjusted
from vcvt.simd.elements import Conversion, Disagreement
from vcvt.simd.general import GeneralConstants, general_codes, general_constants
from vcvt.simd.inline import conversion_function
from vcvt.simd.lanes import BLOCK, Emitter, Lanes, Words, joined
from vcvt.simd.narrowing import (
    NEAREST,
    STOCHASTIC,
    WIDE_SEED,
    NarrowingConstants,
    Round,
    narrowing_constants,
    nearest,
    plain_codes,
    scaled_codes,
    short_stochastic,
    stochastic,
    wide_seed,
    wrap_nearest,
)
from vcvt.simd.recorder import (
    CONSTANTS,
    FIRST,
    NO_LANE,
    OPCODE,
    OUT,
    SECOND,
    STEP_WIDTH,
    THIRD,
    FieldMove,
    Opcode,
    Recorder,
    Value,
    move_field,
    next_seed,
)
from vcvt.simd.widening import WideningConstants, widen_from_bytes, widen_from_words, widening_constants

__all__ = [
    "BLOCK",
    "CONSTANTS",
    "FIRST",
    "NEAREST",
    "NO_LANE",
    "OPCODE",
    "OUT",
    "SECOND",
    "STEP_WIDTH",
    "STOCHASTIC",
    "THIRD",
    "WIDE_SEED",
    "Adjustment",
    "Conversion",
    "Disagreement",
    "Emitter",
    "FieldMove",
    "GeneralConstants",
    "Lanes",
    "NarrowingConstants",
    "Opcode",
    "Recorder",
    "Round",
    "Value",
    "WideningConstants",
    "Words",
    "adjusted",
    "conversion_function",
    "general_codes",
    "general_constants",
    "joined",
    "move_field",
    "narrowing_constants",
    "nearest",
    "next_seed",
    "plain_codes",
    "scaled_codes",
    "short_stochastic",
    "stochastic",
    "wide_seed",
    "widen_from_bytes",
    "widen_from_words",
    "widening_constants",
    "wrap_nearest",
]
