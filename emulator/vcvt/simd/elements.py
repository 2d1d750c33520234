"""A whole conversion of array elements, which picks the quickest arithmetic that is right for them."""

from dataclasses import dataclass, replace
from functools import reduce
from typing import Any

from vcvt.isa import BF16, F16, F32, F64, Format, Nan, Negative, Rounding
from vcvt.machine import NAN_SCALE, SCALE_BIAS, Arithmetic, plain_arithmetic
from vcvt.simd.adjusting import Adjustment, adjusted, unsigning, wrapping
from vcvt.simd.general import GeneralConstants, general_codes, general_constants
from vcvt.simd.halves import halves_codes
from vcvt.simd.lanes import Lanes, Words, seldom
from vcvt.simd.narrowing import (
    ORDINARY_SCALES,
    NarrowingConstants,
    narrowing_constants,
    nearest,
    plain_codes,
    scaled_codes,
    short_stochastic,
    stochastic,
    wide_seed,
    wrap_nearest,
)
from vcvt.simd.tables import looked_up_codes, rounded_to_odd
from vcvt.simd.widening import (
    SAFE_SCALES,
    WideningConstants,
    widen_from_bytes,
    widen_unsigned,
    widening_constants,
)


@dataclass(frozen=True)
class Conversion:
    """A function of lanes, with the arithmetic's constants built in."""

    how: Arithmetic
    stored: Format  # the values' own, which widens exactly to the arithmetic's source, or is f64
    scale_format: Format | None = None  # where the scales are floats, and not exponent fields

    def __call__(self, values: Lanes, seeds: Lanes | None, scales: Lanes | None) -> Lanes:
        """Gives codes as bytes, or f32 as words, in memory's order.

        The seeds and the scales may have fewer lanes than the values, and each then serves a run of values.
        """
        if self.how.narrows and self.stored.width <= 8:  # each is a bf16 too
            exact = replace(plain_arithmetic(self.stored, F32), nan=Nan.SIGNED)
            halves = _widened(exact, values, None).viewed(16).picked(range(1, 2 * values.count, 2))
            return replace(self, stored=BF16)(halves, seeds, scales)
        if scales and (fmt := self.scale_format):
            scales = ((scales >> fmt.mantissa_bits) + (SCALE_BIAS - fmt.bias)).resized(8)
        if not self.how.narrows:
            return _widened(self.how, values.resized(8), scales)
        words = values.to_words().filled(0) if seeds is None else seeds.to_words().spread(values.count)
        if scales is None:
            return self._narrowed(values, words)
        return seldom(
            _past(scales, ORDINARY_SCALES).equals(0) ^ 1,
            lambda: self._scaled(values, words, scales, are_ordinary=False),
            lambda: self._scaled(values, words, scales, are_ordinary=True),
        )

    def _narrowed(self, values: Lanes, seeds: Lanes) -> Lanes:
        how, constants = self.how, narrowing_constants(self.how)
        given = _built_in(NarrowingConstants, constants, values)
        if how.rounding is Rounding.WRAP_NEAREST and how.source is not F32:  # it wraps in its own mantissa
            wrapped = adjusted(values.to_words(), seeds, Adjustment(*map(seeds.filled, wrapping(how))))
            return replace(self, how=replace(how, rounding=Rounding.NEAREST))(wrapped.resized(16), None, None)
        is_direct = how.negative is Negative.MAGNITUDE
        if is_direct and how.rounding is Rounding.NEAREST:
            # The source's subnormals all give zero, or are the result's subnormals.
            is_alike = self.stored.bias == how.result.bias
            are_tiny = self.stored.bias > how.result.bias + how.result.mantissa_bits
            fits = values.width == 16 and (is_alike or are_tiny)
            if values.emit.vbmi:
                return self._looked_up(values, values.resized(8).filled(SCALE_BIAS), as_stored=fits)
            if fits:
                return halves_codes(
                    self.stored, values, values.filled(SCALE_BIAS), given, reads_subnormals=is_alike
                )
        by_seed = stochastic if how.source is F32 else short_stochastic
        rounding = (nearest, by_seed, wide_seed, wrap_nearest)[constants[0]]
        floats = self._as_f32(values)
        if not is_direct:
            floats = adjusted(floats, seeds, Adjustment(*map(floats.filled, unsigning(how))))
        return plain_codes(rounding, floats, seeds, given).in_order()

    def _scaled(self, values: Lanes, seeds: Lanes, scales: Lanes, *, are_ordinary: bool) -> Lanes:
        given = _built_in(NarrowingConstants, narrowing_constants(self.how), values)
        is_nearest = self.how.rounding is Rounding.NEAREST
        if is_nearest and are_ordinary and values.emit.vbmi:
            return self._looked_up(values, scales.spread(values.count), as_stored=self.stored is BF16)
        if is_nearest and self.stored is BF16 and are_ordinary:
            return halves_codes(BF16, values, scales.resized(16).spread(values.count), given)
        rounding, fields = nearest if is_nearest else short_stochastic, scales.to_words().spread(values.count)
        return scaled_codes(rounding, are_ordinary, self._as_f32(values), seeds, fields, given).in_order()

    def _looked_up(self, values: Lanes, scales: Lanes, *, as_stored: bool) -> Lanes:
        given = NarrowingConstants(*narrowing_constants(self.how).tolist())
        if as_stored:
            return looked_up_codes(self.stored, values, scales, given)
        return looked_up_codes(BF16, rounded_to_odd(self._as_f32(values)), scales, given)

    def _as_f32(self, values: Lanes) -> Lanes:
        if self.stored is F64:
            return values.double_to_float()
        if self.stored is F16:
            return values.half_to_float()
        return values.to_words() << 32 - values.width


@dataclass(frozen=True)
class Disagreement:
    """A function of the same lanes. Its bytes are 0 unless another arithmetic gives another result."""

    conversion: Conversion
    others: tuple[Arithmetic, ...]

    def __call__(self, *operands: Any) -> Lanes:
        result = self.conversion(*operands)
        differences = (result ^ replace(self.conversion, how=how)(*operands) for how in self.others)
        return reduce(lambda some, more: some | more, differences).unsigned_min(0xFF).resized(8)


def _past(fields: Lanes, within: range) -> Lanes:
    """Bytes that are 0 only for those within the range."""
    return (fields - within.start).saturating_sub(len(within) - 1)


def _built_in(fields: Any, constants: Words, like: Lanes) -> Any:
    return fields(*map(like.to_words().filled, constants.tolist()))


def _widened(how: Arithmetic, codes: Lanes, scales: Lanes | None) -> Lanes:
    magnitudes = how.source.magnitudes
    magnitude = codes & (magnitudes - 1)

    def on_bytes() -> Lanes:
        given = _built_in(WideningConstants, widening_constants(how), codes)
        if not how.source.signed:
            return widen_unsigned(codes, given)
        signed = (
            codes if how.source.width == 8 else magnitude.unless(codes > magnitudes - 1, magnitude | 0x80)
        )
        return widen_from_bytes(signed, scales and scales.spread(codes.count), given)

    if scales is None:
        return on_bytes()
    fields, given = scales.spread(codes.count), _built_in(GeneralConstants, general_constants(how), codes)
    is_unsafe = _past(fields, SAFE_SCALES).unsigned_min(magnitude)
    return seldom(
        (is_unsafe.equals(0) ^ 1) | fields.equals(NAN_SCALE),
        lambda: general_codes(codes, codes.to_words().filled(0), fields, given),
        on_bytes,
    )
