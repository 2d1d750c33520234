"""No option of `vcvt capture` is dropped in silence or writes over an input, and what it reads is bounded."""

import json
import os
import shlex
import subprocess
import sys

import pytest

from captures import PROBES, SMALL, STANDIN, block_of, contents, standin
from vcvt_runner.capturing import refine as _refine
from vcvt_vectors.store.manifest import MAX_MANIFEST_BYTES

DRY = ("capture", "--dry-run", "--arch", "gfx942", *PROBES)


@pytest.fixture
def check_json(write, sound_capture):
    return write(json.dumps({"blocks": [block_of(sound_capture)]}), "check.json")


@pytest.mark.parametrize(
    ("arguments", "idle"),
    [
        ("", []),
        ("-o unused --identify --despite-self-test", ["-o", "--identify", "--despite-self-test"]),
        ("--device 1", ["--device"]),
        ("--device all --timeout 5", ["--timeout", "--device"]),
    ],
)
def test_a_dry_run_names_each_option_that_it_does_not_use(cli, code_object, arguments, idle):
    outcome = cli(*DRY, "--code-object", code_object, *arguments.split())
    assert outcome.status == 0
    assert [line.split()[2] for line in outcome.err.splitlines() if "has no effect" in line] == idle


def test_a_refinement_names_them_too_and_reads_a_pipe_once(copied, code_object):
    options = ("--device", "all", "--timeout", "5", "--like", "gfx950", "--code-object", code_object)
    done = subprocess.run(
        [sys.executable, STANDIN, "--", "capture", "--refine", "/dev/stdin", *options],
        input=json.dumps({"blocks": [block_of(copied)]}),
        capture_output=True,
        text=True,
    )
    assert (done.returncode, len(list(copied.glob("refined-*")))) == (0, 1)
    assert [line.split()[2] for line in done.stderr.splitlines()] == ["--timeout", "--like"]


def test_a_node_refuses_a_code_object_that_only_one_card_could_read(cli, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    outcome = cli("capture", "--device", "all", "--code-object", tmp_path / "pipe")
    assert (outcome.status, "not a pipe" in outcome.err) == (2, True)


@pytest.mark.parametrize("option", ["--refine", "--code-object"])
@pytest.mark.parametrize("content", ["", "an input"])
def test_save_code_never_takes_an_inputs_place(cli, write, tmp_path, option, content):
    given = write(content, "input")
    (tmp_path / "link").symlink_to(given)
    outcome = cli("capture", "--dry-run", option, given, "--save-code", tmp_path / "link")
    assert (outcome.status, given.read_text()) == (2, content)
    assert "may be an input" in outcome.err


def test_save_code_is_this_runs_or_absent(cli, write, tmp_path):
    old = write("an earlier run's", "old.co")
    refused = cli("capture", "--dry-run", "--arch", "gfx9", "--save-code", old)
    assert (refused.status, old.read_text()) == (2, "an earlier run's")
    assert "overwrites nothing" in refused.err
    failed = cli(*DRY, "--compiler", "true", "--save-code", tmp_path / "new.co")
    assert (failed.status, (tmp_path / "new.co").exists()) == (3, False)
    assert "it wrote no code object" in failed.err
    assert "leave out --compiler" in failed.err


def test_the_folder_never_takes_an_inputs_place(code_object, write, folder):
    inside = write(code_object.read_bytes(), "capture/probes.yaml")
    for output in (folder, inside):
        outcome = standin("", "capture", *SMALL, "--code-object", inside, "-o", output)
        assert (outcome.status, contents(folder)) == (2, {"probes.yaml": code_object.read_bytes()})


def test_a_nodes_folder_asks_for_device_all(capture, write):
    write("{}", "capture/device-0/manifest.json")
    assert "add --device all" in capture().err


@pytest.mark.parametrize(("option", "limit"), [("--code-object", "16 MiB"), ("--refine", "1 MiB")])
def test_an_endless_input_is_refused_with_its_limit(cli, monkeypatch, option, limit):
    monkeypatch.setattr(_refine, "_MAX_CHECK_BYTES", 1 << 20)
    outcome = cli("capture", "--dry-run", "--arch", "gfx942", option, "/dev/zero")
    assert (outcome.status, f"/dev/zero: the file is over the size limit of {limit}" in outcome.err) == (
        2,
        True,
    )


def test_a_huge_manifest_is_refused_unless_it_is_another_programs(cli, copied, write):
    os.truncate(copied / "manifest.json", MAX_MANIFEST_BYTES + 1)
    outcome = cli("vectors", "validate", copied)
    assert (outcome.status, "over the size limit of 32 MiB" in outcome.err) == (2, True)
    os.truncate(write("{}", "capture/manifest.json"), MAX_MANIFEST_BYTES + 1)
    assert cli("vectors", "validate", copied).status == 4


@pytest.mark.parametrize("value", [float("inf"), None, [], {"a": 1}, "\0", -1])
def test_no_value_in_a_check_gives_a_traceback(cli, write, sound_capture, code_object, value):
    block = block_of(sound_capture)
    for key in block.keys() - {"capture", "file"}:
        path = write(json.dumps({"blocks": [block | {key: value}]}), "check.json")
        assert cli("capture", "--dry-run", "--refine", path, "--code-object", code_object).status == 2, key


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_check_saved_by_windows_is_read(cli, check_json, code_object, encoding):
    check_json.write_text(check_json.read_text(), encoding)
    assert cli("capture", "--dry-run", "--refine", check_json, "--code-object", code_object).status == 0


def test_the_advice_on_a_wrong_code_object_works_on_a_new_chip(llvm, cli, code_object, tmp_path):
    arguments = ("capture", "--dry-run", "--arch", "gfx1251", "--like", "gfx1201", *PROBES, "--code-object")
    advice = shlex.split(cli(*arguments, code_object).err.rpartition("this vcvt: ")[2])
    assert cli(*advice[1:-1], tmp_path / "new.co", *PROBES).status == 0
    assert cli(*arguments, tmp_path / "new.co").status == 0
