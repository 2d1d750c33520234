"""The libraries' casts, against Composable Kernel's own tables and other implementations."""

import ctypes
import platform
import subprocess
import sys
import threading

import ml_dtypes
import numpy as np
import pytest
import yaml

import vcvt
from vcvt.fast import run
from vcvt_conformance import libraries as lib
from vcvt_conformance.libraries.inputs import nearest_words
from vcvt_conformance.testing import assert_bits_equal

DTYPES = {
    "e4m3fnuz": ml_dtypes.float8_e4m3fnuz,
    "e5m2fnuz": ml_dtypes.float8_e5m2fnuz,
    "e4m3": ml_dtypes.float8_e4m3fn,
    "e5m2": ml_dtypes.float8_e5m2,
}
INSTRUCTIONS = {
    "e4m3fnuz": ("fp8", "gfx942"),
    "e5m2fnuz": ("bf8", "gfx942"),
    "e4m3": ("fp8", "gfx950"),
    "e5m2": ("bf8", "gfx950"),
}
RNG = np.random.default_rng(0)
CODES, HALVES = np.arange(256, dtype=np.uint8), np.arange(1 << 16, dtype=np.uint16)
LOW_BITS = np.uint32(
    [0, 1, 0xFFF, 0x1000, 0x1001, 0x3000, 0x7FFF, 0x8000, 0x8001, 0xFFFF]
)  # f16 and bf16 ties
X = (HALVES.astype(np.uint32)[:, None] << 16 | LOW_BITS).view(np.float32).ravel()
SEEDS = RNG.integers(0, 1 << 32, X.size, np.uint32)
NUMBERS = X[~np.isnan(X)]
PAIRS = RNG.integers(0, 1 << 16, (2, 200_000), np.uint16)
PAIRS[1, ::2] = PAIRS[0, ::2] ^ PAIRS[1, ::2] & 0x81FF  # close enough to cancel
PAIRS[:, :64] = np.reshape(
    np.meshgrid(*[[0, 0x8000, 1, 0x8001, 0x7F7F, 0x7F80, 0xFF80, 0x7F81]] * 2), (2, -1)
)
WIDE = np.concatenate([np.nextafter(np.float64(NUMBERS[::7]), way) for way in (-np.inf, np.inf)])

formats = pytest.mark.parametrize("fmt", DTYPES)


def floats(*words):
    return np.uint32(words).view(np.float32)


def cast(x, *dtypes):
    with np.errstate(all="ignore"):
        for dtype in dtypes:
            x = x.astype(dtype)
    return x


def test_the_host_path_equals_every_table(shared):
    tables = yaml.load((shared / "evidence" / "ck-host-cast.yaml").read_text(), yaml.CSafeLoader)
    assert len(tables) == 28
    for table in tables:
        starts, codes = np.uint32(list(table["runs"])), np.uint8(list(table["runs"].values()))
        bits = HALVES if table["source"] == "f16" else np.concatenate([starts, starts - 1, SEEDS[:50_000]])
        x = bits.view(f"f{bits.itemsize}")
        actual = lib.ck_host(x, table["format"], clip=table["clip"], random_bits=table["seed"])
        assert_bits_equal(actual, codes[np.searchsorted(starts, bits, "right") - 1], inputs=x)


@formats
def test_within_the_range_the_host_rounds_to_nearest_even(fmt):
    info = ml_dtypes.finfo(DTYPES[fmt])
    x = NUMBERS[(abs(NUMBERS) >= float(info.smallest_subnormal)) & (abs(NUMBERS) <= float(info.max))]
    assert_bits_equal(lib.ck_host(x, fmt), x.astype(DTYPES[fmt]), inputs=x)


@pytest.mark.parametrize(
    ("fmt", "clipped", "unclipped"),
    [
        ("e4m3fnuz", [0xFF, 0xFF, 0x80, 0x00], [0x80, 0x80, 0x80, 0x00]),
        ("e5m2fnuz", [0xFF, 0xFF, 0x80, 0x00], [0x80, 0x80, 0x80, 0x00]),
        ("e4m3", [0xFE, 0xFE, 0xFF, 0x80], [0xFF, 0xFF, 0xFF, 0x80]),
        ("e5m2", [0xFB, 0xFB, 0xFF, 0x80], [0xFC, 0xFC, 0xFF, 0x80]),
    ],
)
def test_the_host_overflows_and_underflows_before_rounding(fmt, clipped, unclipped):
    info = ml_dtypes.finfo(DTYPES[fmt])
    x = -np.float32([float(info.max) * 1.001, np.inf, np.nan, float(info.smallest_subnormal) * 0.999])
    assert [lib.ck_host(x, fmt, clip=clip).tolist() for clip in (True, False)] == [clipped, unclipped]


@pytest.mark.parametrize(("dtype", "half_way"), [(np.float32, 1 << 19), (np.float16, 1 << 6)])
def test_the_host_reads_each_values_low_seed_bits(dtype, half_way):
    seeds = [half_way - 1, half_way, -2 * half_way]
    codes = lib.ck_host(dtype([[1.0625], [2.125]]), "e4m3", random_bits=seeds)
    assert codes.tolist() == [[0x38, 0x39, 0x38], [0x40, 0x41, 0x40]]


