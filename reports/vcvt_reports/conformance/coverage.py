"""What was recorded and checked, against the full plan."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from vcvt.document import (
    Block,
    Bullets,
    Code,
    Heading,
    Paragraph,
    Row,
    Text,
    bounded_table,
    names,
)
from vcvt.text import counted
from vcvt_conformance.captures import Capture
from vcvt_vectors.format import Group, is_nvidia
from vcvt_vectors.planning import plan, ptx_plan
from vcvt_vectors.store import UNFINISHED, FileEntry

_MOST_FILES, _MOST_REASONS = 80, 12
_NEVER = (
    "Even the full plan tries only some seeds and scales, holds the other operands fixed in a sweep, "
    "and says nothing of timing, hazards or exception flags."
)


def coverage(capture: Capture, level: int) -> Iterator[Block]:
    yield Heading(level, "Coverage")
    recorded: dict[str, list[Group]] = defaultdict(list)
    for file in capture.files:
        recorded[_name(file.path)] += file.groups
    planned = _plan(capture)
    yield Paragraph(_summary(capture, recorded, planned))
    yield from _files(capture, recorded, planned)
    tallies: list[Row] = [
        [label.text, Code(label.arch), f"{tally.inputs:,}", f"{tally.mismatches:,}"]
        for label, tally in capture.report.tallies.items()
    ]
    if len(tallies) > 1:
        yield from bounded_table(["Origin", "Chip", "Checked", "Mismatches"], tallies, _MOST_REASONS, (2, 3))
    yield Heading(level + 1, "Not covered")
    yield Bullets([*_omissions(capture, recorded, planned), _NEVER])
    gaps = [[Code(gap.name), Code(gap.reason)] for gap in capture.gaps]
    yield from bounded_table(["Not whole", "Reason"], gaps, _MOST_REASONS)
    by_reason = defaultdict(list)
    for form, reason in capture.manifest.absent.items() if capture.manifest else ():
        by_reason[reason].append(form)
    absent: list[Row] = [[names(forms, 3), Code(reason)] for reason, forms in by_reason.items()]
    yield from bounded_table(["Absent forms", "The compiler's message"], absent, _MOST_REASONS)


def _name(path: Path) -> str:
    return Path(path.stem).stem if path.parent.name == UNFINISHED else path.stem


def _plan(capture: Capture) -> dict[str, list[Group]]:
    """Empty for files that no manifest ties to one."""
    if capture.manifest and capture.followed:
        return plan(capture.followed)
    return ptx_plan() if capture.manifest and is_nvidia(capture.arch) else {}


def _inputs(groups: Iterable[Group]) -> int:
    return sum(group.sweep.size if group.sweep else sum(map(group.lanes, group.cases)) for group in groups)


def _summary(capture: Capture, recorded: dict[str, list[Group]], planned: dict[str, list[Group]]) -> str:
    groups = [group for each in recorded.values() for group in each]
    cases, sweeps = sum(len(each.cases) for each in groups), sum(bool(each.sweep) for each in groups)
    text = f"The files hold {counted(cases, 'case')} and {counted(sweeps, 'sweep')}"
    text += f", with {counted(_inputs(groups), 'input')}"
    if planned:
        owner = f" for {capture.followed.name}" if capture.followed else ""
        text += f"; the full plan{owner} has {sum(map(_inputs, planned.values())):,}"
    return f"{text}. Compared with a model: {capture.report.total().inputs:,}."


def _files(
    capture: Capture, recorded: dict[str, list[Group]], planned: dict[str, list[Group]]
) -> Iterator[Block]:
    wrong = Counter[str]()
    for verdict in capture.report.verdicts:
        wrong[_name(Path(verdict.suite))] += verdict.wrong
    entries = capture.manifest.files if capture.manifest else {}
    rows: list[Row] = [
        [
            Code(name),
            f"{_inputs(groups):,}",
            f"{_inputs(planned[name]):,}" if name in planned else "none",
            f"{wrong[name]:,}" if name in wrong else "not checked",
            "; ".join(_limits(groups, planned.get(name, []), entries.get(f"{name}.yaml"))),
        ]
        for name, groups in sorted(recorded.items(), key=lambda item: not wrong[item[0]])
    ]
    yield from bounded_table(
        ["File", "Recorded", "Full plan", "Mismatches", "Limits"], rows, _MOST_FILES, (1, 2, 3)
    )


def _limits(groups: list[Group], planned: list[Group], entry: FileEntry | None) -> Iterator[str]:
    sweeps = [group.sweep for group in groups if group.sweep]
    if entry and (absent := entry.absent):
        yield f"{counted(absent, 'group')} absent"
    if planned and (missing := len(planned) - len(groups) - (entry.absent if entry else 0)) > 0:
        yield f"{counted(missing, 'group')} not recorded"
    if windows := sum(each.size < 1 << each.width for each in sweeps):
        yield f"{counted(windows, 'sweep')} in part"
    if digests := sum(bool(each.digests) for each in sweeps):
        yield f"{counted(digests, 'sweep')} as digests"
    if unstable := sum(group.unstable_inputs for group in groups):
        yield f"{counted(unstable, 'input')} unstable"


def _omissions(
    capture: Capture, recorded: dict[str, list[Group]], planned: dict[str, list[Group]]
) -> Iterator[Text]:
    entries = capture.manifest.files if capture.manifest else {}
    left: dict[str, list[str]] = defaultdict(list)
    for name in (name for name in planned if name not in recorded):
        if not (entry := entries.get(f"{name}.yaml")):
            left["Left out by the capture's options"].append(name)
        else:
            left["Absent on this chip" if entry.absent == entry.planned else "Planned, but missing"].append(
                name
            )
    for reason, files in left.items():
        yield f"{reason}: ", *names(files, _MOST_FILES), "."
    if not planned:
        yield "No manifest ties these files to a plan, so whatever they do not hold is not covered."
    elif capture.followed and capture.followed.name != capture.arch:
        yield f"Instructions that {capture.followed.name} lacks were not tried; this chip may have them."
    if skipped := [reason for _, reason in capture.report.skipped]:
        yield "Recorded, but not checked: ", *names(skipped), "."
    if any(group.sweep and group.sweep.digests for groups in recorded.values() for group in groups):
        yield "A sweep that is kept as digests shows which blocks differ, but not which of their inputs."
