"""What was recorded and checked, against the full plan."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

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
    "Even the full plan tries only some random seeds and scales, and varies one operand at a time. It "
    "does not test timing, hazards between instructions or exception flags."
)


def coverage(capture: Capture, level: int) -> Iterator[Block]:
    yield Heading(level, "Coverage")
    covered = measure_coverage(capture)
    yield _summary(capture, covered)
    header = ["File", "Inputs", "In the full plan", "Mismatches", "Limits"]
    yield from bounded_table(header, list(map(_row, covered.files)), _MOST_FILES, (1, 2, 3))
    tallies: list[Row] = [
        [label.text, Code(label.arch), f"{tally.inputs:,}", f"{tally.mismatches:,}"]
        for label, tally in capture.report.tallies.items()
    ]
    if len(tallies) > 1:
        yield from bounded_table(["Origin", "Chip", "Checked", "Mismatches"], tallies, _MOST_REASONS, (2, 3))
    if covered.only_probed:
        yield Heading(level + 1, "Covered only by probes")
        yield (
            "The capture lacks the tests of these instructions. Its probes try a few of their inputs, so "
            "they can have mismatches, but most of their inputs were never tried."
        )
        yield Bullets(list(_by_reason(covered.only_probed)))
    yield Heading(level + 1, "Not covered")
    yield Bullets([*_omissions(capture, covered), _NEVER])
    gaps = [[Code(gap.name), Code(gap.reason)] for gap in capture.gaps]
    yield from bounded_table(["Incomplete or unstable", "Reason"], gaps, _MOST_REASONS)
    by_reason = defaultdict(list)
    for form, reason in capture.manifest.absent.items() if capture.manifest else ():
        by_reason[reason].append(form)
    absent: list[Row] = [[names(forms, 3), Code(reason)] for reason, forms in by_reason.items()]
    yield from bounded_table(["Absent forms", "The compiler's message"], absent, _MOST_REASONS)


def _summary(capture: Capture, covered: Coverage) -> str:
    cases, sweeps = sum(file.cases for file in covered.files), sum(file.sweeps for file in covered.files)
    text = (
        f"The files hold {counted(sum(file.inputs for file in covered.files), 'input')}, in "
        f"{counted(cases, 'case')} (chosen inputs) and {counted(sweeps, 'sweep')} (over an operand's "
        f"values). Of those, {capture.inputs:,} were compared with a model."
    )
    if covered.planned_inputs is not None:
        owner = f" for {capture.followed.name}" if capture.followed else ""
        text += f" The full plan{owner}, which is all that vcvt can record, has {covered.planned_inputs:,}."
    return text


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


def _by_reason(omitted: Mapping[Omission, list[str]]) -> Iterator[Text]:
    for reason, files in omitted.items():
        yield f"{_OMISSIONS[reason]}: ", *names(files, _MOST_FILES), "."


def _omissions(capture: Capture, covered: Coverage) -> Iterator[Text]:
    yield from _by_reason(covered.omitted)
    if covered.planned_inputs is None:
        yield "These files are not a whole capture, so vcvt cannot list what they leave out."
    elif capture.followed and capture.followed.name != capture.arch:
        yield f"Instructions that {capture.followed.name} lacks were not tried; this chip may have them."
    if skipped := [reason for _, reason in capture.report.skipped]:
        yield "Recorded, but not checked: ", *names(skipped), "."
    if any(file.digest_sweeps for file in covered.files):
        yield "A sweep that is kept as checksums shows which blocks of inputs differ, but not which inputs."
