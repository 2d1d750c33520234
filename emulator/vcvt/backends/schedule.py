"""Decides where in a function each value is computed, and writes the function as LLVM IR.

A register of a whole wave would fill half of a processor's own. So arithmetic on lanes runs in loops that
take a *slice* of the wave at a time, and a value that a later loop needs is kept in a slot on the stack. A
value is computed where a statement first needs it, and not at all if none does.

In the text of an expression, `%n` is the number of lanes in a slice and `%lane` is the first of them.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from heapq import heappop, heappush
from operator import attrgetter

_VALUE = re.compile(r"%t\d+")
_PLACEHOLDER = re.compile(r"%(?:t\d+|n\b|lane\b)")
_SLOT = re.compile(r"%kept\d+")
_IN_ORDER = attrgetter("index")


@dataclass(eq=False, slots=True)
class Value:
    index: int
    expression: str
    operands: list["Value"]
    element: str | None  # the type of each lane, if it has lanes
    slice_size: int  # the wave's size for a value that is computed outside any loop, as a scalar is
    is_cheap: bool  # so each loop that needs it computes it again, whatever the size of its slices
    is_used: bool = False
    parts: list["Value"] = field(default_factory=list)  # of a call's result, which has no slot of its own


class Action(Enum):
    WRITE = auto()  # statements, after every value that any of them needs
    COMPUTE = auto()  # values that are due here, if anything uses them
    BEGIN = auto()  # a block that nothing before it dominates
    TURN_OFF = auto()  # into a side path, whose values the code after it cannot use
    REJOIN = auto()


@dataclass(slots=True)
class Step:
    action: Action
    texts: list[str] = field(default_factory=list)
    slice_size: int | None = None  # for statements that run for each slice


class Schedule:
    def __init__(self, lanes: int) -> None:
        self.lanes, self.steps = lanes, list[Step]()
        self.values: dict[str, Value] = {}

    def add(self, expression: str, element: str | None, slice_size: int, is_cheap: bool) -> str:
        name, operands = f"%t{len(self.values)}", self.named_in([expression])
        self.values[name] = Value(len(self.values), expression, operands, element, slice_size, is_cheap)
        return name

    def named_in(self, texts: Iterable[str]) -> list[Value]:
        return [self.values[name] for text in texts for name in _VALUE.findall(text)]

    def use(self, texts: Iterable[str]) -> Iterator[Value]:
        """Marks all that these need, and gives the values that were not marked before."""
        waiting = self.named_in(texts)
        while waiting:
            if not (value := waiting.pop()).is_used:
                value.is_used = True
                waiting += value.operands
                yield value

    def use_statements(self) -> list[Value]:
        return list(
            self.use(text for each in self.steps if each.action is Action.WRITE for text in each.texts)
        )

    def text(self) -> tuple[list[str], str]:
        """The slots, which belong in the function's first block, and the body."""
        self.use_statements()
        return _Writer(self).text()


@dataclass(eq=False, slots=True)
class _Stretch:
    """A loop, or the straight code between two."""

    position: int
    slice_size: int
    lane: str
    names: dict[Value, str] = field(default_factory=dict)


@dataclass(eq=False, slots=True)
class _Place:
    name: str
    stretch: _Stretch
    spare_line: int  # for the store to its slot
    slot: str = ""
    last_read: int = 0


