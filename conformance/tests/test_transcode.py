"""The converted values and their audit, against ml_dtypes and torch."""

import json

import ml_dtypes
import numpy as np
import pytest
import safetensors

from checkpoints import BF16, E4M3, E4M3_FNUZ, E5M2, E5M2_FNUZ, SCALE, WEIGHT, load, same, save
from vcvt_conformance.transcode import transcode
from vcvt_conformance.transcode.tensors import CHUNK

DIRECTIONS = [
    (E4M3, E4M3_FNUZ, "fnuz"),
    (E5M2, E5M2_FNUZ, "fnuz"),
    (E4M3_FNUZ, E4M3, "ocp"),
    (E5M2_FNUZ, E5M2, "ocp"),
]


def wide(array):
    with np.errstate(invalid="ignore"):
        return array.astype(np.float64)


@pytest.mark.parametrize("method", ["keep-bits", "round"])
@pytest.mark.parametrize(("source", "target", "to"), DIRECTIONS)
def test_every_code_and_its_audit_agree_with_ml_dtypes(tmp_path, source, target, to, method):
    codes = np.repeat(np.arange(256, dtype=np.uint8), np.arange(1, 257))  # so that no two counts are alike
    path = save(tmp_path / "in.safetensors", {"w": codes.view(source), "w_scale": SCALE})
    (audit,) = transcode(path, tmp_path / "out", to, method=method).tensors
    result = load(tmp_path / "out")

    factor = 1 if method == "round" else {"fnuz": 2, "ocp": 0.5}[to]
    old, limit = wide(codes.view(source)), float(ml_dtypes.finfo(target).max)
    finite = np.isfinite(old)
    expected = np.where(finite, np.clip(old / factor, -limit, limit), np.nan).astype(target)
    assert (result["w"].dtype, result["w_scale"]) == (target, SCALE * factor)
    np.testing.assert_array_equal(wide(result["w"]), wide(expected))
    assert same(result["w"][finite], expected[finite])

    old, new = old[finite], wide(result["w"])[finite] * factor
    error, saturated = abs(new - old), abs(old / factor) > limit
    assert (audit.exact, audit.rounded, audit.saturated, audit.nan) == (
        (error == 0).sum(),
        ((error > 0) & ~saturated).sum(),
        saturated.sum(),
        (~finite).sum(),
    )
    assert audit.exact + audit.rounded + audit.saturated + audit.nan == audit.values == codes.size
    assert (audit.max_error, audit.max_relative_error) == (
        error.max(),
        (error[old != 0] / abs(old[old != 0])).max(),
    )
    assert audit.negative_zeros == (np.signbit(old) & (old == 0)).sum()
    assert audit.infinities == np.isinf(wide(codes.view(source))).sum()


@pytest.mark.parametrize(
    ("source", "to", "changes"),
    [
        (E4M3, "fnuz", {0x80: 0, 0x7F: 0x80, 0xFF: 0x80}),
        (E5M2, "fnuz", {0x80: 0} | dict.fromkeys([*range(0x7C, 0x80), *range(0xFC, 0x100)], 0x80)),
        (E4M3_FNUZ, "ocp", {0x80: 0xFF, 0x7F: 0x7E, 0xFF: 0xFE}),
        (
            E5M2_FNUZ,
            "ocp",
            {0x80: 0xFE} | dict.fromkeys(range(0x7C, 0x80), 0x7B) | dict.fromkeys(range(0xFC, 0x100), 0xFB),
        ),
    ],
)
def test_keeping_the_bits_changes_only_these_codes(tmp_path, source, to, changes):
    path = save(tmp_path / "in", {"w": np.arange(256, dtype=np.uint8).view(source), "w_scale": SCALE})
    transcode(path, tmp_path / "out", to)
    assert {
        old: new for old, new in enumerate(load(tmp_path / "out")["w"].tobytes()) if old != new
    } == changes


