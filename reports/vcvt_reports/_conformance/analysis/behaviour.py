"""Says how a recorded conversion behaves, without any target's model."""

from collections.abc import Iterator

import numpy as np

from vcvt._tables.formats import Format, Specials, ones
from vcvt_conformance._diff.diagnosis.behaviour import ROUNDINGS, Behaviour, Inputs
from vcvt_conformance._diff.diagnosis.fit import fit, sample, with_trait
from vcvt_conformance._diff.diagnosis.traits import CHOICES, trait_text
from vcvt_conformance._diff.diagnosis.widening import read
from vcvt_conformance._diff.numbers import Flags, Integers, is_inf, is_nan, places
from vcvt_conformance._diff.results import code_text
from vcvt_reports._conformance.analysis.samples import Samples
from vcvt_vectors._model import Span

FORMAT, UNKNOWN = "Format", "not recorded"
_NO_FORMAT = "none that vcvt knows"
_MOST_CODES = 3
_TRAITS = {
    "rounding": "Rounding",
    "subnormal_rounding": "Rounding of subnormals",
    "carry": "Carry",
    "underflow": "Underflow",
    "flips_underflow": "Sign of underflow",
    "flips_zero": "Negative zero",
    "overflow_test": "Test for overflow",
}
_IN_FULL = {
    **dict.fromkeys(("top-bits", "low-bits"), "{} below the last kept bit, and truncates"),
    **dict.fromkeys(("all-bits", "wide-seed"), "adds the seed's top bits and truncates, but {}"),
}
_ONLY_IF_ODD = ("subnormal_rounding", "carry")


def narrowing_traits(samples: Samples, is_stochastic: bool) -> dict[str, str]:
    source = samples.source
    finite = samples.bits & ones(source.width - 1) <= source.max_code
    plain = samples.where(finite & ~samples.clamped)
    values = Inputs(source).decode(plain.bits)
    place = places(values.magnitude, samples.result)
    if not ((place >= 1 << samples.result.mantissa_bits) & (values.magnitude < 128)).any():
        return {FORMAT: UNKNOWN}
    seeds, rounding = (plain.seeds, "top-bits") if is_stochastic else (None, "nearest")
    start = Behaviour(source.mantissa_bits, seeds, samples.result, rounding=rounding)
    if not (best := fit(start, Inputs(source), plain.bits, plain.results)):
        return {FORMAT: _NO_FORMAT}
    traits = {FORMAT: format_text(best.format)}
    for trait, label in _TRAITS.items():
        if trait not in _ONLY_IF_ODD or getattr(best, trait) != getattr(start, trait):
            traits[label] = _trait(best, trait, plain)
    if is_stochastic and ROUNDINGS[best.rounding].takes_seed:
        traits["Seed bits"] = f"{best.seed_bits}, for a normal result"
    right = int((best.results(values) == plain.results).sum())
    return traits | dict(_special_results(samples, best.format)) | _fit(right, len(plain.rows))


def widening_traits(samples: Samples) -> dict[str, str]:
    if not len(samples.rows):
        return {FORMAT: UNKNOWN}
    reading = read(Inputs(samples.source), samples.source, samples.result, samples.bits, samples.results)
    if reading is None:
        return {FORMAT: _NO_FORMAT}
    fmt, negative = reading.source, samples.bits >= reading.source.sign_bit
    faults = [cause.text for where, cause in reading.faults("it") if where.any()]
    traits = {
        FORMAT: format_text(fmt),
        "Values": "exact" if reading.is_right.all() else "; ".join(faults) or "some are not exact",
        "NaN": _codes(samples.results, is_nan(samples.bits, fmt), negative, samples.result),
    }
    if fmt.specials is Specials.IEEE:
        traits["Inf"] = _codes(samples.results, is_inf(samples.bits, fmt), negative, samples.result)
    return traits | _fit(int(reading.is_right.sum()), len(samples.rows))


def format_text(fmt: Format) -> str:
    return f"{fmt.name} (E{fmt.exponent_bits}M{fmt.mantissa_bits}, bias {fmt.bias})"


def _fit(right: int, tried: int) -> dict[str, str]:
    return {"This account fits": f"{'all' if right == tried else f'{right:,} of'} {tried:,} sampled results"}


def _trait(best: Behaviour, trait: str, samples: Samples) -> str:
    """A choice is stated only if the samples tell it from the others."""
    values = Inputs(samples.source).decode(samples.bits)
    predicted = best.results(values)
    rivals = [
        each for each in _rivals(best, trait, samples.source) if (each.results(values) == predicted).all()
    ]
    if len(rivals) > 1:
        return f"cannot tell: {len(rivals) + 1} behaviours give the recorded results"
    words = [_words(each, trait) for each in (best, *rivals)]
    return f"cannot tell: it {words[0]}, or it {words[1]}" if rivals else words[0]


def _rivals(best: Behaviour, trait: str, source: Format) -> Iterator[Behaviour]:
    """Those that some input could tell from it, in this format."""
    usual = Behaviour(best.precision, None, best.format, best.overflow)
    bits = sample(Inputs(source), Span(0, ones(source.width)), [usual])
    values = Inputs(source).decode(bits[bits & ones(source.width - 1) <= source.max_code])
    own = with_trait(usual, trait, getattr(best, trait))
    for choice in CHOICES[trait]:
        if "rounding" in trait:
            is_possible = isinstance(choice, str) and (
                best.seed is not None or not ROUNDINGS[choice].takes_seed
            )
        else:
            is_possible = bool(
                (with_trait(usual, trait, choice).results(values) != own.results(values)).any()
            )
        if is_possible and choice != getattr(best, trait):
            yield with_trait(best, trait, choice)


def _words(behaviour: Behaviour, trait: str) -> str:
    if "rounding" not in trait:
        return trait_text(behaviour, trait)
    name = getattr(behaviour, trait)
    return _IN_FULL.get(name, "{}").format(ROUNDINGS[name].words)


def _special_results(samples: Samples, fmt: Format) -> Iterator[tuple[str, str]]:
    """These are read off the record, and not fitted."""
    values, bits = Inputs(samples.source).decode(samples.bits), samples.bits
    nan, infinite = is_nan(bits, samples.source), is_inf(bits, samples.source)
    huge = (places(values.magnitude, fmt) >= fmt.max_code + 1) & ~nan & ~infinite
    for label, where in (("Overflow", huge), ("Inf", infinite)):
        yield label, _codes(samples.results, where & ~samples.clamped, values.negative, fmt)
        if not samples.instructions[0].startswith("cvt."):  # NVIDIA has no MODE
            yield (
                f"{label}, with FP16_OVFL",
                _codes(samples.results, where & samples.clamped, values.negative, fmt),
            )
    yield "NaN", _codes(samples.results, nan, values.negative, fmt)


def _codes(results: Integers, where: Flags, negative: Flags, fmt: Format) -> str:
    def text(side: Flags) -> str:
        codes = np.unique(results[where & side]).tolist()
        if len(codes) > _MOST_CODES:
            return f"{len(codes):,} different results"
        return " or ".join(code_text(code, fmt) for code in codes)

    plus, minus = text(~negative), text(negative)
    if plus == minus:
        return f"{plus}, for either sign" if plus else UNKNOWN
    if plus and minus:
        return f"{plus}; if negative, {minus}"
    if fmt.width > 8:  # FNUZ has only one NaN
        return plus or minus
    return f"{plus or minus} if {'positive' if plus else 'negative'}; the other sign is {UNKNOWN}"
