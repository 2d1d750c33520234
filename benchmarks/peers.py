"""The other libraries' casts. Each allocates its result, and runs on one thread."""

from functools import partial
from typing import Any

import gfloat
import gfloat.formats
import ml_dtypes
import numkong
import numpy as np
import torch
from numpy.typing import NDArray

from timing import Work
from vcvt.isa import FLAVOURS, NAMES, Format

LIMIT = "a plain copy"

_GFLOAT_SLICE = 1 << 16  # it needs over 100 bytes for each value

torch.set_num_threads(1)


def narrowing_peers(x: NDArray[Any], fmt: Format) -> dict[str, Work]:
    """NumKong has no FNUZ, so it casts to the OCP format of the same widths."""
    return {
        "NumKong": partial(numkong.Tensor(x).astype, _ocp_name(fmt)),
        "torch": partial(torch.from_numpy(x).to, getattr(torch, fmt.dtype)),
        "ml_dtypes": partial(x.astype, getattr(ml_dtypes, fmt.dtype)),
        LIMIT: partial(x.view(f"u{x.itemsize}").astype, np.uint8),
    }


def widening_peers(codes: NDArray[Any], fmt: Format) -> dict[str, Work]:
    return {
        "NumKong": partial(numkong.Tensor(codes, dtype=_ocp_name(fmt)).astype, "f32"),
        "torch": torch.from_numpy(codes).view(getattr(torch, fmt.dtype)).float,
        "ml_dtypes": partial(codes.view(getattr(ml_dtypes, fmt.dtype)).astype, np.float32),
        LIMIT: partial(codes.astype, np.uint32),
    }


def gfloat_peer(given: NDArray[Any], fmt: Format) -> dict[str, Work]:
    """It narrows floats, and widens codes."""
    info = getattr(gfloat.formats, f"format_info_ocp_{_ocp_name(fmt)}")

    def convert(part: NDArray[Any]) -> Any:
        if part.dtype == np.uint8:
            return gfloat.decode_ndarray(info, part.astype(np.int64)).astype(np.float32)
        return gfloat.encode_ndarray(info, gfloat.round_ndarray(info, part)).astype(np.uint8)

    return {
        "gfloat": lambda: list(map(convert, np.split(given, range(_GFLOAT_SLICE, given.size, _GFLOAT_SLICE))))
    }


def fastest_peer(seconds: dict[str, float]) -> float:
    return min(seconds[name] for name in ("NumKong", "torch", "ml_dtypes"))


def _ocp_name(fmt: Format) -> Any:
    return NAMES[FLAVOURS["ocp"][fmt.name.split()[0]]].short
