"""What a program reads, selects and writes, and in which order. Each model supplies the arithmetic."""

from vcvt.machine.actions import Bitwise, Convert, Element, Input, is_vgpr
from vcvt.machine.arithmetic import (
    DOWN,
    NAN_SCALE,
    NEAREST,
    SCALE_BIAS,
    TOWARD_ZERO,
    UP,
    Arithmetic,
    arithmetic_for,
    resolve,
)
from vcvt.machine.binding import bind, routing
from vcvt.machine.effects import acting_rules, effect_of, has_result
from vcvt.machine.flow import Dataflow, dataflow
from vcvt.machine.interpreter import bitwise, interpret
from vcvt.machine.values import (
    code_text,
    input_bits,
    is_decimal,
    looks_like_value,
    missing_prefix_warning,
    mode_warning,
    parse_number,
    register_name,
    register_text,
    span_text,
    value_bits,
    value_text,
    values_text,
    word_bits,
)
from vcvt.machine.waves import LOOP_LIMIT, Wave, make_wave

__all__ = [
    "DOWN",
    "LOOP_LIMIT",
    "NAN_SCALE",
    "NEAREST",
    "SCALE_BIAS",
    "TOWARD_ZERO",
    "UP",
    "Arithmetic",
    "Bitwise",
    "Convert",
    "Dataflow",
    "Element",
    "Input",
    "Wave",
    "acting_rules",
    "arithmetic_for",
    "bind",
    "bitwise",
    "code_text",
    "dataflow",
    "effect_of",
    "has_result",
    "input_bits",
    "interpret",
    "is_decimal",
    "is_vgpr",
    "looks_like_value",
    "make_wave",
    "missing_prefix_warning",
    "mode_warning",
    "parse_number",
    "register_name",
    "register_text",
    "resolve",
    "routing",
    "span_text",
    "value_bits",
    "value_text",
    "values_text",
    "word_bits",
]
