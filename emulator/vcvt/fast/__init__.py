"""The fast path: the arithmetic of `vcvt.simd` in loops, each of which is compiled on first use."""

from vcvt.fast.arrays import Addresses, Bytes
from vcvt.fast.blocks import block_maxima, copy_across, regrouped, stepped_scales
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
from vcvt.fast.mapping import flat_mapper, map_lanes
from vcvt.fast.run import execute, map_on_threads
from vcvt.fast.steps import run_steps
from vcvt.fast.sweep import SweptRegister, compare_runs
from vcvt.fast.tape import Tape, record
from vcvt.simd import BLOCK, Conversion, Disagreement, Words, general_constants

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
    "Conversion",
    "Disagreement",
    "SweptRegister",
    "Tape",
    "Words",
    "block_maxima",
    "compare_runs",
    "convert_blocks",
    "copy_across",
    "execute",
    "flat_mapper",
    "general_constants",
    "inline",
    "kernel",
    "map_lanes",
    "map_on_threads",
    "record",
    "regrouped",
    "run_steps",
    "stepped_scales",
]
