"""The vector ALU's moves and integer instructions."""

from functools import partial, reduce
from operator import add, mul, or_, sub

from vcvt.isa import ones
from vcvt.wave.alu import Table, as_alu, read_indexed, write_indexed
from vcvt.wave.bits import Bits, constant, first_of, join, select
from vcvt.wave.integers import (
    LOGIC,
    add_with_carry,
    bit_field,
    comparisons,
    each,
    leading_sign_bits,
    leading_zeros,
    low_bits,
    subtract_with_borrow,
    trailing_zeros,
    wide_product,
)
from vcvt.wave.state import B32, WaveState
from vcvt.wave.syntax import AsmLine

VECTOR = Table()
_alu, _packed = VECTOR.alu, VECTOR.packed


def _define_bitwise(width: int) -> None:
    b, i = f"b{width}", f"i{width}"
    count = "b16" if width == 16 else "b32"
    _alu(f"v_mov_{b}", f"{b} <- {b}", lambda a: a)
    shifts = {
        f"lshlrev_{b}": Bits.__lshift__,
        f"lshrrev_{b}": Bits.__rshift__,
        f"ashrrev_{i}": Bits.signed_shift,
    }
    for name, shift in shifts.items():
        function = partial(lambda shift, by, value: shift(value, by), shift)
        _alu(f"v_{name}", f"{b} <- {count} {name[-3:]}", function)
        if width == 16:
            _packed(f"v_pk_{name}", f"{b} <- {b} {b}", function)
    if width == 64:
        return
    for name in ("and", "or", "xor", "xnor"):
        _alu(f"v_{name}_{b}", f"{b} <- {b} {b}", LOGIC[name])
    _alu(f"v_not_{b}", f"{b} <- {b}", lambda a: ~a)
    _alu(f"v_cndmask_{b}", f"{b} <- {b} {b} mask", lambda unset, chosen, bit: select(bit, chosen, unset))

    @VECTOR.define(f"v_bitop3_{b}")
    def _by_truth_table(wave: WaveState, line: AsmLine) -> None:
        as_alu(f"{b} <- {b} {b} {b}", partial(_look_up, line.number("bitop3")))(wave, line)


@VECTOR.define("v_bitop2_b32")
def _by_truth_table_of_two(wave: WaveState, line: AsmLine) -> None:
    """It is only ever half of a pair. Its third source is 0."""
    as_alu("b32 <- b32 b32", lambda a, b: _look_up(line.number("bitop3"), a, b, a.like(0)))(wave, line)


def _look_up(truth_table: int, *sources: Bits) -> Bits:
    """In each bit, the entry that the sources' bits index, the first being the highest."""
    first, *others = sources
    half = 1 << len(others)
    if not others:
        return [first.like(0), ~first, first, first.like(-1)][truth_table & 3]
    return first & _look_up(truth_table >> half, *others) | ~first & _look_up(truth_table, *others)


def _define_ordered(letter: str, width: int) -> None:
    t, signed = f"{letter}{width}", letter == "i"
    for name, function in comparisons(signed).items():
        _alu(each(f"v_cmp_*_{t}", name), f"mask <- {t} {t}", function)
    two, three = f"{t} <- {t} {t}", f"{t} <- {t} {t} {t}"
    low, high = (partial(pick, signed=signed) for pick in (Bits.min, Bits.max))
    _alu(f"v_min_{t}", two, low)
    _alu(f"v_max_{t}", two, high)
    if width == 64:
        return

    def total(a: Bits, b: Bits) -> Bits:
        return _saturated(a.to(64, signed) + b.to(64, signed), width, signed)

    define, prefix = (_packed, "v_pk") if width == 16 else (_alu, "v")
    define(f"{prefix}_add_min_{t}", three, lambda a, b, c: low(total(a, b), c))
    define(f"{prefix}_add_max_{t}", three, lambda a, b, c: high(total(a, b), c))
    _alu(f"v_add_{t} v_add_nc_{t}", two, add, saturates=True)
    _alu(f"v_sub_{t} v_sub_nc_{t}", two, sub, saturates=True)
    _alu(f"v_subrev_{t} v_subrev_nc_{t}", two, lambda a, b: b - a, saturates=True)
    _alu(f"v_min3_{t}", three, lambda a, b, c: low(low(a, b), c))
    _alu(f"v_max3_{t}", three, lambda a, b, c: high(high(a, b), c))
    _alu(f"v_med3_{t}", three, lambda a, b, c: high(low(a, b), low(high(a, b), c)))
    _alu(f"v_minmax_{t}", three, lambda a, b, c: high(low(a, b), c))
    _alu(f"v_maxmin_{t}", three, lambda a, b, c: low(high(a, b), c))
    if width == 16:
        _alu(f"v_mad_{t} v_mad_legacy_{t}", three, lambda a, b, c: a * b + c, saturates=True)
        for name, function in (("add", add), ("sub", sub), ("min", low), ("max", high)):
            _packed(f"v_pk_{name}_{t}", two, function, saturates=name in ("add", "sub"))
        _packed(f"v_pk_min3_{t}", three, lambda a, b, c: low(low(a, b), c))
        _packed(f"v_pk_max3_{t}", three, lambda a, b, c: high(high(a, b), c))
        _packed(f"v_pk_mad_{t}", three, lambda a, b, c: a * b + c, saturates=True)


