"""Records a program as a tape of steps. Arrays and sweeps both run from one."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

import numpy as np

from vcvt.asm import Program
from vcvt.fast.arrays import Addresses, Bytes
from vcvt.fast.jit import ADDRESSES, INDEX, TABLE_IN, kernel
from vcvt.fast.steps import run_steps
from vcvt.isa import Rules
from vcvt.machine import Wave, bind, interpret
from vcvt.simd import OUT, STEP_WIDTH, Recorder, Value, Words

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
