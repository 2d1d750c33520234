"""The traps of a value's range: overflow, the other flavour's limit, and a leak of FP16_OVFL."""

import math
import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import lru_cache

from vcvt.isa import F16, F32, FLAVOURS, FP16_OVFL, WORD, Format, float_bits
from vcvt.machine import Arithmetic, Convert, code_text
from vcvt.reference import convert
from vcvt_conformance.scanning.bounds import Bounds
from vcvt_conformance.scanning.estimates import Estimate, Limit, Origin
from vcvt_conformance.scanning.findings import Finding, Level, Trap, finding
from vcvt_conformance.scanning.flow import START, Value
from vcvt_conformance.scanning.modes import Modes, ModeState

_TOLERANCE = 1e-3  # a reciprocal in a constant, such as 1/448, is rounded
_ROUNDING_SLACK = 1 - 1e-5
_OTHER_TO_F16 = re.compile(r"v_(?:fma|mad)_mix(?:lo|hi)_f16|s_cvt_f16_f32")


def other_flavours(fmt: Format) -> list[Format]:
    """The formats that the same mnemonic means on other GPUs."""
    names = [name for formats in FLAVOURS.values() for name, each in formats.items() if each is fmt]
    return [formats[names[0]] for formats in FLAVOURS.values() if formats[names[0]] is not fmt]


def largest(fmt: Format) -> float:
    return fmt.value(fmt.max_code)


def limit_near(x: Estimate, magnitude: float) -> Limit | None:
    return min(
        (each for each in x.limits if math.isclose(each.magnitude, magnitude, rel_tol=_TOLERANCE)),
        default=None,
    )


def narrows_to_byte(action: Convert | None) -> bool:
    """fp6 and fp4 have no NaN, and always saturate."""
    return action is not None and action.narrows and action.result_format.width == 8


@lru_cache(maxsize=4096)
def _result(value: float, how: Arithmetic) -> int:
    """The largest that any seed gives."""
    value = math.copysign(min(abs(value), largest(how.source)), value)
    return convert(float_bits(value, how.source), how, WORD).code


def _overflows(value: float, how: Arithmetic) -> bool:
    """By the reference model, as though FP16_OVFL were clear. The source is f32, since a scale is applied."""
    return not math.isfinite(how.result.value(_result(value * _ROUNDING_SLACK, how)))


