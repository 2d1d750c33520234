"""Restates what Triton's conversion test asserts about the fp8 instructions, as published sweeps.

The expected values are worked out here on exact fractions, from the test's own description of each format.
Neither model has a part in them, and nor does vcvt's table of formats. docs/evidence.md gives the recipe.
"""

import sys
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise, product
from pathlib import Path
from typing import NamedTuple

from vcvt.asm import load_program
from vcvt.isa import DEFAULT_MODE, FP16_OVFL, WORD, Target, find_target, ones
from vcvt_vectors.format import Case, Group, Origin, Sweep, VectorFile, render
from vcvt_vectors.store import write_atomically

SOURCE = (
    "https://github.com/triton-lang/triton/blob/8d749c1660d399b71d8a115bd0aacfa7f955d65b"
    "/python/test/unit/language/test_conversions.py"
)
_HEADER = "# Written by `make vectors`. This is what a test expects on the chip, not captured output.\n"
_NOTE = (
    "Every {} that Triton's conversion test asserts of the fp8 instructions on this chip. Triton's CI runs "
    "the test there, but no log of a run was seen. A value's low two bits give its place among the four "
    "that are converted together, so each sweep holds one place and one sign, and an input's number is the "
    "magnitude's bits without those two. The other three places hold 0 here, where the test has the value's "
    "neighbours, and the mask leaves their results out."
)
_PLACES = 4

_Run = tuple[int, ...]  # the first magnitude that gives a result, then the result's registers


class _Float(NamedTuple):
    """A format as the test describes it."""

    name: str  # in mnemonics
    exponent_bits: int
    mantissa_bits: int
    bias: int
    largest: int  # the code of the largest finite value
    fnuz: bool = False  # the code of -0 means NaN

    @property
    def width(self) -> int:
        return 1 + self.exponent_bits + self.mantissa_bits

    @property
    def sign(self) -> int:
        return 1 << (self.width - 1)

    @property
    def infinity(self) -> int:
        return self.largest + 1

    def signed(self, magnitude: int, negative: bool) -> int:
        return magnitude | self.sign if negative and (magnitude or not self.fnuz) else magnitude

    def value(self, code: int) -> Fraction:
        exponent, fraction = divmod(code, 1 << self.mantissa_bits)
        significand = fraction + (1 << self.mantissa_bits if exponent else 0)
        return significand * Fraction(2) ** (max(exponent, 1) - self.bias - self.mantissa_bits)

    def code(self, value: Fraction) -> int:
        """The largest code that is no greater than a value."""
        return bisect_right(range(self.largest + 1), value, key=self.value) - 1


_F32, _F16, _BF16 = (
    _Float("f32", 8, 23, 127, 0x7F7FFFFF),
    _Float("f16", 5, 10, 15, 0x7BFF),
    _Float("bf16", 8, 7, 127, 0x7F7F),
)


class _Chip(NamedTuple):
    """The instructions that Triton compiles a cast to."""

    target: Target
    narrow: Sequence[_Float]
    wide: Sequence[_Float]
    scaled: bool  # it takes the scaled forms, with the inline constant 1.0


_CHIPS = (
    # Here f16 and bf16 go through f32, and so reach the same instructions.
    _Chip(
        find_target("gfx942"),
        (_Float("fp8", 4, 3, 8, 0x7F, fnuz=True), _Float("bf8", 5, 2, 16, 0x7F, fnuz=True)),
        (_F32,),
        scaled=False,
    ),
    _Chip(
        find_target("gfx950"),
        (_Float("fp8", 4, 3, 7, 0x7E), _Float("bf8", 5, 2, 15, 0x7B)),
        (_F32, _F16, _BF16),
        scaled=True,
    ),
)


def published_texts() -> Iterator[tuple[Path, str]]:
    """Each file's path under `published/`, and its text."""
    for chip, (name, groups_of) in product(_CHIPS, {"narrowing": _narrowing, "widening": _widening}.items()):
        target = chip.target
        origin = Origin("published", "vendor-test", SOURCE, f"{target.name} (Triton's CI)")
        groups = tuple(group for pair in product(chip.narrow, chip.wide) for group in groups_of(chip, *pair))
        file = VectorFile(Path(), target.name, target, origin, groups, note=_NOTE.format(name))
        yield Path(target.name, f"triton-{name}.yaml"), _HEADER + render(file)


