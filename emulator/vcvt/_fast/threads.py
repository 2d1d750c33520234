"""Splits array work over threads."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from vcvt._machine.cores import thread_count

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
