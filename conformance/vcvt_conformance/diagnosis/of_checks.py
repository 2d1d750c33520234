"""Sorts a check's mismatches by cause, with counts that add up. A is the record, and B the model."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from vcvt import fast
from vcvt.asm import VectorStatement
from vcvt.fast import Words
from vcvt.isa import RULES, Rules, ones, rules_for
from vcvt.machine import Convert, bind
from vcvt.reference import Lane
from vcvt_conformance.casts import (
    LABEL,
    OTHERWISE,
    RESULT_A,
    RESULT_B,
    START,
    Flags,
    Integers,
    SweptElement,
    results_of,
    swept_element,
)
from vcvt_conformance.diagnosis.bisection import changes
from vcvt_conformance.diagnosis.of_casts import NO_CELLS, diagnose
from vcvt_conformance.diagnosis.traits import BLOCKS, KEPT_BITS, OTHER_BITS
from vcvt_conformance.findings import UNEXPLAINED, Cause
from vcvt_conformance.results import MAX_RANGES, CheckResult, GroupResult, Mismatch, WrongBlock
from vcvt_conformance.selecting import QUICK_SAMPLE, Trial, attempt, quick_inputs, reference_model
from vcvt_vectors.format import Case, Span, Sweep

_CHOICES_WITHOUT_RESULT = ("refuse", "undefined")


class Share(NamedTuple):
    cause: Cause
    inputs: int
    example: Mismatch | WrongBlock


def suspected_rules(report: CheckResult) -> dict[str, str]:
    """Only the choices that probes or a recheck bear out, since some other one may fit by chance."""
    answers = (answer for each in report.probe_answers for answer in each.answers)
    supported = {each.rule.name: each.supported[0] for each in answers if len(each.supported) == 1}
    return supported | dict(report.remedy.rules if report.remedy else {})


def rule_trials(rules: Rules, suspects: Mapping[str, str]) -> list[tuple[Cause, Rules]]:
    """Each suspected change alone, and then each with those before it. The first that fits is the cause."""
    # A form that the model refuses is never checked, and a choice with no result explains none.
    changes = [
        (name, suspects[name])
        for name in RULES
        if name in suspects
        and rules[name] not in (suspects[name], "refuse")
        and suspects[name] not in _CHOICES_WITHOUT_RESULT
    ]
    trials = [[change] for change in changes] + [changes[:stop] for stop in range(2, len(changes) + 1)]
    return [
        (_cause(rules, *each[-1]), rules_for(rules.target, {**rules.choices, **dict(each)}))
        for each in trials
    ]


def _cause(rules: Rules, name: str, choice: str) -> Cause:
    recorded, modelled = (RULES[name].choice(each).meaning for each in (choice, rules[name]))
    return Cause(f"{name}={choice}", f"{RULES[name].question} For {{a}}: {recorded}. For {{b}}: {modelled}")


def sweep_shares(verdict: GroupResult, sweep: Sweep, quick: bool, suspects: Mapping[str, str]) -> list[Share]:
    """The model's runs come from bisection, so the shares stand only if they add up to the check's count."""
    first = verdict.mismatches[0]
    is_tractable = quick or sweep.size <= QUICK_SAMPLE or sweep.bits == 32
    shares = (
        list(_Sorter(first, sweep, rule_trials(first.rules, suspects)).shares(quick)) if is_tractable else []
    )
    if sum(share.inputs for share in shares) == verdict.wrong:
        return shares
    return [Share(Cause(UNEXPLAINED.kind, "sweeps that could not be diagnosed"), verdict.wrong, first)]


@dataclass(frozen=True)
class _Sorter:
    first: Mismatch
    sweep: Sweep
    trials: list[tuple[Cause, Rules]]

    def shares(self, quick: bool) -> Iterator[Share]:
        swept, runs = swept_element(self.first.group, self.sweep), np.array(self.sweep.runs, np.uint32)
        cells, causes = self._diagnosis(swept) if swept else (NO_CELLS, [UNEXPLAINED])
        starts, sizes = self._pieces(np.union1d(runs[:, 0], cells[:, START]), quick)
        run = np.searchsorted(runs[:, 0], starts, side="right") - 1
        expected, got = runs[run, 1:].T, self._model(starts)
        flipped = (expected ^ got) & self._masks
        left = flipped.any(axis=0)
        for low, high in self.sweep.unstable:
            left &= (starts < low) | (starts > high)

        tests = [(cause, self._gives(rules, starts, expected)) for cause, rules in self.trials]
        last = bind(self.first.group.program, self.first.rules)[-1]
        tests.append((KEPT_BITS, flipped[0] & (last.kept_mask if isinstance(last, Convert) else 0) != 0))
        if swept:
            a, b = _element(swept, expected), _element(swept, got)
            cell = cells[np.searchsorted(cells[:, START], starts, side="right") - 1].T
            labels = np.where((a == cell[RESULT_A]) & (b == cell[RESULT_B]), cell[LABEL], cell[OTHERWISE])
            tests += [(OTHER_BITS, a == b), *((cause, labels == at) for at, cause in enumerate(causes) if at)]
        for cause, holds in [*tests, (UNEXPLAINED, left.copy())]:
            if (found := np.flatnonzero(left & holds)).size:
                left &= ~holds
                at, registers = found[0], self.first.group.flow.result
                example = replace(
                    self.first,
                    line=self.sweep.run_lines[run[at]],
                    inputs=self.first.group.sweep_inputs(self.sweep, int(starts[at])),
                    expected=dict(zip(registers, expected[:, at].tolist(), strict=True)),
                    got=dict(zip(registers, got[:, at].tolist(), strict=True)),
                    first=int(starts[at]),
                    last=int(starts[at]),
                )
                yield Share(cause, int(sizes[found].sum()), example)

    def _diagnosis(self, swept: SweptElement) -> tuple[Words, list[Cause]]:
        recorded, span = swept.cast(swept.runs(self.sweep)), Span(self.sweep.first, self.sweep.last)
        modelled = replace(recorded, convert=lambda bits: _element(swept, self._model(bits)), table=None)
        cells, causes, _ = diagnose(recorded, modelled, swept.inputs, span, results_of)
        return cells, causes

    def _pieces(self, edges: Integers, quick: bool) -> tuple[Integers, Integers]:
        """The first input and the size of each stretch in which nothing changes, of what the check tried."""
        sweep = self.sweep
        if sweep.size <= QUICK_SAMPLE:
            starts: Integers = np.arange(sweep.first, sweep.last + 1)
        elif quick:
            starts = quick_inputs(sweep).astype(np.int64)
        else:
            stable = [edge for span in sweep.stable for edge in (span.first, span.last + 1)]
            models = changes(lambda bits: np.vstack(self._all_models(bits)), sweep.bits)
            starts = np.unique(np.concatenate([edges, stable, models]))
            starts = starts[(starts >= sweep.first) & (starts <= sweep.last)]
            return starts, np.diff(starts, append=sweep.last + 1)
        return starts, np.ones_like(starts)

    @cached_property
    def _masks(self) -> Words:
        group = self.first.group
        return np.array([[group.mask_of(name)] for name in group.flow.result], np.uint32)

    def _model(self, inputs: Integers, rules: Rules | None = None) -> Words:
        """A row for each result register."""
        group, mode = self.first.group, self.first.mode
        registers = group.sweep_arrays(self.sweep, inputs.astype(np.uint32))
        results = fast.execute(group.program, rules or self.first.rules, registers, mode, inputs.size, None)
        return np.stack([results[name] for name in group.flow.result])

    def _all_models(self, inputs: Integers) -> list[Words]:
        return [self._model(inputs), *(self._model(inputs, rules) for _, rules in self.trials)]

    def _gives(self, rules: Rules, inputs: Integers, expected: Words) -> Flags:
        return np.asarray(~((self._model(inputs, rules) ^ expected) & self._masks).any(axis=0))


def _element(swept: SweptElement, registers: Words) -> Words:
    index, shift = divmod(swept.offset, 32)
    pair = registers[index : index + 2].astype(np.uint64)  # a 6-bit code may straddle two
    both = pair[0] | pair[-1] << np.uint64(32)
    return np.asarray(both >> np.uint64(shift) & np.uint64(ones(swept.result.width)), np.uint32)


_NO_RESULT = Cause("no-result", "the chosen rules give this form no result")
_UNLISTED = Cause("cases", f"single cases past the first {MAX_RANGES:,} of their group")


@dataclass
class MismatchClass:
    kind: str
    example: Mismatch | WrongBlock
    file: str  # of the example
    diagnoses: Counter[str] = field(default_factory=Counter)
    instructions: Counter[str] = field(default_factory=Counter)

    @property
    def count(self) -> int:
        return self.diagnoses.total()


def classify(report: CheckResult) -> list[MismatchClass]:
    """The largest first."""
    classes: dict[str, MismatchClass] = {}
    suspects = suspected_rules(report)
    for verdict in filter(lambda each: each.wrong, report.groups):
        for (kind, text), count, example in _shares(verdict, report.quick, suspects):
            found = classes.setdefault(kind, MismatchClass(kind, example, verdict.suite))
            if _rank(example) < _rank(found.example):
                found.example, found.file = example, verdict.suite
            found.diagnoses[text] += count
            for statement in example.group.program.statements:
                if isinstance(statement, VectorStatement):
                    found.instructions[statement.instruction.name] += count
    return sorted(classes.values(), key=lambda each: -each.count)


def can_replay(example: Mismatch) -> bool:
    """With `vcvt run`, which has one lane."""
    return example.got is not None and not example.group.flow.crosses_lanes


def _rank(example: Mismatch | WrongBlock) -> tuple[bool, bool]:
    """Probes have odd forms, so they make poor examples."""
    return not (isinstance(example, Mismatch) and can_replay(example)), example.group.probe is not None


def _shares(verdict: GroupResult, quick: bool, suspects: Mapping[str, str]) -> Iterator[Share]:
    if verdict.blocks:
        yield Share(BLOCKS, verdict.wrong, verdict.blocks[0])
    elif (first := verdict.mismatches[0]).got is None:
        yield Share(_NO_RESULT, verdict.wrong, first)
    elif sweep := first.group.sweep:
        yield from sweep_shares(verdict, sweep, quick, suspects)
    else:
        yield from (Share(_case_cause(each, suspects), 1, each) for each in verdict.mismatches)
        if rest := verdict.wrong - len(verdict.mismatches):
            yield Share(_UNLISTED, rest, first)


def _case_cause(mismatch: Mismatch, suspects: Mapping[str, str]) -> Cause:
    """One case cannot show a fault's nature, but it can show a rule, or the step that it contradicts."""
    group, case = mismatch.group, mismatch.case or Case(mismatch.inputs, mismatch.expected)
    trial = Trial(group, case, mismatch.lane or 0, mismatch.mode)
    if mismatch.only_model:
        return Cause("vcvt", f"only the {mismatch.only_model} differs, which is a fault in vcvt")
    for cause, rules in rule_trials(mismatch.rules, suspects):
        if not attempt(trial, rules, reference_model):
            return cause
    if group.flow.crosses_lanes:
        return Cause("cases", "single cases with DPP")
    lane = Lane()
    lane.run(group.program, mismatch.rules, mismatch.inputs, mismatch.mode)
    if not (lane.trace and trial.active and mismatch.got):
        return Cause("cases", "single cases in which the model converts nothing")
    action = lane.trace[-1].action
    flipped = sum(
        ((mismatch.expected[name] ^ mismatch.got[name]) & group.mask_of(name, case)) << 32 * index
        for index, name in enumerate(action.destination)
        if name in mismatch.expected
    )
    if flipped & action.kept_mask:
        return KEPT_BITS
    for each in lane.trace[-1].elements:
        if flipped >> each.element.result_offset & ones(action.result_format.width):
            return Cause("cases", f"single cases at this step of the model: {each.outcome.reason.value}")
    return OTHER_BITS
