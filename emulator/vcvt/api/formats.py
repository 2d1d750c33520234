"""`format_info`."""

from dataclasses import dataclass
from numbers import Integral

import numpy as np

from vcvt.errors import VcvtError, quoted
from vcvt.isa import (
    NAMES,
    TARGETS,
    Format,
    Specials,
    Target,
    find_target,
    format_key,
    format_named,
    rules_for,
)
from vcvt.machine import conversions_of


@dataclass(frozen=True)
class FormatInfo:
    """A number format: its layout, its limits, its names elsewhere, and the targets that convert it."""

    name: str
    width: int
    exponent_bits: int
    mantissa_bits: int
    bias: int
    largest: float
    smallest_normal: float
    smallest_subnormal: float
    has_inf: bool
    has_nan: bool
    has_negative_zero: bool
    hip_type: str
    hip_data_type: str
    hip_data_type_value: int
    dtype: str  # in ml_dtypes, or else in NumPy
    torch_dtype: str | None
    targets: tuple[str, ...]


def format_info(name: object, arch: str | None = None) -> FormatInfo:
    """The format with this name, HIP type, hipDataType name or number, or NumPy, ml_dtypes or torch dtype.

    "fp8" and "bf8" need `arch`. A format that `arch` does not convert is refused.
    """
    fmt = find_format(name, None if arch is None else find_target(arch))
    names = NAMES[fmt]
    return FormatInfo(
        fmt.name,
        fmt.width,
        fmt.exponent_bits,
        fmt.mantissa_bits,
        fmt.bias,
        largest=fmt.value(fmt.max_code),
        smallest_normal=2.0**fmt.min_exponent,
        smallest_subnormal=fmt.value(1),
        has_inf=fmt.specials is Specials.IEEE,
        has_nan=fmt.specials is not Specials.NONE,
        has_negative_zero=fmt.signed and fmt.specials is not Specials.ZERO_NAN,
        hip_type=names.hip_type,
        hip_data_type=names.hip_data_type,
        hip_data_type_value=names.hip_value,
        dtype=fmt.dtype,
        torch_dtype=names.torch,
        targets=tuple(target.name for target in TARGETS if fmt in formats_of(target)),
    )


def formats_of(target: Target) -> set[Format]:
    rules = rules_for(target)
    return {rules.format(each.result.format) for each in conversions_of(rules) if each.result.format}


def find_format(name: object, target: Target | None) -> Format:
    text = format_key(_text(name))
    if text in ("fp8", "bf8"):
        if target:
            return rules_for(target).format(text)
        raise VcvtError(f"{text} is FNUZ on MI300 and OCP elsewhere; give arch too, or say '{text} OCP'")
    fmt = format_named(_text(name))
    if target and fmt not in formats_of(target):
        others = ", ".join(each.name for each in TARGETS if fmt in formats_of(each))
        raise VcvtError(f"{target.title} does not convert {fmt.name}; it is a format of {others}")
    return fmt


def _text(name: object) -> str:
    if isinstance(name, Integral) and not isinstance(name, bool):
        numbered = {names.hip_value: names.short for names in NAMES.values()}
        if int(name) not in numbered:
            known = ", ".join(f"{number} ({short})" for number, short in numbered.items())
            raise VcvtError(f"the hipDataType {quoted(int(name))} is none of the formats, which are {known}")
        return numbered[int(name)]
    if isinstance(name, np.dtype):
        return name.name
    if isinstance(name, type) and issubclass(name, np.generic):
        return name.__name__
    if isinstance(name, str) or (type(name).__module__, type(name).__name__) == ("torch", "dtype"):
        return str(name)
    raise VcvtError(f"a format is a name, a hipDataType or a dtype, not {quoted(name)}")
