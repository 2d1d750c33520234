"""No part of a call is dropped in silence, and the advice of a refusal works."""

import numpy as np
import pytest

import vcvt

PACK = "v_cvt_pk_fp8_f32 v0, v1, v2"
ONLY_GFX950 = {"pair-modifiers": "low"}


@pytest.mark.parametrize(
    ("call", "result"),
    [
        (lambda: vcvt.quantize(1.0, "fp8", "gfx942", rules=ONLY_GFX950), 0x40),
        (lambda: vcvt.dequantize(0x40, "fp8", "gfx942", rules=ONLY_GFX950), 1.0),
        (lambda: vcvt.execute(PACK, "gfx942", {"v1": 1.0, "v2": 0}, rules=ONLY_GFX950)["v0"], 0x40),
        (lambda: vcvt.cvt_f32_fp8(0x40, 0, "gfx942", rules=ONLY_GFX950), 1.0),
    ],
)
def test_a_rule_of_another_target_gets_a_warning_at_the_callers_line(call, result):
    with pytest.warns(vcvt.VcvtWarning, match="pair-modifiers has no effect on gfx942") as caught:
        assert call() == result
    assert [each.filename for each in caught] == [__file__]


def test_a_small_int_is_no_seed_for_a_generator():
    x = np.full(64, 1.0625, np.float32)
    with pytest.warns(vcvt.VcvtWarning, match=r"default_rng\(42\).*np.uint32\(42\)"):
        assert set(vcvt.quantize(x, "fp8", "gfx950", random_bits=42)) == {0x38}
    assert set(vcvt.quantize(x, "fp8", "gfx950", random_bits=np.uint32(42))) == {0x38}
    assert set(vcvt.quantize(x, "fp8", "gfx950", random_bits=np.random.default_rng(42))) == {0x38, 0x39}


def test_a_missing_format_is_not_blamed_on_a_scale():
    for scale in (None, 2.0):
        with pytest.raises(
            vcvt.VcvtError, match="does not convert fp4, which is a format of gfx950"
        ) as refusal:
            vcvt.quantize([1.0], "fp4", "mi300x", scale=scale)
        assert "scale" not in str(refusal.value)


@pytest.mark.parametrize(("arch", "scale"), [("gfx942", 2.0), ("gfx950", 3.0)])
def test_widening_is_told_to_multiply(arch, scale):
    with pytest.raises(vcvt.VcvtError, match="to widen, convert and then multiply"):
        vcvt.dequantize([0x40], "fp8", arch, scale=scale)


@pytest.mark.parametrize(("x", "advice"), [([1], 0), (1, 0), ([0x3F800000], 1), (np.int32([0x3F800000]), 1)])
def test_the_advice_on_integers_works_as_it_is_written(x, advice):
    with pytest.raises(vcvt.VcvtError) as refusal:
        vcvt.quantize(x, "fp8", "gfx950")
    expression = [word for word in str(refusal.value).split() if word.startswith("np.")][advice]
    assert vcvt.quantize(eval(expression), "fp8", "gfx950") == 0x38


def test_out_may_be_another_map_of_the_inputs_file(tmp_path):
    codes = np.arange(4096, dtype=np.uint8) % 120
    np.tile(codes, 4).tofile(path := tmp_path / "tensor")
    out = np.memmap(path, np.float32, "r+")
    vcvt.dequantize(np.memmap(path, np.uint8, "r")[:4096], "fp8", "gfx950", out=out)
    assert out.tolist() == vcvt.dequantize(codes, "fp8", "gfx950").tolist()


@pytest.mark.parametrize("overlapped", ["x", "random_bits", "scale"])
def test_out_may_overlap_each_input(overlapped):
    random = np.random.default_rng(0)
    given = {
        "x": random.normal(size=4096).astype(np.float32),
        "random_bits": random.integers(0, 1 << 32, 8192, np.uint32)[:4096],
        "scale": random.integers(120, 130, 8192, np.uint8)[:4096],
    }
    expected = vcvt.quantize(fmt="fp8", arch="gfx950", **given)
    memory = given[overlapped] if given[overlapped].base is None else given[overlapped].base
    out = memory.view(np.uint8)[1000:5096]
    assert vcvt.quantize(fmt="fp8", arch="gfx950", out=out, **given).tolist() == expected.tolist()


def test_out_must_not_overlap_itself():
    windows = np.lib.stride_tricks.sliding_window_view(np.zeros(5, np.uint8), 3, writeable=True)
    with pytest.raises(vcvt.VcvtError, match="share memory"):
        vcvt.quantize(np.ones((3, 3)), "fp8", "gfx950", out=windows)
