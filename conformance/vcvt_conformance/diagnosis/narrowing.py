"""Says which trait accounts for a difference between two narrowings: on some inputs, or in cells of all."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from vcvt.fast import Words
from vcvt.isa import Format
from vcvt_conformance.casts import (
    BOTH_NAN,
    CELL_COLUMNS,
    LABEL,
    NANS,
    OTHERWISE,
    RESULT_A,
    RESULT_B,
    Inputs,
    Values,
    nan_bounds,
)
from vcvt_conformance.code_arrays import Integers, is_nan, unsigned
from vcvt_conformance.diagnosis.behaviour import Behaviour
from vcvt_conformance.diagnosis.bisection import changes
from vcvt_conformance.diagnosis.traits import CHOICES, INFINITY, NAN, format_cause, trait_cause
from vcvt_conformance.findings import UNEXPLAINED, Cause


class Walk:
    """One behaviour is changed into the other a trait at a time. The last change to matter is the cause.

    Where the formats differ, a change must matter in both. Otherwise the format is the cause.
    """

    def __init__(self, a: Behaviour, b: Behaviour) -> None:
        first, last = sorted((a, b), key=_oddness)
        traits, walk = zip(("format", first), *_steps(first, last), strict=True)
        self.causes = [trait_cause(trait, a, b) for trait in traits]
        self.ends = [0, -1] if first is a else [-1, 0]  # the rows of a and b in a prediction
        formats = dict.fromkeys((first.format, last.format))
        self._steps = [replace(step, format=fmt) for fmt in formats for step in walk]

    def predict(self, values: Values) -> Integers:
        """A row for each step."""
        return np.stack([step.results(values) for step in self._steps])

    def labels(self, predicted: Integers) -> Integers:
        """For each input, the place of its cause."""
        walks = predicted.reshape(len(predicted) // len(self.causes), len(self.causes), predicted.shape[1])
        labels = np.zeros(predicted.shape[1], np.int64)
        for step in range(1, len(self.causes)):
            labels[(walks[:, step] != walks[:, step - 1]).all(axis=0)] = step
        return labels


_NAN, _NUMBER, _INFINITY, _FORMAT = range(1, 5)  # labels; the other traits' follow


def narrowing_cells(
    inputs: Inputs, a: Behaviour, b: Behaviour, bits: Words, results: tuple[Integers, Integers]
) -> tuple[Words, list[Cause]]:
    """Divides the inputs into cells, in each of which one trait accounts for a difference."""
    source, walk = inputs.source, Walk(a, b)

    def predict(numbers: Integers) -> Integers:
        return walk.predict(inputs.decode(numbers))

    specials = np.array([1, 2, source.sign_bit + 1, source.sign_bit + 2]) + source.max_code
    starts = np.union1d(changes(predict, source.width), [0, source.sign_bit, *specials])
    predicted, cells = predict(starts), np.zeros((starts.size, CELL_COLUMNS), np.int64)
    cells[:, : LABEL + 1] = np.stack(
        [starts, *predicted[walk.ends], _FORMAT + walk.labels(predicted)], axis=1
    )
    for row in np.flatnonzero(unsigned(starts, source) > source.max_code):
        cell, start = cells[row], int(starts[row])
        cell[[LABEL, OTHERWISE, BOTH_NAN]] = _INFINITY if source.is_inf(start) else (_NAN, _NUMBER, _NAN)
        cell[NANS:] = *nan_bounds(a.format), *nan_bounds(b.format)
        cell[[RESULT_A, RESULT_B]] = [_special_result(each, inputs, start) for each in (a, b)]
        if a.format is not b.format:
            cell[LABEL] = _FORMAT
    nans = is_nan(bits, source)
    number = _number_cause(
        *(is_nan(codes[nans], each.format).all() for each, codes in zip((a, b), results, strict=True))
    )
    return cells.astype(np.uint32), [UNEXPLAINED, NAN, number, INFINITY, *walk.causes]


def special_cause(source: Format, bits: int, a: Behaviour, b: Behaviour, results: tuple[int, int]) -> Cause:
    """Of one NaN or Inf."""
    if a.format is not b.format and results == tuple(
        _special_result(each, Inputs(source), bits) for each in (a, b)
    ):
        return format_cause(a.format, b.format)
    return (
        INFINITY
        if source.is_inf(bits)
        else _number_cause(a.format.is_nan(results[0]), b.format.is_nan(results[1]))
    )


def _number_cause(a_keeps_nan: object, b_keeps_nan: object) -> Cause:
    if a_keeps_nan == b_keeps_nan:
        return NAN
    return Cause(NAN.kind, f"{'{b}' if a_keeps_nan else '{a}'} turns a NaN into a number")


def _oddness(behaviour: Behaviour) -> tuple[int, str]:
    """Starting from the more usual gives the same counts whichever cast is named first."""
    usual = sum(getattr(behaviour, trait) == next(iter(choices)) for trait, choices in CHOICES.items())
    return bool(behaviour.shift) - usual, repr(behaviour)


def _steps(behaviour: Behaviour, goal: Behaviour) -> Iterator[tuple[str, Behaviour]]:
    for trait in ("shift", *CHOICES):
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
