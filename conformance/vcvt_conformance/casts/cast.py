"""A cast, and what each kind of spelling gives to make one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from vcvt.errors import VcvtError
from vcvt.fast import Words
from vcvt.isa import BF16, DEFAULT_MODE, F16, F32, FP16_OVFL, Format, Target
from vcvt.machine import SCALE_BIAS
from vcvt_conformance.casts.runs import Runs
from vcvt_conformance.code_arrays import Flags, Floats, Integers, magnitudes, unsigned
from vcvt_conformance.execution import Code


class Inputs(NamedTuple):
    """What is swept, and what both casts do to it first."""

    source: Format
    scale: int | Integers = SCALE_BIAS  # its exponent field; an array has one for each input
    absolute: bool = False
    negate: bool = False

    def decode(self, bits: Integers) -> "Values":
        size = unsigned(bits, self.source)
        negative = ((bits != size) & (not self.absolute)) ^ self.negate
        scaled = np.ldexp(magnitudes(size, self.source), SCALE_BIAS - self.scale)
        return Values(scaled, negative, (size >> self.source.mantissa_bits) == 0)


class Values(NamedTuple):
    magnitude: Floats
    negative: Flags
    subnormal: Flags  # in the source's format


Convert = Callable[[Words], Integers]  # from bits to bits. It may overwrite its argument


class CastFailedError(VcvtError):
    """A cast raised, crashed or hung while it was being swept."""


class CastKind(Enum):
    MODEL = auto()
    RECORDED = auto()
    LIBRARY = auto()  # an installed one
    PYTHON = auto()  # a user's function, which a worker imports
    C = auto()
    GPU_CODE = auto()  # a user's kernel or listing, on the model
    CALLABLE = auto()  # a user's function, which only this process has


@dataclass(frozen=True)
class Cast:
    spelling: str  # or a callable's name
    kind: CastKind
    title: str
    source: Format
    result: Format
    convert: Convert
    precision: int  # the mantissa bits of the source that it works on
    seed: int | None = None
    table: Runs | None = None  # where all its results are known
    code: Code | None = None  # what it runs besides vcvt, which a journal and a cluster must know
    takes_seed: Callable[[], bool] | None = None  # where only a process that has loaded it can tell
    recorded_as: str = ""  # the kind of the vectors that it is from

    @property
    def is_isolated(self) -> bool:
        """It may crash, hang, keep state or hold the GIL, so it runs in worker processes."""
        return self.kind in (CastKind.PYTHON, CastKind.C)

    @property
    def is_users(self) -> bool:
        return self.is_isolated or self.kind in (CastKind.CALLABLE, CastKind.GPU_CODE)

    @property
    def origin(self) -> str:
        """As JSON has it: a kind of vector, `library` or `user`."""
        if self.kind is CastKind.GPU_CODE:
            return "model"
        return "user" if self.is_users else self.recorded_as or self.kind.name.lower()

    @property
    def widens(self) -> bool:
        return self.source.width < self.result.width


@dataclass(frozen=True)
class CastSettings:
    """The diff's options, and then a spelling's own."""

    random_bits: int | None = None
    scale: int = SCALE_BIAS  # its exponent field
    rules: Mapping[str, str] = field(default_factory=dict)
    flags: frozenset[str] = frozenset()

    @property
    def mode(self) -> int:
        return DEFAULT_MODE | FP16_OVFL if "fp16-ovfl" in self.flags else DEFAULT_MODE

    def value(self, name: str) -> str | None:
        """Of an option such as `block=256`."""
        return next(
            (each.removeprefix(f"{name}=") for each in self.flags if each.startswith(f"{name}=")), None
        )


class Job(NamedTuple):
    """What a spelling is asked to make."""

    spelling: str
    wide: Format
    narrow: Format
    widens: bool
    settings: CastSettings
    target: Target | None = None  # of the other cast, for a listing that names none

    @property
    def ends(self) -> tuple[Format, Format]:
        """The source and the result."""
        return (self.narrow, self.wide) if self.widens else (self.wide, self.narrow)

    def cast(self, kind: CastKind, title: str, convert: Convert) -> Cast:
        seed = None if self.widens else self.settings.random_bits
        return Cast(self.spelling, kind, title, *self.ends, convert, self.wide.mantissa_bits, seed)


class CastSpec(NamedTuple):
    """A spelling that is understood, before the other cast and the options have fixed its formats."""

    make: Callable[[Job], Cast]
    narrow: Format | None = None
    wides: tuple[Format, ...] = (F32,)  # that it takes or gives itself, the usual one first
    widens: bool | None = None  # where it goes only one way
    options: tuple[str, ...] = ()
    narrowing_flags: tuple[str, ...] = ()  # the options that change no widening
    idle_flags: tuple[str, ...] = ()  # and those that change nothing under its rules
    rules: tuple[str, ...] = ()  # those whose choice can change its results
    target: Target | None = None


def users_spec(make: Callable[[Job], Cast]) -> CastSpec:
    return CastSpec(make, wides=(F32, F16, BF16), options=("random-bits", "scale"))
