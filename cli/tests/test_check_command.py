"""`vcvt check` and `vcvt vectors`."""

import json
import os
import pty
import shlex
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from vcvt_conformance.results import CheckResult, GroupResult, Label, Tally
from vcvt_vectors.planning import model_plan

GOOD = """\
schema: vcvt-vectors/1
arch: mi355x
origin: {kind: model}
groups:
- asm: v_cvt_pk_fp8_f32 v0, v1, v2
  cases:
  - {in: {v1: 1.0, v2: 2.0}, out: {v0: 0x4038}}
"""
BAD = (
    GOOD
    + """\
- asm: |
    v_mov_b32 v3, v1 ; '$(touch x)
    v_cvt_sr_fp8_f32 v0, -|v3|, v2 op_sel:[0,0,1,1]
  mode: 0x008000f3
  in: {v0: 0x12345678, v2: 0}
  sweep: {register: v1, bits: 32, first: 512.0, last: 0x44000002}
  runs: [[512.0, 0xff345678]]
- asm: v_cvt_pk_fp8_f32 v0, v1, v2
  exec: 0b01
  cases:
  - {in: {v0: 9, v1: [1.0, 1.0], v2: 0}, out: {v0: 0x38}, note: "[red]<b>&\\e[2J\\nPASS"}
"""
)


def test_agreement_exits_with_0_and_says_what_it_is_worth(cli, write):
    outcome = cli("check", write(GOOD))
    assert (outcome.status, outcome.err) == (0, "")
    assert "says nothing about hardware" in outcome.out
    assert outcome.out.splitlines()[-1].startswith("PASS: no mismatch in 1 input")
    assert "Quick" not in outcome.out
    assert "Quick check" in cli("check", write(GOOD), "--quick").out


def test_mismatches_come_as_ranges_in_hex_and_as_values(cli, write):
    path = write(BAD)
    outcome = cli("check", path)
    assert outcome.status == 1
    for expected in (
        f"{path}:14 (model)",
        "v1 = 0x44000000 to 0x44000002 (512.0 to 512.0001), 3 inputs",
        "expected  v0 = 0xff345678 (byte 3: nan)",
        "model     v0 = 0xfe345678 (byte 3: -448.0)",
        r"[red]<b>&\x1b[2J\nPASS; lane 1",
        "FAIL: 4 mismatches in 6 inputs",
    ):
        assert expected in outcome.out


@pytest.mark.parametrize("options", [(), ("--rule", "fp8-format=fnuz"), ("--like", "gfx942")])
def test_every_replay_line_gives_the_reported_result(cli, write, options):
    report = json.loads(cli("check", write(BAD), "--json", *options).out)
    assert len(report["ranges"]) >= 2
    for mismatch in report["ranges"]:
        replayed = json.loads(cli(*shlex.split(mismatch["replay"])[1:], "--json").out)["registers"]
        assert replayed["v0"] == mismatch["got"]["v0"]


def test_junit_has_a_test_for_each_group(cli, write, tmp_path):
    report = tmp_path / "new" / "report.xml"
    assert cli("check", write(BAD, "a<&\x01.yaml"), "--junit", report).status == 1
    root = ElementTree.parse(report).getroot()
    assert (root.get("tests"), root.get("failures")) == ("3", "2")
    assert {test.get("classname") for test in root.iter("testcase")} == {"gfx950 model"}
    assert "vcvt run" in root.find(".//failure").text


def test_junit_never_overwrites_vectors(cli, write):
    first, second = write(GOOD, "a.yaml"), write(GOOD, "b.yaml")
    assert cli("check", "--junit", first, second).status == 2
    assert first.read_text() == GOOD


@pytest.mark.parametrize("command", [("check",), ("vectors", "validate")])
def test_a_broken_file_exits_with_2(cli, write, command):
    path = write(GOOD.replace("0x4038", "00004038"))
    outcome = cli(*command, path)
    assert (outcome.status, outcome.out) == (2, "")
    assert outcome.err.startswith(f"vcvt: error: {path}:7: ")


def test_a_check_of_nothing_exits_with_2(cli, write, tmp_path):
    assert "nothing to check" in cli("check", tmp_path).err
    assert cli("check", tmp_path).status == 2
    assert cli("check", tmp_path / "absent.yaml").status == 2
    assert cli("check", write(GOOD), "--arch", "gfx942").status == 2
    assert cli("check", "--arch", "gfx90a").status == 2


def test_warnings_leave_the_json_clean(cli, write):
    outcome = cli("check", write(GOOD.replace("v1: 1.0", "v1: 448")), "--json")
    assert (outcome.status, json.loads(outcome.out)["mismatches"]) == (1, 1)
    assert "write 448.0" in outcome.err


def test_generated_files_validate(cli, tmp_path, monkeypatch):
    def short_plan(target):
        return {name: groups[:1] for name, groups in model_plan(target).items()}

    monkeypatch.setattr("vcvt_conformance.generating.model_plan", short_plan)
    assert cli("vectors", "generate", "--arch", "rx9070", "-o", tmp_path).status == 0
    outcome = cli("vectors", "validate", tmp_path)
    assert (outcome.status, outcome.out.count("valid (gfx1201, model)")) == (0, 12)


@pytest.mark.exhaustive
def test_progress_shows_only_on_a_terminal(write):
    command = [sys.executable, "-m", "vcvt_cli", "check", write(GOOD), "--json"]
    environment = os.environ | {"TERM": "xterm", "FORCE_COLOR": "1"}
    assert subprocess.run(command, capture_output=True, env=environment, check=True).stderr == b""
    reader, terminal = pty.openpty()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=terminal, env=environment) as process:
        os.close(terminal)
        shown = b""
        while b"Checking" not in shown:
            shown += os.read(reader, 4096)
        with open(reader, "rb", buffering=0) as rest:
            while process.poll() is None:
                try:
                    rest.read(4096)
                except OSError:  # the other end has closed
                    break
        assert json.loads(process.stdout.read())["inputs"] == 1


def test_junit_names_the_options_and_never_keeps_an_older_pass(cli, write, tmp_path):
    report = tmp_path / "report.xml"
    assert (
        cli("check", write(GOOD), "--junit", report, "--like", "gfx942", "--rule", "fp8-format=ocp").status
        == 0
    )
    assert (
        ElementTree.parse(report).find(".//testcase").get("classname")
        == "gfx950 model --like gfx942 --rule fp8-format=ocp"
    )
    assert cli("check", write("broken"), "--junit", report).status == 2
    assert ElementTree.parse(report).getroot().get("errors") == "1"


def test_arch_leaves_out_a_chip_with_no_model(cli, write):
    other = write(GOOD.replace("mi355x", "gfx1310"), "other.yaml")
    outcome = cli("check", write(GOOD), other, "--arch", "gfx950")
    assert (outcome.status, f"Not checked: {other}" in outcome.out) == (0, True)
    assert cli("check", write(GOOD), other).status == 2
    assert cli("check", "").status == 2


def test_a_closed_pipe_changes_neither_the_status_nor_the_report(write, tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "vcvt_cli", "check", write(GOOD), "--junit", tmp_path / "report.xml"]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert (done.returncode, done.stderr, (tmp_path / "report.xml").exists()) == (0, b"", True)


def test_the_summary_of_whole_sweeps_fits_80_columns():
    tally = Tally(cases=1228, sweeps=64, figures=5, inputs=36 << 32)
    verdict = GroupResult("", "", {Label("gfx1201", "published", "vendor-test"): tally})
    assert max(map(len, str(CheckResult([verdict], seconds=45.0)).splitlines())) <= 80