def test_counts_and_scales_span_chunks_and_errors_are_of_codes_that_occur(tmp_path):
    weight, scale = np.ones(2 * CHUNK + 3, E4M3), np.arange(CHUNK // 4 + 1, dtype=np.float32)
    weight[[0, -1]] = 256
    path, seen = save(tmp_path / "in", {"w": weight, "w_scale": scale}), []
    (audit,) = transcode(path, tmp_path / "out", "fnuz", method="round").tensors
    assert (audit.exact, audit.saturated, audit.max_error) == (2 * CHUNK + 1, 2, 16)
    transcode(path, tmp_path / "out", "fnuz", progress=lambda *step: seen.append(step))
    assert same(load(tmp_path / "out")["w_scale"], scale * 2)
    assert seen[-1] == (weight.nbytes + scale.nbytes,) * 2


def test_everything_else_passes_through_and_the_way_back_restores_the_file(tmp_path):
    others = {
        "bias": np.array([1, np.nan], BF16),
        "mask": np.array([True]),
        "ids": np.array([128], np.uint8),
        "é": np.zeros((0, 2)),
    }
    converted = {
        "w": WEIGHT,
        "w_scale": SCALE,
        "one": np.array(2, E5M2),
        "one_scale": SCALE,
        "empty": np.zeros((0, 4), E4M3),
    }
    metadata = {"format": "pt", "note": 'F8_E4M3 "é"\n'}
    path = save(tmp_path / "in", others | converted, metadata)
    before = path.read_bytes()
    audit = transcode(path, tmp_path / "there", "MI300X")
    assert {each.name: each.values for each in audit.tensors} == {"w": 6, "one": 1, "empty": 0}
    assert (audit.unchanged.keys(), audit.warnings, path.read_bytes()) == (others.keys(), [], before)
    there = load(tmp_path / "there")
    assert all(same(there[name], array) for name, array in others.items())
    assert (there["empty"].dtype, there["one"].dtype, there["one"].shape) == (E4M3_FNUZ, E5M2_FNUZ, ())
    with safetensors.safe_open(tmp_path / "there", "numpy") as file:
        assert file.metadata() == metadata
    transcode(tmp_path / "there", tmp_path / "back", "mi355x")
    back = load(tmp_path / "back")
    assert all(same(back[name], array) for name, array in (others | converted).items())


def test_torch_loads_the_result_with_the_same_weights(torch, tmp_path):
    from safetensors.torch import load_file, save_file

    weight = torch.randn(32, 64, generator=torch.Generator().manual_seed(0))
    scale = weight.abs().amax(1, keepdim=True) / 448
    codes = (weight / scale).to(torch.float8_e4m3fn)
    save_file({"fc.weight": codes, "fc.weight_scale": scale}, tmp_path / "in")
    transcode(tmp_path / "in", tmp_path / "out", "fnuz")
    result = load_file(tmp_path / "out")
    assert result["fc.weight"].dtype == torch.float8_e4m3fnuz
    assert torch.equal(result["fc.weight"].float() * result["fc.weight_scale"], codes.float() * scale)


def test_the_printed_audit(cli, tmp_path):
    tensors = {
        "a\x1b[2J\n[red]": np.array([448, -0.0, 1, np.nan], E4M3),
        "b": np.array([np.inf], E5M2),
        "c": WEIGHT.astype(E4M3_FNUZ),
    }
    arguments = (
        "transcode",
        save(tmp_path / "in", tensors),
        "-o",
        tmp_path / "out",
        "--to",
        "fnuz",
        "--method",
        "round",
    )
    status, out, err = cli(*arguments)
    assert status == 0
    assert [r"a\x1b[2J\n[red]", "e4m3fn", "unchanged", "4", "2", "0", "1", "1", "208", "46.4%"] in map(
        str.split, out.splitlines()
    )
    assert "counted as exact: 1\nTensors that were already FNUZ: 1\n" in out
    assert "the method keep-bits with a scale avoids that" in err
    assert "those in 'b' became NaN" in err
    assert "\x1b" not in out + err
    document = json.loads(cli(*arguments, "--json").out)
    assert list(document) == ["output", "to", "tensors", "scales", "unchanged", "warnings", "reasons"]
    assert {each["name"]: (each["values"], each["nan"]) for each in document["tensors"]} == {
        "a\x1b[2J\n[red]": (4, 1),
        "b": (1, 1),
    }
    assert (document["unchanged"], len(document["warnings"])) == ({"c": "float8_e4m3fnuz"}, 2)