def _define_multiplies(letter: str) -> None:
    t, wide, signed = f"{letter}32", f"{letter}64", letter == "i"

    def product(width: int, a: Bits, b: Bits, into: int) -> Bits:
        """Of the low bits of each."""
        return a.to(width).to(into, signed) * b.to(width).to(into, signed)

    def multiply_add(a: Bits, b: Bits, c: Bits) -> tuple[Bits, Bits]:
        total, carry = add_with_carry(whole := wide_product(a, b, signed), c)
        return total, carry ^ whole.top ^ c.top if signed else carry

    _alu(f"v_mul_hi_{t}", f"{t} <- {t} {t}", lambda a, b: wide_product(a, b, signed).field(32, 32))
    _alu(f"v_mul_{t}_{letter}24", f"{t} <- {t} {t}", lambda a, b: product(24, a, b, a.width), saturates=True)
    _alu(f"v_mul_hi_{t}_{letter}24", f"{t} <- {t} {t}", lambda a, b: product(24, a, b, 64).field(32, 32))
    _alu(
        f"v_mad_{t}_{letter}24",
        f"{t} <- {t} {t} {t}",
        lambda a, b, c: product(24, a, b, c.width) + c,
        saturates=True,
    )
    _alu(
        f"v_mad_{t}_{letter}16",
        f"{t} <- b16 b16 {t}",
        lambda a, b, c: product(16, a, b, c.width) + c,
        saturates=True,
    )
    _alu(f"v_mad_{wide}_{t} v_mad_co_{wide}_{t}", f"{wide} mask <- {t} {t} {wide}", multiply_add)
    _alu(f"v_mad_nc_{wide}_{t}", f"{wide} <- {t} {t} {wide}", lambda a, b, c: wide_product(a, b, signed) + c)
    _alu(
        f"v_bfe_{t}", f"{t} <- {t} b32 b32", lambda a, offset, count: bit_field(a, offset, count & 31, signed)
    )
    _alu(f"v_cvt_{t}_{letter}16", f"{t} <- b16", lambda a: a.to(32, signed))
    _alu(
        f"v_cvt_pk_{letter}16_{t}",
        f"b32 <- {t} {t}",
        lambda a, b: join(*(_saturated(each.to(64, signed), 16, signed) for each in (a, b))),
    )
    _alu(
        f"v_ashr_pk_{letter}8_i32",
        "b16 <- i32 i32 b32",
        lambda a, b, by: join(*(_saturated(each.signed_shift(by), 8, signed) for each in (a, b))),
    )
    for width in (4, 8, 16):
        name = f"{32 // width}_{t}_{letter}{width}"
        dot = partial(_dot, width, (signed, signed))
        _alu(f"v_dot{name}", f"{t} <- b32 b32 {t}", dot, saturates=True)
        _alu(f"v_dot{name.replace('_', 'c_', 1)}", f"{t} <- b32 b32 old", dot)


def _saturated(value: Bits, width: int, signed: bool) -> Bits:
    return value.clamped(-1 << (width - 1) if signed else 0, ones(width - signed)).to(width)


