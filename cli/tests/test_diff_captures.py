"""`vcvt diff` of two sets of vector files."""

import json
import shutil

import ml_dtypes
import numpy as np
import pytest

from vcvt_vectors.store import DATA

FILE = """
schema: vcvt-vectors/1
arch: gfx950
origin: {{kind: simulator, simulator: a test}}
groups:
- asm: v_cvt_pk_fp8_f32 v0, v1, v2
  in: {{v0: 0xdeadbeef, v2: 0}}
  sweep: {{register: v1, bits: 32, first: 0x3f800000, last: {last}}}
  runs: [[0x3f800000, 0xdead0038], [{tie}, 0xdead0039], [0x3f900000, {above}]]
- asm: v_cvt_pk_fp8_f32 v0, v1, v2
  cases:
  - {{in: {{v1: 1.0, v2: 0}}, out: {{v0: {case}}}, mask: {{v0: 0xff}}}}
  - {{in: {{v1: {other}, v2: 0}}, out: {{v0: 0x40}}}}
- asm: v_cvt_f32_fp8 v0, v1
  sweep: {{register: v1, bits: 8}}
  digests: {{recipe: sweep/1, block: 128, sums: [0x2aab2fbf, {digest}]}}
"""
RIGHT = {
    "last": 0x3F90000F,
    "tie": 0x3F880001,
    "above": 0xDEAD0039,
    "case": 0x38,
    "other": 2.0,
    "digest": 0xB53857C2,
}


def diff(cli, a, b):
    outcome = cli("diff", a, b, "--json")
    document = json.loads(outcome.out)
    return outcome.status, document, {each["kind"]: each["count"] for each in document["diagnosis"]}


def test_each_kind_of_result_is_compared_where_both_have_it(cli, write):
    a = write(FILE.format(**RIGHT), "a.yaml")
    same = write(FILE.format(**RIGHT | {"case": 0x1238, "last": 0x3F9000FF, "other": 2.01}), "same.yaml")
    status, document, _ = diff(cli, a, same)
    assert (status, document["inputs"], document["a"]["unmatched"]) == (0, 0x100010 + 1 + 256, 1)

    wrong = {"tie": 0x3F880000, "above": 0x39, "case": 0x39, "digest": 0}
    status, document, kinds = diff(cli, a, write(FILE.format(**RIGHT | wrong), "b.yaml"))
    assert (status, kinds) == (1, {"other-bits": 16, "ties-away": 1, "cases": 1, "digests": 1})
    assert [[each[key] for key in ("first", "last", "a", "b")] for each in document["ranges"]] == [
        [0x3F880000, 0x3F880000, 0xDEAD0038, 0xDEAD0039],
        [0x3F900000, 0x3F90000F, 0xDEAD0039, 0x39],
    ]
    assert (document["different"], document["unlisted"], document["b"]["origin"]) == (19, 0, "simulator")


def test_ranges_that_are_not_listed_are_counted(cli, write):
    wrong = write(FILE.format(**RIGHT | {"tie": 0x3F880000, "above": 0x39}), "b.yaml")
    outcome = cli("diff", write(FILE.format(**RIGHT), "a.yaml"), wrong, "--ranges", "1")
    assert "These are the first 1 of 2 ranges." in outcome.out


def test_runs_are_compared_with_digests(cli, write):
    status, document, _ = diff(cli, write(FILE.format(**RIGHT)), plain_widening(write, 0xFFC00000))
    assert (status, document["inputs"]) == (0, 256)
    assert diff(cli, write(FILE.format(**RIGHT)), plain_widening(write, 0x7FC00000))[2] == {"digests": 2}


def plain_widening(write, nan):

    values = np.arange(256, dtype=np.uint8).view(ml_dtypes.float8_e4m3fn).astype(np.float32)
    runs = [list(row) for row in enumerate(np.where(np.isnan(values), nan, values.view(np.uint32)).tolist())]
    group = {"asm": "v_cvt_f32_fp8 v0, v1", "sweep": {"register": "v1", "bits": 8}, "runs": runs}
    document = {"schema": "vcvt-vectors/1", "arch": "gfx950", "origin": {"kind": "model"}, "groups": [group]}
    return write(json.dumps(document), "runs.yaml")


def test_chips_of_two_formats_and_of_two_families(cli):
    gfx942, gfx950, gfx1201 = (
        DATA / "model" / arch / "v_cvt_pk_fp8_f32.yaml" for arch in ("gfx942", "gfx950", "gfx1201")
    )
    _, document, kinds = diff(cli, gfx942, gfx950)
    assert document["inputs"] >> 32 == 9
    assert "unexplained" not in kinds
    assert max(kinds, key=kinds.get) == "fnuz-ocp"
    _, document, kinds = diff(cli, gfx950, gfx1201)
    assert (document["inputs"] >> 32, kinds) == (9, {"infinity": 8 + 1})  # in sweeps, and in a case


def test_a_capture_that_is_not_whole_cannot_pass(cli, tmp_path):
    whole = DATA / "silicon" / "sm_90"
    assert cli("diff", whole, whole).status == 0
    copy = shutil.copytree(whole, tmp_path / "copy")
    (copy / "cvt.rn.f16x2.e4m3x2.yaml").unlink()
    outcome = cli("diff", whole, copy)
    assert outcome.status == 4
    assert "the manifest lists it, but it is missing" in outcome.out


def test_nothing_to_compare_is_an_error(cli, write):
    mine = write(FILE.format(**RIGHT))
    for other, message in (
        (DATA / "silicon" / "sm_90", "nothing to compare"),
        (DATA / "published", "name the folder of one chip"),
        (mine.with_name("absent.yaml"), "absent.yaml"),
    ):
        outcome = cli("diff", mine, other)
        assert (outcome.status, message in outcome.err) == (2, True)


def masked(write, name, results, *masks):
    head = "schema: vcvt-vectors/1\narch: gfx950\norigin: {kind: model}\ngroups:\n"
    group = "asm: 'v_cvt_pk_fp8_f32 v0, v1, v2', in: {v1: 0, v2: 0}"
    return write(head + "".join(f"- {{{group}, mask: {{v0: {mask}}}, {results}}}\n" for mask in masks), name)


def test_sweeps_with_no_known_bit_in_common_are_not_the_same(cli, write):
    sweep = "sweep: {register: v1, bits: 4}, runs: [[0, 0]]"
    outcome = cli("diff", masked(write, "a.yaml", sweep, 0xFF), masked(write, "b.yaml", sweep, 0xFF00))
    assert (outcome.status, "nothing to compare" in outcome.err) == (2, True)


@pytest.mark.parametrize(
    "results", ["cases: [{out: {v0: X}}]", "sweep: {register: v1, bits: 4}, runs: [[0, X]]"]
)
def test_a_result_under_another_mask_is_no_repeat(cli, write, results):
    a = masked(write, "a.yaml", results.replace("X", "0"), 0xFF, 0xFF00)
    assert diff(cli, a, masked(write, "b.yaml", results.replace("X", "0x100"), 0xFFFF))[0] == 1
