"""The scaled and the 16-bit conversions: literal results, outside oracles, and the array functions."""

import inspect
import math

import ml_dtypes
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import vcvt
from strategies import f32_bits, words
from vcvt import Mode, VcvtError
from vcvt.isa import CONVERSIONS, SCALED, TARGETS

ONE, INF, NAN = 0x3F800000, 0x7F800000, 0x7FC00000
OVFL = Mode(fp16_ovfl=True)
DTYPES = {
    "fp8": ml_dtypes.float8_e4m3fn,
    "bf8": ml_dtypes.float8_e5m2,
    "fp6": ml_dtypes.float6_e2m3fn,
    "bf6": ml_dtypes.float6_e3m2fn,
    "fp4": ml_dtypes.float4_e2m1fn,
}


def both_models(asm, *sources, arch="gfx950", old=0, **options):
    registers = {"v0": old} | {f"v{index}": bits for index, bits in enumerate(sources, 1)}
    single = vcvt.execute(asm, arch, registers, **options)["v0"]
    arrays = {name: [bits] for name, bits in registers.items()}
    assert vcvt.execute(asm, arch, arrays, **options)["v0"].tolist() == [single]
    return single


def test_each_target_has_its_share():
    for target in TARGETS:
        counts = tuple(sum(each.exists_on(target) for each in some) for some in (CONVERSIONS, SCALED))
        assert counts == {"gfx950": (65, 49), "gfx1250": (69, 45)}.get(target.processor, (10, 0))
    with pytest.raises(VcvtError, match="gfx942 has no v_prng_b32; it exists on gfx950"):
        vcvt.execute("v_prng_b32 v0, v1", "gfx942", {"v1": 1})


@pytest.mark.parametrize(
    ("asm", "sources", "options", "result"),
    [
        ("pk_fp8_f32 v0, v1, v2, v3", (2.0, -4.0, -3.99), {}, 0xC038),
        ("pk_fp8_f32 v0, v1, v2, v3", (0x00400000, 0, 0), {}, 0x0038),
        ("pk_fp8_f32 v0, v1, v2, v3", (0x80400000, 0, 0), {"mode": Mode(denorm_f32=2)}, 0x0080),
        ("pk_bf8_f32 v0, v1, v2, v3", (0.0, 1.0, INF), {}, 0xFEFE),
        ("pk_bf8_f32 v0, v1, v2, v3", (INF, -1e9, ONE), {"mode": OVFL}, 0xFB7B),
        ("pk_fp4_f32 v0, v1, v2, v3", (-0.0, 0.0, NAN), {}, 0x7F),
        ("pk_fp4_f32 v0, v1, v2, v3", (NAN, -1e9, ONE), {}, 0xF7),
        # The cases of ROCm/aiter/issues/974 and 2247, and meta-pytorch/MSLK/pull/374: 2.5 gives 2.
        ("pk_fp4_f32 v0, v1, v2, v3", (-0.625, 1.25, 0.5), {}, 0x4A),
        ("pk_fp4_f32 v0, v1, v2, v3", (0x3F000000, 0x3F000003, 2.0), {}, 0x10),
        # The second element's seed is the first's, doubled.
        ("sr_pk_fp4_f16 v0, v1, v2, v3", (0x3D003D00, 0x40000000, ONE), {}, 0x32),
        ("sr_pk_fp4_f16 v0, v1, v2, v3", (0x3D003D00, 0x80000000, ONE), {}, 0x23),
        # In a subnormal result, an f16 has lost the bit that an f32 of the same value keeps.
        ("sr_fp8_f16 v0, v1, v2, v3", (0x1801, 0xFFFFFFFF, ONE), {}, 0x01),
        ("sr_fp8_f32 v0, v1, v2, v3", (0x3B002000, 0xFFFFFFFF, ONE), {}, 0x02),
        ("pk_f16_fp8 v0, v1, v2", (0xFE7E, 256.0), {}, 0xFC007C00),
        ("pk_f16_fp8 v0, v1, v2", (0xFE7E, 256.0), {"mode": OVFL}, 0xFBFF7BFF),
        ("pk_f16_bf8 v0, v1, v2", (0x7D7C, ONE), {"mode": OVFL}, 0xFE007C00),
        ("pk_bf16_fp4 v0, v1, v2", (0, INF), {}, 0xFFC0FFC0),
        ("f32_fp8 v0, v1, v2", (0x7E, 2.0**127), {"mode": OVFL}, INF),
        ("f32_fp8 v0, v1, v2", (0xB8, 0), {}, 0x80400000),
        ("f32_fp8 v0, v1, v2", (0xB8, 0), {"mode": Mode(denorm_f32=1)}, 0x80000000),
        ("f16_fp8 v0, v1, v2 op_sel:[0,1,1]", (0x380000, 2.0), {"old": 0xDEADBEEF}, 0x4000BEEF),
    ],
)
def test_scaled_results(asm, sources, options, result):
    assert both_models(f"v_cvt_scalef32_{asm}", *sources, **options) == result


