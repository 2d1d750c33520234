"""Compares two records of one sweep, or of one case."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import product
from typing import NamedTuple

import numpy as np

from vcvt.isa import WORD, join_words, ones
from vcvt.ranges import Range
from vcvt_conformance.casts import Differences, Runs, swept_element
from vcvt_conformance.comparing.casts import compare_tables
from vcvt_conformance.diagnosis import BLOCKS, KEPT_BITS, NO_CELLS, OTHER_BITS
from vcvt_conformance.findings import UNEXPLAINED, Cause, Example, Finding
from vcvt_conformance.selecting import Trial
from vcvt_vectors.format import Case, Group, Span, Sweep, digest_of

_CASES = Cause("cases", "single cases, which are too few to diagnose")


class CaseDiff(NamedTuple):
    lane: int
    inputs: Mapping[str, int]
    a: Mapping[str, int]
    b: Mapping[str, int]


@dataclass
class GroupDiff:
    """In `ranges`, a result is all of the destination's registers as one number, the first lowest."""

    group: Group
    inputs: int = 0
    findings: list[Finding] = field(default_factory=list)
    ranges: list[Range[int]] = field(default_factory=list)
    blocks: list[Range[int]] = field(default_factory=list)  # with their sums
    cases: list[CaseDiff] = field(default_factory=list)

    @property
    def asm(self) -> str:
        return self.group.listing.text.replace("\n", " / ")

    def add(self, cause: Cause, count: int, bits: int, a: int, b: int, given: str = "") -> None:
        example = Example(bits, a, b, given or f"{bits:#010x}", f"{a:#010x}", f"{b:#010x}", self.asm)
        self.findings.append(Finding(cause, count, example))

    def add_ranges(self, cause: Cause, ranges: list[Range[int]]) -> None:
        if ranges:
            first, _, a, b = ranges[0]
            self.add(cause, sum(each.size for each in ranges), first, a, b)


def compare_case(group: Group, case: Case, other: Group, other_case: Case) -> GroupDiff:
    found, sides = GroupDiff(group), ((group, case), (other, other_case))
    masks = {
        name: group.mask_of(name, case) & other.mask_of(name, other_case)
        for name in case.outputs
        if name in other_case.outputs
    }
    if not any(masks.values()) or any(
        each.unstable or owner.match_of(each) != "bits" for owner, each in sides
    ):
        return found
    values = [*case.outputs.values(), *other_case.outputs.values()]
    found.inputs = max((len(value) for value in values if isinstance(value, tuple)), default=1)
    for lane in range(found.inputs):
        trials = [Trial(owner, each, lane, 0) for owner, each in sides]
        a, b = ({name: trial.expected[name] & mask for name, mask in masks.items()} for trial in trials)
        if a != b:
            found.cases.append(CaseDiff(lane, trials[0].inputs, a, b))
    if found.cases:
        _, inputs, a_words, b_words = found.cases[0]
        given = " ".join(f"{name}={bits:#010x}" for name, bits in inputs.items())
        first = next((inputs[name] for name in group.flow.sources), 0)
        found.add(
            _CASES, len(found.cases), first, join_words(a_words.values()), join_words(b_words.values()), given
        )
    return found


def compare_sweeps(group: Group, other: Group, most_ranges: int) -> GroupDiff:
    a, b, found = group.sweep, other.sweep, GroupDiff(group)
    assert a is not None
    assert b is not None
    overlaps = (Span(max(x.first, y.first), min(x.last, y.last)) for x, y in product(a.stable, b.stable))
    spans = [span for span in overlaps if span.size > 0]
    if not (a.digests or b.digests):
        _compare_runs(found, (group, a), (other, b), spans, most_ranges)
    elif not (group.masks or other.masks):
        _compare_digests(found, a, b, spans)
    return found


def _compare_runs(
    found: GroupDiff, a: tuple[Group, Sweep], b: tuple[Group, Sweep], spans: list[Span], most_ranges: int
) -> None:
    mask = join_words(a[0].mask_of(name) & b[0].mask_of(name) for name in a[0].flow.result)
    if not mask:  # no bit is known to both, so their agreement would mean nothing
        return
    numbers: dict[int, int] = {}  # the kernel compares words, so each distinct result gets a number
    tables = [
        Runs(
            np.array([run[0] for run in sweep.runs], np.uint32),
            np.array(
                [numbers.setdefault(join_words(run[1:]) & mask, len(numbers)) for run in sweep.runs],
                np.uint32,
            ),
        )
        for _, sweep in (a, b)
    ]
    results, whole = list(numbers), Differences.none(1, len(a[1].runs) + len(b[1].runs) + len(spans))
    for span in spans:
        whole.compare(tables[0], tables[1], span, NO_CELLS)
    ranges = [Range(first, last, results[x], results[y]) for first, last, x, y in whole.ranges]
    found.inputs, found.ranges = sum(span.size for span in spans), ranges[:most_ranges]
    one, other = swept_element(*a), swept_element(*b)
    if not (ranges and one and other):
        found.add_ranges(UNEXPLAINED, ranges)
        return
    # A result in the wrong place says nothing about its rounding, so it is kept from the diagnosis.
    found.add_ranges(KEPT_BITS, [each for each in ranges if (each.a ^ each.b) & one.kept_mask])
    element = ones(one.result.width) << one.offset
    found.add_ranges(
        OTHER_BITS, [each for each in ranges if not (each.a ^ each.b) & (one.kept_mask | element)]
    )
    ours, theirs = one.runs(a[1]), other.runs(b[1])
    starts = np.union1d(ours.starts, theirs.starts)
    starts = starts[starts >= max(a[1].first, b[1].first)]
    kept = np.array(
        [
            (results[x] ^ results[y]) & one.kept_mask
            for x, y in zip(*(each.at(starts) for each in tables), strict=True)
        ]
    )
    theirs = Runs(starts, np.where(kept, ours.at(starts), theirs.at(starts)))
    for span in spans:
        for finding in compare_tables(one.cast(ours), other.cast(theirs), one.inputs, span, 1).findings:
            found.findings.append(replace(finding, example=finding.example._replace(assembly=found.asm)))


def _compare_digests(found: GroupDiff, a: Sweep, b: Sweep, spans: list[Span]) -> None:
    """On the blocks of the coarser that the other can give a sum for."""
    coarser = max((a, b), key=lambda sweep: sweep.digests.block if sweep.digests else 0)
    for block, _ in _blocks(coarser):
        if any(span.first <= block.first and block.last <= span.last for span in spans):
            x, y = _sum(a, block), _sum(b, block)
            if x is not None and y is not None:
                found.inputs += block.size
                found.blocks += [Range(*block, x, y)] * (x != y)
    if found.blocks:
        first, last, x, y = found.blocks[0]
        found.add(BLOCKS, len(found.blocks), first, x, y, f"the digest of {first:#x} to {last:#x}")


def _blocks(sweep: Sweep) -> Iterator[tuple[Span, int]]:
    if digests := sweep.digests:
        for first, total in zip(range(sweep.first, sweep.last + 1, digests.block), digests.sums, strict=True):
            yield Span(first, min(first + digests.block - 1, sweep.last)), total


def _sum(sweep: Sweep, span: Span) -> int | None:
    if not sweep.digests:
        return digest_of(replace(sweep, first=span.first, last=span.last))
    (low, before), (high, after) = (
        divmod(end - sweep.first, sweep.digests.block) for end in (span.first, span.last + 1)
    )
    if before or (after and span.last != sweep.last):
        return None
    return sum(sweep.digests.sums[low : high + bool(after)]) & WORD
