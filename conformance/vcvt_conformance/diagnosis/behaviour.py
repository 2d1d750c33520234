"""A family of narrowing casts, right and wrong, whose members differ in named traits."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from vcvt.isa import BF16, F16, Format, Specials, ones
from vcvt_conformance.casts import Values
from vcvt_conformance.code_arrays import Flags, Floats, Integers, magnitudes, places

Overflow = str | int | tuple[int, int]  # by name; a lower code to saturate at; or the code for each sign


@dataclass(frozen=True)
class Behaviour:
    """The fields from `format` on are its traits, in the order in which differences are put down to them."""

    precision: int  # the mantissa bits of the source that it works on
    seed: int | Integers | None  # an array has one for each input
    format: Format
    shift: int = 0  # it first multiplies by this power of two
    overflow: Overflow = "beyond"
    overflow_test: str = "after"
    rounding: str = "nearest"
    subnormal_rounding: str | None = None  # where it is not `rounding`
    carry: str = "kept"
    underflow: str = "gradual"
    flips_underflow: bool = False  # the sign of the zero that a negative value rounds to
    flips_zero: bool = False  # the sign that -0 gives
    negative: str = "magnitude"  # what a negative input gives, where the format has no sign

    def results(self, values: Values) -> Integers:
        """For finite inputs."""
        fmt, normal = self.format, 1 << self.format.mantissa_bits
        if self.shift:
            values = values._replace(magnitude=np.ldexp(values.magnitude, self.shift))
        place = places(values.magnitude, fmt)
        position = _Position(self, values, place)
        codes: Integers = ROUNDINGS[self.rounding].round(position)
        if self.subnormal_rounding:
            codes = np.where(place < normal, ROUNDINGS[self.subnormal_rounding].round(position), codes)
        codes = codes.astype(np.int64)
        if self.carry != "kept":
            carries = (codes % normal == 0) & (codes > place) & ((self.carry == "lost") | (codes > normal))
            codes -= carries * normal
        flushed = {
            "gradual": place < 0,
            "flush-results": codes < normal,
            "flush-first": place < normal,
            "tested-first": place < 1,
            "flush-inputs": values.subnormal,
        }[self.underflow]
        codes = np.where(flushed, 0, codes)
        overflows = {
            "after": codes > fmt.max_code,
            "before": place > fmt.max_code,
            "top-binade": codes >= fmt.magnitudes - normal,
            "late": place >= fmt.max_code + 1,
        }[self.overflow_test]
        if isinstance(self.overflow, int):
            overflows = overflows | (codes > self.overflow)
        flips = np.where(values.magnitude == 0, self.flips_zero, self.flips_underflow)
        unsigned = (codes == 0) & (flips ^ (fmt.specials is Specials.ZERO_NAN))
        codes = np.minimum(codes, fmt.magnitudes) | (values.negative & ~unsigned) * fmt.sign_bit
        codes = np.where(overflows, np.take(self.overflow_codes(self.overflow), values.negative), codes)
        if fmt.signed or self.negative == "magnitude":
            return codes
        negative = values.negative & ((values.magnitude > 0) | (self.negative != "nan-below-zero"))
        return np.where(negative, 0 if self.negative == "zero" else fmt.default_nan, codes)

    def overflow_codes(self, overflow: Overflow) -> tuple[int, int]:
        if isinstance(overflow, tuple):
            return overflow
        fmt = self.format
        code = fmt.max_code + (overflow == "beyond" and fmt.specials is not Specials.NONE)
        code = overflow if isinstance(overflow, int) else code
        return code, code | fmt.sign_bit

    @property
    def seed_bits(self) -> int:
        return self.precision - self.format.mantissa_bits

    @property
    def seed_fractions(self) -> tuple[Any, Any, Any]:
        """Its top bits, its low bits, and all of them, in units of the result's last place."""
        seed, bits = 0 if self.seed is None else self.seed, self.seed_bits
        return (seed >> (32 - bits)) / 2**bits, (seed & ones(bits)) / 2**bits, seed / 2**32


