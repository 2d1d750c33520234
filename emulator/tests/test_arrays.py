"""`quantize` and `dequantize` on the arrays that people have."""

import itertools

import ml_dtypes
import numpy as np
import pytest

import vcvt

X = np.random.default_rng(0).normal(0, 40, (6, 35)).astype(np.float32)
CODES = X.astype(ml_dtypes.float8_e4m3fn).view(np.uint8)
VALUES = CODES.view(ml_dtypes.float8_e4m3fn).astype(np.float32)


def quantize(x, **options):
    return vcvt.quantize(x, "fp8", "gfx950", **options)


def dequantize(codes, **options):
    return vcvt.dequantize(codes, "fp8", "gfx950", **options)


def read_only(array):
    return np.frombuffer(array.tobytes(), array.dtype).reshape(array.shape)


def unaligned(array):
    return np.frombuffer(b"\0" + array.tobytes(), array.dtype, offset=1).reshape(array.shape)


LAYOUTS = {
    "transposed": np.transpose,
    "strided": lambda array: array[::-2, 1::3],
    "broadcast": lambda array: np.broadcast_to(array, (2, *array.shape)),
    "empty": lambda array: array[:0],
    "no dimensions": lambda array: array[0, 0],
    "read-only": read_only,
    "unaligned": unaligned,
    "big-endian": lambda array: array.astype(array.dtype.newbyteorder(">")),
    "list": lambda array: array.tolist(),
}


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
def test_layouts(layout):
    for result, expected in ((quantize(layout(X)), CODES), (dequantize(layout(CODES)), VALUES)):
        assert (result.dtype, result.shape) == (expected.dtype, np.shape(layout(expected)))
        np.testing.assert_array_equal(result, layout(expected))


@pytest.mark.parametrize("size", [1, 31, 32, 33, 63, 64, 65])
def test_nothing_is_written_past_the_end(size):
    x, seeds = X.reshape(-1)[:size], np.arange(size, dtype=np.uint32) * 0x9E3779B9
    codes, values = np.full(size + 40, 0xAA, np.uint8), np.full(size + 40, 7, np.float32)
    quantize(x, random_bits=seeds, out=codes[:size])
    dequantize(CODES.reshape(-1)[:size], out=values[:size])
    expected = [
        vcvt.cvt_sr_fp8_f32(value, seed, 0, 0, "gfx950") for value, seed in zip(x, seeds, strict=True)
    ]
    assert codes.tolist() == expected + [0xAA] * 40
    assert values.tolist() == VALUES.reshape(-1)[:size].tolist() + [7] * 40


@pytest.mark.parametrize(
    "dtype", [np.float16, ml_dtypes.bfloat16, ml_dtypes.float8_e5m2, ml_dtypes.float8_e4m3fnuz]
)
def test_narrower_floats_widen_exactly(dtype):
    narrower = X.astype(dtype)
    np.testing.assert_array_equal(quantize(narrower), quantize(narrower.astype(np.float32)))


def test_float64_goes_to_f32_first():
    assert quantize(np.array([1.0625 + 1e-12, 1.0625 + 1e-6])).tolist() == [0x38, 0x39]
    assert vcvt.quantize(1e300, "bf8", "gfx1201", fp16_ovfl=True) == 0x7C


def test_threads_change_nothing():
    rng = np.random.default_rng(3)
    x, seeds = rng.integers(0, 1 << 32, (2, (3 << 21) + 5), dtype=np.uint32)
    for bits in (None, 0x80000000, seeds):
        one, three = (quantize(x.view(np.float32), random_bits=bits, threads=threads) for threads in (1, 3))
        np.testing.assert_array_equal(one, three)
    assert dequantize(one, threads=1).tobytes() == dequantize(one, threads=3).tobytes()


