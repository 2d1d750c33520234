"""A capture's journal under a plan that has changed, and stopped at every write."""

import os
import shutil
from contextlib import closing
from dataclasses import replace
from itertools import count

import pytest

from vcvt.asm import load_program
from vcvt.isa import find_target
from vcvt_vectors.format import Case, Group, Origin, read_file
from vcvt_vectors.store import CaptureFolder, FileEntry, Manifest, read_manifest, survey

TARGET = find_target("gfx942")
MACHINE = {
    "device": {"name": "none", "arch": "gfx942"},
    "software": {"runner": "none", "runtime": "none", "compiler": "none"},
}
WIDEN, OTHER = (load_program(f"v_cvt_f32_{name} v0, v1", TARGET) for name in ("fp8", "bf8"))


def group(code, probe=None, program=WIDEN):
    return Group(program.text, program, program.code, cases=(Case({"v1": code}),), probe=probe)


OLD = {
    "grows.yaml": [group(1), group(2), group(2), group(3)],
    "relabelled.yaml": [group(4)],
    "same.yaml": [group(5)],
    "dropped.yaml": [group(6)],
    "unjoined.yaml": [group(7), group(8), group(9, program=OTHER)],
}
NEW = {
    "grows.yaml": [group(10), group(2), group(1), group(11), group(2)],
    "relabelled.yaml": [group(4, "widen-nan")],
    "same.yaml": [group(5)],
    "unjoined.yaml": [group(12), group(9, program=OTHER), group(8), group(7), group(13)],
    "added.yaml": [group(14)],
}


class Killed(BaseException):
    pass


def record(folder, plan, run, absent=None, fatal=None):
    """Each result is the number of the run that gave it. Gives the inputs that this run tried, in order."""
    origin = Origin(
        "simulator", simulator="a test", provenance=MACHINE | {"run": {"capture": "id", "date": f"day {run}"}}
    )
    files, plan_hash, tried = {name: FileEntry(len(each)) for name, each in plan.items()}, str(list(plan)), []
    fresh = Manifest("id", "gfx942", None, "simulator", "", "", "full", [], False, None, plan_hash, files)
    with closing(CaptureFolder(folder, TARGET)) as journal:
        journal.adopt(journal.earlier() or fresh, plan, plan_hash)
        journal.begin()
        pending = journal.pending()
        for name in [name for name, entry in journal.manifest.files.items() if not entry.is_whole]:
            for index in [index for each, index in pending if each == name]:
                planned = plan[name][index]
                (case,) = planned.cases
                if planned.listing is absent:
                    journal.manifest.absent[planned.asm] = "rejected"
                    continue
                journal.start(name, index)
                tried.append(case.inputs["v1"])
                if tried[-1] == fatal:
                    return tried
                journal.add(
                    name, index, [replace(planned, cases=(replace(case, outputs={"v0": run}),))], origin
                )
            journal.finish(name, [])
    return tried


def read(folder):
    """As a check does: the gaps, and each file's inputs with the run that recorded them."""
    found = survey([folder])
    files, results = [read_file(path) for path in found.paths], {}
    for file in files:
        for each in file.groups:
            (case,) = each.cases
            assert file.origin_of(each).provenance["run"]["date"] == f"day {case.outputs['v0']}"
            results.setdefault(file.path.name.split(".")[0], []).append(
                (case.inputs["v1"], case.outputs["v0"])
            )
    return found.gaps(files, found.manifests), results


@pytest.fixture
def old(tmp_path):
    record(tmp_path / "old", OLD, 1, fatal=9)
    return tmp_path / "old"


def test_old_groups_are_kept_and_new_ones_added(old):
    untouched = (old / "same.yaml").stat().st_mtime_ns
    assert record(old, NEW, 2) == [10, 11, 12, 13, 9, 14]  # 9 ended the first run
    assert read(old) == (
        [],
        {
            "added": [(14, 2)],
            "dropped": [(6, 1)],
            "grows": [(10, 2), (2, 1), (1, 1), (11, 2), (2, 1), (3, 1)],
            "relabelled": [(4, 1)],
            "same": [(5, 1)],
            "unjoined": [(12, 2), (9, 2), (8, 1), (7, 1), (13, 2)],
        },
    )
    assert read_file(old / "relabelled.yaml").groups[0].probe == "widen-nan"
    assert (old / "same.yaml").stat().st_mtime_ns == untouched
    assert [read_manifest(old).total(each) for each in ("planned", "finished", "absent")] == [15, 15, 0]
    assert record(old, NEW, 3) == []


def test_absent_forms_stay_absent(tmp_path):
    record(tmp_path, OLD, 1, absent=OTHER)
    assert record(tmp_path, NEW, 2, absent=OTHER) == [10, 11, 12, 13, 14]
    assert (read(tmp_path)[0], read_manifest(tmp_path).total("absent")) == ([], 1)


@pytest.mark.exhaustive
def test_a_kill_at_any_change_to_the_folder_loses_nothing(old, tmp_path, monkeypatch):
    def results(folder):
        gaps, found = read(folder)
        return gaps, sorted((name, *each) for name in found for each in found[name])

    def mortal(function, changes, fatal):
        def call(*arguments, **options):
            if next(changes) >= fatal:
                raise Killed
            return function(*arguments, **options)

        return call

    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    _, before = results(old)
    record(shutil.copytree(old, tmp_path / "whole"), NEW, 2)
    _, wanted = results(tmp_path / "whole")
    for fatal in count():
        folder, changes = shutil.copytree(old, tmp_path / str(fatal)), count()
        with monkeypatch.context() as patch:
            for name in ("replace", "rename", "unlink"):
                patch.setattr(os, name, mortal(getattr(os, name), changes, fatal))
            try:
                record(folder, NEW, 2)
                break
            except Killed:
                pass
        gaps, between = results(folder)
        assert [each for each in between if each[2] == 1] == before
        assert gaps or between == wanted
        record(folder, NEW, 3)
        gaps, after = results(folder)
        assert (gaps, [each[:2] for each in after]) == ([], [each[:2] for each in wanted])
        assert [each for each in after if each[2] < 3] == between
    assert fatal > 20
