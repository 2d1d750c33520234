"""A vector file in memory, and the digests and shards of its sweeps."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from vcvt.asm import Program
from vcvt.errors import UnmodelledTargetError
from vcvt.isa import DEFAULT_MODE, FP16_OVFL, WORD, Target, ones, rules_for
from vcvt.machine import Dataflow, Wave, dataflow, make_wave
from vcvt.ranges import Span
from vcvt.text import counted
from vcvt_vectors.format.ptx import PtxForm

SCHEMA = "vcvt-vectors/1"
KINDS = ("silicon", "published", "simulator", "model")
GRADES = ("captured", "vendor-test", "claim")
MATCHES = ("bits", "nan", "some-seed")
# What `some-seed` tries. Under every choice of the rules, each result that some seed gives is given by one.
SEEDS = (0x00000000, 0xFFFFFFFF, 0x80000000, 0x40000000, 0xC0000000)

Registers = Mapping[str, int | tuple[int, ...]]  # a tuple has one value per lane


@dataclass(frozen=True)
class Origin:
    """Who produced some results."""

    kind: str
    grade: str | None = None
    source: str | None = None
    device: str | None = None
    simulator: str | None = None
    model: str | None = None
    version: str | None = None
    rules: Mapping[str, str] | None = None
    provenance: Mapping[str, Mapping[str, str]] | None = None
    note: str | None = None

    @property
    def hardware_grade(self) -> str | None:
        """Set only where the results count as evidence about a GPU."""
        if self.kind == "silicon":
            return self.kind
        return self.grade if self.kind == "published" and self.grade != "claim" else None


@dataclass(frozen=True)
class Case:
    """Its inputs, masks and match add to those of its group."""

    inputs: Registers
    outputs: Registers = field(default_factory=dict)
    masks: Mapping[str, int] = field(default_factory=dict)
    match: str | None = None
    origin: Origin | None = None
    id: str | None = None
    note: str | None = None
    line: int = 0
    unstable: Registers = field(default_factory=dict)  # what another run or lane of a capture gave
    lane: int | None = None  # the only one whose results are known


class Field(NamedTuple):
    register: str
    bits: int
    shift: int


@dataclass(frozen=True)
class Digests:
    """A sum for each block of inputs, by the recipe of `digest`. The last block may be short."""

    block: int
    sums: tuple[int, ...]
    refined: frozenset[int] = frozenset()  # blocks for which a check has finer results elsewhere


@dataclass(frozen=True)
class Sweep:
    """Its results are either runs or digests."""

    register: str
    bits: int
    shift: int
    first: int
    last: int
    runs: tuple[tuple[int, ...], ...] = ()  # the first input of each, then its result registers
    run_lines: tuple[int, ...] = ()
    note: str | None = None
    digests: Digests | None = None
    unstable: tuple[Span, ...] = ()  # where two runs of a capture disagreed
    outer: Field | None = None  # takes an input's bits above `bits`
    outer_copies: int = 1  # side by side, so that each byte of a register can hold the same scale

    @property
    def width(self) -> int:
        return self.bits + (self.outer.bits if self.outer else 0)

    @property
    def outer_fields(self) -> list[Field]:
        if (outer := self.outer) is None:
            return []
        return [outer._replace(shift=outer.shift + copy * outer.bits) for copy in range(self.outer_copies)]

    @property
    def size(self) -> int:
        return self.last - self.first + 1

    @property
    def run_ends(self) -> list[int]:
        return [run[0] - 1 for run in self.runs[1:]] + [self.last] if self.runs else []

    @property
    def stable(self) -> list[Span]:
        firsts = [self.first, *(span.last + 1 for span in self.unstable)]
        lasts = [*(span.first - 1 for span in self.unstable), self.last]
        return [span for span in map(Span, firsts, lasts) if span.size > 0]


@dataclass(frozen=True)
class Group:
    """One program with its results, which are either `cases` or a `sweep`."""

    asm: str
    listing: Program | PtxForm = field(repr=False)
    code: bytes | None = None
    mode: int | None = DEFAULT_MODE  # None where it is unknown
    mode_seen: int | None = None
    wave: int | None = None
    exec_mask: int | None = None
    inputs: Registers = field(default_factory=dict)
    masks: Mapping[str, int] = field(default_factory=dict)
    match: str | None = None
    cases: tuple[Case, ...] = ()
    sweep: Sweep | None = None
    origin: Origin | None = None
    note: str | None = None
    line: int = 0
    probe: str | None = None  # the rule whose choices it tells apart

    @property
    def program(self) -> Program:
        if isinstance(self.listing, PtxForm):
            raise UnmodelledTargetError(f"vcvt has no model of {self.listing.name}")
        return self.listing

    @property
    def flow(self) -> Dataflow:
        if isinstance(self.listing, PtxForm):
            return self.listing.flow
        return dataflow(self.listing, rules_for(self.listing.target))

    @property
    def unstable_inputs(self) -> int:
        spans = self.sweep.unstable if self.sweep else ()
        return sum(span.size for span in spans) + sum(bool(case.unstable) for case in self.cases)

    @property
    def modes(self) -> tuple[int, ...]:
        """The MODE images under any of which the results may hold."""
        return (DEFAULT_MODE, DEFAULT_MODE | FP16_OVFL) if self.mode is None else (self.mode,)

    @property
    def whole_wave(self) -> Wave:
        return make_wave(self.program.target, self.wave, self.exec_mask)

    @property
    def partial_wave(self) -> Wave | None:
        """The wave, where EXEC, DPP or scale_sel sets its lanes apart."""
        return self.whole_wave if self.exec_mask is not None or self.flow.crosses_lanes else None

    def lanes(self, case: Case) -> int:
        values = [*self.inputs_of(case).values(), *case.outputs.values()]
        lengths = [len(value) for value in values if isinstance(value, tuple)]
        return max(lengths, default=self.partial_wave.size if self.partial_wave else 1)

    def known_lanes(self, case: Case) -> range:
        """Those whose results the case gives."""
        return range(self.lanes(case)) if case.lane is None else range(case.lane, case.lane + 1)

    def inputs_of(self, case: Case) -> Registers:
        return {**self.inputs, **case.inputs}

    def mask_of(self, register: str, case: Case | None = None) -> int:
        return {**self.masks, **(case.masks if case else {})}.get(register, WORD)

    def match_of(self, case: Case) -> str:
        return case.match or self.match or "bits"

    def sweep_inputs(self, sweep: Sweep, value: int) -> dict[str, int]:
        """The registers for one input of the sweep."""
        return self._swept(sweep, value)

    def sweep_arrays(self, sweep: Sweep, values: NDArray[np.uint32]) -> dict[str, NDArray[np.uint32] | int]:
        return self._swept(sweep, values)

    def _swept(self, sweep: Sweep, value: Any) -> dict[str, Any]:
        registers: dict[str, Any] = {
            name: bits for name, bits in self.inputs.items() if isinstance(bits, int)
        }
        fields = [(Field(sweep.register, sweep.bits, sweep.shift), value & ones(sweep.bits))]
        for (name, bits, shift), part in fields + [
            (each, value >> sweep.bits) for each in sweep.outer_fields
        ]:
            registers[name] = (part << shift) | (registers.get(name, 0) & (WORD ^ ones(bits) << shift))
        return registers

    def sweep_identity(self, sweep: Sweep) -> tuple[object, ...]:
        """Equal for sweeps that differ only in the part of the field that they cover."""
        inputs = tuple(sorted(self.sweep_inputs(sweep, 0).items()))
        return self.listing.text, self.mode, sweep.register, sweep.bits, sweep.shift, inputs


@dataclass(frozen=True, repr=False)
class VectorFile:
    """What `load` gives. Every register value in it is a bit pattern."""

    path: Path
    arch: str  # the chip that the results are about
    model: Target | None  # what they are compared with; None for PTX
    origin: Origin
    groups: tuple[Group, ...]
    like: str | None = None
    note: str | None = None
    warnings: tuple[str, ...] = ()
    checksum: str | None = None  # as the file states it

    def __repr__(self) -> str:
        return (
            f"<VectorFile {self.path}: {self.arch}, {self.origin.kind}, {counted(len(self.groups), 'group')}>"
        )

    @property
    def target(self) -> Target:
        if self.model is None:
            raise UnmodelledTargetError(f"vcvt has no model of {self.arch}")
        return self.model

    def origin_of(self, group: Group, case: Case | None = None) -> Origin:
        return (case.origin if case else None) or group.origin or self.origin

    def results(self) -> list[tuple[Group, Case | None, Origin]]:
        """Each case, and each sweep with None for its case."""
        return [
            (group, case, self.origin_of(group, case))
            for group in self.groups
            for case in group.cases or [None]
        ]


SHARD_INPUTS = 1 << 28  # about a tenth of a second, which keeps progress smooth and Ctrl-C prompt


def shards(sweep: Sweep) -> Iterator[Span]:
    """They leave out the unstable inputs."""
    for span in sweep.stable:
        yield from pieces(sweep, span)


def pieces(sweep: Sweep, span: Span, most: int = SHARD_INPUTS) -> Iterator[Span]:
    """Within each, the sweep's outer field has one value."""
    first = span.first
    while first <= span.last:
        last = min(first + most - 1, first | ones(sweep.bits), span.last)
        yield Span(first, last)
        first = last + 1


