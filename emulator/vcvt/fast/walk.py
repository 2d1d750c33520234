"""Writes a plan's loops around a function of lanes, as LLVM IR.

No loop has a ragged end: its last step is moved back to fit, and converts some elements again. So the
result must not share memory with the other arrays.
"""

import itertools
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, NamedTuple

from llvmlite import ir
from numba.core import cgutils

from vcvt.fast.layout import GROUP, LINE, Access, Nest, Place
from vcvt.simd import Emitter, Lanes, joined

Body = Callable[..., Lanes]

_I32, _I64 = ir.IntType(32), ir.IntType(64)
_POINTER = ir.IntType(8).as_pointer()
_DATA_FIELD = object.__basicsize__  # where NumPy's C interface keeps the address of an array's elements


class _Array(NamedTuple):
    access: Access
    place: Place[Any]
    tile: Any  # the address of the current one
    buffer: Any


def walk_module(body: Body, nest: Nest, lanes: int, emitter: Callable[[Any], Emitter]) -> Any:
    """Its function `walk` takes a plan's numbers and columns, then the arrays and any workspace."""
    module = ir.Module()
    parameters = [_I64.as_pointer(), _I64, *[_POINTER] * nest.objects]
    function = ir.Function(module, ir.FunctionType(ir.VoidType(), parameters), "walk")
    emit = emitter(ir.IRBuilder(function.append_basic_block()))
    _Walk(emit, body, nest, lanes).write(*function.args)
    emit.builder.ret_void()
    return module


