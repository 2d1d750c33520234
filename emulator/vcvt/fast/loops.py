"""Turns a function of Lanes into a loop over arrays that a kernel can call."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from vcvt.fast.mapping import Processor
from vcvt.simd import BLOCK, Lanes

_PREFETCH_DISTANCE = 2048  # elements
_CACHE_LINE_BITS = 512

_I32, _I64 = ir.IntType(32), ir.IntType(64)


def block_loop(
    body: Callable[..., Lanes],
    constants_type: Any,
    inputs: int = 2,
    streams: tuple[int, ...] = (),
    for_tapes: bool = True,
) -> Any:
    """A Numba function (first, second, [third,] constants, out) that applies `body` to each block of `out`.

    `constants` is an array of the fields of `constants_type`, a named tuple.
    A `second` of exactly one block is used for every block.
    `streams` are the indices of the arguments that come from memory, and so are prefetched.
    A tape's slots hold whole pairs of blocks, so a loop `for_tapes` takes a pair at a time with AVX-512.
    """

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        processor = Processor(*context.codegen().magic_tuple()[1:])
        emit, block = processor.emitter(builder), processor.lanes if for_tapes else BLOCK
        arrays = [
            context.make_array(kind)(context, builder, argument)
            for kind, argument in zip(signature.args, arguments, strict=True)
        ]

        def block_at(which: int, start: Any) -> Any:
            data, width = arrays[which].data, signature.args[which].dtype.bitwidth
            for offset in range(0, block, _CACHE_LINE_BITS // width) if which in streams else ():
                ahead = builder.gep(data, [builder.add(start, _I64(_PREFETCH_DISTANCE + offset))])
                address = builder.bitcast(ahead, ir.IntType(8).as_pointer())
                emit.call("llvm.prefetch.p0", ir.VoidType(), address, _I32(0), _I32(3), _I32(1))
            return builder.bitcast(
                builder.gep(data, [start]), ir.VectorType(ir.IntType(width), block).as_pointer()
            )

        def load(which: int, start: Any) -> Lanes:
            return Lanes(emit, builder.load(block_at(which, start), align=1))

        def repeated(which: int, index: Any) -> Lanes:
            element = builder.load(builder.gep(arrays[which].data, [index]))
            word = element if element.type == _I32 else builder.zext(element, _I32)
            single = builder.insert_element(
                ir.Constant(ir.VectorType(_I32, block), ir.Undefined), word, _I32(0)
            )
            return Lanes(emit, emit.shuffle(single, single, [0] * block))

        fields = constants_type(*(repeated(-2, _I64(index)) for index in range(len(constants_type._fields))))
        second_step = builder.select(
            builder.icmp_signed("==", arrays[1].nitems, _I64(block)), _I64(0), _I64(block)
        )
        with cgutils.for_range(builder, builder.udiv(arrays[-1].nitems, _I64(block))) as loop:
            start = builder.mul(loop.index, _I64(block))
            operands = [load(0, start), load(1, builder.mul(loop.index, second_step))]
            if inputs == 3:
                operands.append(load(2, start))
            builder.store(body(*operands, fields).value, block_at(-1, start), align=1)

    def of_two(typing_context: Any, first: Any, second: Any, constants: Any, out: Any) -> Any:
        return types.void(first, second, constants, out), generate

    def of_three(typing_context: Any, first: Any, second: Any, third: Any, constants: Any, out: Any) -> Any:
        return types.void(first, second, third, constants, out), generate

    return intrinsic(of_two if inputs == 2 else of_three)
