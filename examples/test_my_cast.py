"""Tests a cast of your own against vcvt's model of the MI300X. Copy this file and replace `my_cast`.

It needs pytest and vcvt's extra `testing`. Run it with `pytest test_my_cast.py`.
"""

import numpy as np
from hypothesis import given, settings

import vcvt
from vcvt_conformance.testing import assert_bits_equal, f32_arrays


def my_cast(x):
    """float32 to E4M3 FNUZ codes, by nearest even."""
    magnitude = np.where(np.isfinite(x), np.abs(x), 256).clip(max=256)  # 256 is past the largest value
    exponent = np.frexp(magnitude.clip(min=2.0**-7))[1] - 1
    code = 8 * (exponent + 7) + np.rint(np.ldexp(magnitude, 3 - exponent)).astype(int)
    return np.where(np.signbit(x) & (code > 0), code | 0x80, code).astype(np.uint8)


@settings(deadline=None)  # the first call may compile vcvt's kernels
@given(f32_arrays("fp8", "mi300x"))
def test_my_cast_matches_the_mi300x_model(x):
    expected = vcvt.quantize(x, "fp8", "mi300x")
    assert_bits_equal(my_cast(x), expected, inputs=x, fmt="fp8", arch="mi300x")
