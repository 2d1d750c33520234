"""Puts consecutive inputs through a tape and compares every result, without leaving the cache."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from vcvt._fast.arrays import Bytes, Words
from vcvt._fast.jit import BYTES_OUT, INDEX, TABLE_IN, TABLE_OUT, WORDS_IN, inline, kernel
from vcvt._fast.steps import run_steps
from vcvt._fast.tape import Tape

_CHUNK = 1024


class Field(NamedTuple):
    """The input n stands for the register value `rest | n << shift`."""

    register: str
    shift: int
    rest: int


class Difference(NamedTuple):
    """Consecutive inputs of one run that all gave the same wrong registers."""

    first: int
    last: int
    run: int
    got: tuple[int, ...]


def compare_runs(
    tape: Tape, field: Field, results: Sequence[str], masks: Sequence[int], runs: Words, first: int, last: int, keep: int
) -> tuple[int, list[Difference]]:
    """How many inputs from `first` to `last` differ from their run, and the first `keep` ranges of them.

    A row of `runs` is its first input, then the expected value of each register in `results`.
    """
    slots, codes = tape.workspace(_CHUNK)
    offsets = np.arange(_CHUNK, dtype=np.uint32) << np.uint32(field.shift)
    outputs = np.array([[tape.outputs[name] for name in results], masks], np.uint32)
    found = np.zeros((keep, 3 + len(results)), np.uint32)
    swept = tape.inputs[field.register]
    wrong, ranges = _sweep(tape.steps, slots, codes, swept, offsets, field.rest, outputs, runs, first, last, found)
    return wrong, [Difference(row[0], row[1], row[2], tuple(row[3:])) for row in found[:ranges].tolist()]


@inline
def _any_differ(slots: Words, outputs: Words, expected: Words, count: int) -> bool:
    for register in range(outputs.shape[1]):
        results, wanted, differing = slots[outputs[0, register]], expected[register], np.uint32(0)
        for lane in range(count):
            differing = np.uint32(differing | (results[lane] ^ wanted))
        if differing & outputs[1, register]:
            return True
    return False


@inline
def _matches(slots: Words, lane: int, outputs: Words, registers: Words) -> bool:
    differing = 0
    for register in range(outputs.shape[1]):
        differing |= (slots[outputs[0, register], lane] ^ registers[register]) & outputs[1, register]
    return differing == 0


@inline
def _note(found: Words, ranges: int, value: int, run: int, slots: Words, lane: int, outputs: Words) -> int:
    """Extends the last range or starts another. Gives the new number of ranges."""
    if ranges:
        latest = found[ranges - 1]
        if latest[1] + 1 == value and latest[2] == run and _matches(slots, lane, outputs, latest[3:]):
            latest[1] = value
            return ranges
    if ranges == len(found):
        return ranges
    found[ranges, 0], found[ranges, 1], found[ranges, 2] = value, value, run
    for register in range(outputs.shape[1]):
        found[ranges, 3 + register] = slots[outputs[0, register], lane]
    return ranges + 1


@kernel(TABLE_IN, TABLE_OUT, BYTES_OUT, INDEX, WORDS_IN, INDEX, TABLE_IN, TABLE_IN, INDEX, INDEX, TABLE_OUT)
def _sweep(
    steps: Words,
    slots: Words,
    codes: Bytes,
    swept: int,
    offsets: Words,
    rest: int,
    outputs: Words,
    runs: Words,
    first: int,
    last: int,
    found: Words,
) -> tuple[int, int]:
    inputs, wrong, ranges = slots[swept], 0, 0
    for run in range(len(runs)):
        end = last + 1 if run + 1 == len(runs) else min(int(runs[run + 1, 0]), last + 1)
        expected = runs[run][1:]
        for start in range(max(int(runs[run, 0]), first), end, _CHUNK):
            origin = np.uint32(rest + start * offsets[1])
            for lane in range(_CHUNK):
                inputs[lane] = origin + offsets[lane]
            run_steps(steps, slots, codes)
            count = min(_CHUNK, end - start)
            if _any_differ(slots, outputs, expected, count):
                for lane in range(count):
                    if not _matches(slots, lane, outputs, expected):
                        wrong += 1
                        ranges = _note(found, ranges, start + lane, run, slots, lane, outputs)
    return wrong, ranges
