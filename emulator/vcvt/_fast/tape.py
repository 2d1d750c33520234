"""Records a program as a tape of steps. Arrays and sweeps both run from one."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

import numpy as np

from vcvt._asm.program import Program
from vcvt._fast.arrays import Bytes, Words
from vcvt._fast.recorder import Recorder, Value
from vcvt._fast.steps import STEP_WIDTH, run_steps
from vcvt._machine.bind import bind
from vcvt._machine.interpreter import interpret
from vcvt._machine.waves import Wave
from vcvt._tables.rules import Rules

_ALIGNMENT = 64  # lanes: whole blocks, and whole waves


@dataclass(frozen=True)
class Tape:
    constants: Mapping[int, int]  # slot by value
    patterns: Mapping[tuple[int, ...], int]  # the same, for values that repeat with each wave
    setup: Words  # steps on constants alone, which need to run only once
    steps: Words
    slot_count: int
    inputs: Mapping[str, int]
    outputs: Mapping[str, int]

    def workspace(self, lanes: int) -> tuple[Words, Bytes]:
        """Slots for at least that many lanes, with all that does not vary filled in, and scratch bytes."""
        lanes = -(-lanes // _ALIGNMENT) * _ALIGNMENT
        slots = _aligned_bytes(self.slot_count * lanes * 4).view(np.uint32).reshape(self.slot_count, lanes)
        codes = _aligned_bytes(lanes)
        for value, index in self.constants.items():
            slots[index] = value
        for pattern, index in self.patterns.items():
            slots[index].reshape(-1, len(pattern))[:] = pattern
        run_steps(self.setup, slots, codes)
        return slots, codes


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
