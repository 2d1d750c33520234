"""Reads compiled kernels: code objects, offload bundles and a compiler's assembly."""

from vcvt.loader.assembly import listing_image
from vcvt.loader.code import (
    DISPATCH_BASE,
    IMAGE_BASE,
    KERNARG_BASE,
    LDS_BASE,
    MAX_IMAGE_BYTES,
    SCRATCH_BASE,
    WINDOW_BITS,
    WINDOWS,
    CodeLine,
    Descriptor,
    KernelCode,
    Parameter,
    Routine,
    window_base,
)
from vcvt.loader.reading import BINARY_MAGICS, gpu_code_in, read_kernel, read_routines

__all__ = [
    "BINARY_MAGICS",
    "DISPATCH_BASE",
    "IMAGE_BASE",
    "KERNARG_BASE",
    "LDS_BASE",
    "MAX_IMAGE_BYTES",
    "SCRATCH_BASE",
    "WINDOWS",
    "WINDOW_BITS",
    "CodeLine",
    "Descriptor",
    "KernelCode",
    "Parameter",
    "Routine",
    "gpu_code_in",
    "listing_image",
    "read_kernel",
    "read_routines",
    "window_base",
]
