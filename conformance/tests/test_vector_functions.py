"""`export_cases` and `validate_vectors`, and that `vcvt vectors` prints what they give."""

import json
import os

import pytest

from vcvt import VcvtError, VcvtWarning
from vcvt_conformance import export_cases, generate_vectors, validate_vectors

VECTORS = """\
schema: vcvt-vectors/1
arch: gfx950
origin: {kind: model}
groups:
- asm: v_cvt_f32_fp8 v0, v1
  cases:
  - {in: {v1: 0x38}, out: {v0: 0x3f800000}}
  - {in: {v1: 0x40}, out: {v0: 0x40000000}}
"""


@pytest.fixture(autouse=True)
def vectors(tmp_path, monkeypatch, write):
    monkeypatch.chdir(tmp_path)
    return write(VECTORS, "v/mine.yaml")


def test_an_export_is_counted_and_prints_as_the_command(cli, tmp_path):
    done = export_cases("out.jsonl", "v", arch="mi355x")
    lines = [json.loads(line) for line in (tmp_path / "out.jsonl").read_text().splitlines()]
    assert [line["out"] for line in lines] == [{"v0": "0x3f800000"}, {"v0": "0x40000000"}]
    assert (done.cases, list(map(str, done.paths)), done.incomplete) == (2, ["out.jsonl"], [])
    assert cli("vectors", "export", "v", "-o", "out.jsonl").out == f"{done}\n"
    memory = export_cases(tmp_path / "memory", iter(["v"]), format="READMEMH")
    assert [path.name for path in memory.paths] == ["gfx950.model.v_cvt_f32_fp8.mem"]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: export_cases("out.txt", "v"), "add `format` with csv, jsonl, c or readmemh"),
        (lambda: export_cases("out", "v", format="xml"), "`format` takes csv, .* not 'xml'"),
        (lambda: export_cases("v/mine.yaml", "v", format="csv"), "`output` would write over"),
        (lambda: export_cases(None, "v"), "`output` takes a path"),
        (lambda: export_cases("out.csv", []), "`paths` is empty"),
        (lambda: validate_vectors([]), "`paths` is empty"),
        (lambda: validate_vectors("v", like="mi100"), "no fp8"),
        (lambda: generate_vectors("", arch="gfx942"), "a path is empty"),
        (lambda: generate_vectors("out", arch=942), "arch must be a name"),
    ],
)
def test_a_bad_argument_is_refused_and_nothing_is_written(vectors, call, cause):
    with pytest.raises(VcvtError, match=cause):
        call()
    assert (os.listdir(), vectors.read_text()) == (["v"], VECTORS)


def test_validation_goes_on_past_a_broken_file(cli, write):
    assert cli("vectors", "validate", "v").out == f"{validate_vectors('v')}\n"
    write(VECTORS.replace("0x40}", "0x4g}"), "v/broken.yaml")
    write(VECTORS + "like: gfx942\n", "v/warns.yaml")
    with pytest.warns(VcvtWarning, match="like has no effect"):
        found = validate_vectors("v")
    assert [file.path.name for file in found.files] == ["mine.yaml", "warns.yaml"]
    assert [(error.path.name, error.line) for error in found.errors] == [("broken.yaml", 8)]
    assert "broken.yaml:8" in str(found)
    assert cli("vectors", "validate", "v/broken.yaml")[:2] == (2, "")


@pytest.mark.parametrize("function", [export_cases, generate_vectors])
def test_a_progress_that_is_no_function_is_refused_before_anything_is_written(function, tmp_path):
    with pytest.raises(VcvtError, match="`progress` takes a function"):
        function(tmp_path / "out.csv", arch="gfx942", progress=True)
    assert not (tmp_path / "out.csv").exists()
