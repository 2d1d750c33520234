"""The names that HIP, NumPy, ml_dtypes, torch and safetensors have for the formats."""

import re
from typing import NamedTuple

from vcvt.errors import VcvtError, quoted, suggestion
from vcvt.isa import formats
from vcvt.isa.formats import FORMATS, Format

_LIBRARY = re.compile(r"^(torch|ml_dtypes|numpy|np|hipdatatype)\.")


class Names(NamedTuple):
    """HIP's are from ROCm's page on precision support, October 2025; those of UE5M3 are hipBLASLt's."""

    short: str
    hip_type: str
    hip_data_type: str
    hip_value: int
    torch: str | None
    safetensors: str | None = None  # of the formats whose values fill whole bytes


NAMES = {
    formats.F32: Names("f32", "float", "HIP_R_32F", 0, "float32", "F32"),
    formats.F16: Names("f16", "half", "HIP_R_16F", 2, "float16", "F16"),
    formats.BF16: Names("bf16", "bfloat16", "HIP_R_16BF", 14, "bfloat16", "BF16"),
    formats.FP8_OCP: Names("e4m3", "__hip_fp8_e4m3", "HIP_R_8F_E4M3", 28, "float8_e4m3fn", "F8_E4M3"),
    formats.BF8_OCP: Names("e5m2", "__hip_fp8_e5m2", "HIP_R_8F_E5M2", 29, "float8_e5m2", "F8_E5M2"),
    formats.FP8_FNUZ: Names(
        "e4m3fnuz", "__hip_fp8_e4m3_fnuz", "HIP_R_8F_E4M3_FNUZ", 1000, "float8_e4m3fnuz", "F8_E4M3FNUZ"
    ),
    formats.BF8_FNUZ: Names(
        "e5m2fnuz", "__hip_fp8_e5m2_fnuz", "HIP_R_8F_E5M2_FNUZ", 1001, "float8_e5m2fnuz", "F8_E5M2FNUZ"
    ),
    formats.FP6: Names("e2m3", "__hip_fp6_e2m3", "HIP_R_6F_E2M3", 31, None),
    formats.BF6: Names("e3m2", "__hip_fp6_e3m2", "HIP_R_6F_E3M2", 32, None),
    formats.FP4: Names("e2m1", "__hip_fp4_e2m1", "HIP_R_4F_E2M1", 33, "float4_e2m1fn_x2"),
    formats.UE5M3: Names("ue5m3", "hipblaslt_e5m3", "HIP_R_8F_E5M3_EXT", 34, None),
}


def format_key(name: str) -> str:
    return re.sub(r"[\s-]+", "_", _LIBRARY.sub("", name.strip().lower()))


FORMAT_BY_NAME = {
    format_key(name): fmt
    for fmt in FORMATS
    for name in (fmt.name, fmt.dtype, *NAMES[fmt])
    if isinstance(name, str)
} | {
    "e4m3fn": formats.FP8_OCP,
    "e5m3": formats.UE5M3,
    "fp16": formats.F16,
    "__half": formats.F16,
    "fp32": formats.F32,
    "hip_bfloat16": formats.BF16,
    "__hip_bfloat16": formats.BF16,
}


def format_named(name: str) -> Format:
    key = format_key(name)
    if key in FORMAT_BY_NAME:
        return FORMAT_BY_NAME[key]
    if key in ("fp8", "bf8"):
        ocp, fnuz = (NAMES[formats.FLAVOURS[flavour][key]].short for flavour in ("ocp", "fnuz"))
        raise VcvtError(f"{key} is {fnuz} on MI300 and {ocp} elsewhere; name one of them")
    known = ", ".join(names.short for names in NAMES.values())
    raise VcvtError(
        f"unknown format {quoted(name)}{suggestion(key, FORMAT_BY_NAME)}; the formats are {known}"
    )
