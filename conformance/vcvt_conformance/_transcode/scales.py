"""Doubles or halves a scale, exactly or not at all."""

from collections.abc import Iterator

import numpy as np

from vcvt._errors import VcvtError, quoted
from vcvt_conformance._transcode.tensors import E8M0, Tensor

_FLOATS = ("float16", "float32", "float64", ">f2", ">f4", ">f8")


class UnadjustableError(VcvtError):
    """The cause alone. The fix depends on what the scale is for."""


def adjusted_chunks(scale: Tensor, factor: float) -> Iterator[bytes]:
    name = quoted(scale.name)
    if scale.dtype not in (*_FLOATS, "bfloat16", E8M0):
        raise UnadjustableError(
            f"the scale {name} holds {scale.dtype}, and only f16, bf16, f32, f64 and E8M0 can be adjusted"
        )
    for chunk in scale.chunks():
        adjusted = _adjust(chunk, scale.dtype, factor)
        if adjusted is None:
            fault = "overflow if doubled" if factor > 1 else "lose bits if halved"
            raise UnadjustableError(f"the {scale.dtype} scale {name} would {fault}")
        yield adjusted


def _adjust(chunk: bytes, dtype: str, factor: float) -> bytes | None:
    if dtype == E8M0:
        codes = np.frombuffer(chunk, np.uint8)
        step, limit = (1, 254) if factor > 1 else (-1, 0)
        moved = np.where(codes == 255, 255, codes.astype(np.int16) + step)  # 255 is NaN
        return None if limit in chunk else moved.astype(np.uint8).tobytes()
    if dtype == "bfloat16":
        wide = _adjust((np.frombuffer(chunk, "<u2").astype("<u4") << 16).tobytes(), "<f4", factor)
        if wide is None:
            return None
        halves = np.frombuffer(wide, "<u2")
        return None if halves[::2].any() else halves[1::2].tobytes()
    values = np.frombuffer(chunk, dtype)
    with np.errstate(all="ignore"):
        finite, products = np.isfinite(values), values.copy()
        products[finite] *= factor
        return products.tobytes() if np.array_equal(products[finite] / factor, values[finite]) else None
