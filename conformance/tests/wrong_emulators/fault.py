"""A fault, and the reference model with that fault in it."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from vcvt.isa import CONVERSIONS, TARGETS, WORD, Rounding, rules_for
from vcvt.machine import DOWN, NAN_SCALE, UP, Arithmetic, Convert, Wave, bind, dataflow, interpret
from vcvt.reference import Lane, WholeWave, convert, locate, scaled_magnitude

SLIP = "plausible slip"


def chips(holds):
    """By name. An earlier stepping shares its chip's plan, so it gets only the faults that are its own."""
    return tuple(target.name for target in TARGETS if not target.stepping_of and holds(target))


def choosing(rule, choice):
    return chips(lambda target: rules_for(target)[rule] == choice)


ALL = chips(lambda _: True)
FNUZ, OCP = choosing("fp8-format", "fnuz"), choosing("fp8-format", "ocp")
WITH_SDWA, WITH_DPP8 = chips(lambda target: target.family.sdwa), chips(lambda target: target.family.new_dpp)

# Patterns for mnemonics, without `v_cvt_`.
PK, SR, WIDEN = "pk_..8_f32", "sr_..8_f32", "(pk_)?f32_..8"
NARROW = f"{PK}|{SR}"
SCALED_NARROW, SCALED_WIDEN = "scalef32_.*_(f32|b?f16)", "scale(f32)?_.*_(fp|bf)[468]"
NOT_WIDE = "(?!.*_pk(8|16)_)"  # before a pattern, it leaves out the forms with 8 or 16 elements in a source
HALVES = "(pk_|sr_)?b?f16_f32|f32_b?f16"


class Input(NamedTuple):
    """One element on its way into the arithmetic."""

    bits: int
    how: Arithmetic
    seed: int
    scale: int  # its exponent field
    mode: int
    index: int = 0
    first_seed: int = 0
    scale_register: int = 0

    def right(self, **changes):
        """The reference model's code, with these changes to the Arithmetic."""
        how = replace(self.how, **changes) if changes else self.how
        return convert(self.bits, how, self.seed, self.scale).code

    def but(self, **changes):
        """The same, with changes to this input."""
        return self._replace(**changes).right()

    def rounded(self, up):
        """The same, with the magnitude of an inexact value sent up or down."""
        if up:
            return self.right(
                rounding=Rounding.BY_MODE, direction=DOWN if self.bits & self.how.source.sign_bit else UP
            )
        return self._replace(seed=0).right(rounding=Rounding.STOCHASTIC)

    @property
    def sign(self):
        """In the result's format."""
        return self.how.result.sign_bit if self.bits & self.how.source.sign_bit else 0

    @property
    def is_nan(self):
        return self.how.source.is_nan(self.bits) or self.scale == NAN_SCALE

    @property
    def position(self):
        return locate(scaled_magnitude(self.bits, self.how, self.scale), self.how.result)


@dataclass(frozen=True, eq=False)
class Fault:
    """It lies in one of `convert`, `rebind`, `route` and `rule`."""

    subject: str
    slip: str
    forms: str = ".*"
    convert: Callable | None = None  # from an Input to its code
    rebind: Callable | None = None  # from a conversion's action to the actions that run instead
    route: Callable | None = None  # from a Wave and a Dpp, or None, to a Route
    rule: tuple[str, str] | None = None
    clamped: bool = False  # it lies in the format that clamp chooses, and not in the usual one
    on: tuple[str, ...] = ALL  # elsewhere it would change no result
    sources: tuple[str, ...] = (SLIP,)

    @property
    def name(self):
        return f"{self.subject}: {self.slip}"

    @cached_property
    def instructions(self):
        return {each for each in CONVERSIONS if re.fullmatch(self.forms, each.name.removeprefix("v_cvt_"))}

    @cached_property
    def targets(self):
        possible = (target for target in TARGETS if target.name in self.on)
        return [target for target in possible if any(each.exists_on(target) for each in self.instructions)]

    def reaches(self, action):
        if not isinstance(action, Convert) or action.statement.instruction not in self.instructions:
            return False
        return bool(self.rule) or self.clamped == (action.instruction is not action.statement.instruction)


