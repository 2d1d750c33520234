"""What every format says about a case."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from vcvt import __version__
from vcvt_conformance._singles import Single, Singles
from vcvt_conformance._unsettled import deciding_rules

WRITTEN_BY = f"Written by `vcvt vectors export`, vcvt {__version__}."


class Row(NamedTuple):
    single: Single
    unsettled_lanes: list[list[str]]  # for each lane, the unsettled rules that decide it

    @property
    def unsettled(self) -> list[str]:
        return sorted({name for lane in self.unsettled_lanes for name in lane})

    @property
    def source(self) -> str | None:
        origin = self.single.origin
        device = (origin.provenance or {}).get("device", {}).get("name")
        return origin.simulator or origin.source or origin.model or device

    @property
    def seeds(self) -> list[str]:
        """The registers whose value is unknown."""
        return self.single.group.flow.free_seeds if self.single.match == "some-seed" else []

    @property
    def note(self) -> str:
        case = self.single.case
        return "; ".join(filter(None, (case.id, case.note)))


def rows(singles: Singles, progress: Callable[[int, int], None]) -> Iterator[Row]:
    for done, (file, group) in enumerate(singles.groups):
        for single in singles.of(file, group):
            yield Row(single, [list(deciding_rules(single, lane)) for lane in range(single.lanes)])
        progress(done + 1, len(singles.groups))


def each_lane(bits: int | tuple[int, ...], lanes: int) -> tuple[int, ...]:
    return (bits,) * lanes if isinstance(bits, int) else bits
