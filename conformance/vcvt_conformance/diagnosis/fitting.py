"""Finds the Behaviour that is nearest to a narrowing cast, from its results on a sample."""

from collections.abc import Hashable, Iterable
from dataclasses import replace
from typing import Any

import numpy as np

from vcvt.fast import Words
from vcvt.isa import FORMATS, Format, ones
from vcvt.machine import SCALE_BIAS
from vcvt_conformance.casts import Inputs, Values
from vcvt_conformance.code_arrays import Flags, Integers, magnitudes, places, unsigned
from vcvt_conformance.diagnosis.behaviour import ROUNDINGS, Behaviour
from vcvt_conformance.diagnosis.traits import CHOICES, are_flavours
from vcvt_vectors.format import Span

# Of the way from one code to the next. 0.511 is a tie in bf16 but not in f16.
_FRACTIONS = (0, 0.13, 0.37, 0.5, 0.511, 0.71, 0.93)
_SPREAD = 2048  # evenly spaced inputs
# Twice, since one trait can hide another. A rounding for subnormals alone is the last resort.
_FITTING_ORDER = [*[trait for trait in CHOICES if trait != "subnormal_rounding"] * 2, "subnormal_rounding"]
_LEAST_PRECISION = 0.75  # of the inputs that a trait changes, the share that it must get right
_LEAST_FOR_FORMAT, _LEAST_FOR_TRAITS = (
    0.4,
    0.75,
)  # the share of ordinary inputs that a fit must get right
_LEAST_SCATTERED_PRECISION, _LEAST_SHOWN = 0.95, 3  # where the inputs were not chosen to tell traits apart


def formats_like(fmt: Format) -> list[Format]:
    """Those that a cast might have used instead. It comes first itself."""
    return [fmt, *(other for other in FORMATS if other.width == fmt.width and other is not fmt)]


def sample(inputs: Inputs, span: Span, behaviours: Iterable[Behaviour]) -> Words:
    """Inputs on both sides of every point at which some trait changes the result."""
    source, chosen = inputs.source, []
    for behaviour in behaviours:
        for fmt in formats_like(behaviour.format):
            seeded = () if behaviour.seed is None else replace(behaviour, format=fmt).seed_fractions
            fractions = np.array([*_FRACTIONS, *(1 - each for each in seeded)])
            codes = _telling_codes(fmt)[:, None]
            values = magnitudes(codes, fmt) * (1 - fractions) + magnitudes(codes + 1, fmt) * fractions
            chosen.append(places(np.ldexp(values.ravel(), inputs.scale - SCALE_BIAS), source))
    edges = [0, source.max_code, source.max_code + 1, source.default_nan - source.sign_bit, source.sign_bit]
    near = np.concatenate([*chosen, edges]).astype(np.int64)[:, None] + (-1, 0, 1)
    near = near[(near >= 0) & (near < source.sign_bit)]
    spread = np.linspace(*span, _SPREAD).astype(np.int64)
    bits = np.unique(np.concatenate([near, near | source.sign_bit, spread]))
    return bits[(bits >= span.first) & (bits <= span.last)].astype(np.uint32)


def _telling_codes(fmt: Format) -> Integers:
    codes = np.arange(fmt.max_code + 2)
    if fmt.width <= 8:
        return codes
    mantissa = codes & ones(fmt.mantissa_bits)
    codes = codes[(mantissa < 2) | (mantissa > ones(fmt.mantissa_bits) - 2)]
    return np.union1d(codes, np.arange(0, fmt.max_code, 97))


