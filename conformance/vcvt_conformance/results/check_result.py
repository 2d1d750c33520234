"""The result of a check: its verdict, its summary, its JSON and its JUnit XML.

The results of a device under test and of a wide plan extend it, and replace the parts that they do otherwise.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any, ClassVar

from vcvt.document import Block, Faint, Lines, Paragraph, Strong, Table, Text
from vcvt.result import Result, Status
from vcvt.text import counted, option
from vcvt_conformance.findings import Finding, findings_blocks, findings_json
from vcvt_conformance.results.answers import ProbeAnswers
from vcvt_conformance.results.mismatches import block_json, finding_lines, range_json, titled
from vcvt_conformance.results.model import GroupResult, Label, Remedy, Skipped, Tally, origin_notes
from vcvt_conformance.results.to_junit import JunitTest, junit_text
from vcvt_vectors.format import GRADES, KINDS
from vcvt_vectors.store import Gap, Manifest

MOST_FINDINGS = 20  # in a summary, and in each test of the JUnit XML

_MANIFEST_KEYS = ("id", "arch", "like", "kind", "device", "scope", "only", "absent")


@dataclass(repr=False)
class CheckResult(Result):
    """What a check found. It prints as the summary of `vcvt check`."""

    groups: Sequence[GroupResult] = ()
    skipped: Sequence[Skipped] = ()
    quick: bool = False
    rules: Mapping[str, str] = field(default_factory=dict)
    compared_with: Mapping[str, str] = field(default_factory=dict)  # the model's target, by each other arch
    seconds: float = 0
    gaps: Sequence[Gap] = ()
    captures: Mapping[Path, Manifest] = field(default_factory=dict)
    probe_answers: Sequence[ProbeAnswers] = ()
    remedy: Remedy | None = None
    diagnosis: Sequence[Finding] = ()  # the mismatches by cause

    _GAPS_MEAN: ClassVar[str] = "the capture has gaps, or its device gave two results for one input"
    _COLUMNS: ClassVar[Sequence[str]] = ("cases", "sweeps", "figures", "inputs", "mismatches")

    @property
    def inputs(self) -> int:
        """How many were evaluated. A lane of a case is one, and so is a published hash or count."""
        return self.total().inputs

    @property
    def mismatches(self) -> int:
        """How many inputs differ. A block whose digest differs counts as one."""
        return self.total().mismatches

    @property
    def tallies(self) -> dict[Label, Tally]:
        """Hardware first."""
        summed = GroupResult("", "")
        for group in self.groups:
            for label, tally in group.tallies.items():
                summed.count(label, tally)

        def order(label: Label) -> tuple[int, int, str, int]:
            return KINDS.index(label.kind), len(label.arch), label.arch, (None, *GRADES).index(label.grade)

        return {label: summed.tallies[label] for label in sorted(summed.tallies, key=order)}

    def total(self, kind: str | None = None) -> Tally:
        return sum((tally for label, tally in self.tallies.items() if kind in (None, label.kind)), Tally())

    @property
    def status(self) -> Status:
        if self.mismatches:
            return Status.FAIL
        if self.gaps:
            return Status.INCOMPLETE
        return Status.PASS if self.inputs or self.probe_answers else Status.NOTHING

    def summary(self) -> Iterator[Block]:
        yield from findings_blocks(self.diagnosis)
        yield from self._findings()
        yield from self._counts()
        yield Lines(list(self._scope()))
        yield from self._closing()
        for each in self.probe_answers:
            yield from each.summary()

    def _findings(self) -> Iterator[Block]:
        findings = (lines for group in self.groups for lines in finding_lines(group, MOST_FINDINGS + 1))
        yield from map(titled, islice(findings, MOST_FINDINGS))
        if next(findings, None):
            yield Paragraph(
                f"These are the first {MOST_FINDINGS} ranges of inputs that differ; the JSON lists more."
            )

    def _counts(self) -> Iterator[Block]:
        headings = ["Differ" if name == "mismatches" else name.title() for name in self._COLUMNS]
        rows = [
            [label.text, label.arch, *(f"{self._counts_of(tally)[name]:,}" for name in self._COLUMNS)]
            for label, tally in self.tallies.items()
        ]
        if rows:
            yield Table(["Origin", "Target", *headings], rows, range(2, 2 + len(headings)))

    def _counts_of(self, tally: Tally) -> dict[str, int]:
        """By their names in the JSON."""
        return {name: getattr(tally, name) for name in CheckResult._COLUMNS}

    def _scope(self) -> Iterator[Text]:
        """What each kind of origin is worth, and what the check left out."""
        if all(label.kind != "silicon" for label in self.tallies):
            yield Faint("silicon: none was checked (results that vcvt capture records on a GPU)")
        yield from origin_notes(self.tallies)
        if self.total().sweeps:
            yield Faint("cases: inputs that are listed one by one; sweeps: every value of one operand")
        if self.total().figures:
            yield Faint("figures: published hashes and counts of results, each counted as one input")
        for arch, target in self.compared_with.items():
            yield f"{arch} was compared with the model of {target}"
        yield from (f"With the rule {name}={choice}" for name, choice in self.rules.items())
        yield from (f"Not checked: {name}: {reason}" for name, reason in self.skipped)
        for folder, manifest in self.captures.items():
            yield from (f"{folder}: {limit}" for limit in _capture_limits(manifest))
        yield from (Strong(f"Incomplete: {gap}", "warning") for gap in self.gaps)

    def _closing(self) -> Iterator[Block]:
        word = "NOTHING CHECKED" if self.status is Status.NOTHING else self.status.upper()
        yield Lines([*self._remarks(), Strong(f"{word}: {self._verdict()}", self.status.tone)])

    def _remarks(self) -> Iterator[Text]:
        if any(group.blocks for group in self.groups):
            yield (
                "Some results are stored only as a checksum (digest) of a block of inputs. Each block "
                "whose digest differs counts as one mismatch."
            )
            if self.captures:
                yield "To find its inputs, save this check's JSON and run: vcvt capture --refine CHECK.json"
        if self.remedy:
            rules, left = option("rules", dict(self.remedy.rules)), self.remedy.left
            share, verdict = ("some", f"leaves {left:,}") if left else ("the", "passes")
            yield Strong(
                f"Another setting of the model removes {share} mismatches: a quick check {verdict} with "
                f"{rules}"
            )
        if self.quick:
            yield "Quick check: of each large sweep, only where the result changes, and a sample."

    def _verdict(self) -> str:
        inputs = f"{counted(self.inputs, 'input')} ({self.seconds:.1f} s)"
        if self.mismatches:
            return f"{counted(self.mismatches, 'mismatch')} in {inputs}"
        return f"no mismatch in {inputs}, but {self._GAPS_MEAN}" if self.gaps else f"no mismatch in {inputs}"

    def to_json(self) -> dict[str, Any]:
        """The object that `vcvt check` prints as JSON."""
        return dict(json.loads(json.dumps(self._json())))  # plain types, and nothing shared with this result

    def _json(self) -> dict[str, Any]:
        groups, ranges = self.groups, list(self._ranges())
        others = sum(len(group.wrong_figures) + len(group.blocks) for group in groups)
        return {
            "status": self.status,
            "inputs": self.inputs,
            "mismatches": self.mismatches,
            "diagnosis": findings_json(self.diagnosis),
            "quick": self.quick,
            "rules": dict(self.rules),
            "like": dict(self.compared_with),
            "kinds": {kind: self._counts_of(self.total(kind)) for kind in KINDS},
            "origins": [label._asdict() | self._counts_of(tally) for label, tally in self.tallies.items()],
            "ranges": ranges,
            "figures": [
                {"digest": group.name, "source": group.source} | figure._asdict()
                for group in groups
                for figure in group.figures
            ],
            "unlisted": self.mismatches - others - sum(each["count"] for each in ranges),
            "skipped": [skipped._asdict() for skipped in self.skipped],
            "blocks": [block_json(block, self.captures) for group in groups for block in group.blocks],
            "incomplete": [gap.to_json() for gap in self.gaps],
            "captures": [
                {"folder": str(folder)} | {key: getattr(manifest, key) for key in _MANIFEST_KEYS}
                for folder, manifest in self.captures.items()
            ],
            "questions": [answer for each in self.probe_answers for answer in each.to_json()],
            "remedy": None if self.remedy is None else self.remedy._asdict(),
        }

    def _ranges(self) -> Iterator[dict[str, Any]]:
        return (range_json(group, mismatch) for group in self.groups for mismatch in group.mismatches)

    def to_junit(self) -> str:
        """JUnit XML, with a suite for each file and a test for each group."""
        tests = [
            *self._tests(),
            *(JunitTest("incomplete", "incomplete", gap.name, "error", gap.reason) for gap in self.gaps),
            *(JunitTest("not checked", "not checked", name, "skipped", why) for name, why in self.skipped),
        ]
        return junit_text(self._junit_title(), tests, self.seconds)

    def _junit_title(self) -> str:
        return "vcvt check --quick" if self.quick else "vcvt check"

    def _tests(self) -> Iterator[JunitTest]:
        for group in self.groups:
            test = self._bare_test(group)
            if group.wrong:
                inputs = group.total.inputs
                message = f"{'at least ' if group.blocks else ''}{group.wrong:,} of {inputs:,} inputs differ"
                lines = [line for finding in finding_lines(group, MOST_FINDINGS) for line in finding]
                test = test._replace(tag="failure", message=message, lines=lines)
            yield test

    def _bare_test(self, group: GroupResult) -> JunitTest:
        """CI systems keep a test's history under its class name, so that is spelled alike for any caller."""
        archs = {label.arch for label in group.tallies}
        words = ["; ".join(f"{label.arch} {label.text}" for label in group.tallies)]
        words += [f"--like {target}" for arch, target in self.compared_with.items() if arch in archs]
        words += [f"--rule {name}={choice}" for name, choice in self.rules.items()]
        return JunitTest(group.suite, " ".join(words), group.name)


def _capture_limits(manifest: Manifest) -> Iterator[str]:
    if manifest.scope == "quick":
        yield "a quick capture, which holds only a short range of each large sweep's inputs"
    if manifest.only:
        yield f"it holds only {' and '.join(manifest.files)}"
    if manifest.absent:
        yield (
            f"{len(manifest.absent):,} instruction forms were not recorded, as they do not compile for "
            f"{manifest.arch}; its manifest.json lists them"
        )