def _dot(width: int, signs: tuple[bool, bool], a: Bits, b: Bits, total: Bits) -> Bits:
    pairs = zip(a.to(32).parts(width), b.to(32).parts(width), strict=True)
    return sum((x.to(total.width, signs[0]) * y.to(total.width, signs[1]) for x, y in pairs), total)


@VECTOR.define("v_dot4_i32_iu8 v_dot8_i32_iu4")
def _mixed_dot(wave: WaveState, line: AsmLine) -> None:
    """`neg_lo` says which sources are signed."""
    signs = line.flag("neg_lo", 0), line.flag("neg_lo", 1)
    as_alu("i32 <- b32 b32 i32", partial(_dot, int(line.mnemonic[-1]), signs), saturates=True)(wave, line)


def _permute_bytes(high: Bits, low: Bits, selectors: Bits) -> Bits:
    """A selector picks one of the eight bytes, the sign of one of the four halves, 0x00 or 0xff."""

    def pick(selector: Bits) -> Bits:
        byte = select(selector < 4, low, high).field(selector << 3, 8)
        sign = select(selector < 10, low, high).field(selector << 4 | 15, 1).to(8, signed=True)
        return first_of(
            (selector < 8, byte), (selector < 12, sign), otherwise=(selector > 12).to(8, signed=True)
        )

    return join(*map(pick, selectors.parts(8)))


def _differences(width: int, a: Bits, b: Bits) -> Bits:
    """The sum of the absolute differences of their parts."""
    pairs = zip(a.to(32).parts(width), b.to(32).parts(width), strict=True)
    return reduce(add, ((x.max(y, False) - x.min(y, False)).to(a.width) for x, y in pairs))


def _averages(a: Bits, b: Bits, rounding: Bits) -> Bits:
    parts = zip(a.parts(8), b.parts(8), rounding.parts(8), strict=True)
    return join(*((x.to(16) + y.to(16) + (up & 1).to(16)).field(1, 8) for x, y, up in parts))


@VECTOR.define("v_mbcnt_lo_u32_b32 v_mbcnt_hi_u32_b32")
def _count_lower_lanes(wave: WaveState, line: AsmLine) -> None:
    lower = low_bits(wave.lane_ids, 64).parts(32)["_hi_" in line.mnemonic]
    mask, start = (wave.read(line.operand(index), B32) for index in (1, 2))
    wave.write(line.operand(0), (mask & lower).apply("ctpop") + start)


@VECTOR.define("v_pk_mov_b32")
def _packed_move(wave: WaveState, line: AsmLine) -> None:
    def half(index: int) -> Bits:
        operand, is_high = line.operand(1 + index), line.flag("op_sel", index)
        if operand.registers:
            return wave[wave.registers(operand, 2)[is_high]]
        return constant(32, 0) if is_high else wave.read(operand, B32)

    wave.write(line.operand(0), join(half(0), half(1)))


@VECTOR.define("v_swap_b32 v_swap_b16")
def _swap(wave: WaveState, line: AsmLine) -> None:
    width, operands = int(line.mnemonic[-2:]), [line.operand(0), line.operand(1)]
    values = [wave.read(each, B32).field(16 * each.is_high, width) for each in operands]
    for operand, value in zip(operands, reversed(values), strict=True):
        wave.write(operand, wave.read(operand, B32).with_field(16 * operand.is_high, value))


@VECTOR.define("v_movrels_b32 v_movreld_b32 v_movrelsd_b32")
def _indexed_move(wave: WaveState, line: AsmLine) -> None:
    sides, source = line.mnemonic.removeprefix("v_movrel").removesuffix("_b32"), line.operand(1)
    value = read_indexed(wave, source, wave["m0"]) if "s" in sides else wave.read(source, B32)
    write_indexed(wave, line.operand(0), wave["m0"] if "d" in sides else constant(32, 0), value)


for _width in (16, 32, 64):
    _define_bitwise(_width)
    _define_ordered("u", _width)
    _define_ordered("i", _width)
_define_multiplies("u")
_define_multiplies("i")

