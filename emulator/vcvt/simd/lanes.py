"""A small vector language: Python expressions on many lanes at a time become LLVM IR.

Numba's own vectoriser widens integers to 64 bits and never packs to bytes early, which halves the speed.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from llvmlite import ir
from numpy.typing import ArrayLike, NDArray

BLOCK = 32

_I8, _I32 = ir.IntType(8), ir.IntType(32)
_F32 = ir.FloatType()


Words = NDArray[np.uint32]


def frozen_words(numbers: Sequence[int]) -> Words:
    words = np.array(numbers, np.uint32)
    words.flags.writeable = False
    return words


class Emitter(NamedTuple):
    builder: Any
    avx2: bool
    f16c: bool = False
    vbmi: bool = False

    def call(self, name: str, result: Any, *arguments: Any) -> Any:
        signature = ir.FunctionType(result, [argument.type for argument in arguments])
        module = self.builder.module
        return self.builder.call(module.globals.get(name) or ir.Function(module, signature, name), arguments)

    def shuffle(self, first: Any, second: Any, order: list[int]) -> Any:
        return self.builder.shuffle_vector(first, second, ir.Constant(ir.VectorType(_I32, len(order)), order))


def _binary(instruction: str) -> Callable[["Lanes", "Lanes | int"], "Lanes"]:
    return lambda self, other: self._new(
        getattr(self.emit.builder, instruction)(self.value, self._like(other))
    )


def _comparison(operator: str) -> Callable[["Lanes", "Lanes | int"], "Lanes"]:
    return lambda self, other: self._new(
        self.emit.builder.icmp_signed(operator, self.value, self._like(other))
    )


def _intrinsic(name: str) -> Callable[["Lanes", "Lanes | int"], "Lanes"]:
    def method(self: "Lanes", other: "Lanes | int") -> "Lanes":
        kind = self.value.type
        return self._new(
            self.emit.call(f"llvm.{name}.v{kind.count}{kind.element}", kind, self.value, self._like(other))
        )

    return method


@dataclass(frozen=True, eq=False)
class Lanes:
    """Words, halves, bytes or truth values. Comparisons, `min` and `max` are signed; `>>` is not.

    Packing and unpacking need 32 lanes, or 64, which take AVX-512. The rest works on any number.
    """

    emit: Emitter
    value: Any

    __add__, __sub__, __mul__ = _binary("add"), _binary("sub"), _binary("mul")
    __and__, __or__, __xor__ = _binary("and_"), _binary("or_"), _binary("xor")
    __lshift__, __rshift__ = _binary("shl"), _binary("lshr")
    __lt__, __gt__, equals = _comparison("<"), _comparison(">"), _comparison("==")
    min, max, unsigned_min = _intrinsic("smin"), _intrinsic("smax"), _intrinsic("umin")
    saturating_add, saturating_sub = _intrinsic("uadd.sat"), _intrinsic("usub.sat")

    @property
    def count(self) -> int:
        return int(self.value.type.count)

    @property
    def width(self) -> int:
        return int(self.value.type.element.width)

    def _new(self, value: Any) -> "Lanes":
        return Lanes(self.emit, value)

    def _of(self, element: Any) -> Any:
        return ir.VectorType(element, self.value.type.count)

    def _like(self, other: "Lanes | int") -> Any:
        """An int is repeated, and wider lanes are cut, to match these lanes."""
        kind = self.value.type
        if isinstance(other, int):
            return ir.Constant(kind, [other] * kind.count)
        return other.value if other.value.type == kind else self.emit.builder.trunc(other.value, kind)

    def filled(self, other: "Lanes | int") -> "Lanes":
        return self._new(self._like(other))

    def unless(self, condition: "Lanes", other: "Lanes | int") -> "Lanes":
        """These lanes, but `other` where the condition holds."""
        return self._new(self.emit.builder.select(condition.value, self._like(other), self.value))

    def excess_over(self, other: "Lanes") -> "Lanes":
        """max(self - other, 0) in one instruction, for words whose low 16 bits are zero."""
        return self.viewed(16).saturating_sub(other.viewed(16)).viewed(32)

    def float_to_int(self, *, nearest_even: bool) -> "Lanes":
        """Reads the words as f32. Neither way of rounding depends on the host's floating-point flags."""
        floats = self.emit.builder.bitcast(self.value, kind := self._of(_F32))
        if nearest_even:
            floats = self.emit.call(f"llvm.roundeven.v{kind.count}f32", kind, floats)
        return self._new(self.emit.builder.fptosi(floats, self._of(_I32)))

    def int_to_float(self) -> "Lanes":
        builder = self.emit.builder
        return self._new(builder.bitcast(builder.sitofp(self.value, self._of(_F32)), self._of(_I32)))

    def half_to_float(self) -> "Lanes":
        """f16 to f32, exactly, but that a NaN may lose its payload."""
        builder = self.emit.builder
        if self.emit.f16c:
            floats = builder.fpext(builder.bitcast(self.value, self._of(ir.HalfType())), self._of(_F32))
            return self._new(builder.bitcast(floats, self._of(_I32)))
        words = self.to_words()
        magnitude = words & 0x7FFF
        normal = ((magnitude << 13) + (112 << 23)).unless(magnitude > 0x7BFF, (magnitude << 13) | 0xFF << 23)
        subnormal = (magnitude.int_to_float() - (24 << 23)).max(0)
        return normal.unless(magnitude < 0x400, subnormal) | (words ^ magnitude) << 16

    def double_to_float(self) -> "Lanes":
        """As the host rounds, and so as NumPy does."""
        builder = self.emit.builder
        floats = builder.fptrunc(builder.bitcast(self.value, self._of(ir.DoubleType())), self._of(_F32))
        return self._new(builder.bitcast(floats, self._of(_I32)))

    def resized(self, width: int) -> "Lanes":
        """Each lane cut, or extended with zeros, to so many bits."""
        builder = self.emit.builder
        change = builder.zext if width > self.width else builder.trunc
        return self._new(change(self.value, self._of(ir.IntType(width))))

    def float_over(self, divisor: "Lanes") -> "Lanes":
        """Reads the words as f32. This does depend on the host's floating-point flags."""
        builder = self.emit.builder
        floats = (builder.bitcast(each.value, self._of(_F32)) for each in (self, divisor))
        return self._new(builder.bitcast(builder.fdiv(*floats), self._of(_I32)))

    def to_words(self) -> "Lanes":
        return self.resized(32)

    def picked(self, order: Iterable[int], beyond: "Lanes | None" = None) -> "Lanes":
        """The lanes with these numbers. Those of `beyond` count on from the last of these."""
        return self._new(self.emit.shuffle(self.value, (beyond or self).value, list(order)))

    def spread(self, count: int) -> "Lanes":
        """Each lane repeated, to make so many."""
        return self if count == self.count else self.picked(n * self.count // count for n in range(count))

    def split(self, parts: int) -> list["Lanes"]:
        size = self.count // parts
        return [self.picked(range(start, start + size)) for start in range(0, self.count, size)]

    def viewed(self, width: int) -> "Lanes":
        """The same bits, as lanes of another width."""
        kind = ir.VectorType(ir.IntType(width), self.count * self.width // width)
        return self._new(self.emit.builder.bitcast(self.value, kind))

    def with_bytes_swapped(self) -> "Lanes":
        last = self.width // 8 - 1
        return self.viewed(8).picked(n ^ last for n in range(self.count * (last + 1))).viewed(self.width)

    def _x86(self, operation: str, width: int, other: "Lanes") -> "Lanes":
        """An instruction on two whole registers, of AVX2 or AVX-512 by their size."""
        bits = self.count * self.width
        name = f"llvm.x86.avx2.{operation}" if bits == 256 else f"llvm.x86.avx512.{operation}.512"
        kind = ir.VectorType(ir.IntType(width), bits // width)
        return self._new(self.emit.call(name, kind, self.value, other.value))

    def half_power_of_two(self) -> "Lanes":
        """2^n // 2, for halves from 0 to 8. It serves for a shift of each half, which AVX2 lacks."""
        if not self.emit.avx2:
            return self.filled(1) << self >> 1
        powers = [(1 << lane % 16 >> 1) & 0xFF for lane in range(self.count)]
        table = self._new(ir.Constant(self._of(_I8), powers))
        return joined([table._x86("pshuf.b", 8, each.viewed(8)) for each in self.split(2)]).viewed(16)

    def looked_up(self, table: ArrayLike) -> "Lanes":
        """The entries at these 64 bytes, modulo 64, or for a longer table modulo 128. It takes VBMI."""
        kind, entries = self.value.type, np.ravel(table)
        low, high = (ir.Constant(kind, half.tolist()) for half in np.resize(entries, (2, self.count)))
        if entries.size <= self.count:
            return self._new(self.emit.call("llvm.x86.avx512.permvar.qi.512", kind, low, self.value))
        return self._new(self.emit.call("llvm.x86.avx512.vpermi2var.qi.512", kind, low, self.value, high))

    def pack(self, *, signed: bool) -> "Lanes":
        """Words or halves to bytes, saturating. The bytes are then in packed order."""
        if not self.emit.avx2:
            low, high = (-128, 127) if signed else (0, 255)
            return self.max(low).min(high).resized(8)
        parts = self.split(self.width // 8)
        if self.width == 32:
            parts = [parts[start]._x86("packssdw", 16, parts[start + 1]) for start in (0, 2)]
        return parts[0]._x86("packsswb" if signed else "packuswb", 8, parts[1])

    def _packed_order(self, width: int) -> list[int]:
        """Where `pack` leaves each lane of that width. x86's packs work within each 128 bits."""
        if not self.emit.avx2:
            return list(range(self.count))
        together, groups = 128 // width, self.count // 16
        places = (divmod(lane // together, groups) for lane in range(self.count))
        return [16 * group + together * part + lane % together for lane, (part, group) in enumerate(places)]

    def in_order(self, packed_from: int = 32) -> "Lanes":
        """Bytes in packed order, as memory holds them."""
        return self.picked(self._packed_order(packed_from))

    def as_packed(self) -> "Lanes":
        """The reverse, for the order of packed words."""
        order = self._packed_order(32)
        return self.viewed(32).picked(order.index(lane) // 4 for lane in range(0, self.count, 4)).viewed(8)

    def unpack(self, shift: "Lanes") -> "Lanes":
        """Bytes in packed order to words, shifted left by whole bytes."""
        if not self.emit.avx2:
            return self.to_words() << shift
        places = self._new(ir.Constant(self._of(_I32), [place % 16 for place in self._packed_order(32)]))
        selectors = (places << shift) | ((shift.filled(0xFF) << shift) ^ -1)
        return joined([self._x86("pshuf.b", 8, each.viewed(8)) for each in selectors.split(4)]).viewed(32)

    def above(self, second: "Lanes") -> "Lanes":
        """Bytes in packed order to words that have these as their top byte, then `second`, then zeros."""
        count = self.count
        # As two interleavings within each 128 bits, which take one instruction for each vector.
        halves = [
            group + start + place for start in (0, 8) for group in range(0, count, 16) for place in range(8)
        ]
        pairs = second.picked((each + side for each in halves for side in (0, count)), self).viewed(16)
        places = (each for lane in self._packed_order(32) for each in (0, count + halves.index(lane)))
        return pairs.filled(0).picked(places, pairs).viewed(32)


def joined(parts: Sequence[Lanes]) -> Lanes:
    """The lanes of 1, 2, 4 or more vectors, one after another."""
    if len(parts) == 1:
        return parts[0]
    first, second = joined(parts[: len(parts) // 2]), joined(parts[len(parts) // 2 :])
    return first.picked(range(2 * first.count), second)


def seldom(condition: Lanes, rare: Callable[[], Lanes], usual: Callable[[], Lanes]) -> Lanes:
    """Branches to `rare` if the condition holds in any lane. Both must be right where it holds in none."""
    builder, ends = condition.emit.builder, []
    bits = builder.bitcast(condition.value, ir.IntType(condition.count))
    with builder.if_else(builder.icmp_unsigned("!=", bits, bits.type(0)), likely=False) as branches:
        for branch, compute in zip(branches, (rare, usual), strict=True):
            with branch:
                ends.append((compute().value, builder.block))
    result = builder.phi(ends[0][0].type)
    for value, block in ends:
        result.add_incoming(value, block)
    return Lanes(condition.emit, result)
