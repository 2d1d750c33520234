"""The kernels of the corpus, as code objects and as assembly, against NumPy and ml_dtypes."""

from functools import partial

import ml_dtypes
import numpy as np
import pytest

import vcvt
from kernel_kit import CORPUS, compile_hip, compile_triton

ARCHS = ("gfx942", "gfx950", "gfx1201", "gfx1250")
F32, BF16, U8 = np.float32, ml_dtypes.bfloat16, np.uint8
TYPES = {
    "f32": F32,
    "f16": np.float16,
    "bf16": BF16,
    "e4m3": ml_dtypes.float8_e4m3fn,
    "e4m3fnuz": ml_dtypes.float8_e4m3fnuz,
    "e5m2": ml_dtypes.float8_e5m2,
    "e5m2fnuz": ml_dtypes.float8_e5m2fnuz,
}
CASTS = "f32_e4m3 f32_e4m3fnuz f32_e5m2 f32_e5m2fnuz f16_e4m3 f16_e4m3fnuz f16_e5m2 bf16_e4m3 bf16_e4m3fnuz e4m3_f32 e4m3fnuz_f32 e4m3_bf16 e4m3fnuz_f16 e5m2fnuz_f16"
N, ROWS, WIDTH = 3 * 1024 + 384, 5, 784  # neither fills its last workgroup

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")
every_arch = pytest.mark.parametrize("arch", ARCHS)


def values(shape, dtype=F32, binades=6):
    random = np.random.default_rng(0)
    return (random.normal(size=shape) * 2.0 ** random.integers(-binades, binades, shape)).astype(dtype)


def every_value(dtype):
    """Of an f32: every bf16, which holds each tie of an 8-bit format, and the f32 on each side of it."""
    if dtype is F32:
        return (
            ((np.arange(1 << 16, dtype=np.uint32) << 16)[:, None] + np.uint32([0, 1, 0xFFFF]))
            .ravel()
            .view(F32)
        )
    return np.arange(1 << 8 * np.dtype(dtype).itemsize).astype(f"u{np.dtype(dtype).itemsize}").view(dtype)


def own_fp8(arch):
    return ("e4m3fnuz", F32(240)) if arch == "gfx942" else ("e4m3", F32(448))


def saturated(x, name):
    top = float(ml_dtypes.finfo(TYPES[name]).max)
    return np.clip(x.astype(F32), -top, top).astype(TYPES[name])


def differing(got, expected):
    """Any NaN will do for another, since NumPy says nothing of their bits."""
    got, expected = got.ravel(), expected.ravel()
    bits = f"u{got.itemsize}"
    return (got.view(bits) != expected.view(bits)) & ~(
        np.isnan(got.astype(F32)) & np.isnan(expected.astype(F32))
    )


def assert_same(got, expected):
    assert got.dtype == expected.dtype
    wrong = differing(got, expected)
    assert not wrong.any(), (
        f"{wrong.sum()} differ: {got.ravel()[wrong][:5]} for {expected.ravel()[wrong][:5]}"
    )


def assert_near(got, expected):
    """The tolerance for approximate instructions and reordered sums: one code in 200 may be its neighbour."""
    distance = np.abs(got.view(U8).astype(int) - expected.view(U8))
    assert distance.max() <= 1
    assert distance.mean() <= 1 / 200


def launch_each(kernels, grid, block, *arguments, shared=0):
    """The code object and the assembly must store the same bytes."""
    copies = [each.copy() if isinstance(each, np.ndarray) else each for each in arguments]
    runs = [
        kernel.launch(grid, block, *given, shared=shared)
        for kernel, given in zip(kernels, (arguments, copies), strict=True)
    ]
    assert [np.asarray(each).tobytes() for each in arguments] == [
        np.asarray(each).tobytes() for each in copies
    ]
    return runs[0]


@pytest.fixture
def from_triton(triton):
    def build(name, arch, pointers, **constants):
        compiled = compile_triton(name, arch, pointers, **constants)
        kernels = [vcvt.load_kernel(compiled), vcvt.load_kernel(compiled.asm["amdgcn"])]
        return lambda grid, *arguments: launch_each(
            kernels, grid, 4 * kernels[0].wave_size, *arguments, shared=compiled.metadata.shared
        )

    return build


@pytest.fixture
def from_hip(llvm, disassembler, tmp_path):
    def build(name, arch):
        files = [
            compile_hip(CORPUS / f"{name}.hip", tmp_path / f"kernel{suffix}", arch)
            for suffix in (".co", ".s")
        ]
        return partial(launch_each, [vcvt.load_kernel(each) for each in files])

    return build