class _Position(NamedTuple):
    behaviour: Behaviour
    values: Values
    place: Floats

    @property
    def below(self) -> Floats:
        return np.floor(self.place)

    @property
    def fraction(self) -> Floats:
        return self.place - self.below

    @property
    def cut(self) -> Floats:
        """Without the bits that fall off when a subnormal result is shifted into place."""
        unit = 2.0**self.behaviour.seed_bits
        return np.floor(self.place * unit) / unit

    def directed(self, away: Flags | bool) -> Floats:
        return self.below + ((self.fraction > 0) & away)

    def nearest(self, tie_away: Flags | bool) -> Floats:
        return self.below + np.where(self.fraction == 0.5, tie_away, self.fraction > 0.5)

    def by_seed(self, which: int) -> Floats:
        rises: Flags = self.fraction >= 1 - self.behaviour.seed_fractions[which]
        return self.below + rises

    def twice(self, first: Format) -> Floats:
        rounded = magnitudes(np.rint(places(self.values.magnitude, first)).astype(np.int64), first)
        return np.rint(places(rounded, self.behaviour.format))

    def seed_in_mantissa(self, wraps: bool) -> Floats:
        """The seed's top bits are added before the value is shifted into place."""
        half, exponent = np.frexp(self.values.magnitude)
        added = self.behaviour.seed_fractions[0] / 2 ** (self.behaviour.format.mantissa_bits + 1)
        half += added * (half > 0)
        return places(np.ldexp(half - 0.5 * (wraps & (half >= 1)), exponent), self.behaviour.format)


class Rounder(NamedTuple):
    kind: str
    words: str
    round: Callable[[_Position], Floats]
    takes_seed: bool = False


# The more usual come first.
ROUNDINGS = {
    "nearest": Rounder("rounding", "rounds to nearest even", lambda at: np.rint(at.place)),
    "top-bits": Rounder("stochastic", "adds the seed's top bits", lambda at: at.by_seed(0), True),
    "truncate": Rounder("truncation", "truncates toward zero", lambda at: at.below),
    "ties-away": Rounder("ties-away", "rounds ties away from zero", lambda at: at.nearest(True)),
    "ties-to-zero": Rounder("rounding", "rounds ties toward zero", lambda at: at.nearest(False)),
    "ties-up": Rounder("rounding", "rounds ties toward +Inf", lambda at: at.nearest(~at.values.negative)),
    "away": Rounder("rounding", "always rounds away from zero", lambda at: at.directed(True)),
    "up": Rounder("rounding", "always rounds toward +Inf", lambda at: at.directed(~at.values.negative)),
    "down": Rounder("rounding", "always rounds toward -Inf", lambda at: at.directed(at.values.negative)),
    "no-sticky": Rounder(
        "rounding", "loses the bits that it shifts out of a subnormal result", lambda at: np.rint(at.cut)
    ),
    "via-f16": Rounder("double-rounding", "rounds twice, first to f16", lambda at: at.twice(F16)),
    "via-bf16": Rounder("double-rounding", "rounds twice, first to bf16", lambda at: at.twice(BF16)),
    "low-bits": Rounder("low-seed-bits", "adds the seed's low bits", lambda at: at.by_seed(1), True),
    "all-bits": Rounder(
        "stochastic", "uses more seed bits for a subnormal result", lambda at: at.by_seed(2), True
    ),
    "wide-seed": Rounder(
        "stochastic",
        "uses more seed bits for a subnormal result, and gives zero below half the smallest",
        lambda at: at.by_seed(2) * (at.place >= 0.5),
        True,
    ),
    "add-first": Rounder(
        "stochastic",
        "adds the seed before it shifts a subnormal result into place",
        lambda at: np.floor(at.seed_in_mantissa(wraps=False)),
        True,
    ),
    "add-nearest": Rounder(
        "stochastic",
        "adds the seed and then rounds to nearest",
        lambda at: np.rint(at.seed_in_mantissa(wraps=False)),
        True,
    ),
    "wrap-truncate": Rounder(
        "lost-carry",
        "adds the seed to the mantissa, loses the carry, and truncates",
        lambda at: np.floor(at.seed_in_mantissa(wraps=True)),
        True,
    ),
    "wrap-nearest": Rounder(
        "lost-carry",
        "adds the seed to the mantissa, loses the carry, and rounds to nearest",
        lambda at: np.rint(at.seed_in_mantissa(wraps=True)),
        True,
    ),
}