FAULT_FREE = Fault("The control", "no fault", convert=Input.right, rebind=lambda action: [action])


class Emulator:
    def __init__(self, fault, target):
        self.fault, self.rules = fault, rules_for(target, dict([fault.rule] if fault.rule else []))
        self.actions, self._wave = lru_cache(None)(self._bind), lru_cache(1)(self._run_wave)
        self._zeros = lru_cache(None)(self._named)

    def run(self, program, registers, mode):
        """A fault may name other registers than the program does. Those that are not given hold 0."""
        registers = {**self._zeros(program), **registers}
        unwritten = {name: registers.get(name, 0) for name in dataflow(program, self.rules).written}
        return unwritten | interpret(self.actions(program), _Lane(self.fault), registers, mode)

    def model(self, trial, rules, inputs):
        """As `_matching.attempt` calls it."""
        group = trial.group
        if not (wave := group.partial_wave):
            return self.run(group.program, inputs, trial.mode)
        written = self._wave(group.program, tuple(group.inputs_of(trial.case).items()), trial.mode, wave)
        return {name: lanes[trial.lane] for name, lanes in written.items()}

    def may_differ(self, group):
        """False where it would take the very steps of the reference model, so that running it is no use."""
        fault, right = self.fault, bind(group.program, rules_for(self.rules.target))
        reached = list(filter(fault.reaches, right))
        if not reached or fault.convert:
            return bool(reached)
        if fault.route:
            wave = group.partial_wave
            return wave and any(fault.route(wave, each.dpp) != wave.route(each.dpp) for each in reached)
        return _steps(self.actions(group.program), group.modes) != _steps(right, group.modes)

    def _bind(self, program):
        fault, actions = self.fault, []
        for action in bind(program, self.rules):
            actions += fault.rebind(action) if fault.rebind and fault.reaches(action) else [action]
        return actions

    def _named(self, program):
        actions = filter(self.fault.reaches, self.actions(program))
        operands = (operand for each in actions for operand in each.sources)
        return {name: 0 for operand in operands for name in operand if isinstance(name, str)}

    def _run_wave(self, program, registers, mode, wave):
        return interpret(self.actions(program), _Wave(wave, self.fault), dict(registers), mode)


def _steps(actions, modes):
    """The rules and the conditions on omod act only through the Arithmetic."""
    conversions = (action for action in actions if isinstance(action, Convert))
    return [
        (vars(each) | {"rules": None, "omod_blockers": 0}, [*map(each.arithmetic, modes)])
        for each in conversions
    ]


class _Lane(Lane):
    def __init__(self, fault):
        super().__init__()
        self.fault = fault

    def convert(self, action, sources, old, mode):
        registers = super().convert(action, sources, old, mode)
        if not (self.fault.convert and self.fault.reaches(action)):
            return registers
        trace, how, new = self.trace[-1], action.arithmetic(mode), old[0] & action.kept_mask
        whole = trace.elements[0].seed, 0 if action.scale is None else sources[action.scale][0]
        for index, each in enumerate(trace.elements):
            code = self.fault.convert(Input(each.modified, how, each.seed, trace.scale, mode, index, *whole))
            assert 0 <= code < 1 << how.result.width, f"{self.fault.name} gave no code"
            new |= code << each.element.result_offset
        return [new >> 32 * index & WORD for index in range(len(old))]


class _Wave(WholeWave):
    def __init__(self, wave, fault):
        super().__init__(_Rerouted(wave.size, wave.exec_mask, wave.family, fault.route or Wave.route))
        self.fault = fault

    def lane(self):
        return _Lane(self.fault)


@dataclass(frozen=True)
class _Rerouted(Wave):
    wrong_route: Callable

    def route(self, dpp):
        return self.wrong_route(Wave(self.size, self.exec_mask, self.family), dpp)
