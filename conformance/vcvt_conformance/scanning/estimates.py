"""What is known of a float in a register: its bounds, where it comes from, and what has scaled it.

Only finite values count. Inf and NaN in the data are no overflow, and clamps often let them pass.
"""

import math
from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import reduce
from operator import or_
from typing import NamedTuple

from vcvt.isa import F32, Format, ones

_HUGE = F32.value(F32.max_code)
_SET_BITS = 1 << 14


def bit_of(number: int) -> int:
    """In a set of values. Those of a huge kernel share bits, so that memory does not grow as its square."""
    return 1 << number % _SET_BITS


class Origin(IntEnum):
    """A value of mixed origin has the largest."""

    FIXED = 0  # a constant, or a function of the data that has bounds of its own
    LOADED = 1  # the data can take it to its bounds
    UNKNOWN = 2  # it may stay well inside them


class Peak(NamedTuple):
    """The value is `factor` times a maximum of data, or `factor` divided by one."""

    covers: int  # a bit for each base whose magnitude is at most that maximum
    factor: float = 1.0
    is_inverse: bool = False
    is_outside: bool = False  # it is only a loaded number, which may be a maximum or any scale


class Limit(NamedTuple):
    """A magnitude that a clamp or a scale aims at, times every later constant factor."""

    magnitude: float
    step: int
    is_scale: bool = False


class Estimate(NamedTuple):
    low: float = -math.inf
    high: float = math.inf
    origin: Origin = Origin.UNKNOWN
    loads: int = 0  # a bit for each loaded value that it depends on
    # It is `gain` times the value with the number `base`, or times its magnitude. Loads have negative ones.
    base: int = 0
    gain: float = 1.0
    is_magnitude: bool = False
    peak: Peak | None = None
    limits: frozenset[Limit] = frozenset()
    width: int = 0  # of the floats that the bounds are for; loaded bits suit any
    bits: int | None = None  # of a constant

    @property
    def is_constant(self) -> bool:
        return self.low == self.high and not self.loads

    @property
    def reach(self) -> float:
        return max(-self.low, self.high)

    @property
    def is_clamped(self) -> bool:
        return bool(self.limits) and self.reach < math.inf


def number(value: float) -> Estimate:
    return Estimate(value, value, Origin.FIXED) if math.isfinite(value) else NO_NUMBER


NO_NUMBER = Estimate(math.inf, -math.inf, Origin.FIXED)  # only Inf or NaN, or nothing at all


def constant(bits: int, fmt: Format = F32) -> Estimate:
    return number(fmt.value(bits & ones(fmt.width)))._replace(bits=bits, width=fmt.width)


def unknown(sources: Iterable[Estimate]) -> Estimate:
    return Estimate(loads=_loads(sources))


def bounded(low: float, high: float, source: Estimate, origin: Origin | None = None) -> Estimate:
    return Estimate(low, high, source.origin if origin is None else origin, source.loads)


def _loads(sources: Iterable[Estimate]) -> int:
    return reduce(or_, (each.loads for each in sources), 0)


def _times(one: float, other: float) -> float:
    product = one * other if one and other else 0.0
    return product if abs(product) <= _HUGE else math.copysign(math.inf, product)


def scaled(x: Estimate, factor: float) -> Estimate:
    if x.low > x.high or not math.isfinite(factor):
        return NO_NUMBER
    if not factor:
        return number(0.0)
    low, high = sorted((_times(x.low, factor), _times(x.high, factor)))
    return x._replace(
        low=low,
        high=high,
        gain=x.gain * factor,
        peak=x.peak and x.peak._replace(factor=x.peak.factor * abs(factor)),
        limits=frozenset(each._replace(magnitude=each.magnitude * abs(factor)) for each in x.limits),
        bits=None,
    )


