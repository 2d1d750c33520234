"""The steps on one tile of blocks, and the reading of the arguments that they share."""

from collections.abc import Mapping, Sequence
from numbers import Integral
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from vcvt.api import Tensor, dequantize, packed_dtype, quantize, read_floats, read_scale, read_tensor, typed
from vcvt.arguments import as_switch, is_number
from vcvt.errors import VcvtError, quoted, warn_caller
from vcvt.isa import (
    BF16,
    CONVERSIONS,
    F16,
    F32,
    TARGETS,
    Format,
    Rules,
    find_target,
    idle_rule_warnings,
    rules_for,
)
from vcvt.mx.layout import BLOCK, Layout, Shape, Tile, read_axis, resized
from vcvt.mx.recipes import FORMAT_NAMES, Recipe, scale_steps
from vcvt.text import listed

Bytes = NDArray[np.uint8]

_SHORT_SOURCES = {fmt.dtype: fmt for fmt in (F16, BF16)}
_SCALING_TARGETS = [
    target
    for target in TARGETS
    if any(each.scale_source is not None and each.exists_on(target) for each in CONVERSIONS)
]


class Elements(NamedTuple):
    """A format of codes, as one target converts it."""

    name: str
    rules: Rules

    @property
    def format(self) -> Format:
        return self.rules.format(self.name)

    def narrow(self, values: Any, scales: Bytes, **options: Any) -> Bytes:
        arch, changed = self.rules.target.name, self.rules.changed
        return np.asarray(
            quantize(values, self.name, arch, scale=scales, threads=1, rules=changed, **options)
        )

    def widen(self, codes: Bytes, scales: Bytes, **options: Any) -> NDArray[np.float32]:
        arch, changed = self.rules.target.name, self.rules.changed
        return np.asarray(
            dequantize(codes, self.name, arch, scale=scales, threads=1, rules=changed, **options)
        )


def find_elements(fmt: object, arch: str, rules: Mapping[str, str] | None) -> Elements:
    target = find_target(arch)
    if not isinstance(fmt, str) or fmt.lower() not in FORMAT_NAMES:
        raise VcvtError(
            "fmt must be 'fp8' or 'bf8' for MXFP8, 'fp6' or 'bf6' for MXFP6, or 'fp4' for MXFP4, "
            f"not {quoted(fmt)}"
        )
    if target not in _SCALING_TARGETS:
        others = listed((each.name for each in _SCALING_TARGETS), "or")
        raise VcvtError(
            f"{target.name} has no scaled conversion, so its MX codes are whatever a library's software "
            f"makes them; give the arch {others}"
        )
    chosen = rules_for(target, rules)
    warn_caller(idle_rule_warnings(rules, [target]))
    return Elements(fmt.lower(), chosen)


class Values(NamedTuple):
    """A tile of the user's floats, in a format that a scaled instruction takes."""

    floats: Any  # an array, or a tensor where NumPy lacks the dtype
    bits: NDArray[Any]
    format: Format

    @staticmethod
    def read(x: Tensor, tile: Tile) -> "Values":
        array = tile.read(x.array, BLOCK)
        array = array.astype(array.dtype.newbyteorder("="), copy=False)
        floats = typed(array, x.dtype, "torch") if array.dtype.kind in "iu" else array
        if x.dtype in _SHORT_SOURCES:
            return Values(floats, array.view(np.uint16), _SHORT_SOURCES[x.dtype])
        words = read_floats(floats).float_words()
        return Values(words.view(np.float32), words, F32)

    def maxima(self, skips_nan: bool) -> NDArray[np.uint32]:
        """As f32 bits."""
        from vcvt import fast

        most = self.format.max_code + 1 if skips_nan else self.format.sign_bit
        maxima = fast.block_maxima(self.bits.reshape(-1), self.bits.shape[2], most)
        if self.format is F16:
            return read_floats(maxima.view(np.float16)).float_words()
        return maxima if self.format is F32 else np.left_shift(maxima, 16, dtype=np.uint32)


def scales_of(maxima: NDArray[np.uint32], recipe: Recipe, fmt: Format, inner: int) -> Bytes:
    from vcvt import fast

    return fast.stepped_scales(maxima, scale_steps(recipe, fmt)).reshape(-1, 1, inner)


def regrouped(fields: Bytes, width: int, new_width: int) -> Bytes:
    from vcvt import fast

    if width == new_width:
        return fields
    blocks, _, inner = fields.shape
    return fast.regrouped(fields.reshape(-1), width, new_width, inner).reshape(blocks, -1, inner)


class Stored(NamedTuple):
    """A user's codes and scales, whose shapes agree."""

    codes: Bytes
    scales: Bytes
    layout: Layout

    def transposed(self, order: Sequence[int]) -> "Stored":
        return Stored(
            self.codes.transpose(order), self.scales.transpose(order), self.layout.transposed(order)
        )

    def read(self, tile: Tile) -> tuple[Bytes, Bytes]:
        """A code to a byte, and the scales."""
        codes = regrouped(tile.read(self.codes, self.layout.block_bytes), 8, self.layout.code_bits)
        clear_padding(codes, tile, self.layout)
        return codes, tile.read(self.scales, 1)


def clear_padding(codes: Bytes, tile: Tile, layout: Layout) -> None:
    """The bits of a last byte that no code fills."""
    if layout.length * layout.code_bits % 8:
        end = layout.length - BLOCK * tile.spans[tile.axis].start
        codes.reshape(tile.shape(BLOCK)).swapaxes(0, tile.axis)[end:] = 0


def read_stored(
    codes: object, scales: object, fmt: Format, axis: object, packed: object, length: Any
) -> Stored:
    tensor = read_tensor(codes, "codes")
    shape = tensor.array.shape
    along = read_axis(axis, "codes", shape)
    is_packed = as_switch(packed, "packed") and fmt.width < 8 and tensor.dtype != fmt.dtype
    if is_packed and tensor.dtype not in ("uint8", "int8", packed_dtype(fmt)):
        raise VcvtError(f"packed codes must be uint8 bytes, not {tensor.dtype}; view registers as uint8")
    stored = tensor.array.view(np.uint8) if is_packed else tensor.code_bytes(fmt)
    bits = fmt.width if is_packed else 8
    most = shape[along] * 8 // bits
    if length is not None and not (is_number(length, Integral) and length >= 0):
        raise VcvtError(f"length must be a count of values, not {quoted(length)}")
    layout = Layout(resized(shape, along, most if length is None else int(length)), along, bits)
    exponents = read_scale(scales)
    _check_shape("codes", shape, layout.codes_shape, layout, is_packed)
    _check_shape("scales", exponents.shape, layout.scales_shape, layout, is_packed)
    return Stored(stored, exponents, layout)


def _check_shape(role: str, shape: Shape, expected: Shape, layout: Layout, is_packed: bool) -> None:
    if shape != expected:
        hint = "; if each byte holds one code, give packed=False" * is_packed
        raise VcvtError(
            f"{role} has the shape {shape}, but values of the shape {layout.shape} in blocks of {BLOCK} "
            f"along axis {layout.axis} need {expected}{hint}"
        )
