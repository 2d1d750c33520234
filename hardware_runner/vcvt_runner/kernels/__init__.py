"""The kernels that run the instructions: their source, their compilers, and the check of their bytes."""

from vcvt_runner.kernels.building import Build, build, kernels_for, read_build, save_command
from vcvt_runner.kernels.compilers import UnavailableError, find_compilers, shared
from vcvt_runner.kernels.source import RESULTS, SEEN, SUM, VARIED, Kernel

__all__ = [
    "RESULTS",
    "SEEN",
    "SUM",
    "VARIED",
    "Build",
    "Kernel",
    "UnavailableError",
    "build",
    "find_compilers",
    "kernels_for",
    "read_build",
    "save_command",
    "shared",
]