def magnitude(x: Estimate) -> Estimate:
    if x.low > x.high:
        return NO_NUMBER
    return x._replace(
        low=max(x.low, -x.high, 0.0), high=x.reach, gain=abs(x.gain), is_magnitude=True, bits=None
    )


def within(x: Estimate, low: float, high: float) -> Estimate:
    return x._replace(low=max(x.low, low), high=min(x.high, high))


def product(one: Estimate, other: Estimate, step: int) -> Estimate:
    if one.low > one.high or other.low > other.high:
        return NO_NUMBER
    for x, y in ((one, other), (other, one)):
        if y.is_constant:
            return scaled(x, y.low)
    ends = [_times(x, y) for x in (one.low, one.high) for y in (other.low, other.high)]
    plain = Estimate(min(ends), max(ends), _mixed_origin(one, other), one.loads | other.loads)
    for x, y in sorted(
        ((one, other), (other, one)), key=lambda pair: pair[1].peak is None or pair[1].peak.is_outside
    ):
        if y.peak and y.peak.is_inverse:
            aim = y.peak.factor * abs(x.gain)
            limits = frozenset([Limit(aim, step, is_scale=True)])
            if x.base and bit_of(x.base) & y.peak.covers:
                return Estimate(-aim if x.low < 0 else 0.0, aim, Origin.LOADED, plain.loads, limits=limits)
            return plain._replace(limits=limits)
    return plain


def total(one: Estimate, other: Estimate) -> Estimate:
    if one.low > one.high or other.low > other.high:
        return NO_NUMBER
    for x, y in ((one, other), (other, one)):
        if y.is_constant and not y.low:
            return x
        if y.is_constant and y.low > 0 and x.peak and not x.peak.is_inverse:  # a guard against zero
            return x._replace(low=x.low + y.low, high=x.high + y.low)
    low, high = _times(one.low + other.low, 1), _times(one.high + other.high, 1)
    return Estimate(low, high, _mixed_origin(one, other), one.loads | other.loads)


def _mixed_origin(*sources: Estimate) -> Origin:
    """A maximum, or an unbounded function of the data, may cancel the growth of the other operand."""
    origin = max(each.origin for each in sources)
    is_peak = any(each.peak and not each.peak.is_outside for each in sources)
    is_loose = any(each.origin is Origin.FIXED and each.reach == math.inf for each in sources)
    return Origin.UNKNOWN if is_peak or (is_loose and origin is Origin.LOADED) else origin


def reciprocal(x: Estimate) -> Estimate:
    if x.is_constant or x.low > x.high:
        return number(1 / x.low) if x.low and x.is_constant else NO_NUMBER
    low, high = (1 / x.high, 1 / x.low) if x.low > 0 else (0.0 if x.low == 0 else -math.inf, math.inf)
    result = bounded(low, high, x, Origin.FIXED if x.origin is Origin.FIXED else Origin.UNKNOWN)
    if x.peak and x.peak.factor:
        peak = x.peak._replace(factor=1 / x.peak.factor, is_inverse=not x.peak.is_inverse)
        return result._replace(peak=peak, origin=x.origin if peak.is_outside else result.origin)
    if x.base < 0 and x.gain:  # just as it was loaded
        return result._replace(peak=Peak(0, 1 / abs(x.gain), True, True), origin=x.origin)
    return result


def exponential(x: Estimate) -> Estimate:
    """Of base 2. Its argument is often below zero in a way that cannot be seen, as in a softmax."""
    if x.low > x.high:
        return NO_NUMBER
    low, high = (2.0**each if each < 128 else math.inf for each in (min(x.low, 127), x.high))
    return bounded(low, high, x, Origin.UNKNOWN if x.origin is Origin.UNKNOWN else Origin.FIXED)


