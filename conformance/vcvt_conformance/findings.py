"""A diagnosis as every result holds it: differences by cause, each with a count and an example.

vcvt_conformance.diagnosis finds them. They are defined here so that a result can hold them without Numba.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from vcvt.document import LONGEST_COMMAND, Block, Lines, Strong, Text
from vcvt.text import counted, listed

__all__ = [
    "CASES",
    "UNEXPLAINED",
    "Cause",
    "Example",
    "Finding",
    "Sides",
    "findings_blocks",
    "findings_json",
    "instruction_counts",
    "merged",
]

_MOST_INSTRUCTIONS = 6  # of a finding, in a summary


class Sides(NamedTuple):
    """What to call the two things that are compared, within a sentence."""

    a: str = "A"
    b: str = "B"


class Cause(NamedTuple):
    kind: str
    wording: str  # always vcvt's own, with {a} and {b} for the sides


CASES = "cases"  # the kind of single cases that are located, but have no known cause
UNEXPLAINED = Cause("unexplained", "these fit no known fault")


class Example(NamedTuple):
    """One input on which the sides differ. A result of several registers is one number, the first lowest."""

    input: int
    a: int
    b: int
    input_text: str
    a_text: str
    b_text: str
    assembly: str = ""  # on one line
    mode: int | None = None
    file: str = ""
    line: int = 0
    replay: str = ""  # a command that runs it on the model


@dataclass(frozen=True)
class Finding:
    """The inputs that differ for one cause."""

    cause: Cause
    count: int
    example: Example
    instructions: Mapping[str, int] = field(default_factory=dict)  # shares of `count`; a cast has none
    sides: Sides = field(default_factory=Sides)

    @property
    def kind(self) -> str:
        return self.cause.kind

    @property
    def text(self) -> str:
        return self.cause.wording.format(**self.sides._asdict())

    @property
    def sentence(self) -> str:
        return f"{self.text[0].upper()}{self.text[1:]}."

    @property
    def example_text(self) -> str:
        example, (a, b) = self.example, self.sides
        text = f"{example.input_text} gives {example.a_text} in {a} and {example.b_text} in {b}"
        return f"{example.assembly}: {text}" if example.assembly else text

    def between(self, a: str, b: str) -> "Finding":
        """The same, with these names for the sides."""
        return replace(self, sides=Sides(a, b))


def merged(findings: Iterable[Finding]) -> list[Finding]:
    """One for each cause, with an example that replays if any does: largest first, unexplained last."""
    by_cause: dict[Cause, list[Finding]] = {}
    for finding in findings:
        by_cause.setdefault(finding.cause, []).append(finding)
    totals = [
        replace(
            min(same, key=lambda each: not each.example.replay),
            count=sum(each.count for each in same),
            instructions=dict(instruction_counts(same).most_common()),
        )
        for same in by_cause.values()
    ]
    return sorted(totals, key=lambda each: (each.kind == UNEXPLAINED.kind, each.kind == CASES, -each.count))


def instruction_counts(findings: Iterable[Finding]) -> Counter[str]:
    counts = Counter[str]()
    for finding in findings:
        counts.update(finding.instructions)
    return counts


def findings_json(findings: Iterable[Finding]) -> list[dict[str, Any]]:
    """The value of the key `diagnosis`."""
    return [
        {
            "kind": each.kind,
            "text": each.text,
            "count": each.count,
            "instructions": dict(each.instructions),
            "example": _example_json(each),
        }
        for each in findings
    ]


def _example_json(finding: Finding) -> dict[str, Any]:
    example = finding.example
    known = {
        "asm": example.assembly,
        "file": example.file,
        "line": example.file and example.line,
        "replay": example.replay,
    }
    return {
        "input": example.input,
        "a": example.a,
        "b": example.b,
        "text": finding.example_text,
        **({} if example.mode is None else {"mode": example.mode}),
        **{key: value for key, value in known.items() if value},
    }


def findings_blocks(findings: Iterable[Finding]) -> Iterator[Block]:
    """For a summary."""
    for finding in findings:
        lines: list[Text] = [
            Strong(f"{finding.kind}: {counted(finding.count, 'input')}"),
            f"  {finding.sentence}",
        ]
        if finding.instructions:
            lines.append(f"  In {_instructions_text(finding.instructions)}.")
        lines.append(f"  {finding.example_text}")
        if 0 < len(finding.example.replay) < LONGEST_COMMAND:
            lines.append(f"  {finding.example.replay}")
        yield Lines(lines)


def _instructions_text(counts: Mapping[str, int]) -> str:
    texts = [f"{name} ({count:,})" for name, count in counts.items()]
    if len(texts) > _MOST_INSTRUCTIONS + 1:
        texts[_MOST_INSTRUCTIONS:] = [counted(len(texts) - _MOST_INSTRUCTIONS, "more instruction")]
    return listed(texts)
