"""Shares out the mismatches of one sweep among other rules, and the faults that `vcvt diff` knows."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from vcvt._fast import run as fast
from vcvt._fast.arrays import Words
from vcvt._machine.actions import Convert
from vcvt._machine.bind import bind
from vcvt._tables.formats import ones
from vcvt._tables.rules import Rules
from vcvt_conformance._diff.bisection import changes
from vcvt_conformance._diff.casts.recorded import Swept, swept_element
from vcvt_conformance._diff.diagnosis import NO_CELLS, diagnose
from vcvt_conformance._diff.diagnosis.traits import UNEXPLAINED, Cause
from vcvt_conformance._diff.failures import results_of
from vcvt_conformance._diff.groups import KEPT_BITS, OTHER_BITS
from vcvt_conformance._diff.numbers import Flags, Integers
from vcvt_conformance._diff.runs import LABEL, OTHERWISE, RESULT_A, RESULT_B, START
from vcvt_conformance._results import Mismatch, Verdict
from vcvt_conformance._sweeps import QUICK_SAMPLE, quick_inputs
from vcvt_reports._conformance.analysis.causes import Share, rule_trials
from vcvt_vectors._model import Span, Sweep


def sweep_shares(verdict: Verdict, sweep: Sweep, quick: bool, suspects: Mapping[str, str]) -> list[Share]:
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

    def _diagnosis(self, swept: Swept) -> tuple[Words, list[Cause]]:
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


def _element(swept: Swept, registers: Words) -> Words:
    index, shift = divmod(swept.offset, 32)
    pair = registers[index : index + 2].astype(np.uint64)  # a 6-bit code may straddle two
    both = pair[0] | pair[-1] << np.uint64(32)
    return np.asarray(both >> np.uint64(shift) & np.uint64(ones(swept.result.width)), np.uint32)
