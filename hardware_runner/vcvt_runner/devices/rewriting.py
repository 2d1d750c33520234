"""Keeps ROCm from rewriting kernels as it loads them, which it calls hotswap.

On an early stepping it puts software in place of the instructions that the chip lacks.
"""

import os
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from vcvt_runner.devices.runtime import mapped_files

_DISABLE = "HSA_HOTSWAP_DISABLE"
_ENABLE = "HSA_HOTSWAP_ENABLE"  # a ROCm that rewrites only on request reads this one instead
_OFF = ("", "0", "off", "false", "no", "n", "f")  # as ROCm reads a switch
_RUNTIME = "libhsa-runtime64."  # it reads them once, as it starts
_REWRITER = re.compile(r"lib\S*hotswap\S*\.so")


class Opening(NamedTuple):
    """Why ROCm may still rewrite a kernel."""

    cause: str
    remedy: str


@cache
def forbid_rewriting() -> bool:
    """Call it before the runtime loads. It gives False if that is too late. Child processes inherit it."""
    is_in_time = _is_on(_DISABLE) or not any(name.startswith(_RUNTIME) for name in _libraries())
    os.environ.setdefault(_DISABLE, "1")
    return is_in_time


def rewriting_opening() -> Opening | None:
    is_in_time = forbid_rewriting()
    if not _is_on(_DISABLE):
        return Opening(f"{_DISABLE} is set, but not to 1", f"unset {_DISABLE}")
    if _is_on(_ENABLE):
        return Opening(f"{_ENABLE} is set", f"unset {_ENABLE}")
    if not is_in_time:
        cause = f"its runtime was loaded before vcvt could set {_DISABLE}"
        return Opening(cause, f"set {_DISABLE}=1 before you start Python")
    if rewriter := next(filter(_REWRITER.match, _libraries()), None):
        return Opening(f"{rewriter} is loaded", "take it out of HSA_TOOLS_LIB and LD_PRELOAD")
    return None


def _is_on(name: str) -> bool:
    return os.environ.get(name, "").lower() not in _OFF


def _libraries() -> list[str]:
    return [Path(path).name for path in mapped_files()]