def blocks(count, size=1024):
    return -(-count // size)


@every_arch
@pytest.mark.parametrize("cast", CASTS.split())
def test_a_triton_cast(from_triton, arch, cast):
    source, result = cast.split("_")
    x = every_value(TYPES[source])
    y, wide = np.zeros(x.size, TYPES[result]), x.astype(F32)
    run = from_triton("cast", arch, [source, result])(blocks(x.size), x, y, x.size)
    expected = saturated(x, result) if y.itemsize == 1 else x.astype(F32).astype(y.dtype)
    # Where Triton's own code departs from a saturating cast.
    if result.endswith("fnuz") and arch != "gfx942":
        expected[np.isinf(wide)] = np.nan
    if result in ("e4m3", "e5m2") and arch == "gfx1250":
        assert "scaled-infinity" in run.assumptions
        expected[np.isinf(wide)] = np.nan
    if cast == "f16_e4m3" and arch in ("gfx942", "gfx1201"):
        late = (np.abs(wide) >= 464.25) & (np.abs(wide) <= 479.75)
        assert late.sum() == 126
        expected[late] = np.nan
    if cast == "e4m3_bf16" and arch in ("gfx942", "gfx1201"):
        expected[[0x7F, 0xFF]] = 480, -480
    assert not (wrong := differing(y, expected)).any(), (x[wrong][:8], y[wrong][:8], wrong.sum())


@every_arch
def test_tritons_cast_toward_zero(from_triton, arch):
    x = np.clip(values(N, binades=18), -57344, 57344)
    y, codes = np.zeros(N, TYPES["e5m2"]), np.arange(0x7C, dtype=U8)
    from_triton("cast_rtz", arch, ["f32", "e5m2"])(blocks(N), x, y, N)
    below = np.searchsorted(codes.view(y.dtype).astype(F32), np.abs(x), side="right") - 1
    assert_same(y, (codes[below] | np.signbit(x).astype(U8) << 7).view(y.dtype))


@every_arch
def test_static_quant(from_triton, arch):
    (q, top), x, scale = own_fp8(arch), values(N, BF16), F32([0.037])
    y = np.zeros(N, TYPES[q])
    from_triton("static_quant", arch, ["bf16", q, "f32"], MAX=float(top))(blocks(N), x, y, scale, N)
    assert_same(y, saturated(x.astype(F32) * (F32(1) / scale), q))


@every_arch
def test_tensor_amax(from_triton, arch):
    (_, top), x, scale = own_fp8(arch), values(N, BF16), F32([0])
    from_triton("tensor_amax", arch, ["bf16", "f32"], MAX=float(top))(blocks(N), x, scale, N)
    assert scale[0] == np.abs(x.astype(F32)).max() / top


def row_scales(x, top):
    return np.maximum(np.abs(x.astype(F32)).max(1) / top, F32(1 / (float(top) * 512)))


@every_arch
def test_per_token(from_triton, arch):
    (q, top), x = own_fp8(arch), values((ROWS, WIDTH), BF16)
    y, scale = np.zeros(x.shape, TYPES[q]), np.zeros(ROWS, F32)
    from_triton("per_token", arch, ["bf16", q, "f32"], MAX=float(top))(ROWS, x, y, scale, WIDTH)
    assert_same(scale, row_scales(x, top))
    assert_same(y, saturated(x.astype(F32) / scale[:, None], q))


@every_arch
def test_group128(from_triton, arch):
    (q, top), x = own_fp8(arch), values((N // 128, 128), BF16)
    y, scale = np.zeros(x.shape, TYPES[q]), np.zeros(len(x), F32)
    from_triton("group128", arch, ["bf16", q, "f32"], MAX=float(top))(blocks(N), x, y, scale, N)
    assert_same(scale, np.abs(x.astype(F32)).max(1) / top)
    assert_same(y, saturated(x.astype(F32) / scale[:, None], q))


@every_arch
def test_dequant128(from_triton, arch):
    q, _ = own_fp8(arch)
    x, y, scale = saturated(values((N // 128, 128)), q), np.zeros(N, BF16), np.abs(values(N // 128))
    from_triton("dequant128", arch, [q, "bf16", "f32"])(blocks(N), x, y, scale, N)
    assert_same(y, (x.astype(F32) * scale[:, None]).astype(BF16))


@every_arch
def test_rmsnorm_quant(from_triton, arch):
    (q, top), x, w = own_fp8(arch), values((ROWS, WIDTH), BF16), values(WIDTH, BF16, 1)
    y, scale = np.zeros(x.shape, TYPES[q]), np.zeros(ROWS, F32)
    run = from_triton("rmsnorm_quant", arch, ["bf16", q, "f32", "bf16"], MAX=float(top))(
        ROWS, x, y, scale, w, WIDTH
    )
    wide = x.astype(np.float64)
    normed = wide / np.sqrt((wide * wide).mean(1, keepdims=True) + 1e-6) * w.astype(np.float64)
    np.testing.assert_allclose(scale, np.abs(normed).max(1) / top, rtol=1e-6)
    assert_near(y, saturated(normed / scale[:, None], q))
    assert "approximation" in run.assumptions


@every_arch
def test_silu_quant(from_triton, arch):
    (q, top), x, scale = own_fp8(arch), values((ROWS, 2, WIDTH), BF16, 3), F32([0.05])
    y = np.zeros((ROWS, WIDTH), TYPES[q])
    from_triton("silu_quant", arch, ["bf16", q, "f32"], MAX=float(top))(ROWS, x, y, scale, WIDTH)
    a, b = x[:, 0].astype(np.float64), x[:, 1].astype(np.float64)
    assert_near(y, saturated(a / (1 + np.exp(-a)) * b / scale, q))


@every_arch
def test_mxfp8_quant(from_triton, arch):
    x = values((N // 32, 32), BF16)
    y, scale = np.zeros(x.shape, TYPES["e4m3"]), np.zeros(len(x), U8)
    from_triton("mxfp8_quant", arch, ["bf16", "e4m3", "u8"])(blocks(N), x, y, scale, N)
    exponents = np.frexp(np.abs(x.astype(F32)).max(1))[1] - 1 - 8
    assert_same(scale, (exponents + 127).astype(U8))
    assert_same(y, saturated(np.ldexp(x.astype(F32), -exponents[:, None]), "e4m3"))


def mxfp4(x):
    """Packed codes and scales, with the block's largest value rounded up from 1.75."""
    largest = np.abs(x.astype(F32)).max(1)
    exponents = ((largest.view(np.int32) + 0x200000) >> 23) - 127 - 2
    codes = (
        np.clip(np.ldexp(x.astype(F32), -exponents[:, None]), -6, 6).astype(ml_dtypes.float4_e2m1fn).view(U8)
    )
    return codes[:, ::2] | codes[:, 1::2] << 4, (exponents + 127).astype(U8)


def from_mxfp4(packed, scale):
    codes = np.stack([packed & 15, packed >> 4], axis=-1).reshape(-1, 32).view(ml_dtypes.float4_e2m1fn)
    return np.ldexp(codes.astype(F32), scale[:, None].astype(int) - 127).astype(BF16)


@every_arch
def test_mxfp4_quant(from_triton, arch):
    x = values((N // 32, 32), BF16)
    y, scale = np.zeros(N // 2, U8), np.zeros(len(x), U8)
    from_triton("mxfp4_quant", arch, ["bf16", "u8", "u8"])(blocks(N), x, y, scale, N)
    for got, expected in zip((y, scale), mxfp4(x), strict=True):
        assert_same(got, expected)


@every_arch
def test_mxfp4_dequant(from_triton, arch):
    (packed, scale), y = mxfp4(values((N // 32, 32))), np.zeros(N, BF16)
    from_triton("mxfp4_dequant", arch, ["u8", "bf16", "u8"])(blocks(N), packed, y, scale, N)
    assert_same(y, from_mxfp4(packed, scale))


def philox(seed, counters):
    """The first word of Philox 4x32-10 (Salmon and others, 2011)."""
    low = np.uint64(0xFFFFFFFF)
    words, key = [counters.astype(np.uint64), *[np.zeros(counters.size, np.uint64)] * 3], np.uint64([seed, 0])
    for _ in range(10):
        first, second = words[0] * np.uint64(0xD2511F53), words[2] * np.uint64(0xCD9E8D57)
        words = [
            second >> np.uint64(32) ^ words[1] ^ key[0],
            second & low,
            first >> np.uint64(32) ^ words[3] ^ key[1],
            first & low,
        ]
        key = (key + np.uint64([0x9E3779B9, 0xBB67AE85])) & low
    return words[0].astype(np.uint32)


@every_arch
def test_sr_philox(from_triton, arch):
    (q, _), x = own_fp8(arch), values(N)
    y = np.zeros(N, TYPES[q])
    from_triton("sr_philox", arch, ["f32", q])(blocks(N), x, y, 1234, N)
    nudged = (x.view(np.uint32) + (philox(1234, np.arange(N)) & 0xFFFFF)) & np.uint32(0xFFF00000)
    assert_same(y, saturated(nudged.view(F32), q))


@every_arch
def test_dual_output_shows_tritons_leak_of_fp16_ovfl(from_triton, arch):
    (q, _), x = own_fp8(arch), values(N)
    x[0] = 70000
    y, half = np.zeros(N, TYPES[q]), np.zeros(N, np.float16)
    from_triton("dual_output", arch, ["f32", q, "f16"])(blocks(N), x, y, half, N)
    assert_same(y, saturated(x, q))
    assert_same(half[1:], x[1:].astype(np.float16))
    assert half[0] == 65504  # and not Inf


@every_arch
def test_hip_cast_noclamp(from_hip, arch):
    x, q = every_value(F32), TYPES[own_fp8(arch)[0]]
    y = np.zeros(x.size, q)
    from_hip("hip_cast_noclamp", arch)(blocks(x.size), 256, x, y, x.size)
    assert_same(y, x.astype(q))


@every_arch
def test_hip_cast_ovfl(from_hip, arch):
    x, (q, _) = values(N, binades=18), own_fp8(arch)
    y, half = np.zeros(N, TYPES[q]), np.zeros(N, np.float16)
    from_hip("hip_cast_ovfl", arch)(blocks(N, 100), 100, x, y, half, N)
    assert_same(y, saturated(x, q))
    assert_same(half, x.astype(np.float16))
    assert np.isinf(half).any()


@every_arch
def test_hip_cast_satfinite(from_hip, arch):
    x, (q, _) = every_value(F32), own_fp8(arch)
    y = np.zeros(x.size, TYPES[q])
    from_hip("hip_cast_satfinite", arch)(blocks(x.size, 256), 256, x, y, x.size)
    assert_same(y, saturated(np.where(np.isinf(x), np.nan, x), q))


@every_arch
def test_hip_cast_sr(from_hip, arch):
    (q, top), x = own_fp8(arch), values(N)
    x = np.copysign(np.maximum(np.abs(x), 2**-6), x)  # NumPy's way below is right for normal results
    y = np.zeros(N, TYPES[q])
    from_hip("hip_cast_sr", arch)(blocks(N, 256), 256, x, y, 77, N)
    random = (np.arange(N, dtype=np.uint32) ^ 77) * np.uint32(0x9E3779B1)
    random = (random ^ random >> 15) * np.uint32(0x85EBCA6B)
    nudged = np.clip(x, -top, top).view(np.uint32) + ((random ^ random >> 13) >> 12)
    assert_same(y, (nudged & np.uint32(0xFFF00000)).view(F32).astype(y.dtype))


@every_arch
def test_hip_dequant(from_hip, arch):
    x, y, scale = every_value(TYPES[own_fp8(arch)[0]]), np.zeros(256, BF16), F32([0.3])
    from_hip("hip_dequant", arch)(1, 256, x, y, scale, 256)
    assert_same(y, (x.astype(F32) * scale).astype(BF16))


@every_arch
def test_hip_per_token(from_hip, arch):
    (q, top), x = own_fp8(arch), values((ROWS, WIDTH), BF16)
    y, scale = np.zeros(x.shape, TYPES[q]), np.zeros(ROWS, F32)
    from_hip("hip_per_token", arch)(ROWS, 256, x, y, scale, WIDTH)
    assert_same(scale, row_scales(x, top))
    assert_same(y, saturated(x.astype(F32) / scale[:, None], q))


def test_hip_mxfp4_quant(from_hip):
    x = values((N // 32, 32), BF16)
    y, scale = np.zeros(N // 2, U8), np.zeros(len(x), U8)
    from_hip("hip_mxfp4_quant", "gfx950")(blocks(N, 2048), 256, x, y, scale, N)
    for got, expected in zip((y, scale), mxfp4(x), strict=True):
        assert_same(got, expected)


def test_hip_mxfp4_dequant(from_hip):
    (packed, scale), y = mxfp4(values((N // 32, 32))), np.zeros(N, BF16)
    from_hip("hip_mxfp4_dequant", "gfx950")(blocks(N, 2048), 256, packed, y, scale, N)
    assert_same(y, from_mxfp4(packed, scale))
