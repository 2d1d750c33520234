"""Compares two captures, or any two sets of vector files, wherever they record the same thing."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from vcvt.document import Block, Lines, Strong, Text
from vcvt.errors import VcvtError
from vcvt.isa import rules_for
from vcvt.machine import Convert, bind
from vcvt.ranges import Range
from vcvt.result import Status
from vcvt.text import on_one_line
from vcvt_conformance.comparing.groups import GroupDiff, compare_case, compare_sweeps
from vcvt_conformance.comparing.result import DiffOptions, DiffResult
from vcvt_conformance.diagnosis import attribute, blocks_finding
from vcvt_conformance.findings import Sides, findings_blocks, merged
from vcvt_conformance.results import Label
from vcvt_vectors.format import Case, Group, VectorFile, read_file
from vcvt_vectors.store import Gap, home, survey


class Side(NamedTuple):
    path: Path
    files: list[VectorFile]
    gaps: list[Gap]

    @property
    def origin(self) -> str:
        return " and ".join(dict.fromkeys(each.kind for file in self.files for _, _, each in file.results()))

    @property
    def title(self) -> str:
        arch = self.files[0].arch
        labels = (Label.of(arch, each).text for file in self.files for _, _, each in file.results())
        return f"{' and '.join(dict.fromkeys(labels))} results for {arch}"


@dataclass(frozen=True, repr=False, eq=False)
class CapturesResult(DiffResult):
    _sides: tuple[Side, Side]
    _unmatched: list[int]  # the cases and sweeps of each with no counterpart
    _groups: list[GroupDiff]

    @property
    def status(self) -> Status:
        is_whole = not any(side.gaps for side in self._sides)
        return super().status if self.different or is_whole else Status.INCOMPLETE

    def summary(self) -> Iterator[Block]:
        sides = list(zip("AB", self._sides, self._unmatched, strict=True))
        yield Lines([f"{name}: {side.path}, {side.title}" for name, side, _ in sides])
        yield from findings_blocks(self.diagnosis)
        rows = (
            [on_one_line(each.group.listing.text), *_cells(at)] for each in self._groups for at in each.ranges
        )
        yield from self._ranges_table(["Sweep", "Inputs", "A", "B", "Count"], rows)
        left_out: list[Text] = []
        for name, side, count in sides:
            if count:
                left_out.append(
                    f"Not compared: {count:,} of {name}'s cases and sweeps, which the other lacks"
                )
            left_out += [Strong(f"Incomplete: {gap}", "warning") for gap in side.gaps]
        if self.equal_nan and any(each.blocks for each in self._groups):
            left_out.append(
                "Some results are stored only as a checksum of a block of inputs, so such a block may "
                "differ only in NaNs."
            )
        yield Lines(left_out)
        yield self._verdict(f"the {self.inputs:,} inputs that both record")

    def to_json(self) -> dict[str, Any]:
        blocks = [block._asdict() | _place(each.group) for each in self._groups for block in each.blocks]
        cases = [case | _place(each.group) for each in self._groups for case in each.cases]
        document = super().to_json() | {
            "ranges": [at._asdict() | _place(each.group) for each in self._groups for at in each.ranges],
            "unlisted": self.different - sum(each.size for each in self.ranges) - len(blocks) - len(cases),
            "blocks": blocks,
            "cases": cases,
            "incomplete": [gap.to_json() for side in self._sides for gap in side.gaps],
        }
        for key, side, count in zip("ab", self._sides, self._unmatched, strict=True):
            document[key] = {
                "name": str(side.path),
                "origin": side.origin,
                "title": side.title,
                "unmatched": count,
            }
        return document


def _cells(found: Range[int]) -> list[str]:
    first, last, a, b = (f"{each:#010x}" for each in found)
    return [f"{first} to {last}", a, b, f"{found.size:,}"]


def _place(group: Group) -> dict[str, Any]:
    place = {"asm": group.listing.text, "mode": group.mode}
    if sweep := group.sweep:
        return place | {"register": sweep.register, "in": group.sweep_inputs(sweep, 0)}
    return place


def read_side(path: Path) -> Side:
    """Refinements are left out, since they repeat inputs of their capture."""
    found = survey([path])
    folders = [folder for folder, each in found.manifests.items() if not each.refines or folder == path]
    files = [
        read_file(each) for each in found.paths if home(each) in folders or home(each) not in found.manifests
    ]
    if len(archs := dict.fromkeys(file.arch for file in files)) > 1:
        raise VcvtError(f"{path} holds results for {' and '.join(archs)}; name the folder of one chip")
    if len(folders) > 1:
        raise VcvtError(f"{path} holds {len(folders)} captures; name one, such as {folders[0]}")
    if not files:
        raise VcvtError(f"{path} holds no results yet")
    return Side(path, files, found.gaps(files, folders))


def compare_captures(a: Side, b: Side, options: DiffOptions) -> CapturesResult:
    families = {file.model and file.model.family for file in (*a.files, *b.files)}
    ours, theirs = (_index(side, by_meaning=len(families) > 1) for side in (a, b))
    groups, matched = [], (set[Hashable](), set[Hashable]())
    for key in ours:
        for place, (group, case) in ours[key].items():
            for other_place, (other, other_case) in theirs.get(key, {}).items():
                if case and other_case:
                    found = compare_case(group, case, other, other_case, options.equal_nan)
                else:
                    found = compare_sweeps(group, other, options)
                if found.inputs:
                    groups.append(found)
                    matched[0].add((key, place))
                    matched[1].add((key, other_place))
    left = [
        sum(map(len, index.values())) - len(done) for index, done in zip((ours, theirs), matched, strict=True)
    ]
    if not groups:
        raise VcvtError(
            f"nothing to compare: {a.path} and {b.path} record no instruction on the same inputs; to compare "
            "two different instructions, spell each as capture:PATH:INSTRUCTION"
        )
    findings = [
        *attribute((pair for each in groups for pair in each.pairs), Sides(), names_rules=False),
        *(blocks_finding(each.group, each.blocks[0], len(each.blocks)) for each in groups if each.blocks),
    ]
    inputs, count = sum(each.inputs for each in groups), sum(each.range_count for each in groups)
    ranges = [at for each in groups for at in each.ranges]
    return CapturesResult(inputs, merged(findings), ranges, count, options, (a, b), left, groups)


def _index(side: Side, by_meaning: bool) -> dict[Hashable, dict[Hashable, tuple[Group, Case | None]]]:
    """By what was run, and then by the part of a sweep or by the results, so that a repeat counts once."""
    index: dict[Hashable, dict[Hashable, tuple[Group, Case | None]]] = defaultdict(dict)
    results = [(file.model, group, case) for file in side.files for group, case, _ in file.results()]
    for model, group, case in results:
        form = _meaning(group) if by_meaning and model else group.listing.text
        if case:
            inputs = tuple(sorted(group.inputs_of(case).items()))
            key: Hashable = (form, group.mode, group.wave, group.exec_mask, inputs)
            known = tuple((name, bits, group.mask_of(name, case)) for name, bits in case.outputs.items())
            index[key].setdefault(
                (known, case.lane, group.match_of(case), bool(case.unstable)), (group, case)
            )
        elif sweep := group.sweep:
            key = (form, *group.sweep_identity(sweep)[1:], *sweep.outer_fields)
            masks = tuple(map(group.mask_of, group.flow.result))
            recorded = sweep.first, sweep.last, sweep.runs, sweep.digests, sweep.unstable, masks
            index[key].setdefault(recorded, (group, None))
    return index


def _meaning(group: Group) -> Hashable:
    """The same for one instruction in two families, whose assembly spells the selectors differently."""
    return tuple(
        (
            each.statement.instruction.name,
            each.sources,
            each.destination,
            each.elements,
            each.dpp,
            each.statement.clamp,
            each.statement.omod,
            each.statement.scale_selector,
        )
        if isinstance(each, Convert)
        else each
        for each in bind(group.program, rules_for(group.program.target))
    )
