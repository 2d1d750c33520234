"""The reference model's steps on NumPy arrays, for the digests of model vectors. Tests hold the two equal.

It shares nothing with the fast path, and knows only the rules' defaults.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from vcvt.asm import Program
from vcvt.isa import F32, WORD, Dpp, Nan, Operation, Rounding, ScalePlace, Specials, ones, rules_for
from vcvt.machine import DOWN, NAN_SCALE, SCALE_BIAS, UP, Arithmetic, Convert, bind, bitwise, interpret
from vcvt.reference.conversions import convert, random_bits
from vcvt.reference.lanes import element_seeds

Value = Any  # an int, or an array of int64

_constant = lru_cache(maxsize=256)(convert)  # for the elements that a sweep does not vary


def run_on_arrays(program: Program, registers: Mapping[str, Value], mode: int) -> dict[str, Value]:
    """Seeds and scales must be single values."""
    return interpret(bind(program, rules_for(program.target)), _ArrayLanes(), registers, mode)


class _ArrayLanes:
    def convert(
        self, action: Convert, sources: Sequence[Sequence[Value]], old: Sequence[Value], mode: int
    ) -> list[Value]:
        how, result = action.arithmetic(mode), [register & action.kept_mask for register in old] + [0]
        seed = 0 if action.seed is None else sources[action.seed][0]
        scale = SCALE_BIAS if action.scale is None else action.scale_place.exponent(sources[action.scale][0])
        for element, own in zip(action.elements, element_seeds(action, seed), strict=True):
            index, low = divmod(element.source_offset, 32)
            registers = [*sources[element.source], 0]
            bits = (registers[index] & action.source_mask) >> low
            if low + how.source.width > 32:
                bits = bits | (registers[index + 1] << (32 - low))
            bits = (bits & ones(how.source.width - element.absolute)) ^ (how.source.sign_bit * element.negate)
            code = (
                _constant(bits, how, own, scale).code
                if isinstance(bits, int)
                else _convert(bits, how, random_bits(own, how), scale)
            )
            index, low = divmod(element.result_offset, 32)
            result[index] = result[index] | ((code << low) & WORD)
            if low + how.result.width > 32:
                result[index + 1] = result[index + 1] | (code >> (32 - low))
        return result[:-1]

    def bitwise(self, operation: Operation, sources: Sequence[Value]) -> Value:
        return bitwise(operation, sources)

    def routed(self, value: Value, dpp: Dpp) -> Value:
        raise AssertionError("no sweep has DPP")

    def routed_scale(self, value: Value, place: ScalePlace) -> Value:
        return value  # in a sweep, every lane finds the same scale

    def where_written(self, new: Value, old: Value, dpp: Dpp | None) -> Value:
        return new


def _convert(bits: Value, how: Arithmetic, seed: int, scale: int) -> Value:
    source, fmt = how.source, how.result
    magnitude, sign = bits & ~source.sign_bit, np.where(bits & source.sign_bit, fmt.sign_bit, 0)
    field, mantissa = magnitude >> source.mantissa_bits, magnitude & ones(source.mantissa_bits)
    significand = np.where(
        field, mantissa + (1 << source.mantissa_bits), 0 if how.flushes_inputs else mantissa
    )
    exponent = np.maximum(field, 1) - source.bias - source.mantissa_bits
    exponent += SCALE_BIAS - scale if how.narrows else scale - SCALE_BIAS

    top = np.frexp(significand)[1] - 1 + exponent
    binade = np.maximum(top, fmt.min_exponent)
    dropped = np.minimum(binade - fmt.mantissa_bits - exponent, 60)
    shift = np.maximum(dropped, 0)
    below = ((binade - fmt.min_exponent) << fmt.mantissa_bits) + ((significand << (shift - dropped)) >> shift)
    remainder, away = significand & ((1 << shift) - 1), how.direction == np.where(sign, DOWN, UP)
    if how.rounding is Rounding.STOCHASTIC:
        kept = source.mantissa_bits - fmt.mantissa_bits
        code = below + ((((remainder << kept) >> shift) + ((seed << kept) >> 32)) >> kept)
    elif how.rounding is Rounding.BY_MODE:
        code = below + (away & (remainder > 0))
    else:
        code = below + (2 * remainder + (below & 1) > 1 << shift)
    code = np.where((significand == 0) | (how.flushes_outputs & (code < 1 << fmt.mantissa_bits)), 0, code)

    beyond = fmt.max_code + (fmt.specials is not Specials.NONE)
    clamps = np.where(top > F32.bias, how.clamps_past_f32, how.clamps_overflow)
    clamps |= (how.rounding is Rounding.BY_MODE) & ~away
    code = np.where(code > fmt.max_code, np.where(clamps, fmt.max_code, beyond), code)
    is_infinite = (source.specials is Specials.IEEE) & (magnitude == source.max_code + 1)
    kept = fmt.default_nan if how.infinity_to_nan else beyond
    code = sign | np.where(is_infinite, fmt.max_code if how.clamps_infinity else kept, code)

    nan = sign | fmt.max_code if fmt.specials is Specials.NONE else fmt.default_nan
    if how.nan is Nan.PAYLOAD:
        payload = (mantissa << fmt.mantissa_bits) >> source.mantissa_bits
        nan = sign | (fmt.default_nan & ~fmt.sign_bit) | payload
    return np.where((scale == NAN_SCALE) | ((magnitude > source.max_code) & ~is_infinite), nan, code)
