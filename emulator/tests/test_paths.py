"""The loops over arrays, on each processor's path that this machine can run: arithmetic, layouts and memory."""

import tracemalloc
from functools import cache

import ml_dtypes
import numpy as np
import pytest

import vcvt
from vcvt import fast
from vcvt.api import operands
from vcvt.fast import mapping
from vcvt.isa import BF16, CONVERSIONS, DEFAULT_MODE, F16, F32, FP16_OVFL, TARGETS, Rounding, rules_for
from vcvt.machine import SCALE_BIAS, arithmetic_for
from vcvt.reference.conversions import convert

PATHS = {
    "portable": [],
    "AVX2": ["avx2", "f16c"],
    "AVX-512": ["avx2", "f16c", "avx512bw"],
    "VBMI": ["avx2", "f16c", "avx512bw", "avx512vbmi"],
}
RUNNABLE = {
    name: mapping.Processor("generic", ",".join(f"+{each}" for each in features))
    for name, features in PATHS.items()
    if all(map(mapping.host().has, features))
}


@pytest.fixture(params=RUNNABLE)
def path(request, monkeypatch):
    monkeypatch.setattr(mapping, "host", lambda: RUNNABLE[request.param])


def arithmetics():
    """Each that an array can meet, under any one choice of a rule, and whether it has a scale."""
    found = {}
    for target in TARGETS:
        rules = rules_for(target)
        every = [rules, *(other for rule in rules.applicable for other in rules.alternatives(rule))]
        for each in (each for each in CONVERSIONS if each.converts and each.exists_on(target)):
            for how in {
                arithmetic_for(each, one, DEFAULT_MODE | ovfl) for one in every for ovfl in (0, FP16_OVFL)
            }:
                if how.result.width <= 8 or (how.source.width <= 8 and how.result is F32):
                    found[how, each.scale_source is not None] = None
    return sorted(found, key=repr)


def random_words(size, seed=0):
    return np.random.default_rng(seed).integers(0, 1 << 32, size, np.uint32)


def mapped(how, stored, values, seeds, scales):
    out = np.empty(values.shape, np.uint8 if how.narrows else np.uint32)
    fast.map_lanes(fast.Conversion(how, stored), (values, seeds, scales), out)
    return out


