"""What a diff found: in Python, as a summary, and as JSON."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from vcvt.document import Block, Lines, Paragraph, Row, Strong, Table, Text, Verdict
from vcvt.ranges import Range
from vcvt.result import Result, Status
from vcvt_conformance.casts import Cast
from vcvt_conformance.comparing.captures import CaptureComparison
from vcvt_conformance.comparing.casts import Comparison
from vcvt_conformance.comparing.groups import GroupDiff
from vcvt_conformance.findings import Finding, findings_blocks, findings_json


@dataclass(frozen=True, repr=False, eq=False)
class DiffResult(Result):
    """Where and why two casts, or two captures, differ."""

    _found: Comparison | CaptureComparison
    _shown: int  # of the ranges, in the summary
    equal_nan: bool

    @property
    def inputs(self) -> int:
        """How many were compared."""
        return self._found.inputs

    @property
    def different(self) -> int:
        """How many of the inputs give different results."""
        return self._found.different

    @property
    def diagnosis(self) -> list[Finding]:
        """The differing inputs by cause, each with its `kind`, `text`, `count` and `example`."""
        return self._found.findings

    @property
    def ranges(self) -> list[Range[int]]:
        """The first ranges of differing inputs, each with `first`, `last`, and the results `a` and `b`."""
        return self._found.ranges

    @property
    def status(self) -> Status:
        return Status.FAIL if self.different else Status.PASS

    def to_json(self) -> dict[str, Any]:
        return {
            "inputs": self.inputs,
            "different": self.different,
            "equal_nan": self.equal_nan,
            "diagnosis": findings_json(self.diagnosis),
        }

    def _verdict(self, inputs: str) -> Verdict:
        title = {
            Status.FAIL: f"DIFFERENT on {self.different:,} of {inputs}",
            Status.PASS: f"SAME on {inputs}",
            Status.INCOMPLETE: f"INCOMPLETE: no difference in {inputs}, but a capture is partial or unstable",
        }[self.status]
        return Verdict(
            self.status.tone, title + (", taking any NaN for any other" if self.equal_nan else ""), []
        )


@dataclass(frozen=True, repr=False, eq=False)
class CastsResult(DiffResult):
    _found: Comparison
    _casts: tuple[Cast, Cast]

    def summary(self) -> Iterator[Block]:
        found, source = self._found, self._casts[0].source
        yield Lines(
            [f"{name}: {cast.spelling}, {cast.title}" for name, cast in zip("AB", self._casts, strict=True)]
        )
        yield from findings_blocks(self.diagnosis)
        rows = [[*found.texts(each), f"{each.size:,}"] for each in self.ranges[: self._shown]]
        yield from _ranges_blocks(["Inputs", "A", "B", "Count"], rows, found.differences.range_count)
        kind = source.name if found.sources == (source, source) else f"{source.width}-bit"
        inputs = f"{self.inputs:,} {kind} inputs"
        yield self._verdict(f"all {inputs}" if self.inputs == 1 << source.width else inputs)

    def to_json(self) -> dict[str, Any]:
        found = self._found
        sides = zip("ab", self._casts, found.sources, found.results, strict=True)
        return {
            **super().to_json(),
            "ranges": [each._asdict() for each in self.ranges],
            "unlisted": self.different - sum(each.size for each in self.ranges),
            "range_count": found.differences.range_count,
            **{
                key: {
                    "name": cast.spelling,
                    "origin": cast.origin,
                    "title": cast.title,
                    "from": source.name,
                    "to": result.name,
                }
                for key, cast, source, result in sides
            },
        }


@dataclass(frozen=True, repr=False, eq=False)
class CapturesResult(DiffResult):
    _found: CaptureComparison

    @property
    def status(self) -> Status:
        is_whole = not (self._found.a.gaps or self._found.b.gaps)
        return super().status if self.different or is_whole else Status.INCOMPLETE

    def summary(self) -> Iterator[Block]:
        found = self._found
        sides = list(zip("AB", (found.a, found.b), found.unmatched, strict=True))
        yield Lines([f"{name}: {side.path}, {side.title}" for name, side, _ in sides])
        yield from findings_blocks(self.diagnosis)
        rows = (
            [
                group.asm,
                f"{each.first:#010x} to {each.last:#010x}",
                f"{each.a:#010x}",
                f"{each.b:#010x}",
                f"{each.size:,}",
            ]
            for group in found.groups
            for each in group.ranges
        )
        header = ["Sweep", "Inputs", "A", "B", "Count"]
        yield from _ranges_blocks(header, list(islice(rows, self._shown)), len(self.ranges))
        left_out: list[Text] = []
        for name, side, unmatched in sides:
            if unmatched:
                left_out.append(
                    f"Not compared: {unmatched:,} of {name}'s cases and sweeps, which the other lacks"
                )
            left_out += [Strong(f"Incomplete: {gap}", "warning") for gap in side.gaps]
        if self.equal_nan and any(group.blocks for group in found.groups):
            left_out.append("A digest hides which results are NaN, so its block may differ only in NaNs.")
        yield Lines(left_out)
        yield self._verdict(f"the {self.inputs:,} inputs that both record")

    def to_json(self) -> dict[str, Any]:
        found = self._found
        blocks = [each._asdict() | _place(group) for group in found.groups for each in group.blocks]
        cases = [
            {
                "lane": lane,
                "in": inputs,
                "a": a,
                "b": b,
                "asm": each.group.listing.text,
                "mode": each.group.mode,
            }
            for each in found.groups
            for lane, inputs, a, b in each.cases
        ]
        sides = zip("ab", (found.a, found.b), found.unmatched, strict=True)
        return {
            **super().to_json(),
            "ranges": [each._asdict() | _place(group) for group in found.groups for each in group.ranges],
            "unlisted": self.different - sum(each.size for each in self.ranges) - len(blocks) - len(cases),
            "blocks": blocks,
            "cases": cases,
            "incomplete": [gap.to_json() for gap in (*found.a.gaps, *found.b.gaps)],
            **{
                key: {
                    "name": str(side.path),
                    "origin": side.origin,
                    "title": side.title,
                    "unmatched": unmatched,
                }
                for key, side, unmatched in sides
            },
        }


def _ranges_blocks(header: Sequence[str], rows: Sequence[Row], count: int) -> Iterator[Block]:
    if rows:
        yield Table(header, rows, [len(header) - 1])
        if count > len(rows):
            yield Paragraph(f"These are the first {len(rows):,} of {count:,} ranges.")


def _place(found: GroupDiff) -> dict[str, Any]:
    group, sweep = found.group, found.group.sweep
    assert sweep is not None
    return {
        "asm": group.listing.text,
        "mode": group.mode,
        "register": sweep.register,
        "in": group.sweep_inputs(sweep, 0),
    }
