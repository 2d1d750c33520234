"""What MX needs beside the conversion: each block's largest magnitude, its scale, and packed codes.

An array is flat, and stands for the shape (groups, members, inner).
"""

from functools import cache
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import NDArray

from vcvt.fast.arrays import Bytes
from vcvt.fast.jit import BYTES_IN, BYTES_OUT, INDEX, TABLE_IN, WORDS_IN, WORDS_OUT, inline, kernel
from vcvt.fast.mapping import map_lanes
from vcvt.simd import BLOCK, Lanes, Words

_HALVES_IN = types.Array(types.uint16, 1, "C", readonly=True)


@inline
def _at(group: int, members: int, member: int, inner: int, place: int) -> Any:
    """Unsigned, or Numba's test for a negative index would keep the loop from being vectorised."""
    return np.uint64((group * members + member) * inner + place)


def _type_largest(typing_context: Any, bits: Any, block: Any, most: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        element = ir.IntType(bits.dtype.bitwidth)
        vector, data = (
            ir.VectorType(element, BLOCK),
            context.make_array(bits)(context, builder, arguments[0]).data,
        )
        loaded = builder.load(
            builder.gep(builder.bitcast(data, vector.as_pointer()), [arguments[1]]), align=1
        )
        magnitudes = builder.and_(loaded, vector([(1 << element.width - 1) - 1] * BLOCK))
        limits = builder.insert_element(vector(None), arguments[2], ir.IntType(32)(0))
        limits = builder.shuffle_vector(limits, limits, ir.VectorType(ir.IntType(32), BLOCK)(None))
        counted = builder.select(builder.icmp_unsigned("<=", magnitudes, limits), magnitudes, vector(None))
        reduce = cgutils.get_or_insert_function(
            builder.module, ir.FunctionType(element, [vector]), f"llvm.vector.reduce.umax.v{BLOCK}{element}"
        )
        return builder.call(reduce, [counted])

    return bits.dtype(bits, types.intp, bits.dtype), generate


# Of one block. Numba would unroll a loop over it, and then not vectorise it.
_largest = intrinsic(_type_largest)


@inline
def _maxima(bits: Any, inner: int, kind: Any, mask: Any, most: Any, maxima: Any) -> None:
    """`kind` holds each step to the width of the source, so that a vector takes as many as it can."""
    if inner == 1:
        for block in range(maxima.size):
            maxima[block] = _largest(bits, block, most)
        return
    for block in range(maxima.size // inner):
        for member in range(BLOCK):
            for place in range(inner):
                at = _at(block, 1, 0, inner, place)
                magnitude = kind(bits[_at(block, BLOCK, member, inner, place)] & mask)
                maxima[at] = max(maxima[at], magnitude if magnitude <= most else kind(0))


@kernel(WORDS_IN, INDEX, INDEX, WORDS_OUT)
def _word_maxima(bits: Any, inner: int, most: int, maxima: Any) -> None:
    _maxima(bits, inner, np.uint32, np.uint32(0x7FFFFFFF), np.uint32(most), maxima)


@kernel(_HALVES_IN, INDEX, INDEX, types.uint16[::1])
def _half_maxima(bits: Any, inner: int, most: int, maxima: Any) -> None:
    _maxima(bits, inner, np.uint16, np.uint16(0x7FFF), np.uint16(most), maxima)


def block_maxima(bits: NDArray[Any], inner: int, most: int) -> NDArray[Any]:
    """Of the magnitudes of 16-bit or 32-bit floats, as bits. One above `most` counts as zero."""
    maxima = np.zeros(bits.size // BLOCK, bits.dtype)
    (_word_maxima if bits.itemsize == 4 else _half_maxima)(bits, inner, most, maxima)
    return maxima


@kernel(WORDS_IN, TABLE_IN, BYTES_OUT)
def _stepped(magnitudes: Words, steps: Words, scales: Bytes) -> None:
    for index in range(scales.size):
        field = magnitudes[index] >> 23
        scales[index] = steps[1 + (magnitudes[index] >= steps[0, field]), field]


def stepped_scales(magnitudes: Words, steps: Words) -> Bytes:
    """`steps` has a column for each exponent field: f32 bits, the scale below them, and that from them on."""
    scales = np.empty(magnitudes.size, np.uint8)
    _stepped(magnitudes, steps, scales)
    return scales


@inline
def _regroup(fields: Bytes, width: int, new_width: int, bits: int, inner: int, result: Bytes) -> None:
    """`bits` is the shortest stretch that holds a whole number of both."""
    count, new_count = bits // width, bits // new_width
    for group in range(fields.size // (count * inner)):
        for place in range(inner):
            joined = 0
            for member in range(count):
                field = fields[_at(group, count, member, inner, place)] & (1 << width) - 1
                joined |= field << width * member
            for member in range(new_count):
                field = joined >> new_width * member & (1 << new_width) - 1
                result[_at(group, new_count, member, inner, place)] = field


@cache
def _regrouping(width: int, new_width: int) -> Any:
    bits = int(np.lcm(width, new_width))

    def regroup(fields: Bytes, inner: int, result: Bytes) -> None:
        if inner == 1:  # as a constant, it makes the groups the vectorised loop
            _regroup(fields, width, new_width, bits, 1, result)
        else:
            _regroup(fields, width, new_width, bits, inner, result)

    regroup.__qualname__ += f"_{width}_to_{new_width}"  # a cache file of its own
    return kernel(BYTES_IN, INDEX, BYTES_OUT)(regroup)


def regrouped(fields: Bytes, width: int, new_width: int, inner: int = 1) -> Bytes:
    """Fields of one width as fields of another, the first lowest. Either width is 8."""
    result = np.empty(fields.size * width // new_width, np.uint8)
    _regrouping(width, new_width)(fields, inner, result)
    return result


def _unchanged(lanes: Lanes) -> Lanes:
    return lanes


def copy_across(source: NDArray[Any], destination: NDArray[Any]) -> None:
    """Between arrays that lie along different axes, which NumPy would copy an element at a time."""
    map_lanes(_unchanged, [source], destination)
