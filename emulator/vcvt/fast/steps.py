"""The steps of a tape, and the kernel that runs them on a chunk of lanes.

A step is one row of a table. Its operands are slots, which are found by address: rows of a workspace small
enough to stay in the cache, or pieces of the caller's own arrays.
"""

import numpy as np

from vcvt.fast.arrays import Addresses, words_at
from vcvt.fast.general import convert_blocks
from vcvt.fast.jit import ADDRESSES, INDEX, TABLE_IN, inline, kernel
from vcvt.fast.loops import block_loop
from vcvt.fast.narrowing import narrow_scaled_words, narrow_words
from vcvt.simd import (
    CONSTANTS,
    FIRST,
    NO_LANE,
    OPCODE,
    OUT,
    SECOND,
    THIRD,
    Adjustment,
    FieldMove,
    Opcode,
    WideningConstants,
    Words,
    adjusted,
    move_field,
    next_seed,
    widen_from_words,
)

_move_loop, _prng_loop = block_loop(move_field, FieldMove), block_loop(next_seed, FieldMove)
_widen_loop = block_loop(widen_from_words, WideningConstants, streams=(0, -1))
_adjust_loop = block_loop(adjusted, Adjustment)


@inline
def _reverse(word: np.uint32) -> np.uint32:
    result = 0
    for bit in range(32):
        result = result << 1 | int(word) >> bit & 1
    return np.uint32(result)


@kernel(TABLE_IN, ADDRESSES, INDEX)
def run_steps(steps: Words, slots: Addresses, lanes: int) -> None:
    for index in range(len(steps)):
        step = steps[index]
        opcode, out = step[OPCODE], words_at(slots[step[OUT]], lanes)
        first, second = words_at(slots[step[FIRST]], lanes), words_at(slots[step[SECOND]], lanes)
        third = words_at(slots[step[THIRD]], lanes)
        if opcode == Opcode.NARROW:
            narrow_words(first, second, third, step[CONSTANTS:], out)
        elif opcode == Opcode.WIDEN:
            _widen_loop(first, first, step[CONSTANTS:], out)
        elif opcode == Opcode.NARROW_SCALED:
            narrow_scaled_words(first, second, third, step[CONSTANTS:], out)
        elif opcode == Opcode.CONVERT:
            convert_blocks(first, second, third, step[CONSTANTS:], out)
        elif opcode == Opcode.MOVE_FIELD:
            _move_loop(first, second, step[CONSTANTS:], out)
        elif opcode == Opcode.AND:
            for lane in range(out.size):
                out[lane] = first[lane] & second[lane]
        elif opcode == Opcode.OR:
            for lane in range(out.size):
                out[lane] = first[lane] | second[lane]
        elif opcode == Opcode.XOR:
            for lane in range(out.size):
                out[lane] = first[lane] ^ second[lane]
        elif opcode == Opcode.PRNG:
            _prng_loop(first, first, step[CONSTANTS:], out)
        elif opcode == Opcode.ADJUST:
            _adjust_loop(first, second, step[CONSTANTS:], out)
        elif opcode == Opcode.REVERSE:
            for lane in range(out.size):
                out[lane] = _reverse(first[lane])
        elif opcode == Opcode.SELECT:
            for lane in range(out.size):
                out[lane] = first[lane] & third[lane] | second[lane] & ~third[lane]
        else:
            for lane in range(out.size):
                source = (lane & -int(step[CONSTANTS])) + int(second[lane])  # a wave's size is 2^n
                out[lane] = 0 if second[lane] == NO_LANE else first[source]