def larger(one: Estimate, other: Estimate, step: int) -> Estimate:
    for x, y in ((one, other), (other, one)):
        if y.low > y.high:
            return _as_peak(x)
        if y.is_constant:
            limits = x.limits | {Limit(-y.low, step)} if x.low < y.low < 0 else x.limits
            x = x._replace(low=max(x.low, y.low), high=max(x.high, y.low), limits=limits, bits=None)
            return _as_peak(x._replace(peak=None) if x.peak and x.peak.is_inverse else x)
    peaks = [each.peak for each in map(_as_peak, (one, other)) if each.peak and not each.peak.is_inverse]
    peak = Peak(0)
    if len({each.factor for each in peaks}) == 1:
        peak = Peak(reduce(or_, (each.covers for each in peaks)), peaks[0].factor)
    low, high = max(one.low, other.low), max(one.high, other.high)
    origin, limits = max(one.origin, other.origin), one.limits | other.limits
    return Estimate(low, high, origin, one.loads | other.loads, peak=peak, limits=limits)


def _as_peak(x: Estimate) -> Estimate:
    """A magnitude is a maximum of itself."""
    if x.low < 0 or x.is_constant or x.low > x.high or (x.peak and x.peak.is_inverse):
        return x
    peak = x.peak or Peak(0, abs(x.gain))
    return x._replace(
        peak=peak._replace(covers=peak.covers | bit_of(x.base))
        if x.base and peak.factor == abs(x.gain)
        else peak
    )


def smaller(one: Estimate, other: Estimate, step: int) -> Estimate:
    for x, y in ((one, other), (other, one)):
        if y.low > y.high:
            return x
        if y.is_constant:
            limits = x.limits | {Limit(y.low, step)} if x.high > y.low > 0 else x.limits
            peak = x.peak if not x.peak or x.peak.is_inverse else x.peak._replace(covers=0)
            return x._replace(
                low=min(x.low, y.low), high=min(x.high, y.low), limits=limits, peak=peak, bits=None
            )
    # Either may be a limit that is given at run time.
    peak = next((each.peak._replace(covers=0) for each in (one, other) if each.peak), None)
    low, high = min(one.low, other.low), min(one.high, other.high)
    return Estimate(
        low, high, Origin.UNKNOWN, one.loads | other.loads, peak=peak, limits=one.limits | other.limits
    )


def median(sources: Sequence[Estimate], step: int) -> Estimate:
    constants = sorted((each for each in sources if each.is_constant), key=lambda each: each.low)
    if len(constants) == 3:
        return constants[1]
    if len(constants) == 2:
        (x,) = (each for each in sources if not each.is_constant)
        return smaller(larger(x, constants[0], step), constants[1], step)
    low, high = sorted(each.low for each in sources)[1], sorted(each.high for each in sources)[1]
    limits = frozenset[Limit]().union(*(each.limits for each in sources))
    return Estimate(low, high, Origin.UNKNOWN, _loads(sources), limits=limits)


def either(choices: Sequence[Estimate]) -> Estimate:
    """One of several values. Constants among them, as for the lanes past an array's end, hide nothing."""
    if all(each == choices[0] for each in choices):
        return choices[0]
    varying = [each for each in choices if each.low <= each.high and not each.is_constant]
    widths = {each.width for each in varying or choices} - {0}
    if len(widths) > 1:
        return unknown(choices)
    low, high = min(each.low for each in choices), max(each.high for each in choices)
    if len({(each.base, each.gain, each.is_magnitude, each.peak) for each in varying}) == 1:
        shared = varying[0]
    else:
        peaks = [each.peak for each in varying if each.peak]
        is_alike = len({each._replace(covers=0) for each in peaks}) == 1
        covers = reduce(or_, (each.covers for each in peaks), 0)
        shared = Estimate(peak=peaks[0]._replace(covers=covers) if is_alike else Peak(0) if peaks else None)
    return shared._replace(
        low=low,
        high=high,
        origin=max(each.origin for each in choices),
        loads=_loads(choices),
        limits=frozenset[Limit]().union(*(each.limits for each in choices)),
        width=max(widths, default=0),
        bits=None,
    )
