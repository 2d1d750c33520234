"""Runs a program on one lane: select, convert, merge."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from vcvt._asm.program import Program
from vcvt._machine.actions import Convert, Element
from vcvt._machine.bind import bind
from vcvt._machine.bitwise import bitwise
from vcvt._machine.interpreter import interpret
from vcvt._reference.conversions import apply_output_modifiers, narrow, widen
from vcvt._reference.reasons import Outcome
from vcvt._tables.formats import WORD, ones
from vcvt._tables.mode import FP16_OVFL
from vcvt._tables.records import Operation
from vcvt._tables.rules import Rules


class ElementTrace(NamedTuple):
    element: Element
    selected: int  # the source's bits
    modified: int  # after abs and neg
    outcome: Outcome


class ConvertTrace(NamedTuple):
    action: Convert
    mode: int
    seed: int | None
    elements: list[ElementTrace]
    old: int
    new: int


@dataclass
class Lane:
    active: bool = True
    trace: list[ConvertTrace] = field(default_factory=list)

    def run(self, program: Program, rules: Rules, registers: Mapping[str, int], mode: int) -> dict[str, int]:
        return interpret(bind(program, rules), self, registers, mode)

    def convert(
        self, action: Convert, sources: Sequence[Sequence[int]], old: Sequence[int], mode: int
    ) -> list[int]:
        operands = [_join(registers) for registers in sources]
        if action.source_mask != WORD:
            operands[0] &= action.source_mask
        seed = None if action.seed is None else operands[action.seed]
        elements = [_convert_element(action, element, operands, seed, mode) for element in action.elements]
        result = old[0] & action.kept_mask
        for converted in elements:
            result |= converted.outcome.code << converted.element.result_offset
        self.trace.append(ConvertTrace(action, mode, seed, elements, _join(old), result))
        return [result >> (32 * index) & WORD for index in range(len(old))]

    def bitwise(self, operation: Operation, sources: Sequence[int]) -> int:
        return bitwise(operation, sources)

    def where_active(self, new: int, old: int) -> int:
        return new if self.active else old


def _join(registers: Sequence[int]) -> int:
    return sum(register << (32 * index) for index, register in enumerate(registers))


def _convert_element(
    action: Convert, element: Element, operands: list[int], seed: int | None, mode: int
) -> ElementTrace:
    source, fmt = action.source_format, action.result_format
    bits = selected = operands[element.source] >> element.source_offset & ones(source.width)
    if element.absolute:
        bits &= ~source.sign_bit
    if element.negate:
        bits ^= source.sign_bit
    if action.narrows:
        outcome = narrow(bits, source, fmt, action.rules, bool(mode & FP16_OVFL), seed)
    else:
        outcome = widen(bits, source, fmt, action.rules)
    if (exponent := action.multiplier_exponent(mode)) or action.clamp:
        outcome = outcome._replace(code=apply_output_modifiers(outcome.code, exponent, action.clamp))
    return ElementTrace(element, selected, bits, outcome)
