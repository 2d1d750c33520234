"""One element, converted, and why. The same steps serve every instruction; its Arithmetic chooses."""

from enum import Enum
from typing import NamedTuple

from vcvt.isa import DEFAULT_MODE, F32, WORD, Format, Nan, Negative, Rounding, Seeds, Specials, ones
from vcvt.machine import DOWN, NAN_SCALE, SCALE_BIAS, UP, Arithmetic
from vcvt.reference.rounding import Magnitude, is_tie, locate, magnitude_of, nearest_even, stochastic


class Reason(Enum):
    """The value is the reason in words."""

    EXACT = "the value is exact in the result's format"
    NEAREST = "round to the nearer neighbour"
    TIE = "a tie goes to the even code"
    STOCHASTIC = "the seed picks the neighbour"
    STOCHASTIC_SUBNORMAL = "the seed picks the neighbour, among the subnormals"
    UNSIGNED_ZERO = "FNUZ has no -0, so a negative value that rounds to zero gives +0"
    OVERFLOW = (
        "the rounded value is past the largest finite one, which gives Inf, or NaN where there is no Inf"
    )
    SATURATION = "the rounded value is past the largest finite one, and FP16_OVFL clamps it"
    INFINITY = "Inf gives Inf; or else NaN; or else the largest value"
    INFINITY_UNDER_OVFL = "Inf with FP16_OVFL set follows a rule of the instruction and the target"
    NAN = "a NaN gives a code that depends on the instruction and the target"
    NAN_SCALE = "a scale whose exponent is 255 makes every element act as a NaN"
    NO_INFINITY = "the rounded value is past the largest one, and the format has neither Inf nor NaN"
    DIRECTED = "MODE's rounding direction picks the neighbour"
    FLUSHED_INPUT = "MODE flushes the subnormal input to zero"
    FLUSHED_OUTPUT = "MODE flushes the subnormal result to zero"
    NO_SIGN = "the format has no sign, and a rule decides what a negative value gives"
    WIDENED = "widening is exact"

    def key(self, mode: int) -> str:
        """Its name in the evidence index, where each rounding and denormal mode stands apart."""
        name, fields = self.name.lower().replace("_", "-"), mode & 0xFF
        return name if fields == DEFAULT_MODE else f"{name} under MODE {fields:#04x}"


class ElementResult(NamedTuple):
    code: int
    reason: Reason


def convert(bits: int, how: Arithmetic, seed: int = 0, scale: int = SCALE_BIAS) -> ElementResult:
    """`scale` is the exponent field of the scale operand."""
    if how.seeds is Seeds.ADDED:
        bits, seed = (bits + (seed >> 16)) & WORD, 0
    outcome = _unclamped(bits, how, random_bits(seed, how), scale)
    if not how.clamp:
        return outcome
    fmt = how.result
    is_low = outcome.code & fmt.sign_bit or fmt.is_nan(outcome.code)
    return outcome._replace(code=0 if is_low else min(outcome.code, fmt.bias << fmt.mantissa_bits))


def random_bits(seed: int, how: Arithmetic) -> int:
    """The bits of an element's seed that count, from the top down."""
    if how.seeds is Seeds.LOW_BITS:
        return (seed >> 16 << (32 - how.source.mantissa_bits + how.result.mantissa_bits)) & WORD
    return seed if how.seeds is Seeds.WHOLE else seed >> 16 << 16


def over_mantissa(bits: int, fmt: Format, scale: int) -> int:
    """A value divided by the significand of an f32 scale, and rounded to nearest even in its own format."""
    if fmt.is_nan(bits) or fmt.is_inf(bits):
        return bits
    significand, exponent = magnitude_of(bits, fmt)
    quotient, remainder = divmod(significand << 64, 1 << 23 | scale & ones(23))
    position = locate(Magnitude(quotient | (remainder > 0), exponent + 23 - 64), fmt)
    return bits & fmt.sign_bit | nearest_even(position)


def scaled_magnitude(bits: int, how: Arithmetic, scale: int) -> Magnitude:
    """Narrowing divides by the scale, and widening multiplies. Both are exact."""
    significand, exponent = magnitude_of(bits, how.source)
    shift = SCALE_BIAS - scale if how.narrows else scale - SCALE_BIAS
    return Magnitude(significand, exponent + shift + how.omod_exponent)


