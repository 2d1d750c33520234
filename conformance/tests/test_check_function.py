"""`check` and `check_wide`, as a notebook or a test calls them."""

import json
import re
import runpy
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

import vcvt
from vcvt import VcvtError, VcvtWarning
from vcvt_conformance import DutResult, check, check_wide

pytestmark = pytest.mark.usefixtures("published_evidence")

EXAMPLE = Path(__file__).parents[2] / "examples" / "dut.py"
HEAD = "schema: vcvt-vectors/1\narch: gfx942\norigin: {kind: model}\ngroups:\n"
PACK = "- asm: v_cvt_pk_fp8_f32 v0, v1, v2\n"
CASES = f"""{HEAD}{PACK}  cases:
  - {{in: {{v1: 1.0, v2: 0}}, out: {{v0: 0x40}}}}
  - {{in: {{v1: 2.0, v2: 0}}, out: {{v0: 0x48}}}}
  - {{in: {{v1: 4.0, v2: 0}}, out: {{v0: 0x50}}, note: <script>}}
"""
WRONG = CASES.replace("0x50", "0x51")


@pytest.fixture
def path(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write(CASES)


def emulator(request):
    given = {name: np.uint32(bits) for name, bits in request["registers"].items()}
    return vcvt.execute(request["code"], request["arch"], given, mode=request["mode"])


def test_a_pass_is_silent_and_has_the_counts(path, capfd):
    seen = []
    result = check(str(path), progress=lambda *counts: seen.append(counts))
    assert (result.status, result.inputs, result.mismatches, seen[-1]) == ("pass", 3, 0, (3, 3))
    assert result.raise_for_status() is None
    assert capfd.readouterr() == ("", "")


def test_a_failure_raises_its_summary_and_a_files_text_stays_text(write):
    result = check(write(WRONG, "<script>.yaml"), arch="mi300x")
    with pytest.raises(AssertionError, match="FAIL: 1 mismatch in 3 inputs"):
        result.raise_for_status()
    assert ("FAIL" in result._repr_html_(), "<script>" in result._repr_html_()) == (True, False)


@pytest.mark.parametrize("with_dut", [False, True])
def test_it_gives_what_the_command_prints_and_writes(cli, write, tmp_path, with_dut):
    def timeless(text):
        return re.sub(r'\(\d+\.\d s\)|time="[^"]*"', "", text)

    files = [write(WRONG), write(CASES.replace("gfx942", "gfx950"), "other.yaml")]
    words = [sys.executable, str(EXAMPLE)]
    result = check(iter(files), arch=["MI300X"], dut=words if with_dut else None)
    line = ["check", *files, "--arch", "mi300x", *(["--dut", shlex.join(words)] if with_dut else [])]
    assert result.to_json() == json.loads(cli(*line, "--json").out)
    assert timeless(f"{result}\n") == timeless(cli(*line, "--junit", tmp_path / "r.xml").out)
    assert timeless(result.to_junit()) == timeless((tmp_path / "r.xml").read_text())
    assert (result.status, result.mismatches, len(result.skipped)) == ("fail", 1, 1)


def test_advice_names_keyword_arguments(path):
    result = check(path, like="gfx950")
    assert "a quick check passes with rules={'fp8-format': 'fnuz'}" in str(result)
    assert check(path, like="gfx950", rules={"fp8-format": "fnuz"}).status == "pass"


def test_a_journal_is_named_by_text_and_resumed(write, tmp_path, caplog):
    sweep = f"{HEAD}{PACK}  in: {{v2: 0}}\n  sweep: {{register: v1, bits: 8}}\n  runs: [[0, 0]]\n"
    caplog.set_level("INFO", "vcvt")
    first, again = (check(write(sweep), journal=str(tmp_path / "j"), threads=1) for _ in range(2))
    assert (first.to_json(), "resuming: 256 inputs" in caplog.text) == (again.to_json(), True)


def test_a_closure_is_given_each_request_as_documented(path):
    asked = []
    result = check(path, dut=lambda request: asked.append(request) or emulator(request))
    assert (type(result), result.status, result.outcomes["passed"], len(asked)) == (DutResult, "pass", 3, 3)
    assert asked[0] == {
        "version": "vcvt/1",
        "number": 1,
        "arch": "gfx942",
        "code": bytes.fromhex("0000a2d201050200"),
        "mode": 0xF0,
        "wave": 64,
        "lanes": 1,
        "exec": 1,
        "registers": {"v1": 0x3F800000, "v2": 0, "v0": 0},
        "wanted": ["v0"],
        "asm": "v_cvt_pk_fp8_f32 v0, v1, v2",
        "line": "vcvt/1 1 gfx942 0000a2d201050200 000000f0 64 1 1 ; v1=3f800000 v2=00000000 v0=00000000 ; v0 ; "
        "v_cvt_pk_fp8_f32 v0, v1, v2",
    }


def test_a_function_of_lines_gives_what_its_program_does(write):
    answer = runpy.run_path(str(EXAMPLE))["answer"]
    path = write(
        WRONG + "- asm: v_cvt_sr_fp8_f32 v0, v1, v2\n  cases: [{in: {v1: 1.0, v2: 0}, out: {v0: 0x40}}]\n"
    )
    function = check(path, dut=lambda request: answer(request["line"])).to_json()
    program = check(path, dut=[sys.executable, EXAMPLE]).to_json()
    assert json.dumps(function | {"command": None}) == json.dumps(program | {"command": None}).replace(
        "the program", "the function"
    )
    assert [function[key] for key in ("passed", "failed", "unsupported")] == [2, 1, 1]


def test_lanes_are_lists_and_a_function_may_change_its_request(write):
    def doubled(request):
        request["registers"]["v1"][1] = 0x40800000
        return emulator(request)

    path = write(f"{HEAD}{PACK}  cases: [{{in: {{v1: [1.0, 2.0], v2: 0}}, out: {{v0: [0x40, 0x48]}}}}]\n")
    assert check(path, dut=emulator).outcomes["passed"] == 2
    (wrong,) = check(path, dut=doubled).to_json()["ranges"]
    assert (wrong["lane"], wrong["in"]["v1"], wrong["got"]) == (1, 0x40000000, {"v0": 0x50})


@pytest.mark.parametrize(("answer", "reason"), [("no  MODE", "no MODE"), (True, "")])
def test_a_function_that_supports_nothing_has_not_passed(path, answer, reason):
    result = check(path, dut=lambda _: {"unsupported": answer})
    assert (result.status, result.to_json()["unsupported_forms"][0]["reason"]) == ("nothing", reason)
    with pytest.raises(AssertionError, match="NOTHING CHECKED"):
        result.raise_for_status()
    assert check(path, dut=lambda _: {"unsupported": answer}, strict=True).status == "fail"


@pytest.mark.parametrize("error", [KeyError("v7"), SystemExit(3)])
def test_an_exception_is_kept_with_its_case_and_the_results_so_far(path, error):
    def fragile(request):
        if request["number"] == 3:
            raise error
        return emulator(request)

    result = check(path, dut=fragile)
    fault = result.to_json()["fault"]
    assert (result.status, result.outcomes["passed"], fault["line"]) == ("incomplete", 2, 9)
    assert fault["message"] == f"The function raised {type(error).__name__}: {error}"
    assert "in fragile" in fault["stderr"][0]
    assert fault["id"] in ElementTree.fromstring(result.to_junit()).find(".//error").text
    with pytest.raises(AssertionError, match="before the check stopped") as raised:
        result.raise_for_status()
    assert raised.value.__cause__ is error


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (None, "must be a dict of registers"),
        (0x40, "must be a dict of registers"),
        ({}, "it lacks v0"),
        ({"v1": 0x40}, "it lacks v0"),
        ({"v0": [0x40, 0x40]}, "has 2 lanes, but the request has 1"),
        ({"unsupported": False, "v0": 0x40}, "takes a reason"),
        ("v0=40", "must start with the request's number"),
        *(
            ({"v0": bits}, "v0 must be its bits")
            for bits in (64.0, True, "40", None, -1, 1 << 32, 1 << 80, [[0x40]], [1, [2]])
        ),
    ],
)
def test_a_malformed_answer_stops_the_check(path, answer, cause):
    result = check(path, dut=lambda _: answer)
    assert (result.status, result.inputs, result.breakdown.line) == ("incomplete", 0, 7)
    assert cause in result.breakdown.message