def test_seeds_broadcast_or_come_from_a_generator():
    assert quantize([1.0625, 2.125], random_bits=[[42], [-1]]).tolist() == [[0x38, 0x40], [0x39, 0x41]]
    codes = quantize(np.full(40_000, 1.03125), random_bits=np.random.default_rng(5))
    assert set(codes.tolist()) == {0x38, 0x39}
    assert np.mean(codes == 0x39) == pytest.approx(0.25, abs=0.01)


def test_out_may_be_strided_typed_or_overlap_the_input():
    wide = np.zeros((6, 70), np.uint8)
    out = wide[:, ::2]
    assert quantize(X, out=out) is out
    np.testing.assert_array_equal(out, CODES)
    assert not wide[:, 1::2].any()
    typed = quantize(X, out=np.empty(X.shape, ml_dtypes.float8_e4m3fn))
    np.testing.assert_array_equal(dequantize(typed), VALUES)
    buffer = np.zeros(CODES.size, np.float32)
    buffer.view(np.uint8)[: CODES.size] = CODES.reshape(-1)
    np.testing.assert_array_equal(
        dequantize(buffer.view(np.uint8)[: CODES.size], out=buffer), VALUES.reshape(-1)
    )


@pytest.mark.usefixtures("published_evidence")
def test_a_strict_refusal_leaves_out_untouched():
    out = np.full(2, 0xAA, np.uint8)
    with pytest.raises(vcvt.UnsettledRuleError, match="narrow-nan"):
        quantize([1.0, np.nan], strict=True, out=out)
    assert out.tolist() == [0xAA, 0xAA]
    assert quantize([1.0, 1e9], strict=True, out=out).tolist() == [0x38, 0x7F]
    with pytest.raises(vcvt.UnsettledRuleError, match="widen-nan"):
        dequantize([0x7F], strict=True)
    assert np.isnan(vcvt.dequantize([0x7F], "fp8", "gfx1201", strict=True))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: quantize(np.arange(3)), "bits or values"),
        (lambda: quantize(X.view(np.uint32)), "bits or values"),
        (lambda: quantize(448), "bits or values"),
        (lambda: quantize(X > 0), "must hold floats"),
        (lambda: quantize(X + 1j), "must hold floats"),
        (lambda: quantize(None), "no array of floats"),
        (lambda: quantize(X, random_bits=np.random.RandomState(1)), "default_rng"),
        (lambda: dequantize([0], out=np.zeros(1, ">f4")), "byte order"),
        (lambda: quantize(np.ma.masked_less(X, 0)), "masked"),
        (lambda: quantize(1.0, random_bits=b"\xff\xff\xff\xff"), "no array of floats"),
        (lambda: quantize(X, random_bits=0.5), "32-bit integers"),
        (lambda: quantize(X, random_bits=1 << 32), "wider than 32 bits"),
        (lambda: quantize(X, random_bits=[1, 2]), "do not broadcast"),
        (lambda: vcvt.quantize(X, "fp8", "gfx942", scale=2.0), "of gfx950"),
        (lambda: quantize(X, threads=0), "threads"),
        (lambda: quantize(X, fp16_ovfl="false"), "fp16_ovfl"),
        (lambda: quantize(X, out=np.empty(3, np.uint8)), "shape"),
        (lambda: quantize(X, out=np.empty(X.shape, np.int32)), "out must be uint8"),
        (lambda: quantize(X, out=read_only(CODES)), "read-only"),
        (lambda: quantize(X, out=[]), "out must be a NumPy array"),
        (lambda: vcvt.quantize(X, "e4m3", "gfx942"), "float8_e4m3fnuz"),
        (lambda: dequantize(X), "must be uint8"),
        (lambda: dequantize([256]), "no 8-bit code"),
        (lambda: dequantize(X.astype(ml_dtypes.float8_e4m3fnuz)), "this GPU reads fp8 OCP"),
    ],
)
def test_refusals(call, cause):
    with pytest.raises(vcvt.VcvtError, match=cause):
        call()


