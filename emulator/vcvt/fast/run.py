"""The fast path's entry points for flat arrays, whose work is split over threads."""

from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
from numpy.typing import NDArray

from vcvt.arguments import thread_count
from vcvt.asm import Program
from vcvt.fast.arrays import Bytes, Floats
from vcvt.fast.general import widen_scaled
from vcvt.fast.narrowing import narrow_array, narrow_scaled
from vcvt.fast.tape import record
from vcvt.fast.widening import widen_array
from vcvt.isa import Rules
from vcvt.machine import Arithmetic, Wave, dataflow, make_wave
from vcvt.simd import (
    BLOCK,
    LEAST_BLOCK_SCALE,
    Words,
    general_constants,
    narrowing_constants,
    widening_constants,
)

_LEAST_PER_THREAD = 1 << 19  # below this, starting a thread costs more than it saves


def in_pieces(work: Callable[[slice], None], size: int, threads: int | None) -> None:
    """Calls `work` on slices that cover range(size)."""
    pieces = min(thread_count(threads), size // _LEAST_PER_THREAD) if size >= 2 * _LEAST_PER_THREAD else 1
    if pieces == 1:
        work(slice(0, size))
        return
    bounds = [size * piece // pieces // 64 * 64 for piece in range(pieces)] + [size]
    # A pool for each call leaves no threads behind, so the process can still fork.
    with ThreadPoolExecutor(pieces - 1) as pool:
        others = pool.map(work, map(slice, bounds[1:-1], bounds[2:]))
        work(slice(0, bounds[1]))
        list(others)


_NO_SEED = np.zeros(1, np.uint32)


def narrow(values: Words, seeds: Words | None, how: Arithmetic, out: Bytes, threads: int | None) -> None:
    """`seeds` holds one for each value, or one for all."""
    constants, given = narrowing_constants(how), _NO_SEED if seeds is None else seeds

    def work(piece: slice) -> None:
        narrow_array(values[piece], given if given.size == 1 else given[piece], constants, out[piece])

    if values.size:
        in_pieces(work, values.size, threads)


def widen(codes: Bytes, how: Arithmetic, out: Floats, threads: int | None) -> None:
    constants = widening_constants(how)
    in_pieces(lambda piece: widen_array(codes[piece], constants, out[piece]), codes.size, threads)


def small_converter(how: Arithmetic) -> Callable[[NDArray[Any]], NDArray[Any]]:
    """A function from float32 to codes, or back, that does as little as it can around the kernel."""
    constants = narrowing_constants(how) if how.narrows else widening_constants(how)
    byte, word, single = np.dtype(np.uint8), np.dtype(np.uint32), np.dtype(np.float32)

    def to_codes(values: NDArray[Any]) -> Bytes:
        codes = np.empty(values.shape, byte)
        narrow_array(values.ravel().view(word), _NO_SEED, constants, codes.ravel())
        return codes

    def to_values(codes: Bytes) -> NDArray[Any]:
        values = np.empty(codes.shape, single)
        widen_array(codes.ravel(), constants, values.ravel())
        return values

    return to_codes if how.narrows else to_values


def convert_scaled(
    values: NDArray[Any],
    seeds: Words | None,
    scales: Bytes,
    how: Arithmetic,
    out: NDArray[Any],
    threads: int | None,
) -> None:
    """f32 bits to codes, or back. `scales` has an exponent field for each value, or for each block begun."""
    kernel, constants = (
        (narrow_scaled, narrowing_constants(how)) if how.narrows else (widen_scaled, general_constants(how))
    )
    if how.narrows and scales.size < values.size and scales.min() < LEAST_BLOCK_SCALE:
        scales = np.repeat(scales, BLOCK)[: values.size]
    given, run = _NO_SEED if seeds is None else seeds, 1 if scales.size == values.size else BLOCK
    whole = values.size - values.size % BLOCK

    def seeds_of(piece: slice) -> Words:
        return np.repeat(given, BLOCK) if given.size == 1 else given[piece]

    def work(piece: slice) -> None:
        kernel(
            values[piece],
            seeds_of(piece),
            scales[piece.start // run : piece.stop // run],
            constants,
            out[piece],
        )

    if whole:
        in_pieces(work, whole, threads)
    if rest := values.size - whole:
        tail, last = slice(whole, None), np.empty(BLOCK, out.dtype)
        padded = [np.resize(each, BLOCK) for each in (values[tail], seeds_of(tail), scales[whole // run :])]
        kernel(padded[0], padded[1], padded[2], constants, last)
        out[tail] = last[:rest]


def execute(
    program: Program,
    rules: Rules,
    registers: Mapping[str, Words | int],
    mode: int,
    lanes: int,
    wave: Wave | None,
    threads: int | None = None,
) -> dict[str, Words]:
    fixed = {name: value for name, value in registers.items() if isinstance(value, int)}
    varying = {name: value for name, value in registers.items() if not isinstance(value, int)}
    if wave is None and dataflow(program, rules).crosses_lanes:
        wave = make_wave(program.target)
    tape = record(program, rules, fixed, varying, mode, wave)
    results = {name: np.empty(lanes, np.uint32) for name in tape.outputs}
    in_pieces(
        lambda piece: tape.run(_cut(varying, piece), _cut(results, piece), piece.stop - piece.start),
        lanes,
        threads,
    )
    return results


def _cut(registers: Mapping[str, Words], piece: slice) -> dict[str, Words]:
    return {name: words[piece] for name, words in registers.items()}
