"""A bit-exact emulator of AMD's fp8 and bf8 conversion instructions. Its results are model output.

The names in `__all__` are the public interface; everything else is private.
"""

import typing as _typing

from vcvt.api import builtins as _builtins
from vcvt.api.assembly import assemble, disassemble
from vcvt.api.builtins import *  # noqa: F403
from vcvt.api.executing import execute
from vcvt.api.explaining import Explanation, Explanations, explain, explain_all
from vcvt.api.formats import FormatInfo, format_info
from vcvt.api.packing import pack_codes, unpack_codes
from vcvt.api.quantizing import dequantize, quantize
from vcvt.api.rules import RuleList, list_rules
from vcvt.errors import KernelFault, UnsettledRuleError, VcvtError, VcvtWarning
from vcvt.isa.mode import Mode
from vcvt.mx import MxMatch, MxTensor, dequantize_mx, identify_mx, quantize_mx
from vcvt.version import __version__

if _typing.TYPE_CHECKING:
    from vcvt.kernels import Kernel, KernelRun, load_kernel

__all__ = [
    "Explanation",
    "Explanations",
    "FormatInfo",
    "Kernel",
    "KernelFault",
    "KernelRun",
    "Mode",
    "MxMatch",
    "MxTensor",
    "RuleList",
    "UnsettledRuleError",
    "VcvtError",
    "VcvtWarning",
    "__version__",
    "assemble",
    "dequantize",
    "dequantize_mx",
    "disassemble",
    "execute",
    "explain",
    "explain_all",
    "format_info",
    "identify_mx",
    "list_rules",
    "load_kernel",
    "pack_codes",
    "quantize",
    "quantize_mx",
    "unpack_codes",
]
__all__ += [name for name in vars(_builtins) if not name.startswith("_")]


def __getattr__(name: str) -> object:
    """Kernels need LLVM, which is too slow to import for those who never launch one."""
    if name not in ("Kernel", "KernelRun", "load_kernel"):
        raise AttributeError(f"module 'vcvt' has no attribute {name!r}")
    from vcvt import kernels

    return getattr(kernels, name)
