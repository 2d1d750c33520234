"""Gives each code of a widening its cause. There are few enough to look at one by one."""

from typing import NamedTuple

import numpy as np

from vcvt.fast import Words
from vcvt.isa import Format, ones
from vcvt.machine import SCALE_BIAS
from vcvt_conformance.casts import CELL_COLUMNS, LABEL, Inputs
from vcvt_conformance.code_arrays import Flags, Integers, is_inf, is_nan, magnitudes, places, unsigned
from vcvt_conformance.diagnosis.fitting import formats_like
from vcvt_conformance.diagnosis.traits import INFINITY, NAN, are_flavours, format_cause
from vcvt_conformance.findings import UNEXPLAINED, Cause

_LEAST_RIGHT, _LEAST_SHIFTED = 0.4, 0.9  # the share of the results that a reading must give
_FEWEST_SHIFTED = 8  # results; fewer may be off by a power of two by chance


class Reading(NamedTuple):
    """A cast's results, beside those of reading its codes exactly in one format."""

    codes: Integers
    source: Format
    result: Format
    results: Integers
    scale: int | Integers  # its exponent field
    shift: int = 0  # the cast multiplies by this power of two as well

    @property
    def exact(self) -> Integers:
        size = magnitudes(unsigned(self.codes, self.source), self.source)
        rounded = np.rint(places(np.ldexp(size, self.scale - SCALE_BIAS + self.shift), self.result)).astype(
            np.int64
        )
        infinity = self.result.max_code + 1
        rounded = np.where(is_inf(self.codes, self.source), infinity, np.minimum(rounded, infinity))
        return rounded | (self.codes >= self.source.magnitudes) * self.result.sign_bit

    @property
    def is_right(self) -> Flags:
        gives_nan = is_nan(self.results, self.result)
        return np.where(is_nan(self.codes, self.source), gives_nan, self.results == self.exact)

    def faults(self, name: str) -> list[tuple[Flags, Cause]]:
        source, result = self.source, self.result
        size, exact = unsigned(self.results, result), unsigned(self.exact, result)
        nan, infinite = is_nan(self.codes, source), is_inf(self.codes, source)
        is_subnormal = unsigned(self.codes, source) < (1 << source.mantissa_bits)
        tiny = is_subnormal | (exact < (1 << result.mantissa_bits))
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
    # Without the top bit, a format that has no sign looks like one that has, times a power of two.
    has_top_bit = (codes >> (source.width - 1)).any()
    formats = [fmt for fmt in formats_like(source) if has_top_bit or fmt.signed == source.signed]
    readings = [Reading(codes, fmt, result, results, inputs.scale) for fmt in formats]
    shifted = (each._replace(shift=shift) for each in readings if (shift := _shift(each)))
    tried = [*readings, *(each for each in shifted if _is_likely(each, source))]
    best = max(tried, key=lambda reading: int(reading.is_right.sum()))
    return best if best.is_right.mean() >= _LEAST_RIGHT else None


def _is_likely(shifted: Reading, source: Format) -> bool:
    """The other flavour with a shift gives the numbers that the source does, so its NaNs must show it."""
    is_right, fmt = shifted.is_right, shifted.source
    is_flavour = fmt is not source and are_flavours(fmt, source)
    if is_flavour and not is_right[is_nan(shifted.codes, fmt)].any():
        return False
    return fmt.signed == source.signed and bool(is_right.mean() >= _LEAST_SHIFTED)


def _shift(reading: Reading) -> int:
    """How many binades the results lie above the exact ones, as a rule."""
    size_mask, fmt = ones(reading.result.width - 1), reading.result
    gaps = (reading.results.astype(np.int64) & size_mask) - (reading.exact & size_mask)
    return int(np.median(gaps)) >> fmt.mantissa_bits if gaps.size >= _FEWEST_SHIFTED else 0


def widening_labels(a: Reading, b: Reading) -> tuple[Integers, list[Cause]]:
    """For each code, the place of its cause. A fault counts only where the other side is understood."""
    faults = a.faults("{a}"), b.faults("{b}")
    a_known, b_known = (
        np.any([each.is_right, *(where for where, _ in some)], axis=0)
        for each, some in zip((a, b), faults, strict=True)
    )
    both_right = a.is_right & b.is_right
    found = [
        *((where & a_known & b_known, cause) for both in zip(*faults, strict=True) for where, cause in both),
        (is_nan(a.results, a.result) & is_nan(b.results, b.result) & both_right, NAN),
        (both_right, _reading_cause(a, b)),
    ]
    causes = list(dict.fromkeys([UNEXPLAINED, *(cause for _, cause in found)]))
    return np.select([where for where, _ in found], [causes.index(cause) for _, cause in found]), causes


def _reading_cause(a: Reading, b: Reading) -> Cause:
    if a.shift == b.shift:
        return NAN if a.source is b.source else format_cause(a.source, b.source)
    if not are_flavours(a.source, b.source):
        return format_cause(a.source, b.source)
    binades = (b.shift - b.source.bias) - (a.shift - a.source.bias)
    less, more = ("{b}", "{a}") if binades < 0 else ("{a}", "{b}")
    # Without a code that is a NaN in either flavour, a factor of two is all that tells them apart.
    flavours = [fmt for fmt in formats_like(a.source) if are_flavours(fmt, a.source)]
    if abs(binades) == 1 and len(flavours) > 1 and not any(is_nan(a.codes, fmt).any() for fmt in flavours):
        return Cause("fnuz-ocp", f"{less} is half of {more}, as when FNUZ is read for OCP")
    if not binades:
        return format_cause(a.source, b.source)
    return Cause(
        "scale", f"{more} is {2.0 ** abs(binades):g} times {less}, as a scale or a bias would make it"
    )


def widening_cells(a: Reading, b: Reading, bits: Words) -> tuple[Words, list[Cause]]:
    labels, causes = widening_labels(a, b)
    cells = np.zeros((bits.size, CELL_COLUMNS), np.uint32)
    cells[:, : LABEL + 1] = np.stack([bits, a.results, b.results, labels], axis=1)
    return cells, causes
