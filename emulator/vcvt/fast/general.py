"""The general conversion, as loops."""

from vcvt.fast.jit import WORDS_IN, WORDS_OUT, kernel
from vcvt.fast.loops import block_loop
from vcvt.simd import GeneralConstants, Words, general_codes

_loop = block_loop(general_codes, GeneralConstants, inputs=3, for_tapes=False)


@kernel(WORDS_IN, WORDS_IN, WORDS_IN, WORDS_IN, WORDS_OUT)
def convert_blocks(values: Words, seeds: Words, scales: Words, constants: Words, results: Words) -> None:
    """Whole blocks only. `scales` holds exponent fields."""
    _loop(values, seeds, scales, constants, results)
