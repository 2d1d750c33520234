"""Reads users' arrays, up to a limit: NumPy, ml_dtypes, CPU torch and lists. Neither library is imported."""

import math
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from vcvt.errors import VcvtError, quoted
from vcvt.isa import WORD, Format

MAX_ELEMENTS = 1 << 38  # a TiB of float32
MAX_LISTED = 1 << 30  # of Python numbers, which NumPy reads one by one

_MOST_AXES = 64  # NumPy's
_broadcast_shapes = lru_cache(maxsize=256)(np.broadcast_shapes)


class OutOfMemoryError(VcvtError, MemoryError):
    """An array is within the limit, but this process cannot have the memory for it."""


def check_size(shape: tuple[int, ...], what: str, limit: int = MAX_ELEMENTS) -> None:
    if (size := math.prod(shape)) > limit:
        raise VcvtError(
            f"{what} has the shape {shape}, and its {size:,} elements are over the limit of {limit:,}; "
            "if that shape is meant, work on it in slices"
        )


def check_listed_size(value: object, role: str) -> None:
    """From the first item at each depth, since a list that repeats one row may stand for any size."""
    shape: tuple[int, ...] = ()
    while isinstance(value, list | tuple | range) and value and len(shape) < _MOST_AXES:
        length = (value[-1] - value[0]) // value.step + 1 if isinstance(value, range) else len(value)
        shape, value = (*shape, length), value[0]
    check_size(shape, role, MAX_LISTED)
    if shape:
        check_size((*shape, *getattr(value, "shape", ())), role)


@contextmanager
def refusing_without_memory() -> Iterator[None]:
    try:
        yield
    except MemoryError as error:
        if isinstance(error, OutOfMemoryError):
            raise
        detail = f" ({error})" if str(error) else ""
        raise OutOfMemoryError(
            f"there is too little memory for this{detail}; work on the arrays in slices"
        ) from None


class Tensor(NamedTuple):
    role: str  # what to call it in a message
    array: NDArray[Any]  # shares the user's memory; raw bits where NumPy lacks a torch dtype
    dtype: str
    torch_floats: Any = None

    @property
    def is_float(self) -> bool:
        return self.dtype.startswith(("float", "bfloat"))

    @property
    def is_integer(self) -> bool:
        return self.dtype.startswith(("int", "uint"))

    def float_words(self) -> NDArray[np.uint32]:
        """The values as f32 bits. Narrower floats widen exactly; wider ones round to nearest even."""
        if self.array.dtype == np.float32:
            return self.array.view(np.uint32)
        if self.torch_floats is not None:
            try:
                bits = sys.modules["torch"].from_numpy(self.array.copy())
                return np.asarray(bits.view(self.torch_floats.dtype).float()).view(np.uint32)
            except RuntimeError as error:
                raise VcvtError(
                    f"{self.role}: torch cannot convert this {self.dtype} to float32: {error}"
                ) from None
        with np.errstate(all="ignore"):
            return self.array.astype(np.float32).view(np.uint32)

    def integer_words(self) -> NDArray[np.uint32]:
        self.check_words()
        if self.array.dtype in (np.uint32, np.int32):
            return self.array.view(np.uint32)
        return self.array.astype(np.int64).astype(np.uint32)

    def check_words(self) -> None:
        if self.array.size and not self.is_integer:
            raise VcvtError(f"{self.role} must be 32-bit integers, not {self.dtype}")
        if self.array.itemsize > 4:
            self.check_range(-(1 << 31), WORD, "is wider than 32 bits")

    def code_bytes(self, fmt: Format) -> NDArray[np.uint8]:
        self.check_codes(fmt)
        return self.array.view(np.uint8) if self.array.itemsize == 1 else self.array.astype(np.uint8)

    def check_codes(self, fmt: Format) -> None:
        if fmt.width < 8 and self.is_integer:
            self.check_range(
                0, (1 << fmt.width) - 1, f"is no {fmt.name} code; unpack_codes takes packed ones apart"
            )
        if self.dtype in ("uint8", "int8", fmt.dtype):
            return
        if self.dtype.startswith("float8"):
            raise VcvtError(
                f"{self.role} is {self.dtype}, but this GPU reads {fmt.name} ({fmt.dtype}); to reinterpret "
                "the bits, view them as uint8"
            )
        if self.array.size and not self.is_integer:  # to NumPy an empty list is float64
            raise VcvtError(f"{self.role} must be uint8 codes or {fmt.dtype}, not {self.dtype}")
        self.check_range(0, 255, "is no 8-bit code; view packed words as uint8")

    def check_range(self, low: int, high: int, complaint: str) -> None:
        stored = stored_part(self.array)
        finders = (stored.max,) if stored.dtype.kind == "u" and low <= 0 else (stored.min, stored.max)
        for extreme in (int(find()) for find in finders if stored.size):
            if not low <= extreme <= high:
                raise VcvtError(f"{self.role} holds {extreme:#x}, which {complaint}")