# docs/file-format.md gives this recipe in C. Its constants never change.
RECIPE = "sweep/1"

# An input's hash starts as its number times this, and each result register is then mixed in.
SPREAD = 0x9E3779B9
# The 32-bit finaliser of MurmurHash3. It is a bijection, so one wrong register always changes a digest.
MIX_SHIFTS = (16, 13, 16)
MIX_FACTORS = (0x85EBCA6B, 0xC2B2AE35)

_CHUNK = 1 << 20


def digest_of(sweep: Sweep) -> int:
    """The sum over all of a sweep's recorded results, unmasked."""
    if sweep.digests:
        return sum(sweep.digests.sums) & WORD
    runs, total = np.array(sweep.runs, np.uint32), 0
    for first in range(sweep.first, sweep.last + 1, _CHUNK):
        inputs = np.arange(first, min(first + _CHUNK, sweep.last + 1)).astype(np.uint32)
        total += digest(inputs, runs[np.searchsorted(runs[:, 0], inputs, side="right") - 1, 1:].T)
    return total & WORD


def digest(inputs: NDArray[Any], results: Iterable[Any]) -> int:
    """`results` has an array, or one value for all inputs, for each register."""
    hashes = inputs.astype(np.uint32) * np.uint32(SPREAD)
    for register in results:
        hashes ^= np.asarray(register).astype(np.uint32)
        for shift, factor in zip(MIX_SHIFTS, (*MIX_FACTORS, 1), strict=True):
            hashes = (hashes ^ (hashes >> np.uint32(shift))) * np.uint32(factor)
    return int(hashes.sum(dtype=np.uint32))
