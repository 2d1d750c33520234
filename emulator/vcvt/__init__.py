"""A bit-exact emulator of AMD's fp8 and bf8 conversion instructions. Its results are model output.

The names in `__all__` are the public interface; everything else is private.
"""

from vcvt._api.assembly import assemble, disassemble
from vcvt._api.builtins import (
    cvt_f32_bf8,
    cvt_f32_fp8,
    cvt_pk_bf8_f32,
    cvt_pk_f32_bf8,
    cvt_pk_f32_fp8,
    cvt_pk_fp8_f32,
    cvt_sr_bf8_f32,
    cvt_sr_fp8_f32,
)
from vcvt._api.execute import execute
from vcvt._api.quantize import dequantize, quantize
from vcvt._errors import UnsettledRuleError, VcvtError, VcvtWarning
from vcvt._tables.mode import Mode
from vcvt._version import __version__

__all__ = [
    "Mode",
    "UnsettledRuleError",
    "VcvtError",
    "VcvtWarning",
    "__version__",
    "assemble",
    "cvt_f32_bf8",
    "cvt_f32_fp8",
    "cvt_pk_bf8_f32",
    "cvt_pk_f32_bf8",
    "cvt_pk_f32_fp8",
    "cvt_pk_fp8_f32",
    "cvt_sr_bf8_f32",
    "cvt_sr_fp8_f32",
    "dequantize",
    "disassemble",
    "execute",
    "quantize",
]
