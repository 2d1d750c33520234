"""The result of a scan, as a summary, as JSON and as SARIF."""

import textwrap
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote

from vcvt.document import Block, Code, Faint, Lines, Strong, Table, Text, Tone, bounded_table
from vcvt.result import Result, Status
from vcvt.text import counted
from vcvt.version import __version__
from vcvt_conformance.scanning.findings import MEANINGS, Finding, Level, ScannedKernel, Trap
from vcvt_conformance.scanning.sources import Omission

_MOST_ROWS, _MOST_UNREAD, _MOST_EXAMPLES = 12, 40, 3
_TONES: dict[Level, Tone | None] = {Level.ERROR: "bad", Level.WARNING: "warning", Level.NOTE: None}

_Found = tuple[ScannedKernel, Finding]


@dataclass(frozen=True, repr=False)
class ScanResult(Result):
    """What the code shows, read against the model. No kernel was run."""

    kernels: list[ScannedKernel]
    unread: list[Omission]  # damaged, unknown or past a limit, wholly or in part
    skipped: list[Omission]  # they hold nothing to scan
    to: str | None = None

    @property
    def status(self) -> Status:
        if any(each.level is Level.ERROR for _, each in self._found()):
            return Status.FAIL
        return Status.INCOMPLETE if self.unread else Status.PASS if self.kernels else Status.NOTHING

    def _found(self) -> Iterator[_Found]:
        return ((kernel, each) for kernel in self.kernels for each in kernel.findings)

    def _levels(self) -> dict[str, int]:
        counts = Counter(each.level for _, each in self._found())
        return {str(level): counts[level] for level in Level}

    def to_json(self) -> dict[str, Any]:
        return {
            "status": str(self.status),
            "to": self.to,
            "levels": self._levels(),
            "kernels": [each.to_json() for each in self.kernels],
            "unread": [each._asdict() for each in self.unread],
            "skipped": [each._asdict() for each in self.skipped],
        }

    def summary(self) -> Iterator[Block]:
        yield from self._kernel_table()
        causes: dict[tuple[Level, Trap, str], list[_Found]] = {}
        for kernel, each in sorted(self._found(), key=lambda found: (found[1].level.rank, found[1].code)):
            causes.setdefault((each.level, each.code, each.cause), []).append((kernel, each))
        for (level, code, cause), found in causes.items():
            if level is not Level.NOTE:
                yield _cause_lines(level, code, cause, found)
        notes: list[list[Text]] = [
            [code, cause, f"{len({id(kernel) for kernel, _ in found}):,}", Code(_where(*found[0]))]
            for (level, code, cause), found in causes.items()
            if level is Level.NOTE
        ]
        yield from [Table(["Note", "Cause", "Kernels", "First at"], notes, [2])] if notes else []
        unread: list[list[Text]] = [
            [Code(_name(each.file, each.member)), each.reason] for each in self.unread
        ]
        yield from bounded_table(["Not read", "Why"], unread, _MOST_UNREAD)
        yield Lines(self._conclusion(bool(causes)))

    def _kernel_table(self) -> Iterator[Block]:
        if len(self.kernels) <= _MOST_ROWS:
            rows: list[list[Text]] = [
                [Code(each.name), each.arch, _counts_text({**each.conversions, **each.matrix_instructions})]
                for each in self.kernels
            ]
            yield from bounded_table(["Kernel", "GPU", "Conversions"], rows, _MOST_ROWS)
            return
        uses, kernels = Counter[str](), Counter[str]()
        for each in self.kernels:
            uses.update(each.conversions)
            kernels.update(each.conversions.keys())
        totals = [[name, f"{count:,}", f"{kernels[name]:,}"] for name, count in uses.most_common()]
        yield from bounded_table(["Conversion", "Uses", "Kernels"], totals, _MOST_ROWS, [1, 2])

    def _conclusion(self, has_findings: bool) -> list[Text]:
        files = counted(len({each.file for each in self.kernels}), "file")
        levels = ", ".join(counted(count, level) for level, count in self._levels().items())
        text = f" {counted(len(self.kernels), 'kernel')} in {files}: {levels}."
        if unread := {(each.file, each.member) for each in self.unread}:
            text += f" {counted(len(unread), 'file')} could not be read, or not wholly."
        if self.skipped:
            text += f" {counted(len(self.skipped), 'other file')} had nothing to scan."
        lines: list[Text] = [(Strong(self.status.upper(), self.status.tone), text)]
        return lines + [Faint("The JSON has every kernel, and the message of every finding.")] * has_findings

    def to_sarif(self) -> dict[str, Any]:
        """SARIF 2.1.0, which code review tools read."""
        rules = [{"id": str(code), "shortDescription": {"text": text}} for code, text in MEANINGS.items()]
        notifications = [
            {
                "level": "error",
                "message": {
                    "text": _sarif_text(f"{each.member}: {each.reason}" if each.member else each.reason)
                },
                "locations": [{"physicalLocation": {"artifactLocation": _artifact(each.file)}}],
            }
            for each in self.unread
        ]
        run = {
            "tool": {"driver": {"name": "vcvt scan", "version": __version__, "rules": rules}},
            "invocations": [
                {"executionSuccessful": not self.unread, "toolExecutionNotifications": notifications}
            ],
            "results": [_sarif_result(*each) for each in self._found()],
        }
        return {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]}


