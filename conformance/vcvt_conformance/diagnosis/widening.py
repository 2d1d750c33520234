"""Gives each code of a widening its cause. There are few enough to look at one by one."""

from typing import NamedTuple

import numpy as np

from vcvt.fast import Words
from vcvt.isa import Format, ones
from vcvt.machine import SCALE_BIAS
from vcvt_conformance.casts import Flags, Inputs, Integers, is_inf, is_nan, magnitudes, places
from vcvt_conformance.diagnosis.fitting import formats_like
from vcvt_conformance.diagnosis.traits import INFINITY, NAN, format_cause
from vcvt_conformance.findings import UNEXPLAINED, Cause


class Reading(NamedTuple):
    """A cast's results, beside those of reading its codes exactly in one format."""

    codes: Integers
    source: Format
    result: Format
    results: Integers
    scale: int

    @property
    def exact(self) -> Integers:
        size = magnitudes(self.codes & ones(self.source.width - 1), self.source)
        rounded = np.rint(places(np.ldexp(size, self.scale - SCALE_BIAS), self.result)).astype(np.int64)
        infinity = self.result.max_code + 1
        rounded = np.where(is_inf(self.codes, self.source), infinity, np.minimum(rounded, infinity))
        return rounded | (self.codes >= self.source.sign_bit) * self.result.sign_bit

    @property
    def is_right(self) -> Flags:
        gives_nan = is_nan(self.results, self.result)
        return np.where(is_nan(self.codes, self.source), gives_nan, self.results == self.exact)

    def faults(self, name: str) -> list[tuple[Flags, Cause]]:
        source, result = self.source, self.result
        size, exact = self.results & ones(result.width - 1), self.exact & ones(result.width - 1)
        nan, infinite = is_nan(self.codes, source), is_inf(self.codes, source)
        tiny = (self.codes & ones(source.width - 1) < 1 << source.mantissa_bits) | (
            exact < 1 << result.mantissa_bits
        )
        found = [
            (nan, Cause("nan", f"{name} reads a NaN as a number")),
            (infinite, INFINITY),
            (size > result.max_code, Cause("nan", f"{name} reads finite codes as NaN or Inf")),
            ((size == 0) & (exact == 0), Cause("negative-zero", f"{name} loses the sign of zero")),
            ((size == 0) & tiny, Cause("flushed-subnormals", f"{name} flushes subnormals to zero")),
            (
                (size == result.max_code) & (exact > size),
                Cause("saturation", f"{name} saturates on overflow"),
            ),
            (tiny, Cause(UNEXPLAINED.kind, f"{name} is wrong on zero or subnormals, in no known way")),
        ]
        return [(where & ~self.is_right, cause) for where, cause in found]


def read_widening(
    inputs: Inputs, source: Format, result: Format, bits: Words, results: Integers
) -> Reading | None:
    """In the format that explains most of the results, if one explains enough."""
    codes = (bits & ones(source.width - inputs.absolute) ^ source.sign_bit * inputs.negate).astype(np.int64)
    readings = [Reading(codes, fmt, result, results, inputs.scale) for fmt in formats_like(source)]
    best = max(readings, key=lambda reading: int(reading.is_right.sum()))
    return best if best.is_right.mean() >= 0.4 else None


def widening_cells(a: Reading, b: Reading, bits: Words) -> tuple[Words, list[Cause]]:
    agreed = NAN if a.source is b.source else format_cause(a.source, b.source)
    found = [
        *a.faults("{a}"),
        *b.faults("{b}"),
        (is_nan(a.results, a.result) & is_nan(b.results, b.result) & a.is_right & b.is_right, NAN),
        (a.is_right & b.is_right, agreed),
    ]
    causes = list(dict.fromkeys([UNEXPLAINED, *(cause for _, cause in found)]))
    labels = np.select([where for where, _ in found], [causes.index(cause) for _, cause in found])
    cells = np.stack([bits, a.results, b.results, labels, np.zeros_like(labels)], axis=1)
    return cells.astype(np.uint32), causes