def _narrowing(chip: _Chip, narrow: _Float, wide: _Float) -> Iterator[Group]:
    """Of four neighbours, two go into the low half of a register and two into the high half."""
    sources = ("v1", "v2") if wide is _F32 else ("v1",)
    operands = ["v0", *sources, *(["1.0"] if chip.scaled else [])]
    low = f"{_prefix(chip)}_{narrow.name}_{wide.name} {', '.join(operands)}"
    high = f"{low} op_sel:[{'0,' * (len(operands) - 1)}1]"
    halves = [_group(chip, asm, DEFAULT_MODE | FP16_OVFL) for asm in (low, high)]
    firsts, last = _nearest_even(narrow, wide), wide.code(narrow.value(narrow.largest))
    for place, negative in product(range(_PLACES), (False, True)):
        index, offset = divmod(place % 2 * wide.width, 32)
        codes = (narrow.signed(code, negative) for code in range(narrow.largest + 1))
        runs = [(first, code << (8 * place)) for first, code in zip(firsts, codes, strict=True)]
        given = dict.fromkeys(sources, 0) | {sources[index]: wide.signed(place, negative) << offset}
        sweep = _sweep(sources[index], offset, wide, place, runs, last)
        yield replace(halves[place // 2], inputs=given, masks={"v0": 0xFF << (8 * place)}, sweep=sweep)
    if not narrow.fnuz:  # the test of clamping leaves FNUZ out
        yield replace(halves[0], masks={"v0": 0xFFFF}, cases=tuple(_clamping(narrow, wide, sources)))


def _nearest_even(narrow: _Float, wide: _Float) -> list[int]:
    """For each narrow magnitude, the first wide one that rounds to it. Every midpoint is a wide value."""
    values = map(narrow.value, range(narrow.largest + 1))
    midpoints = (wide.code((below + above) / 2) for below, above in pairwise(values))
    return [0, *(midpoint + code % 2 for code, midpoint in enumerate(midpoints, 1))]


def _clamping(narrow: _Float, wide: _Float, sources: Sequence[str]) -> Iterator[Case]:
    """The test fills a tensor with one value: 100 past the largest, Inf, or NaN."""

    def filled(code: int) -> dict[str, int]:
        return dict.fromkeys(sources, code * (WORD // ones(wide.width)))

    largest = narrow.value(narrow.largest)
    past = wide.code(largest + 100)  # which is also the nearest code, in each of these formats
    magnitudes = [past, wide.infinity] if wide.value(past) > largest else [wide.infinity]
    for magnitude, negative in product(magnitudes, (False, True)):
        clamped = narrow.signed(narrow.largest, negative)
        yield Case(filled(wide.signed(magnitude, negative)), {"v0": (clamped << 8) | clamped})
    yield Case(filled(wide.infinity | (1 << (wide.mantissa_bits - 1))), {"v0": 0}, match="nan")


def _widening(chip: _Chip, narrow: _Float, wide: _Float) -> Iterator[Group]:
    """Four neighbours lie in one register, and each half of it gives two results."""
    results, operands = (("v0", "v1"), "v[0:1], v2") if wide is _F32 else (("v0",), "v0, v2")
    name = f"{_prefix(chip)}_{wide.name}_{narrow.name}"
    if chip.scaled:
        texts = f"{name} {operands}, 1.0", f"{name} {operands}, 1.0 op_sel:[1,0,0]"
    else:
        texts = f"{name}_e32 {operands}", f"{name}_sdwa {operands} src0_sel:WORD_1"
    halves = [_group(chip, asm, DEFAULT_MODE) for asm in texts]
    widened = [wide.code(narrow.value(code)) for code in range(narrow.largest + 1)]

    def registers(element: int, place: int) -> _Run:
        joined = element << (place % 2 * wide.width)
        return tuple((joined >> (32 * index)) & WORD for index in range(len(results)))

    for place, negative in product(range(_PLACES), (False, True)):
        first = int(negative and narrow.fnuz)
        runs = [(code, *registers(wide.signed(exact, negative), place)) for code, exact in enumerate(widened)]
        yield replace(
            halves[place // 2],
            inputs={"v2": (place | negative * narrow.sign) << (8 * place)},
            masks=dict(zip(results, registers(ones(wide.width), place), strict=True)),
            sweep=_sweep("v2", 8 * place, narrow, place, runs[first:], narrow.largest),
        )
    if narrow.fnuz:
        yield replace(halves[0], cases=(Case({"v2": 0x80808080}, dict.fromkeys(results, 0), match="nan"),))


def _prefix(chip: _Chip) -> str:
    return "v_cvt_scalef32_pk" if chip.scaled else "v_cvt_pk"


def _group(chip: _Chip, asm: str, mode: int) -> Group:
    return Group(asm, load_program(asm, chip.target), mode=mode)


def _sweep(register: str, offset: int, source: _Float, place: int, runs: Sequence[_Run], last: int) -> Sweep:
    """Of the magnitudes that the runs cover up to `last`, those that the test puts in this place."""
    end = (last - place) // _PLACES
    # Where several runs start before the same input of this place, the last of them holds it.
    starts = {-((place - first) // _PLACES): tuple(result) for first, *result in runs}
    kept = tuple((start, *result) for start, result in starts.items() if start <= end)
    return Sweep(register, source.width - 3, offset + 2, kept[0][0], end, kept)


if __name__ == "__main__":
    for path, text in published_texts():
        write_atomically(Path(sys.argv[1], path), text)
