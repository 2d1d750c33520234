"""A capture can be stopped anywhere, and its folder is never mixed or overwritten."""

import fcntl
import os
import shutil
from xml.etree import ElementTree

import pytest

from captures import PACK, PROBES, SMALL, contents, manifest, results, vector_files
from vcvt_runner.capturing.schedule import make_schedule
from vcvt_runner.devices import find_chip

FILES = make_schedule(find_chip("gfx942", None), only=[PACK]).files
# The self-test and each group up to there take two launches.
DONE, TOTAL = len(FILES["probes.yaml"]) + 2, sum(map(len, FILES.values()))


@pytest.mark.parametrize(
    ("event", "status", "message"),
    [
        ("device-error", 4, "hipDeviceSynchronize gave hipErrorLaunchFailure, at 'v_cvt_pk_fp8_f32"),
        ("no-launch", 4, "some of its threads did not run"),
        ("interrupt", 4, f"interrupted; {DONE} of {TOTAL} groups are safe"),
        ("full-disk", 4, "File too large"),
        ("kill", -9, ""),
    ],
)
def test_a_stopped_capture_is_partial_and_resumes(
    capture, check, folder, sound_capture, event, status, message
):
    stopped = capture(f"--event {event} --at {2 * DONE + 3}")
    assert stopped.status == status
    assert message in stopped.err
    code, report = check()
    assert (code, report["mismatches"]) == (4, 0)
    assert f"{DONE} of {TOTAL} groups are finished" in report["incomplete"][0]["reason"]
    probes = (folder / "probes.yaml").stat()

    # Had it run the finished groups again, it would get as far as this kill.
    resumed = capture(f"--event kill --at {2 * TOTAL}")
    assert (resumed.status, resumed.err) == (0, "")
    assert f"Resuming: {DONE} groups" in resumed.out
    assert results(folder) == results(sound_capture)
    assert (folder / "probes.yaml").stat().st_mtime_ns == probes.st_mtime_ns
    assert sorted(os.listdir(folder)) == ["manifest.json", "probes.yaml", f"{PACK}.yaml"]
    assert check()[0] == 0


def test_a_group_that_kills_the_process_does_not_block_the_rest(capture, check, folder):
    assert capture("--event kill --at 3", *PROBES).status == -9
    assert check()[0] == 4
    assert capture("--event kill --at 3", *PROBES).status == -9
    third = capture("--event kill --at 7", *PROBES)
    assert "did not finish 'v_cvt_pk_bf8_f32 v0, v1, v2', so that is tried last" in third.out
    assert list(vector_files(folder)) == ["unfinished/probes.0002.yaml", "unfinished/probes.0003.yaml"]


def test_each_group_keeps_the_software_that_recorded_it(capture, folder):
    assert capture("--hip-python 6.4 --event kill --at 9", *PROBES).status == -9
    assert capture("", *PROBES).status == 0
    file = vector_files(folder)["probes.yaml"]
    lines = [file.origin_of(group).provenance["software"]["bindings"][:14] for group in file.groups]
    assert lines == ["hip-python 6.4"] * 3 + ["hip-python 10."] * (len(lines) - 3)


def test_a_kill_between_a_file_and_its_manifest_loses_nothing(cli, capture, check, folder, tmp_path):
    assert capture("--event kill --at 9", *PROBES).status == -9
    stale = shutil.copytree(folder, tmp_path / "stale")
    assert capture("", *PROBES).status == 0
    whole, inputs = contents(folder), check()[1]["inputs"]
    shutil.copytree(stale, folder, dirs_exist_ok=True)
    (folder / ".vcvt-0123.tmp").write_text("half a file")
    status, report = check()
    assert (status, report["inputs"]) == (4, inputs)
    assert capture("", *PROBES).status == 0
    assert contents(folder) == whole


@pytest.mark.parametrize(
    ("setup", "arguments", "status", "message"),
    [
        ("", (), 0, "already holds this capture"),
        ("--serial 2", (), 2, "a folder never mixes devices"),
        ("--hip-python 6.4 --serial 2", (), 2, "a folder never mixes devices"),
        ("--gpu gfx950", (), 2, "a folder never mixes devices"),
        ("", (*SMALL, "--identify"), 2, "give the same options"),
        ("", PROBES, 2, f"made with --quick --only {PACK}"),
    ],
)
def test_a_finished_capture_is_left_as_it_is(capture, copied, setup, arguments, status, message):
    before = contents(copied)
    outcome = capture(setup, *arguments)
    assert (outcome.status, contents(copied)) == (status, before)
    assert message in outcome.out + outcome.err


def test_other_files_and_edits_are_never_overwritten(capture, copied):
    path = copied / "probes.yaml"
    path.write_text(path.read_text().replace("0xdead4840", "0xdead4841"))
    for message in ("bad checksum", "no usable manifest.json"):
        before = contents(copied)
        outcome = capture()
        assert (outcome.status, contents(copied)) == (2, before)
        assert message in outcome.err
        (copied / "manifest.json").unlink(missing_ok=True)


def test_a_missing_file_is_noticed_and_recorded_again(capture, check, copied, sound_capture):
    (copied / "probes.yaml").unlink()
    assert check()[1]["incomplete"] == [
        {"name": str(copied / "probes.yaml"), "reason": "the manifest lists it, but it is missing"}
    ]
    assert capture().status == 0
    assert results(copied) == results(sound_capture)


def test_a_folder_that_cannot_be_made_is_bad_usage(capture, folder):
    folder.symlink_to("nowhere")
    outcome = capture("", *PROBES)
    assert (outcome.status, "cannot write" in outcome.err) == (2, True)


def test_two_captures_cannot_share_a_folder(capture, folder):
    folder.mkdir()
    descriptor = os.open(folder, os.O_RDONLY)
    fcntl.flock(descriptor, fcntl.LOCK_EX)
    outcome = capture()
    os.close(descriptor)
    assert (outcome.status, contents(folder)) == (2, {})
    assert "another capture is writing" in outcome.err


def test_a_capture_cannot_pass_without_its_own_manifest(cli, capture, copied, tmp_path):
    assert cli("vectors", "validate", copied).out.endswith("a whole capture (quick) of gfx942\n")
    text = (copied / "manifest.json").read_text()
    (copied / "manifest.json").write_text(text.replace('"quick"', '"full"'))
    assert cli("check", copied)[::2] == (
        2,
        f"vcvt: error: {copied}/manifest.json: the manifest was cut or edited after it was written; restore it, or capture into a new folder\n",
    )

    (copied / "manifest.json").unlink()
    assert cli("check", copied, "--junit", tmp_path / "report.xml").status == 4
    assert "manifest.json is lost" in ElementTree.parse(tmp_path / "report.xml").find(".//error").get(
        "message"
    )
    assert cli("vectors", "validate", copied).status == 4
    assert cli("check", copied / "probes.yaml").status == 0


def test_a_file_from_another_capture_is_noticed(capture, check, folder, sound_capture):
    assert capture("", *PROBES).status == 0
    assert manifest(folder)["fingerprint"] != manifest(sound_capture)["fingerprint"]
    shutil.copy(sound_capture / "probes.yaml", folder)
    status, report = check()
    assert (status, report["incomplete"][0]["reason"]) == (4, "it belongs to another capture")