@pytest.mark.parametrize(
    ("asm", "sources", "options", "result"),
    [
        ("v_cvt_f16_f32 v0, v1", (1.0,), {"old": 0xDEADBEEF, "arch": "gfx942"}, 0x3C00),
        ("v_cvt_f16_f32 v0, v1", (1.0,), {"old": 0xDEADBEEF, "arch": "gfx1201"}, 0xDEAD3C00),
        ("v_cvt_f16_f32 v0.h, v1", (1.0,), {"old": 0xDEADBEEF, "arch": "gfx1201"}, 0x3C00BEEF),
        ("v_cvt_f16_f32 v0, -v1 dst_sel:WORD_1", (1.0,), {"old": 0xDEADBEEF}, 0xBC00BEEF),
        (
            "v_cvt_f16_f32 v0, v1 dst_sel:WORD_1 dst_unused:UNUSED_PAD",
            (1.0,),
            {"old": 0xDEADBEEF},
            0x3C000000,
        ),
        ("v_cvt_pk_f16_f32 v0, v1, v2", (1e9, -1e9), {"mode": Mode(round_f16=1)}, 0xFBFF7C00),
        ("v_cvt_pk_f16_f32 v0, v1, v2", (1, 0x80000001), {"mode": Mode(round_f16=2)}, 0x80010000),
        ("v_cvt_pk_f16_f32 v0, v1, v2", (0x3F803FFF, 1e9), {"mode": Mode(round_f16=3)}, 0x7BFF3C01),
        ("v_cvt_pk_f16_f32 v0, v1, v2", (INF, 1e9), {"mode": OVFL}, 0x7BFF7C00),
        ("v_cvt_pk_f16_f32 v0, v1, v2", (-1e-6, 0xFF812345), {"mode": Mode(denorm_f16=1)}, 0xFE098000),
        (
            "v_cvt_pk_bf16_f32 v0, v1, v2",
            (0x3F80FFFF, 0x7F812345),
            {"mode": Mode(round_f32=3, round_f16=3)},
            0x7FC13F81,
        ),
        ("v_cvt_sr_f16_f32 v0, v1, v2 op_sel:[0,0,1]", (INF, 0), {"mode": OVFL, "old": 7}, 0x7BFF0007),
        ("v_cvt_sr_bf16_f32 v0, v1, v2", (0x3F800001, 0xFFFF0000), {}, 0x3F81),
        ("v_cvt_sr_bf16_f32 v0, v1, v2", (0x3F800001, 0xFFFEFFFF), {}, 0x3F80),
        ("v_cvt_f32_bf16 v0, v1 src0_sel:WORD_1", (0xFF810000,), {}, 0xFFC10000),
        ("v_cvt_f32_f16 v0, v1.h", (0x80010000,), {"arch": "gfx1201"}, 0xB3800000),
        ("v_cvt_f32_f16 v0, v1", (0x8001,), {"mode": Mode(denorm_f16=2)}, 0x80000000),
        ("v_prng_b32 v0, v1\nv_prng_b32 v0, v0", (0x80000000,), {}, 0x18A),
    ],
)
def test_16_bit_results(asm, sources, options, result):
    assert both_models(asm, *sources, **options) == result


