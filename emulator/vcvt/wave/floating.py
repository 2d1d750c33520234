"""The float instructions, vector, packed and scalar."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial, reduce
from operator import or_

from vcvt.errors import VcvtError
from vcvt.isa import DEFAULT_MODE, IEEE
from vcvt.machine import TOWARD_ZERO
from vcvt.wave.alu import Table, as_alu, modified, with_output_modifiers, write_result
from vcvt.wave.bits import FALSE, TRUE, Bits, first_of, join, select
from vcvt.wave.floats import Floats, floats_of
from vcvt.wave.integers import each
from vcvt.wave.state import B32, Kind, WaveState
from vcvt.wave.syntax import AsmLine

FLOATING = Table()
_alu, _packed = FLOATING.alu, FLOATING.packed

# Each predicate, with the name of its negation, as the relations under which it holds.
_PREDICATES = {"lt nlt": "<", "eq neq": "=", "le nle": "<=", "gt ngt": ">", "lg nlg": "<>", "ge nge": ">="}
# The power of two by which the division sequence moves its operands, and the least gap that needs it.
_DIVISION_SHIFTS = {32: (64, 96), 64: (128, 768)}


def _compare(relations: str, is_negated: bool, f: Floats, a: Bits, b: Bits) -> Bits:
    a, b = f.operand(a), f.operand(b)
    tests = {"<": ("olt", a, b), "=": ("oeq", a, b), ">": ("olt", b, a)}
    holds = reduce(or_, (f.compare(*tests[each]) for each in relations))
    return ~holds if is_negated else holds


def _is_of_class(f: Floats, x: Bits, classes: Bits) -> Bits:
    """The mask's bits are the two kinds of NaN, and then the numbers from -Inf up to +Inf."""
    rank = first_of((f.is_infinite(x), 3), (f.is_zero(x), 0), otherwise=select(f.is_tiny(x), 1, 2))
    number = select(x.top, rank.like(5) - rank, rank + 6)
    return classes.field(first_of((f.is_signalling(x), 0), (f.is_nan(x), 1), otherwise=number), 1)


def _median(f: Floats, a: Bits, b: Bits, c: Bits) -> Bits:
    """The larger of what is left without the first source that equals the largest. A NaN gives the least."""
    numbers = Floats(f.wave, f.width, f.mode & ~IEEE)  # whose handling of NaNs is not needed
    a, b, c = map(f.operand, (a, b, c))
    largest = numbers.max(a, b, c)
    drops_a, drops_b = f.compare("oeq", a, largest), f.compare("oeq", b, largest)
    middle = numbers.max(select(drops_a, b, a), select(drops_a | drops_b, c, b))
    return f.wave.rarely(f.is_nan(a) | f.is_nan(b) | f.is_nan(c), lambda: f.min(a, b, c), middle)


def _fraction(f: Floats, x: Bits) -> Bits:
    part = f.sub(x, f.integral("floor", x))
    return select(f.is_nan(part), part, part.min(f.number(1.0) - 1, True))


def _frexp_fraction(f: Floats, x: Bits) -> Bits:
    x = f.operand(x)
    return f.result(select(f.is_ordinary(x), f.frexp(x)[0], x), x)


def _frexp_exponent(f: Floats, x: Bits) -> Bits:
    x = f.operand(x)
    return select(f.is_ordinary(x), f.frexp(x)[1], 0).to(min(f.width, 32))


def _sine(quarter_turns: int, f: Floats, turns: Bits) -> Bits:
    """The angle is folded exactly into the quarter turns around zero, so that zeros are exact."""
    angle = f.sub(turns, f.integral("roundeven", turns))
    if quarter_turns:
        angle = f.sub(f.number(0.25), f.magnitude(angle))
    is_far = f.magnitude(angle) > f.number(0.25)
    angle = select(is_far, f.sub(f.number(0.5) | angle & f.sign, angle), angle)
    return select(
        f.is_zero(turns) & (FALSE if quarter_turns else TRUE),
        turns,
        f.mul(angle, f.number(math.tau)).apply("sin"),
    )


_APPROXIMATE: dict[str, Callable[[Floats, Bits], Bits]] = {
    "rcp rcp_iflag": lambda f, x: x.apply("reciprocal"),
    "rsq": lambda f, x: x.apply("sqrt").apply("reciprocal"),
    "sqrt": lambda f, x: x.apply("sqrt"),
    "exp": lambda f, x: x.apply("exp2"),
    "log": lambda f, x: x.apply("log2"),
    "sin": partial(_sine, 0),
    "cos": partial(_sine, 1),
}


