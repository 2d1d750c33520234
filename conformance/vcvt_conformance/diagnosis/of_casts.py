"""Says why two casts differ.

Each cast is first matched to known behaviours on a sample. The match predicts every result, so the
comparison can count the inputs that bear it out; the rest are unexplained.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from vcvt.fast import Words
from vcvt.isa import F32, Format, ones
from vcvt_conformance.casts import NO_CELLS, Cast, Inputs
from vcvt_conformance.code_arrays import Integers
from vcvt_conformance.diagnosis.behaviour import Behaviour
from vcvt_conformance.diagnosis.fitting import fit, sample
from vcvt_conformance.diagnosis.hints import hint
from vcvt_conformance.diagnosis.narrowing import narrowing_cells
from vcvt_conformance.diagnosis.traits import INFINITY, NAN
from vcvt_conformance.diagnosis.widening import read_widening, widening_cells
from vcvt_conformance.findings import UNEXPLAINED, Cause
from vcvt_vectors.format import Span


class Diagnosis(NamedTuple):
    cells: Words
    causes: list[Cause]  # by label
    narrow: tuple[Format, Format]  # the formats that the casts seem to use
    is_scaled: tuple[bool, bool] = (False, False)  # whether a sample of all inputs shows a factor in each


def usual_behaviour(cast: Cast) -> Behaviour:
    rounding = "nearest" if cast.seed is None else "top-bits"
    return Behaviour(cast.precision, cast.seed, cast.result, rounding=rounding)


def diagnose(
    a: Cast, b: Cast, inputs: Inputs, span: Span, evaluate: Callable[[Cast, Words], Integers]
) -> Diagnosis:
    is_whole = span.size > ones(inputs.source.width)
    if a.widens:
        bits = np.arange(span.first, span.last + 1, dtype=np.uint32)
        results = evaluate(a, bits), evaluate(b, bits)
        first, second = (
            read_widening(inputs, cast.source, cast.result, bits, results[cast is b]) for cast in (a, b)
        )
        if first and second:
            return Diagnosis(*widening_cells(first, second, bits), (first.source, second.source))
        narrow = (first or a).source, (second or b).source
        return Diagnosis(NO_CELLS, [UNEXPLAINED], narrow)
    bits = sample(inputs, span, [each for cast in (a, b) for each in _starts(cast)])
    results = evaluate(a, bits), evaluate(b, bits)
    one, other = (_best_fit(cast, inputs, bits, results[cast is b]) for cast in (a, b))
    if one and other:
        cells, causes = narrowing_cells(inputs, one, other, bits, results)
        if is_whole:
            return Diagnosis(cells, causes, (one.format, other.format), (one.shift != 0, other.shift != 0))
        return Diagnosis(cells, list(map(_hedged, causes)), (one.format, other.format))
    name, cast = ("{b}", b) if one else ("{a}", a)
    text = hint(name, cast, usual_behaviour(cast), inputs, bits, results[cast is b]) if is_whole else None
    narrow = one.format if one else a.result, other.format if other else b.result
    return Diagnosis(NO_CELLS, [Cause(UNEXPLAINED.kind, text or UNEXPLAINED.wording)], narrow)


def _starts(cast: Cast) -> list[Behaviour]:
    """A user's function may widen a 16-bit input first, and then takes more bits of the seed."""
    usual, may_widen = usual_behaviour(cast), cast.is_users and cast.seed is not None
    return list(dict.fromkeys([usual, replace(usual, precision=F32.mantissa_bits)])) if may_widen else [usual]


def _best_fit(cast: Cast, inputs: Inputs, bits: Words, results: Integers) -> Behaviour | None:
    fits = [found for start in _starts(cast) if (found := fit(start, inputs, bits, results))]
    return max(fits, key=lambda each: int((each.results(inputs.decode(bits)) == results).sum()), default=None)


def _hedged(cause: Cause) -> Cause:
    """On a part of the inputs, many faults look alike."""
    is_plain = cause.kind in (UNEXPLAINED.kind, NAN.kind, INFINITY.kind)
    return cause if is_plain else cause._replace(wording=f"on these inputs it is as if {cause.wording}")