def test_the_16_bit_conversions_agree_with_numpy():
    tops = np.arange(1 << 20, dtype=np.uint32) << 12
    x = np.concatenate([tops, tops + 1, tops - 1]).view(np.float32)
    x = x[~np.isnan(x)]
    packed = vcvt.execute("v_cvt_pk_f16_f32 v0, v2, v2\nv_cvt_pk_bf16_f32 v1, v2, v2", "gfx950", {"v2": x})
    with np.errstate(over="ignore"):
        for name, dtype in (("v0", np.float16), ("v1", ml_dtypes.bfloat16)):
            np.testing.assert_array_equal(packed[name] >> 16, x.astype(dtype).view(np.uint16))


@pytest.mark.parametrize("fmt", DTYPES)
def test_scaled_arrays_agree_with_ml_dtypes(fmt):
    tops = np.arange(1 << 15, dtype=np.uint32) << 17
    x = np.concatenate([tops, tops + 1, tops - 1]).view(np.float32)
    x, exponents = x[~np.isnan(x)], np.array([[0], [1], [100], [127], [140], [254]], np.uint8)
    scales, largest = np.ldexp(1.0, exponents.astype(int) - 127), float(ml_dtypes.finfo(DTYPES[fmt]).max)
    with np.errstate(under="ignore"):
        expected = (
            np.clip(x / scales, -largest, largest).astype(np.float32).astype(DTYPES[fmt]).view(np.uint8)
        )
    np.testing.assert_array_equal(vcvt.quantize(x, fmt, "mi355x", scale=exponents, fp16_ovfl=True), expected)

    for exponent in (63, 64, 254):  # a scale for a whole block takes another loop, from 64 on
        by_lane = vcvt.quantize(
            x, fmt, "mi355x", scale=np.full(x.size, exponent, np.uint8), random_bits=0xFFFFFFFF
        )
        np.testing.assert_array_equal(
            vcvt.quantize(x, fmt, "mi355x", scale=np.uint8(exponent), random_bits=0xFFFFFFFF), by_lane
        )

    codes = np.arange(1 << ml_dtypes.finfo(DTYPES[fmt]).bits, dtype=np.uint8)
    with np.errstate(over="ignore", invalid="ignore"):
        values = (codes.view(DTYPES[fmt]).astype(np.float64) * scales).astype(np.float32)
    np.testing.assert_array_equal(vcvt.dequantize(codes, fmt, "mi355x", scale=scales), values)


@given(
    st.sampled_from(["fp8", "bf8", "fp4"]),
    st.sampled_from(["f32", "f16", "bf16"]),
    st.lists(
        st.tuples(f32_bits() | words, words, st.integers(0, 255) | st.integers(120, 140)),
        min_size=1,
        max_size=40,
    ),
)
def test_stochastic_quantize_is_the_instruction_for_its_dtype(fmt, source, rows):
    bits, seeds, exponents = (np.array(column, np.uint32) for column in zip(*rows, strict=True))
    dtype = {"f32": np.float32, "f16": np.float16, "bf16": ml_dtypes.bfloat16}[source]
    x = bits.view(dtype) if source == "f32" else (bits >> 16).astype(np.uint16).view(dtype)
    codes = vcvt.quantize(x, fmt, "gfx950", random_bits=seeds, scale=exponents.astype(np.uint8))
    builtin = getattr(vcvt, f"cvt_scalef32_sr_{'pk_' * (fmt == 'fp4')}{fmt}_{source}")
    for code, value, seed, exponent in zip(
        codes, x.view(f"u{x.itemsize}").tolist(), seeds, exponents, strict=True
    ):
        data = [np.uint32(value), 0] if fmt == "fp4" else np.uint32(value)
        assert code == builtin(0, data, int(seed), np.uint32(exponent << 23), 0, "gfx950") & (
            0xF if fmt == "fp4" else 0xFF
        )


