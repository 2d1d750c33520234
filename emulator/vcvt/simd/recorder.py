"""A datapath that writes down steps instead of computing. A step is a row of a table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Generic, NamedTuple, TypeVar

from vcvt.isa import F32, WORD, Dpp, Negative, Operation, Rounding, ScalePlace, ones
from vcvt.machine import SCALE_BIAS, Arithmetic, Convert, Element, Wave, bitwise, plain_arithmetic
from vcvt.simd.adjusting import DIVIDING, unsigning, wrapping
from vcvt.simd.general import general_constants
from vcvt.simd.lanes import Lanes, Words
from vcvt.simd.narrowing import narrowing_constants
from vcvt.simd.widening import widening_constants

_Field = TypeVar("_Field")

# The columns of a step. Its kernel's own constants follow them.
OPCODE, OUT, FIRST, SECOND, THIRD, CONSTANTS = range(6)
STEP_WIDTH = 36
NO_LANE = 0xFF  # in place of the lane that DPP reads


class Opcode(IntEnum):
    NARROW = 0  # first, with the seed second, into the empty byte of third
    WIDEN = 1  # a byte of first
    NARROW_SCALED = 2  # first, with the seed second and the scale's exponent third
    CONVERT = 3  # the same operands
    MOVE_FIELD = 4  # a field of first, into second
    AND = 5
    OR = 6
    XOR = 7
    PRNG = 8
    REVERSE = 9
    SELECT = 10  # first where third's bits are set, else second
    ROUTE = 11  # first, from the lane of its wave that second names; its constant is the wave's size
    ADJUST = 12  # first, by the seed or the scale in second


class FieldMove(NamedTuple, Generic[_Field]):
    right: _Field
    left: _Field
    mask: _Field  # in the result


def move_field(words: Lanes, old: Lanes, given: FieldMove[Lanes]) -> Lanes:
    return (words >> given.right << given.left & given.mask) | (old & (given.mask ^ -1))


def next_seed(words: Lanes, unused: Lanes, given: FieldMove[Lanes]) -> Lanes:
    return (words << 1).unless(words < 0, (words << 1) ^ 0xC5)


@dataclass(frozen=True)
class TapeSlot:
    index: int
    varies: bool


Value = TapeSlot | int


class Recorder:
    def __init__(self, wave: Wave | None) -> None:
        self.constants: dict[int, int] = {}
        self.patterns: dict[
            tuple[int, ...], int
        ] = {}  # a slot for each, with a value for each lane of a wave
        self.setup: list[list[int]] = []
        self.steps: list[list[int]] = []
        self.slot_count = 0
        self._wave = wave

    def new_slot(self, *, varies: bool) -> TapeSlot:
        self.slot_count += 1
        return TapeSlot(self.slot_count - 1, varies)

    def slot(self, value: Value) -> TapeSlot:
        if isinstance(value, TapeSlot):
            return value
        if value not in self.constants:
            self.constants[value] = self.new_slot(varies=False).index
        return TapeSlot(self.constants[value], varies=False)

    def _pattern(self, lanes: tuple[int, ...]) -> TapeSlot:
        if lanes not in self.patterns:
            self.patterns[lanes] = self.new_slot(varies=False).index
        return TapeSlot(self.patterns[lanes], varies=False)

    def _step(self, opcode: Opcode, *operands: Value, constants: Words | Sequence[int] = ()) -> TapeSlot:
        slots = [self.slot(operand) for operand in operands]
        out = self.new_slot(varies=any(slot.varies for slot in slots))
        row = [0] * STEP_WIDTH
        row[: 2 + len(slots)] = [opcode, out.index, *(slot.index for slot in slots)]
        row[CONSTANTS : CONSTANTS + len(constants)] = map(int, constants)
        (self.steps if out.varies else self.setup).append(row)
        return out

    def bitwise(self, operation: Operation, sources: Sequence[Value]) -> Value:
        known = [source for source in sources if isinstance(source, int)]
        if len(known) == len(sources):  # kept as an int, since s_setreg may need it
            return bitwise(operation, known)
        return sources[0] if operation is Operation.MOVE else self._step(Opcode[operation.name], *sources)

    def routed(self, value: Value, dpp: Dpp) -> Value:
        assert self._wave is not None
        return self._from_lanes(value, self._wave.route(dpp).sources)

    def _from_lanes(self, value: Value, sources: Sequence[int | None]) -> Value:
        lanes = tuple(NO_LANE if source is None else source for source in sources)
        return self._step(Opcode.ROUTE, value, self._pattern(lanes), constants=[len(lanes)])

    def routed_scale(self, value: Value, place: ScalePlace) -> Value:
        """Without a wave, as in a sweep, every lane finds the same scale."""
        if self._wave is None:
            return value
        value, (low, high) = self._from_lanes(value, self._wave.scale_lanes(place)), place.offsets
        if low == high:
            return value
        in_high_lanes = self._pattern(tuple(WORD * (lane >= 16) for lane in range(self._wave.size)))
        return self._step(Opcode.SELECT, self._move(value, 0, high, low, 0xFF << low), value, in_high_lanes)

    def where_written(self, new: Value, old: Value, dpp: Dpp | None) -> Value:
        if self._wave is None or all(written := self._wave.route(dpp).written):
            return new
        return self._step(Opcode.SELECT, new, old, self._pattern(tuple(WORD * each for each in written)))

    def convert(
        self, action: Convert, sources: Sequence[Sequence[Value]], old: Sequence[Value], mode: int
    ) -> list[Value]:
        how = action.arithmetic(mode)
        scale = (
            SCALE_BIAS
            if action.scale is None
            else self._field(sources[action.scale], action.scale_place.offsets[0], 8)
        )
        if action.source_mask != WORD:
            sources = [[self.bitwise(Operation.AND, [sources[0][0], action.source_mask])], *sources[1:]]
        # Between f32 and 8 bits, unscaled conversions have kernels that also select and merge their bytes.
        is_plain = action.scale is None and not (how.clamp or how.omod_exponent)
        if is_plain and how.source.width == 8 and how.source.signed and how.result is F32:
            return [self._widen_byte(how, each, sources[0][0]) for each in action.elements]
        values = [self._source(how, element, sources) for element in action.elements]
        if action.uses_scale_mantissa:
            values = [self._over_mantissa(how, value, sources[action.scale or 0][0]) for value in values]
        jobs = zip(action.elements, map(self.slot, values), self._seeds(action, sources), strict=True)
        result = [
            self.bitwise(Operation.AND, [each, action.kept_mask]) if action.kept_mask else 0 for each in old
        ]
        # Elements that do not vary go first, so that they join the set-up.
        for element, value, seed in sorted(jobs, key=lambda job: job[1].varies):
            # Only the scaled kernel cuts the fraction of a 16-bit source to its own precision.
            if (
                is_plain
                and how.result.width == 8
                and (how.source is F32 or how.rounding is not Rounding.STOCHASTIC)
            ):
                result[0] = self._narrow_into(how, element, value, seed, result[0])
            else:
                self._place(
                    self._convert(how, value, seed, scale), result, element.result_offset, how.result.width
                )
        return result

    def _seeds(self, action: Convert, sources: Sequence[Sequence[Value]]) -> list[Value]:
        stepped: list[Value] = [0 if action.seed is None else sources[action.seed][0]]
        for _ in range(max(each.seed_steps for each in action.elements)):
            stepped.append(self.bitwise(Operation.PRNG, stepped[-1:]))
        return [self._move(stepped[each.seed_steps], 0, 0, each.seed_shift, WORD) for each in action.elements]

    def _widen_byte(self, how: Arithmetic, element: Element, source: Value) -> TapeSlot:
        return self._step(Opcode.WIDEN, source, constants=widening_constants(how, element.source_offset))

    def _narrow_into(
        self, how: Arithmetic, element: Element, value: Value, seed: Value, rest: Value
    ) -> TapeSlot:
        if how.source is not F32 and how.rounding is Rounding.WRAP_NEAREST:  # it wraps in its own mantissa
            value = self._step(Opcode.ADJUST, value, seed, constants=wrapping(how))
            how = replace(how, rounding=Rounding.NEAREST)
        value = self._to_f32(how, value)
        if how.negative is not Negative.MAGNITUDE:
            value = self._step(Opcode.ADJUST, value, 0, constants=unsigning(how))
        return self._step(
            Opcode.NARROW, value, seed, rest, constants=narrowing_constants(how, element.result_offset)
        )

    def _convert(self, how: Arithmetic, value: Value, seed: Value = 0, scale: Value = SCALE_BIAS) -> TapeSlot:
        if how.result.width > 8:
            return self._step(Opcode.CONVERT, value, seed, scale, constants=general_constants(how))
        return self._step(
            Opcode.NARROW_SCALED, self._to_f32(how, value), seed, scale, constants=narrowing_constants(how)
        )

    def _to_f32(self, how: Arithmetic, value: Value) -> Value:
        """Exact, but for flushing."""
        if how.source is F32 and not how.flushes_inputs:
            return value
        return self._convert(
            replace(plain_arithmetic(how.source, F32), flushes_inputs=how.flushes_inputs), value
        )

    def _over_mantissa(self, how: Arithmetic, value: Value, scale: Value) -> Value:
        value = self._convert(plain_arithmetic(how.source, F32), value)
        quotient = self._step(Opcode.ADJUST, value, scale, constants=DIVIDING)
        return self._convert(plain_arithmetic(F32, how.source), quotient)

    def _source(self, how: Arithmetic, element: Element, sources: Sequence[Sequence[Value]]) -> Value:
        value = self._field(sources[element.source], element.source_offset, how.source.width)
        sign = how.source.sign_bit
        if element.absolute:
            operation, operand = (Operation.OR, sign) if element.negate else (Operation.AND, sign - 1)
            return self.bitwise(operation, [value, operand])
        return self.bitwise(Operation.XOR, [value, sign]) if element.negate else value

    def _move(self, value: Value, into: Value, right: int, left: int, mask: int) -> Value:
        if (right, left, mask) == (0, 0, WORD):
            return value
        if isinstance(value, int) and isinstance(into, int):
            return value >> right << left & mask | into & ~mask
        return self._step(Opcode.MOVE_FIELD, value, into, constants=FieldMove(right, left, mask))

    def _field(self, registers: Sequence[Value], offset: int, width: int) -> Value:
        """A 6-bit field may straddle two registers."""
        index, low = divmod(offset, 32)
        value = self._move(registers[index], 0, low, 0, ones(width))
        if low + width > 32:
            value = self._move(registers[index + 1], value, 0, 32 - low, ones(width) & ~ones(32 - low))
        return value

    def _place(self, code: Value, registers: list[Value], offset: int, width: int) -> None:
        index, low = divmod(offset, 32)
        registers[index] = self._move(code, registers[index], 0, low, ones(width) << low & WORD)
        if low + width > 32:
            registers[index + 1] = self._move(code, registers[index + 1], 32 - low, 0, ones(low + width - 32))
