"""A small vector language: Python expressions on 32 lanes at a time become LLVM IR.

Numba's own vectoriser widens integers to 64 bits and never packs to bytes early, which halves the speed.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

BLOCK = 32
_PREFETCH_DISTANCE = 512  # elements

_I8, _I16, _I32, _I64 = (ir.IntType(width) for width in (8, 16, 32, 64))
_BYTES, _WORDS, _FLOATS = (ir.VectorType(element, BLOCK) for element in (_I8, _I32, ir.FloatType()))


class _Emitter(NamedTuple):
    builder: Any
    avx2: bool

    def call(self, name: str, result: Any, *arguments: Any) -> Any:
        signature = ir.FunctionType(result, [argument.type for argument in arguments])
        return self.builder.call(
            cgutils.get_or_insert_function(self.builder.module, signature, name), arguments
        )

    def prefetch(self, pointer: Any, index: Any) -> None:
        address = self.builder.bitcast(self.builder.gep(pointer, [index]), _I8.as_pointer())
        self.call("llvm.prefetch.p0", ir.VoidType(), address, _I32(0), _I32(3), _I32(1))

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


def _extreme(name: str) -> Callable[["Lanes", "Lanes | int"], "Lanes"]:
    def method(self: "Lanes", other: "Lanes | int") -> "Lanes":
        kind = self.value.type
        return self._new(
            self.emit.call(f"llvm.{name}.v{BLOCK}{kind.element}", kind, self.value, self._like(other))
        )

    return method


@dataclass(frozen=True, eq=False)
class Lanes:
    """32 words, bytes or truth values. Comparisons, `min` and `max` are signed; `>>` is not."""

    emit: _Emitter
    value: Any

    __add__, __sub__ = _binary("add"), _binary("sub")
    __and__, __or__, __xor__ = _binary("and_"), _binary("or_"), _binary("xor")
    __lshift__, __rshift__ = _binary("shl"), _binary("lshr")
    __lt__, __gt__, equals = _comparison("<"), _comparison(">"), _comparison("==")
    min, max, unsigned_min = _extreme("smin"), _extreme("smax"), _extreme("umin")

    def _new(self, value: Any) -> "Lanes":
        return Lanes(self.emit, value)

    def _like(self, other: "Lanes | int") -> Any:
        """An int is repeated, and words are cut to bytes, to match these lanes."""
        kind = self.value.type
        if isinstance(other, int):
            return ir.Constant(kind, [other] * BLOCK)
        return other.value if other.value.type == kind else self.emit.builder.trunc(other.value, kind)

    def filled(self, number: int) -> "Lanes":
        return self._new(self._like(number))

    def unless(self, condition: "Lanes", other: "Lanes | int") -> "Lanes":
        """These lanes, but `other` where the condition holds."""
        return self._new(self.emit.builder.select(condition.value, self._like(other), self.value))

    def excess_over(self, other: "Lanes") -> "Lanes":
        """max(self - other, 0) in one instruction, for words whose low 16 bits are zero."""
        builder, halves = self.emit.builder, ir.VectorType(_I16, 2 * BLOCK)
        operands = (builder.bitcast(lanes.value, halves) for lanes in (self, other))
        return self._new(
            builder.bitcast(self.emit.call(f"llvm.usub.sat.v{2 * BLOCK}i16", halves, *operands), _WORDS)
        )

    def float_to_int(self, *, nearest_even: bool) -> "Lanes":
        """Reads the words as f32. Neither way of rounding depends on the host's floating-point flags."""
        floats = self.emit.builder.bitcast(self.value, _FLOATS)
        if nearest_even:
            floats = self.emit.call(f"llvm.roundeven.v{BLOCK}f32", _FLOATS, floats)
        return self._new(self.emit.builder.fptosi(floats, _WORDS))

    def int_to_float(self) -> "Lanes":
        builder = self.emit.builder
        return self._new(builder.bitcast(builder.sitofp(self.value, _FLOATS), _WORDS))

    def to_words(self) -> "Lanes":
        return self if self.value.type == _WORDS else self._new(self.emit.builder.zext(self.value, _WORDS))

    def pack(self, *, signed: bool) -> "Lanes":
        """Words to bytes, saturating. The bytes are in an order of their own until `in_order`."""
        emit = self.emit
        if not emit.avx2:
            low, high = (-128, 127) if signed else (0, 255)
            return self._new(emit.builder.trunc(self.max(low).min(high).value, _BYTES))
        eighths = [
            emit.shuffle(self.value, self.value, list(range(start, start + 8))) for start in (0, 8, 16, 24)
        ]
        halves = [
            emit.call("llvm.x86.avx2.packssdw", ir.VectorType(_I16, 16), *eighths[start : start + 2])
            for start in (0, 2)
        ]
        return self._new(emit.call(f"llvm.x86.avx2.pack{'s' if signed else 'u'}swb", _BYTES, *halves))

    def in_order(self) -> "Lanes":
        """Undoes the order that AVX2's packs leave, since they work within each 128-bit half."""
        if not self.emit.avx2:
            return self
        order = [4 * group + byte for group in (0, 4, 1, 5, 2, 6, 3, 7) for byte in range(4)]
        return self._new(self.emit.shuffle(self.value, self.value, order))


