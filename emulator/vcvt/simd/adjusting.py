"""What the rarer choices of some rules do to a source, as a step before its conversion."""

from typing import Generic, NamedTuple, TypeVar

from vcvt.isa import F32, Negative, ones
from vcvt.machine import Arithmetic
from vcvt.simd.lanes import Lanes

_Field = TypeVar("_Field")

_ONE, _INFINITY = F32.bias << 23, F32.max_code + 1


class Adjustment(NamedTuple, Generic[_Field]):
    """Each group of fields does nothing while its first is 0."""

    mantissa_mask: _Field  # the operand is a seed that is added within these bits, of a finite value
    exponent_mask: _Field
    unused_seed_bits: _Field
    replaces_negatives: _Field
    negative_value: _Field
    divisor_mask: _Field  # the operand is an f32 scale, and these are the bits of its mantissa


_NONE = Adjustment(0, 0, 0, 0, 0, 0)
DIVIDING = _NONE._replace(divisor_mask=ones(23))


def wrapping(how: Arithmetic) -> Adjustment[int]:
    kept = how.source.mantissa_bits
    unused = 32 - kept + how.result.mantissa_bits
    return _NONE._replace(
        mantissa_mask=ones(kept), exponent_mask=how.source.max_code + 1, unused_seed_bits=unused
    )


def unsigning(how: Arithmetic) -> Adjustment[int]:
    value = F32.default_nan if how.negative is Negative.NAN else 0
    return _NONE._replace(replaces_negatives=1, negative_value=value)


def adjusted(values: Lanes, operands: Lanes, given: Adjustment[Lanes]) -> Lanes:
    magnitude = values & ones(31)
    changed = ((values + (operands >> given.unused_seed_bits)) ^ values) & given.mantissa_mask
    wrapped = values ^ changed.unless((values & given.exponent_mask).equals(given.exponent_mask), 0)
    quotient = values.float_over((operands & given.divisor_mask) | _ONE)
    is_replaced = (given.replaces_negatives > 0) & (values < 0) & (magnitude < _INFINITY + 1)
    divided = wrapped.unless((given.divisor_mask > 0) & (magnitude < _INFINITY), quotient)
    return divided.unless(is_replaced, given.negative_value)
