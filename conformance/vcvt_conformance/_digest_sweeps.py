"""Checks a sweep whose results are digests. A block that differs cannot be traced to its inputs."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial

import numpy as np

from vcvt._errors import UndefinedResultError
from vcvt._fast.arrays import Addresses, Words
from vcvt._fast.jit import ADDRESSES, INDEX, TABLE_IN, TABLE_OUT, WORDS_OUT, kernel
from vcvt._fast.steps import run_steps
from vcvt._tables.formats import WORD
from vcvt._tables.rules import Rules
from vcvt_conformance._results import MAX_RANGES, Block, Finisher, Label, Tally, Verdict
from vcvt_conformance._sweeps import sweep_tape
from vcvt_vectors._digest import MIX_FACTORS, MIX_SHIFTS, SPREAD
from vcvt_vectors._model import Digests, Group, Span, Sweep, VectorFile
from vcvt_vectors._shards import SHARD_INPUTS, pieces

_CHUNK = 1024
_QUICK_BLOCKS = 4

_Findings = tuple[int, list[Block]]  # inputs evaluated, and the blocks that differ


@dataclass(frozen=True)
class DigestCheck:
    file: VectorFile
    group: Group
    sweep: Sweep
    digests: Digests
    rules: Rules

    def span(self, index: int) -> Span:
        first = self.sweep.first + index * self.digests.block
        return Span(first, min(first + self.digests.block - 1, self.sweep.last))

    def blocks(self, quick: bool) -> list[int]:
        """Those that are stable and not refined; for a quick check, a few of them, evenly spaced."""
        stable = np.ones(len(self.digests.sums), bool)
        for first, last in self.sweep.unstable:
            low, high = ((end - self.sweep.first) // self.digests.block for end in (first, last))
            stable[low : high + 1] = False
        stable[list(self.digests.refined)] = False
        indices = np.flatnonzero(stable)
        if quick and indices.size > _QUICK_BLOCKS:
            indices = indices[np.linspace(0, indices.size - 1, _QUICK_BLOCKS).astype(int)]
        return list(map(int, indices))

    def work(self, quick: bool) -> int:
        return len(self.group.modes) * len(self.blocks(quick)) * self.digests.block

    def start(self, executor: Executor, quick: bool) -> Finisher:
        blocks, each = self.blocks(quick), max(SHARD_INPUTS // self.digests.block, 1)
        shards = [blocks[at : at + each] for at in range(0, len(blocks), each)]
        started = [executor.map(partial(self.shard, mode), shards) for mode in self.group.modes]
        return partial(self._finish, started)

    def _finish(
        self, started: Sequence[Iterable[_Findings]], verdict: Verdict, advance: Callable[[int], None]
    ) -> None:
        by_mode = []
        for parts in started:
            inputs, differing = 0, list[Block]()
            for count, blocks in parts:
                inputs += count
                differing += blocks
                advance(count)
            by_mode.append((inputs, differing))
        inputs, differing = min(by_mode, key=lambda findings: len(findings[1]))
        label = Label.of(self.file.arch, self.file.origin_of(self.group))
        verdict.count(label, Tally(sweeps=1, inputs=inputs, mismatches=len(differing)))
        verdict.blocks += differing[:MAX_RANGES]

    def shard(self, mode: int, indices: list[int]) -> _Findings:
        spans = [self.span(index) for index in indices]
        differing = [
            Block(self.file, self.group, self.sweep, self.rules, mode, span, self.digests.sums[index], got)
            for index, span, got in zip(indices, spans, self._sums(mode, spans), strict=True)
            if got != self.digests.sums[index]
        ]
        return sum(span.size for span in spans), differing

    def _sums(self, mode: int, spans: list[Span]) -> list[int | None]:
        try:
            return [
                sum(self._sum(mode, piece) for piece in pieces(self.sweep, span)) & WORD for span in spans
            ]
        except UndefinedResultError:
            return [None] * len(spans)

    def _sum(self, mode: int, span: Span) -> int:
        tape, (register, shift, rest) = sweep_tape(self.group, self.sweep, self.rules, mode, span.first)
        names = self.group.flow.result
        outputs = np.array([[tape.outputs[name], self.group.mask_of(name)] for name in names], np.uint32)
        arguments = (tape.steps, *tape.workspace(_CHUNK), tape.inputs[register], shift, rest)
        return _digest(*arguments, outputs, np.empty(_CHUNK, np.uint32), *span)


@kernel(TABLE_IN, TABLE_OUT, ADDRESSES, INDEX, INDEX, INDEX, TABLE_IN, WORDS_OUT, INDEX, INDEX)
def _digest(
    steps: Words,
    slots: Words,
    addresses: Addresses,
    swept: int,
    shift: int,
    rest: int,
    outputs: Words,
    hashes: Words,
    first: int,
    last: int,
) -> int:
    """A row of `outputs` is a result register's slot and its mask."""
    inputs, total = slots[swept], np.uint32(0)
    for start in range(first, last + 1, _CHUNK):
        for lane in range(_CHUNK):
            inputs[lane] = np.uint32(rest + ((start + lane) << shift))
            hashes[lane] = np.uint32((start + lane) * SPREAD)
        run_steps(steps, addresses, _CHUNK)
        for register in range(len(outputs)):
            results, mask = slots[outputs[register, 0]], outputs[register, 1]
            for lane in range(_CHUNK):
                mixed = np.uint32(hashes[lane] ^ results[lane] & mask)
                mixed = np.uint32((mixed ^ mixed >> np.uint32(MIX_SHIFTS[0])) * np.uint32(MIX_FACTORS[0]))
                mixed = np.uint32((mixed ^ mixed >> np.uint32(MIX_SHIFTS[1])) * np.uint32(MIX_FACTORS[1]))
                hashes[lane] = mixed ^ mixed >> np.uint32(MIX_SHIFTS[2])
        for lane in range(min(_CHUNK, last + 1 - start)):
            total = np.uint32(total + hashes[lane])
    return int(total)
