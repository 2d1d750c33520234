"""Checks a sweep whose results are digests. A block that differs cannot be traced to its inputs."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from vcvt.errors import UndefinedResultError
from vcvt.fast import ADDRESSES, INDEX, TABLE_IN, TABLE_OUT, WORDS_OUT, Addresses, Words, kernel, run_steps
from vcvt.isa import WORD, Rules
from vcvt.ranges import Range
from vcvt_conformance.checking.sweeps import ResultBits, ShardResult, SweepTotal, sweep_tape
from vcvt_conformance.execution import Shard
from vcvt_conformance.results import MAX_RANGES, GroupResult, WrongBlock
from vcvt_vectors.format import (
    MIX_FACTORS,
    MIX_SHIFTS,
    SHARD_INPUTS,
    SPREAD,
    Digests,
    Group,
    Span,
    Sweep,
    VectorFile,
    pieces,
)

_CHUNK = 1024
_QUICK_BLOCKS = 4


@dataclass(frozen=True)
class DigestCheck:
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

    def shards(self, mode: int, quick: bool) -> Iterator[Shard]:
        indices, each = self.blocks(quick), max(SHARD_INPUTS // self.digests.block, 1)
        group, sweep = replace(self.group, sweep=None), replace(self.sweep, digests=None, unstable=())
        for at in range(0, len(indices), each):
            sums = {self.span(index): self.digests.sums[index] for index in indices[at : at + each]}
            task = partial(_shard, group, sweep, self.rules, mode, sums)
            yield Shard(sum(span.size for span in sums), task)

    def list_wrong(self, file: VectorFile, total: SweepTotal, result: GroupResult) -> None:
        block = partial(WrongBlock, file, self.group, self.sweep, self.rules, total.mode)
        result.blocks += [
            block(Span(first, last), expected[0], got[0] if got else None)
            for first, last, expected, got in total.ranges
        ]


def _shard(group: Group, sweep: Sweep, rules: Rules, mode: int, sums: dict[Span, int]) -> ShardResult:
    differing: list[Range[ResultBits]] = []
    for span, expected in sums.items():
        got: ResultBits
        try:
            got = (sum(_sum(group, sweep, rules, mode, piece) for piece in pieces(sweep, span)) & WORD,)
        except UndefinedResultError:
            got = ()
        if got != (expected,):
            differing.append(Range(*span, (expected,), got))
    return ShardResult(sum(span.size for span in sums), len(differing), differing[:MAX_RANGES])


def _sum(group: Group, sweep: Sweep, rules: Rules, mode: int, span: Span) -> int:
    tape, (register, shift, rest) = sweep_tape(group, sweep, rules, mode, span.first)
    outputs = np.array([[tape.outputs[name], group.mask_of(name)] for name in group.flow.result], np.uint32)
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
                mixed = np.uint32(hashes[lane] ^ (results[lane] & mask))
                mixed = np.uint32((mixed ^ (mixed >> np.uint32(MIX_SHIFTS[0]))) * np.uint32(MIX_FACTORS[0]))
                mixed = np.uint32((mixed ^ (mixed >> np.uint32(MIX_SHIFTS[1]))) * np.uint32(MIX_FACTORS[1]))
                hashes[lane] = mixed ^ (mixed >> np.uint32(MIX_SHIFTS[2]))
        for lane in range(min(_CHUNK, last + 1 - start)):
            total = np.uint32(total + hashes[lane])
    return int(total)
