"""The public functions. They import the fast path, and with it Numba, only when they are given arrays."""

from vcvt.api.deciding import decisions
from vcvt.api.ecosystem import E8M0, Types, check_types, typed
from vcvt.api.executing import execute
from vcvt.api.formats import find_format, format_info, formats_of
from vcvt.api.packing import packed_dtype
from vcvt.api.quantizing import dequantize, quantize, seed_warnings
from vcvt.api.rules import rule_status
from vcvt.api.scale_and_out import read_scale
from vcvt.api.tensors import (
    Tensor,
    check_size,
    common_shape,
    flattened,
    read_floats,
    read_seeds,
    read_tensor,
    refusing_without_memory,
)
from vcvt.api.wording import REASON_NAMES, explain_conversion, explain_prng

__all__ = [
    "E8M0",
    "REASON_NAMES",
    "Tensor",
    "Types",
    "check_size",
    "check_types",
    "common_shape",
    "decisions",
    "dequantize",
    "execute",
    "explain_conversion",
    "explain_prng",
    "find_format",
    "flattened",
    "format_info",
    "formats_of",
    "packed_dtype",
    "quantize",
    "read_floats",
    "read_scale",
    "read_seeds",
    "read_tensor",
    "refusing_without_memory",
    "rule_status",
    "seed_warnings",
    "typed",
]
