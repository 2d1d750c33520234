"""Runs a program on one lane, or on a whole wave for the instructions that read another lane."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from vcvt.asm import Program
from vcvt.errors import VcvtError
from vcvt.isa import WORD, Dpp, Operation, Rules, ScalePlace, join_words, ones
from vcvt.machine import SCALE_BIAS, Arithmetic, Convert, Element, Wave, bind, bitwise, interpret
from vcvt.reference.conversions import ElementResult, convert, over_mantissa


class ElementTrace(NamedTuple):
    element: Element
    selected: int  # the source's bits
    modified: int  # after abs and neg
    seed: int
    outcome: ElementResult


class ConvertTrace(NamedTuple):
    action: Convert
    mode: int
    scale: int  # its exponent field
    elements: list[ElementTrace]
    old: int
    new: int
    upper_scale: int = SCALE_BIAS  # what lanes 16 to 31 would find in the same register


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
        scale = SCALE_BIAS if action.scale is None else action.scale_place.exponent(operands[action.scale])
        divisor = operands[action.scale or 0] if action.uses_scale_mantissa else None
        for element, own in zip(action.elements, element_seeds(action, seed), strict=True):
            elements.append(_convert_element(how, element, operands[element.source], own, scale, divisor))
        result = old[0] & action.kept_mask
        for converted in elements:
            result |= converted.outcome.code << converted.element.result_offset
        upper = (
            scale if action.scale is None else operands[action.scale] >> action.scale_place.offsets[1] & 0xFF
        )
        self.trace.append(ConvertTrace(action, mode, scale, elements, join_words(old), result, upper))
        return [(result >> (32 * index)) & WORD for index in range(len(old))]

    def bitwise(self, operation: Operation, sources: Sequence[int]) -> int:
        result = bitwise(operation, sources)
        if operation is Operation.PRNG:
            self.prng_steps.append((sources[0], result))
        return result

    def routed(self, value: int, dpp: Dpp) -> int:
        raise VcvtError("DPP reads other lanes, so it needs a whole wave: use vcvt.execute, or a vector file")

    def routed_scale(self, value: int, place: ScalePlace) -> int:
        """As lane 0 of a wave whose lanes all hold the same registers."""
        return value

    def where_written(self, new: int, old: int, dpp: Dpp | None) -> int:
        return new if self.active else old


def element_seeds(action: Convert, seed: int) -> list[int]:
    if not seed:
        return [0] * len(action.elements)
    stepped = [seed]
    for _ in action.elements[1:]:
        stepped.append(bitwise(Operation.PRNG, stepped[-1:]))
    return [(stepped[each.seed_steps] << each.seed_shift) & WORD for each in action.elements]


def _convert_element(
    how: Arithmetic, element: Element, operand: int, seed: int, scale: int, divisor: int | None
) -> ElementTrace:
    bits = selected = (operand >> element.source_offset) & ones(how.source.width)
    if element.absolute:
        bits &= ~how.source.sign_bit
    if element.negate:
        bits ^= how.source.sign_bit
    if divisor is not None:
        bits = over_mantissa(bits, how.source, divisor)
    return ElementTrace(element, selected, bits, seed, convert(bits, how, seed, scale))


Lanes = tuple[int, ...]


@dataclass(frozen=True)
class WholeWave:
    wave: Wave

    def run(
        self, program: Program, rules: Rules, registers: Mapping[str, Lanes | int], mode: int
    ) -> dict[str, Lanes]:
        written = interpret(bind(program, rules), self, registers, mode)
        return {name: self._each(value) for name, value in written.items()}

    def _each(self, value: Lanes | int) -> Lanes:
        return (value,) * self.wave.size if isinstance(value, int) else value

    def convert(
        self, action: Convert, sources: Sequence[Sequence[Lanes | int]], old: Sequence[Lanes | int], mode: int
    ) -> list[Lanes]:
        *operands, olds = (zip(*map(self._each, registers), strict=True) for registers in (*sources, old))
        lanes = list(zip(olds, *operands, strict=True))
        results = {each: self.lane().convert(action, each[1:], each[0], mode) for each in set(lanes)}
        return list(zip(*map(results.__getitem__, lanes), strict=True))

    def lane(self) -> Lane:
        return Lane()

    def bitwise(self, operation: Operation, sources: Sequence[Lanes | int]) -> Lanes | int:
        if len(known := [source for source in sources if isinstance(source, int)]) == len(sources):
            return bitwise(operation, known)
        return tuple(bitwise(operation, each) for each in zip(*map(self._each, sources), strict=True))

    def routed(self, value: Lanes | int, dpp: Dpp) -> Lanes:
        lanes = self._each(value)
        return tuple(0 if source is None else lanes[source] for source in self.wave.route(dpp).sources)

    def routed_scale(self, value: Lanes | int, place: ScalePlace) -> Lanes:
        words = [
            0 if source is None else self._each(value)[source] for source in self.wave.scale_lanes(place)
        ]
        return tuple(
            (word >> place.offsets[lane // 16] & 0xFF) << place.offsets[0] for lane, word in enumerate(words)
        )

    def where_written(self, new: Lanes | int, old: Lanes | int, dpp: Dpp | None) -> Lanes:
        choices = zip(self.wave.route(dpp).written, self._each(new), self._each(old), strict=True)
        return tuple(value if written else kept for written, value, kept in choices)
