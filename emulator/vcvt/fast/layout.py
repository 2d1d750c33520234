"""Plans the walk over arrays of any strides: the order of their axes, the tiles, and what must be copied.

The two innermost axes are the rows and the columns. An array that vectors can read or write along a row is
used where it lies. Any other goes through a buffer, a tile at a time.
"""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

_Field = TypeVar("_Field")

GROUP = 16  # bytes within which a vector's shuffles are quick
LINE = 64  # bytes in a line of the cache

_STEPS = (0, 1, -1, 2, 3, 4)  # between a row's elements, that loads and one shuffle can follow
_TILE = 1 << 12  # elements, to stay in the first level of the cache
_TRANSPOSED_ROWS, _TRANSPOSED_COLUMNS = 128, 1024
_PREFETCH = 2048  # elements


class Layout(NamedTuple):
    """Of an array that is broadcast to the result's shape. In bytes."""

    size: int
    strides: tuple[int, ...]


class Access(NamedTuple):
    """How the machine code reaches one array."""

    size: int
    step: int = 1  # in elements
    run: int = 1  # how many lanes an element serves
    copied: int = 0  # elements at a time, between the array and its buffer; 0 where it has none
    transposed: bool = False


class Nest(NamedTuple):
    """All of a plan that its machine code depends on."""

    accesses: tuple[Access | None, ...]  # the result's is the last
    outer_axes: int
    joins_rows: bool  # a row fills no more than one vector, so each tile is converted as one long row


class Place(NamedTuple, Generic[_Field]):
    """The rest of what the machine code knows of an array, in bytes. Its outer strides follow."""

    column_stride: _Field
    row_stride: _Field
    buffer: _Field  # its offset in the workspace
    pitch: _Field  # from row to row, in the array or its buffer, whichever is converted
    ahead: _Field  # how far to prefetch


class Plan(NamedTuple):
    nest: Nest
    columns: int
    numbers: tuple[
        int, ...
    ]  # rows, a tile's rows and most columns, the outer lengths, and each array's Place
    workspace: int  # bytes


class _Axis(NamedTuple):
    length: int
    strides: tuple[int, ...]  # of each array


def plan_walk(shape: Sequence[int], layouts: Sequence[Layout | None], lanes: int) -> Plan:
    """The first layout is that of the values, and the last that of the result."""
    present = [each for each in layouts if each]
    *outer, rows, columns = _axes(shape, present)
    joins_rows = columns.length <= lanes
    accesses = [
        _access(
            each.size,
            rows.length,
            columns.length,
            rows.strides[n],
            columns.strides[n],
            lanes,
            n,
            len(present),
        )
        for n, each in enumerate(present)
    ]
    if any(each.transposed for each in accesses) and not joins_rows:
        tile_rows = _even_part(rows.length, _TRANSPOSED_ROWS, LINE)
        tile_columns = _even_part(columns.length, _TRANSPOSED_COLUMNS, lanes)
    elif any(each.copied for each in accesses):
        tile_columns = _even_part(columns.length, _TILE, lanes)
        tile_rows = _even_part(rows.length, _TILE // tile_columns, LINE if joins_rows else 1)
    else:
        tile_rows, tile_columns = rows.length, 1 << 62

    numbers, workspace = [rows.length, tile_rows, tile_columns, *(each.length for each in outer)], 0
    for n, access in enumerate(accesses):
        row_stride, column_stride = rows.strides[n], columns.strides[n]
        pitch, buffer = row_stride, workspace
        if access.copied:
            # An odd number of lines, so that a column's elements do not compete for one place in the cache.
            pitch = tile_columns * access.size
            pitch = pitch if joins_rows else (-(-pitch // LINE) | 1) * LINE
            workspace += -(-max(tile_rows * pitch, lanes * access.size) // LINE) * LINE
            pitch = pitch if row_stride or joins_rows else 0  # one row serves for all
        ahead = _PREFETCH * column_stride
        if tile_rows > 1 and (tile_columns < columns.length or row_stride != columns.length * column_stride):
            ahead = -(-_PREFETCH // min(tile_columns, columns.length)) * row_stride
        numbers += [
            *Place(column_stride, row_stride, buffer, pitch, ahead),
            *(each.strides[n] for each in outer),
        ]
    each_access = iter(accesses)
    nest = Nest(tuple(each and next(each_access) for each in layouts), len(outer), joins_rows)
    return Plan(nest, columns.length, tuple(numbers), workspace)


def _axes(shape: Sequence[int], layouts: Sequence[Layout]) -> list[_Axis]:
    """Two or more, outermost first. They follow the values or the result, whichever is wider."""
    axes = [_Axis(length, tuple(each.strides[n] for each in layouts)) for n, length in enumerate(shape)]
    axes = [each for each in axes if each.length > 1]
    leader = 0 if layouts[0].size > layouts[-1].size and all(each.strides[0] for each in axes) else -1
    merged: list[_Axis] = []
    for axis in sorted(axes, key=lambda each: -abs(each.strides[leader])):
        if merged and merged[-1].strides == tuple(stride * axis.length for stride in axis.strides):
            axis = axis._replace(length=axis.length * merged.pop().length)
        merged.append(axis)
    columns = merged.pop() if merged else _Axis(1, tuple(each.size for each in layouts))
    # An array that lies across the columns can be transposed quickly if it lies along the rows.
    across = [n for n, each in enumerate(layouts) if columns.strides[n] not in (0, each.size)]
    along = (axis for n in reversed(across) for axis in merged if axis.strides[n] == layouts[n].size)
    rows = next(along, merged[-1] if merged else _Axis(1, (0,) * len(layouts)))
    return [*(each for each in merged if each is not rows), rows, columns]


def _access(
    size: int,
    rows: int,
    columns: int,
    row_stride: int,
    column_stride: int,
    lanes: int,
    index: int,
    count: int,
) -> Access:
    if rows * columns <= lanes:
        return Access(size, copied=1)
    is_result, step = index == count - 1, column_stride // size
    is_regular = column_stride % size == 0 and (step == 1 if is_result else step in _STEPS)
    if is_regular and (columns > lanes or row_stride == columns * column_stride):
        return Access(size, step, lanes if step == 0 else 1)
    if is_regular and step == 0 and row_stride == size and lanes % columns == 0:
        return Access(size, run=columns)
    if is_regular:
        return Access(size, step, copied=_power_of_two(columns))
    if row_stride == size and min(rows, columns) * size >= GROUP and size < 8:
        return Access(size, copied=_power_of_two(min(rows, lanes // size)), transposed=True)
    return Access(size, copied=1)


def _power_of_two(most: int) -> int:
    return 1 << most.bit_length() - 1


def _even_part(length: int, most: int, multiple: int) -> int:
    """The last tile is moved back to fit, so the tiles should all but divide the length."""
    parts = -(-length // most)
    return min(-(-length // (parts * multiple)) * multiple, length)