class Ranges:
    def __init__(self, bounds: Bounds, modes: Modes) -> None:
        self.bounds, self.modes, self.flow, self.lines = bounds, modes, bounds.flow, bounds.flow.walk.lines

    def findings(self) -> Iterator[Finding]:
        bytes_ = [step for step, each in enumerate(self.flow.effects) if narrows_to_byte(each.convert)]
        for step in bytes_:
            yield from self._narrowing(step)
        served = {state.set_at for step in bytes_ for state in self.modes.at(step) if state.saturates}
        for step, effect in enumerate(self.flow.effects):
            is_half = effect.convert and effect.convert.result_format.width == 16
            if is_half or _OTHER_TO_F16.match(effect.name):
                yield from self._leak(step, served)

    def _narrowing(self, step: int) -> Iterator[Finding]:
        action, states = self.flow.effects[step].convert, self.modes.at(step)
        assert action is not None
        how = replace(action.arithmetic(min(states).bits & ~FP16_OVFL), source=F32)
        saturates = {True} if how.clamps_overflow else {each.saturates for each in states}
        for element in action.elements:
            x = self.bounds.quickly_narrowed(step, element, largest(how.result) * (1 + _TOLERANCE / 100))
            excess = [end for end in (x.high, x.low) if x.low <= x.high and _overflows(end, how)]
            if wrong := self._wrong_limit(step, x, how, saturates if excess else {True}):
                yield wrong
            if excess and saturates != {True} and not (wrong and wrong.level is Level.ERROR):
                yield self._overflow(step, x, how, excess[0], saturates == {False})

    def _wrong_limit(
        self, step: int, x: Estimate, how: Arithmetic, saturates: Collection[bool | None]
    ) -> Finding | None:
        """`saturates` has, for each path, whether a value past the largest is spared from overflow."""
        fmt, own = how.result, largest(how.result)
        for other in other_flavours(fmt):
            if (theirs := largest(other)) == own or not (limit := limit_near(x, theirs)):
                continue
            kind = "scale" if limit.is_scale else "clamp"
            if theirs < own:
                harm = (
                    f"The maximum becomes only {theirs:g}, so small values reach zero almost twice as soon"
                    if limit.is_scale
                    else f"{(own + theirs) // 64 * 32:g} is cut to {theirs:g}, although it has a code"
                )
            elif not all(saturates):
                harm = f"With FP16_OVFL clear, {theirs:g} gives {code_text(_result(theirs, how), fmt)}"
            else:
                harm = f"All from {own:g} to {theirs:g} becomes {own:g}"
            level = Level.ERROR if False in saturates and theirs > own else Level.WARNING
            message = (
                f"The {kind} at {self.lines[limit.step].place} aims at {theirs:g}, the largest {other.name} "
                f"value, but this GPU converts to {fmt.name}, whose largest is {own:g}. {harm}. "
                f"Use {own:g}{', also where the scale is undone' * limit.is_scale}."
            )
            return finding(Trap.WRONG_LIMIT, level, self.lines[step], message, f"{kind} to {theirs:g}")
        return None

    def _overflow(self, step: int, x: Estimate, how: Arithmetic, end: float, is_clear: bool) -> Finding:
        fmt, own = how.result, largest(how.result)
        example = math.copysign(min(abs(end), float(f"{2.2 * own:.1g}")), end)
        outcome = f"{example:g} gives {code_text(_result(example, how), fmt)}"
        fix = f"Clamp it to ±{own:g} with v_med3_f32, or set FP16_OVFL."
        scales = [limit_near(x, largest(each)) for each in (fmt, *other_flavours(fmt))]
        is_scaled = x.reach == math.inf and any(each and each.is_scale for each in scales)
        if is_scaled:
            cause = "scale"
            doubt = "It seems to be divided by a maximum, but vcvt cannot show that the maximum covers it"
        elif x.origin is not Origin.LOADED:
            cause, doubt = "arithmetic", "vcvt cannot bound the arithmetic that makes it"
        elif not is_clear:
            cause, doubt = "mode", "Nothing keeps it in range, and vcvt cannot tell whether FP16_OVFL is set"
        elif self.bounds.is_tested(x):
            cause, doubt = "branch", "It has no clamp, but a branch on its data may keep it in range"
        else:
            message = (
                f"{self._source_text(x)} reaches this narrowing with {_guard_text(x, end)}, and FP16_OVFL is "
                f"clear. The largest {fmt.name} value is {own:g}, and {outcome}. {fix}"
            )
            return finding(Trap.OVERFLOW_TO_NAN, Level.WARNING, self.lines[step], message)
        message = f"This value may be past {own:g}, and {outcome}. {doubt}. If so, {fix[0].lower()}{fix[1:]}"
        return finding(Trap.OVERFLOW_TO_NAN, Level.NOTE, self.lines[step], message, f"undecided {cause}")

    def _source_text(self, x: Estimate) -> str:
        step = self.bounds.loaded(x)[0].step
        if step == START:
            return "An argument"
        is_load = self.flow.effects[step].access is not None
        return f"The {'value loaded' if is_load else 'matrix product'} at {self.lines[step].place}"

    def _leak(self, step: int, served: set[int]) -> Iterator[Finding]:
        """`served` holds the steps that set FP16_OVFL for an 8-bit conversion."""
        states, action = self.modes.at(step), self.flow.effects[step].convert
        setting = sorted(
            each for each in states if each.saturates and each.set_at in (served or {each.set_at})
        )
        # With no 8-bit conversion, a descriptor that sets it does so for this one.
        if not setting or (not served and setting[0].set_at == START) or self._feeds_only_bytes(step):
            return
        fmt = action.result_format if action else F16
        if action and all(self.bounds.narrowed(step, each).reach <= largest(fmt) for each in action.elements):
            return
        where = (
            "the kernel's descriptor" if setting[0].set_at == START else self.lines[setting[0].set_at].place
        )
        example = 70_000 if fmt is F16 else largest(F32)
        harm = (
            f"so it saturates this conversion to {fmt.name}: {example:g} becomes {largest(fmt):g}, and not "
            "Inf. Set it just before the 8-bit conversions and clear it after them, or clamp instead."
        )
        if not served:
            message = f"FP16_OVFL is set at {where}, perhaps for an 8-bit cast in software, {harm}"
            yield finding(Trap.MODE_LEAK, Level.NOTE, self.lines[step], message, "undecided purpose")
        elif any(map(_was_cleared, states)):
            message = f"FP16_OVFL is set at {where}, and on some paths it may still be set here, {harm}"
            yield finding(Trap.MODE_LEAK, Level.NOTE, self.lines[step], message, "undecided path")
        else:
            message = f"FP16_OVFL is set at {where} for an 8-bit conversion and is still set here, {harm}"
            yield finding(Trap.MODE_LEAK, Level.WARNING, self.lines[step], message, fmt.name)

    def _feeds_only_bytes(self, step: int) -> bool:
        """Whether it is a step on the way to 8 bits, which would saturate anyway."""
        waiting, seen = [step], {step}
        while waiting:
            each = waiting.pop()
            uses = {
                use for name in self.flow.effects[each].writes for use in self.flow.uses(Value(each, name))
            }
            for use in uses - seen:
                effect = self.flow.effects[use]
                if not effect.convert:
                    return False
                seen.add(use)
                waiting += [] if narrows_to_byte(effect.convert) else [use]
        return len(seen) > 1


def _was_cleared(state: ModeState) -> bool:
    return not state.saturates and (state.set_at != START or not state.is_known)


def _guard_text(x: Estimate, end: float) -> str:
    if math.isfinite(end) and x.limits:
        return f"a clamp or a scale that lets it reach {end:g}"
    if any(not each.is_scale for each in x.limits):
        return "a clamp on one side only"
    return "no clamp and no scaling by its maximum"