class _Walk:
    def __init__(self, emit: Emitter, body: Body, nest: Nest, lanes: int) -> None:
        self._emit, self._builder, self._body, self._nest, self._lanes = emit, emit.builder, body, nest, lanes

    def write(self, numbers: Any, columns: Any, *objects: Any) -> None:
        builder, nest = self._builder, self._nest
        loaded = (builder.load(builder.gep(numbers, [_I64(index)])) for index in itertools.count())
        rows, tile_rows, most_columns, *lengths = itertools.islice(loaded, 3 + nest.outer_axes)
        tile_columns = self._extreme("smin", columns, most_columns)
        given = [
            (
                access,
                self._data(each),
                Place(*itertools.islice(loaded, len(Place._fields))),
                [next(loaded) for _ in lengths],
            )
            for access, each in zip(filter(None, nest.accesses), objects, strict=False)
        ]
        buffers = self._data(objects[-1])
        buffers = self._at(
            buffers, (builder.and_(builder.neg(builder.ptrtoint(buffers, _I64)), _I64(LINE - 1)), 1)
        )
        with ExitStack() as loops:
            outer = [loops.enter_context(self._covering(length, 1)) for length in lengths]
            row = loops.enter_context(self._covering(rows, tile_rows))
            column = loops.enter_context(self._covering(columns, tile_columns))
            arrays = []
            for access, data, place, strides in given:
                moves = zip(
                    [*outer, builder.lshr(row, place.row_shift), column],
                    [*strides, place.row_stride, place.column_stride],
                    strict=True,
                )
                arrays.append(
                    _Array(access, place, self._at(data, *moves), self._at(buffers, (place.buffer, 1)))
                )
            for array in arrays[:-1]:
                self._copy(array, tile_rows, tile_columns, inward=True)
            self._convert(arrays, tile_rows, tile_columns)
            self._copy(arrays[-1], tile_rows, tile_columns, inward=False)

    def _convert(self, arrays: list[_Array], rows: Any, columns: Any) -> None:
        builder, lanes = self._builder, self._lanes
        if self._nest.joins_rows:
            rows, columns = _I64(1), self._extreme("smax", builder.mul(rows, columns), _I64(lanes))
        with self._covering(rows, 1) as row, self._covering(columns, lanes) as column:
            operands = []
            for array in arrays:
                size, step, run, copied, _, swapped = array.access
                step = 1 if copied else step
                start = builder.udiv(column, _I64(run))
                address = self._at(
                    array.buffer if copied else array.tile,
                    (builder.lshr(row, array.place.row_shift), array.place.pitch),
                    (start, step * size),
                )
                # Prefetching a result of bytes was measured to cost more than it saves.
                if not copied and run == 1 and (array is not arrays[-1] or size > 1):
                    self._prefetch(self._at(address, (array.place.ahead, 1)), lanes * size * abs(step))
                if array is not arrays[-1]:
                    loaded = self._load(address, size, lanes // run, step)
                    operands.append(loaded.with_bytes_swapped() if swapped else loaded)
            each = iter([operands[0].spread(lanes), *operands[1:]])
            result = self._body(*(access and next(each) for access in self._nest.accesses[:-1]))
            assert (result.count, result.width) == (lanes, 8 * size)
            self._store(result, address)

    def _copy(self, array: _Array, rows: Any, columns: Any, *, inward: bool) -> None:
        builder, place = self._builder, array.place
        size, step, _, count, transposed, _ = array.access
        if transposed:
            self._transpose(array, rows, columns, inward=inward)
        elif count:
            rows = builder.add(builder.lshr(builder.sub(rows, _I64(1)), place.row_shift), _I64(1))
            with self._covering(rows, 1) as row, self._covering(columns, count) as column:
                outside = self._at(array.tile, (row, place.row_stride), (column, place.column_stride))
                inside = self._at(array.buffer, (row, place.pitch), (column, size))
                # One line more, since a short row seldom starts at one.
                self._prefetch(
                    self._at(outside, (place.ahead, 1)), count * size * abs(step) + LINE * (count > 1)
                )
                source, destination = (outside, inside) if inward else (inside, outside)
                self._store(self._load(source, size, count if step else 1, step).spread(count), destination)

    def _transpose(self, array: _Array, rows: Any, columns: Any, *, inward: bool) -> None:
        """The array's side takes whole vectors, and the buffer's side, in the cache, their groups."""
        place, size, count = array.place, array.access.size, array.access.copied
        side = GROUP // size
        with self._covering(columns, side) as column, self._covering(rows, count) as row:
            corner = self._at(array.tile, (row, size), (column, place.column_stride))
            outside = [self._at(corner, (n, place.column_stride)) for n in range(side)]
            corner = self._at(array.buffer, (row, place.pitch), (column, size))
            inside = [
                [self._at(corner, (n, place.pitch)) for n in range(first, count, side)]
                for first in range(side)
            ]
            for address in outside:
                self._prefetch(self._at(address, (side, place.column_stride)), count * size)
            if inward:
                vectors = _transposed([self._load(address, size, count) for address in outside])
                for vector, addresses in zip(vectors, inside, strict=True):
                    for group, address in zip(vector.split(len(addresses)), addresses, strict=True):
                        self._store(group, address)
            else:
                vectors = [joined([self._load(address, size, side) for address in each]) for each in inside]
                for vector, address in zip(_transposed(vectors), outside, strict=True):
                    self._store(vector, address)

    @contextmanager
    def _covering(self, length: Any, step: Any) -> Iterator[Any]:
        """A loop that gives the start of each step. No step is longer than `length`."""
        is_single, step = isinstance(step, int) and step == 1, _number(step)
        last = self._builder.sub(length, step)
        with cgutils.for_range_slice(self._builder, _I64(0), length, step) as (start, _):
            yield start if is_single else self._extreme("smin", start, last)

    def _extreme(self, which: str, first: Any, second: Any) -> Any:
        return self._emit.call(f"llvm.{which}.i64", _I64, first, second)

    def _data(self, array: Any) -> Any:
        field = self._builder.bitcast(self._at(array, (_DATA_FIELD, 1)), _POINTER.as_pointer())
        return self._builder.load(field)

    def _at(self, address: Any, *moves: tuple[Any, Any]) -> Any:
        for count, stride in moves:
            address = self._builder.gep(address, [self._builder.mul(_number(count), _number(stride))])
        return address

    def _prefetch(self, address: Any, size: int) -> None:
        for offset in range(0, size, LINE):
            line = self._at(address, (offset, 1))
            self._emit.call("llvm.prefetch.p0", ir.VoidType(), line, _I32(0), _I32(3), _I32(1))

    def _load(self, address: Any, size: int, count: int, step: int = 1) -> Lanes:
        """It reads nothing before the lowest element that it gives, or past the highest."""
        if step == 1 or count == 1:
            kind = ir.VectorType(ir.IntType(8 * size), count)
            return Lanes(
                self._emit, self._builder.load(self._builder.bitcast(address, kind.as_pointer()), align=1)
            )
        if step == -1:
            return self._load(self._at(address, (1 - count, size)), size, count).picked(
                reversed(range(count))
            )
        half, overlap = count // 2 * step, step - 1
        first, second = (
            self._load(self._at(address, (start, size)), size, half) for start in (0, half - overlap)
        )
        return first.picked((n + overlap * (n >= half) for n in range(0, count * step, step)), second)

    def _store(self, lanes: Lanes, address: Any) -> None:
        self._builder.store(
            lanes.value, self._builder.bitcast(address, lanes.value.type.as_pointer()), align=1
        )


def _number(value: Any) -> Any:
    return _I64(value) if isinstance(value, int) else value


def _transposed(vectors: list[Lanes]) -> list[Lanes]:
    """Transposes the squares that the vectors' groups make, by interleaving them again and again."""
    side, count = len(vectors), vectors[0].count
    half = side // 2
    low = [
        group + lane + other
        for group in range(0, count, side)
        for lane in range(half)
        for other in (0, count)
    ]
    for _ in range(side.bit_length() - 1):
        vectors = [
            vectors[n].picked((lane + start for lane in low), vectors[n + half])
            for n in range(half)
            for start in (0, half)
        ]
    return vectors