def _unclamped(bits: int, how: Arithmetic, seed: int, scale: int) -> ElementResult:
    source, fmt = how.source, how.result
    sign = fmt.sign_bit if bits & source.sign_bit else 0
    largest = sign | fmt.max_code
    beyond = largest if fmt.specials is Specials.NONE else sign | (fmt.max_code + 1)

    if scale == NAN_SCALE:
        return ElementResult(_nan(bits, how, sign), Reason.NAN_SCALE)
    if source.is_nan(bits):
        return ElementResult(_nan(bits, how, sign), Reason.NAN)
    if bits & source.sign_bit and how.negative is not Negative.MAGNITUDE:
        return ElementResult(0 if how.negative is Negative.ZERO else fmt.default_nan, Reason.NO_SIGN)
    if source.is_inf(bits):
        reason = Reason.INFINITY_UNDER_OVFL if how.clamps_overflow and how.narrows else Reason.INFINITY
        kept = fmt.default_nan if how.infinity_to_nan else beyond
        return ElementResult(largest if how.clamps_infinity else kept, reason)

    if how.flushes_inputs and source.is_subnormal(bits):
        code, reason = 0, Reason.FLUSHED_INPUT
    else:
        code, reason = _round(bits, how, seed, scale)
    if code > fmt.max_code:
        return _overflow(bits, how, scale, largest, beyond)
    if how.flushes_outputs and fmt.is_subnormal(code):
        code, reason = 0, Reason.FLUSHED_OUTPUT
    if code == 0 and sign and fmt.specials is Specials.ZERO_NAN:
        return ElementResult(0, Reason.UNSIGNED_ZERO)
    return ElementResult(0 if code == 0 and how.omod_exponent else sign | code, reason)


def _nan(bits: int, how: Arithmetic, sign: int) -> int:
    source, fmt = how.source, how.result
    if fmt.specials is Specials.NONE:
        return sign | fmt.max_code
    if how.nan is Nan.NEGATIVE or fmt.specials is Specials.ZERO_NAN:
        return fmt.default_nan
    quiet = fmt.default_nan & ~fmt.sign_bit
    if how.nan is Nan.POSITIVE:
        return quiet
    if how.nan is Nan.SIGNED:
        return sign | (fmt.magnitudes - 1 if how.narrows else quiet)
    payload = ((bits & ones(source.mantissa_bits)) << fmt.mantissa_bits) >> source.mantissa_bits
    return sign | (quiet if how.nan is Nan.PAYLOAD else fmt.max_code + 1) | payload


def _rounds_away(bits: int, how: Arithmetic) -> bool:
    """Under a directed rounding: whether it points away from zero."""
    return how.direction == (DOWN if bits & how.source.sign_bit else UP)


def _round(bits: int, how: Arithmetic, seed: int, scale: int) -> ElementResult:
    """The magnitude's code, which may lie past the largest."""
    source, fmt = how.source, how.result
    position = locate(scaled_magnitude(bits, how, scale), fmt)
    fraction_bits = source.mantissa_bits - fmt.mantissa_bits
    by_seed = Reason.STOCHASTIC if position.below >> fmt.mantissa_bits else Reason.STOCHASTIC_SUBNORMAL

    if how.rounding is Rounding.WRAP_NEAREST:
        mantissa = ones(source.mantissa_bits)
        perturbed = (bits & ~mantissa) | ((bits + (seed >> (32 - fraction_bits))) & mantissa)
        return ElementResult(nearest_even(locate(magnitude_of(perturbed, source), fmt)), by_seed)
    if position.remainder == 0:
        return ElementResult(position.below, Reason.EXACT if how.narrows else Reason.WIDENED)
    if how.rounding is Rounding.NEAREST:
        return ElementResult(nearest_even(position), Reason.TIE if is_tie(position) else Reason.NEAREST)
    if how.rounding is Rounding.BY_MODE:
        return ElementResult(position.below + _rounds_away(bits, how), Reason.DIRECTED)
    if how.rounding is Rounding.WIDE_SEED:
        below_half = position.below == 0 and 2 * position.remainder < 1 << position.bits
        return ElementResult(0 if below_half else stochastic(position, seed, position.bits), by_seed)
    return ElementResult(stochastic(position, seed, fraction_bits), by_seed)


def _overflow(bits: int, how: Arithmetic, scale: int, largest: int, beyond: int) -> ElementResult:
    if how.result.specials is Specials.NONE:
        return ElementResult(largest, Reason.NO_INFINITY)
    if how.rounding is Rounding.BY_MODE and not _rounds_away(bits, how):
        return ElementResult(largest, Reason.DIRECTED)
    past_f32 = locate(scaled_magnitude(bits, how, scale), F32).below > F32.max_code
    if how.clamps_past_f32 if past_f32 else how.clamps_overflow:
        return ElementResult(largest, Reason.SATURATION)
    return ElementResult(beyond, Reason.OVERFLOW)
