"""The two ways to run a kernel's workgroups: plainly, on Python's integers, and compiled through LLVM."""

from vcvt.backends.compiled import CompiledWorker
from vcvt.backends.dispatch import Dispatch, Region, Stop, Worker, locate
from vcvt.backends.plain import PlainWave, PlainWorker

__all__ = ["CompiledWorker", "Dispatch", "PlainWave", "PlainWorker", "Region", "Stop", "Worker", "locate"]
