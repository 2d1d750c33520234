"""What every diff gives, and the options that both kinds take."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

from vcvt.document import Block, Row, Table, Verdict
from vcvt.ranges import Range
from vcvt.result import Result, Status
from vcvt_conformance.findings import Finding, findings_json

_SHOWN_RANGES, _KEPT_RANGES = 12, 4096


class DiffOptions(NamedTuple):
    equal_nan: bool = False
    ranges: int | None = None

    @property
    def most_ranges(self) -> int:
        return self.ranges or _KEPT_RANGES


@dataclass(frozen=True, repr=False, eq=False)
class DiffResult(Result):
    """Where and why two casts, or two captures, differ.

    `inputs` is how many were compared. `diagnosis` has the differing inputs by cause, each with its `kind`,
    `text`, `count` and `example`. `ranges` has the first ranges of differing inputs, each with `first`,
    `last`, and the results `a` and `b`.
    """

    inputs: int
    diagnosis: list[Finding]
    ranges: list[Range[int]]
    _range_count: int  # with those that were not kept
    _options: DiffOptions

    @property
    def different(self) -> int:
        """How many of the inputs give different results."""
        return sum(finding.count for finding in self.diagnosis)

    @property
    def equal_nan(self) -> bool:
        return self._options.equal_nan

    @property
    def status(self) -> Status:
        return Status.FAIL if self.different else Status.PASS

    def to_json(self) -> dict[str, Any]:
        return {
            "status": self.status,
            "inputs": self.inputs,
            "different": self.different,
            "equal_nan": self.equal_nan,
            "diagnosis": findings_json(self.diagnosis),
        }

    def _ranges_table(self, header: Sequence[str], rows: Iterable[Row]) -> Iterator[Block]:
        most = _SHOWN_RANGES if self._options.ranges is None else self._options.ranges
        if shown := list(islice(rows, most)):
            yield Table(header, shown, [len(header) - 1])
            if self._range_count > len(shown):
                yield f"These are the first {len(shown):,} of {self._range_count:,} ranges."

    def _verdict(self, inputs: str) -> Verdict:
        title = {
            Status.FAIL: f"DIFFERENT on {self.different:,} of {inputs}",
            Status.PASS: f"SAME on {inputs}",
            Status.INCOMPLETE: (
                f"INCOMPLETE: no difference in {inputs}, but a capture has gaps, or its device gave "
                "two results for one input"
            ),
        }[self.status]
        nans = ", counting all NaNs as equal" if self.equal_nan else ""
        return Verdict(self.status.tone, title + nans, [])
