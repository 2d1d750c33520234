"""Records a program as a tape of steps. Arrays and sweeps both run from one."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from vcvt._asm.program import Program
from vcvt._fast.arrays import Bytes, Words
from vcvt._fast.lanes import BLOCK
from vcvt._fast.narrowing import narrowing_constants
from vcvt._fast.steps import CONSTANTS, STEP_WIDTH, Opcode, run_steps
from vcvt._fast.widening import widening_constants
from vcvt._machine.actions import Convert, Element
from vcvt._machine.bind import bind
from vcvt._machine.bitwise import bitwise
from vcvt._machine.interpreter import interpret
from vcvt._tables.formats import WORD, float_bits
from vcvt._tables.mode import FP16_OVFL
from vcvt._tables.records import Operation
from vcvt._tables.rules import Rules

EXEC = "exec"  # a varying input of all ones in the active lanes, and zero in the others


@dataclass(frozen=True)
class Slot:
    index: int
    varies: bool


_Value = Slot | int


@dataclass(frozen=True)
class Tape:
    constants: Mapping[int, int]  # slot by value
    setup: Words  # steps on constants alone, which need to run only once
    steps: Words
    slot_count: int
    inputs: Mapping[str, int]
    outputs: Mapping[str, int]

    def workspace(self, lanes: int) -> tuple[Words, Bytes]:
        """Slots for at least that many lanes, with all that does not vary filled in, and scratch bytes."""
        lanes = -(-lanes // BLOCK) * BLOCK
        slots = _aligned_bytes(self.slot_count * lanes * 4).view(np.uint32).reshape(self.slot_count, lanes)
        codes = _aligned_bytes(lanes)
        for value, index in self.constants.items():
            slots[index] = value
        run_steps(self.setup, slots, codes)
        return slots, codes


def _aligned_bytes(size: int) -> Bytes:
    """Vectors that straddle cache lines are slower."""
    padded = np.zeros(size + 64, np.uint8)
    start = -padded.ctypes.data % 64
    return padded[start : start + size]


def record(
    program: Program, rules: Rules, fixed: Mapping[str, int], varying: Collection[str], mode: int
) -> Tape:
    recorder = _Recorder()
    inputs = {name: recorder.new_slot(varies=True) for name in varying}
    recorder.exec_slot = inputs.get(EXEC)
    given: dict[str, _Value] = {**fixed, **inputs}
    written = interpret(bind(program, rules), recorder, given, mode)
    outputs = {name: recorder.slot(value).index for name, value in written.items()}
    setup, steps = (
        np.array(rows, np.uint32).reshape(-1, STEP_WIDTH) for rows in (recorder.setup, recorder.steps)
    )
    input_slots = {name: slot.index for name, slot in inputs.items()}
    return Tape(recorder.constants, setup, steps, recorder.slot_count, input_slots, outputs)


class _Recorder:
    """A datapath that writes down steps instead of computing."""

    def __init__(self) -> None:
        self.constants: dict[int, int] = {}
        self.setup: list[list[int]] = []
        self.steps: list[list[int]] = []
        self.slot_count = 0
        self.exec_slot: Slot | None = None

    def new_slot(self, *, varies: bool) -> Slot:
        self.slot_count += 1
        return Slot(self.slot_count - 1, varies)

    def slot(self, value: _Value) -> Slot:
        if isinstance(value, Slot):
            return value
        if value not in self.constants:
            self.constants[value] = self.new_slot(varies=False).index
        return Slot(self.constants[value], varies=False)

    def _step(
        self, opcode: Opcode, *operands: _Value, shift: int = 0, constants: Words | None = None
    ) -> Slot:
        slots = [self.slot(operand) for operand in operands]
        out = self.new_slot(varies=any(slot.varies for slot in slots))
        row = [0] * STEP_WIDTH
        row[: 2 + len(slots)] = [opcode, out.index, *(slot.index for slot in slots)]
        row[CONSTANTS - 1] = shift
        if constants is not None:
            row[CONSTANTS : CONSTANTS + len(constants)] = constants.tolist()
        (self.steps if out.varies else self.setup).append(row)
        return out

    def bitwise(self, operation: Operation, sources: Sequence[_Value]) -> _Value:
        known = [source for source in sources if isinstance(source, int)]
        if len(known) == len(sources):  # kept as an int, since s_setreg may need it
            return bitwise(operation, known)
        return sources[0] if operation is Operation.MOVE else self._step(Opcode[operation.name], *sources)

    def where_active(self, new: _Value, old: _Value) -> _Value:
        return new if self.exec_slot is None else self._step(Opcode.SELECT, new, old, self.exec_slot)

    def convert(
        self, action: Convert, sources: Sequence[Sequence[_Value]], old: Sequence[_Value], mode: int
    ) -> list[_Value]:
        if not action.narrows:
            return [self._widen(action, element, sources, mode) for element in action.elements]
        seed = 0 if action.seed is None else sources[action.seed][0]
        constants = narrowing_constants(
            action.result_format, action.rules, bool(mode & FP16_OVFL), action.seed is not None
        )
        values = [(self.slot(self._source(action, element, sources)), element) for element in action.elements]
        result = list(old)
        # Elements that do not vary go first, so that they join the set-up.
        for value, element in sorted(values, key=lambda pair: pair[0].varies):
            register, shift = divmod(element.result_offset, 32)
            result[register] = self._step(
                Opcode.NARROW, value, seed, result[register], shift=shift, constants=constants
            )
        return result

    def _source(self, action: Convert, element: Element, sources: Sequence[Sequence[_Value]]) -> _Value:
        value, sign = sources[element.source][element.source_offset // 32], 1 << 31
        if action.source_mask != WORD:
            value = self._step(Opcode.AND, value, action.source_mask)
        if element.absolute:
            return (
                self._step(Opcode.OR, value, sign)
                if element.negate
                else self._step(Opcode.AND, value, sign - 1)
            )
        return self._step(Opcode.XOR, value, sign) if element.negate else value

    def _widen(
        self, action: Convert, element: Element, sources: Sequence[Sequence[_Value]], mode: int
    ) -> Slot:
        constants = widening_constants(action.source_format, action.rules)
        source = self._source(action, element, sources)
        value = self._step(Opcode.WIDEN, source, shift=element.source_offset % 32, constants=constants)
        if exponent := action.multiplier_exponent(mode):
            value = self._step(Opcode.MULTIPLY, value, float_bits(2.0**exponent))
        return self._step(Opcode.CLAMP, value) if action.clamp else value
