"""A small vector language: Python expressions on 32 lanes at a time become LLVM IR.

Numba's own vectoriser widens integers to 64 bits and never packs to bytes early, which halves the speed.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from llvmlite import ir
from numpy.typing import NDArray

BLOCK = 32

_I8, _I16, _I32 = (ir.IntType(width) for width in (8, 16, 32))
_F32 = ir.FloatType()
_BYTES, _WORDS = (ir.VectorType(element, BLOCK) for element in (_I8, _I32))


Words = NDArray[np.uint32]


def frozen_words(numbers: Sequence[int]) -> Words:
    words = np.array(numbers, np.uint32)
    words.flags.writeable = False
    return words


class Emitter(NamedTuple):
    builder: Any
    avx2: bool

    def call(self, name: str, result: Any, *arguments: Any) -> Any:
        signature = ir.FunctionType(result, [argument.type for argument in arguments])
        module = self.builder.module
        return self.builder.call(module.globals.get(name) or ir.Function(module, signature, name), arguments)

    def shuffle(self, first: Any, second: Any, order: list[int]) -> Any:
        return self.builder.shuffle_vector(first, second, ir.Constant(ir.VectorType(_I32, len(order)), order))

    def eighths(self, words: Any) -> list[Any]:
        return [self.shuffle(words, words, list(range(start, start + 8))) for start in (0, 8, 16, 24)]

    def joined(self, first: Any, second: Any) -> Any:
        return self.shuffle(first, second, list(range(2 * first.type.count)))

    @property
    def packed_order(self) -> list[int]:
        """Where `pack` leaves each lane. AVX2's packs work within each 128-bit half."""
        groups = (0, 4, 1, 5, 2, 6, 3, 7) if self.avx2 else range(8)
        return [4 * group + byte for group in groups for byte in range(4)]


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
    """Words, bytes or truth values. Comparisons, `min` and `max` are signed; `>>` is not.

    Packing and unpacking need all 32 lanes. The rest also works on fewer.
    """

    emit: Emitter
    value: Any

    __add__, __sub__ = _binary("add"), _binary("sub")
    __and__, __or__, __xor__ = _binary("and_"), _binary("or_"), _binary("xor")
    __lshift__, __rshift__ = _binary("shl"), _binary("lshr")
    __lt__, __gt__, equals = _comparison("<"), _comparison(">"), _comparison("==")
    min, max, unsigned_min = _intrinsic("smin"), _intrinsic("smax"), _intrinsic("umin")
    saturating_add = _intrinsic("uadd.sat")

    def _new(self, value: Any) -> "Lanes":
        return Lanes(self.emit, value)

    def _of(self, element: Any) -> Any:
        return ir.VectorType(element, self.value.type.count)

    def _like(self, other: "Lanes | int") -> Any:
        """An int is repeated, and words are cut to bytes, to match these lanes."""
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
        builder, halves = self.emit.builder, ir.VectorType(_I16, 2 * self.value.type.count)
        operands = (builder.bitcast(lanes.value, halves) for lanes in (self, other))
        return self._new(
            builder.bitcast(
                self.emit.call(f"llvm.usub.sat.v{halves.count}i16", halves, *operands), self._of(_I32)
            )
        )

    def float_to_int(self, *, nearest_even: bool) -> "Lanes":
        """Reads the words as f32. Neither way of rounding depends on the host's floating-point flags."""
        floats = self.emit.builder.bitcast(self.value, kind := self._of(_F32))
        if nearest_even:
            floats = self.emit.call(f"llvm.roundeven.v{kind.count}f32", kind, floats)
        return self._new(self.emit.builder.fptosi(floats, self._of(_I32)))

    def int_to_float(self) -> "Lanes":
        builder = self.emit.builder
        return self._new(builder.bitcast(builder.sitofp(self.value, self._of(_F32)), self._of(_I32)))

    def to_words(self) -> "Lanes":
        return self._new(self.emit.builder.zext(self.value, self._of(_I32)))

    def pack(self, *, signed: bool) -> "Lanes":
        """Words to bytes, saturating. The bytes are then in packed order."""
        emit = self.emit
        if not emit.avx2:
            low, high = (-128, 127) if signed else (0, 255)
            return self._new(emit.builder.trunc(self.max(low).min(high).value, _BYTES))
        eighths = emit.eighths(self.value)
        halves = [
            emit.call("llvm.x86.avx2.packssdw", ir.VectorType(_I16, 16), *eighths[start : start + 2])
            for start in (0, 2)
        ]
        return self._new(emit.call(f"llvm.x86.avx2.pack{'s' if signed else 'u'}swb", _BYTES, *halves))

    def in_order(self) -> "Lanes":
        """Bytes in packed order, as memory holds them."""
        return self._new(self.emit.shuffle(self.value, self.value, self.emit.packed_order))

    def as_packed(self) -> "Lanes":
        """The reverse."""
        order = self.emit.packed_order
        return self._new(self.emit.shuffle(self.value, self.value, list(map(order.index, range(BLOCK)))))

    def unpack(self, shift: "Lanes") -> "Lanes":
        """Bytes in packed order to words, shifted left by whole bytes."""
        emit = self.emit
        if not emit.avx2:
            return self.to_words() << shift
        places = self._new(ir.Constant(_WORDS, [place % 16 for place in emit.packed_order]))
        selectors = (places << shift) | ((shift.filled(0xFF) << shift) ^ -1)
        parts = [
            emit.call("llvm.x86.avx2.pshuf.b", _BYTES, self.value, emit.builder.bitcast(each, _BYTES))
            for each in emit.eighths(selectors.value)
        ]
        whole = emit.joined(emit.joined(*parts[:2]), emit.joined(*parts[2:]))
        return self._new(emit.builder.bitcast(whole, _WORDS))

    def above(self, second: "Lanes") -> "Lanes":
        """Bytes in packed order to words that have these as their top byte, then `second`, then zeros."""
        emit, order = self.emit, self.emit.packed_order
        # As two interleavings within 128-bit halves, which take one instruction for each vector.
        halves = [half + place for start in (0, 8) for half in (start, start + 16) for place in range(8)]
        pairs = emit.shuffle(
            second.value, self.value, [each + side for each in halves for side in (0, BLOCK)]
        )
        pairs = emit.builder.bitcast(pairs, ir.VectorType(_I16, BLOCK))
        places = [each for lane in order for each in (0, BLOCK + halves.index(lane))]
        return self._new(
            emit.builder.bitcast(emit.shuffle(ir.Constant(pairs.type, None), pairs, places), _WORDS)
        )
