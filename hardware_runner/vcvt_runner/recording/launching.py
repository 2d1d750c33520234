"""Runs a kernel over columns of inputs, in launches short enough for any watchdog."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from vcvt.isa import MODELLED_BITS, WORD
from vcvt_runner.devices import WORKGROUP, Runtime, Words
from vcvt_runner.errors import DeviceError, ModeError
from vcvt_runner.kernels import RESULTS, SEEN, SUM, VARIED, Kernel

MAX_THREADS = 1 << 18


class Summary(NamedTuple):
    """For each thread. Its results hold for all of its inputs, unless `varied` is nonzero."""

    sums: Words
    varied: Words
    results: dict[str, Words]
    mode_seen: int


class Stride(NamedTuple):
    """Each thread takes that many inputs, adding `step` to that register after each."""

    inputs: int = 1
    register: str | None = None
    step: int = 0


class Launcher:
    """It keeps one buffer on the device and one on the host."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._host: Words = np.empty(0, np.uint32)
        self._address = 0

    def run(
        self, kernel: Kernel, mode: int, registers: Mapping[str, Words | int], numbers: Words, stride: Stride
    ) -> Summary:
        """`numbers` has each thread's first input. A register that is not given starts as 0."""
        rows = np.empty((RESULTS - SEEN + len(kernel.written), numbers.size), np.uint32)
        for start in range(0, numbers.size, MAX_THREADS):
            piece = slice(start, start + MAX_THREADS)
            given = {name: bits if isinstance(bits, int) else bits[piece] for name, bits in registers.items()}
            rows[:, piece] = self._launch(kernel, mode, given, numbers[piece], stride)
        _require_mode(rows[0], mode)
        results = dict(zip(kernel.written, rows[RESULTS - SEEN :], strict=True))
        return Summary(rows[SUM - SEEN], rows[VARIED - SEEN], results, int(rows[0, 0]))

    def _launch(
        self, kernel: Kernel, mode: int, registers: Mapping[str, Words | int], numbers: Words, stride: Stride
    ) -> Words:
        # The kernel has no bounds check, so the table is padded to whole workgroups.
        used, base = numbers.size, len(kernel.registers)
        threads = -(-used // WORKGROUP) * WORKGROUP
        table = self._table(base + RESULTS + len(kernel.written), threads)
        for row, bits in enumerate([*(registers.get(name, 0) for name in kernel.registers), numbers]):
            table[row, :used], table[row, used:] = bits, 0
        table[base + SEEN] = ~mode & WORD
        swept = WORD if stride.register is None else kernel.registers.index(stride.register)
        self._runtime.write(self._address, table[: base + SEEN + 1])
        scalars = (threads, stride.inputs, mode, swept, stride.step)
        self._runtime.launch(kernel.name, threads // WORKGROUP, self._address, scalars)
        self._runtime.read(self._address + table[: base + SEEN].nbytes, table[base + SEEN :])
        return table[base + SEEN :, :used]

    def _table(self, rows: int, threads: int) -> Words:
        if rows * threads > self._host.size:
            if self._address:
                self._runtime.free(self._address)
            self._host = np.empty(rows * threads, np.uint32)
            self._address = self._runtime.allocate(self._host.nbytes)
        return self._host[: rows * threads].reshape(rows, threads)


def _require_mode(seen: Words, mode: int) -> None:
    wrong = seen[seen & MODELLED_BITS != mode]
    if (wrong == ~mode & WORD).any():
        raise DeviceError("the launch succeeded, but some of its threads did not run")
    if wrong.size:
        raise ModeError(f"MODE was set to {mode:#x}, but reads back as {int(wrong[0]):#x}")
