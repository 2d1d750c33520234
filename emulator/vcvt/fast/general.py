"""The general conversion, as loops."""

from vcvt.fast.arrays import Bytes
from vcvt.fast.jit import BYTES_IN, WORDS_IN, WORDS_OUT, kernel
from vcvt.fast.loops import block_loop
from vcvt.simd import GeneralConstants, Words, general_codes

_loop = block_loop(general_codes, GeneralConstants, inputs=3)
_loop_by_block = block_loop(general_codes, GeneralConstants, inputs=3, third_by_block=True)


@kernel(WORDS_IN, WORDS_IN, WORDS_IN, WORDS_IN, WORDS_OUT)
def convert_blocks(values: Words, seeds: Words, scales: Words, constants: Words, results: Words) -> None:
    """Whole blocks only. `scales` holds exponent fields."""
    _loop(values, seeds, scales, constants, results)


@kernel(BYTES_IN, WORDS_IN, BYTES_IN, WORDS_IN, WORDS_OUT)
def widen_scaled(codes: Bytes, unused: Words, scales: Bytes, constants: Words, results: Words) -> None:
    """Whole blocks only. `scales` has one for each value, or one for each block."""
    if scales.size == results.size:
        _loop(codes, unused, scales, constants, results)
    else:
        _loop_by_block(codes, unused, scales, constants, results)
