"""gfx1250: its two steppings, its sibling, the forms that read other lanes, and ROCm's rewriting of code."""

from dataclasses import replace

import numpy as np
import pytest

from captures import PROBES, manifest, standin, vcvt, vector_files
from vcvt.isa import find_target, rules_for
from vcvt_runner.devices import find_chip
from vcvt_runner.devices import rewriting as _rewriting
from vcvt_runner.recording import record_sweep
from vcvt_runner.recording.launching import Summary
from vcvt_vectors.format import read_file
from vcvt_vectors.planning import plan
from vcvt_vectors.store import DATA

A0, B0 = "--gpu gfx1250 --revision 0", "--gpu gfx1250"
WIDEN = "v_cvt_scale_pk16_f16_fp6"  # the narrowest field of any sweep
SOME = ("--quick", "--only", WIDEN)
UNDEFINED = {"clamp-omod": "ignored", "block-16-scales": "ignored"}  # what the stand-in does there


@pytest.fixture(scope="module")
def early_code(llvm, tmp_path_factory):
    path = tmp_path_factory.mktemp("code") / "a0.co"
    assert vcvt("capture", "--dry-run", "--arch", "gfx1250-a0", *PROBES, "--save-code", path).status == 0
    return path


@pytest.fixture
def probe_early(early_code, folder):
    def run(setup="", *arguments, **options):
        command = ("capture", "-o", folder, *PROBES, "--code-object", early_code, *arguments)
        return standin(f"{A0} {setup}", *command, **options)

    return run


def unexpected(report, arch):
    """The answers that are not the stand-in's usual ones."""
    rules = rules_for(find_target(arch))
    assert [each["rule"] for each in report["questions"]] == [rule.name for rule in rules.applicable]
    usual = {name: UNDEFINED[name] if each == "refuse" else each for name, each in rules.choices.items()}
    return {
        each["rule"]: each["supported"]
        for each in report["questions"]
        if each["supported"] != [usual[each["rule"]]]
    }


def test_the_whole_plan_compiles_to_our_assemblers_bytes(llvm, cli):
    forms = {group.asm for groups in plan(find_target("gfx1250")).values() for group in groups}
    outcome = cli("capture", "--dry-run", "--arch", "gfx1250", "--compiler", "clang-22")
    assert (outcome.status, outcome.err) == (0, "")
    assert f"Kernels: {len(forms):,}; each holds exactly the instructions under test" in outcome.out


@pytest.mark.tools
def test_scales_from_other_lanes_are_recorded_as_the_model_vectors_have_them(folder, check):
    outcome = standin(B0, "capture", "-o", folder, *SOME)
    assert (outcome.status, outcome.err) == (0, "")
    status, report = check()
    assert (status, unexpected(report, "gfx1250")) == (0, {})
    for name, file in vector_files(folder).items():
        assert (file.arch, file.like, file.origin.provenance["device"]["revision"]) == ("gfx1250", None, "1")
        captured = [group for group in file.groups if group.probe != "clamp-omod"]
        for ours, model in zip(captured, read_file(DATA / "model" / "gfx1250" / name).groups, strict=True):
            assert (ours.code, ours.exec_mask) == (model.code, model.exec_mask)
            assert [case.outputs for case in ours.cases] == [case.outputs for case in model.cases]
            assert ours.mode_seen == ours.mode | 1 << 25  # the compiler's bit stays, and the banks are 0


def test_revision_0_is_the_early_stepping_and_is_not_rewritten(probe_early, folder, check):
    outcome = probe_early("--rule inactive-scale-lane=zero")
    assert (outcome.status, outcome.err) == (0, "")
    file = vector_files(folder)["probes.yaml"]
    device, run = (file.origin.provenance[section] for section in ("device", "run"))
    assert (manifest(folder)["arch"], file.arch) == ("gfx1250-a0", "gfx1250-a0")
    assert (device["arch"], device["revision"], run["HSA_HOTSWAP_DISABLE"]) == ("gfx1250", "0", "1")
    assert run["rewriting"] == "switched off; with clamp, 1.0 gave 0x38"
    status, report = check()
    assert (status, unexpected(report, "gfx1250-a0")) == (1, {"inactive-scale-lane": ["zero"]})


@pytest.mark.parametrize(
    ("setup", "settings", "arguments", "cause"),
    [
        ("--rewriting always", {}, ["--despite-self-test"], "gave 0x78 for 1.0"),
        ("", {"HSA_HOTSWAP_DISABLE": "0"}, [], "hint: unset HSA_HOTSWAP_DISABLE"),
        ("", {}, ["--arch", "gfx1250"], "which by its ASIC revision is gfx1250-a0"),
    ],
)
def test_software_and_the_other_stepping_are_refused(probe_early, folder, setup, settings, arguments, cause):
    outcome = probe_early(setup, *arguments, env=settings)
    assert (outcome.status, folder.exists()) == (3, False)
    assert cause in outcome.err


def test_a_runtime_that_started_first_stops_a_card_but_not_a_nodes_processes(early_code, folder, write):
    script = write(
        "import sys, vcvt_runner\nfrom hip import hip\nhip.hipInit(0)\n"
        "options = dict(output=sys.argv[1], only='probes', code_object=sys.argv[2])\n"
        "for attempt in range(2):\n"
        "    try: vcvt_runner.capture(**options)\n"
        "    except vcvt_runner.NoDeviceError as error: print(*error.advice)\n"
        "print(vcvt_runner.capture(device='all', **options).status.value)\n",
        "script.py",
    )
    outcome = standin(f"{A0} --script", script, folder, early_code)
    assert outcome.out.splitlines() == [*["set HSA_HOTSWAP_DISABLE=1 before you start Python"] * 2, "pass"]
    assert manifest(folder / "device-0")["arch"] == "gfx1250-a0"


