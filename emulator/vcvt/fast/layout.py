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
_TRANSPOSED_ROWS, _TRANSPOSED_COLUMNS, _TRANSPOSED_BYTES = 256, 1024, 1 << 18
_ALL = 62  # 2^62 is longer than any axis
_PREFETCH = 10 << 10  # bytes on their way, of all the arrays together


class Layout(NamedTuple):
    """Of an array that is broadcast to the result's shape. In bytes."""

    size: int
    strides: tuple[int, ...]
    swapped: bool = False  # its bytes are not in this machine's order


class Access(NamedTuple):
    """How the machine code reaches one array."""

    size: int
    step: int = 1  # in elements
    run: int = 1  # how many lanes an element serves
    copied: int = 0  # elements at a time, between the array and its buffer; 0 where it has none
    transposed: bool = False
    swapped: bool = False


class Nest(NamedTuple):
    """All of a plan that its machine code depends on."""

    accesses: tuple[Access | None, ...]  # the result's is the last
    outer_axes: int
    joins_rows: bool  # a row fills no more than one vector, so each tile is converted as one long row

    @property
    def objects(self) -> int:
        """How many the machine code takes: the arrays that are present, and a workspace if one is copied."""
        present = list(filter(None, self.accesses))
        return len(present) + any(each.copied for each in present)


class Place(NamedTuple, Generic[_Field]):
    """The rest of what the machine code knows of an array, in bytes. Its outer strides follow."""

    column_stride: _Field
    row_stride: _Field
    row_shift: _Field  # each of its rows serves 2^row_shift rows of the result
    buffer: _Field  # its offset in the workspace
    pitch: _Field  # from row to row, in the array or its buffer, whichever is converted
    ahead: _Field  # how far to prefetch


class Plan(NamedTuple):
    nest: Nest
    columns: int
    numbers: tuple[
        int, ...
    ]  # rows, a tile's rows and most columns, the outer lengths, and each array's Place
    workspace: int  # bytes, with room to start at a line


class _Axis(NamedTuple):
    length: int
    strides: tuple[int, ...]  # of each array


class _Plane(NamedTuple):
    """One array's rows and columns."""

    size: int
    rows: int
    columns: int
    row_stride: int
    column_stride: int
    row_shift: int


def plan_walk(shape: Sequence[int], layouts: Sequence[Layout | None], lanes: int) -> Plan:
    """The first layout is that of the values, and the last that of the result."""
    present = [each for each in layouts if each]
    *outer, rows, columns = _axes(shape, present)
    joins_rows, shifts = columns.length <= lanes, [0] * len(present)
    if not joins_rows and rows.strides[-1] == present[-1].size and columns.length * rows.length >= _TILE:
        outer, rows, shifts = _with_row_runs(outer, rows)
    planes = [
        _Plane(each.size, rows.length, columns.length, *rest)
        for each, *rest in zip(present, rows.strides, columns.strides, shifts, strict=True)
    ]
    accesses = [
        _access(plane, lanes, _STEPS if plane is not planes[-1] else (1,))._replace(swapped=each.swapped)
        for each, plane in zip(present, planes, strict=True)
    ]
    tile_rows, tile_columns = _tile(planes, accesses, lanes)
    distance = _PREFETCH // max(sum(each.size for each in planes if each.column_stride), 1)
    numbers, workspace = [rows.length, tile_rows, tile_columns, *(each.length for each in outer)], 0
    for n, (plane, access) in enumerate(zip(planes, accesses, strict=True)):
        pitch, buffer = plane.row_stride, workspace
        shift = plane.row_shift if plane.row_stride or joins_rows else _ALL
        if access.copied:
            pitch = tile_columns * plane.size
            if not joins_rows:  # an odd number of lines, or a column would crowd one place in the cache
                pitch = _rounded_up(pitch, LINE) | LINE
            workspace += _rounded_up(max(((tile_rows - 1 >> shift) + 1) * pitch, lanes * plane.size), LINE)
        place = Place(
            plane.column_stride,
            plane.row_stride,
            shift,
            buffer,
            pitch,
            _ahead(plane, distance, tile_rows, tile_columns),
        )
        numbers += [*place, *(each.strides[n] for each in outer)]
    in_order = iter(accesses)
    nest = Nest(tuple(each and next(in_order) for each in layouts), len(outer), joins_rows)
    return Plan(nest, columns.length, tuple(numbers), workspace and workspace + LINE)