@formats
@pytest.mark.parametrize("seeds", [None, SEEDS], ids=["nearest", "stochastic"])
def test_the_device_clamps_finite_values_and_then_runs_the_instruction(fmt, seeds):
    largest = float(ml_dtypes.finfo(DTYPES[fmt]).max)
    for clip, x in ((False, X), (True, np.where(np.isfinite(X), X.clip(-largest, largest), X))):
        expected = vcvt.quantize(x, *INSTRUCTIONS[fmt], random_bits=seeds)
        assert_bits_equal(lib.ck_device(X, fmt, clip=clip, random_bits=seeds), expected, inputs=X)
    halves = HALVES.view(np.float16)
    assert_bits_equal(lib.ck_device(halves, fmt), lib.ck_device(cast(halves, np.float32), fmt))


@formats
@pytest.mark.parametrize(
    ("dtype", "host_nan", "device_nan"), [(np.float32, 0x7F800001, 0xFFC00000), (np.float16, 0x7C01, 0xFE00)]
)
def test_widening(fmt, dtype, host_nan, device_nan):
    exact = cast(CODES.view(DTYPES[fmt]), np.float32, dtype)

    def bits(values, nan):
        return np.where(np.isnan(values), nan, values.view(f"u{values.itemsize}"))

    assert_bits_equal(lib.ck_host_widen(CODES, fmt, clip=False, dtype=dtype), bits(exact, host_nan))
    assert_bits_equal(lib.ck_host_widen(CODES, fmt, dtype=dtype), bits(exact.clip(-57344, 57344), host_nan))
    assert_bits_equal(lib.ck_device_widen(CODES, fmt, dtype=dtype), bits(exact, device_nan))


def test_hip_bfloat16():
    assert_bits_equal(lib.hip_bfloat16(NUMBERS), cast(NUMBERS, ml_dtypes.bfloat16), inputs=NUMBERS)
    assert_bits_equal(lib.hip_bfloat16(NUMBERS, truncate=True), np.uint16(NUMBERS.view(np.uint32) >> 16))
    nans = floats(0x7F800001, 0xFF820000, 0x7FFFFFFF, 0xFFC08000)
    for truncate in (False, True):
        assert_bits_equal(lib.hip_bfloat16(nans, truncate=truncate), [0x7F81, 0xFF82, 0x7FFF, 0xFFC1])
    assert_bits_equal(lib.hip_bfloat16_widen(HALVES), X[:: LOW_BITS.size])


@pytest.mark.parametrize(
    ("symbol", "operation"), [("+", np.add), ("-", np.subtract), ("*", np.multiply), ("/", np.divide)]
)
def test_hip_bfloat16_computes_in_f32(symbol, operation):
    with np.errstate(all="ignore"):
        result = operation(*PAIRS.view(ml_dtypes.bfloat16).astype(np.float32))
    expected = np.where(np.isnan(result), 0x7FC0, cast(result, ml_dtypes.bfloat16).view(np.uint16))
    actual = lib.hip_bfloat16_arithmetic(PAIRS[0], symbol, PAIRS[1])
    assert_bits_equal(actual, expected, inputs={"a": PAIRS[0], "b": PAIRS[1]})


def test_half():
    assert_bits_equal(lib.half(NUMBERS), cast(NUMBERS, np.float16), inputs=NUMBERS)
    assert_bits_equal(lib.half(floats(0x7F800001, 0xFF802000, 0x7FFFFFFF)), [0x7E00, 0xFE01, 0x7FFF])
    numbers = HALVES[HALVES & 0x7FFF <= 0x7C00]
    assert_bits_equal(lib.half_widen(numbers), numbers.view(np.float16).astype(np.float32))
    assert_bits_equal(lib.half_widen([lib.HALF_NAN, 0xFFFF]), [0x7FC02000, 0xFFFFE000])


@pytest.mark.parametrize("dtype", [np.float64, np.longdouble])
def test_wider_floats_are_rounded_to_f32_first(dtype):
    ties = (np.float64(NUMBERS[:-1]) / 2 + np.float64(NUMBERS[1:].clip(-1e38, 1e38)) / 2)[::3]
    x = np.concatenate([WIDE, ties, [1e300, -1e-300, 2.0**128 - 2.0**103, np.nan, -np.nan]]).astype(dtype)
    assert_bits_equal(nearest_words(x), cast(x, np.float32))
    assert_bits_equal(lib.half(dtype(1 + 2**-11 + 2**-40)), 0x3C00)


NARROWING = [lambda x: lib.ck_host(x, "e5m2"), lambda x: lib.ck_device(x, "e5m2"), lib.hip_bfloat16, lib.half]
WIDENING = [
    lambda codes: lib.ck_host_widen(codes, "e5m2"),
    lambda codes: lib.ck_device_widen(codes, "e5m2", dtype=np.float16),
    lib.hip_bfloat16_widen,
    lib.half_widen,
    lambda bits: lib.hip_bfloat16_arithmetic(bits, "*", 0x4000),
]


