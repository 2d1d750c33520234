"""Checks a sweep on the fast path, on every input or on a sample."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from operator import itemgetter
from typing import Any, NamedTuple

import numpy as np

from vcvt import fast
from vcvt.errors import UndefinedResultError
from vcvt.fast import SweptRegister, Tape, Words, compare_runs, record
from vcvt.isa import WORD, Rules
from vcvt.ranges import Range
from vcvt_conformance.execution import Shard
from vcvt_conformance.results import MAX_RANGES, GroupResult, Mismatch
from vcvt_conformance.selecting import QUICK_SAMPLE, quick_inputs
from vcvt_vectors.format import Group, Origin, Span, Sweep, VectorFile, shards

ResultBits = tuple[int, ...]  # of each result register; empty where the rules give no result


class ShardResult(NamedTuple):
    inputs: int
    wrong: int
    ranges: list[Range[ResultBits]]  # the first ones


@dataclass
class SweepTotal:
    """The series of a sweep's shards, in one mode."""

    mode: int
    shards: Iterable[Shard]
    inputs: int = 0
    wrong: int = 0
    ranges: list[Range[ResultBits]] = field(default_factory=list)

    def add(self, result: ShardResult) -> None:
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
        self.ranges = [Range(first, last, tuple(a), tuple(b)) for first, last, a, b in rows]


@dataclass(frozen=True)
class SweepCheck:
    group: Group
    sweep: Sweep
    rules: Rules

    @cached_property
    def _masks(self) -> dict[str, int]:
        return {name: self.group.mask_of(name) for name in self.group.flow.result}

    @cached_property
    def _runs(self) -> Words:
        return np.array(self.sweep.runs, np.uint32)

    def work(self, quick: bool) -> int:
        return len(self.group.modes) * (min(self.sweep.size, QUICK_SAMPLE) if quick else self.sweep.size)

    def shards(self, mode: int, quick: bool) -> Iterator[Shard]:
        whole = Span(self.sweep.first, self.sweep.last)
        if quick and whole.size > QUICK_SAMPLE:
            yield Shard(QUICK_SAMPLE, partial(self._only(whole).sample, mode))
        else:
            for span in shards(self.sweep):
                yield Shard(span.size, partial(self._only(span).shard, mode, span))

    def list_wrong(self, file: VectorFile, total: SweepTotal, result: GroupResult) -> None:
        origin, lines = file.origin_of(self.group), self.sweep.run_lines
        result.mismatches += [
            self.mismatch(origin, lines[self._run(each.first)], total.mode, each) for each in total.ranges
        ]

    def mismatch(self, origin: Origin, line: int, mode: int, wrong: Range[ResultBits]) -> Mismatch:
        registers = self.group.flow.result
        return Mismatch(
            self.group,
            self.rules,
            origin,
            line,
            mode,
            self.group.sweep_inputs(self.sweep, wrong.first),
            expected=dict(zip(registers, wrong.a, strict=True)),
            got=dict(zip(registers, wrong.b, strict=True)) if wrong.b else None,
            first=wrong.first,
            last=wrong.last,
        )

    def shard(self, mode: int, shard: Span) -> ShardResult:
        try:
            tape, field = sweep_tape(self.group, self.sweep, self.rules, mode, shard.first)
        except UndefinedResultError:
            return self._no_result(shard)
        return ShardResult(
            shard.size, *compare_runs(tape, field, self._masks, self._runs, *shard, MAX_RANGES)
        )

    def sample(self, mode: int) -> ShardResult:
        sweep, starts = self.sweep, self._runs[:, 0]
        inputs = quick_inputs(sweep)
        if not inputs.size:
            return ShardResult(0, 0, [])
        registers = self.group.sweep_arrays(sweep, inputs)
        try:
            results = fast.execute(self.group.program, self.rules, registers, mode, inputs.size, None)
        except UndefinedResultError:
            return self._no_result(Span(sweep.first, sweep.last))
        got = np.stack([results[name] for name in self._masks], axis=1)
        runs = np.searchsorted(starts, inputs, side="right") - 1
        masks = np.array(list(self._masks.values()), np.uint32)
        wrong = np.flatnonzero(((got ^ self._runs[runs, 1:]) & masks).any(axis=1))
        # Of neighbouring samples that are wrong in the same way, the first and the last are listed.
        alike = (
            (np.diff(wrong) == 1)
            & (np.diff(runs[wrong]) == 0)
            & ~(np.diff(got[wrong] & masks, axis=0).any(axis=1))
        )
        listed = np.delete(wrong, 1 + np.flatnonzero(alike[:-1] & alike[1:]))
        ranges = [
            Range(int(inputs[at]), int(inputs[at]), sweep.runs[runs[at]][1:], tuple(got[at].tolist()))
            for at in listed[:MAX_RANGES]
        ]
        return ShardResult(inputs.size, wrong.size, ranges)

    def _no_result(self, shard: Span) -> ShardResult:
        ranges: list[Range[ResultBits]] = [
            Range(max(run[0], shard.first), min(end, shard.last), run[1:], ())
            for run, end in zip(self.sweep.runs, self.sweep.run_ends, strict=True)
        ]
        return ShardResult(shard.size, shard.size, [each for each in ranges if each.size > 0][:MAX_RANGES])

    def _run(self, number: int) -> int:
        return bisect_right(self.sweep.runs, number, key=itemgetter(0)) - 1

    def _only(self, span: Span) -> "SweepCheck":
        """With no more of the file than these inputs need, since it may be sent to a worker."""
        runs = self.sweep.runs[self._run(span.first) : self._run(span.last) + 1]
        sweep = replace(self.sweep, runs=runs, run_lines=())
        return SweepCheck(replace(self.group, sweep=sweep), sweep, self.rules)


def sweep_tape(group: Group, sweep: Sweep, rules: Rules, mode: int, first: int) -> tuple[Tape, SweptRegister]:
    """For the inputs from `first` on that share its outer field."""
    fixed = group.sweep_inputs(sweep, first)
    field = SweptRegister(
        sweep.register, sweep.shift, (fixed.pop(sweep.register) - (first << sweep.shift)) & WORD
    )
    return record(group.program, rules, fixed, [sweep.register], mode), field
