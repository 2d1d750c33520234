"""ml_dtypes and gfloat, where their rules are the hardware's."""

import gfloat
import gfloat.formats
import ml_dtypes
import numpy as np
import pytest

import vcvt
from strategies import ARCHS
from vcvt.isa import F32, FLAVOURS
from vcvt.reference import locate, magnitude_of, nearest_even

DTYPES = {
    ("gfx942", "fp8"): ml_dtypes.float8_e4m3fnuz,
    ("gfx942", "bf8"): ml_dtypes.float8_e5m2fnuz,
    **{(arch, "fp8"): ml_dtypes.float8_e4m3fn for arch in ARCHS[1:]},
    **{(arch, "bf8"): ml_dtypes.float8_e5m2 for arch in ARCHS[1:]},
}
GFLOAT = {"fp8": gfloat.formats.format_info_ocp_e4m3, "bf8": gfloat.formats.format_info_ocp_e5m2}

# Every bf16 value, and so every tie, with its f32 neighbours; and random bits.
_TIES = np.arange(1 << 16, dtype=np.uint32) << 16
_RANDOM = np.random.default_rng(1).integers(0, 1 << 32, 1 << 18, dtype=np.uint32)
INPUTS = np.concatenate([_TIES - 1, _TIES, _TIES + 1, _RANDOM]).view(np.float32)
NUMBERS = INPUTS[~np.isnan(INPUTS)]


@pytest.mark.parametrize(("arch", "fmt"), DTYPES)
def test_ml_dtypes_narrows_alike_except_for_nan_bits(arch, fmt):
    with np.errstate(over="ignore", invalid="ignore"):
        expected = NUMBERS.astype(DTYPES[arch, fmt]).view(np.uint8)
    np.testing.assert_array_equal(vcvt.quantize(NUMBERS, fmt, arch), expected)


@pytest.mark.parametrize(("arch", "fmt"), DTYPES)
def test_ml_dtypes_widens_alike_except_for_nan_bits(arch, fmt):
    codes = np.arange(256, dtype=np.uint8)
    values = codes.view(DTYPES[arch, fmt]).astype(np.float32)
    expected = np.where(np.isnan(values), 0xFFC00000, values.view(np.uint32))
    np.testing.assert_array_equal(vcvt.dequantize(codes, fmt, arch).view(np.uint32), expected)


@pytest.mark.parametrize("fmt", GFLOAT)
@pytest.mark.parametrize(
    ("seed", "rounding"), [(None, gfloat.RoundMode.TiesToEven), (0, gfloat.RoundMode.TowardZero)]
)
def test_gfloat_saturates_alike(fmt, seed, rounding):
    expected = gfloat.round_ndarray(GFLOAT[fmt], NUMBERS.astype(np.float64), rounding, sat=True)
    codes = vcvt.quantize(NUMBERS, fmt, "gfx950", fp16_ovfl=True, random_bits=seed)
    np.testing.assert_array_equal(codes, gfloat.encode_ndarray(GFLOAT[fmt], expected))


@pytest.mark.parametrize(("fmt", "seed_bits"), [("fp8", 20), ("bf8", 21)])
def test_gfloat_rounds_normal_values_stochastically_alike(fmt, seed_bits):
    values = NUMBERS[np.isfinite(NUMBERS) & (np.abs(NUMBERS) >= GFLOAT[fmt].smallest_normal)]
    seeds = np.random.default_rng(2).integers(0, 1 << 32, values.size)
    expected = gfloat.round_ndarray(
        GFLOAT[fmt],
        values.astype(np.float64),
        gfloat.RoundMode.StochasticFastest,
        True,
        seeds >> (32 - seed_bits),
        seed_bits,
    )
    codes = vcvt.quantize(values, fmt, "gfx1201", fp16_ovfl=True, random_bits=seeds)
    np.testing.assert_array_equal(codes, gfloat.encode_ndarray(GFLOAT[fmt], expected))


NARROW_FORMATS = {
    fmt.name: fmt for flavour in FLAVOURS.values() for fmt in flavour.values() if fmt is not F32
}


@pytest.mark.parametrize("fmt", NARROW_FORMATS.values(), ids=NARROW_FORMATS)
def test_the_format_records_and_the_rounder_serve_every_format(fmt):
    dtype, storage = np.dtype(fmt.dtype), np.uint8 if fmt.width <= 8 else np.uint16
    codes = np.arange(1 << fmt.width).astype(storage)
    np.testing.assert_array_equal(
        [fmt.value(code) for code in codes.tolist()], codes.view(dtype).astype(np.float32)
    )
    values = NUMBERS[(NUMBERS >= 0) & (fmt.value(fmt.max_code) >= NUMBERS) & ~np.signbit(NUMBERS)][::7]
    rounded = [nearest_even(locate(magnitude_of(bits, F32), fmt)) for bits in values.view(np.uint32).tolist()]
    assert rounded == values.astype(dtype).view(storage).tolist()
