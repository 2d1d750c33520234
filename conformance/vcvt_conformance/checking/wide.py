"""Checks a wide plan. For each scale or seed a worker finds the reference model's runs by bisection, and
puts every f32 through the fast path. That is model against model.
"""

import time
from dataclasses import replace
from functools import partial

from vcvt.isa import WORD, rules_for
from vcvt_conformance.checking.sweeps import ShardResult, SweepCheck, SweepTotal
from vcvt_conformance.checking.wide_plans import WidePlan
from vcvt_conformance.diagnosis import models_finding
from vcvt_conformance.execution import Progress, Runner, Shard, counter
from vcvt_conformance.generating import reference_runs
from vcvt_conformance.results import CheckResult, GroupResult, Label, Tally
from vcvt_vectors.format import Origin, Span
from vcvt_vectors.store import Gap, GapKind

_MODEL = Origin("model")
# A shard of several seeds spares the scheduler of a large cluster, but a short part needs many shards.
_MOST_VALUES, _FEWEST_SHARDS = 8, 1 << 14
_TRIED = [Span(first, first + (1 << 24) - 1) for first in range(1 << 28, 1 << 32, 1 << 29)]


def check_plan(plan: WidePlan, runner: Runner, progress: Progress | None = None) -> CheckResult:
    began, group, values = time.monotonic(), plan.group, plan.values
    each = min(max(len(values) // _FEWEST_SHARDS, 1), _MOST_VALUES)
    parts = (values[at : at + each] for at in range(0, len(values), each))
    found = SweepTotal(
        group.modes[0], (Shard(len(part) << 32, partial(_shard, plan, part)) for part in parts)
    )
    runner.run([found], counter(plan.inputs, progress))

    rules, result = rules_for(group.program.target), GroupResult(plan.kind, plan.title)
    tally = Tally(sweeps=len(values), inputs=found.inputs, mismatches=found.wrong)
    result.count(Label.of(rules.target.name, _MODEL), tally)
    whole = SweepCheck(group, plan.sweep, rules)
    result.mismatches = [whole.mismatch(_MODEL, each.first >> 32, found.mode, each) for each in found.ranges]
    reason = (
        f"this is part {plan.part.number:,} of {plan.part.of:,}, with {len(values):,} of the {plan.count:,}"
    )
    gaps = [Gap(plan.kind, reason, GapKind.PARTIAL)] if found.inputs < plan.sweep.size else []
    diagnosis = [models_finding(result.mismatches[0], "fast path", result.wrong)] if result.wrong else []
    return CheckResult([result], seconds=time.monotonic() - began, gaps=gaps, diagnosis=diagnosis)


def measure_rate(plan: WidePlan) -> float:
    """Inputs a second on one core, from one bisection and a thirty-second of one sweep."""
    began = time.perf_counter()
    check = _check_of(plan, plan.values[len(plan.values) // 2])
    bisected = time.perf_counter()
    tried = sum(check.shard(plan.group.modes[0], span).inputs for span in _TRIED)
    return (1 << 32) / (bisected - began + (time.perf_counter() - bisected) * (1 << 32) / tried)


def _shard(plan: WidePlan, values: range) -> ShardResult:
    found = SweepTotal(plan.group.modes[0], ())
    for value in values:
        own, base = _check_of(plan, value).shard(found.mode, Span(0, WORD)), value << 32
        ranges = [each._replace(first=base + each.first, last=base + each.last) for each in own.ranges]
        found.add(own._replace(ranges=ranges))
    return ShardResult(found.inputs, found.wrong, found.ranges)


def _check_of(plan: WidePlan, value: int) -> SweepCheck:
    """The ordinary sweep of every f32 under one scale or seed."""
    group = replace(plan.group, inputs=plan.group.sweep_inputs(plan.sweep, value << 32))
    sweep, rules = replace(plan.sweep, last=WORD, outer=None), rules_for(group.program.target)
    return SweepCheck(group, replace(sweep, runs=tuple(reference_runs(group, sweep, rules))), rules)
