"""Runs a sweep on every input. It assumes nothing about the results.

Each thread takes a block of consecutive inputs and reports whether their results were all equal. Only the
blocks that were not are read in full. Where that would give too many runs, the threads' digests are kept.
"""

import math
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from vcvt_runner.devices import WORKGROUP, Words
from vcvt_runner.kernels import Kernel
from vcvt_runner.recording.launching import MAX_THREADS, Launcher, Stride, Summary
from vcvt_vectors.format import Digests, Group, Span, Sweep

MAX_BLOCK = 4096
# These bound a file's size, whatever the chip returns.
MAX_RUNS = 4096
MAX_DIGESTS = 4096
MAX_UNSTABLE_SPANS = 256


def record_sweep(launcher: Launcher, group: Group, sweep: Sweep) -> Group:
    return _Recorder(launcher, Kernel.of(group), group, sweep, _block_size(group, sweep)).record()


def record_block(launcher: Launcher, group: Group, sweep: Sweep) -> list[Group]:
    """Refines a block. Where it is too dense, its start is kept in full and the rest as finer digests."""
    whole = record_sweep(launcher, group, sweep)
    if whole.sweep is None or whole.sweep.digests is None:
        return [whole]
    cut = sweep.first + MAX_RUNS
    pieces = (replace(sweep, last=cut - 1), replace(sweep, first=cut))
    return [record_sweep(launcher, group, piece) for piece in pieces]


def _sharing(group: Group, sweep: Sweep) -> int:
    """How many neighbouring threads must have one value of the outer field: scale_sel reads other lanes."""
    return group.whole_wave.size if sweep.outer and group.flow.lane_scales else 1


def _block_size(group: Group, sweep: Sweep) -> int:
    """A power of two that divides the sweep, leaves a workgroup busy, and keeps an outer field constant."""
    widest = min(MAX_BLOCK, 1 << (max(sweep.size // WORKGROUP, 1).bit_length() - 1))
    inner = (1 << sweep.bits) // _sharing(group, sweep)
    return math.gcd(sweep.size, widest, *((sweep.first, inner) if sweep.outer else ()))


@dataclass(frozen=True)
class _Recorder:
    launcher: Launcher
    kernel: Kernel
    group: Group
    sweep: Sweep
    block: int

    def record(self) -> Group:
        starts = np.arange(self.sweep.size // self.block, dtype=np.uint32) * np.uint32(self.block)
        starts += np.uint32(self.sweep.first)
        first, second = (self._scan(starts, self.block, is_moved) for is_moved in (False, True))
        unstable = np.zeros(starts.size, bool)
        for one, other in zip(self._rows(first), self._rows(second), strict=True):
            unstable |= one != other
        runs = self._runs(starts, first, unstable)
        sweep = replace(
            self.sweep,
            runs=runs or (),
            digests=None if runs else self._digests(first.sums),
            unstable=self._spans(unstable),
        )
        return replace(self.group, sweep=sweep, mode_seen=first.mode_seen)

    def _scan(self, starts: Words, count: int, is_moved: bool = False) -> Summary:
        """Where `is_moved`, each block goes to another lane and workgroup, so that a faulty one shows."""
        (mode,), sweep, wave = self.group.modes, self.sweep, _sharing(self.group, self.sweep)
        numbers, seats = self._seated(starts, wave) if wave > 1 else (starts, slice(None))
        waves = numbers.reshape(-1, wave)
        turns = np.array([len(waves) // 2 | 1, wave // 2 | 1]) * is_moved

        def restored(row: Words) -> Words:
            return np.roll(row.reshape(waves.shape), -turns, (0, 1)).ravel()[seats]

        numbers, stride = (
            np.roll(waves, turns, (0, 1)).ravel(),
            Stride(count, sweep.register, 1 << sweep.shift),
        )
        ran = self.launcher.run(self.kernel, mode, self.group.sweep_arrays(sweep, numbers), numbers, stride)
        results = {name: restored(row) for name, row in ran.results.items()}
        return Summary(restored(ran.sums), restored(ran.varied), results, ran.mode_seen)

    def _seated(self, starts: Words, wave: int) -> tuple[Words, NDArray[np.intp] | slice]:
        """Each thread's first input, where every scale fills whole waves, and the threads of `starts`."""
        _, heads, sizes = np.unique(starts >> self.sweep.bits, return_index=True, return_counts=True)
        padded = -(-sizes // wave) * wave
        seats = np.arange(starts.size) + np.repeat(np.cumsum(padded) - padded - heads, sizes)
        numbers = np.repeat(starts[heads], padded)
        numbers[seats] = starts
        return numbers, seats

    def _rows(self, summary: Summary) -> list[Words]:
        return [summary.sums, summary.varied, *self._results(summary)]

    def _results(self, summary: Summary) -> Words:
        """A row for each result register."""
        return np.stack([summary.results[name] for name in self.kernel.result])

    def _runs(
        self, starts: Words, scan: Summary, unstable: NDArray[np.bool_]
    ) -> tuple[tuple[int, ...], ...] | None:
        """None where there are too many. A block that does not give its digest again is marked unstable."""
        varied, heads = np.flatnonzero(scan.varied), self._results(scan)
        if varied.size >= MAX_RUNS:
            return None
        tails, rows = heads.copy(), list[Words]()
        for at in range(0, varied.size, MAX_THREADS // self.block):
            blocks = varied[at : at + MAX_THREADS // self.block]
            inputs = np.add.outer(starts[blocks], np.arange(self.block, dtype=np.uint32))
            full = self._scan(inputs.ravel(), 1)
            unstable[blocks] |= (
                full.sums.reshape(inputs.shape).sum(axis=1, dtype=np.uint32) != scan.sums[blocks]
            )
            results = self._results(full).reshape(-1, *inputs.shape)
            heads[:, blocks], tails[:, blocks] = results[..., 0], results[..., -1]
            changes = (results[..., 1:] != results[..., :-1]).any(axis=0)
            rows.append(np.vstack([inputs[:, 1:][changes], results[..., 1:][:, changes]]))
            if sum(each.shape[1] for each in rows) >= MAX_RUNS:
                return None
        changes = np.append(True, (heads[:, 1:] != tails[:, :-1]).any(axis=0))
        table = np.hstack([*rows, np.vstack([starts[changes], heads[:, changes]])])
        return tuple(sorted(map(tuple, table.T.tolist()))) if table.shape[1] <= MAX_RUNS else None

    def _digests(self, sums: Words) -> Digests:
        """A digest is a sum over inputs, so those of neighbouring blocks add up."""
        joined = max(-(-sums.size // MAX_DIGESTS), _sharing(self.group, self.sweep))
        totals = np.add.reduceat(sums, np.arange(0, sums.size, joined), dtype=np.uint32)
        return Digests(self.block * joined, tuple(totals.tolist()))

    def _spans(self, unstable: NDArray[np.bool_]) -> tuple[Span, ...]:
        """Past the limit, the narrowest gaps are closed."""
        blocks = np.flatnonzero(unstable)
        if not blocks.size:
            return ()
        gaps = np.diff(blocks)
        breaks = np.flatnonzero(gaps > 1)
        breaks = np.sort(breaks[np.argsort(-gaps[breaks], kind="stable")[: MAX_UNSTABLE_SPANS - 1]])
        firsts, lasts = blocks[np.append(0, breaks + 1)].tolist(), blocks[np.append(breaks, -1)].tolist()
        origin = self.sweep.first
        return tuple(
            Span(origin + first * self.block, origin + (last + 1) * self.block - 1)
            for first, last in zip(firsts, lasts, strict=True)
        )
