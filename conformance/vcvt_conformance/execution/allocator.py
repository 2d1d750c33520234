"""A hint to the C allocator, for loops that make and drop arrays of about a megabyte."""

import numpy as np


def keep_freed_memory() -> None:
    """Once glibc has freed a block this large, it stops returning smaller ones to the system.

    Otherwise each new array is paged in again, which can take longer than the work on it.
    """
    np.empty(1 << 24, np.uint8)
