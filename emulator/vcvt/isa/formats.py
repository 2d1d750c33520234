"""Number formats."""

import math
import struct
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

WORD = 0xFFFFFFFF
EACH_BYTE = 0x01010101  # a byte times this fills a word


def ones(width: int) -> int:
    return (1 << width) - 1


def join_words(words: Iterable[int]) -> int:
    """Registers as one number, the first lowest."""
    return sum(word << (32 * index) for index, word in enumerate(words))


class Specials(Enum):
    """Which codes of a format are not finite numbers."""

    IEEE = auto()  # the top exponent holds Inf and the NaNs
    TOP_NAN = auto()  # the top code of either sign is NaN; no Inf
    ZERO_NAN = auto()  # FNUZ: the code of -0 is the only NaN; no Inf
    NONE = auto()


@dataclass(frozen=True, eq=False)
class Format:
    name: str
    exponent_bits: int
    mantissa_bits: int
    bias: int
    specials: Specials
    dtype: str  # its name in NumPy, ml_dtypes and torch
    signed: bool = True

    def __reduce__(self) -> tuple[object, ...]:
        """Formats are compared by identity, which must hold in another process too."""
        return _format_named, (self.name,)

    @cached_property
    def width(self) -> int:
        return self.signed + self.exponent_bits + self.mantissa_bits

    @cached_property
    def sign_bit(self) -> int:
        """It is 0 in an unsigned format."""
        return self.magnitudes if self.signed else 0

    @cached_property
    def magnitudes(self) -> int:
        """How many codes have no sign bit set."""
        return 1 << (self.exponent_bits + self.mantissa_bits)

    @cached_property
    def min_exponent(self) -> int:
        """The exponent of the smallest normal value."""
        return 1 - self.bias

    @cached_property
    def max_code(self) -> int:
        """The code of the largest finite value. The next code is what overflow gives: Inf, or else NaN."""
        reserved = {Specials.IEEE: 1 << self.mantissa_bits, Specials.TOP_NAN: 1}.get(self.specials, 0)
        return self.magnitudes - 1 - reserved

    @cached_property
    def default_nan(self) -> int:
        """The NaN that the conversions make: negative, quiet and with no payload."""
        quiet = 1 << (self.mantissa_bits - 1) if self.specials is Specials.IEEE else 0
        return self.sign_bit | (self.max_code + 1) | quiet

    def is_inf(self, code: int) -> bool:
        return self.specials is Specials.IEEE and code & ~self.sign_bit == self.max_code + 1

    def is_nan(self, code: int) -> bool:
        if self.specials is Specials.ZERO_NAN:
            return code == self.sign_bit
        return code & ~self.sign_bit > self.max_code and not self.is_inf(code)

    def is_subnormal(self, code: int) -> bool:
        return 0 < code & ~self.sign_bit < 1 << self.mantissa_bits

    def value(self, code: int) -> float:
        """What a code stands for, to show it to people. Neither model computes with this."""
        if self.is_nan(code):
            return math.nan
        exponent, mantissa = divmod(code & ~self.sign_bit, 1 << self.mantissa_bits)
        significand = mantissa + (1 << self.mantissa_bits if exponent else 0)
        exponent = max(exponent, 1) - self.bias - self.mantissa_bits
        magnitude = math.inf if self.is_inf(code) else math.ldexp(significand, exponent)
        return -magnitude if code & self.sign_bit else magnitude


F32 = Format("f32", 8, 23, 127, Specials.IEEE, "float32")
F64 = Format("f64", 11, 52, 1023, Specials.IEEE, "float64")  # only kernels compute with it
F16 = Format("f16", 5, 10, 15, Specials.IEEE, "float16")
BF16 = Format("bf16", 8, 7, 127, Specials.IEEE, "bfloat16")
FP8_FNUZ = Format("fp8 FNUZ", 4, 3, 8, Specials.ZERO_NAN, "float8_e4m3fnuz")
BF8_FNUZ = Format("bf8 FNUZ", 5, 2, 16, Specials.ZERO_NAN, "float8_e5m2fnuz")
FP8_OCP = Format("fp8 OCP", 4, 3, 7, Specials.TOP_NAN, "float8_e4m3fn")
BF8_OCP = Format("bf8 OCP", 5, 2, 15, Specials.IEEE, "float8_e5m2")
UE5M3 = Format("ue5m3", 5, 3, 15, Specials.TOP_NAN, "float8_e5m3fnu", signed=False)
FP6 = Format("fp6", 2, 3, 1, Specials.NONE, "float6_e2m3fn")
BF6 = Format("bf6", 3, 2, 3, Specials.NONE, "float6_e3m2fn")
FP4 = Format("fp4", 2, 1, 1, Specials.NONE, "float4_e2m1fn")

FORMATS = (F32, F16, BF16, FP8_OCP, BF8_OCP, FP8_FNUZ, BF8_FNUZ, FP6, BF6, FP4, UE5M3)

_COMMON = {fmt.name: fmt for fmt in (F32, F16, BF16, FP6, BF6, FP4, UE5M3)}

# What the format names in a mnemonic mean, for each choice of the rule `fp8-format`.
FLAVOURS = {
    "fnuz": {"fp8": FP8_FNUZ, "bf8": BF8_FNUZ, **_COMMON},
    "ocp": {"fp8": FP8_OCP, "bf8": BF8_OCP, **_COMMON},
}
WIDTHS = {name: fmt.width for name, fmt in FLAVOURS["ocp"].items()}


def _format_named(name: str) -> Format:
    return next(fmt for fmt in FORMATS if fmt.name == name)


def bf16_bits(words: NDArray[np.uint32]) -> NDArray[np.uint32]:
    """f32 bits rounded to nearest even, as C converts an argument. Neither model computes with this."""
    bits = words.astype(np.int64)
    is_nan = (bits & ~F32.sign_bit) > F32.max_code + 1
    rounded = (bits + 0x7FFF + ((bits >> 16) & 1)) >> 16
    return np.where(is_nan, (bits >> 16) | 0x40, rounded).astype(np.uint32)


def float_bits(value: float, fmt: Format = F32) -> int:
    """The nearest f32, f16 or bf16, as bits. Raises OverflowError where a finite value has none."""
    bits = int.from_bytes(struct.pack("<e" if fmt is F16 else "<f", value), "little")
    if fmt is not BF16:
        return bits
    rounded = int(bf16_bits(np.array(bits, np.uint32)))
    if fmt.is_inf(rounded) and math.isfinite(value):
        raise OverflowError
    return rounded