_ONE, _TWO, _THREE = "b32 <- b32", "b32 <- b32 b32", "b32 <- b32 b32 b32"
_alu("v_accvgpr_read_b32 v_accvgpr_write_b32 v_accvgpr_mov_b32", _ONE, lambda a: a)
_alu("v_bfrev_b32", _ONE, lambda a: a.apply("bitreverse"))
_alu("v_ffbh_u32 v_clz_i32_u32", _ONE, leading_zeros)
_alu("v_ffbl_b32 v_ctz_i32_b32", _ONE, trailing_zeros)
_alu("v_ffbh_i32 v_cls_i32", _ONE, leading_sign_bits)
_alu("v_prng_b32", _ONE, lambda a: a << 1 ^ select(a.top, 0xC5, 0))
_alu("v_sat_pk_u8_i16", "b16 <- b32", lambda a: join(*(_saturated(each, 8, False) for each in a.parts(16))))
_alu("v_bcnt_u32_b32", _TWO, lambda a, b: a.apply("ctpop") + b)
_alu("v_bfm_b32", _TWO, lambda count, offset: low_bits(count, 32) << offset)
_alu("v_mul_lo_u32", _TWO, mul)
_alu("v_mad_u32", _THREE, lambda a, b, c: a * b + c)
for _name, _operation in (("add_nc", add), ("sub_nc", sub), ("mul", mul)):
    _alu(f"v_{_name}_u64", "u64 <- u64 u64", _operation)
_alu("v_mul_lo_u16", "b16 <- b16 b16", mul)
_packed("v_pk_mul_lo_u16", "b16 <- b16 b16", mul)

_alu("v_add3_u32", _THREE, lambda a, b, c: a + b + c)
_alu("v_or3_b32", _THREE, lambda *sources: reduce(or_, sources))
_alu("v_xor3_b32", _THREE, lambda a, b, c: a ^ b ^ c)
_alu("v_and_or_b32", _THREE, lambda a, b, c: a & b | c)
_alu("v_xad_u32", _THREE, lambda a, b, c: (a ^ b) + c)
_alu("v_lshl_or_b32", _THREE, lambda a, by, c: a << by | c)
_alu("v_lshl_add_u32", _THREE, lambda a, by, c: (a << by) + c)
_alu("v_lshl_add_u64", "u64 <- u64 b32 u64", lambda a, by, c: (a << (by & 7)) + c)
_alu("v_add_lshl_u32", _THREE, lambda a, b, by: (a + b) << by)
_alu("v_bfi_b32", _THREE, lambda mask, a, b: mask & a | ~mask & b)
_alu("v_perm_b32", _THREE, _permute_bytes)
_alu("v_lerp_u8", _THREE, _averages)
_alu("v_alignbit_b32", "b32 <- b32 b32 b16", lambda high, low, by: low >> by | high << 1 << ~by)
_alu(
    "v_alignbyte_b32", "b32 <- b32 b32 b16", lambda high, low, by: low >> (by << 3) | high << 1 << ~(by << 3)
)
for _width in (8, 16, 32):
    _alu(
        f"v_sad_u{_width}",
        "u32 <- b32 b32 u32",
        partial(lambda width, a, b, c: _differences(width, a, b) + c, _width),
        saturates=True,
    )
_alu("v_sad_hi_u8", "u32 <- b32 b32 u32", lambda a, b, c: (_differences(8, a, b) << 16) + c, saturates=True)


def _carrying(function: partial[tuple[Bits, Bits]], a: Bits, b: Bits, *carry: Bits) -> tuple[Bits, Bits]:
    """Under `clamp` the sources are wider, but the carry is still that of 32 bits."""
    carried = [each.to(1) for each in carry]
    return function(a, b, *carried)[0], function(a.to(32), b.to(32), *carried)[1]


for _plain, _with_carry, _function in (
    ("v_add_co_u32", "v_addc_co_u32 v_add_co_ci_u32", partial(add_with_carry)),
    ("v_sub_co_u32", "v_subb_co_u32 v_sub_co_ci_u32", partial(subtract_with_borrow)),
    (
        "v_subrev_co_u32",
        "v_subbrev_co_u32 v_subrev_co_ci_u32",
        partial(lambda a, b, *borrow: subtract_with_borrow(b, a, *borrow)),
    ),
):
    _alu(_plain, "u32 mask <- u32 u32", partial(_carrying, _function), saturates=True)
    _alu(_with_carry, "u32 mask <- u32 u32 mask", partial(_carrying, _function), saturates=True)
