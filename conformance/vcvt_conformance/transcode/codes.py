"""What becomes of each of the 256 codes. An audit is that, weighted by how often each occurs."""

import math
from collections import Counter
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from vcvt.isa import Format
from vcvt.reference import Magnitude, locate, magnitude_of, nearest_even
from vcvt_conformance.transcode.tensors import StoredTensor

KEEP_BITS, ROUND = "keep-bits", "round"


@dataclass(frozen=True)
class TensorAudit:
    """`exact`, `rounded`, `saturated` and `nan` add up to `values`."""

    name: str
    shape: tuple[int, ...]
    source_format: str
    target_format: str
    method: str
    scale: str | None  # the tensor that was adjusted for it
    values: int
    exact: int
    rounded: int
    saturated: int
    nan: int
    negative_zeros: int  # of the exact ones: -0 that became 0
    infinities: int  # of the NaNs: those that were infinite
    max_error: float  # over finite values, in the input's stored units: times its scale for real ones
    max_relative_error: float


class Fate(NamedTuple):
    code: int
    outcome: str
    error: float = 0.0


@dataclass(frozen=True)
class Conversion:
    source: Format
    target: Format
    method: str
    scale: str | None = None

    @property
    def fates(self) -> list[Fate]:
        return _fates(self.source, self.target, self.method)

    def audit(self, tensor: StoredTensor, histogram: list[int]) -> TensorAudit:
        source, fates = self.source, self.fates
        present = [code for code, count in enumerate(histogram) if count]
        counts: Counter[str] = Counter()
        for code in present:
            counts[fates[code].outcome] += histogram[code]
        errors = {code: fates[code].error for code in present if fates[code].error}
        return TensorAudit(
            tensor.name,
            tensor.shape,
            source.dtype,
            self.target.dtype,
            self.method,
            self.scale,
            tensor.size,
            **{outcome: counts[outcome] for outcome in ("exact", "rounded", "saturated", "nan")},
            negative_zeros=0 if source.is_nan(source.sign_bit) else histogram[source.sign_bit],
            infinities=sum(histogram[code] for code in present if source.is_inf(code)),
            max_error=max(errors.values(), default=0.0),
            max_relative_error=max((errors[code] / abs(source.value(code)) for code in errors), default=0.0),
        )


@cache
def _fates(source: Format, target: Format, method: str) -> list[Fate]:
    """Keeping the bits is rounding too, of a value moved by the difference of the biases."""
    shift = source.bias - target.bias if method == KEEP_BITS else 0
    return [_fate(code, source, target, shift) for code in range(256)]


def _fate(code: int, source: Format, target: Format, shift: int) -> Fate:
    if source.is_nan(code) or source.is_inf(code):  # only OCP has Inf; a finite stand-in would hide it
        return Fate(target.default_nan, "nan")
    significand, exponent = magnitude_of(code, source)
    nearest = nearest_even(locate(Magnitude(significand, exponent + shift), target))
    magnitude = min(nearest, target.max_code)
    error = abs(math.ldexp(target.value(magnitude), -shift) - abs(source.value(code)))
    signed = magnitude | (code & source.sign_bit)
    outcome = "saturated" if nearest > magnitude else "rounded" if error else "exact"
    return Fate(0 if target.is_nan(signed) else signed, outcome, error)  # FNUZ has no -0
