"""The models of libraries and the test helpers refuse arrays that are too large."""

import numpy as np
import pytest
from hypothesis import given

import vcvt
from vcvt_conformance import libraries, testing

FLOATS = np.broadcast_to(np.float32(1), (10**6, 10**6))
CODES = np.broadcast_to(np.uint8(1), FLOATS.shape)


@pytest.mark.parametrize(
    "call",
    [
        lambda: libraries.ck_host(FLOATS[:1], "e4m3", random_bits=CODES[:, :1]),
        lambda: libraries.ck_device(FLOATS, "e4m3"),
        lambda: libraries.ck_host_widen(CODES, "e4m3"),
        lambda: libraries.ck_device_widen(CODES, "e4m3"),
        lambda: libraries.hip_bfloat16(FLOATS),
        lambda: libraries.hip_bfloat16_widen(CODES),
        lambda: libraries.hip_bfloat16_arithmetic(CODES[:1], "+", CODES[:, :1]),
        lambda: libraries.half(FLOATS),
        lambda: libraries.half_widen(CODES),
        lambda: testing.assert_bits_equal(FLOATS, FLOATS),
        lambda: testing.f32_arrays("fp8", "gfx942", shape=FLOATS.shape),
    ],
)
def test_a_trillion_elements_are_refused(call):
    with pytest.raises(vcvt.VcvtError, match="elements are over the limit of"):
        call()


@given(testing.seeds())
def test_a_drawn_seed_gets_no_warning_however_small(seed):
    assert vcvt.quantize(1.0625, "fp8", "gfx950", random_bits=seed) == 0x38 + (seed >> 31)
