"""The arrays that kernels work on."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from vcvt._fast.jit import inline

Words = NDArray[np.uint32]
Bytes = NDArray[np.uint8]


def frozen_words(numbers: Sequence[int]) -> Words:
    words = np.array(numbers, np.uint32)
    words.flags.writeable = False
    return words


@inline
def copy(source: NDArray[Any], destination: NDArray[Any]) -> None:
    """As much as fits. Slice assignment is slower to run and much slower to compile."""
    for index in range(min(source.size, destination.size)):
        destination[index] = source[index]
