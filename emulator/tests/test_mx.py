"""MX blocks: the recipes against gfloat and torchao, the codes against the instructions, and every layout."""

import json
import tracemalloc

import gfloat
import gfloat.formats
import ml_dtypes
import numpy as np
import pytest

import vcvt
from vcvt.isa import CONVERSIONS, TARGETS
from vcvt.mx import layout
from vcvt.mx.recipes import FORMAT_NAMES, RECIPES, recipes_for

ARCH = "gfx950"
SCALING = [
    target.name
    for target in TARGETS
    if any(each.scale_source is not None and each.exists_on(target) for each in CONVERSIONS)
]
GFLOAT = {
    "fp8": gfloat.formats.format_info_mxfp8_e4m3,
    "bf8": gfloat.formats.format_info_mxfp8_e5m2,
    "fp6": gfloat.formats.format_info_mxfp6_e2m3,
    "bf6": gfloat.formats.format_info_mxfp6_e3m2,
    "fp4": gfloat.formats.format_info_mxfp4_e2m1,
}
WIDTHS = {fmt: block.etype.k for fmt, block in GFLOAT.items()}
every_format = pytest.mark.parametrize("fmt", FORMAT_NAMES)


def normal(*shape, seed=0):
    rng = np.random.default_rng(seed)
    return (rng.normal(size=shape) * np.exp2(rng.integers(-3, 4, shape))).astype(np.float32)


def blocks_led_by(maxima):
    """Each block has one of these, and smaller values of either sign."""
    maxima = np.float32(maxima)[:, None]
    x = np.nan_to_num(maxima, posinf=1) * np.random.default_rng(1).uniform(-1, 1, (maxima.size, 32))
    x = x.astype(np.float32)
    x[:, 5:6] = -maxima
    return x


def edges(reach):
    """Of every exponent: the f32 values around each mantissa at which some recipe steps."""
    mantissas = np.float32([1, 1.5, 1.75, 1.875, 1.9375]).view(np.uint32) & 0x7FFFFF
    words = (np.arange(255)[:, None, None] << 23) + mantissas[:, None] + np.array(reach)
    return words[words >= 0].astype(np.uint32).view(np.float32)


def scale_of(amax, fmt, recipe):
    return int(vcvt.quantize_mx(np.float32([amax]), fmt, ARCH, recipe=recipe).scales[0])


@pytest.fixture
def small_tiles(monkeypatch):
    monkeypatch.setattr(layout, "_TILE_BLOCKS", 4)


@pytest.fixture(scope="module")
def torchao(torch):
    return pytest.importorskip("torchao.prototype.mx_formats.mx_tensor")


def torchao_dtype(torch, fmt):
    names = {"fp8": "float8_e4m3fn", "bf8": "float8_e5m2", "fp4": "float4_e2m1fn_x2"}
    return getattr(torch, names[fmt]) if fmt in names else {"fp6": "fp6_e2m3", "bf6": "fp6_e3m2"}[fmt]


@every_format
def test_ocp_is_gfloat(fmt):
    x, block = blocks_led_by([*edges([-1, 0, 1]), np.inf]), GFLOAT[fmt]
    codes, scales = vcvt.quantize_mx(x, fmt, ARCH, packed=False)
    wide = x.astype(np.float64)
    expected = np.array([gfloat.compute_scale_amax(block.etype.emax, row) for row in wide])[:, None]
    np.testing.assert_array_equal(np.exp2(scales - 127.0), expected)
    rounded = gfloat.round_ndarray(block.etype, wide / expected, sat=True)
    np.testing.assert_array_equal(codes, gfloat.encode_ndarray(block.etype, rounded))

    values = vcvt.dequantize_mx(*vcvt.quantize_mx(x[:-1:97], fmt, ARCH), fmt, ARCH)
    theirs = [gfloat.quantize_block(block, row, gfloat.compute_scale_amax) for row in wide[:-1:97]]
    np.testing.assert_array_equal(values, theirs)


