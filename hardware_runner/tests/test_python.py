"""`vcvt_runner.capture`, on the stand-in and with no GPU."""

import json
import os
import traceback

import pytest

from captures import PROBES, manifest, standin
from vcvt import VcvtError, VcvtWarning
from vcvt.result import Status
from vcvt_runner import NoDeviceError, capture

SCRIPT = """
import json, sys, warnings
from vcvt_runner import capture

notices, steps = [], []
with warnings.catch_warnings(record=True) as caught:
    warnings.simplefilter("always")
    result = capture(
        **json.loads(sys.argv[1]), announce=notices.append, progress=lambda *step: steps.append(step)
    )
try:
    raised = result.raise_for_status()
except AssertionError as error:
    raised = str(error)
told = {"notices": list(map(str, notices)), "warnings": [str(each.message) for each in caught], "steps": steps}
print(json.dumps(result.to_json() | told | {"text": str(result), "raised": raised}))
"""


@pytest.fixture
def from_python(write, folder, code_object):
    def run(setup="", **keywords):
        keywords = {"output": str(folder), "only": "probes", "code_object": str(code_object)} | keywords
        outcome = standin(f"{setup} --script", write(SCRIPT, "script.py"), json.dumps(keywords))
        assert (outcome.status, outcome.err) == (0, "")
        return json.loads(outcome.out)  # so the function printed nothing

    return run


def test_one_card(from_python, folder, code_object):
    result, groups = from_python(), manifest(folder)["files"]["probes.yaml"]["planned"]
    assert (result["status"], result["raised"], result["warnings"]) == ("pass", None, [])
    assert [result[key] for key in ("arch", "kind", "finished", "planned")] == [
        "gfx942",
        "simulator",
        groups,
        groups,
    ]
    assert [notice.split()[0] for notice in result["notices"]] == ["Device", "Plan", "Compiler:"]
    assert (len(result["steps"]), result["steps"][-1]) == (groups, [1000, 1000])

    again = from_python()
    command = standin("", "capture", "-o", folder, *PROBES, "--code-object", code_object)
    assert again["seconds"] is None
    assert command.out == "\n".join([*again["notices"], again["text"], ""])


def test_groups_that_fail_make_it_incomplete(from_python):
    result = from_python("--fault mode-stuck")
    assert (result["status"], result["raised"]) == ("incomplete", result["text"])
    assert len(result["failures"]) == result["planned"] - result["finished"] > 0
    assert f"Incomplete: {len(result['failures'])} groups could not be recorded" in result["text"]
    assert "reads back as" in result["warnings"][0]


def test_a_nodes_cards_spell_options_as_their_parent_does(from_python, folder, code_object):
    setup = "--gpu gfx942 --gpu gfx942 --faulty 1 --fault noise"
    result = from_python(setup, device="all")
    sound, faulty = result["cards"]
    assert (result["status"], sound["problem"], faulty["device"], faulty["finished"]) == (
        "incomplete",
        None,
        1,
        0,
    )
    assert faulty["problem"].startswith("the self-test failed on gfx942")
    assert "to record it as it is, add despite_self_test=True" in result["warnings"]
    command = standin(
        setup, "capture", "--device", "all", "-o", folder, *PROBES, "--code-object", code_object
    )
    assert "to record it as it is, add --despite-self-test\n" in command.err


@pytest.mark.skipif(os.path.exists("/dev/kfd"), reason="this machine has an AMD GPU")
@pytest.mark.parametrize("device", [None, "all"])
def test_with_no_gpu_the_error_gives_its_advice(folder, capfd, device):
    with pytest.raises(NoDeviceError) as caught:
        capture(folder, arch="MI300X", device=device)
    shown = "".join(traceback.format_exception_only(caught.value))
    assert shown.startswith("vcvt_runner.NoDeviceError: ")
    assert shown.splitlines()[1:] == caught.value.advice != []
    assert (folder.exists(), capfd.readouterr()) == (False, ("", ""))


@pytest.mark.skipif(os.path.exists("/opt/rocm"), reason="this machine has ROCm's compilers")
def test_a_dry_run_needs_neither_a_gpu_nor_a_compiler(cli, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("ROCM_PATH", "")
    with pytest.warns(VcvtWarning) as caught:
        result = capture(arch="MI355X", only=["probes"], dry_run=True, identify=True)
    assert [str(each.message) for each in caught] == [
        "`identify` has no effect with dry_run=True, which records nothing",
        "nothing was compiled: no compiler for gfx950 is installed; install ROCm's hipRTC, or clang and "
        "lld 22; or on another machine run `vcvt capture --dry-run --arch gfx950 --save-code FILE`, "
        "for code_object='FILE'",
    ]
    (plan,) = result.to_json()["plans"]
    assert (result.status, plan["arch"], plan["compiler"]) == (Status.PASS, "gfx950", None)
    assert f"{result}\n" == cli("capture", "--dry-run", "--arch", "MI355X", *PROBES).out


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"output": ""}, "a path is empty"),
        ({"output": 1}, "`output` takes a path"),
        ({"device": -1}, "`device` takes a GPU's number"),
        ({"device": True}, "`device` takes a GPU's number"),
        ({"device": 1.0}, "`device` takes a GPU's number"),
        ({"arch": 942}, "`arch` takes a name"),
        ({"like": ["gfx950"]}, "`like` takes a name"),
        ({"only": [None]}, "`only` takes a name"),
        ({"quick": "no"}, "`quick` must be True or False"),
        ({"compiler": 22}, "`compiler` takes a path"),
        ({"progress": True}, "`progress` takes a function"),
        ({"timeout": 5}, "`timeout` goes with device='all'"),
        ({"device": "all", "timeout": "5"}, "a number of seconds"),
        ({"save_code": "kernels.co"}, "`save_code` goes with dry_run=True"),
        ({"dry_run": True, "arch": "gfx1202"}, "add like='gfx1201'"),
        ({"dry_run": True, "save_code": "a.yaml"}, "`save_code` would write over"),
    ],
)
def test_bad_arguments_are_named_as_keywords(keywords, cause):
    with pytest.raises(VcvtError, match=cause):
        capture(**keywords)
