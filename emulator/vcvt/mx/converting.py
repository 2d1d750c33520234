"""`quantize_mx` and `dequantize_mx`."""

from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from vcvt.api import (
    E8M0,
    Types,
    check_types,
    packed_dtype,
    read_floats,
    read_seeds,
    refusing_without_memory,
    seed_warnings,
    typed,
)
from vcvt.arguments import as_switch, check_threads, thread_count
from vcvt.errors import VcvtError, warn_caller
from vcvt.mx.blocks import Values, clear_padding, find_elements, read_stored, regrouped, scales_of
from vcvt.mx.layout import BLOCK, Layout, Shape, Tile, read_axis
from vcvt.mx.recipes import find_recipe

_LEAST_TILES_PER_THREAD = 2


class MxTensor(NamedTuple):
    """What `quantize_mx` gives."""

    codes: Any
    scales: Any  # E8M0: the byte e stands for 2^(e - 127), and 255 for NaN


@refusing_without_memory()
def quantize_mx(
    x: ArrayLike,
    fmt: str,
    arch: str,
    *,
    recipe: str = "ocp",
    axis: int = -1,
    packed: bool = True,
    fp16_ovfl: bool = True,
    random_bits: "ArrayLike | np.random.Generator | None" = None,
    types: Types | None = None,
    threads: int | None = None,
    rules: Mapping[str, str] | None = None,
    strict: bool = False,
) -> MxTensor:
    """The codes and the E8M0 scales of `x`, in blocks of 32 along `axis`.

    `recipe` chooses each block's scale, and the target's scaled instruction gives the codes. fp4 and fp6
    codes are packed along `axis`, unless `packed` is False. `fp16_ovfl` makes fp8 and bf8 saturate, as MX
    asks. The other arguments are those of `quantize`.
    """
    elements = find_elements(fmt, arch, rules)
    chosen, narrow = find_recipe(recipe, elements.name), elements.format
    options = {"fp16_ovfl": as_switch(fp16_ovfl, "fp16_ovfl"), "strict": as_switch(strict, "strict")}
    check_threads(threads)
    check_types(types)
    tensor = read_floats(x)
    shape = tensor.array.shape
    is_packed = as_switch(packed, "packed") and types != "ml_dtypes"
    layout = Layout(shape, read_axis(axis, "x", shape), narrow.width if is_packed else 8)
    codes, scales = np.empty(layout.codes_shape, np.uint8), np.empty(layout.scales_shape, np.uint8)

    # Tiles follow the memory of x. But a generator is drawn from in an order that only the shape decides.
    draws = isinstance(random_bits, np.random.Generator)
    order = layout.memory_order([0] * len(shape) if draws else tensor.array.strides)
    seeds = None if draws or random_bits is None else _spread_seeds(random_bits, shape).transpose(order)
    source, turned = tensor._replace(array=tensor.array.transpose(order)), layout.transposed(order)
    turned_codes, turned_scales = codes.transpose(order), scales.transpose(order)

    def work(tile: Tile) -> None:
        values = Values.read(source, tile)
        exponents = scales_of(values.maxima(chosen.skips_nan), chosen, narrow, tile.inner)
        given = random_bits if seeds is None else tile.read(seeds, BLOCK)
        window = tile.window(turned_codes, BLOCK) if turned.code_bits == 8 else None
        single = elements.narrow(values.floats, exponents, random_bits=given, out=window, **options)
        clear_padding(single, tile, turned)
        tile.write(turned_codes, turned.block_bytes, regrouped(single, turned.code_bits, 8))
        tile.write(turned_scales, 1, exponents)

    _on_tiles(work, turned, 1 if draws else threads)
    dtype = packed_dtype(narrow) if is_packed else narrow.dtype
    return MxTensor(typed(codes, dtype, types), typed(scales, E8M0, types))


@refusing_without_memory()
def dequantize_mx(
    codes: ArrayLike,
    scales: ArrayLike,
    fmt: str,
    arch: str,
    *,
    axis: int = -1,
    packed: bool = True,
    length: int | None = None,
    types: Types | None = None,
    threads: int | None = None,
    rules: Mapping[str, str] | None = None,
    strict: bool = False,
) -> Any:
    """The float32 values that the target's scaled instruction gives for what `quantize_mx` returns.

    `length` is the number of values along `axis`. Give it where the last byte has room for one more.
    """
    elements, is_strict = find_elements(fmt, arch, rules), as_switch(strict, "strict")
    check_threads(threads)
    check_types(types)
    stored = read_stored(codes, scales, elements.format, axis, packed, length)
    values = np.empty(stored.layout.shape, np.float32)
    order = stored.layout.memory_order(values.strides)
    turned, turned_values = stored.transposed(order), values.transpose(order)

    def work(tile: Tile) -> None:
        widened = elements.widen(*turned.read(tile), out=tile.window(turned_values, BLOCK), strict=is_strict)
        tile.write(turned_values, BLOCK, widened)

    _on_tiles(work, turned.layout, threads)
    return typed(values, "float32", types)


def _spread_seeds(random_bits: object, shape: Shape) -> NDArray[np.uint32]:
    seeds = np.asarray(read_seeds(random_bits, shape))
    warn_caller(seed_warnings(random_bits))
    try:
        return np.broadcast_to(seeds, shape)
    except ValueError:
        raise VcvtError(
            f"random_bits has the shape {seeds.shape}, which does not broadcast to that of x, {shape}"
        ) from None


def _on_tiles(work: Callable[[Tile], None], layout: Layout, threads: int | None) -> None:
    tiles = list(layout.tiles())
    count = max(min(thread_count(threads), len(tiles) // _LEAST_TILES_PER_THREAD), 1)

    def share(number: int) -> None:
        for tile in tiles[len(tiles) * number // count : len(tiles) * (number + 1) // count]:
            work(tile)

    with ThreadPoolExecutor(count) as pool:
        others = pool.map(share, range(1, count))
        share(0)
        list(others)
