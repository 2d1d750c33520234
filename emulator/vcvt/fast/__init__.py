"""The fast path: the arithmetic of `vcvt.simd` in Numba's loops, which are compiled on import."""

from vcvt.fast.arrays import Addresses, Bytes
from vcvt.fast.blocks import block_maxima, regrouped, stepped_scales
from vcvt.fast.general import convert_blocks
from vcvt.fast.jit import (
    ADDRESSES,
    BYTES_IN,
    BYTES_OUT,
    INDEX,
    TABLE_IN,
    TABLE_OUT,
    WORDS_IN,
    WORDS_OUT,
    inline,
    kernel,
)
from vcvt.fast.run import convert_scaled, execute, narrow, small_converter, widen
from vcvt.fast.steps import run_steps
from vcvt.fast.sweep import SweptRegister, compare_runs
from vcvt.fast.tape import Tape, record
from vcvt.simd import BLOCK, Words, general_constants

__all__ = [
    "ADDRESSES",
    "BLOCK",
    "BYTES_IN",
    "BYTES_OUT",
    "INDEX",
    "TABLE_IN",
    "TABLE_OUT",
    "WORDS_IN",
    "WORDS_OUT",
    "Addresses",
    "Bytes",
    "SweptRegister",
    "Tape",
    "Words",
    "block_maxima",
    "compare_runs",
    "convert_blocks",
    "convert_scaled",
    "execute",
    "general_constants",
    "inline",
    "kernel",
    "narrow",
    "record",
    "regrouped",
    "run_steps",
    "small_converter",
    "stepped_scales",
    "widen",
]
