"""What a diff found."""

from dataclasses import dataclass
from typing import NamedTuple

from vcvt.isa import Format
from vcvt_conformance.casts import Differences, Range, code_text, hex_text, span_text
from vcvt_conformance.diagnosis import UNEXPLAINED, Cause


class Example(NamedTuple):
    input: int
    a: int
    b: int
    text: str


class Finding(NamedTuple):
    kind: str
    text: str
    inputs: int
    example: Example


class Formats(NamedTuple):
    """As each cast reads an input and means a result."""

    sources: tuple[Format, Format]
    results: tuple[Format, Format]

    def input_text(self, first: int, last: int) -> str:
        source, other = self.sources
        if source is not other:
            return " to ".join(hex_text(end, source) for end in sorted({first, last}))
        return span_text(first, last, source)

    def example(self, bits: int, a: int, b: int) -> Example:
        gives = f"{code_text(a, self.results[0])} in A and {code_text(b, self.results[1])} in B"
        return Example(bits, a, b, f"{self.input_text(bits, bits)} gives {gives}")


def merged(findings: list[Finding]) -> list[Finding]:
    """One for each cause: the largest first, and the unexplained last."""
    by_cause: dict[tuple[str, str], Finding] = {}
    for finding in findings:
        known = by_cause.get(finding[:2])
        by_cause[finding[:2]] = known._replace(inputs=known.inputs + finding.inputs) if known else finding
    return sorted(by_cause.values(), key=lambda each: (each.kind == UNEXPLAINED.kind, -each.inputs))


@dataclass(frozen=True)
class Comparison:
    """Of two casts."""

    inputs: int
    formats: Formats
    causes: list[Cause]
    differences: Differences

    @property
    def different(self) -> int:
        return self.differences.count

    @property
    def ranges(self) -> list[Range]:
        return self.differences.ranges

    @property
    def findings(self) -> list[Finding]:
        rows = zip(self.causes, self.differences.labels.tolist(), strict=True)
        return merged(
            [
                Finding(*cause, count, self.formats.example(*example))
                for cause, (count, *example) in rows
                if count
            ]
        )