@every_format
@pytest.mark.parametrize("mode", ["floor", "rceil", "even", "ceil"])
@pytest.mark.parametrize("source", ["float32", "bfloat16"])
def test_torchao_gives_the_same_scales_and_codes(torch, torchao, fmt, mode, source):
    every_bf16 = (np.arange(0x7F81, dtype=np.uint32) << 16).view(np.float32)
    maxima = edges(range(-2, 70)) if source == "float32" else every_bf16
    x = torch.from_numpy(blocks_led_by([*maxima, np.inf, np.nan])).to(getattr(torch, source))
    dtype = torchao_dtype(torch, fmt)
    scales, codes = torchao.to_mx(x, dtype, 32, torchao.ScaleCalculationMode(mode))
    options = {"packed": fmt == "fp4", "types": "torch"}
    ours = vcvt.quantize_mx(x, fmt, ARCH, recipe=f"torchao-{mode}", **options)
    assert ours.codes.dtype == (dtype if fmt == "fp4" else codes.dtype)  # torchao leaves its pairs as bytes
    assert ours.scales.dtype == scales.dtype
    exponents = scales.view(torch.uint8)
    assert torch.equal(ours.scales.view(torch.uint8), exponents)

    # Under the two outermost scales torchao does not divide as the instruction does.
    usual = ((exponents > 0) & (exponents < 255))[:, 0]
    agree = (ours.codes.view(torch.uint8) == codes.view(torch.uint8)).all(dim=1)
    assert agree[usual].all()
    assert agree[0]  # the block of zeros
    assert not agree[exponents[:, 0] == 0].all()
    back = vcvt.dequantize_mx(codes, scales, fmt, ARCH, **options)
    theirs = torchao.to_dtype(codes, scales, dtype, 32, torch.float32)
    torch.testing.assert_close(back, theirs, rtol=0, atol=0, equal_nan=True)


@every_format
@pytest.mark.parametrize("mode", ["floor", "rceil", "even", "ceil"])
def test_torchaos_own_output_is_identified(torch, torchao, fmt, mode):
    x = torch.from_numpy(normal(64, 256))
    scales, codes = torchao.to_mx(x, torchao_dtype(torch, fmt), 32, torchao.ScaleCalculationMode(mode))
    found = vcvt.identify_mx(codes, scales, fmt, ARCH, x=x, packed=fmt == "fp4")
    found.raise_for_status()
    assert [name for name in found.recipes if name.startswith("torchao")] == [f"torchao-{mode}"]


# Worked out from the sources that docs/mx.md names.
@pytest.mark.parametrize(
    ("recipe", "fmt", "amax", "scale"),
    [
        ("aiter-hip", "fp4", 6.0, 127),
        ("aiter-hip", "fp4", 6.03125, 128),
        ("aiter-hip", "fp4", 0.0, 92),  # 1e-10 / 6 is 2^-35.8
        ("aiter-hip", "fp8", 0.0, 85),  # 1e-10 / 448 is 2^-42.03
        ("aiter-hip", "fp8", 446.0, 127),
        ("aiter-hip", "fp8", 450.0, 128),
        ("aiter-round-up", "fp4", 6.0, 127),
        ("aiter-round-up", "fp4", 2.0**-133, 1),
        ("aiter-round-down", "fp4", 7.99, 127),
        ("aiter-round-down", "fp4", 8.0, 128),
        ("aiter-ceil", "fp4", 4.0, 127),
        ("aiter-ceil", "fp4", 4.01, 128),
        ("aiter-ceil", "fp4", 2.0**-133, 1),
        ("aiter-even", "fp4", 6.99, 127),
        ("aiter-even", "fp4", 7.0, 128),
        ("aiter-even", "fp4", 1.75 * 2.0**127, 254),
        ("aiter-triton", "fp8", 447.0, 127),
        ("aiter-triton", "fp8", 448.0, 128),
    ],
)
def test_aiters_scales(recipe, fmt, amax, scale):
    assert scale_of(amax, fmt, recipe) == scale


