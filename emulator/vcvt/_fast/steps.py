"""The steps of a tape, and the kernel that runs them on a chunk of lanes.

A step is one row of a table. Its operands are slots: rows of a workspace small enough to stay in the cache.
"""

from enum import IntEnum
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from vcvt._fast.arrays import Bytes, Words
from vcvt._fast.general import convert_blocks
from vcvt._fast.jit import BYTES_OUT, TABLE_IN, TABLE_OUT, inline, kernel
from vcvt._fast.lanes import Lanes, block_loop
from vcvt._fast.narrowing import narrow_blocks, narrow_scaled_words
from vcvt._fast.widening import widen_blocks

_Field = TypeVar("_Field")

# The columns of a step. Its kernel's own constants follow them.
OPCODE, OUT, FIRST, SECOND, THIRD, SHIFT, CONSTANTS = range(7)
STEP_WIDTH = 32
NO_LANE = 0xFF  # in place of the lane that DPP reads


class Opcode(IntEnum):
    NARROW = 0  # first, with the seed second, into the byte of third at shift
    WIDEN = 1  # the byte of first at shift
    NARROW_SCALED = 2  # first, with the seed second and the scale's exponent third
    CONVERT = 3  # the same operands
    MOVE_FIELD = 4  # a field of first, into second
    AND = 5
    OR = 6
    XOR = 7
    PRNG = 8
    REVERSE = 9
    SELECT = 10  # first where third's bits are set, else second
    ROUTE = 11  # first, from the lane of its wave that second names; a wave has shift lanes


class _Placement(NamedTuple, Generic[_Field]):
    shift: _Field


class FieldMove(NamedTuple, Generic[_Field]):
    right: _Field
    left: _Field
    mask: _Field  # in the result


def _insert(codes: Lanes, old: Lanes, given: _Placement[Lanes]) -> Lanes:
    return (codes.to_words() << given.shift) | (old & ((given.shift.filled(0xFF) << given.shift) ^ -1))


def _extract(words: Lanes, unused: Lanes, given: _Placement[Lanes]) -> Lanes:
    return ((words >> given.shift) & 0xFF).pack(signed=False).in_order()


def _move_field(words: Lanes, old: Lanes, given: FieldMove[Lanes]) -> Lanes:
    return (words >> given.right << given.left & given.mask) | (old & (given.mask ^ -1))


def _prng(words: Lanes, unused: Lanes, given: _Placement[Lanes]) -> Lanes:
    return (words << 1).unless(words < 0, (words << 1) ^ 0xC5)


_insert_loop, _extract_loop = block_loop(_insert, _Placement), block_loop(_extract, _Placement)
_move_loop, _prng_loop = block_loop(_move_field, FieldMove), block_loop(_prng, _Placement)


@inline
def _reverse(word: np.uint32) -> np.uint32:
    result = 0
    for bit in range(32):
        result = result << 1 | int(word) >> bit & 1
    return np.uint32(result)


@kernel(TABLE_IN, TABLE_OUT, BYTES_OUT)
def run_steps(steps: Words, slots: Words, codes: Bytes) -> None:
    """`codes` is scratch space, one byte for each lane."""
    for index in range(len(steps)):
        step = steps[index]
        opcode, out = step[OPCODE], slots[step[OUT]]
        first, second, third = slots[step[FIRST]], slots[step[SECOND]], slots[step[THIRD]]
        if opcode == Opcode.NARROW:
            narrow_blocks(first, second, step[CONSTANTS:], codes)
            _insert_loop(codes, third, step[SHIFT:], out)
        elif opcode == Opcode.WIDEN:
            _extract_loop(first, first, step[SHIFT:], codes)
            widen_blocks(codes, step[CONSTANTS:], out)
        elif opcode == Opcode.NARROW_SCALED:
            narrow_scaled_words(first, second, third, step[CONSTANTS:], codes)
            for lane in range(out.size):
                out[lane] = codes[lane]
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
            _prng_loop(first, first, step[SHIFT:], out)
        elif opcode == Opcode.REVERSE:
            for lane in range(out.size):
                out[lane] = _reverse(first[lane])
        elif opcode == Opcode.SELECT:
            for lane in range(out.size):
                out[lane] = first[lane] & third[lane] | second[lane] & ~third[lane]
        else:
            for lane in range(out.size):
                source = lane - lane % int(step[SHIFT]) + int(second[lane])
                out[lane] = 0 if second[lane] == NO_LANE else first[source]
