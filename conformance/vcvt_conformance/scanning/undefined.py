"""Finds bits that nothing wrote, follows them through a conversion, and sees whether they are used."""

from collections import deque
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from vcvt.isa import WORD, ones
from vcvt.wave import is_matrix, is_vector, transfer_of
from vcvt_conformance.scanning.bounds import MOVES, Bounds
from vcvt_conformance.scanning.effects import (
    HIGH_HALF,
    LANE_MOVES,
    LOW_HALF,
    SCRATCH,
    SELECTED_BITS,
    Effect,
)
from vcvt_conformance.scanning.findings import Finding, Level, Trap, finding
from vcvt_conformance.scanning.flow import START, Value

_ARGUMENT_VGPRS = 32  # by LLVM's calling convention
_CARRIES_UP = ("add_u", "add_co", "add_nc", "add3", "sub_u", "sub_co", "sub_nc", "mul_lo")


class _Taint(NamedTuple):
    value: Value
    bits: int
    is_certain: bool


class UndefinedBits:
    def __init__(self, bounds: Bounds) -> None:
        self.bounds, self.flow, self.walk = bounds, bounds.flow, bounds.flow.walk

    def findings(self) -> Iterator[Finding]:
        if self.walk.routine.mode is None and not self.walk.routine.is_function:
            return  # a bare listing may be given any register
        for step, effect in enumerate(self.flow.effects):
            if effect.convert:
                yield from self._of_conversion(step, effect)

    def _of_conversion(self, step: int, effect: Effect) -> Iterator[Finding]:
        for name in dict.fromkeys(filter(is_vector, effect.reads)):
            (certain, possible), state = self._unwritten(name, step), "nothing has written"
            if any(name in each.registers for each in effect.sources):
                possible = certain  # often only an impossible path skips the write of a source
            elif not possible:
                (certain, possible), state = self._left_over(step, effect), "holds an unrelated leftover"
            if use := self._first_use(step, name, certain, True) or self._first_use(
                step, name, possible, False
            ):
                yield self._finding(step, name, state, *use)

    def _finding(self, step: int, name: str, state: str, user: int, taint: _Taint) -> Finding:
        effect, lines = self.flow.effects[step], self.walk.lines
        what, example = f"reads {name}", "that is what it converts"
        fix = f"Write {name} first, or use only the bits that are defined."
        if effect.convert and effect.kept and name == effect.writes[0]:
            what = f"keeps the bits {effect.kept:#010x} of {name}"
            example = f"a result of zero comes out as {0xDEADBEEF & effect.kept:#010x}"
            if effect.convert.statement.instruction.multi_pass:
                fix = "LLVM 22 drops the builtin's `old`, so mask the result and merge it yourself."
        verb = (
            "returns" if user in self.walk.exits else "stores" if self.flow.effects[user].stored else "uses"
        )
        doubt = "" if taint.is_certain else " vcvt cannot tell whether a wave takes this path and needs them."
        message = (
            f"This conversion {what}, which {state}, and {lines[user].place} {verb} such bits.{doubt} "
            f"If {name} happens to hold 0xdeadbeef, {example}. {fix}"
        )
        level, cause = (Level.ERROR, "") if taint.is_certain else (Level.NOTE, "undecided")
        return finding(Trap.UNDEFINED_BITS, level, lines[step], message, cause)

    def _unwritten(self, register: str, step: int) -> tuple[int, int]:
        """The bits that nothing has written on every path, and on some path that has no other conversion."""
        certain, possible = WORD, 0
        waiting, seen = deque([(self.flow.value(register, step), WORD)]), set()
        while waiting and (possible or waiting[-1][1]):  # what lies behind a conversion can only add doubt
            merge, bits = waiting.pop()
            for value in self.flow.origins(merge):
                if (value, bits) in seen:
                    continue
                seen.add((value, bits))
                effect = self.flow.writer(value)
                if effect is None and not self._is_given(value.register):
                    possible |= bits
                elif effect and effect.kept:
                    certain &= effect.kept
                    earlier = self.flow.value(value.register, value.step)
                    kept = 0 if effect.convert else bits & effect.kept
                    (waiting.append if kept else waiting.appendleft)((earlier, kept))
                elif effect and MOVES.match(effect.name) and len(effect.reads) == 1 and bits:
                    waiting.append((self.flow.value(effect.reads[0], value.step), bits))
                else:
                    certain = 0
        return (0 if self.flow.indexes_results else certain & possible), possible

    def _is_given(self, register: str) -> bool:
        if not is_vector(register) or register == "v0":
            return True
        return self.walk.routine.is_function and register[0] == "v" and int(register[1:]) < self._arguments

    @cached_property
    def _arguments(self) -> int:
        """How many VGPRs a function may be given. Arguments fill them in order, and few go unread.

        So one that is only merged into is an argument, unless an earlier one is overwritten unread.
        """
        names = [f"v{number}" for number in range(_ARGUMENT_VGPRS)]
        readers = [[self.flow.effects[step] for step in self.flow.uses(Value(START, name))] for name in names]
        last = max(
            (
                number
                for number, name in enumerate(names[:-1])  # v31 holds the work-item's ids
                if any(name in each.registers for effect in readers[number] for each in effect.sources)
            ),
            default=-1,
        )
        return _ARGUMENT_VGPRS if all(readers[: last + 1]) else last + 1

    def _left_over(self, step: int, effect: Effect) -> tuple[int, int]:
        """A multi-pass form gets a destination of its own. If that is a register whose value has served as
        an address or has been converted, the compiler has not copied the old bits into it."""
        assert effect.convert is not None
        old = self.flow.value(effect.writes[0], step)
        if not effect.convert.statement.instruction.multi_pass or old.is_merge or old.step == START:
            return 0, 0
        earlier = self.flow.effects[old.step].convert
        if (earlier and earlier.narrows) or self.bounds.known_bits(step, effect.results[0]) is not None:
            return 0, 0
        others = [self.flow.effects[each] for each in self.flow.uses(old) if each != step]
        has_served = any(
            old.register in operand.registers and operand not in other.stored
            for other in others
            if other.access or (other.convert and other.convert.narrows)
            for operand in other.sources
        )
        return WORD * has_served, WORD * bool(others)

    def _first_use(self, step: int, register: str, bits: int, is_certain: bool) -> tuple[int, _Taint] | None:
        """A certain one, if there is any."""
        if not bits:
            return None
        waiting = list(self._passed(step, _Taint(Value(START, register), bits, is_certain)))
        seen, doubtful = set(waiting), None
        while waiting:
            taint = waiting.pop()
            for use in self.flow.uses(taint.value):
                paths = self.flow.origins(self.flow.value(taint.value.register, use))
                is_alone = all(each.step in (START, step, taint.value.step) for each in paths)
                here = taint._replace(is_certain=taint.is_certain and is_alone)
                if (used := self._used(use, here)) and used.bits:
                    if used.is_certain:
                        return use, used
                    doubtful = doubtful or (use, used)
                fresh = set(self._passed(use, here)) - seen
                seen |= fresh
                waiting += sorted(fresh)
        return doubtful

    def _used(self, step: int, taint: _Taint) -> _Taint | None:
        effect, name = self.flow.effects[step], taint.value.register
        if step in self.walk.exits:
            # A short result leaves the top of v0 undefined, so only a hole below its last defined bit counts.
            return taint._replace(bits=taint.bits & ones((WORD & ~taint.bits).bit_length()))
        if is_matrix(effect.name):
            return taint
        if not any(name in each.registers for each in effect.stored):
            return None
        transfer = transfer_of(effect.name)
        bits = ones(8 * transfer.size) << 16 * (transfer.half or 0) if transfer else WORD
        return _Taint(taint.value, taint.bits & bits, taint.is_certain and effect.memory != SCRATCH)

    def _passed(self, step: int, taint: _Taint) -> Iterator[_Taint]:
        """The undefined bits of a step's results."""
        effect, name = self.flow.effects[step], taint.value.register
        if effect.kept and effect.writes[0] == name and taint.bits & effect.kept:
            yield _Taint(Value(step, name), taint.bits & effect.kept, taint.is_certain)
        for index, operand in enumerate(() if effect.access or not effect.results else effect.sources):
            if name in operand.registers:
                for register, bits, is_exact in self._spread(
                    step, index, operand.registers.index(name), taint.bits
                ):
                    if bits:
                        yield _Taint(Value(step, register), bits, taint.is_certain and is_exact)

    def _spread(self, step: int, index: int, place: int, bits: int) -> Iterator[tuple[str, int, bool]]:
        effect = self.flow.effects[step]
        results, action = effect.results[0].registers, effect.convert
        if action:
            width = action.result_format.width
            for each in action.elements:
                read = ones(action.source_format.width) << each.source_offset
                is_data = index not in (action.seed, action.scale)
                if not is_data or (each.source == index and bits << 32 * place & read):
                    register, offset = divmod(each.result_offset, 32)
                    # Any bits serve as a seed.
                    yield results[register], ones(width) << offset & WORD, index != action.seed
        elif (
            MOVES.match(effect.name)
            and not effect.kept
            and len(results) > place
            and not effect.line.any_modifiers
        ):
            yield results[place], bits, True
        else:
            moved, is_exact = self._through_alu(step, effect, index, bits)
            yield from ((register, moved, is_exact and len(results) == 1) for register in results)

    def _through_alu(self, step: int, effect: Effect, index: int, bits: int) -> tuple[int, bool]:
        """The undefined bits of the result, and whether these are surely so."""
        name, modifiers, operand = effect.name[2:], effect.line.any_modifiers, effect.sources[index]
        is_half = effect.widths[index : index + 1] == (16,) and not name.startswith("pk_")
        field = SELECTED_BITS.get(modifiers.get(f"src{index}_sel", ""), WORD)
        if field == WORD and (is_half or effect.line.operand_text(0).endswith((".l", ".h"))):
            field = HIGH_HALF if operand.is_high or effect.line.flag("op_sel", index) else LOW_HALF
        if not (bits := (bits & field) // (field & -field)):
            return 0, True
        known = [self.bounds.known_bits(step, each) for each in effect.sources]
        if (moved := _bitwise(name, index, bits, known)) is not None:
            is_exact = True
        elif name.startswith(("cndmask", "mov", "accvgpr")) or effect.name.startswith(LANE_MOVES):
            moved, is_exact = bits, not name.startswith("cndmask")
        elif name.startswith(_CARRIES_UP):
            moved, is_exact = -(bits & -bits), True
        else:
            moved, is_exact = WORD, name.endswith("_f32") and not name.startswith(("cmp", "fma_mix"))
        written = SELECTED_BITS.get(modifiers.get("dst_sel", ""), WORD & ~effect.kept)
        written = LOW_HALF if is_half and written == WORD and not name.startswith("pack") else written
        return moved * (written & -written) & written, is_exact


def _bitwise(name: str, index: int, bits: int, known: list[int | None]) -> int | None:
    """Where undefined bits of one source land. None if the other sources do not say."""
    match name.rpartition("_b")[0], index, known:
        case ("or" | "or3" | "xor" | "not", _, _) | ("and_or" | "lshl_or", 2, _):
            return bits
        case ("and" | "and_or", 0, [_, int(mask), *_]) | ("and" | "and_or" | "bfi", 1, [int(mask), *_]):
            return bits & mask
        case ("bfi", 2, [int(mask), _, _]):
            return bits & ~mask
        case ("lshlrev", 1, [int(count), _]) | ("lshl_or", 0, [_, int(count), _]):
            return bits << (count & 31)
        case ("lshrrev", 1, [int(count), _]):
            return bits >> (count & 31)
        case ("perm", 0 | 1, [_, _, int(selector)]):
            picks = (each - 4 * (1 - index) for each in selector.to_bytes(4, "little"))
            return sum(
                (bits >> 8 * pick & 0xFF) << 8 * byte for byte, pick in enumerate(picks) if 0 <= pick < 4
            )
    if name == "bfe_u32" and index == 0 and known[1:] and known[1] is not None and known[-1] is not None:
        return bits >> (known[1] & 31) & ones(known[-1] & 31)
    return None
