"""The steps of a tape, and the kernel that runs them on a chunk of lanes.

A step is one row of a table. Its operands are slots: rows of a workspace small enough to stay in the cache.
"""

from enum import IntEnum
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from vcvt._fast.arrays import Bytes, Words
from vcvt._fast.jit import BYTES_OUT, TABLE_IN, TABLE_OUT, inline, kernel
from vcvt._fast.lanes import Lanes, block_loop
from vcvt._fast.narrowing import narrow_blocks
from vcvt._fast.widening import widen_blocks

_Field = TypeVar("_Field")

# The columns of a step. The converting kernel's own constants follow them.
OPCODE, OUT, FIRST, SECOND, THIRD, SHIFT, CONSTANTS = range(7)
STEP_WIDTH = 16


class Opcode(IntEnum):
    NARROW = 0  # first, with the seed second, into the byte of third at shift
    WIDEN = 1  # the byte of first at shift
    AND = 2
    OR = 3
    XOR = 4
    REVERSE = 5
    SELECT = 6  # first where third's bits are set, else second
    MULTIPLY = 7  # as f32
    CLAMP = 8  # as f32, to [0, 1]


class _Placement(NamedTuple, Generic[_Field]):
    shift: _Field


def _insert(codes: Lanes, old: Lanes, given: _Placement[Lanes]) -> Lanes:
    return (codes.to_words() << given.shift) | (old & ((given.shift.filled(0xFF) << given.shift) ^ -1))


def _extract(words: Lanes, unused: Lanes, given: _Placement[Lanes]) -> Lanes:
    return ((words >> given.shift) & 0xFF).pack(signed=False).in_order()


_insert_loop, _extract_loop = block_loop(_insert, _Placement), block_loop(_extract, _Placement)


@inline
def _rare_step(opcode: int, first: np.uint32, second: np.uint32, third: np.uint32) -> np.uint32:
    if opcode == Opcode.SELECT:
        return np.uint32(first & third | second & ~third)
    if opcode == Opcode.REVERSE:
        result = 0
        for bit in range(32):
            result = result << 1 | int(first) >> bit & 1
        return np.uint32(result)
    value = np.uint32(first).view(np.float32)
    if opcode == Opcode.CLAMP:
        return np.float32(min(float(value), 1.0) if value > 0 else 0.0).view(np.uint32)
    return (
        np.uint32(first)
        if np.isnan(value)
        else np.float32(value * np.uint32(second).view(np.float32)).view(np.uint32)
    )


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
        elif opcode == Opcode.AND:
            for lane in range(out.size):
                out[lane] = first[lane] & second[lane]
        elif opcode == Opcode.OR:
            for lane in range(out.size):
                out[lane] = first[lane] | second[lane]
        elif opcode == Opcode.XOR:
            for lane in range(out.size):
                out[lane] = first[lane] ^ second[lane]
        else:
            for lane in range(out.size):
                out[lane] = _rare_step(opcode, first[lane], second[lane], third[lane])
