"""IEEE arithmetic on f16, f32 and f64 bits, under MODE's rounding and its flushing of subnormals."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache, reduce

from vcvt.asm import load_program
from vcvt.isa import BF16, DEFAULT_MODE, DX10_CLAMP, F16, FP16_OVFL, IEEE, Format, Rules, ones
from vcvt.machine import DOWN, NEAREST, UP, Convert, bind
from vcvt.wave.bits import Bits, compute, constant, first_of, select
from vcvt.wave.primitives import FLOAT_FORMATS, encode
from vcvt.wave.state import Kind, WaveState

_F64_ERROR = 1 << 29  # in last places, which is the guides' bound for an approximate f64


class Floats:
    """One format, under the wave's MODE or under another."""

    def __init__(
        self, wave: WaveState, width: int, mode: int | None = None, fmt: Format | None = None
    ) -> None:
        self.wave, self.width, self.format = wave, width, fmt or FLOAT_FORMATS[width]
        self.mode = wave.setting.mode if mode is None else mode
        fields = self.mode if width == 32 else self.mode >> 2
        self.direction, self.keeps_inputs, self.keeps_results = fields & 3, fields & 0x10, fields & 0x20
        self.sign, self.infinity = self.format.sign_bit, self.format.max_code + 1
        self.mantissa_bits, self.bias = self.format.mantissa_bits, self.format.bias
        self._quiet = 1 << (self.mantissa_bits - 1)

    def of_width(self, width: int) -> "Floats":
        return Floats(self.wave, width, self.mode)

    def with_subnormals(self, are_kept: bool) -> "Floats":
        return Floats(self.wave, self.width, self.mode | 0xF0 if are_kept else self.mode & ~0xF0)

    def number(self, value: float | Fraction) -> Bits:
        return constant(self.width, encode(value, self.format))

    def power_of_two(self, exponent: Bits) -> Bits:
        return (exponent + self.bias).to(self.width) << self.mantissa_bits

    def magnitude(self, x: Bits) -> Bits:
        return x & (self.sign - 1)

    def exponent(self, x: Bits) -> Bits:
        """The field, in 32 bits."""
        return (self.magnitude(x) >> self.mantissa_bits).to(32)

    def is_nan(self, x: Bits) -> Bits:
        return x.like(self.infinity).less(self.magnitude(x), True)

    def is_signalling(self, x: Bits) -> Bits:
        return self.is_nan(x) & (x & self._quiet).equals(0)

    def is_infinite(self, x: Bits) -> Bits:
        return self.magnitude(x).equals(self.infinity)

    def is_zero(self, x: Bits) -> Bits:
        return self.magnitude(x).equals(0)

    def is_tiny(self, x: Bits) -> Bits:
        """Zero or subnormal."""
        return (x & self.infinity).equals(0)

    def is_ordinary(self, x: Bits) -> Bits:
        """Finite, and not zero."""
        return self.magnitude(x) - 1 < self.infinity - 1

    def quieted(self, x: Bits) -> Bits:
        return x | self._quiet

    def flushed(self, x: Bits) -> Bits:
        return select(self.is_tiny(x), x & self.sign, x)

    def operand(self, x: Bits) -> Bits:
        return x if self.keeps_inputs else self.flushed(x)

    def result(self, value: Bits, *operands: Bits) -> Bits:
        """A NaN result is the first NaN among the operands, made quiet, or else the default NaN."""

        def nan() -> Bits:
            nans = [(self.is_nan(each), self.quieted(each)) for each in operands]
            return first_of(*nans, otherwise=value.like(self.format.default_nan))

        return self.wave.rarely(self.is_nan(value), nan, value if self.keeps_results else self.flushed(value))

    def fma(self, a: Bits, b: Bits, c: Bits) -> Bits:
        return self.result(self.bare_fma(*map(self.operand, (a, b, c))), a, b, c)

    def add(self, a: Bits, b: Bits) -> Bits:
        return self.result(self.bare_fma(self.operand(a), self.number(1.0), self.operand(b)), a, b)

    def sub(self, a: Bits, b: Bits) -> Bits:
        return self.result(self.bare_fma(self.operand(b), self.number(-1.0), self.operand(a)), a, b)

    def mul(self, a: Bits, b: Bits) -> Bits:
        return self.result(self.bare_mul(self.operand(a), self.operand(b)), a, b)

    def bare_fma(self, a: Bits, b: Bits, c: Bits) -> Bits:
        """Rounded once, with no flushing, and any NaN for a NaN."""
        if self.width == 16:  # f64 holds every such sum that lies near enough to a tie for it to matter
            return self.from_f64(self.of_width(64).bare_fma(*map(self.to_f64, (a, b, c))))
        return compute("fma", self.width, constant(2, self.direction), a, b, c)

    def bare_mul(self, a: Bits, b: Bits) -> Bits:
        return self.bare_fma(a, b, self.number(0.0 if self.direction == DOWN else -0.0))

    def to_f64(self, x: Bits) -> Bits:
        wide = self.half_to_single(x) if self.width == 16 else x
        return wide if self.width == 64 else compute("fpext", 64, wide)

    def from_f64(self, x: Bits, direction: int | None = None) -> Bits:
        direction = self.direction if direction is None else direction
        if self.width != 16:
            return x if self.width == 64 else compute("fptrunc", 32, constant(2, direction), x)
        # Rounding to odd keeps all that the second rounding needs to know.
        single = compute("fptrunc", 32, constant(2, NEAREST), x)
        near, exact = (each & ones(63) for each in (compute("fpext", 64, single), x))
        is_exact = near.equals(exact) | self.of_width(64).is_nan(x)
        odd = select(is_exact, single, (single - (near > exact).to(32)) | 1)
        return self.single_to_half(odd, DEFAULT_MODE | direction << 2 | self.mode & FP16_OVFL)

    def half_to_single(self, x: Bits, mode: int = DEFAULT_MODE) -> Bits:
        action = _conversion("v_cvt_f32_f16 v0, v1", self.wave.rules)
        return self.wave.convert(action, [[x.to(32)]], [constant(32, 0)], mode)[0]

    def single_to_half(self, x: Bits, mode: int) -> Bits:
        action = _conversion("v_cvt_f16_f32 v0, v1", self.wave.rules)
        return self.wave.convert(action, [[x]], [constant(32, 0)], mode)[0].to(F16.width)

    def resized(self, x: Bits) -> Bits:
        """An f32 as an f64, or the reverse. A NaN keeps its sign and the top of its payload."""
        source = self.of_width(x.width)
        value = self.from_f64(source.to_f64(source.operand(x)))
        payload = x.to(64) << (64 - source.mantissa_bits) >> (64 - self.mantissa_bits)
        nan = self.quieted(payload.to(self.width) | self.infinity) | x.top.to(self.width) << (self.width - 1)
        return select(source.is_nan(x), nan, self.result(value))

    def from_integer(self, x: Bits, signed: bool) -> Bits:
        return self.from_f64(compute("sitofp" if signed else "uitofp", 64, x.to(32, signed)))

    def to_integer(self, x: Bits, width: int, signed: bool) -> Bits:
        """Toward zero, and saturating. A NaN gives 0."""
        if self.width == 16:
            return self.of_width(32).to_integer(self.half_to_single(x), width, signed)
        is_beyond = ~self.magnitude(x).less(self.number(2.0 ** (width - signed)), True)
        is_beyond = is_beyond if signed else is_beyond | x.top
        inside = compute("fptosi" if signed else "fptoui", 32, select(is_beyond, 0, x))
        limit = select(x.top, -1 << (width - 1) if signed else 0, ones(width - signed))
        return first_of((self.is_nan(x), 0), (is_beyond, limit), otherwise=inside).to(width)

    def integral(self, primitive: str, x: Bits) -> Bits:
        value = self.operand(x)
        whole = (
            self.from_f64(self.to_f64(value).apply(primitive)) if self.width == 16 else value.apply(primitive)
        )
        return self.result(whole, x)

    def approximate(self, function: Callable[["Floats", Bits], Bits], x: Bits) -> Bits:
        """`function` works on f64. These instructions flush f32 subnormals, whatever MODE says."""
        own = self.with_subnormals(False) if self.width == 32 else self
        exact = function(Floats(self.wave, 64, DEFAULT_MODE), own.to_f64(own.operand(x)))
        return own.result(self.with_error(own.from_f64(exact, NEAREST)), x)

    def with_error(self, nearest: Bits) -> Bits:
        """Nobody has published these instructions' bits, so the rule `approximation` picks them."""
        self.wave.usage.approximates = True
        if not self.wave.error:
            return nearest
        moved = nearest + self.wave.error * (_F64_ERROR if self.width == 64 else 1)
        is_normal = self.is_ordinary(moved) & ~self.is_tiny(moved) & self.is_ordinary(nearest)
        return select(is_normal, moved, nearest)

    def frexp(self, x: Bits) -> tuple[Bits, Bits]:
        """Of an ordinary value: its fraction, from 0.5 to 1, and its exponent."""
        shift = self.wave.rarely(
            self.is_tiny(x) & ~self.is_zero(x),
            lambda: self.magnitude(x).apply("ctlz") - self.format.exponent_bits,
            x.like(0),
        )
        normal = self.magnitude(x) << shift
        fraction = x & self.sign | normal & ones(self.mantissa_bits) | self.number(0.5)
        return fraction, self.exponent(normal) - shift.to(32) - (self.bias - 1)

    def ldexp(self, x: Bits, exponent: Bits) -> Bits:
        if self.width < 64:
            wide, factor = self.of_width(64), exponent.to(32, True).clamped(-400, 400)
            return self.from_f64(wide.bare_mul(self.to_f64(x), wide.power_of_two(factor)))
        # A step down stops short of the subnormals unless the result is zero, so only the last one rounds.
        lowest, highest = 1 - self.bias, self.bias
        for _ in range(2):
            step = select(exponent.less(lowest, True), lowest + self.mantissa_bits + 1, 0)
            step = select(exponent.like(highest).less(exponent, True), highest, step)
            x, exponent = self.bare_mul(x, self.power_of_two(step)), exponent - step
        return self.bare_mul(x, self.power_of_two(exponent.clamped(lowest, highest)))

    def compare(self, primitive: str, a: Bits, b: Bits) -> Bits:
        """`olt` or `oeq`, which are false for a NaN."""
        if self.width == 16:  # as the tops of f32 values they keep their order
            a, b = (select(self.is_nan(each), -1, each.to(32) << 16) for each in (a, b))
        return compute(primitive, 1, a, b)

    def pick(self, a: Bits, b: Bits, is_max: bool) -> Bits:
        """-0 is less than +0. A number is preferred to a NaN, but under MODE.IEEE not to a signalling one."""
        a, b = self.operand(a), self.operand(b)
        a_is_less = a.less(b, True) ^ (a & b).top  # as integers, negative floats are in reverse order

        def with_nan() -> Bits:
            picked = select(self.is_nan(a), b, a)
            if not self.wave.family.ieee_mode:
                return select(self.is_nan(picked), self.quieted(a), picked)
            signalling = [
                (self.is_signalling(each), self.quieted(each)) for each in (a, b) if self.mode & IEEE
            ]
            return first_of(*signalling, otherwise=picked)

        number = select(a_is_less, b, a) if is_max else select(a_is_less, a, b)
        return self.wave.rarely(self.is_nan(a) | self.is_nan(b), with_nan, number)

    def min(self, *values: Bits) -> Bits:
        return reduce(lambda a, b: self.pick(a, b, is_max=False), values)

    def max(self, *values: Bits) -> Bits:
        return reduce(lambda a, b: self.pick(a, b, is_max=True), values)

    def pick_or_nan(self, a: Bits, b: Bits, is_max: bool) -> Bits:
        """IEEE's minimum and maximum, which pass a NaN on, a signalling one first."""

        def nan() -> Bits:
            tests = (self.is_signalling, self.is_nan)
            return first_of(
                *((test(each), self.quieted(each)) for test in tests for each in (a, b)), otherwise=a
            )

        return self.wave.rarely(self.is_nan(a) | self.is_nan(b), nan, self.pick(a, b, is_max))

    def minimum(self, *values: Bits) -> Bits:
        return reduce(lambda a, b: self.pick_or_nan(a, b, is_max=False), values)

    def maximum(self, *values: Bits) -> Bits:
        return reduce(lambda a, b: self.pick_or_nan(a, b, is_max=True), values)

    def clamped(self, x: Bits) -> Bits:
        """To the range from 0 to 1."""
        inside = x.max(0, True).min(self.number(1.0), True)
        keeps_nan = self.wave.family.ieee_mode and not self.mode & DX10_CLAMP
        return select(self.is_nan(x), x if keeps_nan else 0, inside)

    def output_modified(self, x: Bits, factor: float) -> Bits:
        if self.wave.family.ieee_mode and (self.mode & IEEE or self.keeps_results):
            return x
        product = self.with_subnormals(True).mul(x, self.number(factor))
        return select(self.is_tiny(product), 0, product)


