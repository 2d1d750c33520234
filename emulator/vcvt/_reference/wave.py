"""Runs a program on every lane of a wave, for the instructions that read another lane."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from vcvt._asm.program import Program
from vcvt._machine.actions import Convert
from vcvt._machine.bind import bind
from vcvt._machine.bitwise import bitwise
from vcvt._machine.interpreter import interpret
from vcvt._machine.waves import Wave
from vcvt._reference.lane import Lane
from vcvt._tables.dpp import Dpp
from vcvt._tables.records import Operation
from vcvt._tables.rules import Rules

Lanes = tuple[int, ...]


@dataclass(frozen=True)
class WholeWave:
    wave: Wave

    def run(
        self, program: Program, rules: Rules, registers: Mapping[str, Lanes | int], mode: int
    ) -> dict[str, Lanes]:
        written = interpret(bind(program, rules), self, registers, mode)
        return {name: self._each(value) for name, value in written.items()}

    def _each(self, value: Lanes | int) -> Lanes:
        return (value,) * self.wave.size if isinstance(value, int) else value

    def convert(
        self, action: Convert, sources: Sequence[Sequence[Lanes | int]], old: Sequence[Lanes | int], mode: int
    ) -> list[Lanes]:
        *operands, olds = (zip(*map(self._each, registers), strict=True) for registers in (*sources, old))
        results = [
            Lane().convert(action, given, kept, mode) for kept, *given in zip(olds, *operands, strict=True)
        ]
        return list(zip(*results, strict=True))

    def bitwise(self, operation: Operation, sources: Sequence[Lanes | int]) -> Lanes | int:
        if len(known := [source for source in sources if isinstance(source, int)]) == len(sources):
            return bitwise(operation, known)
        return tuple(bitwise(operation, each) for each in zip(*map(self._each, sources), strict=True))

    def routed(self, value: Lanes | int, dpp: Dpp) -> Lanes:
        lanes = self._each(value)
        return tuple(0 if source is None else lanes[source] for source in self.wave.route(dpp).sources)

    def where_written(self, new: Lanes | int, old: Lanes | int, dpp: Dpp | None) -> Lanes:
        choices = zip(self.wave.route(dpp).written, self._each(new), self._each(old), strict=True)
        return tuple(value if written else kept for written, value, kept in choices)
