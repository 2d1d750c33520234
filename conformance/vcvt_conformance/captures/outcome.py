"""What a report concludes, and so its exit status."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from vcvt_conformance.captures.peers import Peers, find_peers
from vcvt_conformance.captures.reading import Capture


class Result(Enum):
    """The worst first."""

    FAIL = "FAIL"
    INCOMPLETE = "INCOMPLETE"
    PASS = "PASS"
    NO_VERDICT = "NO VERDICT"  # nothing was compared with a model


@dataclass(frozen=True)
class Qualification:
    captures: Sequence[Capture]
    quick: bool
    rules: Mapping[str, str]

    @cached_property
    def peers(self) -> list[Peers]:
        return find_peers(self.captures)

    def is_disputed(self, capture: Capture) -> bool:
        """It is the odd one among cards that differ, or nothing shows which of them is."""
        return any(
            capture in each.differing
            or (capture in each.agreeing and not (each.has_majority or each.model_decides))
            for each in self.peers
        )

    def result_of(self, capture: Capture) -> Result:
        if capture.mismatches or self.is_disputed(capture):
            return Result.FAIL
        if capture.gaps:
            return Result.INCOMPLETE
        return Result.PASS if capture.report.total().inputs else Result.NO_VERDICT

    @cached_property
    def worst_first(self) -> list[Capture]:
        return sorted(
            self.captures,
            key=lambda each: (
                not self.is_disputed(each),
                list(Result).index(self.result_of(each)),
                -each.mismatches,
            ),
        )

    @property
    def result(self) -> Result:
        return self.result_of(self.worst_first[0])