def _scale_for_division(f: Floats, x: Bits, divisor: Bits, dividend: Bits) -> tuple[Bits, Bits]:
    """Moves `x`, one of the two, so that no step meets a subnormal. The flag says that the quotient moved."""
    shift, gap = _DIVISION_SHIFTS[f.width]
    f = f.with_subnormals(True)
    difference = f.frexp(dividend)[1] - f.frexp(divisor)[1]
    is_huge_quotient = ~(f.exponent(dividend) - f.exponent(divisor)).less(gap, True)
    is_tiny_quotient, is_huge_divisor = (
        difference.less(2 - f.bias, True),
        f.exponent(divisor) > 2 * f.bias - 2,
    )
    up, down, same = (f.number(2.0**power) for power in (shift, -shift, 0))
    factor = first_of(
        (is_huge_quotient, select(x.equals(divisor), up, same)),
        (f.is_tiny(divisor), up),
        (is_huge_divisor, select(is_tiny_quotient & ~x.equals(divisor), same, down)),
        (is_tiny_quotient, select(x.equals(dividend), up, same)),
        (f.exponent(dividend) < f.mantissa_bits + 2, up),
        otherwise=same,
    )
    has_zero = f.is_zero(divisor) | f.is_zero(dividend)
    return select(has_zero, f.format.default_nan, f.mul(x, factor)), (
        is_huge_quotient | is_tiny_quotient
    ) & ~has_zero


def _last_division_step(f: Floats, a: Bits, b: Bits, estimate: Bits, has_moved: Bits) -> Bits:
    """An fma that moves the quotient back, and still rounds only once."""
    shift, lowest = _DIVISION_SHIFTS[f.width][0], 1 - f.bias - f.mantissa_bits
    up, down, minus = (f.number(value) for value in (2.0**shift, 2.0**-shift, -1.0))
    quotient = f.bare_fma(a, b, estimate)

    def moved_back() -> Bits:
        goes_up = f.exponent(estimate) > f.bias
        # Moving down into the subnormals rounds again. On a tie, the first rounding's error must decide.
        lost = f.bare_fma(f.bare_mul(quotient, down), up | f.sign, quotient)
        error = f.bare_fma(a, b, f.bare_fma(quotient, minus, estimate))
        is_tie = (
            ~goes_up & f.magnitude(lost).equals(f.number(2.0 ** (lowest - 1 + shift))) & ~f.is_zero(error)
        )
        nudged = select(is_tie, select((error ^ quotient).top, quotient - 1, quotient + 1), quotient)
        return f.bare_mul(nudged, select(goes_up, up, down))

    return f.result(f.wave.rarely(has_moved, moved_back, quotient), a, b, estimate)


def _fix_quotient(f: Floats, quotient: Bits, divisor: Bits, dividend: Bits) -> Bits:
    """Gives IEEE's result where the sequence could not: for special operands, and past the format's range."""
    divisor, dividend = f.operand(divisor), f.operand(dividend)
    is_invalid = (f.is_zero(divisor) & f.is_zero(dividend)) | (
        f.is_infinite(divisor) & f.is_infinite(dividend)
    )
    underflows = (f.exponent(dividend) - f.exponent(divisor)).less(-f.bias - f.mantissa_bits, True)
    magnitude = first_of(
        (f.is_zero(divisor) | f.is_infinite(dividend), f.infinity),
        (f.is_infinite(divisor) | f.is_zero(dividend) | underflows, 0),
        otherwise=f.magnitude(quotient).min(f.infinity, True),
    )
    is_nan = is_invalid | f.is_nan(divisor) | f.is_nan(dividend)
    return f.result(
        select(is_nan, f.format.default_nan, magnitude | (divisor ^ dividend) & f.sign), dividend, divisor
    )