def _axes(shape: Sequence[int], layouts: Sequence[Layout]) -> list[_Axis]:
    """Two or more, outermost first. They follow the result, unless wider values would need copying."""
    axes = [_Axis(length, tuple(each.strides[n] for each in layouts)) for n, length in enumerate(shape)]
    axes = [each for each in axes if each.length > 1]
    innermost = min(axes, key=lambda each: abs(each.strides[-1]), default=None)
    leader, size = -1, layouts[0].size
    if innermost and all(each.strides[0] for each in axes):
        along = zip(layouts[1:], innermost.strides[1:], strict=True)
        is_wider = size > sum(each.size for each, stride in along if stride)
        if is_wider and (innermost.strides[0] / size not in _STEPS or innermost.length <= LINE):
            leader = 0
    merged: list[_Axis] = []
    for axis in sorted(axes, key=lambda each: -abs(each.strides[leader])):
        if merged and merged[-1].strides == tuple(stride * axis.length for stride in axis.strides):
            axis = axis._replace(length=axis.length * merged.pop().length)
        merged.append(axis)
    columns = merged.pop() if merged else _Axis(1, tuple(each.size for each in layouts))
    # An array that lies across the columns can be transposed quickly if it lies along the rows.
    across = [n for n, each in enumerate(layouts) if columns.strides[n] not in (0, each.size)]
    fitting = (axis for n in reversed(across) for axis in merged if axis.strides[n] == layouts[n].size)
    rows = next(fitting, merged[-1] if merged else _Axis(1, (0,) * len(layouts)))
    return [*(each for each in merged if each is not rows), rows, columns]


def _with_row_runs(outer: list[_Axis], rows: _Axis) -> tuple[list[_Axis], _Axis, list[int]]:
    """Joins a few rows to an outer axis, where all that keeps them apart is a scale for each block of rows.

    Also gives each array's `row_shift`.
    """
    if rows.length == _power_of_two(min(rows.length, LINE)):
        for axis in outer:
            pairs = list(zip(rows.strides, axis.strides, strict=True))
            if all(inner == 0 or stride == inner * rows.length for inner, stride in pairs):
                longer = _Axis(rows.length * axis.length, tuple(inner or stride for inner, stride in pairs))
                shifts = [0 if inner else rows.length.bit_length() - 1 for inner in rows.strides]
                return [each for each in outer if each is not axis], longer, shifts
    return outer, rows, [0] * len(rows.strides)


def _access(plane: _Plane, lanes: int, steps: Sequence[int]) -> Access:
    size, rows, columns, row_stride, column_stride, row_shift = plane
    step = column_stride // size
    if rows * columns <= lanes:
        return Access(size, copied=1)
    if column_stride % size or step not in steps:
        if row_stride == size and not row_shift and min(rows, columns) * size >= GROUP:
            return Access(size, copied=_power_of_two(min(rows, lanes // size)), transposed=True)
        return Access(size, copied=1)
    if columns > lanes or row_stride == columns * column_stride:
        return Access(size, step, lanes if step == 0 else 1)
    if step == 0 and row_stride == size and lanes % columns == 0:
        return Access(size, run=columns)
    return Access(size, step, copied=_power_of_two(columns))


def _tile(planes: Sequence[_Plane], accesses: Sequence[Access], lanes: int) -> tuple[int, int]:
    """Its rows, and its most columns."""
    rows, columns = planes[0].rows, planes[0].columns
    transposed = sum(each.size for each in accesses if each.transposed)
    if (transposed or any(each.row_shift for each in planes)) and columns > lanes:
        tile_rows = _even_part(rows, _TRANSPOSED_ROWS, LINE)
        most = min(_TRANSPOSED_BYTES // (tile_rows * max(transposed, 1)), _TRANSPOSED_COLUMNS)
        return tile_rows, _even_part(columns, most, lanes)
    if (
        rows > 1
        and columns > lanes
        and any(0 < abs(each.row_stride) < abs(each.column_stride) for each in planes)
    ):
        return _even_part(rows, GROUP, 1), _even_part(
            columns, _TILE // min(rows, GROUP), lanes
        )  # rows share lines
    if any(each.copied for each in accesses):
        tile_columns = _even_part(columns, _TILE, lanes)
        return _even_part(rows, _TILE // tile_columns, LINE if columns <= lanes else 1), tile_columns
    return rows, 1 << _ALL


def _ahead(plane: _Plane, distance: int, tile_rows: int, tile_columns: int) -> int:
    """Along the row if the walk goes on there, and else some rows on."""
    is_one_row = plane.row_stride == plane.columns * plane.column_stride and tile_columns >= plane.columns
    if tile_rows == 1 or is_one_row or abs(plane.row_stride) < abs(plane.column_stride):
        return distance * plane.column_stride
    return -(-distance // min(tile_columns, plane.columns)) * plane.row_stride


def _power_of_two(most: int) -> int:
    return 1 << most.bit_length() - 1


def _rounded_up(number: int, multiple: int) -> int:
    return -(-number // multiple) * multiple


def _even_part(length: int, most: int, multiple: int) -> int:
    """The last tile is moved back to fit, so the tiles should all but divide the length."""
    parts = -(-length // most)
    return min(_rounded_up(-(-length // parts), multiple), length)
