"""The digest recipe `sweep/1`, which docs/file-format.md gives in C. These constants never change."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from vcvt.isa import WORD
from vcvt_vectors.format.model import Sweep

RECIPE = "sweep/1"

# An input's hash starts as its number times this, and each result register is then mixed in.
SPREAD = 0x9E3779B9
# The 32-bit finaliser of MurmurHash3. It is a bijection, so one wrong register always changes a digest.
MIX_SHIFTS = (16, 13, 16)
MIX_FACTORS = (0x85EBCA6B, 0xC2B2AE35)

_CHUNK = 1 << 20


def digest_of(sweep: Sweep) -> int:
    """The sum over all of a sweep's recorded results, unmasked."""
    if sweep.digests:
        return sum(sweep.digests.sums) & WORD
    runs, total = np.array(sweep.runs, np.uint32), 0
    for first in range(sweep.first, sweep.last + 1, _CHUNK):
        inputs = np.arange(first, min(first + _CHUNK, sweep.last + 1)).astype(np.uint32)
        total += digest(inputs, runs[np.searchsorted(runs[:, 0], inputs, side="right") - 1, 1:].T)
    return total & WORD


def digest(inputs: NDArray[Any], results: Iterable[Any]) -> int:
    """`results` has an array, or one value for all inputs, for each register."""
    hashes = inputs.astype(np.uint32) * np.uint32(SPREAD)
    for register in results:
        hashes ^= np.asarray(register).astype(np.uint32)
        for shift, factor in zip(MIX_SHIFTS, (*MIX_FACTORS, 1), strict=True):
            hashes = (hashes ^ (hashes >> np.uint32(shift))) * np.uint32(factor)
    return int(hashes.sum(dtype=np.uint32))
