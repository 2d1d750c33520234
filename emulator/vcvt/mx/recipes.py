"""The recipes that choose a block's scale from its largest magnitude. docs/mx.md gives their sources."""

import math
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from vcvt.errors import VcvtError, quoted, suggestion
from vcvt.isa import F32, FP4, Format, ones
from vcvt.machine import NAN_SCALE, SCALE_BIAS
from vcvt.text import listed

# In float64 no f32 is subnormal, so the host's flush-to-zero flags cannot matter.
_Floats = NDArray[np.float64]
_Exponents = NDArray[np.int64]

FORMAT_NAMES = ("fp8", "bf8", "fp6", "bf6", "fp4")

_HIGHEST = NAN_SCALE - 1
_NEARLY_ZERO = 2.0**-300  # has a logarithm, which is below every scale


def _floor_log2(values: _Floats) -> _Exponents:
    return np.asarray(np.frexp(np.maximum(values, _NEARLY_ZERO))[1] - 1)


def _ceil_log2(values: _Floats) -> _Exponents:
    return _floor_log2(np.nextafter(values, 0)) + 1


def _as_f32(values: Any) -> _Floats:
    last_place = np.maximum(_floor_log2(np.abs(values)), F32.min_exponent) - F32.mantissa_bits
    return np.asarray(np.ldexp(np.rint(np.ldexp(values, -last_place)), last_place))


def _largest(fmt: Format) -> float:
    return fmt.value(fmt.max_code)


def _top_exponent(fmt: Format) -> int:
    return math.frexp(_largest(fmt))[1] - 1


def _rounded_log2(values: _Floats, mantissa_bits: int) -> _Exponents:
    """The exponent after rounding to that many mantissa bits."""
    return _floor_log2(values / (1 - 2.0 ** -(mantissa_bits + 2)))


def _floor(amax: _Floats, fmt: Format) -> _Exponents:
    return _floor_log2(amax) - _top_exponent(fmt)


def _ceil(amax: _Floats, fmt: Format) -> _Exponents:
    return _ceil_log2(amax) - _top_exponent(fmt)


def _even(amax: _Floats, fmt: Format) -> _Exponents:
    return _rounded_log2(amax, fmt.mantissa_bits) - _top_exponent(fmt)


def _ceil_of_f32_logarithm(amax: _Floats, fmt: Format) -> _Exponents:
    """The logarithm of a ratio just above a power of two rounds to a whole number, and so does not go up."""
    ratio = np.maximum(_as_f32(amax / _largest(fmt)), _NEARLY_ZERO)
    return np.asarray(np.ceil(_as_f32(np.log2(ratio))), np.int64)


def _floor_of_product(amax: _Floats, fmt: Format) -> _Exponents:
    return _floor_log2(_as_f32(amax * 2.0 ** -_top_exponent(fmt)))


def _field_rounded_up(product: _Floats) -> _Exponents:
    """A subnormal f32 has mantissa bits, so it goes up to the smallest normal one."""
    single = _as_f32(product)
    return np.where(single > 0, np.maximum(_ceil_log2(single), F32.min_exponent), -SCALE_BIAS)


def _ceil_of_product(amax: _Floats, fmt: Format) -> _Exponents:
    return _field_rounded_up(amax * 2.0 ** -_top_exponent(fmt))


def _round_up(amax: _Floats, fmt: Format) -> _Exponents:
    return _field_rounded_up(amax * _as_f32(1 / _largest(fmt)))


def _round_up_from_a_least(amax: _Floats, fmt: Format) -> _Exponents:
    return _round_up(np.maximum(amax, _as_f32(1e-10)), fmt)


def _even_as_fp4(amax: _Floats, fmt: Format) -> _Exponents:
    """A maximum that rounds up to Inf gets the highest scale."""
    exponent = _rounded_log2(amax, FP4.mantissa_bits)
    return np.where(exponent > F32.bias, SCALE_BIAS, exponent - _top_exponent(fmt))


class Recipe(NamedTuple):
    exponent: Callable[[_Floats, Format], _Exponents]  # of the scale, before it is held to E8M0's range
    infinity: int | None = None  # the scale of a block with Inf; None where Inf counts as 2^128
    skips_nan: bool = False  # else a NaN makes the scale NaN
    formats: tuple[str, ...] = FORMAT_NAMES


RECIPES = {
    "ocp": Recipe(_floor, _HIGHEST),
    "torchao-floor": Recipe(_floor),
    "torchao-rceil": Recipe(_ceil_of_f32_logarithm, _HIGHEST),
    "torchao-even": Recipe(_even),
    "torchao-ceil": Recipe(_ceil),
    "aiter-hip": Recipe(_round_up_from_a_least, NAN_SCALE, skips_nan=True, formats=("fp8", "fp4")),
    "aiter-triton": Recipe(_even_as_fp4, _HIGHEST, skips_nan=True, formats=("fp8", "fp4")),
    "aiter-round-down": Recipe(_floor_of_product, NAN_SCALE, skips_nan=True, formats=("fp4",)),
    "aiter-round-up": Recipe(_round_up, NAN_SCALE, skips_nan=True, formats=("fp4",)),
    "aiter-even": Recipe(_even_as_fp4, _HIGHEST, skips_nan=True, formats=("fp4",)),
    "aiter-ceil": Recipe(_ceil_of_product, NAN_SCALE, skips_nan=True, formats=("fp4",)),
}


def recipes_for(format_name: str) -> dict[str, Recipe]:
    return {name: recipe for name, recipe in RECIPES.items() if format_name in recipe.formats}


def find_recipe(name: object, format_name: str) -> Recipe:
    if not isinstance(name, str) or name.lower() not in RECIPES:
        hint = suggestion(name, RECIPES)
        raise VcvtError(f"unknown recipe {quoted(name)}{hint}; the recipes are {listed(RECIPES)}")
    recipe = RECIPES[name.lower()]
    if format_name not in recipe.formats:
        raise VcvtError(
            f"the recipe {name} is only for {listed(recipe.formats)}; "
            f"those for {format_name} are {listed(recipes_for(format_name))}"
        )
    return recipe


@cache
def scale_steps(recipe: Recipe, fmt: Format) -> NDArray[np.uint32]:
    """As the table of `fast.stepped_scales`. No recipe steps twice within one exponent of the maximum."""
    fields = np.arange(NAN_SCALE + 1)

    def scales(mantissas: Any) -> _Exponents:
        significands = mantissas + ((fields > 0) << F32.mantissa_bits)
        amax = np.ldexp(significands * 1.0, np.maximum(fields, 1) - F32.bias - F32.mantissa_bits)
        return np.asarray(np.clip(recipe.exponent(amax, fmt) + SCALE_BIAS, 0, _HIGHEST))

    below, above = scales(0), scales(ones(F32.mantissa_bits))
    last_below = np.zeros_like(fields)
    for bit in reversed(range(F32.mantissa_bits)):
        last_below |= (scales(last_below | 1 << bit) == below) << bit
    last_below[-1], above[-1] = 0, NAN_SCALE  # Inf, and then the NaNs
    if recipe.infinity is not None:
        below[-1] = recipe.infinity
    return np.array([(fields << F32.mantissa_bits) + last_below + 1, below, above], np.uint32)