def block_loop(
    body: Callable[..., Lanes], constants_type: Any, inputs: int = 2, third_by_block: bool = False
) -> Any:
    """A Numba function (first, second, [third,] constants, out) that applies `body` to each block of `out`.

    `constants` is an array of the fields of `constants_type`, a named tuple.
    A `second` of exactly one block is used for every block.
    With `third_by_block`, `third` has one element for each block.
    """

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        emit = _Emitter(builder, "+avx2" in context.codegen().magic_tuple()[2].split(","))
        arrays = [
            context.make_array(kind)(context, builder, argument)
            for kind, argument in zip(signature.args, arguments, strict=True)
        ]

        def block_at(which: int, start: Any) -> Any:
            vector = _WORDS if signature.args[which].dtype.bitwidth == 32 else _BYTES
            return builder.bitcast(builder.gep(arrays[which].data, [start]), vector.as_pointer())

        def load(which: int, start: Any) -> Lanes:
            for offset in range(0, BLOCK, 64 * 8 // signature.args[which].dtype.bitwidth):
                emit.prefetch(arrays[which].data, builder.add(start, _I64(_PREFETCH_DISTANCE + offset)))
            return Lanes(emit, builder.load(block_at(which, start), align=1))

        def repeated(which: int, index: Any) -> Lanes:
            element = builder.load(builder.gep(arrays[which].data, [index]))
            word = element if element.type == _I32 else builder.zext(element, _I32)
            single = builder.insert_element(ir.Constant(_WORDS, ir.Undefined), word, _I32(0))
            return Lanes(emit, emit.shuffle(single, single, [0] * BLOCK))

        fields = constants_type(*(repeated(-2, _I64(index)) for index in range(len(constants_type._fields))))
        second_step = builder.select(
            builder.icmp_signed("==", arrays[1].nitems, _I64(BLOCK)), _I64(0), _I64(BLOCK)
        )
        with cgutils.for_range(builder, builder.udiv(arrays[-1].nitems, _I64(BLOCK))) as loop:
            start = builder.mul(loop.index, _I64(BLOCK))
            operands = [load(0, start), load(1, builder.mul(loop.index, second_step))]
            if inputs == 3:
                operands.append(repeated(2, loop.index) if third_by_block else load(2, start))
            builder.store(body(*operands, fields).value, block_at(-1, start), align=1)

    def of_two(typing_context: Any, first: Any, second: Any, constants: Any, out: Any) -> Any:
        return types.void(first, second, constants, out), generate

    def of_three(typing_context: Any, first: Any, second: Any, third: Any, constants: Any, out: Any) -> Any:
        return types.void(first, second, third, constants, out), generate

    return intrinsic(of_two if inputs == 2 else of_three)
