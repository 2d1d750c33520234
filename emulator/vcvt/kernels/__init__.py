"""Launches compiled kernels on NumPy arrays and CPU tensors."""

from vcvt.kernels.kernel import Kernel, KernelRun, load_kernel
from vcvt.kernels.listing import LaneTrace, Listing, needs_kernel_machine

__all__ = ["Kernel", "KernelRun", "LaneTrace", "Listing", "load_kernel", "needs_kernel_machine"]
