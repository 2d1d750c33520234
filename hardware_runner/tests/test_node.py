"""`--device all`: each card has a process and a folder of its own."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

import toolchain
from captures import PROBES, STANDIN, block_of, contents, results, standin

ALL = ("--device", "all", *PROBES)
TWO, THREE = "--gpu gfx942 " * 2, "--gpu gfx942 " * 3


def summary(out):
    """Each folder's device, and its verdict."""
    rows = [line.split(maxsplit=6) for line in out.rpartition("Capture\n")[2].splitlines()]
    return {Path(row[1]).name: (row[0], row[6]) for row in rows if row[2:3] == ["simulator"]}


def processes_of(folder):
    """Those whose temporary folder it is, which every descendant inherits."""
    found = []
    for path in Path("/proc").glob("[0-9]*/environ"):
        with suppress(OSError):
            found += [int(path.parent.name)] * (f"TMPDIR={folder}\0".encode() in path.read_bytes())
    return found


@pytest.fixture(scope="module")
def node(llvm, tmp_path_factory):
    """Three cards, of which the second is faulty, and one with no plan. Its compiler logs each call."""
    home = tmp_path_factory.mktemp("node")
    (home / "clang").write_text(f'#!/bin/sh\necho called >> "{home}/calls"\nexec clang-22 "$@"\n')
    (home / "clang").chmod(0o755)
    setup = f"{THREE} --gpu gfx90a --faulty 1 --fault wrong-input --input 0x7f800000"
    return home, standin(setup, "capture", *ALL, "--compiler", home / "clang", cwd=home)


def test_each_card_gets_a_whole_capture_from_one_compile(cli, node):
    home, outcome = node
    assert outcome.status == 0
    assert summary(outcome.out) == {f"device-{index}": (str(index), "whole") for index in range(3)}
    assert outcome.out.endswith("Next: vcvt report capture-all -o capture-all-report\n")
    assert outcome.err.startswith("vcvt: warning: left out: device 3 is vcvt stand-in (gfx90a")
    assert (home / "calls").read_text() == "called\n"
    assert [cli("check", home / f"capture-all/device-{index}").status for index in range(3)] == [0, 1, 0]


def test_the_faulty_card_stands_out_in_the_report(cli, node, tmp_path):
    folder = node[0] / "capture-all"
    assert cli("report", folder, "-o", tmp_path).status == 1
    text = (tmp_path / "conformance.md").read_text()
    assert str(folder / "device-1") in next(line for line in text.splitlines() if "stands out" in line)


def test_a_folder_follows_its_card(capture, node, folder):
    shutil.copytree(node[0] / "capture-all", folder)
    before, sound = contents(folder), results(folder / "device-0")
    (folder / "device-2/probes.yaml").unlink()
    outcome = capture(f"{TWO} --serial 3 --serial 9", *ALL)
    assert (outcome.status, outcome.err) == (0, "")
    assert summary(outcome.out) == {
        "device-2": ("0", "whole"),
        "device-1-2": ("1", "whole"),
        "device-0": ("-", "whole"),
        "device-1": ("-", "whole"),
    }
    assert results(folder / "device-2") == results(folder / "device-1-2") == sound
    after = contents(folder)
    assert all(after[name] == data for name, data in before.items() if not name.startswith("device-2"))

    refused = capture(f"{TWO} --serial 7 --serial 3", *ALL, "--identify")
    assert (refused.status, contents(folder)) == (2, after)
    assert "give the same options" in refused.err


def test_a_refinement_finds_its_card(node, folder, write):
    shutil.copytree(node[0] / "capture-all", folder)
    report = write(json.dumps({"blocks": [block_of(folder / "device-2")]}), "check.json")
    outcome = standin(
        f"{TWO} --serial 1 --serial 3", "capture", "--device", "all", "--refine", report, "-o", folder
    )
    assert (outcome.status, outcome.out[:9]) == (0, "Device 1:")
    assert [path.parent.name for path in folder.glob("*/refined-*")] == ["device-2"]


@pytest.mark.tools
def test_a_card_that_kills_its_process_loses_only_its_own_capture(check, folder):
    outcome = standin(
        "--gpu gfx942 --gpu gfx1201 --faulty 0 --event kill --at 1", "capture", *ALL, "-o", folder
    )
    assert outcome.status == 4
    assert summary(outcome.out) == {
        "device-0": ("0", "its process was killed by signal 9 (Killed)"),
        "device-1": ("1", "whole"),
    }
    status, report = check()
    assert (status, [gap["name"] for gap in report["incomplete"]]) == (4, [str(folder / "device-0")])


def test_a_card_that_fails_its_self_test_stays_in_sight(capture, check, folder):
    for options, checked in (((), 4), (("--despite-self-test",), 1)):
        outcome = capture("--fault noise" + " --forbid-arithmetic" * (not options), *ALL, *options)
        assert outcome.status == 4
        assert summary(outcome.out)["device-0"][1].startswith("the self-test failed on gfx942: 1.0 gave")
        status, report = check()
        assert (status, "the self-test failed" in str(report["incomplete"])) == (checked, not options)


def test_a_silent_card_is_given_up(capture, check):
    outcome = capture("--event hang --at 1", *ALL, "--timeout", "0.1")
    assert (outcome.status, check()[0]) == (4, 4)
    assert "device 0: it hung: nothing came for 0.1 s" in outcome.err


@pytest.mark.parametrize(("stop", "status"), [(signal.SIGINT, 4), (signal.SIGKILL, -9)])
def test_no_process_outlives_the_command(code_object, folder, tmp_path, stop, status):
    toolchain.need("hip-python-10.0")
    command = [sys.executable, STANDIN, "--event", "hang", "--at", "9", "--", "capture", *ALL, "-o", folder]
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen([*command, "--code-object", code_object], env=environment) as parent:
        while parent.poll() is None and not (folder / "device-0/unfinished/probes.0002.yaml").exists():
            time.sleep(0.05)
        running = processes_of(tmp_path)
        parent.send_signal(stop)
    assert (parent.returncode, len(running)) == (status, 2)
    for _ in range(600 * (stop == signal.SIGKILL)):  # then Linux ends the child, just after its parent
        if not processes_of(tmp_path):
            break
        time.sleep(0.05)
    assert processes_of(tmp_path) == []


@pytest.mark.parametrize(
    ("setup", "status", "cause"),
    [("--gpu gfx90a", 3, "no GPU is usable"), ("--gpu gfx942 --gpu gfx950", 2, "add --arch")],
)
def test_a_refusal_writes_nothing(capture, folder, setup, status, cause):
    outcome = capture(setup, *ALL)
    assert (outcome.status, cause in outcome.err, folder.exists()) == (status, True, False)


@pytest.mark.parametrize(
    "arguments", ["--device every", "--device -1", "--timeout 5", "--device all --timeout nan"]
)
def test_bad_usage(cli, arguments):
    outcome = cli("capture", *arguments.split())
    assert (outcome.status, arguments.split()[-2] in outcome.err) == (2, True)
