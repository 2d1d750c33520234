"""Whole captures: the unchanged runner, the real hip-python, clang's code objects, and the stand-in."""

import jsonschema
import pytest
import yaml

from captures import PACK, PROBES, SMALL, manifest, real_rocm, results, standin, vector_files
from vcvt.isa import find_target, rules_for
from vcvt_vectors import json_schema
from vcvt_vectors.format import read_file
from vcvt_vectors.store import DATA


@pytest.mark.parametrize(("arch", "line"), [("gfx942", "6.4"), ("gfx950", "7.2"), ("gfx1201", "10.0")])
@pytest.mark.tools
def test_a_capture_of_the_whole_plan_agrees_with_the_model(folder, check, arch, line):
    outcome = standin(f"--gpu {arch} --hip-python {line}", "capture", "--quick", "-o", folder)
    assert (outcome.status, outcome.err) == (0, "")
    assert "Label: simulator" in outcome.out
    # LLVM 22 takes gfx12's `vN.h` only with a flag.
    assert ("gave it the machine code instead" in outcome.out) == (arch == "gfx1201")

    status, report = check()
    assert (status, report["incomplete"]) == (0, [])
    assert report["inputs"] == report["kinds"]["simulator"]["inputs"] > 36 << 14
    defaults = rules_for(find_target(arch))
    assert {each["rule"]: each["supported"] for each in report["questions"]} == {
        rule.name: ["ignored" if rule.name == "clamp-omod" else defaults[rule.name]]
        for rule in defaults.applicable
    }

    files = vector_files(folder)
    assert next(iter(manifest(folder)["files"])) == "probes.yaml"
    assert files.keys() == {path.name for path in (DATA / "model" / arch).iterdir()} - {"exec.yaml"}
    for name, file in files.items():
        assert file.origin.provenance["software"]["bindings"].startswith(f"hip-python {line}")
        captured = [group for group in file.groups if group.probe != "clamp-omod"]
        for ours, model in zip(captured, read_file(DATA / "model" / arch / name).groups, strict=True):
            assert (ours.code, ours.mode, ours.inputs) == (model.code, model.mode, model.inputs)
            assert [case.outputs for case in ours.cases] == [case.outputs for case in model.cases]
            assert ours.mode_seen == ours.mode | (0x300 if arch.startswith("gfx9") else 0)


def test_a_capture_fits_the_schema(sound_capture):
    for path in sound_capture.glob("*.yaml"):
        jsonschema.validate(yaml.safe_load(path.read_text()), json_schema())


def test_the_runner_never_calls_the_emulators_arithmetic(folder, sound_capture):
    assert standin("--forbid-arithmetic", "capture", "-o", folder, *SMALL).status == 0
    assert results(folder) == results(sound_capture)
    caught = standin("--forbid-arithmetic", "run", "v_cvt_f32_fp8 v0, v1", "v1=1", "--arch", "gfx942")
    assert "the emulator's arithmetic was called" in caught.err


@pytest.mark.parametrize(("arch", "line"), [("gfx942", "10.0"), ("gfx1201", "6.4")])
@pytest.mark.tools
def test_kernels_from_the_real_hiprtc_run(folder, check, arch, line):
    outcome = standin(
        f"--gpu {arch} --hip-python {line}", "capture", "-o", folder, *SMALL, env=real_rocm(line)
    )
    assert (outcome.status, outcome.err) == (0, "")
    compiler = vector_files(folder)["probes.yaml"].origin.provenance["software"]["compiler"]
    assert compiler.startswith("hipRTC (clang version 19")
    assert check()[0] == 0


@pytest.mark.tools
def test_clang_takes_over_when_hiprtc_dies(folder):
    outcome = standin("--gpu gfx950", "capture", "-o", folder, *PROBES, env=real_rocm())
    assert outcome.status == 0
    assert "hipRTC: it was killed by signal 11 (Segmentation fault); it may not know gfx950" in outcome.err


@pytest.mark.tools
def test_a_new_chip_follows_another_plan(cli, folder, check):
    refused = standin("--gpu gfx1310", "capture", "-o", folder)
    assert (refused.status, folder.exists()) == (3, False)
    assert "add --like gfx1250" in refused.err

    options = (*SMALL, "--only", "v_cvt_f32_fp8", "--only", "v_cvt_scalef32_f32_fp8", "--like", "gfx950")
    outcome = standin("--gpu gfx942 --gpu gfx1251 --rule pk-infinity=keep", "capture", "-o", folder, *options)
    assert (outcome.status, outcome.err) == (0, "")
    absent, files = manifest(folder)["absent"], vector_files(folder)
    assert (
        absent["v_cvt_f32_fp8_sdwa v0, v1 src0_sel:BYTE_2"]
        == "sdwa variant of this instruction is not supported"
    )
    assert not absent.keys() & {group.asm for file in files.values() for group in file.groups}
    pack = files[f"{PACK}.yaml"]
    assert (pack.arch, pack.like, pack.groups[0].code.hex(" ")) == (
        "gfx1251",
        "gfx950",
        "00 00 69 d7 01 05 02 00",
    )

    status, report = check()
    assert (status, report["incomplete"], report["like"]) == (1, [], {"gfx1251": "gfx950"})
    answers = {each["rule"]: each["supported"] for each in report["questions"]}
    assert (answers["pk-infinity"], answers["widen-nan"], answers["sdwa-mismatch"]) == (
        ["keep"],
        ["negative"],
        [],
    )
    assert "do not compile for gfx1251" in cli("check", folder).out


def test_the_gpu_is_chosen_by_architecture(capture, folder):
    for choice, cause in (("0", "gfx90a has no fp8"), ("2", "there is no device 2")):
        refused = capture("--gpu gfx90a --gpu gfx942", *PROBES, "--device", choice)
        assert (refused.status, folder.exists()) == (3, False)
        assert cause in refused.err
    assert (
        "Device 1: vcvt stand-in (gfx942:sramecc+:xnack-)"
        in capture("--gpu gfx90a --gpu gfx942", *PROBES).out
    )


def test_like_on_a_modelled_chip_is_bad_usage(capture):
    assert capture("", *PROBES, "--like", "gfx950")[::2] == (
        2,
        "vcvt: error: vcvt has tests for gfx942 itself; --like is for a chip that vcvt does not model\n",
    )


def test_the_default_folder_is_named_for_the_chip(tmp_path, code_object):
    assert standin("", "capture", *PROBES, "--code-object", code_object, cwd=tmp_path).status == 0
    assert [path.name for path in tmp_path.iterdir()] == ["capture-gfx942"]