def test_the_manuals_table_of_special_blocks_is_true(request):
    page = (request.config.rootpath / "docs" / "mx.md").read_text()
    section = page.partition("### Zeros, Inf and NaN")[2].partition("\n#")[0]
    rows = [line.strip("| ").split(" | ") for line in section.splitlines() if line.startswith("| `")]
    stated = {name: cells for names, *cells in rows for name in names.replace("`", "").split(", ")}
    assert stated.keys() == RECIPES.keys()
    for name, (zeros, infinity, nan) in stated.items():
        for fmt in RECIPES[name].formats:
            x = np.float32([[0, 0], [1, -np.inf], [1, np.nan]])
            by_format = dict(part.split()[::-2] for part in zeros.split(", ") if "for" in part)
            expected = [
                int(by_format.get(fmt, zeros)),
                255 - GFLOAT[fmt].etype.emax if infinity == "255 - emax" else int(infinity),
                scale_of(1.0, fmt, name) if nan == "That of the other values" else int(nan),
            ]
            for source in (np.float32, np.float16, ml_dtypes.bfloat16):
                for axis, each in ((1, x), (0, x.T.copy())):
                    scales = vcvt.quantize_mx(each.astype(source), fmt, ARCH, recipe=name, axis=axis).scales
                    assert scales.ravel().tolist() == expected, (name, fmt, source)


@pytest.mark.parametrize("arch", SCALING)
@every_format
@pytest.mark.parametrize("source", [np.float32, np.float16, ml_dtypes.bfloat16])
@pytest.mark.parametrize("stochastic", [False, True])
def test_the_codes_are_the_targets_scaled_conversion(arch, fmt, source, stochastic):
    x = normal(40, 32).astype(source)
    x[0], x[1, 3], x[2, 4] = 0, np.inf, np.nan
    seeds = np.random.default_rng(2).integers(0, 1 << 32, x.shape, np.uint32) if stochastic else None
    for fp16_ovfl in (True, False):
        options = {"random_bits": seeds, "fp16_ovfl": fp16_ovfl}
        codes, scales = vcvt.quantize_mx(x, fmt, arch, **options)
        single = vcvt.quantize(x, fmt, arch, scale=scales, **options)
        np.testing.assert_array_equal(codes, single if WIDTHS[fmt] == 8 else vcvt.pack_codes(single, fmt))
        values = vcvt.dequantize_mx(codes, scales, fmt, arch)
        assert values.tobytes() == vcvt.dequantize(single, fmt, arch, scale=scales).tobytes()


def test_a_block_of_mxfp6_is_the_instructions_registers():
    x = normal(32).astype(np.float16)
    codes, scales = vcvt.quantize_mx(x, "fp6", ARCH)
    words = vcvt.cvt_scalef32_pk32_fp6_f16(x.tolist(), 2.0 ** (int(scales[0]) - 127), ARCH)
    assert codes.view("<u4").tolist() == list(words)


@pytest.mark.parametrize(("arch", "infinity"), [("gfx950", 0x7E), ("gfx1250", 0x7F)])
def test_the_target_decides_what_inf_becomes(arch, infinity):
    assert vcvt.quantize_mx([np.inf], "fp8", arch).codes.tolist() == [infinity]


@pytest.mark.parametrize("fmt", ["fp8", "bf8", "fp4"])
def test_a_block_is_four_lanes_of_gfx1250(fmt):
    x = normal(4, 8)
    x[1, 2] = np.inf
    codes, scales = vcvt.quantize_mx(x.ravel(), fmt, "gfx1250", recipe="torchao-floor")
    destination = "v10" if fmt == "fp4" else "v[10:11]"
    registers = {f"v{number}": x[:, number] for number in range(8)} | {"v8": int(scales[0]) << 23}
    program = f"v_cvt_scalef32_pk8_{fmt}_f32 {destination}, v[0:7], v8"
    written = vcvt.execute(program, "gfx1250", registers, mode=vcvt.Mode(fp16_ovfl=True))
    assert (
        codes.view("<u4").tolist()
        == np.stack([written[name] for name in sorted(written)], 1).ravel().tolist()
    )


