"""The wide plans: every f32 under every scale, or under every seed that matters."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from vcvt.asm import Program, VectorStatement, compose
from vcvt.document import Block, Lines
from vcvt.errors import VcvtError, quoted, suggestion, warn_caller
from vcvt.isa import CONVERSIONS, F32, TARGETS, Instruction, Target, find_target, ones, rules_for
from vcvt.machine import Convert, bind, with_clamp
from vcvt.result import Status
from vcvt.text import counted, listed, option
from vcvt_conformance.results import CheckResult, field_text, titled
from vcvt_vectors.format import Field, Group, Sweep
from vcvt_vectors.planning import MODES, background, make_group, source_name

_KINDS = ("scales", "seeds")
_UNITS = (("years", 365 * 86400), ("days", 86400), ("hours", 3600), ("minutes", 60))


class Part(NamedTuple):
    number: int  # from 1
    of: int


@dataclass(frozen=True)
class WidePlan:
    """A sweep of the first element of an instruction, whose outer field is the scale or the seed."""

    kind: str
    group: Group
    sweep: Sweep
    part: Part

    @property
    def count(self) -> int:
        """Of all the scales or seeds."""
        return self.sweep.size >> 32

    @property
    def values(self) -> range:
        """The scales or seeds of this part, as the values of their field."""
        number, of = self.part
        return range(self.count * (number - 1) // of, self.count * number // of)

    @property
    def inputs(self) -> int:
        return len(self.values) << 32

    @property
    def title(self) -> str:
        assert self.sweep.outer is not None
        program, clamps = self.group.program, self.group.mode != MODES[0]
        return (
            f"{program.text} on {program.target.name}{', with FP16_OVFL' if clamps else ''}: every f32 in "
            f"{self.sweep.register} under all {self.count:,} {self.kind} in {field_text(self.sweep.outer)}"
        )


def wide_plan(
    wide: str,
    arch: str | None = None,
    instruction: str | None = None,
    fp16_ovfl: bool = False,
    part: object = None,
) -> WidePlan:
    if (kind := str(wide).strip().lower()) not in _KINDS:
        raise VcvtError(f"{option('wide')} takes {' or '.join(_KINDS)}, not {quoted(wide)}")
    able = [each.name for each in TARGETS if _statements(kind, each)]
    if str(arch).strip().lower() == "all":
        warn_caller(
            [f"{option('wide')} tests one GPU at a time, so {option('arch', 'all')} gives only {able[0]}"]
        )
        arch = None
    target = find_target(able[0] if arch is None else arch)
    if not (known := _statements(kind, target)):
        others = listed((option("arch", each) for each in able), "or")
        raise VcvtError(f"{target.name} has no scaled conversions; {option('wide', kind)} needs {others}")
    name = next(iter(known)) if instruction is None else str(instruction).strip().lower()
    if name not in known:
        raise VcvtError(
            f"{option('wide', kind)} cannot test {quoted(name)} on "
            f"{target.name}{suggestion(name, known, 0.9)}; it takes {', '.join(known)}"
        )
    statement = known[name]
    outer = _outer_field(kind, statement)
    sweep = Sweep(source_name(statement, 0), 32, 0, 0, ones(32 + outer.bits), outer=outer)
    group = make_group(statement, kind, background(statement), mode=MODES[fp16_ovfl], sweep=sweep)
    plan = WidePlan(kind, group, sweep, _read_part(part))
    if plan.part.of > plan.count:
        raise VcvtError(f"{option('part')} can split the {plan.count:,} {kind} into at most as many parts")
    return plan


def _statements(kind: str, target: Target) -> dict[str, VectorStatement]:
    """By the name that chooses each. The first is the usual one."""
    found = {}
    for each in CONVERSIONS:
        if each.exists_on(target) and _source(kind, each):
            found[each.name] = compose(each, target)
            if each.encodings[target.family].format_clamp and with_clamp(each, rules_for(target)):
                found[f"{each.name},clamp"] = replace(found[each.name], clamp=True)
    return found


def _outer_field(kind: str, statement: VectorStatement) -> Field:
    """The bits of the scale or the seed that count for the first element."""
    (action,) = bind(Program(statement.target, (statement,)), rules_for(statement.target))
    assert isinstance(action, Convert)
    register = source_name(statement, _source(kind, statement.instruction) or 0)
    if kind == "scales":
        return Field(register, 8, action.scale_place.offsets[0])
    top = 32 - action.elements[0].seed_shift
    bits = min(F32.mantissa_bits - action.result_format.mantissa_bits, top)
    return Field(register, bits, top - bits)


def _read_part(part: object) -> Part:
    text = (
        "/".join(map(str, part)) if isinstance(part, tuple | list) else "1/1" if part is None else str(part)
    )
    found = re.fullmatch(r"([0-9]{1,9})/([0-9]{1,9})", text.strip())
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise VcvtError(f"{option('part')} takes I/N with I from 1 to N, such as 3/16, not {quoted(part)}")
    return Part(int(found[1]), int(found[2]))


def _source(kind: str, instruction: Instruction) -> int | None:
    """The operand that the plan varies, if the instruction narrows f32 to codes that runs can hold."""
    if instruction.sources[0].format != "f32" or instruction.result.element_width > 8:
        return None
    return instruction.scale_source if kind == "scales" else instruction.seed_source


class Estimate(NamedTuple):
    plan: WidePlan
    rate: float  # inputs a second on one core
    cores: int
    left: int  # inputs of this part that no journal holds

    @property
    def lines(self) -> list[str]:
        plan, cores = self.plan, counted(self.cores, "core")
        return [
            f"Estimate: {self.left:,} inputs to go, about {duration(self.left / self.rate / self.cores)} on "
            f"{cores}, at the {self.rate / 1e9:.2g} G inputs/s that one core has just shown",
            f"At that rate all 2^{plan.sweep.width} inputs take "
            f"{duration(plan.sweep.size / self.rate)} on one core",
        ]

    def to_json(self) -> dict[str, Any]:
        plan, group = self.plan, self.plan.group
        return {
            "plan": plan.kind,
            "arch": group.program.target.name,
            "asm": group.program.text,
            "mode": group.mode,
            "against": "reference model",
            "part": plan.part.number,
            "parts": plan.part.of,
            "first": plan.values[0],
            "last": plan.values[-1],
            "whole": plan.sweep.size,
            "rate": round(self.rate),
            "cores": self.cores,
            "seconds": round(self.left / self.rate / self.cores),
        }


def duration(seconds: float) -> str:
    name, unit = next((each for each in _UNITS if seconds >= 2 * each[1]), ("seconds", 1))
    return f"{seconds / unit:.1f} {name}"


@dataclass(repr=False, kw_only=True)
class WideResult(CheckResult):
    """What the check of a wide plan found. It has no verdict if only the estimate was asked for."""

    estimate: Estimate

    _GAPS_MEAN = "this is only one part of the whole check"

    @property
    def status(self) -> Status:
        return super().status if self.groups else Status.NO_VERDICT

    def summary(self) -> Iterator[Block]:
        plan = self.estimate.plan
        lines = [
            plan.title,
            "vcvt's fast, compiled model is compared with its plain reference model.",
            "That is model against model, and says nothing about hardware.",
        ]
        if plan.part.of > 1:
            ends = " to ".join(f"{end:,}" for end in sorted({plan.values[0], plan.values[-1]}))
            lines.append(f"Part {plan.part.number:,} of {plan.part.of:,}, in which that field is {ends}")
        yield titled(lines)
        yield from (
            super().summary() if self.groups else [Lines([*self.estimate.lines, "Nothing was checked."])]
        )

    def _json(self) -> dict[str, Any]:
        return (super()._json() if self.groups else {}) | {"wide": self.estimate.to_json()}