@pytest.mark.parametrize(
    ("shape", "scale_shape"),
    [
        ((5, 32), (5, 1)),
        ((3, 2, 64), (2, 1)),
        ((4, 7), (4, 1)),
        ((2, 32), (32,)),
        ((33,), ()),
        ((32,), ()),
        ((), (3,)),
        ((0, 32), (0, 1)),
        ((1 << 16, 32), (1 << 16, 1)),
    ],
)
def test_a_scale_broadcasts(shape, scale_shape):
    generator = np.random.default_rng(3)
    x, scales = (
        generator.normal(0, 9, shape).astype(np.float32),
        np.exp2(generator.integers(-3, 4, scale_shape)),
    )
    seeds = generator.integers(0, 1 << 32, np.broadcast_shapes(shape, scale_shape))
    for random_bits in (None, seeds, 0x9E3779B9):
        codes = vcvt.quantize(x, "fp8", "gfx950", scale=scales, random_bits=random_bits)
        np.testing.assert_array_equal(
            codes, vcvt.quantize(x / scales, "fp8", "gfx950", random_bits=random_bits)
        )
    e8m0 = np.asarray(scales).astype(ml_dtypes.float8_e8m0fnu)
    np.testing.assert_array_equal(
        vcvt.dequantize(codes, "fp8", "gfx950", scale=e8m0), vcvt.dequantize(codes, "fp8", "gfx950") * scales
    )


@pytest.mark.parametrize(
    ("scale", "cause"),
    [
        *(
            (value, "divide, clamp and then convert")
            for value in (3.0, 0.0, -2.0, math.inf, math.nan, 2.0**-128, 1 + 1e-12)
        ),
        (2, "could be values or exponents"),
        ([1.0, 2.0, 4.0], "do not broadcast"),
    ],
)
def test_bad_scales(scale, cause):
    for function, data in ((vcvt.quantize, [1.0, 2.0]), (vcvt.dequantize, [1, 2])):
        with pytest.raises(VcvtError, match=cause):
            function(data, "fp4", "gfx950", scale=scale)


def test_codes_must_fit_their_format():
    with pytest.raises(VcvtError, match="0x21, which is no fp4 code"):
        vcvt.dequantize(np.array([0x21], np.uint8), "fp4", "gfx950")
    with pytest.raises(VcvtError, match="a multiple of 4 codes"):
        vcvt.pack_codes([1, 2, 3], "fp6")


def test_packing_follows_the_instructions():
    assert vcvt.pack_codes([[1, 2], [0xF, 0]], "fp4").tolist() == [[0x21], [0x0F]]
    codes = np.arange(32, dtype=np.uint8) * 2 + 1
    values, registers = vcvt.dequantize(codes, "bf6", "gfx950"), vcvt.pack_codes(codes, "bf6").view(np.uint32)
    assert vcvt.cvt_scalef32_2xpk16_bf6_f32(values[::2], values[1::2], 1.0, "gfx950") == tuple(registers)
    assert vcvt.cvt_scalef32_sr_pk32_bf6_f16(values, 0, 1.0, "gfx950") == tuple(registers)
    assert vcvt.cvt_scalef32_pk32_f32_bf6(registers, 1.0, "gfx950") == tuple(values)
    np.testing.assert_array_equal(vcvt.unpack_codes(registers, "bf6"), codes)


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("cvt_scalef32_pk_fp8_f32", "old a b scale high_half"),
        ("cvt_scalef32_pk_bf8_bf16", "old a scale high_half"),
        ("cvt_scalef32_sr_fp8_f16", "old a seed scale byte"),
        ("cvt_scalef32_f16_fp8", "old src scale byte high_half"),
        ("cvt_scalef32_pk_f16_fp4", "src scale byte"),
        ("cvt_scalef32_pk_f32_bf8", "src scale high_half"),
        ("cvt_scalef32_sr_pk32_fp6_f32", "a seed scale"),
        ("cvt_sr_bf16_f32", "old a seed high_half"),
        ("prng_b32", "src"),
    ],
)
def test_builtins_take_the_compilers_arguments(name, arguments):
    assert list(inspect.signature(getattr(vcvt, name)).parameters) == [*arguments.split(), "arch", "options"]