def by_hand(x, fmt, axis, seeds):
    """One row and one block at a time, and packed as a Python integer."""
    rows, width = np.moveaxis(x, axis, -1), WIDTHS[fmt]
    results = [], [], []
    for row, row_seeds in zip(
        *(each.reshape(-1, rows.shape[-1]) for each in (rows, np.moveaxis(seeds, axis, -1))), strict=True
    ):
        amax = np.maximum.reduceat(np.abs(row.astype(np.float32)), range(0, row.size, 32))
        scales = np.uint8(np.frexp(amax)[1] + 126 - GFLOAT[fmt].etype.emax)
        each = np.repeat(scales, 32)[: row.size]
        codes = vcvt.quantize(row, fmt, ARCH, scale=each, fp16_ovfl=True, random_bits=row_seeds)
        stream = sum(int(code) << width * place for place, code in enumerate(codes))
        results[0].append(list(stream.to_bytes(-(-width * row.size // 8), "little")))
        results[1].append(scales)
        results[2].append(vcvt.dequantize(codes, fmt, ARCH, scale=each))
    return [np.moveaxis(np.reshape(each, (*rows.shape[:-1], -1)), -1, axis) for each in results]


VIEWS = {
    "plain": lambda x: x,
    "transposed": lambda x: x.transpose(2, 0, 1),
    "stepped": lambda x: x[::-1, 1::2, ::-2],
    "broadcast": lambda x: np.broadcast_to(x[:, :1], x.shape),
    "bf16": lambda x: x.astype(ml_dtypes.bfloat16).transpose(1, 0, 2),
    "big-endian f16": lambda x: x.astype(">f2"),
    "f64": lambda x: x.astype(np.float64),
}


@pytest.mark.usefixtures("small_tiles")
@pytest.mark.parametrize("fmt", ["fp8", "fp6", "fp4"])
@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize(("shape", "axis"), [((2, 3, 199), -1), ((2, 64, 3), 1), ((67, 2, 17), 0)])
def test_any_axis_length_and_layout(fmt, view, shape, axis):
    x = VIEWS[view](normal(*shape))
    seeds = np.random.default_rng(3).integers(0, 1 << 32, x.shape, np.uint32)
    codes, scales, values = by_hand(x, fmt, axis, seeds)
    ours = vcvt.quantize_mx(x, fmt, ARCH, axis=axis, random_bits=seeds, threads=3)
    np.testing.assert_array_equal(ours.codes, codes)
    np.testing.assert_array_equal(ours.scales, scales)
    assert ours.codes.flags.c_contiguous
    back = vcvt.dequantize_mx(*map(np.asfortranarray, ours), fmt, ARCH, axis=axis, length=x.shape[axis])
    np.testing.assert_array_equal(back, values)


@pytest.mark.parametrize("source", [np.float32, np.float16])
@pytest.mark.parametrize("shape", [(300, 501), (20001, 3)])
def test_a_large_transposed_view_is_its_copy(source, shape):
    x = normal(*shape).astype(source)
    rows = vcvt.quantize_mx(x.T.copy(), "fp4", ARCH)
    for codes, scales in (
        vcvt.quantize_mx(x.T, "fp4", ARCH),
        map(np.transpose, vcvt.quantize_mx(x, "fp4", ARCH, axis=0)),
    ):
        np.testing.assert_array_equal(codes, rows.codes)
        np.testing.assert_array_equal(scales, rows.scales)
        values = vcvt.dequantize_mx(codes, scales, "fp4", ARCH)
        np.testing.assert_array_equal(values, vcvt.dequantize_mx(*rows, "fp4", ARCH))


def test_bits_that_no_code_fills_are_zero_also_under_a_nan_scale():
    assert vcvt.quantize_mx([np.nan, 1, 1], "fp4", ARCH).codes.tolist() == [0x77, 0x07]


@pytest.mark.parametrize(("shape", "codes", "scales"), [((0, 64), (0, 32), (0, 2)), ((3, 0), (3, 0), (3, 0))])
def test_an_empty_tensor(shape, codes, scales):
    result = vcvt.quantize_mx(np.zeros(shape), "fp4", ARCH)
    assert (result.codes.shape, result.scales.shape) == (codes, scales)
    assert vcvt.dequantize_mx(*result, "fp4", ARCH).shape == shape


@pytest.mark.usefixtures("small_tiles")
def test_a_generator_is_unbiased_and_repeats_whatever_the_layout():
    x = np.full((40, 64), 4.5, np.float32)
    first, second = (
        vcvt.quantize_mx(each, "fp4", ARCH, random_bits=np.random.default_rng(4), threads=threads)
        for each, threads in ((x, 1), (np.asfortranarray(x), 4))
    )
    np.testing.assert_array_equal(first.codes, second.codes)
    values = vcvt.dequantize_mx(*first, "fp4", ARCH)
    assert set(values.flat) == {4, 6}
    assert values.mean() == pytest.approx(4.5, abs=0.06)


@every_format
def test_ml_dtypes_reads_the_result(fmt):
    x = normal(3, 64)
    codes, scales = vcvt.quantize_mx(x, fmt, ARCH, types="ml_dtypes")
    values = codes.astype(np.float32) * np.repeat(scales.astype(np.float32), 32, axis=1)
    np.testing.assert_array_equal(vcvt.dequantize_mx(codes, scales, fmt, ARCH), values)
    np.testing.assert_array_equal(vcvt.dequantize_mx(*vcvt.quantize_mx(x, fmt, ARCH), fmt, ARCH), values)


@pytest.mark.parametrize("axis", [0, 1])
def test_no_temporary_grows_with_the_input(axis):
    x = np.broadcast_to(normal(4096), (4096, 4096))
    vcvt.quantize_mx(x[:64, :64], "fp4", ARCH, axis=axis)
    tracemalloc.start()
    codes, scales = vcvt.quantize_mx(x, "fp4", ARCH, axis=axis, threads=1)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak - codes.nbytes - scales.nbytes < x.nbytes / 8


@pytest.mark.parametrize(
    ("fmt", "recipe"), [(fmt, name) for fmt in FORMAT_NAMES for name in recipes_for(fmt)]
)
def test_each_recipe_is_identified_and_never_ruled_out_by_its_own_codes(fmt, recipe):
    x = blocks_led_by([*edges([-1, 0, 1, 2]), 1e-10, np.inf])
    made = vcvt.quantize_mx(x, fmt, ARCH, recipe=recipe)
    found = vcvt.identify_mx(*made, fmt, ARCH, x=x)
    twins = {"aiter-even", "aiter-triton"} if fmt == "fp4" else set()
    assert set(found.recipes) == (twins if recipe in twins else {recipe})
    assert found.status == "pass"
    blind = vcvt.identify_mx(*made, fmt, ARCH)
    assert recipe in blind.recipes
    assert blind.status == "incomplete"


def test_codes_alone_rule_recipes_out():
    made = vcvt.quantize_mx(normal(64, 64), "fp4", ARCH, recipe="torchao-ceil")
    assert vcvt.identify_mx(*made, "fp4", ARCH).recipes == ("torchao-ceil", "aiter-ceil")
    small = vcvt.identify_mx(np.full(16, 0x11, np.uint8), np.uint8([127]), "fp4", ARCH)
    assert (small.status, small.recipes) == ("fail", ())
    assert small.scales["ocp"].examples == [((0,), 127, None, 0.5)]
    assert "Largest code's value" in str(small)


@pytest.mark.usefixtures("small_tiles")
def test_departures_are_placed():
    x = normal(100, 6)
    scales = vcvt.quantize_mx(x, "fp6", ARCH, recipe="torchao-ceil", axis=0).scales
    scales[2, 5] += 1
    codes = vcvt.quantize(x, "fp6", ARCH, scale=np.repeat(scales, 32, axis=0)[:100])
    codes[99, 4] ^= 0x20
    found = vcvt.identify_mx(codes, scales, "fp6", ARCH, x=x, axis=0, packed=False)
    assert (found.status, found.recipes, found.nearest, found.neighbours) == ("fail", (), "torchao-ceil", 0)
    assert found.scales["torchao-ceil"].examples == [
        ((2, 5), scales[2, 5], scales[2, 5] - 1, np.abs(x[64:96, 5]).max())
    ]
    assert found.codes.examples == [((99, 4), codes[99, 4], codes[99, 4] ^ 0x20, x[99, 4])]
    assert json.loads(json.dumps(found.to_json()))["codes"]["examples"][0]["position"] == [99, 4]
    with pytest.raises(AssertionError, match=r"nearest is torchao-ceil, which departs in 1 of 24"):
        found.raise_for_status()


def test_the_spare_bits_of_a_last_byte_are_not_compared():
    x = normal(33)
    codes, scales = vcvt.quantize_mx(x, "fp4", ARCH)
    codes[-1] |= 0xF0
    vcvt.identify_mx(codes, scales, "fp4", ARCH, x=x).raise_for_status()


def test_stochastic_rounding_is_recognised():
    x = normal(8, 64)
    made = vcvt.quantize_mx(x, "fp8", ARCH, random_bits=np.random.default_rng(5))
    found = vcvt.identify_mx(*made, "fp8", ARCH, x=x)
    assert (found.status, found.nearest, len(found.codes.examples)) == ("fail", "ocp", 10)
    assert found.neighbours == found.codes.count > 10
    assert "stochastic" in str(found)


X, CODES, SCALES = np.ones((2, 64), np.float32), np.zeros((2, 32), np.uint8), np.zeros((2, 2), np.uint8)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: vcvt.quantize_mx(X, "mxfp4", ARCH), "'fp4' for MXFP4"),
        (lambda: vcvt.quantize_mx(X, "fp8", "mi300x"), "gfx942 has no scaled conversion.*gfx950"),
        (lambda: vcvt.quantize_mx(X, "fp8", ARCH, recipe="torchao_floor"), "did you mean torchao-floor"),
        (lambda: vcvt.quantize_mx(X, "fp6", ARCH, recipe="aiter-hip"), "only for fp8 and fp4"),
        (lambda: vcvt.quantize_mx(X, "fp8", ARCH, axis=2), "from -2 to 1"),
        (lambda: vcvt.quantize_mx(1.0, "fp8", ARCH), "single number"),
        (lambda: vcvt.quantize_mx(CODES, "fp8", ARCH), "bits or values"),
        (lambda: vcvt.quantize_mx(X, "fp8", ARCH, packed="no"), "True or False"),
        (lambda: vcvt.quantize_mx(X, "fp8", ARCH, random_bits=[1, 2, 3]), "does not broadcast"),
        (
            lambda: vcvt.dequantize_mx(CODES, SCALES[:, :1] + 255, "fp8", ARCH, strict=True),
            "no hardware result settles",
        ),
        (lambda: vcvt.dequantize_mx(CODES, SCALES.T[0], "fp4", ARCH), r"need \(2, 2\); .* packed=False"),
        (lambda: vcvt.dequantize_mx(CODES, SCALES, "fp4", ARCH, length=61), r"codes has .* need \(2, 31\)"),
        (lambda: vcvt.dequantize_mx(CODES, SCALES, "fp4", ARCH, length=-1), "count of values"),
        (lambda: vcvt.dequantize_mx(CODES.view(np.uint32), SCALES, "fp4", ARCH), "must be uint8 bytes"),
        (lambda: vcvt.dequantize_mx(CODES + 16, SCALES[:, :1], "fp4", ARCH, packed=False), "no fp4 code"),
        (lambda: vcvt.identify_mx(CODES, SCALES, "fp4", ARCH, x=X[:1]), "x has the shape"),
        (lambda: vcvt.identify_mx(CODES[:0], SCALES[:0], "fp4", ARCH), "no blocks"),
    ],
)
@pytest.mark.usefixtures("published_evidence")
def test_refusals(call, message):
    with pytest.raises(vcvt.VcvtError, match=message):
        call()


def test_a_seed_meant_for_a_generator_is_warned_of_once(small_tiles):
    with pytest.warns(vcvt.VcvtWarning, match="default_rng") as caught:
        vcvt.quantize_mx(normal(9, 64), "fp8", ARCH, random_bits=42)
    assert len(caught) == 1
