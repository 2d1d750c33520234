"""What the shards of a sweep found, as plain numbers."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from vcvt_conformance._results import MAX_RANGES
from vcvt_vectors._shards import Shard


class Wrong(NamedTuple):
    """Consecutive inputs of one run that gave the same wrong registers, or a block with a wrong digest."""

    first: int
    last: int
    run: int  # its first input
    expected: tuple[int, ...]
    got: tuple[int, ...]  # empty where the rules give no result


class Findings(NamedTuple):
    inputs: int
    wrong: int
    ranges: list[Wrong]  # the first ones


@dataclass
class Swept:
    """The series of a sweep's shards, in one mode."""

    mode: int
    shards: Iterable[Shard]
    inputs: int = 0
    wrong: int = 0
    ranges: list[Wrong] = field(default_factory=list)

    def add(self, result: Findings) -> None:
        """Joins the ranges that a shard's boundary cut."""
        self.inputs, self.wrong, ranges = self.inputs + result.inputs, self.wrong + result.wrong, self.ranges
        for each in result.ranges:
            if ranges and ranges[-1].last + 1 == each.first and ranges[-1][2:] == each[2:]:
                ranges[-1] = ranges[-1]._replace(last=each.last)
            elif len(ranges) < MAX_RANGES:
                ranges.append(each)

    def saved(self) -> object:
        return self.inputs, self.wrong, self.ranges

    def restore(self, saved: Any) -> None:
        self.inputs, self.wrong, rows = saved
        self.ranges = [Wrong(*row[:3], *map(tuple, row[3:])) for row in rows]
