"""Quantisation kernels as people write them. The output pointer's type picks the fp8 format."""

import triton
import triton.language as tl


@triton.jit
def cast(x, y, n, BLOCK: tl.constexpr):
    i = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(y + i, tl.load(x + i, mask=i < n).to(y.dtype.element_ty), mask=i < n)


@triton.jit
def cast_rtz(x, y, n, BLOCK: tl.constexpr):
    i = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(y + i, tl.load(x + i, mask=i < n).to(y.dtype.element_ty, fp_downcast_rounding="rtz"), mask=i < n)


@triton.jit
def static_quant(x, y, scale, n, BLOCK: tl.constexpr, MAX: tl.constexpr):
    i = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    v = tl.load(x + i, mask=i < n).to(tl.float32) * (1.0 / tl.load(scale))
    tl.store(y + i, tl.clamp(v, -MAX, MAX).to(y.dtype.element_ty), mask=i < n)


@triton.jit
def tensor_amax(x, scale, n, BLOCK: tl.constexpr, MAX: tl.constexpr):
    i = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    v = tl.load(x + i, mask=i < n, other=0.0).to(tl.float32)
    tl.atomic_max(scale, tl.max(tl.abs(v)) / MAX, sem="relaxed")


@triton.jit
def per_token(x, y, scale, n, BLOCK: tl.constexpr, MAX: tl.constexpr):
    row, c = tl.program_id(0), tl.arange(0, BLOCK)
    v = tl.load(x + row * n + c, mask=c < n, other=0.0).to(tl.float32)
    s = tl.maximum(tl.max(tl.abs(v)) / MAX, 1.0 / (MAX * 512.0))
    tl.store(y + row * n + c, tl.clamp(v / s, -MAX, MAX).to(y.dtype.element_ty), mask=c < n)
    tl.store(scale + row, s)


