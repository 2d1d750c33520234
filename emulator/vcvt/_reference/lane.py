"""Runs a program on one lane: select, convert, merge."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from vcvt._asm.program import Program
from vcvt._errors import VcvtError
from vcvt._machine.actions import Convert, Element
from vcvt._machine.arithmetic import SCALE_BIAS, Arithmetic
from vcvt._machine.bind import bind
from vcvt._machine.bitwise import bitwise
from vcvt._machine.interpreter import interpret
from vcvt._reference.conversions import convert
from vcvt._reference.reasons import Outcome
from vcvt._tables.dpp import Dpp
from vcvt._tables.formats import WORD, join_words, ones
from vcvt._tables.records import Operation
from vcvt._tables.rules import Rules


class ElementTrace(NamedTuple):
    element: Element
    selected: int  # the source's bits
    modified: int  # after abs and neg
    seed: int
    outcome: Outcome


class ConvertTrace(NamedTuple):
    action: Convert
    mode: int
    scale: int  # its exponent field
    elements: list[ElementTrace]
    old: int
    new: int


@dataclass
class Lane:
    active: bool = True
    trace: list[ConvertTrace] = field(default_factory=list)
    prng_steps: list[tuple[int, int]] = field(default_factory=list)  # of v_prng_b32: before and after

    def run(self, program: Program, rules: Rules, registers: Mapping[str, int], mode: int) -> dict[str, int]:
        return interpret(bind(program, rules), self, registers, mode)

    def convert(
        self, action: Convert, sources: Sequence[Sequence[int]], old: Sequence[int], mode: int
    ) -> list[int]:
        operands = [join_words(registers) for registers in sources]
        if action.source_mask != WORD:
            operands[0] &= action.source_mask
        how, elements = action.arithmetic(mode), []
        seed = 0 if action.seed is None else operands[action.seed]
        scale = SCALE_BIAS if action.scale is None else operands[action.scale] >> 23 & 0xFF
        for element in action.elements:
            elements.append(_convert_element(how, element, operands[element.source], seed, scale))
            seed = seed and bitwise(Operation.PRNG, [seed])
        result = old[0] & action.kept_mask
        for converted in elements:
            result |= converted.outcome.code << converted.element.result_offset
        self.trace.append(ConvertTrace(action, mode, scale, elements, join_words(old), result))
        return [result >> (32 * index) & WORD for index in range(len(old))]

    def bitwise(self, operation: Operation, sources: Sequence[int]) -> int:
        result = bitwise(operation, sources)
        if operation is Operation.PRNG:
            self.prng_steps.append((sources[0], result))
        return result

    def routed(self, value: int, dpp: Dpp) -> int:
        raise VcvtError("DPP reads other lanes, so it needs a whole wave: use vcvt.execute, or a vector file")

    def where_written(self, new: int, old: int, dpp: Dpp | None) -> int:
        return new if self.active else old


def _convert_element(how: Arithmetic, element: Element, operand: int, seed: int, scale: int) -> ElementTrace:
    bits = selected = operand >> element.source_offset & ones(how.source.width)
    if element.absolute:
        bits &= ~how.source.sign_bit
    if element.negate:
        bits ^= how.source.sign_bit
    return ElementTrace(element, selected, bits, seed, convert(bits, how, seed, scale))
