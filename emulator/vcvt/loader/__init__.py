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
    window_base,
)
from vcvt.loader.reading import read_kernel

__all__ = [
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
    "listing_image",
    "read_kernel",
    "window_base",
]
