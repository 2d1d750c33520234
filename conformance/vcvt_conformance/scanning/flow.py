"""Which writes of a register reach each step, and a solver for facts that flow along them."""

import heapq
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from vcvt_conformance.scanning.effects import LDS, SCRATCH, Effect, effect_of_text
from vcvt_conformance.scanning.walk import Walk

_Fact = TypeVar("_Fact")

START = -1  # the step that wrote what a register holds at first
MODE = "mode"

_SETS_MODE = ("s_setreg", "s_round_mode", "s_denorm_mode")


class Value(NamedTuple):
    """What one step writes to a register, or a *merge* of such values from several paths."""

    step: int
    register: str
    is_merge: bool = False


class Flow:
    def __init__(self, walk: Walk) -> None:
        self.walk, self.target = walk, walk.routine.target
        self.effects: list[Effect] = []
        self.merged: dict[Value, tuple[Value, ...]] = {}
        self._writes: dict[str, list[int]] = defaultdict(list)
        self._leaders = sorted(walk.predecessors)
        self._entering: dict[tuple[str, int], frozenset[int]] = {}
        self._merges: dict[tuple[str, frozenset[int]], Value] = {}
        self._uses: dict[str, dict[int, list[int]]] = {}
        # With indexed registers, or after an unknown function, nothing is known of what the step wrote.
        self.obscure, self.indexes_results = set(walk.lost_calls), False
        banks, is_indexing = 0, False
        for step, line in enumerate(walk.lines):
            banks = walk.banks.get(step, banks)
            effect = effect_of_text(line.text, self.target, banks)
            self.effects.append(effect)
            for name in effect.writes:
                self._writes[name].append(step)
            if effect.name.startswith(("s_set", *_SETS_MODE)):
                self._writes[MODE] += [step] * effect.name.startswith(_SETS_MODE)
                is_indexing = effect.name == "s_set_gpr_idx_on" or (
                    is_indexing and "idx_off" not in line.text
                )
            elif (is_indexing and effect.name[0] == "v") or "movrel" in effect.name:
                self.obscure.add(step)
                self.indexes_results = True
        if walk.lost_calls:
            for name in {*self._writes, *self._readers, LDS, SCRATCH} - {MODE}:
                if _call_may_write(name):
                    self._writes[name] = sorted({*self._writes[name], *walk.lost_calls})

    def writes(self, register: str) -> list[int]:
        return self._writes.get(register, [])

    def value(self, register: str, step: int) -> Value:
        """What the register holds as that step begins."""
        step -= step in self.walk.paired
        leader = self._leader(step)
        if (write := self._last_write(register, leader, step)) is not None:
            return Value(write, register)
        writes = self._writes_entering(register, leader)
        if len(writes) == 1:
            return Value(next(iter(writes)), register)
        if (register, writes) not in self._merges:
            merge = self._merges[register, writes] = Value(leader, register, True)
            self.merged[merge] = tuple(Value(each, register) for each in sorted(writes))
        return self._merges[register, writes]

    def writer(self, value: Value) -> Effect | None:
        return None if value.is_merge or value.step == START else self.effects[value.step]

    def origins(self, value: Value) -> tuple[Value, ...]:
        return self.merged.get(value, (value,))

    def uses(self, value: Value) -> list[int]:
        """The steps that may read what one step wrote. A function's returns read v0."""
        if value.register not in self._uses:
            uses = self._uses[value.register] = defaultdict(list)
            for step in self._readers.get(value.register, ()):
                for each in self.origins(self.value(value.register, step)):
                    uses[each.step].append(step)
        return self._uses[value.register].get(value.step, [])

    @cached_property
    def _readers(self) -> dict[str, list[int]]:
        readers = defaultdict(list, v0=list(self.walk.exits))
        for step, effect in enumerate(self.effects):
            for name in set(effect.reads):
                readers[name].append(step)
        return readers

    def _leader(self, step: int) -> int:
        """The last step, up to this one, that a jump leads to."""
        return self._leaders[bisect_right(self._leaders, step) - 1]

    def _last_write(self, register: str, first: int, stop: int) -> int | None:
        writes = self.writes(register)
        place = bisect_left(writes, stop)
        return writes[place - 1] if place and writes[place - 1] >= first else None

    def _writes_entering(self, register: str, leader: int) -> frozenset[int]:
        found, seen, waiting = set[int](), {leader}, [leader]
        while waiting and (register, leader) not in self._entering:
            if (known := self._entering.get((register, block := waiting.pop()))) is not None:
                found |= known
                continue
            for step in self.walk.predecessors[block]:
                earlier = self._leader(step)
                write = START if step == START else self._last_write(register, earlier, step + 1)
                if write is not None:
                    found.add(write)
                elif earlier not in seen:
                    seen.add(earlier)
                    waiting.append(earlier)
        return self._entering.setdefault((register, leader), frozenset(found))


def _call_may_write(register: str) -> bool:
    """By LLVM's calling convention, a function restores the SGPRs from s30, and every other eight VGPRs."""
    if not register[1:].isdigit():
        return True
    number = int(register[1:])
    return number < 30 if register[0] == "s" else number < 40 or number % 16 < 8


class _PendingError(Exception):
    """A fact that the rule needs is not yet known."""


class Solver(Generic[_Fact]):
    """Finds the fact of a value, and of all that it depends on, by going round loops until none changes.

    `rule` gives the fact of what a step writes, and asks `read` for those of its sources. `merge` gets the
    facts of a merge's paths, its own last fact, and how often that has changed, so that it can come to rest.
    """

    def __init__(
        self,
        flow: Flow,
        rule: Callable[[Value], _Fact],
        merge: Callable[[Value, list[_Fact], _Fact | None, int], _Fact],
    ) -> None:
        self._flow, self._rule, self._merge = flow, rule, merge
        self._facts: dict[Value, _Fact] = {}
        self._readers: dict[Value, set[Value]] = {}
        self._changes: dict[Value, int] = defaultdict(int)
        self._queue: list[Value] = []
        self._queued: set[Value] = set()
        self._current: Value | None = None

    def read(self, value: Value) -> _Fact:
        self._ask(value)
        if self._current is None:
            self._solve()
        elif value not in self._facts:
            raise _PendingError
        return self._facts[value]

    def _ask(self, value: Value) -> bool:
        """Whether it is the first time."""
        if is_new := value not in self._readers:
            self._readers[value] = set()
            self._enqueue(value)
        if self._current is not None:
            self._readers[value].add(self._current)
        return is_new

    def _enqueue(self, value: Value) -> None:
        if value not in self._queued:
            self._queued.add(value)
            heapq.heappush(self._queue, value)

    def _solve(self) -> None:
        while self._queue:
            value = self._current = heapq.heappop(self._queue)
            self._queued.remove(value)
            try:
                fact = self._merged(value) if value.is_merge else self._rule(value)
            except _PendingError:
                continue
            finally:
                self._current = None
            if self._facts.get(value) != fact:
                self._facts[value] = fact
                self._changes[value] += 1
                for reader in self._readers[value]:
                    self._enqueue(reader)

    def _merged(self, value: Value) -> _Fact:
        paths = self._flow.merged[value]
        if sum(map(self._ask, paths)):
            self._enqueue(value)  # the earlier ones go first
            raise _PendingError
        if not (facts := [self._facts[each] for each in paths if each in self._facts]):
            raise _PendingError
        return self._merge(value, facts, self._facts.get(value), self._changes[value])