@pytest.mark.parametrize(
    ("settings", "loaded", "cause"),
    [
        ({"DISABLE": "TRUE", "ENABLE": "off"}, "libhsa-runtime64.so.1", None),
        ({"DISABLE": ""}, "libc.so.6", "HSA_HOTSWAP_DISABLE is set, but not to 1"),
        ({"DISABLE": "1", "ENABLE": "2"}, "libc.so.6", "HSA_HOTSWAP_ENABLE is set"),
        ({"DISABLE": "1"}, "libhsa-hotswap.so", "libhsa-hotswap.so is loaded"),
    ],
)
def test_each_way_to_have_code_rewritten_is_found(monkeypatch, settings, loaded, cause):
    monkeypatch.setattr(_rewriting, "forbid_rewriting", _rewriting.forbid_rewriting.__wrapped__)
    monkeypatch.setattr(_rewriting, "mapped_files", lambda: [f"/opt/hotswap/lib/{loaded}"])
    for name, value in settings.items():
        monkeypatch.setenv(f"HSA_HOTSWAP_{name}", value)
    opening = _rewriting.rewriting_opening()
    assert (opening and opening.cause) == cause


def test_a_chip_that_is_never_rewritten_only_records_the_setting(capture, folder):
    assert capture("", *PROBES, env={"HSA_HOTSWAP_DISABLE": "0"})[::2] == (0, "")
    run = vector_files(folder)["probes.yaml"].origin.provenance["run"]
    assert (run["HSA_HOTSWAP_DISABLE"], run["rewriting"].startswith("not ruled out")) == ("0", True)


@pytest.mark.parametrize(
    ("reported", "revision", "wanted"),
    [
        ("gfx1250", 0, ("gfx1250-a0", "gfx1250", None)),
        ("gfx1250:xnack-", 2, ("gfx1250", "gfx1250", None)),
        ("gfx1250-strict", 0, ("gfx1250-a0", "gfx1250-strict", None)),
        ("MI455X", None, ("gfx1250", "gfx1250", None)),
        ("gfx1251", 0, ("gfx1251", "gfx1251", "gfx1250")),
        ("gfx942", 0, ("gfx942", "gfx942", None)),
    ],
)
def test_a_chips_label_its_compilers_name_and_the_plan_that_it_borrows(reported, revision, wanted):
    chip = find_chip(reported, None, revision)
    assert (chip.name, chip.processor, chip.like) == wanted


@pytest.mark.tools
def test_a_sibling_is_compared_with_the_model_but_is_another_chip(cli, folder, check):
    assert standin("--gpu gfx1251 --revision 0", "capture", "-o", folder, *PROBES)[::2] == (0, "")
    file = vector_files(folder)["probes.yaml"]
    assert (file.arch, file.like, file.target.name) == ("gfx1251", "gfx1250", "gfx1250")
    status, report = check()
    assert (status, report["like"]) == (0, {"gfx1251": "gfx1250"})
    assert "Open questions on gfx1251, from the rules of gfx1250" in cli("check", folder).out


def test_a_siblings_file_needs_no_like(write):
    text = "schema: vcvt-vectors/1\narch: GFX1251\norigin: {kind: simulator, simulator: mine}\ngroups:\n"
    file = read_file(write(text + "- {asm: 'v_cvt_f32_fp8 v0, v1', cases: [{in: {v1: 0}, out: {v0: 0}}]}"))
    assert (file.arch, file.target.name) == ("gfx1251", "gfx1250")


class Waves:
    """A launcher that refuses a wave of two scales. Each result is its input, unless its lane is faulty."""

    def __init__(self, scale, faulty_lane=None):
        self.scale, self.faulty_lane = scale, faulty_lane

    def run(self, kernel, mode, registers, numbers, stride):
        scales = registers[self.scale].reshape(-1, 32)
        assert (scales == scales[:, :1]).all()
        results = numbers[:, None] + np.arange(stride.inputs, dtype=np.uint32)
        results ^= (np.arange(numbers.size) % 32 == self.faulty_lane)[:, None] * np.uint32(1 << 20)
        varied = np.bitwise_or.reduce(results, axis=1) ^ np.bitwise_and.reduce(results, axis=1)
        return Summary(
            results.sum(axis=1, dtype=np.uint32), varied, dict.fromkeys(kernel.written, results[:, 0]), mode
        )


@pytest.mark.parametrize(("first", "size"), [(0, 4096), (60, 8), (1001, 333), (64, 1)])
def test_every_wave_of_a_sweep_has_one_scale_wherever_it_starts(first, size):
    group = next(each for each in plan(find_target("gfx1250"))[WIDEN] if each.sweep)
    sweep = replace(group.sweep, first=first, last=first + size - 1)
    recorded = record_sweep(Waves(sweep.outer.register), group, sweep).sweep
    assert [run[:2] for run in recorded.runs] == [(each, each) for each in range(first, first + size)]
    assert not recorded.unstable
    assert record_sweep(Waves(sweep.outer.register, faulty_lane=0), group, sweep).sweep.unstable
