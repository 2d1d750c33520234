"""The values that MODE may have at each step."""

import re
from typing import NamedTuple

from vcvt.errors import VcvtError
from vcvt.isa import DEFAULT_MODE, FP16_OVFL, WORD, ones
from vcvt.wave import mode_field
from vcvt_conformance.scanning.bounds import Bounds
from vcvt_conformance.scanning.flow import MODE, START, Solver, Value

_FIELDS = {"s_round_mode": (0, 4), "s_denorm_mode": (4, 4)}
_MOST_MODES = 16


class ModeState(NamedTuple):
    bits: int
    is_known: bool = True  # its FP16_OVFL; the other bits are at worst the last that were known
    set_at: int = START  # the step that last set FP16_OVFL

    @property
    def saturates(self) -> bool | None:
        return bool(self.bits & FP16_OVFL) if self.is_known else None


class Modes:
    def __init__(self, bounds: Bounds) -> None:
        self._bounds, self._flow = bounds, bounds.flow
        self._solver = Solver(self._flow, self._written, _merged)

    def at(self, step: int) -> frozenset[ModeState]:
        return self._solver.read(self._flow.value(MODE, step))

    def _written(self, value: Value) -> frozenset[ModeState]:
        step, first = value.step, self._flow.walk.routine.mode
        if step == START:
            return frozenset([ModeState(DEFAULT_MODE, False) if first is None else ModeState(first)])
        before, effect = self.at(step), self._flow.effects[step]
        if not (field := self._field(step, 0)):
            return before
        mask, source = ones(field[1]) << field[0] & WORD, effect.sources[-1]
        if (bits := self._bounds.known_bits(step, source)) is not None:
            given = frozenset([ModeState(bits << field[0], set_at=step)])
        else:
            saved = self._flow.value(source.registers[0], step) if source.registers else Value(START, "")
            is_saved = self._flow.writer(saved) and self._field(saved.step, 1) == field
            given = self.at(saved.step) if is_saved else frozenset([ModeState(DEFAULT_MODE, False)])
        return frozenset(
            (new if mask & FP16_OVFL else old)._replace(bits=old.bits & ~mask | new.bits & mask)
            for old in before
            for new in given
        )

    def _field(self, step: int, operand: int) -> tuple[int, int] | None:
        """The offset and the width of the bits of MODE that the step names in that operand."""
        effect = self._flow.effects[step]
        if not re.match("s_[gs]etreg", effect.name):
            return _FIELDS.get(effect.name) if effect.sources else None
        try:
            return mode_field(self._flow.target.family, effect.line.operand_text(operand))
        except VcvtError:  # another hardware register
            return None


def _merged(
    _: Value, paths: list[frozenset[ModeState]], last: frozenset[ModeState] | None, changes: int
) -> frozenset[ModeState]:
    states = frozenset[ModeState]().union(*paths, last or ())
    gave_up = frozenset([ModeState(DEFAULT_MODE, False, START - 1)])
    return gave_up if len(states) > _MOST_MODES or gave_up <= states else states
