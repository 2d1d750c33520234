"""Reads compiled kernels: code objects, offload bundles and a compiler's assembly."""

from vcvt.loader.assembly import as_printed, listing_image
from vcvt.loader.bundle import read_at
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
    Image,
    KernelCode,
    Parameter,
    Routine,
    is_branch,
    window_base,
)
from vcvt.loader.disassembler import disassembled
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
    "Image",
    "KernelCode",
    "Parameter",
    "Routine",
    "as_printed",
    "disassembled",
    "gpu_code_in",
    "is_branch",
    "listing_image",
    "read_at",
    "read_kernel",
    "read_routines",
    "window_base",
]