def _name(file: str, member: str) -> str:
    return f"{file}!{member}" if member else file


def _where(kernel: ScannedKernel, found: Finding) -> str:
    return f"{_name(kernel.file, kernel.member)}, {found.place}"


def _counts_text(counts: dict[str, int]) -> str:
    return ", ".join(f"{count:,} {name}" for name, count in counts.items()) or "none"


def _cause_lines(level: Level, code: Trap, cause: str, found: list[_Found]) -> Lines:
    kernels = counted(len({id(kernel) for kernel, _ in found}), "kernel")
    instructions = counted(sum(each.count for _, each in found), "instruction")
    heading = (
        Strong(f"{level}: {code}", _TONES[level]),
        f"{f' ({cause})' if cause else ''}, {instructions} in {kernels}",
    )
    lines: list[Text] = [heading]
    for index, (kernel, each) in enumerate(found[:_MOST_EXAMPLES]):
        lines.append(
            ("  ", Code(_where(kernel, each)), ", in ", Code(kernel.name), ": ", Code(each.instruction))
        )
        lines += [] if index else [f"    {line}" for line in textwrap.wrap(each.message, 104)]
    return Lines(
        lines + [Faint(f"  and {len(found) - _MOST_EXAMPLES:,} more")] * (len(found) > _MOST_EXAMPLES)
    )


def _artifact(file: str) -> dict[str, str]:
    path = Path(file)
    return {"uri": path.as_uri() if path.is_absolute() else quote(path.as_posix(), errors="surrogateescape")}


def _sarif_text(text: str) -> str:
    """In a message, square brackets make a link and braces a placeholder."""
    return text.translate({ord("["): r"\[", ord("]"): r"\]", ord("{"): "{{", ord("}"): "}}"})


def _sarif_result(kernel: ScannedKernel, found: Finding) -> dict[str, Any]:
    location: dict[str, Any] = {"artifactLocation": _artifact(kernel.file)}
    # Review tools want a line, also in a binary or an archive.
    location["region"] = {"startLine": 1 if kernel.member else found.line or 1}
    if found.line is None:
        location["address"] = {"absoluteAddress": found.address, "kind": "instruction"}
    where = ", ".join(filter(None, (kernel.member, kernel.name, found.place)))
    return {
        "ruleId": str(found.code),
        "ruleIndex": list(MEANINGS).index(found.code),
        "level": str(found.level),
        "message": {"text": _sarif_text(f"{found.message} ({where})")},
        "locations": [
            {"physicalLocation": location, "logicalLocations": [{"name": kernel.name, "kind": "function"}]}
        ],
        "occurrenceCount": found.count,
    }
