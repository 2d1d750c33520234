"""How many threads to use."""

import os
from numbers import Integral

from vcvt.errors import VcvtError, quoted

__all__ = ["check_threads", "thread_count"]


def check_threads(threads: object) -> None:
    if threads is not None and (not isinstance(threads, Integral) or int(threads) < 1):
        raise VcvtError(f"threads must be a positive integer, or None for all cores, not {quoted(threads)}")


def thread_count(threads: int | None) -> int:
    """By default, every core that this process may use."""
    if threads is not None:
        return int(threads)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
