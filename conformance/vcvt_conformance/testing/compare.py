"""`assert_bits_equal`."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from vcvt.api import Tensor, find_format, read_tensor, refusing_without_memory
from vcvt.arguments import as_switch
from vcvt.errors import VcvtError, quoted
from vcvt.isa import FORMATS, Format, Specials, find_target, ones
from vcvt.text import hex_text
from vcvt_conformance.code_arrays import Flags, is_nan

__tracebackhide__ = True  # pytest then shows the user's line, and none of this file

_SHOWN = 5
_BY_DTYPE = {fmt.dtype: fmt for fmt in FORMATS}


def assert_bits_equal(
    actual: ArrayLike,
    expected: ArrayLike,
    *,
    inputs: ArrayLike | Mapping[str, ArrayLike] | None = None,
    fmt: str | None = None,
    arch: str | None = None,
    equal_nan: bool = False,
) -> None:
    """Raises AssertionError unless both have the same shape, width and bits, and are not empty.

    The sign of zero counts, and so do a NaN's bits, unless `equal_nan` takes any NaN for any other. Python
    numbers and lists take the type of the other side: ints as bits, and floats only where it holds them
    exactly. `inputs`, for the message, is what gave the results: an array, or several by name.
    `fmt` is the format of integer results, which `equal_nan` needs; "fp8" and "bf8" need `arch`.
    """
    equal_nan = as_switch(equal_nan, "equal_nan")
    target = None if arch is None else find_target(arch)
    named = None if fmt is None and target is None else find_format(fmt, target)
    with refusing_without_memory():
        got, wanted = _read(actual, "actual"), _read(expected, "expected")
        _require_same_shape(got, wanted)
        if _is_untyped(expected, wanted) and not (_is_untyped(actual, got) and got.is_integer):
            wanted = _typed_like(wanted, got, equal_nan)
        elif _is_untyped(actual, got):
            got = _typed_like(got, wanted, equal_nan)
        _require_same_type(got, wanted, named)
        sources = _read_inputs(inputs, got.array.shape)
        known = named or _BY_DTYPE.get(got.dtype) or _BY_DTYPE.get(wanted.dtype)
        differs = _bits(got) != _bits(wanted)
        if equal_nan:
            differs &= ~(_nans(got, wanted, known) & _nans(wanted, got, known))
        differing = np.flatnonzero(differs)
    if differing.size:
        raise AssertionError(_report(differing, sources, got, wanted, known))


def _read(value: object, role: str) -> Tensor:
    tensor = read_tensor(memoryview(value) if isinstance(value, bytes) else value, role)
    if not (tensor.is_float or tensor.is_integer) or tensor.array.itemsize > 8:
        raise VcvtError(f"{role} must hold floats or integers of at most 64 bits, not {tensor.dtype}")
    array = tensor.array
    return tensor if array.dtype.isnative else tensor._replace(array=array.byteswap().view(tensor.dtype))


def _bits(tensor: Tensor) -> NDArray[Any]:
    return tensor.array.view(f"u{tensor.array.itemsize}")


def _nans(side: Tensor, other: Tensor, fmt: Format | None) -> Flags:
    """Integers are codes of `fmt`, or else of the other side's floats."""
    if fmt:
        bits = _bits(side).astype(np.uint64)
        return np.asarray(is_nan(bits, fmt) & (bits <= ones(fmt.width)))
    floats = side if side.is_float else other
    if not floats.is_float:
        raise VcvtError("equal_nan cannot tell which integers are NaN; give their format as fmt")
    if floats.torch_floats is not None:
        raise VcvtError(f"equal_nan does not know the NaNs of torch's {floats.dtype}")
    with np.errstate(invalid="ignore"):
        return np.asarray(np.isnan(side.array.view(floats.array.dtype)))


def _is_untyped(value: object, tensor: Tensor) -> bool:
    """NumPy chose the 64 bits, not the user."""
    return type(value) in (int, float, list, tuple) and tensor.array.itemsize == 8


