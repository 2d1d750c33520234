"""The fast path's entry points for flat arrays."""

from collections.abc import Mapping

import numpy as np

from vcvt._asm.program import Program
from vcvt._fast.arrays import Bytes, Words
from vcvt._fast.narrowing import narrow_array, narrowing_constants
from vcvt._fast.steps import run_steps
from vcvt._fast.tape import EXEC, record
from vcvt._fast.threads import in_pieces
from vcvt._fast.widening import widen_array, widening_constants
from vcvt._machine.waves import Wave
from vcvt._tables.formats import WORD, Format
from vcvt._tables.rules import Rules

_WORKSPACE_WORDS = 1 << 18  # for all of a tape's slots, so that they stay in the cache
_NO_SEED = np.zeros(1, np.uint32)


def narrow(
    values: Words,
    seeds: Words | None,
    fmt: Format,
    rules: Rules,
    fp16_ovfl: bool,
    out: Bytes,
    threads: int | None,
) -> None:
    """`seeds` holds one for each value, or one for all."""
    constants = narrowing_constants(fmt, rules, fp16_ovfl, seeds is not None)
    given = _NO_SEED if seeds is None else seeds

    def work(piece: slice) -> None:
        narrow_array(values[piece], given if given.size == 1 else given[piece], constants, out[piece])

    if values.size:
        in_pieces(work, values.size, threads)


def widen(codes: Bytes, fmt: Format, rules: Rules, out: Words, threads: int | None) -> None:
    constants = widening_constants(fmt, rules)
    in_pieces(lambda piece: widen_array(codes[piece], constants, out[piece]), codes.size, threads)


def execute(
    program: Program,
    rules: Rules,
    registers: Mapping[str, Words | int],
    mode: int,
    lanes: int,
    wave: Wave | None,
) -> dict[str, Words]:
    fixed = {name: value for name, value in registers.items() if isinstance(value, int)}
    varying = {name: value for name, value in registers.items() if not isinstance(value, int)}
    if wave is not None:
        active = np.array([WORD * wave.is_active(lane) for lane in range(wave.size)], np.uint32)
        varying[EXEC] = np.tile(active, lanes // wave.size + 1)
    tape = record(program, rules, fixed, varying, mode)
    results = {name: np.empty(lanes, np.uint32) for name in tape.outputs}

    chunk = max(_WORKSPACE_WORDS // (tape.slot_count + 1), 256)

    def work(piece: slice) -> None:
        slots, codes = tape.workspace(min(piece.stop - piece.start, chunk))
        for start in range(piece.start, piece.stop, chunk):
            count = min(chunk, piece.stop - start)
            for name, index in tape.inputs.items():
                slots[index, :count] = varying[name][start : start + count]
            run_steps(tape.steps, slots, codes)
            for name, index in tape.outputs.items():
                results[name][start : start + count] = slots[index, :count]

    in_pieces(work, lanes, None)
    return results