def _define(width: int) -> None:
    t, whole = f"f{width}", f"i{min(width, 32)}"
    one, two, three = (f"{t} <- " + " ".join([t] * count) for count in (1, 2, 3))
    functions: dict[str, tuple[str, Callable[..., Bits]]] = {
        "add": (two, Floats.add),
        "sub": (two, Floats.sub),
        "subrev": (two, lambda f, a, b: f.sub(b, a)),
        "mul": (two, Floats.mul),
        "fma fmaak fmamk": (three, Floats.fma),
        "fmac": (f"{two} old", Floats.fma),
        "min min_num": (two, Floats.min),
        "max max_num": (two, Floats.max),
        "min3 min3_num": (three, Floats.min),
        "max3 max3_num": (three, Floats.max),
        "med3 med3_num": (three, _median),
        "minmax_num": (three, lambda f, a, b, c: f.max(f.min(a, b), c)),
        "maxmin_num": (three, lambda f, a, b, c: f.min(f.max(a, b), c)),
        "minimum": (two, Floats.minimum),
        "maximum": (two, Floats.maximum),
        "minimum3": (three, Floats.minimum),
        "maximum3": (three, Floats.maximum),
        "minimummaximum": (three, lambda f, a, b, c: f.maximum(f.minimum(a, b), c)),
        "maximumminimum": (three, lambda f, a, b, c: f.minimum(f.maximum(a, b), c)),
        "floor": (one, lambda f, x: f.integral("floor", x)),
        "ceil": (one, lambda f, x: f.integral("ceil", x)),
        "trunc": (one, lambda f, x: f.integral("ftrunc", x)),
        "rndne": (one, lambda f, x: f.integral("roundeven", x)),
        "fract": (one, _fraction),
        "frexp_mant": (one, _frexp_fraction),
        "ldexp": (f"{one} {whole}", lambda f, x, by: f.result(f.ldexp(f.operand(x), by), x)),
        "div_fixup": (three, _fix_quotient),
    }
    for names, (signature, function) in functions.items():
        _alu(each(f"v_*_{t} s_*_{t}", names), signature, function)
        _packed(each(f"v_pk_*_{t}", names), signature, function)
    for names, approximation in _APPROXIMATE.items():
        _alu(
            each(f"v_*_{t} v_s_*_{t}", names),
            one,
            partial(lambda how, f, x: f.approximate(how, x), approximation),
        )
    for names, relations in {**_PREDICATES, "o u": "<=>"}.items():
        for name, is_negated in zip(names.split(), (False, True), strict=True):
            _alu(f"v_cmp_{name}_{t}", f"mask <- {t} {t}", partial(_compare, relations, is_negated))
            _alu(f"s_cmp_{name}_{t}", f"scc <- {t} {t}", partial(_compare, relations, is_negated))
    _alu(f"v_cmp_f_{t}", f"mask <- {t} {t}", lambda f, a, b: FALSE)
    _alu(f"v_cmp_tru_{t}", f"mask <- {t} {t}", lambda f, a, b: TRUE)
    _alu(f"v_cmp_class_{t}", f"mask <- {t} b16", _is_of_class)
    _alu(f"v_frexp_exp_{whole}_{t}", f"{whole} <- {t}", _frexp_exponent)
    for letter, signed in (("i", True), ("u", False)):
        integer = f"{letter}{whole[1:]}"
        _alu(
            each(f"*_cvt_{t}_{integer}", "v s"),
            f"{t} <- {integer}",
            partial(Floats.from_integer, signed=signed),
        )
        _alu(
            each(f"*_cvt_{integer}_{t}", "v s"),
            f"{integer} <- {t}",
            partial(Floats.to_integer, width=int(whole[1:]), signed=signed),
        )
    if width in _DIVISION_SHIFTS:
        _alu(f"v_div_scale_{t}", f"{t} mask <- {t} {t} {t}", _scale_for_division)
        _alu(f"v_div_fmas_{t}", f"{three} vcc", _last_division_step)


@FLOATING.define(each("v_*_mix_f32 v_*_mixlo_f16 v_*_mixhi_f16", "fma mad"))
@FLOATING.define("v_fma_mix_f32_bf16 v_fma_mixlo_bf16 v_fma_mixhi_bf16")
def _mixed_fma(wave: WaveState, line: AsmLine) -> None:
    """`op_sel_hi` gives a source 16 bits, and `op_sel` then picks its half."""
    kind = Kind("bf" if line.mnemonic.endswith("bf16") else "f", 16)
    single, half, sources = Floats(wave, 32), floats_of(wave, kind), []
    for index in range(3):
        operand = line.operand(1 + index)
        if line.flag("op_sel_hi", index):
            bits = wave.read(operand, kind).parts(16)[line.flag("op_sel", index)]
            sources.append(modified(half.half_to_single(half.operand(bits)), operand))
        else:
            sources.append(modified(wave.read(operand, B32), operand))
    result, floats = single.fma(*sources), single if "_mix_" in line.mnemonic else half
    result = result if floats is single else half.single_to_half(result, wave.setting.mode)
    write_result(
        wave, line, with_output_modifiers(floats, line, result), wave.active, "mixhi" in line.mnemonic
    )