def _typed_like(plain: Tensor, other: Tensor, equal_nan: bool) -> Tensor:
    width = 8 * other.array.itemsize
    if plain.is_integer:
        for extreme in (int(plain.array.min()), int(plain.array.max())):
            if not -(1 << (width - 1)) <= extreme < 1 << width:
                raise AssertionError(f"{plain.role} holds {extreme:#x}, but {other.role} is {other.dtype}")
        return _read(plain.array.astype(f"u{width // 8}"), plain.role)
    if other.is_integer:
        raise AssertionError(f"{plain.role} holds Python floats, but {other.role} is {other.dtype}")
    with np.errstate(all="ignore"):
        if other.torch_floats is None:
            typed = plain.array.astype(other.array.dtype)
            back = typed.astype(np.float64)
        else:
            typed = other.torch_floats.new_tensor(plain.array)
            back = np.asarray(typed.float(), np.float64)
    is_held = (back.view(np.uint64) == _bits(plain)) | (equal_nan & np.isnan(back) & np.isnan(plain.array))
    if (inexact := plain.array[~is_held]).size:
        raise AssertionError(
            f"{plain.role} holds {inexact[0]}, which {other.dtype} cannot hold exactly; "
            "convert it first, or give its bits"
        )
    return _read(typed, plain.role)


def _require_same_shape(got: Tensor, wanted: Tensor) -> None:
    if got.array.shape != wanted.array.shape:
        raise AssertionError(f"actual has the shape {got.array.shape}, but expected has {wanted.array.shape}")
    if not got.array.size:
        raise AssertionError("actual and expected are empty, so nothing was compared")


def _require_same_type(got: Tensor, wanted: Tensor, named: Format | None) -> None:
    kinds = f"actual is {got.dtype}, but expected is {wanted.dtype}"
    if got.array.itemsize != wanted.array.itemsize:
        raise AssertionError(f"{kinds}, which has another width")
    if got.is_float and wanted.is_float and got.dtype != wanted.dtype:
        raise AssertionError(f"{kinds}, where the same bits are other values; view one as integers if meant")
    for side in (got, wanted):
        if named and (side.dtype != named.dtype if side.is_float else 8 * side.array.itemsize < named.width):
            raise AssertionError(f"{side.role} is {side.dtype}, but fmt is {named.name} ({named.dtype})")


def _read_inputs(inputs: object, shape: tuple[int, ...]) -> list[Tensor]:
    by_name = inputs if isinstance(inputs, Mapping) else {} if inputs is None else {"input": inputs}
    tensors = [_read(value, str(name)) for name, value in by_name.items()]
    for tensor in tensors:
        try:
            np.broadcast_to(tensor.array, shape)
        except ValueError:
            raise VcvtError(
                f"{quoted(tensor.role)} has the shape {tensor.array.shape}, "
                f"which does not broadcast to the results' {shape}"
            ) from None
    return tensors


def _report(
    differing: NDArray[np.intp], inputs: list[Tensor], got: Tensor, wanted: Tensor, fmt: Format | None
) -> str:
    shape = got.array.shape
    places = [np.unravel_index(flat, shape) for flat in differing[:_SHOWN]]
    columns = [["index", *(str([int(axis) for axis in place]) for place in places)]] if shape else []
    meanings = [(each, _BY_DTYPE.get(each.dtype)) for each in inputs] + [(got, fmt), (wanted, fmt)]
    for tensor, meaning in meanings:
        bits = np.broadcast_to(_bits(tensor), shape)
        columns.append([tensor.role, *(_cell(bits[place], tensor.dtype, meaning) for place in places)])
    padded = [[cell.ljust(max(map(len, column))) for cell in column] for column in columns]
    lines = [f"bits differ in {differing.size:,} of {got.array.size:,}" + (f" ({fmt.name})" if fmt else "")]
    lines += ["  ".join(row).rstrip() for row in zip(*padded, strict=True)]
    if differing.size > _SHOWN:
        lines.append(f"and {differing.size - _SHOWN:,} more")
    return "\n".join(lines)


def _cell(element: Any, dtype: str, fmt: Format | None) -> str:
    bits = int(element)
    text = hex_text(bits, 8 * element.itemsize)
    if dtype == "float64":
        return f"{text} ({element.view(np.float64)})"
    return text if fmt is None or bits >> fmt.width else f"{text} ({_value_text(bits, fmt)})"


def _value_text(bits: int, fmt: Format) -> str:
    if fmt.is_nan(bits) and fmt.specials is Specials.IEEE and fmt.width > 8:
        return "quiet nan" if (bits >> (fmt.mantissa_bits - 1)) & 1 else "signalling nan"
    return str(float(f"{fmt.value(bits):.9g}"))  # nine digits tell any two f32 values apart
