"""Compares two captures, or any two sets of vector files, wherever they record the same thing."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from vcvt.errors import VcvtError
from vcvt.isa import rules_for
from vcvt.machine import Convert, bind
from vcvt.ranges import Range
from vcvt_conformance.comparing.groups import GroupDiff, compare_case, compare_sweeps
from vcvt_conformance.diagnosis import attribute, blocks_finding
from vcvt_conformance.findings import Finding, Sides, merged
from vcvt_conformance.results import Label
from vcvt_vectors.format import Case, Group, VectorFile, read_file
from vcvt_vectors.store import Gap, home, survey


class Side(NamedTuple):
    path: Path
    files: list[VectorFile]
    gaps: list[Gap]

    @property
    def origin(self) -> str:
        kinds = (file.origin_of(group, case).kind for file, group, case in self.results())
        return " and ".join(dict.fromkeys(kinds))

    @property
    def title(self) -> str:
        arch = self.files[0].arch
        labels = (Label.of(arch, file.origin_of(group, case)).text for file, group, case in self.results())
        return f"{' and '.join(dict.fromkeys(labels))} results for {arch}"

    def results(self) -> Iterator[tuple[VectorFile, Group, Case | None]]:
        """Each case, and each sweep."""
        return (
            (file, group, case)
            for file in self.files
            for group in file.groups
            for case in group.cases or [None]
        )


@dataclass
class CaptureComparison:
    a: Side
    b: Side
    groups: list[GroupDiff] = field(default_factory=list)
    unmatched: tuple[int, int] = (0, 0)  # the cases and sweeps of each with no counterpart

    @property
    def inputs(self) -> int:
        return sum(each.inputs for each in self.groups)

    @property
    def different(self) -> int:
        return sum(finding.count for finding in self.findings)

    @property
    def ranges(self) -> list[Range[int]]:
        return [each for group in self.groups for each in group.ranges]

    @cached_property
    def findings(self) -> list[Finding]:
        pairs = (pair for each in self.groups for pair in each.pairs)
        blocks = (
            blocks_finding(each.group, each.blocks[0], len(each.blocks))
            for each in self.groups
            if each.blocks
        )
        return merged([*attribute(pairs, Sides(), names_rules=False), *blocks])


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


def compare_captures(a: Side, b: Side, most_ranges: int, equal_nan: bool = False) -> CaptureComparison:
    families = {file.model and file.model.family for file in (*a.files, *b.files)}
    ours, theirs = (_index(side, by_meaning=len(families) > 1) for side in (a, b))
    comparison, matched = CaptureComparison(a, b), (set[Hashable](), set[Hashable]())
    for key in ours:
        for place, (group, case) in ours[key].items():
            for other_place, (other, other_case) in theirs.get(key, {}).items():
                if case and other_case:
                    found = compare_case(group, case, other, other_case, equal_nan)
                else:
                    found = compare_sweeps(group, other, most_ranges, equal_nan)
                if found.inputs:
                    comparison.groups.append(found)
                    matched[0].add((key, place))
                    matched[1].add((key, other_place))
    left = [
        sum(map(len, index.values())) - len(done) for index, done in zip((ours, theirs), matched, strict=True)
    ]
    comparison.unmatched = left[0], left[1]
    if not comparison.inputs:
        raise VcvtError(
            f"nothing to compare: {a.path} and {b.path} record no instruction on the same inputs; to compare "
            "two different instructions, spell each as capture:PATH:INSTRUCTION"
        )
    return comparison


def _index(side: Side, by_meaning: bool) -> dict[Hashable, dict[Hashable, tuple[Group, Case | None]]]:
    """By what was run, and then by the part of a sweep or by the results, so that a repeat counts once."""
    index: dict[Hashable, dict[Hashable, tuple[Group, Case | None]]] = defaultdict(dict)
    for file, group, case in side.results():
        form = _meaning(group) if by_meaning and file.model else group.listing.text
        if case:
            inputs = tuple(sorted(group.inputs_of(case).items()))
            key: Hashable = (form, group.mode, group.wave, group.exec_mask, inputs)
            known = tuple((name, bits, group.mask_of(name, case)) for name, bits in case.outputs.items())
            index[key].setdefault((known, group.match_of(case), bool(case.unstable)), (group, case))
        elif sweep := group.sweep:
            key = (form, *group.sweep_identity(sweep)[1:], sweep.outer)
            masks = tuple(map(group.mask_of, group.flow.result))
            results = sweep.first, sweep.last, sweep.runs, sweep.digests, sweep.unstable, masks
            index[key].setdefault(results, (group, None))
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
        )
        if isinstance(each, Convert)
        else each
        for each in bind(group.program, rules_for(group.program.target))
    )
