"""Names faults in the arithmetic from scattered results: one instruction's elements, pooled by mode."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np

from vcvt.isa import Rounding
from vcvt.machine import DOWN, NAN_SCALE, UP, Arithmetic
from vcvt_conformance.casts import Inputs
from vcvt_conformance.code_arrays import Integers
from vcvt_conformance.diagnosis.behaviour import Behaviour
from vcvt_conformance.diagnosis.fitting import fit, is_borne_out, with_trait
from vcvt_conformance.diagnosis.narrowing import Walk, special_cause
from vcvt_conformance.diagnosis.traits import CHOICES
from vcvt_conformance.diagnosis.widening import Reading, read_widening, widening_labels
from vcvt_conformance.findings import UNEXPLAINED, Cause, Sides

# A fault of NaNs, or of a widening, predicts no one code. It is named only where little else is amiss.
_MOST_UNEXPLAINED = 0.02
_FEWEST_AMONG_OTHERS = 16

_ROUNDINGS = {
    Rounding.NEAREST: "nearest",
    Rounding.STOCHASTIC: "top-bits",
    Rounding.WIDE_SEED: "wide-seed",
    Rounding.WRAP_NEAREST: "wrap-nearest",
}


class Converted(NamedTuple):
    """One element, with the model's code and one side's."""

    how: Arithmetic
    bits: int  # after abs and neg
    seed: int
    scale: int  # its exponent field
    modelled: int
    code: int


def element_causes(elements: Iterable[Converted], sides: Sides) -> dict[Converted, Cause]:
    """Of those that differ, and have a known cause. `sides.a` is the side that is held against the model."""
    pools, codes = defaultdict[Arithmetic, list[Converted]](list), defaultdict[tuple[Any, ...], set[int]](set)
    for each in dict.fromkeys(elements):
        codes[each[:4]].add(each.code)
        if each.scale != NAN_SCALE:
            pools[each.how].append(each)
    causes: dict[Converted, Cause] = {}
    traits: dict[str, Any] = {}
    for how, pool in sorted(pools.items(), key=lambda item: -len(item[1])):
        if any(each.code != each.modelled for each in pool):
            pool.sort(key=lambda each: each.bits)
            found = _narrowing(how, pool, sides, traits) if how.narrows else _widening(how, pool, sides)
            # Arithmetic gives one input one result, so a second one shows that something else was converted.
            causes |= {each: cause for each, cause in found if len(codes[each[:4]]) == 1}
    return causes


def _columns(pool: list[Converted]) -> Integers:
    return np.array([each[1:] for each in pool], np.int64).reshape(-1, 5).T


def _modelled_behaviour(how: Arithmetic, seeds: Integers) -> Behaviour:
    directed = {UP: "up", DOWN: "down"}.get(how.direction, "truncate")
    rounding = _ROUNDINGS.get(how.rounding, directed)
    return Behaviour(
        how.source.mantissa_bits,
        None if how.rounding in (Rounding.NEAREST, Rounding.BY_MODE) else seeds,
        how.result,
        overflow="largest" if how.clamps_overflow else "beyond",
        rounding=rounding,
        underflow="flush-results"
        if how.flushes_outputs
        else "flush-inputs"
        if how.flushes_inputs
        else "gradual",
        negative=how.negative.name.lower(),
    )


def _narrowing(
    how: Arithmetic, pool: list[Converted], sides: Sides, traits: dict[str, Any]
) -> Iterator[tuple[Converted, Cause]]:
    """`traits` holds what the larger pools have shown, since a mode with few cases could fit many faults."""
    source = how.source
    finite = [each for each in pool if each.bits & ~source.sign_bit <= source.max_code]
    bits, seeds, scales, modelled, codes = _columns(finite)
    inputs = Inputs(source, scales)
    model, values = _modelled_behaviour(how, seeds), inputs.decode(bits)
    found = model
    for trait, choice in traits.items():
        changed = with_trait(found, trait, choice)
        found = max(found, changed, key=lambda each: int((each.results(values) == codes).sum()))
    if not (fitted := fit(found, inputs, bits, codes) if finite else found):
        return
    # Among many unexplained results, a few fit some trait by chance.
    was_wrong = (found.results(values) != codes) & (codes != modelled)
    is_mended = fitted.results(values)[was_wrong] == codes[was_wrong]
    if is_mended.sum() < _FEWEST_AMONG_OTHERS and not is_mended.all():
        fitted = found
    for trait in ("format", "shift", *CHOICES):
        if getattr(fitted, trait) != getattr(found, trait):
            if is_borne_out(fitted, found, trait, values, codes):
                traits.setdefault(trait, getattr(fitted, trait))
            else:
                fitted = with_trait(fitted, trait, getattr(found, trait))
    a, b = (fitted, model) if sides.a == "{a}" else (model, fitted)
    walk = Walk(a, b)
    is_predicted = (model.results(values) == modelled) & (fitted.results(values) == codes)
    labels = walk.labels(walk.predict(values))
    for index in np.flatnonzero(is_predicted & (codes != modelled)):
        yield finite[index], walk.causes[labels[index]]
    if (~is_predicted & (codes != modelled)).sum() > _MOST_UNEXPLAINED * len(finite):
        return
    for each in set(pool).difference(finite):
        results = (each.code, each.modelled) if sides.a == "{a}" else (each.modelled, each.code)
        if each.code != each.modelled:
            yield each, special_cause(source, each.bits, a, b, results)


def _widening(how: Arithmetic, pool: list[Converted], sides: Sides) -> Iterator[tuple[Converted, Cause]]:
    bits, _, scales, modelled, codes = _columns(pool)
    if found := read_widening(Inputs(how.source, scales), how.source, how.result, bits, codes):
        model = Reading(bits, how.source, how.result, modelled, scales)
        labels, causes = widening_labels(*((found, model) if sides.a == "{a}" else (model, found)))
        is_named = np.array([cause.kind != UNEXPLAINED.kind for cause in causes])[labels]
        if (~is_named & (codes != modelled)).mean() > _MOST_UNEXPLAINED:
            return
        for index in np.flatnonzero(is_named & (codes != modelled)):
            yield pool[index], causes[labels[index]]
