"""Records vectors on a GPU. It uses the emulator's tables and assembler, and never its arithmetic.

The names in `__all__` are the public interface; everything else is private.
"""

from vcvt_runner.api import capture
from vcvt_runner.capturing.results import CaptureResult, DryRunResult
from vcvt_runner.errors import NoDeviceError, StoppedError
from vcvt_runner.node.results import CardResult, NodeResult

__all__ = [
    "CaptureResult",
    "CardResult",
    "DryRunResult",
    "NoDeviceError",
    "NodeResult",
    "StoppedError",
    "capture",
]
