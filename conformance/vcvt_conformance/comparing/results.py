"""What a diff found."""

from dataclasses import dataclass
from typing import NamedTuple

from vcvt.isa import Format
from vcvt.machine import code_text, span_text
from vcvt.ranges import Range
from vcvt.text import hex_text
from vcvt_conformance.casts import Differences
from vcvt_conformance.findings import Cause, Example, Finding, merged


class Formats(NamedTuple):
    """As each cast reads an input and means a result."""

    sources: tuple[Format, Format]
    results: tuple[Format, Format]

    def input_text(self, first: int, last: int) -> str:
        source, other = self.sources
        if source is not other:
            return " to ".join(hex_text(end, source.width) for end in sorted({first, last}))
        return span_text(first, last, source)

    def example(self, bits: int, a: int, b: int) -> Example:
        return Example(
            bits,
            a,
            b,
            self.input_text(bits, bits),
            code_text(a, self.results[0]),
            code_text(b, self.results[1]),
        )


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
    def ranges(self) -> list[Range[int]]:
        return self.differences.ranges

    @property
    def findings(self) -> list[Finding]:
        rows = zip(self.causes, self.differences.labels.tolist(), strict=True)
        return merged(
            [
                Finding(cause, count, self.formats.example(*example))
                for cause, (count, *example) in rows
                if count
            ]
        )
