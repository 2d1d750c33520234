"""The wide plans: every f32 under every scale, or under every seed that matters."""

from dataclasses import dataclass
from typing import NamedTuple

from vcvt.asm import compose
from vcvt.errors import VcvtError, quoted, suggestion
from vcvt.isa import CONVERSIONS, F32, Instruction, Target, find_target, ones
from vcvt_vectors.format import Field, Group, Sweep
from vcvt_vectors.planning import MODES, background, make_group, result_format, source_name

_DEFAULTS = {"scales": ("gfx950", "v_cvt_scalef32_pk_fp8_f32"), "seeds": ("gfx942", "v_cvt_sr_fp8_f32")}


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
        register, bits, shift = self.sweep.outer
        program, clamps = self.group.program, self.group.mode != MODES[0]
        return (
            f"{program.text} on {program.target.name}{', with FP16_OVFL' * clamps}: every f32 in "
            f"{self.sweep.register} under all {self.count:,} {self.kind} in "
            f"{register}[{shift + bits - 1}:{shift}]"
        )


def wide_plan(
    kind: str, target: Target | None, name: str | None, fp16_ovfl: bool, part: Part | None = None
) -> WidePlan:
    if kind not in _DEFAULTS:
        raise VcvtError(f"--wide takes {' or '.join(_DEFAULTS)}, not {quoted(kind)}")
    target, name = target or find_target(_DEFAULTS[kind][0]), _DEFAULTS[kind][1] if name is None else name
    known = {each.name: each for each in CONVERSIONS if each.exists_on(target) and _source(kind, each)}
    if not known:
        raise VcvtError(f"{target.name} has no scaled conversions; --wide {kind} needs --arch gfx950")
    if name not in known:
        raise VcvtError(
            f"--wide {kind} cannot sweep {quoted(name)} on {target.name}{suggestion(name, known, 0.9)}; "
            f"it takes {', '.join(known)}"
        )
    statement = compose(known[name], target)
    register = source_name(statement, _source(kind, known[name]) or 0)
    seed_bits = F32.mantissa_bits - result_format(statement).mantissa_bits  # the seed's top ones
    outer = Field(register, 8, 23) if kind == "scales" else Field(register, seed_bits, 32 - seed_bits)
    sweep = Sweep(source_name(statement, 0), 32, 0, 0, ones(32 + outer.bits), outer=outer)
    group = make_group(statement, kind, background(statement), mode=MODES[fp16_ovfl], sweep=sweep)
    plan = WidePlan(kind, group, sweep, part or Part(1, 1))
    if plan.part.of > plan.count:
        raise VcvtError(f"--part can split the {plan.count:,} {kind} into at most as many parts")
    return plan


def _source(kind: str, instruction: Instruction) -> int | None:
    """The operand that the plan varies, if the instruction narrows f32 to codes that runs can hold."""
    if instruction.sources[0].format != "f32" or instruction.result.element_width > 8:
        return None
    return instruction.scale_source if kind == "scales" else instruction.seed_source
