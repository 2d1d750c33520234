"""What was recorded and checked, against the full plan."""

from collections import defaultdict
from collections.abc import Iterator

from vcvt.document import Block, Bullets, Code, Heading, Row, Text, bounded_table, names
from vcvt.text import counted
from vcvt_conformance.captures import Capture, Coverage, FileCoverage, Omission, measure_coverage

_MOST_FILES, _MOST_REASONS = 80, 12
_OMISSIONS = {
    Omission.NOT_ASKED_FOR: "Left out by the capture's options",
    Omission.ABSENT: "Absent on this chip",
    Omission.MISSING: "Planned, but missing",
}
_NEVER = (
    "Even the full plan tries only some seeds and scales, holds the other operands fixed in a sweep, "
    "and says nothing of timing, hazards or exception flags."
)


def coverage(capture: Capture, level: int) -> Iterator[Block]:
    yield Heading(level, "Coverage")
    covered = measure_coverage(capture)
    yield _summary(capture, covered)
    header = ["File", "Recorded", "Full plan", "Mismatches", "Limits"]
    yield from bounded_table(header, list(map(_row, covered.files)), _MOST_FILES, (1, 2, 3))
    tallies: list[Row] = [
        [label.text, Code(label.arch), f"{tally.inputs:,}", f"{tally.mismatches:,}"]
        for label, tally in capture.report.tallies.items()
    ]
    if len(tallies) > 1:
        yield from bounded_table(["Origin", "Chip", "Checked", "Mismatches"], tallies, _MOST_REASONS, (2, 3))
    yield Heading(level + 1, "Not covered")
    yield Bullets([*_omissions(capture, covered), _NEVER])
    gaps = [[Code(gap.name), Code(gap.reason)] for gap in capture.gaps]
    yield from bounded_table(["Not whole", "Reason"], gaps, _MOST_REASONS)
    by_reason = defaultdict(list)
    for form, reason in capture.manifest.absent.items() if capture.manifest else ():
        by_reason[reason].append(form)
    absent: list[Row] = [[names(forms, 3), Code(reason)] for reason, forms in by_reason.items()]
    yield from bounded_table(["Absent forms", "The compiler's message"], absent, _MOST_REASONS)


def _summary(capture: Capture, covered: Coverage) -> str:
    cases, sweeps = sum(file.cases for file in covered.files), sum(file.sweeps for file in covered.files)
    text = f"The files hold {counted(cases, 'case')} and {counted(sweeps, 'sweep')}"
    text += f", with {counted(sum(file.inputs for file in covered.files), 'input')}"
    if covered.planned_inputs is not None:
        owner = f" for {capture.followed.name}" if capture.followed else ""
        text += f"; the full plan{owner} has {covered.planned_inputs:,}"
    return f"{text}. Compared with a model: {capture.inputs:,}."


def _row(file: FileCoverage) -> Row:
    limits = (
        (file.absent_groups, "group", "absent"),
        (file.unrecorded_groups, "group", "not recorded"),
        (file.partial_sweeps, "sweep", "in part"),
        (file.digest_sweeps, "sweep", "as digests"),
        (file.unstable_inputs, "input", "unstable"),
    )
    return [
        Code(file.name),
        f"{file.inputs:,}",
        "none" if file.planned_inputs is None else f"{file.planned_inputs:,}",
        "not checked" if file.mismatches is None else f"{file.mismatches:,}",
        "; ".join(f"{counted(count, noun)} {state}" for count, noun, state in limits if count),
    ]


def _omissions(capture: Capture, covered: Coverage) -> Iterator[Text]:
    for reason, files in covered.omitted.items():
        yield f"{_OMISSIONS[reason]}: ", *names(files, _MOST_FILES), "."
    if covered.planned_inputs is None:
        yield "No manifest ties these files to a plan, so whatever they do not hold is not covered."
    elif capture.followed and capture.followed.name != capture.arch:
        yield f"Instructions that {capture.followed.name} lacks were not tried; this chip may have them."
    if skipped := [reason for _, reason in capture.report.skipped]:
        yield "Recorded, but not checked: ", *names(skipped), "."
    if any(file.digest_sweeps for file in covered.files):
        yield "A sweep that is kept as digests shows which blocks differ, but not which of their inputs."
