"""Guesses at why a narrowing is unlike every known behaviour. Often the call is at fault, not the cast."""

from dataclasses import replace
from itertools import product

import numpy as np

from vcvt.fast import Words
from vcvt.isa import F32
from vcvt_conformance.casts import Cast, CastKind, Inputs
from vcvt_conformance.code_arrays import Integers
from vcvt_conformance.diagnosis.behaviour import Behaviour
from vcvt_conformance.diagnosis.fitting import formats_like

_MOST_SHIFT = 16


def hint(
    name: str, cast: Cast, usual: Behaviour, inputs: Inputs, bits: Words, results: Integers
) -> str | None:
    values = inputs.decode(bits)
    if cast.kind is CastKind.C and cast.precision < F32.mantissa_bits:
        return (
            f"{name} is called with {inputs.source.name} bits; if it takes a float, add ,from=f32 to its name"
        )
    if np.ptp(results) == 0:
        return f"{name} gave the same result on a sample of every kind of input"
    small = ~values.negative & (values.magnitude >= 1) & (values.magnitude < 7)
    if small.any() and (abs(results[small] - values.magnitude[small]) <= 1).all():
        return f"{name} seems to return values, not codes; take the bits with .view, not .astype"
    shifts = [sign * size for size in range(1, _MOST_SHIFT + 1) for sign in (1, -1)]
    for shift, fmt in product(shifts, formats_like(usual.format)):
        scaled = replace(usual, format=fmt).results(
            values._replace(magnitude=np.ldexp(values.magnitude, -shift))
        )
        in_range = (scaled > 0) & (scaled < fmt.max_code)
        if in_range.any() and (scaled == results)[in_range].mean() > 0.8:
            return f"{name} seems to divide by {2.0**shift:g} more, as a scale or bias would; check its scale"
    return None
