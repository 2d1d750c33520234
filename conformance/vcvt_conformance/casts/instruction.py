"""One element of an instruction, on the fast path."""

from dataclasses import replace
from functools import partial

import numpy as np

from vcvt import fast
from vcvt.errors import VcvtError, quoted, suggestion
from vcvt.fast import BLOCK, Words, convert_blocks, general_constants
from vcvt.isa import (
    FP16_OVFL,
    INSTRUCTIONS,
    TARGETS,
    Instruction,
    Operation,
    Rounding,
    Rules,
    Target,
    rules_for,
)
from vcvt.machine import Arithmetic, arithmetic_for, with_clamp
from vcvt.reference import random_bits
from vcvt.text import listed, option
from vcvt_conformance.casts.cast import Cast, CastKind, CastSettings, CastSpec, Job
from vcvt_conformance.code_arrays import Integers

CLAMP = "clamp"  # the option of the forms in which that modifier may choose another format


def instruction_spec(target: Target, name: str, settings: CastSettings) -> CastSpec:
    instruction, rules = _find_conversion(name, target), rules_for(target, settings.rules)
    how = _arithmetic(instruction, rules, settings)
    wide, narrow = (how.source, how.result) if how.narrows else (how.result, how.source)
    widens = instruction.operation is Operation.WIDEN
    is_idle = how == _arithmetic(instruction, rules, replace(settings, flags=settings.flags - {CLAMP}))
    return CastSpec(
        partial(_make, instruction, rules),
        narrow,
        (wide,),
        widens,
        ("rule", *options_of(instruction, target)),
        idle_flags=(CLAMP,) if is_idle else (),
        rules=_acting_rules(instruction, rules, settings),
        target=target,
    )


def _arithmetic(instruction: Instruction, rules: Rules, settings: CastSettings) -> Arithmetic:
    variant = with_clamp(instruction, rules) if CLAMP in settings.flags else None
    return arithmetic_for(variant or instruction, rules, settings.mode)


def _acting_rules(instruction: Instruction, rules: Rules, settings: CastSettings) -> tuple[str, ...]:
    how = _arithmetic(instruction, rules, settings)
    return tuple(
        rule.name
        for rule in rules.applicable
        if any(_arithmetic(instruction, other, settings) != how for other in rules.alternatives(rule))
    )


def options_of(instruction: Instruction, target: Target) -> tuple[str, ...]:
    operands = {"random-bits": instruction.seed_source, "scale": instruction.scale_source}
    names = [name for name, source in operands.items() if source is not None]
    return ("fp16-ovfl", *names, *[CLAMP] * instruction.encodings[target.family].format_clamp)


def _find_conversion(name: str, target: Target) -> Instruction:
    known = {key: each for key, each in INSTRUCTIONS.items() if each.converts}
    if name not in known:
        raise VcvtError(f"{quoted(name)} is no conversion instruction{suggestion(name, known)}")
    if not known[name].exists_on(target):
        others = [each.name for each in TARGETS if known[name].exists_on(each)]
        raise VcvtError(f"{target.name} has no {name}; {listed(others)} {'have' if others[1:] else 'has'}")
    return known[name]


def _make(instruction: Instruction, rules: Rules, job: Job) -> Cast:
    settings = job.settings
    if instruction.seed_source is not None and settings.random_bits is None:
        raise VcvtError(
            f"{instruction.name} needs its seed operand; give {option('random_bits')}, such as 0x9e3779b9"
        )
    how, is_scaled = _arithmetic(instruction, rules, settings), instruction.scale_source is not None
    title = [f"the model of {rules.target.title}"]
    title += ["with FP16_OVFL"] if settings.mode & FP16_OVFL else []
    title += ["with clamp"] if CLAMP in settings.flags else []
    title += [f"{name}={choice}" for name, choice in rules.changed.items()]
    convert = partial(_convert, how, settings.random_bits or 0, settings.scale, is_scaled)
    cast = job.cast(CastKind.MODEL, ", ".join(title), convert)
    # Where two elements share a seed, this is the one that gets its top half.
    return cast if cast.seed is None else replace(cast, seed=random_bits(cast.seed, how))


def _convert(how: Arithmetic, seed: int, scale: int, is_scaled: bool, bits: Words) -> Integers:
    seeds, blocks = np.full(BLOCK, seed, np.uint32), -(-bits.size // BLOCK)
    if how.result.width > 8:
        padded = np.resize(bits, blocks * BLOCK) if bits.size % BLOCK else bits
        results = np.empty_like(padded)
        convert_blocks(padded, seeds, np.full_like(padded, scale), general_constants(how), results)
        return results[: bits.size]
    codes = np.empty(bits.size, np.uint8)
    seed_operand = None if how.rounding is Rounding.NEAREST else seeds[:1]
    scale_operand = np.array(scale, np.uint8) if is_scaled else None
    values = bits.astype(f"u{how.source.width // 8}", copy=False)
    fast.map_lanes(fast.Conversion(how, how.source), (values, seed_operand, scale_operand), codes)
    return codes
