"""The widening of 8-bit codes to f32, as loops."""

import numpy as np

from vcvt.fast.arrays import Bytes, Floats, copy
from vcvt.fast.jit import BYTES_IN, FLOATS_OUT, WORDS_IN, kernel
from vcvt.fast.loops import block_loop
from vcvt.simd import BLOCK, WideningConstants, Words, widen_from_bytes, widen_from_words

_widen_loop = block_loop(widen_from_bytes, WideningConstants, streams=(0, -1))
widen_words = block_loop(widen_from_words, WideningConstants, streams=(0, -1))


@kernel(BYTES_IN, WORDS_IN, FLOATS_OUT)
def widen_blocks(codes: Bytes, constants: Words, values: Floats) -> None:
    """Whole blocks only."""
    _widen_loop(codes, codes, constants, values)


@kernel(BYTES_IN, WORDS_IN, FLOATS_OUT, allocates=True)
def widen_array(codes: Bytes, constants: Words, values: Floats) -> None:
    widen_blocks(codes, constants, values)
    rest = values.size % BLOCK
    if rest:
        last_codes, last_values = np.zeros(BLOCK, np.uint8), np.empty(BLOCK, np.float32)
        copy(codes[-rest:], last_codes)
        widen_blocks(last_codes, constants, last_values)
        copy(last_values, values[-rest:])
