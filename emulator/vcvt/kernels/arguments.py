"""Lays out a launch's arguments as the kernel's metadata says, and gives each array a region of its own."""

import struct
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from numbers import Integral, Real
from types import SimpleNamespace
from typing import Any

import numpy as np

from vcvt.backends import Region
from vcvt.errors import VcvtError, quoted
from vcvt.loader import (
    DISPATCH_BASE,
    KERNARG_BASE,
    LDS_BASE,
    SCRATCH_BASE,
    WINDOW_BITS,
    WINDOWS,
    KernelCode,
    Parameter,
    window_base,
)
from vcvt.text import counted

MAX_ARRAY_BYTES = 1 << (WINDOW_BITS - 1)

_FIRST_WINDOW = (DISPATCH_BASE >> WINDOW_BITS) + 1
_PADDING = 256  # after the arguments, since compilers load them in larger pieces
_FLOATS = {2: np.float16, 4: np.float32, 8: np.float64}
_TRITON_SCRATCH = 2  # pointers, after the kernel's own arguments


def argument_regions(
    code: KernelCode, arguments: Sequence[object], grid: Sequence[int], block: Sequence[int], shared: int
) -> list[Region]:
    """The block of arguments, the dispatch packet, and then the arrays."""
    explicit = [each for each in code.parameters if not each.kind.startswith("hidden_")]
    _require_count(code, explicit, len(arguments))
    kernarg, arrays = bytearray(code.kernarg_size + _PADDING), _Arrays()
    for position, (parameter, value) in enumerate(zip(explicit, arguments, strict=False), 1):
        name = f"argument {position}" + (f" ({parameter.name})" if parameter.name else "")
        try:
            packed = _packed(value, parameter, partial(arrays.add, name, position))
        except VcvtError as error:
            raise VcvtError(f"{name} of {code.name} {error}") from None
        kernarg[parameter.offset : parameter.offset + parameter.size] = packed
    dimensions = max((axis + 1 for axis in range(3) if (grid[axis], block[axis]) != (1, 1)), default=1)
    hidden = {
        **{f"hidden_block_count_{axis}": count for axis, count in zip("xyz", grid, strict=True)},
        **{f"hidden_group_size_{axis}": count for axis, count in zip("xyz", block, strict=True)},
        "hidden_grid_dims": dimensions,
        "hidden_dynamic_lds_size": shared,
        "hidden_shared_base": LDS_BASE >> 32,
        "hidden_private_base": SCRATCH_BASE >> 32,
    }
    for _, kind, offset, size in code.parameters:
        if kind in hidden:
            kernarg[offset : offset + size] = hidden[kind].to_bytes(8 + size, "little")[:size]
    items = (groups * size for groups, size in zip(grid, block, strict=True))
    sizes = code.descriptor.scratch_size, code.descriptor.lds_size + shared
    packet = struct.pack("<2xH3H2x3I2I8xQ16x", dimensions, *block, *items, *sizes, KERNARG_BASE)
    blocks = {"its arguments": bytes(kernarg), "its dispatch packet": packet}
    return [
        *(Region(name, np.frombuffer(data, np.uint8), len(data)) for name, data in blocks.items()),
        *arrays.regions,
    ]


def _require_count(code: KernelCode, explicit: list[Parameter], given: int) -> None:
    """Nothing in a file says that it is Triton's. Another kernel that uses a null pointer faults."""
    ends_in_pointers = [each.kind for each in explicit[-_TRITON_SCRATCH:]] == [
        "global_buffer"
    ] * _TRITON_SCRATCH
    may_be_triton = ends_in_pointers and not any(each.name for each in explicit)
    if given == len(explicit) or (may_be_triton and given == len(explicit) - _TRITON_SCRATCH):
        return
    kinds = [
        each.name or ("pointer" if each.kind == "global_buffer" else f"{each.size}-byte value")
        for each in explicit
    ]
    optional = "; if it is Triton's, the last two may be left out" if may_be_triton else ""
    raise VcvtError(
        f"{code.name} takes {counted(len(explicit), 'argument')} ({', '.join(kinds)}), not {given}{optional}"
    )


def _packed(value: object, parameter: Parameter, address_of: Callable[[Any], int]) -> bytes:
    if parameter.kind == "global_buffer":
        if value is not None and not _is_array(value):
            raise VcvtError(
                f"is a pointer, so it takes a NumPy array, a CPU tensor or None, not {quoted(value)}"
            )
        packed = _field(value, address_of)
    elif parameter.kind != "by_value":
        raise VcvtError(f"is a {parameter.kind}, which vcvt does not model")
    elif isinstance(value, tuple):
        packed = b""
        for field in (_field(each, address_of) for each in value):
            packed += bytes(-len(packed) % min(len(field) or 1, 8)) + field
        packed += bytes(max(parameter.size - len(packed), 0) % 8)
    else:
        packed = value if isinstance(value, bytes) else _number(value, parameter.size)
    if len(packed) != parameter.size:
        raise VcvtError(f"has {counted(parameter.size, 'byte')}, but its value has {len(packed):,}")
    return packed


