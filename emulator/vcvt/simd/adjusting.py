"""What the rarer choices of some rules do to a source, as a step before its conversion."""

from typing import Generic, NamedTuple, TypeVar

from vcvt.isa import F32, Negative, ones
from vcvt.machine import Arithmetic
from vcvt.simd.lanes import Lanes

_Field = TypeVar("_Field")

_ONE, _INFINITY = F32.bias << 23, F32.max_code + 1


class Adjustment(NamedTuple, Generic[_Field]):
    """Each pair of fields does nothing while its first is 0."""

    mantissa_mask: _Field  # the operand is a seed that is added within these bits
    unused_seed_bits: _Field
    replaces_negatives: _Field
    negative_value: _Field
    divisor_mask: _Field  # the operand is an f32 scale, and these are the bits of its mantissa


DIVIDING = Adjustment(0, 0, 0, 0, ones(23))


def wrapping(how: Arithmetic) -> Adjustment[int]:
    kept = how.source.mantissa_bits
    return Adjustment(ones(kept), 32 - kept + how.result.mantissa_bits, 0, 0, 0)


def unsigning(how: Arithmetic) -> Adjustment[int]:
    return Adjustment(0, 0, 1, F32.default_nan if how.negative is Negative.NAN else 0, 0)


def adjusted(values: Lanes, operands: Lanes, given: Adjustment[Lanes]) -> Lanes:
    magnitude = values & ones(31)
    wrapped = values ^ (((values + (operands >> given.unused_seed_bits)) ^ values) & given.mantissa_mask)
    quotient = values.float_over((operands & given.divisor_mask) | _ONE)
    is_replaced = (given.replaces_negatives > 0) & (values < 0) & (magnitude < _INFINITY + 1)
    divided = wrapped.unless((given.divisor_mask > 0) & (magnitude < _INFINITY), quotient)
    return divided.unless(is_replaced, given.negative_value)
