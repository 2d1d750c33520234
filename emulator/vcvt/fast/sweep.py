"""Puts consecutive inputs through a tape and compares every result, without leaving the cache."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from vcvt.fast.arrays import Addresses
from vcvt.fast.jit import ADDRESSES, INDEX, TABLE_IN, TABLE_OUT, WORDS_IN, inline, kernel
from vcvt.fast.steps import run_steps
from vcvt.fast.tape import Tape
from vcvt.ranges import Range
from vcvt.simd import Words

_CHUNK = 2048
_GOT = 3  # where the registers start in a row of differences


class SweptRegister(NamedTuple):
    """The input n stands for the register value `rest + (n << shift)`, modulo 2^32."""

    register: str
    shift: int
    rest: int


def compare_runs(
    tape: Tape, field: SweptRegister, masks: Mapping[str, int], runs: Words, first: int, last: int, keep: int
) -> tuple[int, list[Range[tuple[int, ...]]]]:
    """How many inputs from `first` to `last` differ from their run, and the first `keep` ranges of them.

    A row of `runs` is its first input, then the expected value of each register in `masks`.
    """
    slots, addresses = tape.workspace(_CHUNK)
    outputs = np.array([[tape.outputs[name] for name in masks], list(masks.values())], np.uint32)
    found = np.zeros((keep + 1, _GOT + len(masks)), np.uint32)
    swept = tape.inputs[field.register]
    wrong, ranges = _sweep(
        tape.steps, slots, addresses, swept, 1 << field.shift, field.rest, outputs, runs, first, last, found
    )
    return wrong, [
        Range(low, high, tuple(runs[run, 1:].tolist()), tuple(got))
        for low, high, run, *got in found[:ranges].tolist()
    ]


@inline
def _fill(inputs: Words, first: int, step: int, results: Words, wanted: np.uint32) -> np.uint32:
    """Makes a chunk's inputs, and in the same pass finds the bits in which the last one's results differ."""
    value, differing = np.uint32(first), np.uint32(0)
    for lane in range(_CHUNK):
        differing = np.uint32(differing | (results[lane] ^ wanted))
        inputs[lane], value = value, np.uint32(value + step)
    return differing


@kernel(TABLE_IN, TABLE_IN, WORDS_IN, INDEX, INDEX)
def _any_differ(slots: Words, outputs: Words, expected: Words, start: int, stop: int) -> bool:
    """`outputs` holds each result register's slot, and under it its mask."""
    for register in range(outputs.shape[1]):
        results, wanted, differing = slots[outputs[0, register]][start:stop], expected[register], np.uint32(0)
        for lane in range(results.size):
            differing = np.uint32(differing | (results[lane] ^ wanted))
        if differing & outputs[1, register]:
            return True
    return False


@kernel(TABLE_IN, TABLE_IN, WORDS_IN, INDEX, INDEX, INDEX, TABLE_OUT, INDEX)
def _record(
    slots: Words, outputs: Words, expected: Words, run: int, start: int, count: int, found: Words, ranges: int
) -> tuple[int, int]:
    """Adds a chunk's wrong inputs to `found`, whose last row is scratch.

    Gives their number, and how many ranges `found` now holds.
    """
    lane = wrong = 0
    while lane < count:
        row, stop = found[ranges], lane + 1
        for register in range(outputs.shape[1]):
            row[_GOT + register] = slots[outputs[0, register], lane]
        if lane == 0 and not _any_differ(slots, outputs, row[_GOT:], 0, count):
            stop = count
        if _any_differ(slots, outputs, expected, lane, lane + 1):
            wrong += stop - lane
            latest = found[max(ranges - 1, 0)]
            adjoins = ranges > 0 and latest[1] + 1 == start + lane and latest[2] == run
            if adjoins and not _any_differ(slots, outputs, latest[_GOT:], lane, lane + 1):
                latest[1] = start + stop - 1
            elif ranges + 1 < len(found):
                row[0], row[1], row[2] = start + lane, start + stop - 1, run
                ranges += 1
        lane = stop
    return wrong, ranges


@kernel(TABLE_IN, TABLE_OUT, ADDRESSES, INDEX, INDEX, INDEX, TABLE_IN, TABLE_IN, INDEX, INDEX, TABLE_OUT)
def _sweep(
    steps: Words,
    slots: Words,
    addresses: Addresses,
    swept: int,
    step: int,
    rest: int,
    outputs: Words,
    runs: Words,
    first: int,
    last: int,
    found: Words,
) -> tuple[int, int]:
    inputs, results, wrong, ranges = slots[swept], slots[outputs[0, 0]], 0, 0
    has_one_result = outputs.shape[1] == 1 and outputs[0, 0] != swept
    for run in range(len(runs)):
        end = last + 1 if run + 1 == len(runs) else min(int(runs[run + 1, 0]), last + 1)
        expected, is_filled = runs[run][1:], False
        for start in range(max(int(runs[run, 0]), first), end, _CHUNK):
            if not is_filled:
                _fill(inputs, rest + start * step, step, results, expected[0])
            run_steps(steps, addresses, _CHUNK)
            count = min(_CHUNK, end - start)
            is_filled = has_one_result and count == _CHUNK
            if is_filled:
                differing = _fill(inputs, rest + (start + _CHUNK) * step, step, results, expected[0])
                if not differing & outputs[1, 0]:
                    continue
            if _any_differ(slots, outputs, expected, 0, count):
                more, ranges = _record(slots, outputs, expected, run, start, count, found, ranges)
                wrong += more
    return wrong, ranges
