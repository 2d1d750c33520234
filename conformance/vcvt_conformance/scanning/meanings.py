"""What an instruction's meaning rests on: the open rules, and the formats of the GPU that runs it."""

import re
from collections.abc import Iterator
from functools import lru_cache

from vcvt.asm import load_program
from vcvt.isa import INSTRUCTIONS, MODELLED_BITS, Format, Rule, Target, is_settled, rules_for
from vcvt.loader import CodeLine
from vcvt.machine import acting_rules, effect_of
from vcvt.text import listed
from vcvt.wave import AsmLine, is_matrix
from vcvt_conformance.scanning.findings import Finding, Level, Trap, finding
from vcvt_conformance.scanning.ranges import Ranges, largest, limit_near, narrows_to_byte

_BYTES = ("fp8", "bf8")
_VGPR_NUMBER = re.compile(r"(?<=\bv)\d+|(?<=\bv\[)\d+:\d+")
_EXAMPLE_CODE = 0x40
_MOST_FORMS = 1 << 12

_acting: dict[tuple[str, Target, int], list[Rule]] = {}


@lru_cache(maxsize=1 << 12)
def byte_formats(mnemonic: str, modifiers: str) -> tuple[str, ...]:
    """Which of fp8 and bf8 it reads or writes. An f8f6f4 form reads fp8 unless a modifier says otherwise."""
    if "f8f6f4" not in mnemonic:
        return tuple(name for name in _BYTES if name in mnemonic.split("_"))
    chosen = re.findall(r"(?:cbsz|blgp|matrix_[ab]_fmt):(?:matrix_fmt_)?(\w+)", modifiers.lower())
    names = [{"0": "fp8", "1": "bf8"}.get(each, each) for each in chosen] + ["fp8"] * (len(chosen) < 2)
    return tuple(name for name in _BYTES if name in names)


def byte_formats_of(text: str) -> tuple[str, ...]:
    mnemonic = text.partition(" ")[0]
    return byte_formats(AsmLine(mnemonic).mnemonic, text.rpartition(", ")[2] if "f8f6f4" in mnemonic else "")


def _rules_acting_on(text: str, target: Target, mode: int) -> list[Rule]:
    """Which VGPRs it names changes nothing, so the first instruction of a form answers for the others."""
    key = _VGPR_NUMBER.sub("", text), target, mode & MODELLED_BITS
    if key not in _acting:
        if len(_acting) > _MOST_FORMS:
            _acting.clear()
        program, rules = load_program(text, target), rules_for(target)
        _acting[key] = acting_rules(lambda each: effect_of(program, each, (key[2],)), rules, rules.applicable)
    return _acting[key]


def rule_findings(ranges: Ranges, to: Target | None) -> Iterator[Finding]:
    flow, target = ranges.flow, ranges.flow.target
    seen = set()
    for step, effect in enumerate(flow.effects):
        if not effect.convert or (line := flow.walk.lines[step]) in seen:
            continue
        seen.add(line)
        for mode in sorted({each.bits for each in ranges.modes.at(step)}):
            for rule in _rules_acting_on(effect.line.text, target, mode):
                if not is_settled(rule, target):
                    yield finding(Trap.OPEN_RULE, Level.NOTE, line, _open_rule_text(rule, target), rule.name)
                if to and (text := _changed_rule_text(rule, target, to)):
                    yield finding(Trap.FORMAT_CHANGES, Level.NOTE, line, text, rule.name)


@lru_cache(maxsize=1024)
def _open_rule_text(rule: Rule, target: Target) -> str:
    rules = rules_for(target)
    assumed, *others = (f"{name} ({rule.choice(name).meaning})" for name in rules.by_choice(rule))
    return (
        f"No hardware result settles the rule {rule.name} on {target.name}. {rule.question} vcvt assumes "
        f"{assumed}, but it may be {listed(others, 'or')}. Running `vcvt capture` on that GPU would settle "
        "it."
    )


@lru_cache(maxsize=1024)
def _changed_rule_text(rule: Rule, target: Target, to: Target) -> str | None:
    here, there = rule.default(target), rule.default(to)
    if here == there or to.name not in rule.targets or rule.name == "fp8-format":
        return None
    return (
        f"The models of the two GPUs differ on the rule {rule.name}. {rule.question} On {target.name}: "
        f"{rule.choice(here).meaning}. On {to.name}: {rule.choice(there).meaning}. Do not rely on either."
    )


def port_findings(
    lines: list[CodeLine], ranges: Ranges | None, target: Target, to: Target
) -> Iterator[Finding]:
    """`ranges` is there if the routine has a conversion that vcvt models."""
    here, there = rules_for(target), rules_for(to)
    for step, line in enumerate(lines):
        if not is_matrix(line.text) and "_cvt_" not in line.text:
            continue
        mnemonic = AsmLine(line.text.partition(" ")[0]).mnemonic
        changed = [name for name in byte_formats_of(line.text) if here.format(name) is not there.format(name)]
        is_absent = mnemonic in INSTRUCTIONS and not INSTRUCTIONS[mnemonic].exists_on(to)
        if changed:
            old, new = here.format(changed[0]), there.format(changed[0])
            limit = _limit_text(ranges, step, old, new) if ranges else ""
            absent = f" {to.name} also has no {mnemonic}." if is_absent else ""
            message = _change_text(old, new, target, to, is_matrix(mnemonic)) + limit + absent
            cause = f"{changed[0]} {'matrix instruction' if is_matrix(mnemonic) else 'conversion'}"
            yield finding(
                Trap.FORMAT_CHANGES, Level.WARNING, line, message, cause + " with a limit" * bool(limit)
            )
        elif is_absent:
            message = (
                f"{to.name} has no {mnemonic}. Compile the kernel again for it, and compare with `vcvt diff`."
            )
            yield finding(Trap.FORMAT_CHANGES, Level.NOTE, line, message, "absent instruction")


@lru_cache(maxsize=64)
def _change_text(old: Format, new: Format, target: Target, to: Target, multiplies: bool) -> str:
    subject = "matrix instruction reads" if multiplies else "conversion uses"
    meanings = (
        f"{code:#04x} means {old.value(code):g} here and {new.value(code):g} there".replace("nan", "NaN")
        for code in (_EXAMPLE_CODE, old.sign_bit)
    )
    return (
        f"This {subject} {old.name} on {target.name}, "
        f"and {new.name} on {to.name}: {', while '.join(meanings)}. Convert the stored codes and their "
        "scales with `vcvt transcode`, and change whatever else reads or writes them."
    )


def _limit_text(ranges: Ranges, step: int, old: Format, new: Format) -> str:
    action = ranges.flow.effects[step].convert
    if action is None or not narrows_to_byte(action) or largest(old) == largest(new):
        return ""
    if not (
        limit := limit_near(
            ranges.bounds.quickly_narrowed(step, action.elements[0], largest(old)), largest(old)
        )
    ):
        return ""
    harm = (
        "which is past the largest value there" if largest(old) > largest(new) else "which wastes range there"
    )
    return (
        f" The {'scale' if limit.is_scale else 'clamp'} at {ranges.lines[limit.step].place} aims at "
        f"{largest(old):g}, {harm}; make it {largest(new):g}."
    )
