"""Divides a narrowing's inputs into cells, in each of which one trait accounts for a difference."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from vcvt.fast import Words
from vcvt.isa import ones
from vcvt_conformance.casts import LABEL, OTHERWISE, RESULT_A, RESULT_B, Inputs, Integers, is_nan
from vcvt_conformance.diagnosis.behaviour import Behaviour
from vcvt_conformance.diagnosis.bisection import changes
from vcvt_conformance.diagnosis.traits import CHOICES, INFINITY, NAN, trait_cause
from vcvt_conformance.findings import UNEXPLAINED, Cause

_NAN, _INFINITY, _FORMAT = range(1, 4)  # labels; the other traits' follow


def narrowing_cells(
    inputs: Inputs, a: Behaviour, b: Behaviour, bits: Words, results: tuple[Integers, Integers]
) -> tuple[Words, list[Cause]]:
    """One behaviour is changed into the other a trait at a time. The last change to matter is the cause.

    Where the formats differ, a change must matter in both. Otherwise the format is the cause.
    """
    causes, source = [UNEXPLAINED, _nan_cause(inputs, a, b, bits, results), INFINITY], inputs.source
    first, last = sorted((a, b), key=_oddness)
    traits, walk = zip(("format", first), *_steps(first, last), strict=True)
    causes += [trait_cause(trait, a, b) for trait in traits]
    steps = [replace(step, format=fmt) for fmt in dict.fromkeys((first.format, last.format)) for step in walk]

    def predict(numbers: Integers) -> Integers:
        values = inputs.decode(numbers)
        return np.stack([step.results(values) for step in steps])

    specials = np.array([1, 2, source.sign_bit + 1, source.sign_bit + 2]) + source.max_code
    starts = np.union1d(changes(predict, source.width), [0, source.sign_bit, *specials])
    predicted = predict(starts)
    labels = np.full(starts.size, _FORMAT)
    walks = predicted.reshape(-1, len(walk), starts.size)
    for step in range(1, len(walk)):
        labels[(walks[:, step] != walks[:, step - 1]).all(axis=0)] = _FORMAT + step
    ends = (predicted[0], predicted[-1]) if first is a else (predicted[-1], predicted[0])
    cells = np.stack([starts, *ends, labels, np.zeros_like(labels)], axis=1)

    for row in np.flatnonzero(starts & ones(source.width - 1) > source.max_code):
        cell, start = cells[row], int(starts[row])
        cell[LABEL] = cell[OTHERWISE] = _INFINITY if source.is_inf(start) else _NAN
        if a.format is not b.format:
            cell[RESULT_A], cell[RESULT_B] = (_special_result(each, inputs, start) for each in (a, b))
            cell[LABEL] = _FORMAT
    return cells.astype(np.uint32), causes


def _oddness(behaviour: Behaviour) -> tuple[int, str]:
    """Starting from the more usual gives the same counts whichever cast is named first."""
    usual = sum(getattr(behaviour, trait) == next(iter(choices)) for trait, choices in CHOICES.items())
    return -usual, repr(behaviour)


def _steps(behaviour: Behaviour, goal: Behaviour) -> Iterator[tuple[str, Behaviour]]:
    for trait in CHOICES:
        changes = {trait: getattr(goal, trait)}
        if trait == "rounding":
            changes |= {"seed": goal.seed, "precision": goal.precision}
        if (changed := replace(behaviour, **changes)) != behaviour:
            behaviour = changed
            yield trait, behaviour


def _special_result(behaviour: Behaviour, inputs: Inputs, bits: int) -> int:
    """The format's own code for a NaN or Inf."""
    if inputs.source.is_nan(bits):
        return behaviour.format.default_nan
    return behaviour.overflow_codes(behaviour.overflow)[int(inputs.decode(np.array([bits])).negative[0])]


def _nan_cause(
    inputs: Inputs, a: Behaviour, b: Behaviour, bits: Words, results: tuple[Integers, Integers]
) -> Cause:
    nans = is_nan(bits, inputs.source)
    losing = [
        name
        for name, behaviour, codes in zip(("{a}", "{b}"), (a, b), results, strict=True)
        if not is_nan(codes[nans], behaviour.format).all()
    ]
    return Cause("nan", f"{losing[0]} turns a NaN into a number") if len(losing) == 1 else NAN
