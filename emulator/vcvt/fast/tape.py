"""Records a program as a tape of steps. Arrays and sweeps both run from one."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from vcvt.asm import Program
from vcvt.fast.arrays import Addresses, Bytes, Words
from vcvt.fast.general import general_constants
from vcvt.fast.jit import ADDRESSES, INDEX, TABLE_IN, kernel
from vcvt.fast.narrowing import narrowing_constants
from vcvt.fast.steps import CONSTANTS, NO_LANE, OUT, STEP_WIDTH, FieldMove, Opcode, run_steps
from vcvt.fast.widening import widening_constants
from vcvt.isa import F32, WORD, Dpp, Nan, Operation, Rounding, Rules, ones
from vcvt.machine import SCALE_BIAS, Arithmetic, Convert, Element, Wave, bind, bitwise, interpret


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
        lanes = tuple(NO_LANE if source is None else source for source in self._wave.route(dpp).sources)
        return self._step(Opcode.ROUTE, value, self._pattern(lanes), constants=[self._wave.size])

    def where_written(self, new: Value, old: Value, dpp: Dpp | None) -> Value:
        if self._wave is None or all(written := self._wave.route(dpp).written):
            return new
        return self._step(Opcode.SELECT, new, old, self._pattern(tuple(WORD * each for each in written)))

    def convert(
        self, action: Convert, sources: Sequence[Sequence[Value]], old: Sequence[Value], mode: int
    ) -> list[Value]:
        how = action.arithmetic(mode)
        seed: Value = 0 if action.seed is None else sources[action.seed][0]
        scale = SCALE_BIAS if action.scale is None else self._field(sources[action.scale], 23, 8)
        if action.source_mask != WORD:
            sources = [[self.bitwise(Operation.AND, [sources[0][0], action.source_mask])], *sources[1:]]
        # Unscaled 8-bit conversions have kernels that also select and merge their bytes.
        is_plain = action.scale is None and not (how.clamp or how.omod_exponent)
        if is_plain and how.source.width == 8:
            return [self._widen_byte(how, each, sources[0][0]) for each in action.elements]
        jobs = []
        for element in action.elements:
            jobs.append((element, self.slot(self._source(how, element, sources)), seed))
            seed = self.bitwise(Operation.PRNG, [seed]) if element is not action.elements[-1] else seed
        result = [
            self.bitwise(Operation.AND, [each, action.kept_mask]) if action.kept_mask else 0 for each in old
        ]
        # Elements that do not vary go first, so that they join the set-up.
        for element, value, seed in sorted(jobs, key=lambda job: job[1].varies):
            if is_plain and how.result.width == 8:
                constants = narrowing_constants(how, element.result_offset)
                result[0] = self._step(Opcode.NARROW, value, seed, result[0], constants=constants)
            else:
                self._place(
                    self._convert(how, value, seed, scale), result, element.result_offset, how.result.width
                )
        return result

    def _widen_byte(self, how: Arithmetic, element: Element, source: Value) -> TapeSlot:
        return self._step(Opcode.WIDEN, source, constants=widening_constants(how, element.source_offset))

    def _convert(self, how: Arithmetic, value: Value, seed: Value, scale: Value) -> TapeSlot:
        if how.result.width > 8:
            return self._step(Opcode.CONVERT, value, seed, scale, constants=general_constants(how))
        if how.source is not F32 or how.flushes_inputs:
            value = self._step(
                Opcode.CONVERT, value, 0, SCALE_BIAS, constants=general_constants(_to_f32(how))
            )
        return self._step(Opcode.NARROW_SCALED, value, seed, scale, constants=narrowing_constants(how))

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


def _to_f32(how: Arithmetic) -> Arithmetic:
    """Exact, but for flushing."""
    unclamped = replace(how, clamps_overflow=False, clamps_infinity=False, clamps_past_f32=False)
    return replace(unclamped, result=F32, rounding=Rounding.NEAREST, nan=Nan.PAYLOAD)


_ALIGNMENT = 64  # lanes: whole blocks, and whole waves
_WORKSPACE_WORDS = 1 << 18  # for all of a tape's slots, so that they stay in the cache
_LONGEST_CHUNK = 4096


@dataclass(frozen=True)
class Tape:
    constants: Mapping[int, int]  # slot by value
    patterns: Mapping[tuple[int, ...], int]  # the same, for values that repeat with each wave
    setup: Words  # steps on constants alone, which need to run only once
    steps: Words
    slot_count: int
    inputs: Mapping[str, int]
    outputs: Mapping[str, int]

    def workspace(self, lanes: int) -> tuple[Words, Addresses]:
        """Slots for at least that many lanes, with all that does not vary filled in, and their addresses."""
        lanes = -(-lanes // _ALIGNMENT) * _ALIGNMENT
        slots = _aligned_bytes(self.slot_count * lanes * 4).view(np.uint32).reshape(self.slot_count, lanes)
        addresses = slots.ctypes.data + slots.strides[0] * np.arange(self.slot_count, dtype=np.intp)
        for value, index in self.constants.items():
            slots[index] = value
        for pattern, index in self.patterns.items():
            slots[index].reshape(-1, len(pattern))[:] = pattern
        run_steps(self.setup, addresses, lanes)
        return slots, addresses

    def run(self, given: Mapping[str, Words], results: Mapping[str, Words], lanes: int) -> None:
        """Whole chunks are read and written where they lie. The rest goes through the workspace."""
        most = min(max(_WORKSPACE_WORDS // (self.slot_count + 1) // 256, 1) * 256, _LONGEST_CHUNK)
        slots, addresses = self.workspace(min(lanes, most))
        if whole := lanes - lanes % most:
            self._run_in_place(given, results, slots, addresses.copy(), whole)
        if rest := lanes - whole:
            for name, index in self.inputs.items():
                slots[index, :rest] = given[name][whole:]
            run_steps(self.steps, addresses, slots.shape[1])
            for name, index in self.outputs.items():
                results[name][whole:] = slots[index, :rest]

    def _run_in_place(
        self,
        given: Mapping[str, Words],
        results: Mapping[str, Words],
        slots: Words,
        addresses: Addresses,
        lanes: int,
    ) -> None:
        arrays = {
            index: np.require(given[name], np.uint32, ["C", "A"])[:lanes]
            for name, index in self.inputs.items()
        }
        computed = set(self.steps[:, OUT].tolist())
        for name, index in self.outputs.items():
            if index in computed:
                arrays.setdefault(index, results[name][:lanes])
        strides = np.zeros_like(addresses)
        for index, array in arrays.items():
            assert array.size == lanes
            addresses[index], strides[index] = array.ctypes.data, slots.strides[0]
        _run_chunks(self.steps, addresses, strides, slots.shape[1], lanes // slots.shape[1])
        # The others are constant, or copies of an input or of another result.
        for name, index in self.outputs.items():
            if index not in arrays:
                results[name][:lanes].reshape(-1, slots.shape[1])[:] = slots[index]
            elif not np.may_share_memory(arrays[index], results[name]):
                results[name][:lanes] = arrays[index]


@kernel(TABLE_IN, ADDRESSES, ADDRESSES, INDEX, INDEX)
def _run_chunks(steps: Words, addresses: Addresses, strides: Addresses, lanes: int, chunks: int) -> None:
    for _ in range(chunks):
        run_steps(steps, addresses, lanes)
        for slot in range(addresses.size):
            addresses[slot] += strides[slot]


def _aligned_bytes(size: int) -> Bytes:
    """Vectors that straddle cache lines are slower."""
    padded = np.zeros(size + 64, np.uint8)
    start = -padded.ctypes.data % 64
    return padded[start : start + size]


def record(
    program: Program,
    rules: Rules,
    fixed: Mapping[str, int],
    varying: Collection[str],
    mode: int,
    wave: Wave | None = None,
) -> Tape:
    recorder = Recorder(wave)
    inputs = {name: recorder.new_slot(varies=True) for name in varying}
    given: dict[str, Value] = {**fixed, **inputs}
    written = interpret(bind(program, rules), recorder, given, mode)
    outputs = {name: recorder.slot(value).index for name, value in written.items()}
    setup, steps = (
        np.array(rows, np.uint32).reshape(-1, STEP_WIDTH) for rows in (recorder.setup, recorder.steps)
    )
    input_slots = {name: slot.index for name, slot in inputs.items()}
    return Tape(
        recorder.constants, recorder.patterns, setup, steps, recorder.slot_count, input_slots, outputs
    )
