"""Checks a sweep on the fast path: every input, or a sample."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from operator import itemgetter

import numpy as np

from vcvt._errors import UndefinedResultError
from vcvt._fast import run as fast
from vcvt._fast.arrays import Words
from vcvt._fast.sweep import Difference, Field, compare_runs
from vcvt._fast.tape import Tape, record
from vcvt._tables.formats import WORD
from vcvt._tables.rules import Rules
from vcvt_conformance._findings import Findings, Wrong
from vcvt_conformance._results import MAX_RANGES, Mismatch, Verdict
from vcvt_vectors._model import Group, Origin, Span, Sweep, VectorFile
from vcvt_vectors._shards import Shard, shards

QUICK_SAMPLE = 1 << 16
_QUICK_SEED = 942


@dataclass(frozen=True)
class SweepCheck:
    file: VectorFile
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

    def list_wrong(self, mode: int, ranges: list[Wrong], verdict: Verdict) -> None:
        origin, lines = self.file.origin_of(self.group), self.sweep.run_lines
        verdict.mismatches += [
            sweep_mismatch(self.group, self.sweep, self.rules, origin, lines[self._run(each.run)], mode, each)
            for each in ranges
        ]

    def shard(self, mode: int, shard: Span) -> Findings:
        try:
            tape, field = sweep_tape(self.group, self.sweep, self.rules, mode, shard.first)
        except UndefinedResultError:
            return self._no_result(shard)
        return self._found(
            shard.size, *compare_runs(tape, field, self._masks, self._runs, *shard, MAX_RANGES)
        )

    def sample(self, mode: int) -> Findings:
        sweep, starts = self.sweep, self._runs[:, 0]
        inputs = quick_inputs(sweep)
        if not inputs.size:
            return Findings(0, 0, [])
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
        differences = [
            Difference(int(inputs[at]), int(inputs[at]), int(runs[at]), tuple(got[at].tolist()))
            for at in listed[:MAX_RANGES]
        ]
        return self._found(inputs.size, wrong.size, differences)

    def _no_result(self, shard: Span) -> Findings:
        spans = enumerate(zip(self.sweep.runs, self.sweep.run_ends, strict=True))
        differences = [
            Difference(max(run[0], shard.first), min(end, shard.last), index, ())
            for index, (run, end) in spans
        ]
        return self._found(
            shard.size, shard.size, [each for each in differences if each.first <= each.last][:MAX_RANGES]
        )

    def _found(self, inputs: int, wrong: int, differences: list[Difference]) -> Findings:
        runs = self.sweep.runs
        ranges = [
            Wrong(first, last, runs[run][0], runs[run][1:], got) for first, last, run, got in differences
        ]
        return Findings(inputs, wrong, ranges)

    def _run(self, number: int) -> int:
        return bisect_right(self.sweep.runs, number, key=itemgetter(0)) - 1

    def _only(self, span: Span) -> "SweepCheck":
        """With no more of the file than these inputs need, since it may be sent to a worker."""
        runs = self.sweep.runs[self._run(span.first) : self._run(span.last) + 1]
        sweep = replace(self.sweep, runs=runs, run_lines=())
        file = replace(self.file, origin=Origin(self.file.origin.kind), groups=(), warnings=())
        return SweepCheck(file, replace(self.group, sweep=sweep), sweep, self.rules)


def quick_inputs(sweep: Sweep) -> Words:
    """Both ends of each run, and a seeded sample; but none that is unstable."""
    drawn = np.random.default_rng(_QUICK_SEED).integers(
        sweep.first, sweep.last, QUICK_SAMPLE, np.uint32, True
    )
    ends = np.array([*(run[0] for run in sweep.runs), *sweep.run_ends], np.uint32)
    inputs = np.sort(np.concatenate([ends, drawn]))
    inputs = inputs[np.append(True, inputs[1:] != inputs[:-1])]
    for first, last in sweep.unstable:
        inputs = inputs[(inputs < first) | (inputs > last)]
    return np.asarray(inputs)


def sweep_mismatch(
    group: Group, sweep: Sweep, rules: Rules, origin: Origin, line: int, mode: int, wrong: Wrong
) -> Mismatch:
    registers = group.flow.result
    return Mismatch(
        group,
        rules,
        origin,
        line,
        mode,
        group.sweep_inputs(sweep, wrong.first),
        expected=dict(zip(registers, wrong.expected, strict=True)),
        got=dict(zip(registers, wrong.got, strict=True)) if wrong.got else None,
        first=wrong.first,
        last=wrong.last,
    )


def sweep_tape(group: Group, sweep: Sweep, rules: Rules, mode: int, first: int) -> tuple[Tape, Field]:
    """For the inputs from `first` on that share its outer field."""
    fixed = group.sweep_inputs(sweep, first)
    field = Field(sweep.register, sweep.shift, fixed.pop(sweep.register) - (first << sweep.shift) & WORD)
    return record(group.program, rules, fixed, [sweep.register], mode), field
