"""A cast, and what each kind of spelling gives to make one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from vcvt.errors import VcvtError
from vcvt.fast import Words
from vcvt.isa import F32, Format, ones
from vcvt.machine import SCALE_BIAS
from vcvt_conformance.casts.numbers import Flags, Floats, Integers, as_f32, magnitudes
from vcvt_conformance.casts.runs import Runs


class Inputs(NamedTuple):
    """What is swept, and what both casts do to it first."""

    source: Format
    scale: int = SCALE_BIAS  # its exponent field
    absolute: bool = False
    negate: bool = False

    def decode(self, bits: Integers) -> "Values":
        size = bits & ones(self.source.width - 1)
        negative = ((bits != size) & (not self.absolute)) ^ self.negate
        scaled = np.ldexp(magnitudes(size, self.source), SCALE_BIAS - self.scale)
        return Values(scaled, negative, size >> self.source.mantissa_bits == 0)


class Values(NamedTuple):
    magnitude: Floats
    negative: Flags
    subnormal: Flags  # in the source's format


Convert = Callable[[Words], Integers]  # from bits to bits. It must pickle, and may overwrite its argument


class CastFailedError(VcvtError):
    """A cast raised, crashed or hung while it was being swept."""


@dataclass(frozen=True)
class Cast:
    spelling: str
    origin: str  # a kind of vector, "library" or "user"
    title: str
    source: Format
    result: Format
    convert: Convert
    precision: int  # the mantissa bits of the source that it works on
    seed: int | None = None
    table: Runs | None = None  # where all its results are known
    takes_seed: Callable[[], bool] | None = None  # where only a worker that has loaded it can tell

    @property
    def widens(self) -> bool:
        return self.source.width < self.result.width


@dataclass(frozen=True)
class CastSettings:
    """The command's options, and then a spelling's own."""

    random_bits: int | None = None
    scale: int = SCALE_BIAS  # its exponent field
    rules: Mapping[str, str] = field(default_factory=dict)
    flags: frozenset[str] = frozenset()


class Job(NamedTuple):
    wide: Format
    narrow: Format
    widens: bool
    settings: CastSettings


class Converter(NamedTuple):
    origin: str
    title: str
    convert: Convert
    table: Runs | None = None
    takes_seed: Callable[[], bool] | None = None


class CastSpec(NamedTuple):
    """A spelling that is understood, before the other cast and the options have fixed its formats."""

    make: Callable[[Job], Converter]
    narrow: Format | None = None
    wides: tuple[Format, ...] = (F32,)  # that it takes or gives itself, the usual one first
    widens: bool | None = None  # where it goes only one way
    options: tuple[str, ...] = ()
    narrowing_flags: tuple[str, ...] = ()  # the options that change no widening
    rules: tuple[str, ...] = ()  # those whose choice can change its results


def from_narrower(convert: Convert, source: Format, bits: Words) -> Integers:
    return convert(as_f32(bits, source))


def to_f32(convert: Convert, result: Format, bits: Words) -> Integers:
    return as_f32(convert(bits), result)
