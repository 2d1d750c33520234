"""The fast path's entry points for arrays, whose work is split over threads."""

from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
from numpy.typing import NDArray

from vcvt.arguments import thread_count
from vcvt.asm import Program
from vcvt.fast.mapping import Operands, map_lanes
from vcvt.fast.tape import record
from vcvt.fast.walk import Body
from vcvt.isa import Rules
from vcvt.machine import Wave, dataflow, make_wave
from vcvt.simd import (
    Words,
)

_LEAST_PER_THREAD = 1 << 19  # below this, starting a thread costs more than it saves
_LEAST_MAPPED = 1 << 21  # the same for one conversion alone, which is quicker than a program


def in_pieces(
    work: Callable[[slice], None], size: int, threads: int | None, least: int = _LEAST_PER_THREAD
) -> None:
    """Calls `work` on slices that cover range(size)."""
    pieces = min(thread_count(threads), size // least) if size >= 2 * least else 1
    if pieces == 1:
        work(slice(0, size))
        return
    bounds = [size * piece // pieces // 64 * 64 for piece in range(pieces)] + [size]
    # A pool for each call leaves no threads behind, so the process can still fork.
    with ThreadPoolExecutor(pieces - 1) as pool:
        others = pool.map(work, map(slice, bounds[1:-1], bounds[2:]))
        work(slice(0, bounds[1]))
        list(others)


def map_on_threads(body: Body, operands: Operands, out: NDArray[Any], threads: int | None) -> None:
    """As `map_lanes`. Each thread takes a part of the longest axis."""
    if out.size < 2 * _LEAST_MAPPED or threads == 1:
        map_lanes(body, operands, out)
        return
    whole, length = (
        [None if each is None else np.broadcast_to(each, out.shape) for each in operands],
        max(out.shape),
    )

    def work(piece: slice) -> None:
        part = (*[slice(None)] * out.shape.index(length), piece)
        map_lanes(body, [None if each is None else each[part] for each in whole], out[part])

    in_pieces(work, length, min(thread_count(threads), out.size // _LEAST_MAPPED), least=1)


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