def test_ctrl_c_during_the_diagnosis_keeps_the_results(write, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("vcvt_conformance.diagnosis.diagnose_answers", interrupt)
    result = check(write(WRONG), dut=emulator)
    assert (result.status, result.mismatches, result.to_json()["diagnosis"]) == ("fail", 1, [])


def test_known_failures_of_a_function(write, tmp_path):
    path, known = write(WRONG), str(tmp_path / "known.txt")
    assert check(path, dut=emulator, known_failures=known, update_known_failures=True).status == "fail"
    result = check(path, dut=emulator, known_failures=known, only="v_cvt_pk_*", samples=0)
    assert (result.status, result.outcomes["known"]) == ("pass", 1)
    before = Path(known).read_text()
    with pytest.warns(VcvtWarning, match="left as it was"):
        check(path, dut=lambda _: None, known_failures=known, update_known_failures=True)
    assert Path(known).read_text() == before


def test_a_path_names_the_program_in_this_folder(path, write):
    write("#!/bin/sh\nwhile read _ n rest; do echo $n v0=40; done\n", "my dut").chmod(0o755)
    assert check(path, dut=Path("./my dut")).outcomes["passed"] == 1


@pytest.mark.parametrize(
    ("arguments", "warning"),
    [
        ({"dut": emulator, "timeout": 5}, "`timeout` has no effect"),
        ({"dut": emulator, "quick": True}, "`quick` has no effect"),
        ({"all_published": True}, "`all_published` has no effect"),
        ({"arch": ("gfx942", "gfx950")}, "names gfx950, but no file is about it"),
    ],
)
def test_what_has_no_effect_is_warned_of_at_the_callers_line(path, arguments, warning):
    with pytest.warns(VcvtWarning, match=warning) as caught:
        check(path, **arguments)
    assert [each.filename for each in caught] == [__file__]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"paths": []}, "`paths` is empty"),
        ({"paths": ""}, "a path is empty"),
        ({"paths": [3]}, "`paths` takes a path, not 3"),
        ({"paths": b"vectors.yaml"}, "`paths` takes a path"),
        ({"paths": "a\0b"}, "null character"),
        ({"paths": "absent.yaml"}, "absent.yaml"),
        ({"arch": []}, "`arch` is empty"),
        ({"arch": 942}, "must be a name"),
        ({"arch": "mi300z"}, "unknown GPU"),
        ({"like": ["gfx942"]}, "must be a name"),
        ({"rules": "fp8-format=ocp"}, "rules must map"),
        ({"rules": {"fp8-format": "opc"}}, "has no choice"),
        ({"quick": "no"}, "`quick` must be True or False"),
        ({"threads": 0}, "positive integer"),
        ({"journal": 3}, "`journal` takes a path"),
        ({"journal": "new.yaml"}, "`journal` would write over"),
        ({"cluster": 8786}, "`cluster` takes"),
        ({"progress": True}, "`progress` takes a function"),
        ({"strict": True}, "add `dut`"),
        ({"samples": 0}, "add `dut`"),
        ({"dut": 3}, "takes a command, a list of its words or a function"),
        ({"dut": ["cat", 3]}, "takes a command"),
        ({"dut": []}, "needs a command"),
        ({"dut": ["a\0b"]}, "cannot run"),
        ({"dut": "cat", "timeout": "5"}, "above 0"),
        ({"dut": emulator, "journal": "j"}, "neither `cluster` nor `journal`"),
        ({"dut": emulator, "samples": -1}, "`samples` takes an integer"),
        ({"dut": emulator, "samples": 2.5}, "`samples` takes an integer"),
        ({"dut": emulator, "only": [None]}, "`only` takes mnemonics"),
        ({"dut": emulator, "only": "v_cvt_pk_fp8_f23"}, "did you mean v_cvt_pk_fp8_f32"),
        ({"dut": emulator, "known_failures": "absent.txt"}, "add update_known_failures=True"),
        ({"dut": emulator, "update_known_failures": True}, "needs known_failures='FILE'"),
        ({"dut": emulator, "known_failures": "vectors.yaml", "update_known_failures": True}, "write over"),
        ({"dut": emulator, "known_failures": ".", "update_known_failures": True}, "is a folder"),
    ],
)
def test_bad_arguments(path, arguments, message):
    with pytest.raises(VcvtError, match=message) as raised:
        check(**{"paths": path, **arguments})
    assert ("--" in str(raised.value), path.read_text()) == (False, CASES)


