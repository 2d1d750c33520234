"""Integer functions that the scalar and the vector instructions share."""

from collections.abc import Callable
from operator import and_, or_, xor

from vcvt.wave.bits import FALSE, TRUE, Bits, select

Binary = Callable[[Bits, Bits], Bits]

# By CDNA's name and gfx12's.
LOGIC: dict[str, Binary] = {
    "and": and_,
    "or": or_,
    "xor": xor,
    "nand": lambda a, b: ~(a & b),
    "nor": lambda a, b: ~(a | b),
    "xnor": lambda a, b: ~(a ^ b),
    "andn1 and_not0": lambda a, b: ~a & b,
    "andn2 and_not1": lambda a, b: a & ~b,
    "orn1 or_not0": lambda a, b: ~a | b,
    "orn2 or_not1": lambda a, b: a | ~b,
}


def comparisons(signed: bool) -> dict[str, Binary]:
    return {
        "f": lambda a, b: FALSE,
        "t": lambda a, b: TRUE,
        "eq": lambda a, b: a.equals(b),
        "ne lg": lambda a, b: ~a.equals(b),
        "lt": lambda a, b: a.less(b, signed),
        "gt": lambda a, b: b.less(a, signed),
        "le": lambda a, b: ~b.less(a, signed),
        "ge": lambda a, b: ~a.less(b, signed),
    }


def each(pattern: str, spellings: str) -> str:
    """Mnemonics, with each spelling in the pattern's gap."""
    return " ".join(pattern.replace("*", spelling) for spelling in spellings.split())


def add_with_carry(a: Bits, b: Bits, carry: Bits = FALSE) -> tuple[Bits, Bits]:
    partial_sum = a + b
    total = partial_sum + carry.to(a.width)
    return total, (partial_sum < a) | (total < partial_sum)


def subtract_with_borrow(a: Bits, b: Bits, borrow: Bits = FALSE) -> tuple[Bits, Bits]:
    return a - b - borrow.to(a.width), (a < b) | (a.equals(b) & borrow)


def wide_product(a: Bits, b: Bits, signed: bool) -> Bits:
    return a.to(64, signed) * b.to(64, signed)


def low_bits(count: Bits, width: int) -> Bits:
    return (count.to(width).like(1) << count) - 1


def bit_field(value: Bits, offset: Bits, count: Bits, signed: bool) -> Bits:
    """`count` may be the whole width, or more."""
    shifted = value.signed_shift(offset) if signed else value >> offset
    raised = shifted << -count
    field = raised.signed_shift(-count) if signed else raised >> -count
    return select(count.equals(0), 0, select(count < value.width, field, shifted))


def leading_zeros(value: Bits) -> Bits:
    """Like the next two, it gives -1 where it finds no bit."""
    return select(value.equals(0), -1, value.apply("ctlz").to(32))


def trailing_zeros(value: Bits) -> Bits:
    return select(value.equals(0), -1, (~value & (value - 1)).apply("ctpop").to(32))


def leading_sign_bits(value: Bits) -> Bits:
    return leading_zeros(value ^ value.signed_shift(value.width - 1))
