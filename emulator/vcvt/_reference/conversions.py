"""One element, narrowed or widened."""

from vcvt._reference.reasons import Outcome, Reason
from vcvt._reference.rounding import Magnitude, is_tie, locate, magnitude_of, nearest_even, stochastic
from vcvt._tables.formats import F32, Format, Specials, ones
from vcvt._tables.rules import Rules


def narrow(
    bits: int, source: Format, fmt: Format, rules: Rules, fp16_ovfl: bool, seed: int | None
) -> Outcome:
    """Rounds to nearest even, or stochastically where there is a seed."""
    sign = fmt.sign_bit if bits & source.sign_bit else 0
    largest, beyond = sign | fmt.max_code, sign | (fmt.max_code + 1)

    if source.is_nan(bits):
        keeps_sign = rules["narrow-nan"] == "keep-sign" and fmt.specials is not Specials.ZERO_NAN
        return Outcome(sign | ones(fmt.width - 1) if keeps_sign else fmt.default_nan, Reason.NAN)
    if source.is_inf(bits):
        if not fp16_ovfl:
            return Outcome(beyond, Reason.INFINITY)
        saturates = rules["pk-infinity" if seed is None else "sr-infinity"] == "saturate"
        return Outcome(largest if saturates else beyond, Reason.INFINITY_UNDER_OVFL)

    code, reason = (
        _round_nearest(bits, source, fmt) if seed is None else _round_by_seed(bits, source, fmt, rules, seed)
    )
    if code > fmt.max_code:
        return Outcome(largest, Reason.SATURATION) if fp16_ovfl else Outcome(beyond, Reason.OVERFLOW)
    if code == 0 and sign and fmt.specials is Specials.ZERO_NAN:
        return Outcome(0, Reason.UNSIGNED_ZERO)
    return Outcome(sign | code, reason)


def _round_nearest(bits: int, source: Format, fmt: Format) -> Outcome:
    position = locate(magnitude_of(bits, source), fmt)
    if position.remainder == 0:
        return Outcome(position.below, Reason.EXACT)
    return Outcome(nearest_even(position), Reason.TIE if is_tie(position) else Reason.NEAREST)


def _round_by_seed(bits: int, source: Format, fmt: Format, rules: Rules, seed: int) -> Outcome:
    position = locate(magnitude_of(bits, source), fmt)
    fraction_bits = source.mantissa_bits - fmt.mantissa_bits
    reason = Reason.STOCHASTIC if position.below >> fmt.mantissa_bits else Reason.STOCHASTIC_SUBNORMAL

    if rules["sr-rounding"] == "wrap-nearest":
        mantissa = ones(source.mantissa_bits)
        perturbed = (bits & ~mantissa) | (bits + (seed >> (32 - fraction_bits))) & mantissa
        return Outcome(_round_nearest(perturbed, source, fmt).code, reason)
    if position.remainder == 0:
        return Outcome(position.below, Reason.EXACT)
    if rules["sr-subnormal"] == "wide-seed":
        below_half = position.below == 0 and 2 * position.remainder < 1 << position.bits
        return Outcome(0 if below_half else stochastic(position, seed, position.bits), reason)
    return Outcome(stochastic(position, seed, fraction_bits), reason)


def widen(code: int, source: Format, fmt: Format, rules: Rules) -> Outcome:
    sign = fmt.sign_bit if code & source.sign_bit else 0
    if source.is_nan(code):
        nan_sign = {"negative": fmt.sign_bit, "positive": 0, "keep-sign": sign}[rules["widen-nan"]]
        return Outcome(nan_sign | fmt.default_nan & ~fmt.sign_bit, Reason.NAN)
    if source.is_inf(code):
        return Outcome(sign | (fmt.max_code + 1), Reason.INFINITY)
    return Outcome(sign | nearest_even(locate(magnitude_of(code, source), fmt)), Reason.WIDENED)


def apply_output_modifiers(bits: int, multiplier_exponent: int, clamp: bool) -> int:
    """omod, then clamp, on a widened f32, as the rule clamp-omod=applied supposes."""
    sign, one = bits & F32.sign_bit, F32.bias << F32.mantissa_bits
    if not F32.is_nan(bits) and not F32.is_inf(bits):
        significand, exponent = magnitude_of(bits, F32)
        bits = sign | nearest_even(locate(Magnitude(significand, exponent + multiplier_exponent), F32))
    if clamp:
        return 0 if sign or F32.is_nan(bits) else min(bits, one)
    return bits