@pytest.mark.parametrize(
    ("wide", "arguments", "message"),
    [
        (None, {}, "`wide` takes scales or seeds"),
        ("scales", {"arch": "mi300x"}, "needs arch='gfx950'"),
        ("scales", {"instruction": 3}, "cannot test"),
        ("scales", {"part": (0, 4)}, "I from 1 to N"),
        ("scales", {"part": 3}, "I from 1 to N"),
        ("scales", {"part": (1, 257)}, "the 256 scales into at most"),
        ("scales", {"estimate": 1}, "True or False"),
    ],
)
def test_bad_arguments_of_a_wide_plan(wide, arguments, message):
    with pytest.raises(VcvtError, match=message):
        check_wide(wide, **arguments)


def test_an_estimate_is_no_pass(monkeypatch):
    monkeypatch.setattr("vcvt_conformance.execution.executors._local", lambda *_: ThreadPoolExecutor(1))
    result = check_wide("seeds", part=(2, 4), estimate=True)
    assert (result.status, result.inputs, result.to_json()["wide"]["first"]) == ("no verdict", 0, 1 << 18)
    with pytest.raises(AssertionError, match="Nothing was checked"):
        result.raise_for_status()


def test_the_import_is_light():
    heavy = "{'numba', 'dask', 'distributed', 'sphinx'}"
    subprocess.run(
        [sys.executable, "-c", f"import sys, vcvt_conformance; assert not {heavy} & set(sys.modules)"],
        check=True,
    )
