"""Which scale belongs to a tensor, and adjusting it."""

import numpy as np
import pytest

from checkpoints import BF16, E4M3_FNUZ, E8M0, SCALE, WEIGHT, load, refusal, same, save
from vcvt import VcvtError
from vcvt_conformance.transcode import transcode

FNUZ = WEIGHT.astype(E4M3_FNUZ)


@pytest.fixture
def convert(tmp_path):
    def run(tensors, to="fnuz", **options):
        audit = transcode(save(tmp_path / "in", tensors), tmp_path / "out", to, **options)
        return audit, load(tmp_path / "out")

    return run


@pytest.mark.parametrize("name", ["fc.weight_scale", "fc.weight_scale_inv", "fc.scale_weight"])
@pytest.mark.parametrize("shape", [(), (1,), (2,), (2, 1), (1, 2)])
def test_the_usual_names_and_shapes(convert, name, shape):
    audit, result = convert({"fc.weight": WEIGHT, name: np.full(shape, SCALE)})
    assert (audit.scales, audit.tensors[0].scale) == ({name: 2}, name)
    assert same(result[name], np.full(shape, SCALE * 2))


@pytest.mark.parametrize(("weight", "to", "factor"), [(WEIGHT, "fnuz", 2), (FNUZ, "ocp", 0.5)])
@pytest.mark.parametrize("dtype", [np.float16, BF16, E8M0, np.float32])
def test_a_scale_is_adjusted_exactly_or_refused(convert, dtype, weight, to, factor):
    width = np.dtype(dtype).itemsize
    codes = np.arange(1 << 8 * width) if width < 4 else np.arange(1 << 16) * 0x10001
    scales = codes.astype(f"u{width}").view(dtype)
    with np.errstate(all="ignore"):
        wanted = scales.astype(np.float64) * factor
        exact = np.isnan(wanted) | (wanted.astype(dtype).astype(np.float64) == wanted)
        expected = np.where(np.isnan(wanted), scales, wanted.astype(dtype))
    _, result = convert({"w": np.resize(weight, 1 << 16), "w_scale": scales[exact]}, to)
    assert same(result["w_scale"], expected[exact])
    for index in np.flatnonzero(~exact)[[0, -1]]:
        with pytest.raises(VcvtError, match="overflow if doubled" if to == "fnuz" else "lose bits if halved"):
            convert({"w": weight, "w_scale": scales[index : index + 1]}, to)


def test_uint8_tensors_are_what_the_user_says(convert):
    tensors = {
        "w": WEIGHT.view(np.uint8),
        "w_scale": np.array([127], np.uint8),
        "mask": np.array([128], np.uint8),
    }
    _, result = convert(tensors, formats={"w": "e4m3fn", "*_scale": "e8m0"})
    assert all(same(result[name], array) for name, array in (tensors | {"w_scale": tensors["mask"]}).items())


def test_patterns_name_scales_and_the_first_that_fits_counts(convert):
    weights = dict.fromkeys(["l0.q.w", "l1.k.w", "te", "json", "bias"], WEIGHT)
    scales = {"l*.*.w": "s*.*", "te": "1/te.scale", "json": "elsewhere", "*": "none"}
    audit, result = convert(weights | dict.fromkeys(["s0.q", "s1.k", "te.scale"], SCALE), scales=scales)
    assert audit.scales == {"s0.q": 2, "s1.k": 2, "te.scale": 0.5}
    assert result["te.scale"] == SCALE / 2
    assert same(result["json"], WEIGHT.view(E4M3_FNUZ))
    assert same(result["bias"], FNUZ)
    assert audit.warnings == [
        "no scale was adjusted for 'json': multiply it by 2 where you keep it, or by 0.5 if it divides"
    ]


def test_a_shared_scale_is_adjusted_once(convert):
    _, result = convert({"q": WEIGHT, "k": WEIGHT, "q_scale": SCALE}, scales={"k": "q_scale"})
    assert result["q_scale"] == SCALE * 2


def test_activation_scales_change_only_on_request(cli, tmp_path):
    names = ["fc.weight_scale", "fc.input_scale", "attn.k_scale"]
    path = save(tmp_path / "in", {"fc.weight": WEIGHT} | dict.fromkeys(names, SCALE))
    arguments = ("transcode", path, "-o", tmp_path / "out", "--to", "fnuz")
    assert "unchanged: k_scale (1), input_scale (1)." in cli(*arguments).err
    assert [load(tmp_path / "out")[name] / SCALE for name in names] == [2, 1, 1]
    outcome = cli(*arguments, "--activation-scale", "*.input_scale")
    assert "Activation scales multiplied by 2: 1" in outcome.out
    assert "unchanged: k_scale (1)." in outcome.err
    assert [load(tmp_path / "out")[name] / SCALE for name in names] == [2, 2, 1]
    cli(*arguments, "--activation-scale", "*scale", "--method", "round")
    assert [load(tmp_path / "out")[name] / SCALE for name in names] == [1, 2, 2]


@pytest.mark.parametrize(
    ("others", "options", "message"),
    [
        ({}, "", "cannot tell which scale belongs to 'w' (no tensor has a usual name"),
        ({"scale": SCALE, "w.scale": SCALE}, "", "no tensor has a usual name"),
        ({"w_scale": SCALE, "w_scale_inv": SCALE}, "", "could be any of 'w_scale', 'w_scale_inv'"),
        ({"w_scale": np.ones(7)}, "", "more elements than the tensor"),
        ({"w_scale": np.ones(1, np.int8)}, "", "only f16, bf16"),
        ({"w_scale": np.ones(1, np.uint8)}, "", "--from w_scale=e8m0"),
        ({"v": WEIGHT}, "--scale w=v --scale v=none", "only f16, bf16"),
        ({}, "--scale w=s", "the scale 's', which the input lacks"),
        ({}, "--scale x*=s", "'x*' matches no fp8 tensor, such as 'w'"),
        ({}, "--scale w=*", "more stars"),
        ({}, "--scale w", "takes TENSOR=SCALE"),
        ({}, "--scale w=a --scale w=b", "two different values"),
        ({"s": SCALE}, "--scale w=s --method round", "no use"),
        ({"v": FNUZ, "s": SCALE}, "--scale *=s", "would spoil 'v'"),
        ({"v": np.ones(2, np.int8), "v_scale": SCALE}, "--scale w=v_scale", "would spoil 'v'"),
        ({"v": WEIGHT, "v_scale": SCALE}, "--scale w=v_scale --scale v=none", "would spoil 'v'"),
        ({"v": WEIGHT, "s": SCALE}, "--scale w=s --scale v=1/s", "would spoil"),
        ({"w_scale": SCALE}, "--activation-scale w_scale", "matches no tensor that is neither"),
        ({}, "--method bits", "keep-bits or round"),
        ({}, "--to fnz", "--to takes fnuz, ocp or a GPU"),
        ({}, "--to ocp", "nothing to convert: every fp8 tensor is already OCP"),
        ({"w": SCALE}, "", "nothing to convert: the input holds no fp8"),
        ({"mask": np.ones(1, np.uint8)}, "--from e5m2", "fits nothing"),
        ({}, "--from e4m3", "unknown format"),
    ],
)
def test_what_is_in_doubt_is_refused(cli, tmp_path, others, options, message):
    path = save(tmp_path / "in", {"w": WEIGHT} | others)
    assert message in refusal(cli, tmp_path, path, "-o", tmp_path / "out", "--to", "fnuz", *options.split())
