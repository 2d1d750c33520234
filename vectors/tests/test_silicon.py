"""The captures that ship. NVIDIA's is compared with outside oracles, since vcvt has no model of it."""

import json

import ml_dtypes
import numpy as np
import pytest

from vcvt_vectors.format import read_file
from vcvt_vectors.store import DATA, GapKind, survey

SILICON = DATA / "silicon"
DTYPES = {"e4m3x2": ml_dtypes.float8_e4m3fn, "e5m2x2": ml_dtypes.float8_e5m2}


def test_every_shipped_capture_is_whole_and_silicon():
    found = survey([SILICON])
    gaps = found.gaps([read_file(path) for path in found.paths], found.manifests)
    # An unstable form is a finding: its file says so, and no check or grade counts it.
    assert [gap for gap in gaps if gap.kind is not GapKind.UNSTABLE] == []
    assert {
        folder.name: (each.arch, each.kind, each.scope, each.only) for folder, each in found.manifests.items()
    } == {
        folder.name: (folder.name, "silicon", "full", []) for folder in SILICON.iterdir() if folder.is_dir()
    }


def saturated(bits, dtype):
    values, largest = np.array(bits, np.uint32).view(np.float32), float(ml_dtypes.finfo(dtype).max)
    with np.errstate(invalid="ignore"):
        codes = np.clip(values, -largest, largest).astype(dtype).view(np.uint8)
    return np.where(np.isnan(values), 0x7F, codes).astype(np.uint32)


@pytest.mark.parametrize("name", DTYPES)
def test_nvidia_narrows_by_clamping_and_rounding_to_nearest_even(name):
    edges, *sweeps = read_file(SILICON / "sm_90" / f"cvt.rn.satfinite.{name}.f32.yaml").groups
    pairs = [(case.inputs, case.outputs["v0"]) for case in edges.cases]
    assert [(group.sweep.register, group.sweep.size) for group in sweeps] == [
        ("v1", 1 << 32),
        ("v2", 1 << 32),
    ]
    for group in sweeps:
        for (first, result), last in zip(group.sweep.runs, group.sweep.run_ends, strict=True):
            pairs += [(group.sweep_inputs(group.sweep, value), result) for value in (first, last)]
    upper, lower = (
        saturated([inputs[source] for inputs, _ in pairs], DTYPES[name]) for source in ("v1", "v2")
    )
    assert [result for _, result in pairs] == (upper << 8 | lower).tolist()


@pytest.mark.parametrize("name", DTYPES)
def test_nvidia_widens_exactly_and_gives_one_nan(name):
    for group in read_file(SILICON / "sm_90" / f"cvt.rn.f16x2.{name}.yaml").groups:
        sweep = group.sweep
        sources = np.array([group.sweep_inputs(sweep, code)["v1"] for code in range(256)], np.uint16)
        with np.errstate(invalid="ignore"):
            halves = sources.view(DTYPES[name]).astype(np.float16)
        expected = (
            np.where(np.isnan(halves), 0x7FFF, halves.view(np.uint16)).astype(np.uint16).view(np.uint32)
        )
        lengths = [last - run[0] + 1 for run, last in zip(sweep.runs, sweep.run_ends, strict=True)]
        assert np.repeat([run[1] for run in sweep.runs], lengths).tolist() == expected.tolist()


def test_nvidia_is_counted_nowhere(cli):
    alone = cli("check", SILICON / "sm_90")
    assert (alone.status, alone.out) == (2, "")
    assert "sm_90 is not modelled" in alone.err
    report = json.loads(
        cli(
            "check", SILICON / "sm_90", DATA / "published" / "gfx950", "--like", "gfx950", "--quick", "--json"
        ).out
    )
    assert (report["kinds"]["silicon"]["inputs"], len(report["skipped"])) == (0, 4)
    assert cli("vectors", "validate", SILICON / "sm_90").status == 0
