"""Launches compiled kernels on NumPy arrays and CPU tensors."""

from vcvt.kernels.assuming import acting_on
from vcvt.kernels.kernel import Kernel, KernelRun, load_kernel
from vcvt.kernels.listing import Listing

__all__ = ["Kernel", "KernelRun", "Listing", "acting_on", "load_kernel"]