def test_torch_tensors(torch):
    tensor = torch.tensor(X, requires_grad=True)
    np.testing.assert_array_equal(quantize(tensor.T), CODES.T)
    for dtype in (torch.bfloat16, torch.float16, torch.float64, torch.float8_e5m2):
        cast = tensor.detach().to(dtype)[:, ::2]
        np.testing.assert_array_equal(quantize(cast), quantize(cast.float().numpy()))
    out = torch.empty(X.shape, dtype=torch.float8_e4m3fn)
    assert quantize(tensor, out=out) is out
    np.testing.assert_array_equal(out.float(), VALUES)
    np.testing.assert_array_equal(dequantize(out.T), VALUES.T)
    registers = {"v1": torch.tensor([1.0625]), "v2": torch.tensor([-1], dtype=torch.int32)}
    assert vcvt.execute("v_cvt_sr_fp8_f32 v0, v1, v2", "gfx950", registers)["v0"].tolist() == [0x39]
    for bad, cause in (
        (torch.ones(2, device="meta"), "cpu"),
        (torch.arange(2), "bits or values"),
        (torch.eye(2).to_sparse(), "NumPy"),
    ):
        with pytest.raises(vcvt.VcvtError, match=cause):
            quantize(bad)


def test_autograd_notices_a_write_to_out(torch):
    weight, buffer = torch.ones(2, requires_grad=True), torch.ones(2)
    loss = (weight * buffer).sum()
    dequantize([0x40, 0x40], out=buffer)
    with pytest.raises(RuntimeError, match="inplace"):
        loss.backward()
    with pytest.raises(vcvt.VcvtError, match="negated view"):
        dequantize([0x40, 0x40], out=torch.zeros(2, dtype=torch.complex64).conj().imag)


def test_empty_lists_and_bytes():
    assert dequantize([]).shape == quantize([], random_bits=[]).shape == (0,)
    assert dequantize(b"\x38\x40").tolist() == [1.0, 2.0]


@pytest.mark.parametrize("size", [1, 31, 33, 1000])
def test_small_arrays_take_a_shortcut_to_the_same_results(size):
    words = np.random.default_rng(size).integers(0, 1 << 32, (3, size), np.uint32)
    for x in (words, words.T, words[::-1, ::2], words[0, 0, ...]):
        for arch, fmt, ovfl in itertools.product(("mi300x", "gfx1201"), ("fp8", "bf8"), (False, True)):
            codes = vcvt.quantize(x.view(np.float32), fmt, arch, fp16_ovfl=ovfl)
            expected = vcvt.quantize(x.view(np.float32), fmt, arch, fp16_ovfl=ovfl, rules={})
            np.testing.assert_array_equal(codes, expected, strict=True)
            values, expected = (vcvt.dequantize(codes.T, fmt, arch, rules=rules) for rules in (None, {}))
            np.testing.assert_array_equal(values.view(np.uint32), expected.view(np.uint32), strict=True)


def test_execute_on_long_arrays_equals_execute_on_pieces():
    """Long ones are read and written in place, where results may be constants or share a slot."""
    program = """
        v_cvt_pk_fp8_f32 v0, v1, v2 op_sel:[0,0,1]
        v_mov_b32 v3, v0
        v_mov_b32 v4, v1
        v_mov_b32 v5, 7
        v_cvt_f32_fp8 v1, v0 byte_sel:2
        v_mov_b32 v6, v2 row_shl:1
    """
    words = np.random.default_rng(0).integers(0, 1 << 32, (3, 3 * 4096 + 96), np.uint32)
    before = words.copy()

    def run(part, **options):
        return vcvt.execute(program, "gfx1201", dict(zip(("v0", "v1", "v2"), part, strict=True)), **options)

    for options in ({"threads": 1}, {"exec_mask": 0x0F0F0F0F}):
        pieces = [run(words[:, start : start + 1024], **options) for start in range(0, words.shape[1], 1024)]
        for name, whole in run(words, **options).items():
            np.testing.assert_array_equal(whole, np.concatenate([piece[name] for piece in pieces]))
    np.testing.assert_array_equal(words, before)
