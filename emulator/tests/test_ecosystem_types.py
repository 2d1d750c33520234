"""Results in the dtypes of torch and ml_dtypes, and the same dtypes as input."""

import ml_dtypes
import numpy as np
import pytest

import vcvt
from vcvt.api.operands import PIECE

VALUES = np.float32([[0.5, -1.5, 3.0, 6.0], [-0.5, 1.0, 2.0, -4.0]])  # exact in every format
EIGHT_BITS = [
    ("fp8", "gfx950", "float8_e4m3fn"),
    ("bf8", "gfx950", "float8_e5m2"),
    ("fp8", "gfx942", "float8_e4m3fnuz"),
    ("bf8", "gfx942", "float8_e5m2fnuz"),
]
NARROWER = [
    ("fp6", "gfx950", "float6_e2m3fn"),
    ("bf6", "gfx950", "float6_e3m2fn"),
    ("fp4", "gfx950", "float4_e2m1fn"),
]


@pytest.mark.parametrize(("fmt", "arch", "dtype"), EIGHT_BITS + NARROWER)
def test_ml_dtypes_reads_the_codes_as_the_values(fmt, arch, dtype):
    codes = vcvt.quantize(VALUES, fmt, arch, types="ml_dtypes")
    assert codes.dtype == getattr(ml_dtypes, dtype)
    assert not codes.flags.owndata
    assert codes.astype(np.float32).tolist() == VALUES.tolist()
    assert vcvt.dequantize(codes, fmt, arch, types="ml_dtypes").tolist() == VALUES.tolist()


@pytest.mark.parametrize(("fmt", "arch", "dtype"), EIGHT_BITS)
def test_torch_reads_the_codes_as_the_values(torch, fmt, arch, dtype):
    codes = vcvt.quantize(VALUES, fmt, arch, types="torch")
    assert codes.dtype == getattr(torch, dtype)
    assert codes.float().tolist() == VALUES.tolist()
    assert torch.equal(vcvt.dequantize(codes, fmt, arch, types="torch"), torch.from_numpy(VALUES))


def test_torch_holds_fp4_in_pairs(torch):
    codes = vcvt.quantize(VALUES, "fp4", "gfx950", types="torch")
    assert codes.dtype == torch.float4_e2m1fn_x2
    assert codes.view(torch.uint8).tolist() == [[0xB1, 0x75], [0x29, 0xE4]]
    twice = torch.tensor(2.0).to(torch.float8_e8m0fnu)
    assert vcvt.dequantize(codes, "fp4", "gfx950", scale=twice).tolist() == (2 * VALUES).tolist()
    assert vcvt.unpack_codes(codes, "fp4", types="ml_dtypes").astype(np.float32).tolist() == VALUES.tolist()
    with pytest.raises(vcvt.VcvtError, match="multiple of 2 codes"):
        vcvt.quantize(VALUES[:, :3], "fp4", "gfx950", types="torch")
    for read in (lambda: vcvt.dequantize(codes, "fp6", "gfx950"), lambda: vcvt.unpack_codes(codes, "fp6")):
        with pytest.raises(vcvt.VcvtError, match="not float4_e2m1fn_x2"):
            read()


@pytest.mark.parametrize(
    ("shape", "scales"), [((PIECE + 3,), ()), ((2, PIECE), (2, 1)), ((PIECE, 3), (2, 1, 6))]
)
def test_many_pairs_are_taken_apart_a_piece_at_a_time(torch, shape, scales):
    rng = np.random.default_rng(0)
    packed, scale = rng.integers(0, 256, shape, np.uint8), rng.integers(120, 130, scales, np.uint8)
    values = vcvt.dequantize(
        torch.from_numpy(packed).view(torch.float4_e2m1fn_x2), "fp4", "gfx950", scale=scale
    )
    assert np.array_equal(
        values, vcvt.dequantize(vcvt.unpack_codes(packed, "fp4"), "fp4", "gfx950", scale=scale)
    )


def test_torch_holds_fp6_as_bytes(torch):
    codes = vcvt.quantize(VALUES, "fp6", "gfx950", types="torch")
    assert codes.dtype == vcvt.pack_codes(codes, "fp6", types="torch").dtype == torch.uint8
    assert codes.tolist() == vcvt.quantize(VALUES, "fp6", "gfx950").tolist()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"types": "jax"}, "types must be 'torch', 'ml_dtypes', or None"),
        ({"types": np.zeros(2)}, "types must be"),
        ({"types": "ml_dtypes", "out": np.empty((2, 4), np.uint8)}, "not both"),
        ({"types": "torch"}, "cannot be imported"),  # it is hidden from a test without its fixture
    ],
)
def test_types_that_cannot_be_given_are_refused(options, message):
    with pytest.raises(vcvt.VcvtError, match=message):
        vcvt.quantize(VALUES, "fp8", "gfx950", **options)
