"""Follows a routine's branches and calls, and gives its control-flow graph."""

import heapq
import re
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from vcvt.errors import VcvtError
from vcvt.isa import WORD
from vcvt.loader import CodeLine, Routine
from vcvt.machine import banks_immediate
from vcvt.wave import AsmLine, mode_field

MAX_INSTRUCTIONS = 1_000_000  # in one routine, where a function counts once for each call

_DEEPEST_CALLS = 8
_ENDS = ("s_endpgm", "s_code_end", "s_rfe")
_CALLS = ("s_swappc", "s_swap_pc", "s_call_")
_RETURNS = ("s_setpc", "s_set_pc")
_GETS_PC = ("s_getpc", "s_get_pc")
_SETS_BANKS = ("s_set_vgpr_msb", "s_setreg_imm32_b32")
_STEERS = (*_ENDS, *_CALLS, *_RETURNS, *_GETS_PC, *_SETS_BANKS, "s_branch", "s_cbranch_", "s_add_pc")
_FIRST_SGPR = re.compile(r"\bs\[?(\d+)")
_ADDS = re.compile(r"s_add(?:_co|_nc)?_[ui](?:32|64) s\[?(\d+)\S*, s\[?\1\b\S*, (?:lit\w*\()?(-?\w+)\)?$")


class _Start(NamedTuple):
    address: int
    returns: tuple[int, ...] = ()  # the addresses to which the calls in progress return
    came_from: int = -1
    banks: int = 0
    pointers: tuple[tuple[str, int], ...] = ()  # SGPRs that hold an address of code


@dataclass
class Walk:
    """A *step* is an index in `lines`. Each follows the one before it, unless it is in `predecessors`."""

    routine: Routine
    lines: list[CodeLine] = field(default_factory=list)
    predecessors: dict[int, list[int]] = field(default_factory=lambda: defaultdict(list))  # -1 is the start
    banks: dict[int, int] = field(default_factory=dict)  # the steps from which other banks of VGPRs hold
    paired: set[int] = field(default_factory=set)  # second halves of dual instructions
    lost_calls: list[int] = field(default_factory=list)  # those that are not followed
    exits: list[int] = field(default_factory=list)  # a function's own returns
    called: set[int] = field(default_factory=set)  # the addresses of functions
    gaps: list[tuple[CodeLine, str]] = field(default_factory=list)  # where a path ends too early, and why


def walk_routine(routine: Routine, functions: Collection[int]) -> Walk:
    """A function is copied in at each call, so that one caller's registers never reach another."""
    return _Walker(routine, functions).run()