def test_builtins():
    assert {f"v_{name}" for name in vcvt.__all__} >= {each.name for each in SCALED}
    assert vcvt.cvt_scalef32_pk_fp8_bf16(0xDEADBEEF, (2.0, 0x4080), 2.0, True, "gfx950") == 0x4038BEEF
    assert vcvt.cvt_scalef32_f16_fp8(0xDEADBEEF, 0x3800, [1.0, 2.0], 1, False, "gfx950").tolist() == [
        0xDEAD3C00,
        0xDEAD4000,
    ]
    assert vcvt.cvt_scalef32_pk_f32_fp4(0x7A00, 0.5, 1, "gfx950") == (-0.5, 3.0)
    assert vcvt.cvt_scalef32_pk_fp8_f32(0, 1.0, 2.0, np.uint8([127, 128]), False, "gfx950").tolist() == [
        0x4038,
        0x3830,
    ]
    halves = vcvt.cvt_scalef32_pk_f16_fp8(0x4038, 1.0, False, "gfx950")
    assert vcvt.cvt_scalef32_pk_fp8_f16(0, halves, 1.0, False, "gfx950") == 0x4038
    halves = vcvt.cvt_scalef32_pk32_bf16_fp6((1, 2, 3, 4, 5, 6), 1.0, "gfx950")
    assert vcvt.cvt_scalef32_pk32_fp6_bf16(halves, 1.0, "gfx950") == (1, 2, 3, 4, 5, 6)
    assert vcvt.cvt_scalef32_sr_fp8_f16(0, np.int16([-0x4000]), 0, 1.0, 0, "gfx950").tolist() == [0xC0]
    with pytest.warns(vcvt.VcvtWarning, match="write 1.0 for the value"):
        vcvt.cvt_scalef32_pk_fp8_f16(0, (1, 2), 1.0, False, "gfx950")
    for call, cause in (
        (lambda: vcvt.cvt_scalef32_f32_fp8(0x38, 127, 0, "gfx950"), "give a float, or E8M0"),
        (lambda: vcvt.cvt_sr_f16_f32((0, 0), 1.0, 0, True, "gfx950"), "old is the whole register"),
        (
            lambda: vcvt.cvt_scalef32_pk_fp8_f16(0, ([1.0] * 2, [1.0] * 3), 1.0, False, "gfx950"),
            "do not broadcast",
        ),
        (lambda: vcvt.prng_b32(1, "gfx1201"), "it exists on gfx950"),
        (
            lambda: vcvt.cvt_scalef32_pk_fp8_f16(0, 1.0, 1.0, False, "gfx950"),
            "or a sequence of 2 elements",
        ),
        (
            lambda: vcvt.cvt_scalef32_pk_fp8_f16(0, (1 << 16, 0), 1.0, False, "gfx950"),
            "wider than the 16 bits",
        ),
    ):
        with pytest.raises(VcvtError, match=cause):
            call()


def test_a_multi_pass_form_must_not_overlap_its_sources():
    with pytest.raises(VcvtError, match="must not overlap"):
        vcvt.execute(
            "v_cvt_scalef32_pk32_f16_fp6 v[0:15], v[14:19], 1.0", "gfx950", {f"v{n}": 0 for n in range(20)}
        )
