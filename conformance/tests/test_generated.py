"""The committed model vectors and evidence index are what the code computes now."""

from dataclasses import replace
from functools import cache
from importlib import resources

import pytest

from vcvt import VcvtError
from vcvt.isa import TARGETS, find_target
from vcvt_conformance.evidence import index_text
from vcvt_conformance.evidence.index import target_evidence
from vcvt_conformance.generating import generate_vectors, model_text
from vcvt_vectors.format import Origin, read_file
from vcvt_vectors.planning import model_plan
from vcvt_vectors.store import DATA

STALE = "stale: run `make vectors`"
GFX950 = find_target("gfx950")
MODEL_FILES = sorted(path for path in (DATA / "model").rglob("*") if path.is_file())
plan_of = cache(model_plan)


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_model_vectors_are_those_of_the_plan():
    planned = {
        DATA / "model" / target.name / f"{name}.yaml" for target in TARGETS for name in plan_of(target)
    }
    assert planned == set(MODEL_FILES), STALE


@pytest.mark.sampled(30)
@pytest.mark.parametrize("path", MODEL_FILES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_the_model_vectors_are_fresh(path):
    target = find_target(path.parent.name)
    is_fresh = model_text(target, plan_of(target)[path.stem]).encode() == path.read_bytes()
    assert is_fresh, STALE


@pytest.mark.parametrize("edit", [lambda text: "mine", lambda text: text.replace("every code", "my note")])
def test_generate_overwrites_no_one_elses_work(write, tmp_path, edit):
    name = "gfx950/v_cvt_f32_fp8.yaml"
    write(edit((DATA / "model" / name).read_text()), name)
    before = contents(tmp_path)
    with pytest.raises(VcvtError, match="not written by this command"):
        generate_vectors(tmp_path, arch="gfx950")
    assert contents(tmp_path) == before


@pytest.mark.exhaustive
def test_the_evidence_index_is_fresh():
    committed = resources.files("vcvt.isa").joinpath("evidence.json").read_text()
    assert index_text() == committed, STALE


def nan_evidence(write, origin, *results):
    cases = ", ".join(f"{{out: {{v0: {result}}}}}" for result in results)
    group = f"{{asm: 'v_cvt_f32_fp8 v0, v1', in: {{v1: 0xff}}, cases: [{cases}]}}"
    positive = "{asm: 'v_cvt_f32_fp8 v0, 0x7f', cases: [{out: {v0: 0xffc00000}}]}"
    head = f"schema: vcvt-vectors/1\narch: gfx950\norigin: {origin}\n"
    files = [read_file(write(f"{head}groups: [{group if results else positive}]\n"))]
    evidence = target_evidence(GFX950, files)["rules"]["widen-nan"]
    return evidence["settled"], set(evidence["contradicted"])


def published(grade):
    return f"{{kind: published, grade: {grade}, device: a card, source: somewhere}}"


@pytest.mark.parametrize(
    ("origin", "settles"),
    [
        (published("captured"), True),
        (published("vendor-test"), True),
        (published("claim"), False),
        ("{kind: model}", False),
        ("{kind: simulator, simulator: a stand-in}", False),
    ],
)
def test_only_hardware_results_settle_a_rule(write, origin, settles):
    assert nan_evidence(write, origin) == (settles, {"positive", "keep-sign"} if settles else set())


def test_a_rule_stays_open_while_an_alternative_survives_or_the_default_falls(write):
    assert nan_evidence(write, published("captured"), "0xffc00000") == (False, {"positive"})
    assert nan_evidence(write, published("captured"), "0x7fc00000") == (False, {"negative", "keep-sign"})
    assert nan_evidence(write, published("captured"), "0x12345678") == (False, set())


def test_sweeps_would_settle_rules_if_they_were_captures():
    file = read_file(DATA / "model" / "gfx950" / "v_cvt_pk_fp8_f32.yaml")
    sweeps = tuple(group for group in file.groups if group.sweep and group.mode != 0xF0)[:1]
    pretended = replace(file, groups=sweeps, origin=Origin("published", "captured", "a test fixture"))
    rules = target_evidence(GFX950, [pretended])["rules"]
    assert {name for name, evidence in rules.items() if evidence["settled"]} == {
        "fp8-format",
        "pk-infinity",
        "narrow-nan",
    }


def test_a_result_with_clamp_is_evidence_for_that_format_alone(write):
    group = "{asm: 'v_cvt_f32_fp8_e64 v0, v1 clamp', cases: [{in: {v1: 0x78}, out: {v0: 0x3f800000}}]}"
    text = f"schema: vcvt-vectors/1\narch: gfx1250\norigin: {published('captured')}\ngroups: [{group}]\n"
    paths = target_evidence(find_target("gfx1250"), [read_file(write(text))])["paths"]
    assert list(paths) == ["v_cvt_f32_fp8 clamp"]


def test_a_capture_made_like_another_target_is_no_evidence(write):
    group = "{asm: 'v_cvt_f32_fp8 v0, 0x7f', cases: [{out: {v0: 0xffc00000}}]}"
    text = f"schema: vcvt-vectors/1\narch: gfx1250\norigin: {published('captured')}\ngroups: [{group}]\n"
    for like, settled in (("", True), ("like: gfx1201\n", False)):
        evidence = target_evidence(find_target("gfx1250"), [read_file(write(text + like))])
        assert evidence["rules"]["widen-nan"]["settled"] == settled
