"""Compares two records of one sweep, or of one case."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import product

import numpy as np

from vcvt.isa import WORD, Format, Rules, join_words, ones, rules_for
from vcvt.machine import Convert, bind
from vcvt.ranges import Range, Span
from vcvt_conformance.casts import Runs, differing_ranges
from vcvt_conformance.comparing.result import DiffOptions
from vcvt_conformance.diagnosis import ResultPair, SweepPair, SweepSide
from vcvt_conformance.selecting import Trial
from vcvt_vectors.format import Case, Group, PtxForm, Sweep, digest_of

_Field = tuple[int, Format, Format]  # the offset of a result, and its format on each side


@dataclass
class GroupDiff:
    """In `ranges`, a result is all of the destination's registers as one number, the first lowest."""

    group: Group
    inputs: int = 0
    pairs: list[ResultPair] = field(default_factory=list)  # to diagnose
    ranges: list[Range[int]] = field(default_factory=list)
    range_count: int = 0  # with those that were not kept
    blocks: list[Range[int]] = field(default_factory=list)  # with their sums
    cases: list[dict[str, object]] = field(default_factory=list)  # as JSON has them

    @property
    def rules(self) -> Rules | None:
        """Of the model that the diagnosis holds both sides against."""
        is_modelled = self.group.mode is not None and not isinstance(self.group.listing, PtxForm)
        return rules_for(self.group.program.target) if is_modelled else None


def compare_case(group: Group, case: Case, other: Group, other_case: Case, equal_nan: bool) -> GroupDiff:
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
    lanes = range(max((len(value) for value in values if isinstance(value, tuple)), default=1))
    if only := {each.lane for _, each in sides if each.lane is not None}:
        lanes = range(max(only), min(only) + 1)  # empty where each knows another lane
    found.inputs = len(lanes)
    nans = _shared_fields(group, other, list(masks)) if equal_nan else []
    shared = replace(case, outputs={name: case.outputs[name] for name in masks}, masks=masks)
    for lane in lanes:
        trials = [Trial(owner, each, lane, 0) for owner, each in sides]
        a, b = ({name: trial.expected[name] & mask for name, mask in masks.items()} for trial in trials)
        if differs := bool(_differing_bits(join_words(a.values()), join_words(b.values()), nans)):
            found.cases.append({"lane": lane, "in": trials[0].inputs, "a": a, "b": b})
        trial = Trial(group, shared, lane, group.modes[0])
        found.pairs.append(ResultPair(trial, found.rules, trial.inputs, b, count=int(differs)))
    return found


def compare_sweeps(group: Group, other: Group, options: DiffOptions) -> GroupDiff:
    """A digest hides which results are NaN, so `equal_nan` changes nothing there."""
    a, b, found = group.sweep, other.sweep, GroupDiff(group)
    assert a is not None
    assert b is not None
    overlaps = (Span(max(x.first, y.first), min(x.last, y.last)) for x, y in product(a.stable, b.stable))
    spans = [span for span in overlaps if span.size > 0]
    if not (a.digests or b.digests):
        _compare_runs(found, (group, a), (other, b), spans, options)
    elif not (group.masks or other.masks):
        _compare_digests(found, a, b, spans)
    return found


def _compare_runs(
    found: GroupDiff, a: tuple[Group, Sweep], b: tuple[Group, Sweep], spans: list[Span], options: DiffOptions
) -> None:
    masks = {name: a[0].mask_of(name) & b[0].mask_of(name) for name in a[0].flow.result}
    mask = join_words(masks.values())
    if not mask:  # no bit is known to both, so their agreement would mean nothing
        return
    numbers: dict[int, int] = {}  # the kernel compares words, so each distinct result gets a number

    def numbered(sweep: Sweep) -> Runs:
        codes = [numbers.setdefault(join_words(run[1:]) & mask, len(numbers)) for run in sweep.runs]
        return Runs(np.array([run[0] for run in sweep.runs], np.uint32), np.array(codes, np.uint32))

    differing, results = differing_ranges(numbered(a[1]), numbered(b[1]), spans), list(numbers)
    ranges = [Range(first, last, results[x], results[y]) for first, last, x, y in differing]
    nans = _shared_fields(a[0], b[0], a[0].flow.result) if options.equal_nan else []
    ranges = [each for each in ranges if _differing_bits(each.a, each.b, nans)]
    found.inputs = sum(span.size for span in spans)
    found.ranges, found.range_count = ranges[: options.most_ranges], len(ranges)
    if ranges:
        sides = SweepSide.recorded(*a), SweepSide.recorded(*b)
        sweeps = SweepPair(replace(a[0], masks=masks), a[1], *sides, found.rules, a[0].modes[0])
        for pair in sweeps.pairs(spans):
            if not _differing_bits(pair.joined(pair.trial.expected), pair.joined(pair.b), nans):
                pair.count = 0
            found.pairs.append(pair)


def _shared_fields(group: Group, other: Group, registers: Sequence[str]) -> list[_Field]:
    ours, theirs = (_result_formats(each, registers) for each in (group, other))
    return [(offset, fmt, theirs[offset]) for offset, fmt in ours.items() if offset in theirs]


def _result_formats(group: Group, registers: Sequence[str]) -> dict[int, Format]:
    """Of each element that a conversion leaves in these registers, by its offset in them all."""
    if isinstance(form := group.listing, PtxForm):
        return dict.fromkeys((0, form.result.width), form.result)
    formats = {}
    for action in bind(group.program, rules_for(group.program.target)):
        if not isinstance(action, Convert):
            continue
        for element in action.elements:
            index, shift = divmod(element.result_offset, 32)
            name, fmt = action.destination[index], action.result_format
            if name in registers and group.flow.output_formats.get(name) is fmt:
                formats[32 * registers.index(name) + shift] = fmt
    return formats


def _differing_bits(a: int, b: int, nans: Sequence[_Field]) -> int:
    """Apart from those of the fields in which both have a NaN."""
    differing = a ^ b
    for offset, one, other in nans:
        mask = ones(one.width)
        if one.is_nan((a >> offset) & mask) and other.is_nan((b >> offset) & mask):
            differing &= ~(mask << offset)
    return differing


def _compare_digests(found: GroupDiff, a: Sweep, b: Sweep, spans: list[Span]) -> None:
    """On the blocks of the coarser that the other can give a sum for."""
    sizes = [(each.digests.block, Span(each.first, each.last)) for each in (a, b) if each.digests]
    size, whole = max(sizes, key=lambda each: each[0])
    for block in whole.split(size):
        if any(span.first <= block.first and block.last <= span.last for span in spans):
            x, y = _sum(a, block), _sum(b, block)
            if x is not None and y is not None:
                found.inputs += block.size
                if x != y:
                    found.blocks.append(Range(*block, x, y))


def _sum(sweep: Sweep, span: Span) -> int | None:
    if not sweep.digests:
        return digest_of(replace(sweep, first=span.first, last=span.last))
    (low, before), (high, after) = (
        divmod(end - sweep.first, sweep.digests.block) for end in (span.first, span.last + 1)
    )
    if before or (after and span.last != sweep.last):
        return None
    return sum(sweep.digests.sums[low : high + bool(after)]) & WORD
