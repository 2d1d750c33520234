"""Captures that release 68da55c made open, and resume under today's plan.

`data/captures-68da55c.tar.xz` is a simulator's output: that release's stand-in, as gfx942, with the options SMALL.

    early/           killed among the probes
    node/device-0/   whole, with a refinement of the three blocks in check.json that was killed after one
    node/device-1/   killed after the probes and four more groups

`like-gfx1201/` and `like-gfx950/` hold the probes of that stand-in as gfx1250, which that release had no model of.
"""

import json
import tarfile
from collections import Counter
from pathlib import Path

import pytest

from captures import PROBES, SMALL, contents, manifest, standin, vector_files
from vcvt_runner.capturing.schedule import make_schedule
from vcvt_runner.devices import find_chip
from vcvt_vectors.format import group_document

PLANNED = list(make_schedule(find_chip("gfx942", None), True, SMALL[2:]).groups)


@pytest.fixture
def old(tmp_path):
    with tarfile.open(Path(__file__).parent / "data" / "captures-68da55c.tar.xz") as archive:
        archive.extractall(tmp_path / "old", filter="data")
    return tmp_path / "old"


def results_of(folder):
    """Each group's results, with the hash of the kernels that gave them."""
    left_out = ("origin", "probe", "note")
    return Counter(
        (
            json.dumps({key: value for key, value in group_document(group).items() if key not in left_out}),
            file.origin_of(group).provenance["run"]["text_sha256"],
        )
        for file in vector_files(folder).values()
        for group in file.groups
    )


def require_resumed(folder, before, sound_capture):
    """Every old result is still there, as the old run gave it, and only the others are new."""
    after = results_of(folder)
    assert not before - after
    wanted = Counter(text for text, _ in results_of(sound_capture).elements())
    added = Counter(text for text, _ in (after - before).elements())
    assert added == wanted - Counter(text for text, _ in before.elements())
    labels = Counter(group.probe for file in vector_files(folder).values() for group in file.groups)
    assert not Counter(group.probe for group in PLANNED) - labels


@pytest.mark.parametrize(("name", "finished"), [("early", 64), ("node/device-1", 73)])
def test_a_partial_one_opens(cli, old, tmp_path, name, finished):
    report = json.loads(cli("check", old / name, "--json").out)
    assert (report["mismatches"], report["inputs"] > 0) == (0, True)
    assert f"{finished} of 120 groups are finished" in report["incomplete"][0]["reason"]
    assert cli("vectors", "validate", old / name).status == 4
    assert cli("report", old / name, "-o", tmp_path / "report").status == 4


@pytest.mark.parametrize(
    ("like", "status", "inputs", "mismatches"), [("gfx1201", 0, 50, 0), ("gfx950", 1, 45, 8)]
)
def test_one_of_a_chip_that_had_no_model_checks_as_it_did(cli, old, like, status, inputs, mismatches):
    outcome = cli("check", old / f"like-{like}", "--json")
    report = json.loads(outcome.out)
    assert (outcome.status, report["inputs"], report["mismatches"]) == (status, inputs, mismatches)
    assert report["like"] == {"gfx1250": like}


@pytest.mark.tools
def test_and_its_command_still_works(cli, old):
    folder = old / "like-gfx1201"
    before = results_of(folder)
    outcome = standin("--gpu gfx1250", "capture", *PROBES, "--like", "gfx1201", "-o", folder)
    assert (outcome.status, "vcvt now has tests for gfx1250 itself" in outcome.err) == (0, True)
    assert not before - results_of(folder)
    assert cli("check", folder).status == 0


def test_a_partial_one_resumes(cli, old, code_object, sound_capture):
    folder = old / "early"
    before = results_of(folder)
    outcome = standin("", "capture", *SMALL, "-o", folder, "--code-object", code_object)
    assert (outcome.status, outcome.err) == (0, "")
    assert "Another release of vcvt began this capture" in outcome.out
    assert "Resuming: 64 groups" in outcome.out
    assert "so that is tried last" in outcome.out
    require_resumed(folder, before, sound_capture)
    assert cli("check", folder).status == 0


def test_a_refinement_resumes_and_a_whole_capture_stays_whole(cli, old, code_object):
    folder = old / "node" / "device-0"
    before = {name: data for name, data in contents(folder).items() if not name.startswith("refined-")}
    outcome = standin("", "capture", "--refine", "check.json", "--code-object", code_object, cwd=old)
    assert (outcome.status, "Resuming: 1 group " in outcome.out) == (0, True)
    assert contents(folder).items() > before.items()
    assert cli("check", folder).status == cli("vectors", "validate", folder).status == 0


def test_a_node_gains_the_new_groups_even_if_that_is_killed(cli, old, code_object, sound_capture):
    cards = [old / "node" / name for name in ("device-0", "device-1")]
    next(cards[0].glob("refined-*")).rename(old / "aside")
    before = list(map(results_of, cards))
    command = ("capture", *SMALL, "--device", "all", "-o", old / "node", "--code-object", code_object)
    killed = standin("--gpu gfx942 --gpu gfx942 --event kill --at 3", *command)
    assert (killed.status, "Another release of vcvt began this capture" in killed.out) == (4, True)
    assert list(map(results_of, cards)) == before
    assert cli("check", cards[0]).status == 4

    assert standin("--gpu gfx942 --gpu gfx942", *command).status == 0
    for card, results in zip(cards, before, strict=True):
        require_resumed(card, results, sound_capture)
        assert manifest(card)["plan"] == manifest(sound_capture)["plan"]
    assert cli("check", old / "node").status == 0