@triton.jit
def group128(x, y, scale, n, BLOCK: tl.constexpr, MAX: tl.constexpr):
    g = tl.program_id(0) * (BLOCK // 128) + tl.arange(0, BLOCK // 128)
    i = g[:, None] * 128 + tl.arange(0, 128)[None, :]
    v = tl.load(x + i, mask=i < n, other=0.0).to(tl.float32)
    s = tl.maximum(tl.max(tl.abs(v), 1), 1e-10) / MAX
    tl.store(y + i, tl.clamp(v / s[:, None], -MAX, MAX).to(y.dtype.element_ty), mask=i < n)
    tl.store(scale + g, s, mask=g * 128 < n)


@triton.jit
def dequant128(x, y, scale, n, BLOCK: tl.constexpr):
    i = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    v = tl.load(x + i, mask=i < n).to(tl.float32) * tl.load(scale + i // 128, mask=i < n)
    tl.store(y + i, v.to(y.dtype.element_ty), mask=i < n)


@triton.jit
def rmsnorm_quant(x, y, scale, w, n, BLOCK: tl.constexpr, MAX: tl.constexpr):
    row, c = tl.program_id(0), tl.arange(0, BLOCK)
    v = tl.load(x + row * n + c, mask=c < n, other=0.0).to(tl.float32)
    v = v * tl.rsqrt(tl.sum(v * v) / n + 1e-6) * tl.load(w + c, mask=c < n, other=0.0).to(tl.float32)
    s = tl.maximum(tl.max(tl.abs(v)), 1e-10) / MAX
    tl.store(y + row * n + c, tl.clamp(v / s, -MAX, MAX).to(y.dtype.element_ty), mask=c < n)
    tl.store(scale + row, s)


@triton.jit
def silu_quant(x, y, scale, n, BLOCK: tl.constexpr, MAX: tl.constexpr):
    row, c = tl.program_id(0), tl.arange(0, BLOCK)
    a = tl.load(x + row * 2 * n + c, mask=c < n).to(tl.float32)
    b = tl.load(x + row * 2 * n + n + c, mask=c < n).to(tl.float32)
    v = a * tl.sigmoid(a) * b / tl.load(scale)
    tl.store(y + row * n + c, tl.clamp(v, -MAX, MAX).to(y.dtype.element_ty), mask=c < n)


@triton.jit
def mxfp8_quant(x, y, scale, n, BLOCK: tl.constexpr):
    g = tl.program_id(0) * (BLOCK // 32) + tl.arange(0, BLOCK // 32)
    i = g[:, None] * 32 + tl.arange(0, 32)[None, :]
    v = tl.load(x + i, mask=i < n, other=0.0).to(tl.float32)
    e = tl.maximum((tl.max(tl.abs(v), 1).to(tl.int32, bitcast=True) >> 23) - 8, 0)
    inv = ((254 - e) << 23).to(tl.float32, bitcast=True)
    tl.store(y + i, (v * inv[:, None]).to(y.dtype.element_ty), mask=i < n)
    tl.store(scale + g, e.to(tl.uint8), mask=g * 32 < n)


@triton.jit
def mxfp4_quant(x, y, scale, n, BLOCK: tl.constexpr):
    """The scale as aiter computes it (log2 and exp2); elements by thresholds, ties to even."""
    g = tl.program_id(0) * (BLOCK // 32) + tl.arange(0, BLOCK // 32)
    i = g[:, None] * 32 + tl.arange(0, 32)[None, :]
    v = tl.load(x + i, mask=i < n, other=0.0).to(tl.float32)
    amax = ((tl.max(tl.abs(v), 1).to(tl.int32, bitcast=True) + 0x200000) & 0x7F800000).to(
        tl.float32, bitcast=True
    )
    e = tl.clamp(tl.log2(amax).floor() - 2, -127, 127)
    q = v * tl.exp2(-e)[:, None]
    a = tl.abs(q)
    c = (
        (a > 0.25).to(tl.int32)
        + (a >= 0.75).to(tl.int32)
        + (a > 1.25).to(tl.int32)
        + (a >= 1.75).to(tl.int32)
        + (a > 2.5).to(tl.int32)
        + (a >= 3.5).to(tl.int32)
        + (a > 5.0).to(tl.int32)
    )
    c = c | ((q.to(tl.int32, bitcast=True) >> 28) & 8)
    lo, hi = tl.split(tl.reshape(c, [BLOCK // 32, 16, 2]))
    j = g[:, None] * 16 + tl.arange(0, 16)[None, :]
    tl.store(y + j, (lo | (hi << 4)).to(tl.uint8), mask=j * 2 < n)
    tl.store(scale + g, (e + 127).to(tl.uint8), mask=g * 32 < n)


@triton.jit
def mxfp4_dequant(x, y, scale, n, BLOCK: tl.constexpr):
    j = tl.program_id(0) * (BLOCK // 2) + tl.arange(0, BLOCK // 2)
    b = tl.load(x + j, mask=j * 2 < n).to(tl.int32)
    c = tl.interleave(b & 15, b >> 4)
    i = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    h = (((c & 7) << 9) | ((c & 8) << 12)).to(tl.uint16).to(tl.float16, bitcast=True).to(tl.float32) * 16384.0
    s = (tl.load(scale + i // 32, mask=i < n).to(tl.int32) << 23).to(tl.float32, bitcast=True)
    tl.store(y + i, (h * s).to(y.dtype.element_ty), mask=i < n)


@triton.jit
def sr_philox(x, y, seed, n, BLOCK: tl.constexpr):
    i = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    bits = tl.load(x + i, mask=i < n).to(tl.int32, bitcast=True) + (
        tl.randint(seed, i).to(tl.int32, bitcast=True) & 0xFFFFF
    )
    tl.store(y + i, (bits & -0x100000).to(tl.float32, bitcast=True).to(y.dtype.element_ty), mask=i < n)


@triton.jit
def dual_output(x, y, h, n, BLOCK: tl.constexpr):
    """An fp8 copy and an f16 copy, as a fused residual does. The f16 cast runs under FP16_OVFL."""
    i = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    v = tl.load(x + i, mask=i < n)
    tl.store(h + i, v.to(tl.float16), mask=i < n)
    tl.store(y + i, v.to(y.dtype.element_ty), mask=i < n)