def fit(start: Behaviour, inputs: Inputs, bits: Words, results: Integers) -> Behaviour | None:
    """None where the cast is too unlike any member of the family for its traits to mean anything."""
    finite = unsigned(bits, inputs.source) <= inputs.source.max_code
    values, results = inputs.decode(bits[finite]), results[finite].astype(np.int64)

    def nearness(fmt: Format) -> int:
        return int((abs(replace(start, format=fmt).results(values) - results) <= 1).sum())

    def merit(found: Behaviour) -> tuple[int, int]:
        odd = (trait for trait in CHOICES if getattr(found, trait) != getattr(start, trait))
        # The sign of zero is one fault, though it is two traits.
        faults = {"flips_zero" if trait == "flips_underflow" else trait for trait in odd}
        return int((found.results(values) == results).sum()), -len(faults)

    nearest = max(formats_like(start.format), key=nearness)
    usuals = [replace(start, format=nearest)]
    # One flavour has the other's codes for twice the value. It takes the sign of zero to tell the two apart.
    if nearest is not start.format and (values.negative & (places(values.magnitude, nearest) < 0.5)).any():
        usuals += [
            replace(start, format=fmt, shift=start.shift + nearest.bias - fmt.bias)
            for fmt in formats_like(nearest)[1:]
            if are_flavours(fmt, nearest)
        ]
    fits = [found for usual in usuals if (found := _fit_traits(usual, values, results))]
    return max(fits, key=merit, default=None)


def _fit_traits(usual: Behaviour, values: Values, results: Integers) -> Behaviour | None:
    best = usual

    def right(behaviour: Behaviour) -> Flags:
        return np.asarray(behaviour.results(values) == results)

    for trait in _FITTING_ORDER:
        if right(best).all():
            break
        rivals = [with_trait(best, trait, choice) for choice in _choices(trait, best, values, results)]
        best = max([best, *rivals], key=lambda behaviour: int(right(behaviour).sum()))
    for trait in CHOICES:
        plain = with_trait(best, trait, getattr(usual, trait))
        changed = plain.results(values) != best.results(values)
        if not changed.any() or right(best)[changed].mean() < _LEAST_PRECISION:
            best = plain
    place = places(np.ldexp(values.magnitude, best.shift), best.format)
    ordinary = (place >= 1 << best.format.mantissa_bits) & (place <= best.format.max_code)
    share = right(best)[ordinary].mean() if ordinary.any() else 1
    # An unknown fault that spoils ordinary results spoils the edges too, where it looks like some trait.
    return best if share >= _LEAST_FOR_TRAITS else usual if share >= _LEAST_FOR_FORMAT else None


def is_borne_out(found: Behaviour, start: Behaviour, trait: str, values: Values, results: Integers) -> bool:
    """Whether scattered results show that the trait differs from the start's, and in which kind of way."""
    predicted = found.results(values)
    changed = predicted != with_trait(found, trait, getattr(start, trait)).results(values)
    if changed.sum() < _LEAST_SHOWN or (predicted == results)[changed].mean() < _LEAST_SCATTERED_PRECISION:
        return False
    choices = CHOICES.get(trait, {})
    chosen = choices.get(getattr(found, trait))
    return not any(
        chosen
        and choices[rival].kind != chosen.kind
        and (with_trait(found, trait, rival).results(values) == predicted).all()
        for rival in (_choices(trait, found, values, results) if choices else ())
        if rival in choices
    )


def with_trait(behaviour: Behaviour, trait: str, choice: Any) -> Behaviour:
    return replace(behaviour, **{trait: choice})


def _choices(trait: str, behaviour: Behaviour, values: Values, results: Integers) -> list[Hashable]:
    choices = [] if trait == "negative" and behaviour.format.signed else list(CHOICES[trait])
    if trait == "overflow":
        place = places(np.ldexp(values.magnitude, behaviour.shift), behaviour.format)
        huge = place > behaviour.format.max_code + 1
        seen = [results[huge & (values.negative == negative)] for negative in (False, True)]
        if all(each.size for each in seen):
            positive, negative = (int(each[-1]) for each in seen)
            choices += [positive] if 0 < positive < behaviour.format.max_code else []
            choices.append((positive, negative))
    # Under some seeds a wrong use of the seed is also a fixed rounding. The first is the likelier fault.
    seeded = [choice for choice in choices if choice in ROUNDINGS and ROUNDINGS[str(choice)].takes_seed]
    fixed = [choice for choice in choices if choice not in seeded]
    return fixed if behaviour.seed is None else [*fixed[:1], *seeded, *fixed[1:]]