@FLOATING.define(each("v_*_f32_f16 v_*_f32_bf16", "dot2 dot2c dot2acc"))
def _float_dot(wave: WaveState, line: AsmLine) -> None:
    """The guides do not say where it rounds, so it counts as approximate."""
    single, half, wide = Floats(wave, 32), Floats(wave, 16), Floats(wave, 64, DEFAULT_MODE)
    operand = replace(line.operand(3 if len(line.operand_texts) > 3 else 0), negate=line.flag("neg_lo", 2))
    total = single.to_f64(modified(wave.read(operand, B32), operand))
    for selector, negation, default in (("op_sel", "neg_lo", False), ("op_sel_hi", "neg_hi", True)):
        factors = []
        for index in range(2):
            if isinstance(line.operand(1 + index).number, float):
                raise VcvtError("vcvt does not model a float constant in a dot product")
            bits = wave.read(line.operand(1 + index), B32).parts(16)[line.flag(selector, index, default)]
            bits ^= half.sign if line.flag(negation, index) else 0
            factors.append(
                single.to_f64(bits.to(32) << 16) if line.mnemonic.endswith("bf16") else half.to_f64(bits)
            )
        total = wide.bare_fma(factors[0], factors[1], total)
    result = single.result(single.with_error(single.from_f64(total)))
    wave.write(line.operand(0), with_output_modifiers(single, line, result))


def _approximate_bfloat(how: Callable[[Floats, Bits], Bits], wave: WaveState, line: AsmLine) -> None:
    """The guide and LLVM disagree on its constants and its output modifiers."""
    if isinstance(line.operand(-1).number, float) or line.modifiers.keys() & {"clamp", "mul", "div"}:
        raise VcvtError("vcvt does not model a float constant, clamp or omod on it")
    as_alu("bf16 <- bf16", lambda f, x: f.approximate(how, x))(wave, line)


def _legacy_multiply(f: Floats, a: Bits, b: Bits) -> Bits:
    return select(f.is_zero(f.operand(a)) | f.is_zero(f.operand(b)), 0, f.mul(a, b))


def _pack_toward_zero(f: Floats, a: Bits, b: Bits) -> Bits:
    return join(*(f.single_to_half(each, f.mode | TOWARD_ZERO << 2) for each in (a, b)))


def _from_byte(index: int, f: Floats, word: Bits) -> Bits:
    return f.from_integer(word.field(8 * index, 8).to(32), signed=True)


for _width in (16, 32, 64):
    _define(_width)
for _name, _function in (
    ("add", Floats.add),
    ("mul", Floats.mul),
    ("min_num", Floats.min),
    ("max_num", Floats.max),
):
    _packed(f"v_pk_{_name}_bf16", "bf16 <- bf16 bf16", _function)
_packed("v_pk_fma_bf16", "bf16 <- bf16 bf16 bf16", Floats.fma)
for _names, _how in _APPROXIMATE.items():
    FLOATING.define(each("v_*_bf16", _names))(partial(_approximate_bfloat, _how))
for _byte in range(4):
    _alu(f"v_cvt_f32_ubyte{_byte}", "f32 <- b32", partial(_from_byte, _byte))
_alu("v_cvt_f64_f32", "f64 <- f32", Floats.resized)
_alu("v_cvt_f32_f64", "f32 <- f64", Floats.resized)
_alu(
    "v_cvt_flr_i32_f32 v_cvt_floor_i32_f32",
    "i32 <- f32",
    lambda f, x: f.to_integer(f.integral("floor", x), 32, True),
)
_alu(
    "v_cvt_rpi_i32_f32 v_cvt_nearest_i32_f32",
    "i32 <- f32",
    lambda f, x: f.to_integer(f.integral("floor", f.add(x, f.number(0.5))), 32, True),
)
_alu(
    "v_cvt_pk_i16_f32",
    "b32 <- f32 f32",
    lambda f, a, b: join(f.to_integer(a, 16, True), f.to_integer(b, 16, True)),
)
_alu(
    "v_cvt_pk_u16_f32",
    "b32 <- f32 f32",
    lambda f, a, b: join(f.to_integer(a, 16, False), f.to_integer(b, 16, False)),
)
_alu("v_cvt_pkrtz_f16_f32 v_cvt_pk_rtz_f16_f32 s_cvt_pk_rtz_f16_f32", "b32 <- f32 f32", _pack_toward_zero)
_alu("v_pack_b32_f16", "b32 <- f16 f16", lambda f, a, b: join(f.operand(a), f.operand(b)))
_alu("v_mul_legacy_f32 v_mul_dx9_zero_f32", "f32 <- f32 f32", _legacy_multiply)
_alu("s_cvt_f16_f32", "f16 <- f32", lambda f, x: f.single_to_half(x, f.mode))
_alu("s_cvt_f32_f16", "f32 <- f16", lambda f, x: f.half_to_single(x, f.mode))
_alu("s_cvt_hi_f32_f16", "f32 <- b32", lambda f, x: f.half_to_single(x.field(16, 16), f.mode))
