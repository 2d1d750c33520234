"""A user's casts from f16 to fp8."""

import numpy as np


def zero(x):
    return np.zeros(x.shape, np.uint8)


def fails(x):
    if (x == 2).any():
        raise ValueError("not 2")
    return zero(x)
