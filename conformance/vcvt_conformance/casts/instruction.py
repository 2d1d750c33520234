"""One element of an instruction, on the fast path."""

from functools import partial

import numpy as np

from vcvt import fast
from vcvt.errors import VcvtError, quoted, suggestion
from vcvt.fast import BLOCK, Words, convert_blocks, general_constants
from vcvt.isa import (
    DEFAULT_MODE,
    FP16_OVFL,
    INSTRUCTIONS,
    Instruction,
    Operation,
    Rounding,
    Rules,
    Target,
    rules_for,
)
from vcvt.machine import Arithmetic, arithmetic_for
from vcvt.text import option
from vcvt_conformance.casts.cast import Cast, CastKind, CastSettings, CastSpec, Job
from vcvt_conformance.code_arrays import Integers


def instruction_spec(target: Target, name: str, settings: CastSettings) -> CastSpec:
    instruction, rules = _find_conversion(name, target), rules_for(target, settings.rules)
    how = arithmetic_for(instruction, rules, DEFAULT_MODE)
    wide, narrow = (how.source, how.result) if how.narrows else (how.result, how.source)
    widens = instruction.operation is Operation.WIDEN
    options, acting = ("rule", *options_of(instruction)), _acting_rules(instruction, rules, settings.mode)
    return CastSpec(
        partial(_make, instruction, rules), narrow, (wide,), widens, options, rules=acting, target=target
    )


def _acting_rules(instruction: Instruction, rules: Rules, mode: int) -> tuple[str, ...]:
    how = arithmetic_for(instruction, rules, mode)
    return tuple(
        rule.name
        for rule in rules.applicable
        if any(arithmetic_for(instruction, other, mode) != how for other in rules.alternatives(rule))
    )


def options_of(instruction: Instruction) -> tuple[str, ...]:
    operands = {"random-bits": instruction.seed_source, "scale": instruction.scale_source}
    return ("fp16-ovfl", *(name for name, source in operands.items() if source is not None))


def _find_conversion(name: str, target: Target) -> Instruction:
    known = {key: each for key, each in INSTRUCTIONS.items() if each.converts}
    if name not in known:
        raise VcvtError(f"{quoted(name)} is no conversion instruction{suggestion(name, known)}")
    if not known[name].exists_on(target):
        raise VcvtError(f"{target.name} has no {name}; {' and '.join(known[name].only_on)} has")
    return known[name]


def _make(instruction: Instruction, rules: Rules, job: Job) -> Cast:
    settings = job.settings
    if instruction.seed_source is not None and settings.random_bits is None:
        raise VcvtError(
            f"{instruction.name} needs its seed operand; give {option('random_bits')}, such as 0x9e3779b9"
        )
    how, is_scaled = arithmetic_for(instruction, rules, settings.mode), instruction.scale_source is not None
    title = [f"the model of {rules.target.title}"]
    title += ["with FP16_OVFL"] if settings.mode & FP16_OVFL else []
    title += [f"{name}={choice}" for name, choice in rules.changed.items()]
    convert = partial(_convert, how, settings.random_bits or 0, settings.scale, is_scaled)
    return job.cast(CastKind.MODEL, ", ".join(title), convert)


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