class _Walker:
    def __init__(self, routine: Routine, functions: Collection[int]) -> None:
        self.walk, self.functions = Walk(routine), functions
        self.steps: dict[tuple[int, ...], dict[int, int]] = defaultdict(dict)  # by calls, then by address
        self.waiting: list[tuple[int, int, int, _Start]] = []
        self.order = count()
        self.runs: set[int] = set()  # the steps that do not follow the one before

    def run(self) -> Walk:
        self._add(_Start(self.walk.routine.entry))
        while self.waiting:
            self._follow(heapq.heappop(self.waiting)[-1])
        for step, earlier in self.walk.predecessors.items():
            earlier += [] if step in self.runs else [step - 1]
        return self.walk

    def _add(self, start: _Start) -> None:
        heapq.heappush(self.waiting, (-len(start.returns), start.address, next(self.order), start))

    def _follow(self, start: _Start) -> None:
        walk, lines, line_at = self.walk, self.walk.lines, self.walk.routine.line_at
        steps, address, pointers = self.steps[start.returns], start.address, dict(start.pointers)
        first, last, banks = len(lines), start.came_from, start.banks
        walk.banks[first] = banks
        while address not in steps:
            line = line_at(address)
            # Assembly that only needs a symbol from another file can still be read.
            if line.problem and (line.number is None or line.text[:1] in ("", ".")):
                follows = lines[-1].text if len(lines) > first else ""
                walk.gaps += [] if self._may_end_at(line, follows) else [(line, line.problem)]
                return
            if len(lines) == first:
                self.runs.add(first)
                walk.predecessors[first].append(last)
            elif len(lines) >= MAX_INSTRUCTIONS:
                raise VcvtError(f"it is over the limit of {MAX_INSTRUCTIONS:,} instructions")
            steps[address], address, text = len(lines), line.next, line.text
            if "::" in text:
                lines += (line._replace(text=half.strip()) for half in text.split("::", 1))
                walk.paired.add(len(lines) - 1)
            else:
                lines.append(line)
            last = len(lines) - 1
            if text.startswith(_STEERS):
                if text.startswith(_SETS_BANKS):
                    banks = walk.banks[last + 1] = _banks_after(text, banks, walk.routine)
                here = _Start(address, start.returns, last, banks, tuple(pointers.items()))
                if not self._steer(line, here, pointers):
                    return
            elif pointers and text.startswith("s_"):
                _track(text, pointers)
        walk.predecessors[steps[address]].append(last)

    def _may_end_at(self, line: CodeLine, follows: str) -> bool:
        """A listing just ends. Compilers leave a path open, up to the padding, where no wave can take it."""
        routine = self.walk.routine
        is_listing = routine.mode is None and not routine.is_function
        is_padding = line.text.startswith(".fill") or follows.startswith(("s_trap", "s_nop", *_CALLS))
        return (is_listing and not line.text) or (is_padding and line.text[:5] in ("", ".fill"))

    def _steer(self, line: CodeLine, after: _Start, pointers: dict[str, int]) -> bool:
        """Whether the next line follows."""
        text, walk, step = line.text, self.walk, len(self.walk.lines) - 1
        registers = _FIRST_SGPR.findall(text) or [""]
        target = line.target if line.target is not None else pointers.get(registers[-1])
        if text.startswith(_GETS_PC):
            pointers[registers[0]] = line.next
        elif text.startswith(_CALLS):
            is_known = target in self.functions or line.target is not None
            if target is None or not is_known or line.next in after.returns or after.returns[_DEEPEST_CALLS:]:
                walk.lost_calls.append(step)
                return True
            walk.called.add(target)
            self._add(after._replace(address=target, returns=(*after.returns, line.next)))
            return False
        elif text.startswith(("s_branch", "s_cbranch_", "s_add_pc", *_RETURNS)):
            if text.startswith("s_add_pc") and (distance := _number(text.split()[-1])) is not None:
                target = line.next + distance & WORD
            if target is not None:
                walk.called |= {target} if text.startswith(_RETURNS) and target in self.functions else set()
                self._add(after._replace(address=target))
            elif text.startswith(_RETURNS) and after.returns:
                self._add(after._replace(address=after.returns[-1], returns=after.returns[:-1]))
            elif text.startswith(_RETURNS) and walk.routine.mode is None:
                walk.exits.append(step)
            else:
                walk.gaps.append((line, "vcvt cannot tell where it jumps to"))
            return text.startswith("s_cbranch_")
        return not text.startswith(_ENDS)


def _banks_after(text: str, banks: int, routine: Routine) -> int:
    """On some chips any s_setreg_imm32_b32 to MODE takes them from its value, and compilers rely on that."""
    family, value = routine.target.family, _number(text.replace(",", " ").split()[-1]) or 0
    if text.startswith("s_set_vgpr_msb"):
        return value & 0xFF
    if not family.setreg_sets_banks.get(routine.processor or routine.target.processor):
        return banks
    try:
        mode_field(family, AsmLine(text).operand_text(0))
    except VcvtError:  # another hardware register
        return banks
    return banks_immediate(value)


def _track(text: str, pointers: dict[str, int]) -> None:
    """Compilers make an address from s_getpc_b64 and an addition. Its low word tells it apart."""
    if (found := _ADDS.match(text)) and found[1] in pointers and (addend := _number(found[2])) is not None:
        pointers[found[1]] = pointers[found[1]] + addend & WORD
    elif found := _FIRST_SGPR.match(text.partition(" ")[2]):
        pointers.pop(found[1], None)


def _number(text: str) -> int | None:
    return int(text, 0) if re.fullmatch(r"-?(?:0x[0-9a-fA-F]{1,16}|0|[1-9]\d{0,19})", text) else None
