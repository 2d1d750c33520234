"""What the casts of AMD's libraries give: Composable Kernel, `hip_bfloat16` and half. All are models."""

from vcvt_conformance.libraries.ck import ck_device, ck_device_widen, ck_host, ck_host_widen
from vcvt_conformance.libraries.sixteen import (
    HALF_NAN,
    half,
    half_widen,
    hip_bfloat16,
    hip_bfloat16_arithmetic,
    hip_bfloat16_widen,
)

__all__ = [
    "HALF_NAN",
    "ck_device",
    "ck_device_widen",
    "ck_host",
    "ck_host_widen",
    "half",
    "half_widen",
    "hip_bfloat16",
    "hip_bfloat16_arithmetic",
    "hip_bfloat16_widen",
]
