"""Refuses arrays that are too large to work on."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from vcvt._errors import VcvtError

MAX_ELEMENTS = 1 << 38  # a TiB of float32
MAX_LISTED = 1 << 30  # of Python numbers, which NumPy reads one by one

_MOST_AXES = 64  # NumPy's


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