@cache
def sample(how, is_scaled):
    """Values at and beside ties, most within the result's range. Half the scales take the quick arithmetic."""
    size, source, rng = 1024, how.source, np.random.default_rng(1)
    scales = np.concatenate([rng.integers(64, 224, size // 2), rng.integers(0, 256, size // 2)])
    scales[-64:] = np.resize([0, 1, 31, 32, 63, 64, 223, 224, 254, 255], 64)
    if source is F16:
        scales[: size // 2] = rng.integers(100, 145, size // 2)
    scales = scales if is_scaled else np.full(size, SCALE_BIAS)
    if how.narrows:
        near = (
            scales
            - SCALE_BIAS
            + source.bias
            + rng.integers(-6, 2 * how.result.bias + 5, size)
            - how.result.bias
        )
        fields = near.clip(0, 2 * source.bias + 1) << 5 | rng.integers(0, 32, size)
        values = (fields << source.mantissa_bits - 5) + rng.choice([-1, 0, 0, 1, 3], size)
        edges = [0, 1, *(source.max_code + step for step in range(3)), source.sign_bit - 1]
        values[::16] = rng.choice(edges, size // 16)
        values = values & source.sign_bit - 1 | source.sign_bit * rng.integers(0, 2, size)
    else:
        values = np.arange(size) % (1 << source.width)
    seeds = random_words(size) * (how.rounding is not Rounding.NEAREST)
    rows = zip(values.tolist(), seeds.tolist(), scales.tolist(), strict=True)
    expected = [convert(bits, how, seed, scale).code for bits, seed, scale in rows]
    return values.astype(f"u{-(-source.width // 8)}"), seeds, scales.astype(np.uint8), expected


@pytest.mark.sampled(11)
@pytest.mark.parametrize(("how", "is_scaled"), arithmetics())
def test_every_arithmetic_equals_the_reference(path, how, is_scaled):
    values, seeds, scales, expected = sample(how, is_scaled)
    assert mapped(how, how.source, values, seeds, scales if is_scaled else None).tolist() == expected


@pytest.mark.sampled(11)
@pytest.mark.parametrize("stored", [F16, BF16], ids=lambda fmt: fmt.name)
@pytest.mark.parametrize(
    ("how", "is_scaled"),
    [
        (how, scaled)
        for how, scaled in arithmetics()
        if how.source is F32 and how.rounding is Rounding.NEAREST
    ],
)
def test_every_16_bit_value_under_every_scale_equals_its_f32(path, stored, how, is_scaled):
    scales = np.arange(256, dtype=np.uint8)[:, None] if is_scaled else None
    bits = np.arange(1 << 16, dtype=np.uint16)
    with np.errstate(invalid="ignore"):
        words = bits.view(np.float16 if stored is F16 else ml_dtypes.bfloat16).astype(np.float32)
    bits, words = (np.broadcast_to(each, (256 if is_scaled else 1, 1 << 16)) for each in (bits, words))
    assert np.array_equal(mapped(how, stored, bits, None, scales), mapped(how, F32, words, None, scales))


@pytest.mark.parametrize("bits", [0x7C00, 0xFC00, 0x7FFF, 0x3FFF])
def test_a_wrapping_seed_leaves_an_f16_inf_or_nan_as_it_is(bits):
    def run(value):
        registers = {"v0": 0, "v1": value, "v2": 0x01000000}
        rules = {"sr-rounding": "wrap-nearest"}
        return vcvt.execute("v_cvt_sr_bf8_f16 v0, v1, v2", "gfx1250", registers, rules=rules)["v0"]

    assert run(np.uint32([bits])).tolist() == [run(bits)]


def mixed(first, second, third):
    """A function of lanes that shows any element out of place, and compiles quickly."""
    return (
        first.to_words()
        + second.to_words().spread(first.count) * 3
        + third.to_words().spread(first.count) * 5
    )


def mixed_bytes(*lanes):
    return mixed(*lanes).resized(8)


def laid_out(rng, shape, dtype, *, repeats):
    """An array with axes in any order, and any steps, and the memory that it lies in."""
    shape = [1 if repeats and rng.random() < 0.4 else length for length in shape]
    order = rng.permutation(len(shape)) if rng.random() < 0.5 else np.arange(len(shape))
    steps = [rng.choice([1] * 12 + [-1, 2, 3, 4, 5, -2]) for _ in shape]
    whole = [shape[axis] * abs(steps[axis]) + rng.choice([0, 0, 0, 3]) for axis in order]
    memory = rng.integers(0, np.iinfo(dtype).max, whole, dtype)
    stepped = memory.transpose(np.argsort(order))[tuple(slice(None, None, step) for step in steps)]
    return stepped[tuple(map(slice, shape))], memory


@pytest.mark.sampled(4)
@pytest.mark.parametrize("case", range(120))
def test_any_layouts_give_what_numpy_gives_and_write_nothing_else(path, case):
    rng, shape = np.random.default_rng(case), [1 << 20]
    while np.prod(shape) > 200_000:
        shape = rng.choice(
            [1, 2, 3, 7, 16, 17, 32, 32, 33, 64, 65, 130, 1100, 5000], rng.integers(1, 5)
        ).tolist()
    kinds = [rng.choice([np.uint8, np.uint16, np.uint32, np.uint64]), np.uint32, np.uint8]
    given = [laid_out(rng, shape, kind, repeats=n > 0 or case % 8 == 0)[0] for n, kind in enumerate(kinds)]
    out, memory = laid_out(rng, shape, np.uint8 if case % 3 else np.uint32, repeats=False)
    before, old = memory.copy(), out.copy()
    fast.map_lanes(mixed_bytes if case % 3 else mixed, given, out)
    first, second, third = (np.broadcast_to(each, shape).astype(np.uint32) for each in given)
    assert np.array_equal(out, (first + second * 3 + third * 5).astype(out.dtype))
    out[...] = old
    assert np.array_equal(memory, before)


@pytest.mark.parametrize("block", [2, 16, 32, 64, 96])
def test_blocks_of_scales_along_a_transposed_axis(path, block):
    values = random_words((9 * block, 150)).T.reshape(150, 9, block)
    scales, out = random_words((150, 9, 1), 1).astype(np.uint8), np.empty(values.shape, np.uint8)
    fast.map_lanes(mixed_bytes, (values, np.uint32([7]), scales), out)
    assert np.array_equal(out, values.astype(np.uint8) + 21 + scales * 5)


def quantize(x, fmt="fp8", **options):
    return vcvt.quantize(x, fmt, "gfx950", **options)


X = np.random.default_rng(2).normal(0, 40, (3, 50, 96)).astype(np.float32)
FIELDS = np.random.default_rng(3).integers(120, 135, X.shape, np.uint8)


@pytest.fixture
def small_pieces(monkeypatch):
    monkeypatch.setattr(operands, "PIECE", 1002)


@pytest.mark.parametrize(
    "dtype",
    [">f4", ">f2", np.float64, np.longdouble]
    + [
        getattr(ml_dtypes, f"float{each}")
        for each in ("8_e4m3fnuz", "8_e5m2", "8_e3m4", "6_e3m2fn", "4_e2m1fn")
    ],
)
def test_any_type_of_values_equals_its_f32(path, small_pieces, dtype):
    x = X.astype(dtype)
    assert np.array_equal(quantize(x, scale=FIELDS), quantize(x.astype(np.float32), scale=FIELDS))


@pytest.mark.parametrize("dtype", [np.float16, ml_dtypes.bfloat16, np.float32, np.float64, ">f4"])
def test_many_float_scales_equal_their_fields_and_a_wrong_one_leaves_out_untouched(small_pieces, dtype):
    scales, out = np.exp2(FIELDS - 127.0).astype(dtype), np.zeros(X.shape, np.uint8)
    assert np.array_equal(quantize(X, scale=scales), quantize(X, scale=FIELDS))
    for wrong in (3, 0, -2, np.inf, np.nan, 2.0**-128):
        scales[-1, -1, -1] = wrong
        with pytest.raises(vcvt.VcvtError, match="no power of two"):
            quantize(X, scale=scales, out=out)
    assert not out.any()
    scales[-1, -1, -1], fields = 2.0**-20 if dtype is np.float16 else 2.0**-127, FIELDS.copy()
    fields[-1, -1, -1] = 107 if dtype is np.float16 else 0
    ones = np.full(X.shape, 0x38, np.uint8)
    by_floats, by_fields = (vcvt.dequantize(ones, "fp8", "gfx950", scale=each) for each in (scales, fields))
    assert by_floats.tobytes() == by_fields.tobytes()


@pytest.mark.parametrize("dtype", [np.int8, np.uint16, np.int32, ">u4", np.int64])
def test_any_type_of_seeds_equals_its_words(small_pieces, dtype):
    seeds = random_words(X.shape).view(np.int32).astype(dtype)
    assert np.array_equal(quantize(X, random_bits=seeds), quantize(X, random_bits=seeds.astype(np.uint32)))


def test_a_generator_draws_in_pieces_what_it_would_at_once(small_pieces):
    drawn = quantize(X.T, random_bits=np.random.default_rng(4))
    assert np.array_equal(drawn, quantize(X.T, random_bits=random_words(X.T.shape, 4)))


def test_strict_draws_no_more_from_a_generator(small_pieces):
    generators = [np.random.default_rng(4) for _ in range(2)]
    for generator, strict in zip(generators, (False, True), strict=True):
        quantize(np.zeros_like(X), random_bits=generator, strict=strict)
    assert generators[0].random() == generators[1].random()


@pytest.mark.usefixtures("published_evidence")
def test_strict_looks_at_every_piece(path, small_pieces):
    x = X.copy()
    x[-1, -1, -1] = np.nan
    with pytest.raises(vcvt.UnsettledRuleError, match="narrow-nan"):
        quantize(x, strict=True)


@pytest.mark.parametrize("size", [1, 32, 33, 64, 65, 5000])
@pytest.mark.parametrize("dtype", [np.float32, ml_dtypes.bfloat16])
def test_the_shortcut_with_seeds_gives_the_same_results(size, dtype):
    x, seeds = X.reshape(-1)[:size].astype(dtype), random_words(2 * size)[::2]
    assert np.array_equal(quantize(x, random_bits=seeds), quantize(x, random_bits=seeds, rules={}))


@pytest.mark.parametrize("shape", [X.shape, (2, X.size // 2)])
def test_pairs_of_fp4_are_packed_a_piece_at_a_time(torch, small_pieces, shape):
    x, scales = X.reshape(shape), FIELDS.reshape(shape)
    pairs = quantize(x, "fp4", scale=scales, types="torch")
    assert np.array_equal(pairs.view(torch.uint8), vcvt.pack_codes(quantize(x, "fp4", scale=scales), "fp4"))


LARGE = (1 << 12, 1 << 12)
CALLS = {
    "bf16, transposed": lambda full: (quantize, full(1, ml_dtypes.bfloat16).T, {}),
    "big-endian": lambda full: (quantize, full(1, ">f2"), {}),
    "a scale for each column": lambda full: (
        quantize,
        full(1, np.float16),
        {"scale": full(2.0, np.float32)[0]},
    ),
    "a scale for each value": lambda full: (quantize, full(1, np.float16), {"scale": full(2.0, np.float16)}),
    "a generator": lambda full: (quantize, full(1, np.float16), {"random_bits": np.random.default_rng(0)}),
    "strict": lambda full: (quantize, full(1, np.float16), {"strict": True}),
}


@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
def test_no_temporary_has_the_size_of_the_input(call):
    function, x, options = call(lambda value, dtype: np.full(LARGE, value, dtype))
    out = np.empty(LARGE, np.uint8).T
    function(x, out=out, **options)  # it compiles
    tracemalloc.start()
    try:
        function(x, out=out, **options)
        assert tracemalloc.get_traced_memory()[1] < x.size / 2
    finally:
        tracemalloc.stop()
