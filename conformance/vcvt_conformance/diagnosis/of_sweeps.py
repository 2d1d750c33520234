"""Cuts a sweep into stretches on which neither side's result changes, each with the cause that it shows."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from vcvt.fast import Words
from vcvt.isa import Rules, ones
from vcvt.machine import Convert, bind
from vcvt_conformance.casts import NO_CELLS, START, SweptElement, cell_labels, results_of, swept_element
from vcvt_conformance.code_arrays import Flags, Integers
from vcvt_conformance.diagnosis.of_casts import diagnose
from vcvt_conformance.diagnosis.pairs import ResultPair, Stretch
from vcvt_conformance.diagnosis.traits import KEPT_BITS, OTHER_BITS
from vcvt_conformance.findings import UNEXPLAINED, Cause
from vcvt_conformance.selecting import Trial
from vcvt_vectors.format import Case, Group, Span, Sweep

_MOST_AGREEING = 64  # stretches of a sweep that are kept to test causes against


class SweepSide(NamedTuple):
    results: Callable[[Integers], Words]  # a row for each result register
    edges: Integers  # the inputs at which they may change
    element: SweptElement | None

    @classmethod
    def recorded(cls, group: Group, sweep: Sweep) -> "SweepSide":
        runs = np.array(sweep.runs, np.uint32)

        def results(inputs: Integers) -> Words:
            return runs[np.searchsorted(runs[:, 0], inputs, side="right") - 1, 1:].T

        return cls(results, runs[:, 0], swept_element(group, sweep))


class SweepPair(NamedTuple):
    """Two sides of the sweep of one group, whose masks say which bits are known to both."""

    group: Group
    sweep: Sweep
    a: SweepSide
    b: SweepSide
    rules: Rules | None
    mode: int
    file: str = ""

    def pairs(self, spans: Sequence[Span], tried: Integers | None = None) -> Iterator[ResultPair]:
        """Over every input of the spans, or those of them that were tried."""
        cells, causes = self._diagnosis(Span(spans[0].first, spans[-1].last))
        bounds = np.array([(span.first, span.last + 1) for span in spans]).ravel()
        if tried is None:
            cuts = np.unique(
                np.concatenate([self.a.edges, self.b.edges, cells[:, START], bounds]).astype(np.int64)
            )
            firsts, lasts = cuts[:-1], cuts[1:] - 1
        else:
            firsts = lasts = tried.astype(np.int64)
        inside = np.searchsorted(np.sort(bounds), firsts, side="right") % 2 == 1
        if not inside.any():
            return
        firsts, lasts = firsts[inside], lasts[inside]
        a, b = self.a.results(firsts), self.b.results(firsts)
        codes, causes = self._codes(a, b), [*causes, OTHER_BITS, KEPT_BITS]
        labels = np.zeros_like(firsts)
        if codes is not None:
            labels = np.where(codes[0] == codes[1], len(causes) - 2, cell_labels(cells, firsts, *codes))
        labels = np.where(self._spoils_kept_bits(a, b), len(causes) - 1, labels)
        begins = np.flatnonzero(np.append(True, np.diff(np.vstack([a, b, labels])).any(axis=0)))
        sizes, ends = np.add.reduceat(lasts - firsts + 1, begins), np.append(begins[1:], firsts.size) - 1
        differs = self._flipped(a[:, begins], b[:, begins]).sum(axis=0) > 0
        agreeing = begins[~differs]
        for at in agreeing[:: 1 + agreeing.size // _MOST_AGREEING]:
            yield self._pair(int(firsts[at]), a[:, at], b[:, at])
        for at, end, size in zip(begins[differs], ends[differs], sizes[differs].tolist(), strict=True):
            first, last = (self._pair(int(each), a[:, at], b[:, at]) for each in (firsts[at], lasts[end]))
            cause = causes[labels[at]]
            shown = None if codes is None or cause.kind == OTHER_BITS.kind else tuple(codes[:, at].tolist())
            first.count, first.stretch = size, Stretch(cause, last, shown)
            yield first

    def _pair(self, number: int, a: Words, b: Words) -> ResultPair:
        group, sweep = self.group, self.sweep
        inputs = group.sweep_inputs(sweep, number)
        expected, got = (dict(zip(group.flow.result, each.tolist(), strict=True)) for each in (a, b))
        line = sweep.run_lines[np.searchsorted(self.a.edges, number, side="right") - 1]
        trial = Trial(group, Case(inputs, expected, line=line), 0, self.mode)
        return ResultPair(trial, self.rules, inputs, got, self.file, number=number)

    def _flipped(self, a: Words, b: Words) -> Words:
        masks = np.array([[self.group.mask_of(name)] for name in self.group.flow.result], np.uint32)
        return (a ^ b) & masks

    def _spoils_kept_bits(self, a: Words, b: Words) -> Flags:
        last = bind(self.group.program, self.rules)[-1] if self.rules else None
        kept = (
            last.kept_mask if isinstance(last, Convert) else self.a.element.kept_mask if self.a.element else 0
        )
        return np.asarray(self._flipped(a, b)[0] & kept != 0)

    def _codes(self, a: Words, b: Words) -> Words | None:
        """A row for each side, of the element that the sweep varies."""
        if not (self.a.element and self.b.element):
            return None
        return np.stack([_code(self.a.element, a), _code(self.b.element, b)])

    def _diagnosis(self, span: Span) -> tuple[Words, list[Cause]]:
        if not (self.a.element and self.b.element):
            return NO_CELLS, [UNEXPLAINED]
        one, other = self.a.element, self.b.element

        def of_a(bits: Words) -> Words:
            return _code(one, self.a.results(bits))

        def of_b(bits: Words) -> Words:
            """A result in the wrong place says nothing about its rounding, so the fit does not see it."""
            a, b = self.a.results(bits), self.b.results(bits)
            return np.where(self._spoils_kept_bits(a, b), _code(one, a), _code(other, b))

        cells, causes, *_ = diagnose(one.cast(of_a), other.cast(of_b), one.inputs, span, results_of)
        return cells, causes


def _code(element: SweptElement, registers: Words) -> Words:
    index, shift = divmod(element.offset, 32)
    pair = registers[index : index + 2].astype(np.uint64)  # a 6-bit code may straddle two
    both = pair[0] | (pair[-1] << np.uint64(32))
    return np.asarray((both >> np.uint64(shift)) & np.uint64(ones(element.result.width)), np.uint32)
