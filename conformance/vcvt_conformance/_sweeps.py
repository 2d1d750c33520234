"""Checks a sweep on the fast path: every input, or a sample."""

from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from vcvt._errors import UndefinedResultError
from vcvt._fast import run as fast
from vcvt._fast.arrays import Words
from vcvt._fast.sweep import Difference, Field, compare_runs
from vcvt._fast.tape import Tape, record
from vcvt._tables.formats import WORD
from vcvt._tables.rules import Rules
from vcvt_conformance._results import MAX_RANGES, Finisher, Label, Mismatch, Tally, Verdict
from vcvt_vectors._model import Group, Span, Sweep, VectorFile
from vcvt_vectors._shards import shards

QUICK_SAMPLE = 1 << 16
_QUICK_SEED = 942


class Findings(NamedTuple):
    inputs: int
    wrong: int
    differences: list[Difference]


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

    def start(self, executor: Executor, quick: bool) -> Finisher:
        """Submits the work for each mode that the group allows."""
        modes = self.group.modes
        if quick and self.sweep.size > QUICK_SAMPLE:
            started = {mode: executor.map(self.sample, [mode]) for mode in modes}
        else:
            started = {mode: executor.map(partial(self.shard, mode), shards(self.sweep)) for mode in modes}
        return partial(self._finish, started)

    def _finish(
        self, started: Mapping[int, Iterable[Findings]], verdict: Verdict, advance: Callable[[int], None]
    ) -> None:
        by_mode = {mode: _merged(parts, advance) for mode, parts in started.items()}
        mode = min(by_mode, key=lambda mode: by_mode[mode].wrong)
        inputs, wrong, differences = by_mode[mode]
        label = Label.of(self.file.arch, self.file.origin_of(self.group))
        verdict.count(label, Tally(sweeps=1, inputs=inputs, mismatches=wrong))
        verdict.mismatches += [self._mismatch(mode, difference) for difference in differences]

    def shard(self, mode: int, shard: Span) -> Findings:
        try:
            tape, field = sweep_tape(self.group, self.sweep, self.rules, mode, shard.first)
        except UndefinedResultError:
            return self._no_result(shard)
        return Findings(shard.size, *compare_runs(tape, field, self._masks, self._runs, *shard, MAX_RANGES))

    def sample(self, mode: int) -> Findings:
        """Both ends of each run, and a seeded sample."""
        sweep, starts = self.sweep, self._runs[:, 0]
        drawn = np.random.default_rng(_QUICK_SEED).integers(
            sweep.first, sweep.last, QUICK_SAMPLE, np.uint32, True
        )
        inputs = np.sort(np.concatenate([starts, np.array(sweep.run_ends, np.uint32), drawn]))
        inputs = inputs[np.append(True, inputs[1:] != inputs[:-1])]
        for first, last in sweep.unstable:
            inputs = inputs[(inputs < first) | (inputs > last)]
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
        return Findings(inputs.size, wrong.size, differences)

    def _no_result(self, shard: Span) -> Findings:
        spans = enumerate(zip(self.sweep.runs, self.sweep.run_ends, strict=True))
        differences = [
            Difference(max(run[0], shard.first), min(end, shard.last), index, ())
            for index, (run, end) in spans
        ]
        return Findings(
            shard.size, shard.size, [each for each in differences if each.first <= each.last][:MAX_RANGES]
        )

    def _mismatch(self, mode: int, difference: Difference) -> Mismatch:
        return Mismatch(
            self.group,
            self.rules,
            self.file.origin_of(self.group),
            self.sweep.run_lines[difference.run],
            mode,
            self.group.sweep_inputs(self.sweep, difference.first),
            expected=dict(zip(self._masks, self.sweep.runs[difference.run][1:], strict=True)),
            got=dict(zip(self._masks, difference.got, strict=True)) if difference.got else None,
            first=difference.first,
            last=difference.last,
        )


def sweep_tape(group: Group, sweep: Sweep, rules: Rules, mode: int, first: int) -> tuple[Tape, Field]:
    """For the inputs from `first` on that share its outer field."""
    fixed = group.sweep_inputs(sweep, first)
    field = Field(sweep.register, sweep.shift, fixed.pop(sweep.register) - (first << sweep.shift) & WORD)
    return record(group.program, rules, fixed, [sweep.register], mode), field


def _merged(parts: Iterable[Findings], advance: Callable[[int], None]) -> Findings:
    """Joins the ranges that a shard's boundary cut."""
    inputs, wrong, merged = 0, 0, list[Difference]()
    for part in parts:
        inputs, wrong = inputs + part.inputs, wrong + part.wrong
        for first, last, run, got in part.differences:
            if merged and (merged[-1].last + 1, merged[-1].run, merged[-1].got) == (first, run, got):
                merged[-1] = merged[-1]._replace(last=last)
            elif len(merged) < MAX_RANGES:
                merged.append(Difference(first, last, run, got))
        advance(part.inputs)
    return Findings(inputs, wrong, merged)
