"""The scalar ALU's integer instructions. Most set SCC: to a carry, or to whether the result is not zero."""

from collections.abc import Callable
from functools import partial
from operator import add, mul, sub

from vcvt.wave.alu import Table, read_indexed, write_indexed
from vcvt.wave.bits import Bits, constant, join, select
from vcvt.wave.integers import (
    LOGIC,
    Binary,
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
from vcvt.wave.state import Kind, WaveState
from vcvt.wave.syntax import AsmLine, parse_operand

SCALAR = Table()
_alu = SCALAR.alu


def _nonzero(function: Callable[..., Bits]) -> Callable[..., tuple[Bits, Bits]]:
    return lambda *sources: (result := function(*sources), ~result.equals(0))


def _signed_add(a: Bits, b: Bits) -> tuple[Bits, Bits]:
    return a + b, (((a + b) ^ a) & ((a + b) ^ b)).top


def _absolute(value: Bits) -> Bits:
    return select(value.top, -value, value)


def _shift_add(shift: int, a: Bits, b: Bits) -> tuple[Bits, Bits]:
    total = (a.to(64) << shift) + b.to(64)
    return total.to(32), ~(total >> 32).equals(0)


def _extract(signed: bool, value: Bits, place: Bits) -> Bits:
    return bit_field(value, place, place >> 16 & 0x7F, signed)


def _immediate(
    signed: bool, function: Callable[..., Bits | tuple[Bits, Bits]]
) -> Callable[..., Bits | tuple[Bits, Bits]]:
    """Its last source has 16 bits."""
    return lambda *sources: function(*sources[:-1], sources[-1].to(16).to(32, signed))


def _with_exec(function: Binary, width: int, saves: bool, wave: WaveState, line: AsmLine) -> None:
    kind, mask = Kind("b", width), parse_operand("exec")
    old = wave.read(mask, kind)
    new = function(wave.read(line.operand(1), kind), old)
    wave.write(line.operand(0), old if saves else new)
    wave.write(mask, new)
    wave["scc"] = ~new.equals(0)


def _define_bitwise(width: int) -> None:
    b, i, u = f"b{width}", f"i{width}", f"u{width}"
    for name, function in LOGIC.items():
        _alu(each(f"s_*_{b}", name), f"{b} scc <- {b} {b}", _nonzero(function))
        SCALAR.define(each(f"s_*_saveexec_{b}", name))(partial(_with_exec, function, width, True))
        SCALAR.define(each(f"s_*_wrexec_{b}", name))(partial(_with_exec, function, width, False))
    _alu(f"s_mov_{b}", f"{b} <- {b}", lambda a: a)
    _alu(f"s_cmov_{b}", f"{b} <- scc {b} old", select)
    _alu(f"s_cselect_{b}", f"{b} <- scc {b} {b}", select)
    _alu(f"s_not_{b}", f"{b} scc <- {b}", _nonzero(lambda a: ~a))
    _alu(f"s_brev_{b}", f"{b} <- {b}", lambda a: a.apply("bitreverse"))
    _alu(f"s_lshl_{b}", f"{b} scc <- {b} b32", _nonzero(lambda a, count: a << count))
    _alu(f"s_lshr_{b}", f"{b} scc <- {b} b32", _nonzero(lambda a, count: a >> count))
    _alu(f"s_ashr_{i}", f"{i} scc <- {i} b32", _nonzero(Bits.signed_shift))
    _alu(f"s_bfm_{b}", f"{b} <- b32 b32", lambda count, offset: low_bits(count, width) << offset)
    _alu(f"s_bfe_{u}", f"{u} scc <- {u} b32", _nonzero(partial(_extract, False)))
    _alu(f"s_bfe_{i}", f"{i} scc <- {i} b32", _nonzero(partial(_extract, True)))
    _alu(f"s_bcnt0_i32_{b}", f"i32 scc <- {b}", _nonzero(lambda a: (~a).apply("ctpop").to(32)))
    _alu(f"s_bcnt1_i32_{b}", f"i32 scc <- {b}", _nonzero(lambda a: a.apply("ctpop").to(32)))
    _alu(f"s_ff0_i32_{b}", f"i32 <- {b}", lambda a: trailing_zeros(~a))
    _alu(f"s_ff1_i32_{b} s_ctz_i32_{b}", f"i32 <- {b}", trailing_zeros)
    _alu(f"s_flbit_i32_{b} s_clz_i32_{u}", f"i32 <- {b}", leading_zeros)
    _alu(f"s_bitset0_{b}", f"{b} <- old b32", lambda old, bit: old & ~(old.like(1) << bit))
    _alu(f"s_bitset1_{b}", f"{b} <- old b32", lambda old, bit: old | old.like(1) << bit)
    _alu(f"s_bitcmp0_{b}", f"scc <- {b} b32", lambda a, bit: ~a.field(bit, 1))
    _alu(f"s_bitcmp1_{b}", f"scc <- {b} b32", lambda a, bit: a.field(bit, 1))
    _alu(
        f"s_wqm_{b}",
        f"{b} scc <- {b}",
        _nonzero(lambda a: ((a | a >> 1 | a >> 2 | a >> 3) & int("1" * 16, 16)) * 15),
    )

    @SCALAR.define(f"s_movrels_{b}")
    def _move_from_indexed(wave: WaveState, line: AsmLine) -> None:
        wave.write(line.operand(0), read_indexed(wave, line.operand(1), wave["m0"]))

    @SCALAR.define(f"s_movreld_{b}")
    def _move_to_indexed(wave: WaveState, line: AsmLine) -> None:
        write_indexed(wave, line.operand(0), wave["m0"], wave.read(line.operand(1), Kind("b", width)))


def _define_ordered(t: str, signed: bool) -> None:
    for name, function in comparisons(signed).items():
        _alu(each(f"s_cmp_*_{t}", name), f"scc <- {t} {t}", function)
        _alu(each(f"s_cmpk_*_{t}", name), f"scc <- {t} {t}", _immediate(signed, function))
    _alu(f"s_min_{t}", f"{t} scc <- {t} {t}", lambda a, b: (a.min(b, signed), a.less(b, signed)))
    _alu(f"s_max_{t}", f"{t} scc <- {t} {t}", lambda a, b: (a.max(b, signed), ~a.less(b, signed)))
    _alu(f"s_mul_hi_{t}", f"{t} <- {t} {t}", lambda a, b: wide_product(a, b, signed).field(32, 32))


def _pack(halves: str, a: Bits, b: Bits) -> Bits:
    return join(a.parts(16)[halves[0] == "h"], b.parts(16)[halves[1] == "h"])


def _replicate(value: Bits) -> Bits:
    return sum(((value.to(64) & 1 << bit) * (3 << bit) for bit in range(32)), constant(64, 0))


_define_bitwise(32)
_define_bitwise(64)
_define_ordered("u32", signed=False)
_define_ordered("i32", signed=True)
_alu("s_cmp_eq_u64", "scc <- u64 u64", Bits.equals)
_alu("s_cmp_lg_u64", "scc <- u64 u64", lambda a, b: ~a.equals(b))

_alu("s_add_u32 s_add_co_u32", "u32 scc <- u32 u32", add_with_carry)
_alu("s_addc_u32 s_add_co_ci_u32", "u32 scc <- u32 u32 scc", add_with_carry)
_alu("s_sub_u32 s_sub_co_u32", "u32 scc <- u32 u32", subtract_with_borrow)
_alu("s_subb_u32 s_sub_co_ci_u32", "u32 scc <- u32 u32 scc", subtract_with_borrow)
_alu("s_add_i32 s_add_co_i32", "i32 scc <- i32 i32", _signed_add)
_alu("s_sub_i32 s_sub_co_i32", "i32 scc <- i32 i32", lambda a, b: (a - b, ((a ^ b) & (a ^ (a - b))).top))
_alu("s_add_nc_u64", "u64 <- u64 u64", add)
_alu("s_sub_nc_u64", "u64 <- u64 u64", sub)
_alu("s_mul_i32", "i32 <- i32 i32", mul)
_alu("s_mul_u64", "u64 <- u64 u64", mul)
_alu("s_abs_i32", "i32 scc <- i32", _nonzero(_absolute))
_alu("s_absdiff_i32", "i32 scc <- i32 i32", _nonzero(lambda a, b: _absolute(a - b)))
for _shift in (1, 2, 3, 4):
    _alu(f"s_lshl{_shift}_add_u32", "u32 scc <- u32 u32", partial(_shift_add, _shift))

_alu("s_movk_i32", "i32 <- i32", _immediate(True, lambda k: k))
_alu("s_cmovk_i32", "i32 <- scc old i32", _immediate(True, lambda scc, old, k: select(scc, k, old)))
_alu("s_addk_i32 s_addk_co_i32", "i32 scc <- old i32", _immediate(True, _signed_add))
_alu("s_mulk_i32", "i32 <- old i32", _immediate(True, mul))

_alu("s_flbit_i32 s_cls_i32", "i32 <- i32", leading_sign_bits)
_alu("s_flbit_i32_i64 s_cls_i32_i64", "i32 <- i64", leading_sign_bits)
_alu("s_sext_i32_i8", "i32 <- b32", lambda a: a.to(8).to(32, True))
_alu("s_sext_i32_i16", "i32 <- b32", lambda a: a.to(16).to(32, True))
_alu("s_bitreplicate_b64_b32", "b64 <- b32", _replicate)
for _halves in ("ll", "lh", "hl", "hh"):
    _alu(f"s_pack_{_halves}_b32_b16", "b32 <- b32 b32", partial(_pack, _halves))