@pytest.mark.parametrize(
    ("function", "dtypes"),
    [(each, ["f4", ">f4", "f2", ">f2", "f8", ">f8", ml_dtypes.bfloat16]) for each in NARROWING]
    + [(each, ["u1", "i2", ">u2", "i8"]) for each in WIDENING],
)
def test_any_shape_layout_and_type(function, dtypes):
    base = np.arange(24).reshape(2, 3, 4).astype(dtypes[0])
    expected = function(base)
    assert expected.shape == base.shape
    for dtype in dtypes:
        assert_bits_equal(function(base.astype(dtype).T[::-2]), expected.T[::-2])
    assert_bits_equal(function(base.tolist()), expected)
    assert_bits_equal(function(base[1, 1, 1]), expected[1, 1, 1])
    assert function([]).shape == (0,)


def test_torch_tensors(torch):
    x = torch.tensor([1.0625, -3.0], requires_grad=True)
    assert lib.ck_host(x.half(), "e4m3", random_bits=torch.tensor([64, 0])).tolist() == [0x39, 0xC4]
    assert_bits_equal(lib.hip_bfloat16_widen(x.bfloat16()), x)
    assert_bits_equal(lib.ck_host_widen(x.to(torch.float8_e5m2), "e5m2"), [1.0, -3.0])


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: lib.ck_host([1.0], "e4m3fn"), "not 'e4m3fn'"),
        (lambda: lib.ck_host([1.0], None), "fmt must be"),
        (lambda: lib.ck_host([1], "e4m3"), "could be bits or values"),
        (lambda: lib.half([1j]), "must hold floats"),
        (lambda: lib.ck_host([1.0], "e4m3", clip="no"), "`clip` must be True or False"),
        (lambda: lib.hip_bfloat16([1.0], truncate="no"), "`truncate` must be True or False"),
        (lambda: lib.ck_host([1.0, 2.0], "e4m3", random_bits=[1, 2, 3]), "do not broadcast"),
        (lambda: lib.ck_host([1.0], "e4m3", random_bits=0.5), "32-bit integers"),
        (lambda: lib.ck_device([1.0], "e4m3", "mi300x"), "use the format e4m3fnuz, or gfx950"),
        (lambda: lib.ck_device_widen([1], "e5m2fnuz", "gfx1201"), "use the format e5m2, or gfx942"),
        (lambda: lib.ck_host_widen([256], "e4m3"), "no 8-bit code"),
        (lambda: lib.ck_host_widen(CODES.view(DTYPES["e4m3"]), "e4m3fnuz"), "view them as uint8"),
        (lambda: lib.ck_host_widen([1], "e4m3", dtype=np.float64), "dtype must be"),
        (lambda: lib.half_widen([0x10000]), "no 16-bit pattern"),
        (lambda: lib.hip_bfloat16_widen(np.float16(1)), "uint16 bits or bfloat16, not float16"),
        (lambda: lib.hip_bfloat16_arithmetic(0, "%", 0), "operator must be"),
    ],
)
def test_bad_input_is_refused(call, message):
    with pytest.raises(vcvt.VcvtError, match=message):
        call()


def results():
    return [
        *(function(x) for function in NARROWING for x in (X, WIDE, HALVES.view(np.float16))),
        *(function(CODES) for function in WIDENING),
        *(lib.hip_bfloat16_arithmetic(PAIRS[0], symbol, PAIRS[1]) for symbol in "+-*/"),
    ]


@pytest.mark.skipif(
    (platform.machine(), platform.libc_ver()[0]) != ("x86_64", "glibc"), reason="sets MXCSR through glibc"
)
@pytest.mark.parametrize("rounding", [1, 2, 3], ids=["down", "up", "toward zero"])
def test_the_hosts_rounding_and_flush_flags_change_nothing(rounding):
    expected, libm, usual = results(), ctypes.CDLL("libm.so.6"), (ctypes.c_uint32 * 8)()
    libm.fegetenv(usual)
    libm.fesetenv((ctypes.c_uint32 * 8)(*usual[:7], usual[7] | 0x8040 | rounding << 13))
    try:
        assert floats(1) * np.float32(1) == 0
        actual = results()
    finally:
        libm.fesetenv(usual)
    for each, wanted in zip(actual, expected, strict=True):
        assert_bits_equal(each, wanted)


def test_the_device_path_stays_on_the_callers_thread(monkeypatch):
    threads = set()
    monkeypatch.setattr(run, "map_lanes", lambda *arguments: threads.add(threading.current_thread()))
    lib.ck_device_widen(lib.ck_device(np.zeros(1 << 22, np.float32), "e4m3"), "e4m3")
    assert threads == {threading.current_thread()}


def test_importing_does_not_load_numba():
    code = "import sys, vcvt_conformance.libraries; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