class _Writer:
    def __init__(self, schedule: Schedule) -> None:
        self._schedule, self._lanes, self._lines = schedule, schedule.lanes, list[str]()
        self._places: dict[Value, _Place] = {}
        self._kept: list[tuple[_Place, int]] = []  # with the bytes of each
        self._straight, self._count = _Stretch(0, self._lanes, "0"), 0

    def text(self) -> tuple[list[str], str]:
        before_side_paths: list[int] = []
        for step in self._schedule.steps:
            values = self._schedule.named_in(step.texts)
            match step.action:
                case Action.WRITE:
                    self._compute(values, step.texts, step.slice_size or self._lanes)
                case Action.COMPUTE:
                    self._compute([each for each in values if each.is_used])
                case Action.BEGIN:
                    self._places.clear()
                    self._begin_straight()
                case Action.TURN_OFF:
                    before_side_paths.append(len(self._places))
                case Action.REJOIN:
                    for _ in range(len(self._places) - before_side_paths.pop()):
                        self._places.popitem()
                    self._begin_straight()
        slots, shared = self._shared_slots()
        return slots, _SLOT.sub(lambda found: shared[found[0]], "\n".join(filter(None, self._lines)))

    def _compute(self, wanted: Sequence[Value], statements: Sequence[str] = (), slice_size: int = 0) -> None:
        """The statements join the loop that computes their values."""
        for value in self._missing(wanted):
            if not value.is_cheap:
                self._in_loops(each for each in value.operands if each.slice_size != value.slice_size)
                if value.slice_size == self._lanes:
                    self._write(value, self._straight)
        self._in_loops(each for each in wanted if each.slice_size != slice_size)
        if statements:
            self._in_loop(slice_size, wanted, statements)

    def _missing(self, wanted: Iterable[Value]) -> list[Value]:
        """With all that they need in turn, in the order in which they were made."""
        found, waiting = set[Value](), list(wanted)
        while waiting:
            if (value := waiting.pop()) not in found and value not in self._places:
                found.add(value)
                waiting += value.operands
                waiting += (each for each in value.parts if each.is_used)
        return sorted(found, key=_IN_ORDER)

    def _in_loops(self, values: Iterable[Value]) -> None:
        by_size = defaultdict(list)
        for value in values:
            if not value.is_cheap and value not in self._places:
                by_size[value.slice_size].append(value)
        for size, wanted in by_size.items():
            self._in_loop(size, wanted)

    def _in_loop(self, size: int, wanted: Sequence[Value], statements: Sequence[str] = ()) -> None:
        stretch, label = self._straight, self._name("slice")
        if is_loop := size < self._lanes:
            stretch = _Stretch(self._count, size, f"%{label}.lane")
            self._lines.append(
                f"br label %{label}.before\n{label}.before:\nbr label %{label}\n{label}:\n"
                f"{stretch.lane} = phi i64 [0, %{label}.before], [%{label}.next, %{label}]"
            )
        for value in self._missing(wanted):
            if not value.is_cheap:
                self._write(value, stretch)
        # Every operand is read before any statement runs, since one may overwrite the source of another.
        self._lines += [self._filled(each, stretch) for each in statements]
        if is_loop:
            self._lines.append(
                f"%{label}.next = add nuw i64 {stretch.lane}, {size}\n"
                f"%{label}.more = icmp ult i64 %{label}.next, {self._lanes}\n"
                f"br i1 %{label}.more, label %{label}, label %{label}.after\n{label}.after:"
            )
            self._begin_straight()

    def _begin_straight(self) -> None:
        self._count += 1
        self._straight = _Stretch(self._count, self._lanes, "0")

    def _name(self, prefix: str) -> str:
        self._count += 1
        return f"{prefix}{self._count}"

    def _assigned(self, expression: str) -> str:
        self._lines.append(f"{(name := self._name('%x'))} = {expression}")
        return name

    def _write(self, value: Value, stretch: _Stretch) -> None:
        name = stretch.names[value] = self._assigned(self._filled(value.expression, stretch))
        self._places[value] = _Place(name, stretch, len(self._lines))
        self._lines.append("")

    def _filled(self, text: str, stretch: _Stretch) -> str:
        def meaning(found: re.Match[str]) -> str:
            if (name := found[0]) == "%n":
                return str(stretch.slice_size)
            return stretch.lane if name == "%lane" else self._within(self._schedule.values[name], stretch)

        return _PLACEHOLDER.sub(meaning, text)

    def _within(self, value: Value, stretch: _Stretch) -> str:
        if value not in stretch.names:
            if value.is_cheap:
                name = self._assigned(self._filled(value.expression, stretch))
            elif value.element is None or stretch.slice_size == value.slice_size == self._lanes:
                name = self._places[value].name
            else:
                name = self._from_slot(self._places[value], value.element, stretch)
            stretch.names[value] = name
        return stretch.names[value]

    def _from_slot(self, place: _Place, element: str, stretch: _Stretch) -> str:
        """A truth value is kept as a word, since LLVM would pack a vector of them into bits."""
        stored = "i32" if element == "i1" else element
        if not place.slot:
            place.slot, size, name = f"%kept{len(self._kept)}", place.stretch.slice_size, place.name
            self._kept.append((place, self._lanes * (8 if stored in ("i64", "double") else 4)))
            widening = "sext" if element == "i1" else "bitcast"
            self._lines[place.spare_line] = (
                f"{name}.kept = {widening} <{size} x {element}> {name} to <{size} x {stored}>\n"
                f"{name}.at = getelementptr {stored}, ptr {place.slot}, i64 {place.stretch.lane}\n"
                f"store <{size} x {stored}> {name}.kept, ptr {name}.at, align 1"
            )
        place.last_read, vector = stretch.position, f"<{stretch.slice_size} x {stored}>"
        at = self._assigned(f"getelementptr {stored}, ptr {place.slot}, i64 {stretch.lane}")
        loaded = self._assigned(f"load {vector}, ptr {at}, align 1")
        return self._assigned(f"icmp slt {vector} {loaded}, zeroinitializer") if element == "i1" else loaded

    def _shared_slots(self) -> tuple[list[str], dict[str, str]]:
        """Values take turns in a slot, which keeps a long kernel's stack small and in the cache."""
        slots, shared, taken = list[str](), dict[str, str](), defaultdict[int, list[tuple[int, str]]](list)
        for place, size in sorted(self._kept, key=lambda each: each[0].stretch.position):
            if taken[size] and taken[size][0][0] < place.stretch.position:
                _, name = heappop(taken[size])
            else:
                slots.append(f"{(name := f'%slot{len(slots)}')} = alloca [{size} x i8], align 64")
            heappush(taken[size], (place.last_read, name))
            shared[place.slot] = name
        return slots, shared
