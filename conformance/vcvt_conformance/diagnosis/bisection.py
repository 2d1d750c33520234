"""Finds where a step function of a format's bits changes, without trying every input."""

from collections.abc import Callable

import numpy as np

from vcvt.isa import ones
from vcvt_conformance.code_arrays import Integers

_GRID_BITS = 19  # a sixteenth of an f32 binade


def changes(function: Callable[[Integers], Integers], width: int) -> Integers:
    """The inputs, unsorted, at which any row of results changes.

    Within a step of the grid, no result may come back to an earlier one. Narrower formats are tried whole.
    """
    step = 1 << _GRID_BITS if width == 32 else 1
    high: Integers = np.arange(step, (1 << width) + 1, step)
    at_high, at_low = function(np.minimum(high, ones(width))), function(high - step)
    while True:
        differs = (at_low != at_high).any(axis=0)
        high, at_low, at_high = high[differs], at_low[:, differs], at_high[:, differs]
        if step == 1 or not high.size:
            return np.asarray(high)
        step //= 2
        at_middle = function(high - step)
        high = np.concatenate([high - step, high])
        at_low, at_high = np.hstack([at_low, at_middle]), np.hstack([at_middle, at_high])