def stored_part(array: NDArray[Any]) -> NDArray[Any]:
    """A broadcast view repeats its elements, and may be far larger than the memory behind it."""
    return array[(..., *(slice(None if stride else 1) for stride in array.strides))]


@lru_cache(maxsize=64)
def dtype_name(dtype: np.dtype[Any]) -> str:
    """NumPy computes it in Python on each call, which would dominate the cost of small arrays."""
    return dtype.name


def is_torch(value: object) -> bool:
    torch = sys.modules.get("torch")
    return torch is not None and isinstance(value, torch.Tensor)


def read_tensor(value: object, role: str) -> Tensor:
    if type(value) is not np.ndarray:
        if is_torch(value):
            return _read_torch(sys.modules["torch"], value, role)
        if isinstance(value, np.ma.MaskedArray):
            raise VcvtError(f"{role} is a masked array, and the mask would be lost; pass its .filled(...)")
        check_listed_size(value, role)
    try:
        array = np.asarray(value)
    except (ValueError, TypeError, RuntimeError) as error:
        raise VcvtError(f"{role} is no rectangular array of numbers: {error}") from None
    if array.dtype.kind in "OUS":
        raise VcvtError(f"{role} is {quoted(value)}, which is no array of floats or of 32-bit integers")
    check_size(array.shape, role)
    return Tensor(role, array, dtype_name(array.dtype))


def _read_torch(torch: Any, value: Any, role: str) -> Tensor:
    if value.device.type != "cpu":
        raise VcvtError(f"{role} is on the device {value.device}; move it with .cpu()")
    dtype = str(value.dtype).removeprefix("torch.")
    try:
        check_size(tuple(value.shape), role)
        plain = value.detach().resolve_neg()
        if plain.is_floating_point() and dtype not in ("float16", "float32", "float64"):
            bits = plain.view(torch.uint8 if plain.element_size() == 1 else torch.int16)
            return Tensor(role, bits.numpy(), dtype, plain)
        return Tensor(role, plain.numpy(), dtype)
    except (TypeError, ValueError, RuntimeError) as error:
        raise VcvtError(f"{role} is a torch tensor that NumPy cannot read: {error}") from None


def read_floats(x: object) -> Tensor:
    tensor = read_tensor(x, "x")
    if tensor.is_integer:
        raise VcvtError(
            f"x is {tensor.dtype}, which could be bits or values; "
            "give np.asarray(x).astype(np.float32) for values, "
            "or np.asarray(x).astype(np.uint32).view(np.float32) for 32-bit patterns"
        )
    if not tensor.is_float:
        raise VcvtError(f"x must hold floats, not {tensor.dtype}")
    return tensor


def read_seeds(random_bits: object, shape: tuple[int, ...]) -> NDArray[np.uint32] | None:
    if random_bits is None:
        return None
    if isinstance(random_bits, np.random.Generator):
        return np.asarray(random_bits.integers(0, 1 << 32, shape, dtype=np.uint32))
    return read_seed_tensor(random_bits).integer_words()


def read_seed_tensor(random_bits: object) -> Tensor:
    if hasattr(random_bits, "get_state"):  # NumPy's RandomState, or torch's Generator
        raise VcvtError("the only generator that random_bits takes is NumPy's: np.random.default_rng(seed)")
    return read_tensor(random_bits, "random_bits")


def common_shape(shapes: dict[str, tuple[int, ...]]) -> tuple[int, ...]:
    try:
        shape = _broadcast_shapes(*shapes.values())
    except (ValueError, RuntimeError):  # the second is for more than 32 dimensions
        raise VcvtError(f"these shapes do not broadcast together: {_listed(shapes)}") from None
    if shape not in shapes.values():
        check_size(shape, f"the broadcast of {_listed(shapes)}")
    return shape


def _listed(shapes: dict[str, tuple[int, ...]]) -> str:
    return ", ".join(f"{name} {shape}" for name, shape in shapes.items())


def flattened(array: NDArray[Any], shape: tuple[int, ...]) -> NDArray[Any]:
    """One-dimensional, contiguous and aligned, as kernels need; a copy only where it must be."""
    if array.shape != shape:
        array = np.broadcast_to(array, shape)
    return (array if array.flags.c_contiguous and array.flags.aligned else array.copy()).reshape(-1)
