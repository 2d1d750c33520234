"""The groups that one capture records, and how long they should take."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from vcvt.errors import VcvtError, quoted, suggestion
from vcvt_runner.devices import Chip
from vcvt_vectors.format import Group, group_document, seal
from vcvt_vectors.planning import PROBES, plan, ptx_plan, shortened

# Allowances, not measurements; docs/runner.md gives their grounds.
_INPUTS_PER_SECOND = 2**32 / 0.25
_SECONDS_PER_GROUP = 0.2  # to compile its kernel, launch it and write it to the disk
_SECONDS_TO_START = 10.0


class Extent(NamedTuple):
    groups: int
    cases: int
    sweeps: int
    inputs: int


@dataclass(frozen=True)
class Schedule:
    chip: Chip
    scope: str  # full, quick or refine
    files: Mapping[str, list[Group]]  # by file name, in the order of capture
    only: tuple[str, ...] = ()
    refines: str | None = None  # the id of that capture

    @property
    def groups(self) -> Iterator[Group]:
        return (group for groups in self.files.values() for group in groups)

    @cached_property
    def hash(self) -> str:
        return seal({name: list(map(group_document, groups)) for name, groups in self.files.items()})

    def extent(self, *names: str) -> Extent:
        groups = [group for name in names for group in self.files[name]]
        cases, sweeps = sum(len(group.cases) for group in groups), [g.sweep for g in groups if g.sweep]
        return Extent(len(groups), cases, len(sweeps), cases + sum(sweep.size for sweep in sweeps))

    @property
    def seconds(self) -> float:
        return _SECONDS_TO_START + sum(map(group_seconds, self.groups))


def group_seconds(group: Group) -> float:
    return _SECONDS_PER_GROUP + 2 * (group.sweep.size if group.sweep else 0) / _INPUTS_PER_SECOND


def make_schedule(chip: Chip, quick: bool = False, only: Sequence[str] = ()) -> Schedule:
    planned = plan(chip.target) if chip.target else ptx_plan()
    wanted = {name.strip().lower() for name in only}
    if unknown := sorted(wanted - planned.keys()):
        hint = suggestion(unknown[0], planned)
        raise VcvtError(f"this GPU's tests have no {quoted(unknown[0])}{hint}; it has {', '.join(planned)}")
    files = {
        f"{name}.yaml": shortened(groups) if quick else groups
        for name, groups in planned.items()
        if not wanted or name in wanted | {PROBES}
    }
    return Schedule(chip, "quick" if quick else "full", files, tuple(sorted(wanted)))