class BFloats(Floats):
    """bf16 rounds to nearest and keeps subnormals, whatever MODE says."""

    def __init__(self, wave: WaveState) -> None:
        super().__init__(wave, 16, DEFAULT_MODE | wave.setting.mode & FP16_OVFL, BF16)

    def bare_fma(self, a: Bits, b: Bits, c: Bits) -> Bits:
        """Rounding to an odd f32 keeps all that the second rounding needs to know."""
        wide = [self.half_to_single(each) for each in (a, b, c)]
        down, up = (compute("fma", 32, constant(2, direction), *wide) for direction in (DOWN, UP))
        return self.single_to_half(select(down.to(1), down, up), self.mode)

    def half_to_single(self, x: Bits, mode: int = DEFAULT_MODE) -> Bits:
        return x.to(32) << 16

    def single_to_half(self, x: Bits, mode: int) -> Bits:
        action, zero = _conversion("v_cvt_pk_bf16_f32 v0, v1, v2", self.wave.rules), constant(32, 0)
        return self.wave.convert(action, [[x], [zero]], [zero], self.mode)[0].to(BF16.width)


def floats_of(wave: WaveState, kind: Kind) -> Floats:
    return BFloats(wave) if kind.letter == "bf" else Floats(wave, kind.width)


@cache
def _conversion(text: str, rules: Rules) -> Convert:
    (action,) = bind(load_program(text, rules.target), rules)
    assert isinstance(action, Convert)
    return action
