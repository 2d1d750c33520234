"""What a capture recorded, and how much of that was checked, against the full plan."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from vcvt_conformance.captures.reading import Capture
from vcvt_conformance.diagnosis import conversion_name
from vcvt_vectors.format import Group, is_nvidia
from vcvt_vectors.planning import plan, ptx_plan
from vcvt_vectors.store import UNFINISHED, FileEntry


class Omission(Enum):
    """Why a capture has no file for a part of the plan."""

    NOT_ASKED_FOR = auto()
    ABSENT = auto()  # the compiler rejected every form of it
    MISSING = auto()


class FileCoverage(NamedTuple):
    name: str
    cases: int
    sweeps: int
    inputs: int
    planned_inputs: int | None  # None where the plan has no such file
    mismatches: int | None  # None where it was not checked
    absent_groups: int
    unrecorded_groups: int
    partial_sweeps: int
    digest_sweeps: int
    unstable_inputs: int


class Coverage(NamedTuple):
    files: list[FileCoverage]  # those with mismatches first
    planned_inputs: int | None  # None where no manifest ties the files to a plan
    omitted: dict[Omission, list[str]]  # no file tries these
    only_probed: dict[Omission, list[str]]  # these have no file of their own, but another one tries them


def measure_coverage(capture: Capture) -> Coverage:
    recorded: dict[str, list[Group]] = defaultdict(list)
    for file in capture.files:
        recorded[_name(file.path)] += file.groups
    wrong = Counter[str]()
    for verdict in capture.report.groups:
        wrong[_name(Path(verdict.suite))] += verdict.wrong
    planned, entries = _plan(capture), capture.manifest.files if capture.manifest else {}
    files = [
        _of_file(name, groups, planned.get(name), wrong.get(name), entries.get(f"{name}.yaml"))
        for name, groups in recorded.items()
    ]
    omitted: dict[Omission, list[str]] = {}
    only_probed: dict[Omission, list[str]] = {}
    tried = {conversion_name(group) for groups in recorded.values() for group in groups} if planned else ()
    for name in planned:
        if name not in recorded:
            (only_probed if name in tried else omitted).setdefault(
                _omission(entries.get(f"{name}.yaml")), []
            ).append(name)
    whole = sum(map(_inputs, planned.values())) if planned else None
    return Coverage(sorted(files, key=lambda each: not each.mismatches), whole, omitted, only_probed)


def _of_file(
    name: str,
    groups: list[Group],
    planned: list[Group] | None,
    mismatches: int | None,
    entry: FileEntry | None,
) -> FileCoverage:
    sweeps, absent = [group.sweep for group in groups if group.sweep], entry.absent if entry else 0
    return FileCoverage(
        name,
        cases=sum(len(group.cases) for group in groups),
        sweeps=len(sweeps),
        inputs=_inputs(groups),
        planned_inputs=None if planned is None else _inputs(planned),
        mismatches=mismatches,
        absent_groups=absent,
        unrecorded_groups=max(len(planned or ()) - len(groups) - absent, 0),
        partial_sweeps=sum(each.size < (1 << each.width) for each in sweeps),
        digest_sweeps=sum(bool(each.digests) for each in sweeps),
        unstable_inputs=sum(group.unstable_inputs for group in groups),
    )


def _omission(entry: FileEntry | None) -> Omission:
    if entry is None:
        return Omission.NOT_ASKED_FOR
    return Omission.ABSENT if entry.absent == entry.planned else Omission.MISSING


def _name(path: Path) -> str:
    return Path(path.stem).stem if path.parent.name == UNFINISHED else path.stem


def _plan(capture: Capture) -> dict[str, list[Group]]:
    if capture.manifest and capture.followed:
        return plan(capture.followed)
    return ptx_plan() if capture.manifest and is_nvidia(capture.arch) else {}


def _inputs(groups: Iterable[Group]) -> int:
    return sum(group.sweep.size if group.sweep else sum(map(group.lanes, group.cases)) for group in groups)
