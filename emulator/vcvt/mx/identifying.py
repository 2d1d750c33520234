"""`identify_mx`: which recipe made a tensor's scales, and whether its codes are the instruction's."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from vcvt.api import Tensor, read_floats, refusing_without_memory
from vcvt.arguments import as_switch
from vcvt.document import Block, Table, Verdict
from vcvt.errors import VcvtError
from vcvt.isa import F32, WORD, ones
from vcvt.machine import NAN_SCALE
from vcvt.mx.blocks import Bytes, Elements, Stored, Values, find_elements, read_stored, scales_of
from vcvt.mx.layout import Shape, Tile
from vcvt.mx.recipes import Recipe, recipes_for, scale_steps
from vcvt.result import Result, Status
from vcvt.text import counted, listed

_MOST_EXAMPLES = 10


class Departure(NamedTuple):
    position: Shape  # in the scales for a scale, and in the values for a code
    found: int
    expected: int | None  # None where the values are not known
    value: (
        float  # a block's largest magnitude, or without the values its largest code's; for a code, its value
    )


@dataclass
class Departures:
    count: int = 0
    examples: list[Departure] = field(default_factory=list)

    def to_json(self) -> dict[str, Any]:
        """A value is text, since JSON has no Inf or NaN."""
        examples = [
            each._asdict() | {"position": list(each.position), "value": repr(each.value)}
            for each in self.examples
        ]
        return {"count": self.count, "examples": examples}


@dataclass(frozen=True, repr=False)
class MxMatch(Result):
    """What `identify_mx` found."""

    arch: str
    blocks: int
    scales: dict[str, Departures]  # from each recipe, the nearest first
    codes: Departures | None  # from the instruction, under the given scales; None without the values
    neighbours: int  # of those codes, how many are the value rounded the other way

    @property
    def recipes(self) -> tuple[str, ...]:
        """Those that give every scale."""
        return tuple(name for name, departures in self.scales.items() if not departures.count)

    @property
    def nearest(self) -> str:
        return next(iter(self.scales))

    @property
    def status(self) -> Status:
        if not self.recipes or (self.codes and self.codes.count):
            return Status.FAIL
        return Status.PASS if self.codes else Status.INCOMPLETE

    def summary(self) -> Iterator[Block]:
        yield Verdict(self.status.tone, self.status.upper(), [self._of_scales(), self._of_codes()])
        largest = "Largest magnitude" if self.codes else "Largest code's value"
        yield from _table(self.scales[self.nearest], ["Block", largest, "Scale", self.nearest], "d")
        if self.codes:
            yield from _table(self.codes, ["Element", "Value", "Code", self.arch], "#04x")

    def _of_scales(self) -> str:
        if self.recipes:
            verb = "are" if self.codes else "could be"
            return (
                f"The scales of {counted(self.blocks, 'block')} {verb} those of {listed(self.recipes, 'or')}."
            )
        return (
            f"No recipe gives these scales. The nearest is {self.nearest}, which departs in "
            f"{self.scales[self.nearest].count:,} of {counted(self.blocks, 'block')}."
        )

    def _of_codes(self) -> str:
        if not self.codes:
            return "Codes alone can only rule a recipe out. Give x to confirm one, and to check the codes."
        if not self.codes.count:
            return f"Under these scales, every code is the one that the model of {self.arch} gives."
        text = f"Under these scales, the model of {self.arch} departs in {counted(self.codes.count, 'code')}."
        if self.neighbours == self.codes.count:
            return f"{text} Each is its value rounded the other way, as by stochastic rounding."
        return text

    def to_json(self) -> dict[str, Any]:
        return {
            "status": self.status.value,
            "arch": self.arch,
            "blocks": self.blocks,
            "recipes": list(self.recipes),
            "nearest": self.nearest,
            "scales": {name: departures.to_json() for name, departures in self.scales.items()},
            "codes": self.codes and self.codes.to_json(),
            "neighbours": self.neighbours,
        }


def _table(departures: Departures, header: list[str], style: str) -> Iterator[Block]:
    rows = [
        [
            str(list(position)),
            f"{value:.9g}",
            *(format(each, style) for each in (found, expected) if each is not None),
        ]
        for position, found, expected, value in departures.examples
    ]
    if rows:
        yield Table(header[: len(rows[0])], rows, range(1, len(rows[0])))


@refusing_without_memory()
def identify_mx(
    codes: ArrayLike,
    scales: ArrayLike,
    fmt: str,
    arch: str,
    *,
    x: ArrayLike | None = None,
    axis: int = -1,
    packed: bool = True,
    fp16_ovfl: bool = True,
    rules: Mapping[str, str] | None = None,
) -> MxMatch:
    """Which recipes give these scales, or where they depart from the nearest.

    With `x`, the values that were quantised, it also compares the codes with the target's instruction.
    Without it, a recipe fits unless some block's largest code rules it out.
    """
    elements, saturates = find_elements(fmt, arch, rules), as_switch(fp16_ovfl, "fp16_ovfl")
    tensor = None if x is None else read_floats(x)
    stored = read_stored(codes, scales, elements.format, axis, packed, None)
    if tensor is not None:
        layout = stored.layout._replace(shape=tensor.array.shape)
        if tensor.array.ndim != stored.codes.ndim or layout.codes_shape != stored.codes.shape:
            raise VcvtError(f"x has the shape {layout.shape}, but the codes are of {stored.layout.shape}")
        stored = stored._replace(layout=layout)
    if not stored.scales.size:
        raise VcvtError("there are no blocks, so there is no recipe to identify")

    by_recipe = {name: Departures() for name in recipes_for(elements.name)}
    of_codes, neighbours = None if tensor is None else Departures(), 0
    for tile in stored.layout.tiles():
        if tensor is None or of_codes is None:
            _rule_out(stored, tile, elements, by_recipe)
        else:
            neighbours += _compare(tensor, stored, tile, elements, saturates, by_recipe, of_codes)
    ranked = dict(sorted(by_recipe.items(), key=lambda item: item[1].count))
    return MxMatch(elements.rules.target.name, stored.scales.size, ranked, of_codes, neighbours)


def _note(
    departures: Departures,
    tile: Tile,
    departs: NDArray[Any],
    found: Bytes,
    expected: Bytes | None,
    values: Any,
) -> None:
    places = np.flatnonzero(departs)
    departures.count += places.size
    for place in places[: _MOST_EXAMPLES - len(departures.examples)]:
        position = tile.position(place, found.shape[1])
        other = None if expected is None else int(expected.flat[place])
        departures.examples.append(
            Departure(position, int(found.flat[place]), other, float(values.flat[place]))
        )


def _compare(
    x: Tensor,
    stored: Stored,
    tile: Tile,
    elements: Elements,
    fp16_ovfl: bool,
    by_recipe: dict[str, Departures],
    of_codes: Departures,
) -> int:
    """Returns how many of the departing codes are neighbours."""
    values, (codes, scales) = Values.read(x, tile), stored.read(tile)
    maxima = {skips_nan: values.maxima(skips_nan) for skips_nan in (False, True)}
    for name, recipe in recipes_for(elements.name).items():
        largest = maxima[recipe.skips_nan]
        expected = scales_of(largest, recipe, elements.format, tile.inner)
        _note(by_recipe[name], tile, expected != scales, scales, expected, largest.view(np.float32))

    expected = elements.narrow(values.floats, scales, fp16_ovfl=fp16_ovfl)
    departs = (codes != expected) & (scales != NAN_SCALE)  # under which a code means nothing
    if not departs.any():
        return 0
    _note(of_codes, tile, departs, codes, expected, read_floats(values.floats).float_words().view(np.float32))
    down, up = (
        elements.narrow(values.floats, scales, fp16_ovfl=fp16_ovfl, random_bits=np.uint32(seed))
        for seed in (0, WORD)
    )
    return int(np.count_nonzero(departs & ((codes == down) | (codes == up))))


def _rule_out(stored: Stored, tile: Tile, elements: Elements, by_recipe: dict[str, Departures]) -> None:
    (codes, scales), fmt = stored.read(tile), elements.format
    largest = (codes & ones(fmt.width - 1)).max(axis=1, keepdims=True)
    values = np.array([fmt.value(code) for code in range(fmt.sign_bit)])[largest]
    for name, recipe in recipes_for(elements.name).items():
        _note(by_recipe[name], tile, ~_possible(recipe, elements)[scales, largest], scales, None, values)


@cache
def _possible(recipe: Recipe, elements: Elements) -> NDArray[np.bool_]:
    """By scale and by a block's largest code, whether any maximum gives both, rounding to nearest."""
    fmt, highest = elements.format, F32.max_code + (1 if recipe.skips_nan else 2)  # Inf, or a NaN
    steps = scale_steps(recipe, fmt)[0]
    maxima = np.minimum([0, F32.max_code, *(steps - 1), *steps], highest).astype(np.uint32)
    scales = scales_of(maxima, recipe, fmt, 1).reshape(-1)
    codes = np.minimum(elements.narrow(maxima.view(np.float32), scales, fp16_ovfl=True), fmt.max_code)
    possible = np.zeros((NAN_SCALE + 1, fmt.sign_bit), np.bool_)
    for scale in np.unique(scales):
        reached = codes[scales == scale]
        possible[scale, reached.min() : reached.max() + 1] = True
    possible[NAN_SCALE] = NAN_SCALE in scales
    possible[:, fmt.max_code + 1 :] = True  # an Inf or a NaN hides the block's largest number
    return possible
