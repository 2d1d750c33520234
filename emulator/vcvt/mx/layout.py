"""Where a tensor's blocks, codes and scales lie, and the tiles in which they are worked on."""

import itertools
import math
from collections.abc import Iterator, Sequence
from numbers import Integral
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from vcvt.arguments import is_number
from vcvt.errors import VcvtError, quoted

BLOCK = 32  # values that share a scale

_TILE_BLOCKS = 1 << 15  # they stay in the cache from one step to the next, and outweigh the calls' cost
_WORTH_COMPILING = 1 << 12  # elements
_NARROW = 4  # elements, the longest stride that vector loads follow

Shape = tuple[int, ...]


def read_axis(axis: Any, role: str, shape: Shape) -> int:
    if not shape:
        raise VcvtError(f"{role} is a single number, and blocks need an axis to lie along")
    if not is_number(axis, Integral) or not -len(shape) <= axis < len(shape):
        raise VcvtError(
            f"axis must be an integer from {-len(shape)} to {len(shape) - 1}, "
            f"since {role} has the shape {shape}, not {quoted(axis)}"
        )
    return int(axis) % len(shape)


def resized(shape: Shape, axis: int, length: int) -> Shape:
    return (*shape[:axis], length, *shape[axis + 1 :])


def _copy(source: NDArray[Any], destination: NDArray[Any]) -> None:
    from vcvt import fast

    is_across = max(source.strides[-1], destination.strides[-1]) > source.itemsize
    if is_across and source.size >= _WORTH_COMPILING and source.itemsize <= 4:
        fast.copy_across(source, destination)
    else:
        destination[...] = source


class Tile(NamedTuple):
    """Some blocks of a tensor. Its arrays have three axes: (blocks, items of a block, the axes after).

    A block has 32 items in the values, one in the scales, and as many as it has bytes in the codes.
    """

    spans: tuple[range, ...]  # in blocks along the axis
    axis: int

    @property
    def inner(self) -> int:
        return math.prod(map(len, self.spans[self.axis + 1 :]))

    def shape(self, items: int) -> Shape:
        return resized(tuple(map(len, self.spans)), self.axis, items * len(self.spans[self.axis]))

    def part(self, array: NDArray[Any], items: int) -> NDArray[Any]:
        """A view. It is shorter than `shape` where the last block is ragged."""
        units = resized((1,) * array.ndim, self.axis, items)
        return array[
            tuple(
                slice(span.start * unit, span.stop * unit)
                for span, unit in zip(self.spans, units, strict=True)
            )
        ]

    def read(self, array: NDArray[Any], items: int) -> NDArray[Any]:
        """Contiguous, with zeros to fill a ragged block."""
        part, shape = self.part(array, items), self.shape(items)
        if part.shape != shape or not (part.flags.c_contiguous and part.flags.aligned):
            whole = np.zeros(shape, array.dtype)
            _copy(part, whole[tuple(map(slice, part.shape))])
            part = whole
        return part.reshape(-1, items, self.inner)

    def window(self, array: NDArray[Any], items: int) -> NDArray[Any] | None:
        """The array's own memory, where it has the form that `read` gives."""
        part = self.part(array, items)
        is_whole = part.flags.c_contiguous and part.shape == self.shape(items)
        return part.reshape(-1, items, self.inner) if is_whole else None

    def write(self, array: NDArray[Any], items: int, content: NDArray[Any]) -> None:
        part = self.part(array, items)
        if not np.may_share_memory(part, content):  # else it was made in its window
            _copy(content.reshape(self.shape(items))[tuple(map(slice, part.shape))], part)

    def position(self, flat_index: int, items: int) -> Shape:
        """In the whole array, of an item of the tile."""
        units = resized((1,) * len(self.spans), self.axis, items)
        offsets = np.unravel_index(flat_index, self.shape(items))
        return tuple(
            span.start * unit + int(offset)
            for span, unit, offset in zip(self.spans, units, offsets, strict=True)
        )


class Layout(NamedTuple):
    shape: Shape  # of the values
    axis: int
    code_bits: int  # that a code takes in its array: 8 unless it is packed

    @property
    def length(self) -> int:
        return self.shape[self.axis]

    @property
    def block_bytes(self) -> int:
        return BLOCK * self.code_bits // 8

    @property
    def codes_shape(self) -> Shape:
        return resized(self.shape, self.axis, -(-self.length * self.code_bits // 8))

    @property
    def scales_shape(self) -> Shape:
        return resized(self.shape, self.axis, -(-self.length // BLOCK))

    def memory_order(self, strides: Sequence[int]) -> list[int]:
        """The axes, outermost first. That of the blocks goes last if very little comes after it."""
        order = sorted(range(len(strides)), key=lambda axis: -abs(strides[axis]))
        inner = math.prod(self.shape[axis] for axis in order[order.index(self.axis) + 1 :])
        return order if inner > _NARROW else sorted(order, key=self.axis.__eq__)

    def transposed(self, order: Sequence[int]) -> "Layout":
        return Layout(tuple(self.shape[axis] for axis in order), order.index(self.axis), self.code_bits)

    def tiles(self) -> Iterator[Tile]:
        """Each is as long as it can be along the last axis, then along the one before, and so on."""
        if not math.prod(self.shape):
            return
        room, cuts = _TILE_BLOCKS, []
        for length in reversed(self.scales_shape):
            step = min(length, room)
            cuts.append([range(start, min(start + step, length)) for start in range(0, length, step)])
            room //= step
        for spans in itertools.product(*reversed(cuts)):
            yield Tile(spans, self.axis)