def _field(value: object, address_of: Callable[[Any], int]) -> bytes:
    if value is None or _is_array(value):
        return struct.pack("<Q", 0 if value is None else address_of(value))
    if not isinstance(value, np.generic):
        raise VcvtError(f"is a struct, whose fields are arrays, None or NumPy scalars, not {quoted(value)}")
    return value.tobytes()


def _number(value: object, size: int) -> bytes:
    if isinstance(value, np.generic) and value.itemsize == size and value.dtype.kind not in "SUO":
        return value.tobytes()
    if isinstance(value, Integral | np.bool_):
        if not -(1 << (8 * size - 1)) <= int(value) < 1 << (8 * size):
            raise VcvtError(f"has {counted(size, 'byte')}, which cannot hold {quoted(int(value))}")
        return int(value).to_bytes(size, "little", signed=int(value) < 0)
    if isinstance(value, Real) and size in _FLOATS:
        with np.errstate(over="ignore"):
            return np.array(float(value), _FLOATS[size]).tobytes()
    given = "an array" if _is_array(value) else quoted(value)
    raise VcvtError(
        f"is a value of {counted(size, 'byte')}, so it takes a number, bytes or a tuple, not {given}"
    )


def _is_array(value: object) -> bool:
    torch = sys.modules.get("torch")
    return isinstance(value, np.ndarray) or (torch is not None and isinstance(value, torch.Tensor))


class _Arrays:
    def __init__(self) -> None:
        self.regions: list[Region] = []
        self._addresses: dict[tuple[object, ...], int] = {}

    def add(self, name: str, position: int, array: Any) -> int:
        """Gives its address. An array that is given twice has one."""
        layout = _layout(array)
        if layout not in self._addresses:
            if _FIRST_WINDOW + len(self.regions) >= WINDOWS:
                raise VcvtError(f"is past the limit of {len(self.regions):,} arrays")
            region, origin = _region(array, *layout)
            self._addresses[layout] = window_base(_FIRST_WINDOW + len(self.regions)) + origin
            self.regions.append(replace(region, name=name, argument=position))
        return self._addresses[layout]


def _layout(array: Any) -> tuple[int, tuple[int, ...], tuple[int, ...], bool]:
    """Its first element's address; its shape and strides, down to bytes; and whether it may be written."""
    if isinstance(array, np.ndarray):
        if array.dtype.hasobject or not array.dtype.isnative or isinstance(array, np.ma.MaskedArray):
            raise VcvtError("must hold plain numbers in this machine's byte order, with no mask")
        return array.ctypes.data, (*array.shape, array.itemsize), (*array.strides, 1), array.flags.writeable
    if array.device.type != "cpu":
        raise VcvtError(f"is on the device {array.device}; move it with .cpu()")
    if array.is_nested or str(array.layout) != "torch.strided" or array.is_neg() or array.is_conj():
        raise VcvtError("is a tensor whose memory does not hold its values; try .to_dense().clone()")
    size = array.element_size()
    return array.data_ptr(), (*array.shape, size), (*(size * each for each in array.stride()), 1), True


def _region(
    owner: Any, address: int, shape: tuple[int, ...], strides: tuple[int, ...], is_writable: bool
) -> tuple[Region, int]:
    """The bytes from a view's lowest to its highest, and where its first element lies among them."""
    if 0 in shape:
        return Region("", np.zeros(0, np.uint8)), 0
    axes = sorted(
        (abs(stride), count) for count, stride in zip(shape, strides, strict=True) if stride and count > 1
    )
    origin = -sum(stride * (count - 1) for count, stride in zip(shape, strides, strict=True) if stride < 0)
    size, has_gaps = 1, False
    for stride, count in axes:
        has_gaps |= stride > size or size % stride > 0
        size += stride * (count - 1)
    if size > MAX_ARRAY_BYTES:
        raise VcvtError(f"spans {size:,} bytes, and the limit is {MAX_ARRAY_BYTES:,}")
    interface = {
        "data": (address - origin, not is_writable),
        "shape": (size,),
        "typestr": "|u1",
        "version": 3,
    }
    data = np.asarray(SimpleNamespace(__array_interface__=interface, owner=owner))
    present = np.zeros(size, np.uint8) if has_gaps else None
    if present is not None:
        np.lib.stride_tricks.as_strided(present, [each[1] for each in axes], [each[0] for each in axes])[
            ...
        ] = 1
    return Region("", data, 0 if is_writable else size, present), origin
