"""What an instruction's meaning rests on: the open rules, and the formats of the GPU that runs it."""

import re
from collections.abc import Iterator
from functools import lru_cache

from vcvt.asm import load_program
from vcvt.isa import INSTRUCTIONS, MODELLED_BITS, Format, Rule, Target, is_settled, rules_for
from vcvt.loader import CodeLine
from vcvt.machine import Convert, acting_rules, effect_of
from vcvt.text import listed
from vcvt.wave import AsmLine, is_matrix
from vcvt_conformance.scanning.effects import effect_of_text
from vcvt_conformance.scanning.findings import Finding, Level, Trap, finding
from vcvt_conformance.scanning.ranges import Ranges, largest, limit_near, narrows_to_byte

_BYTES = ("fp8", "bf8")
_VGPR_NUMBER = re.compile(r"(?<=\bv)\d+|(?<=\bv\[)\d+:\d+")
_EXAMPLE_CODE, _TOP_BIT = 0x40, 0x80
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
    for step, line in enumerate(lines):
        if not is_matrix(line.text) and "_cvt_" not in line.text:
            continue
        mnemonic = AsmLine(line.text.partition(" ")[0]).mnemonic
        here, there = (
            None if is_matrix(mnemonic) else effect_of_text(line.text, each).convert for each in (target, to)
        )
        is_absent = mnemonic in INSTRUCTIONS and not INSTRUCTIONS[mnemonic].exists_on(to)
        lack = f"no {mnemonic}" if is_absent else f"no such form of {mnemonic}" if here and not there else ""
        formats = (
            (name, _format(name, here, target), _format(name, there, to))
            for name in byte_formats_of(line.text)
        )
        if changed := next((each for each in formats if each[1] is not each[2]), None):
            name, old, new = changed
            limit = _limit_text(ranges, step, old, new) if ranges else ""
            absent = f" {to.name} also has {lack}." if lack else ""
            message = _change_text(old, new, target, to, is_matrix(mnemonic)) + limit + absent
            kind = "matrix instruction" if is_matrix(mnemonic) else "conversion"
            cause = f"{name if old.signed else old.name} {kind}{' with a limit' * bool(limit)}"
            yield finding(Trap.FORMAT_CHANGES, Level.WARNING, line, message, cause)
        elif lack:
            message = f"{to.name} has {lack}. Compile the kernel again for it, and compare with `vcvt diff`."
            cause = "absent instruction" if is_absent else "absent form"
            yield finding(Trap.FORMAT_CHANGES, Level.NOTE, line, message, cause)
        elif (reason := _refusal(there)) and reason != _refusal(here):
            message = f"The model of {to.name} gives this form no result: {reason}. Use another form there."
            yield finding(Trap.FORMAT_CHANGES, Level.WARNING, line, message, "refused form")


def _format(name: str, action: Convert | None, target: Target) -> Format:
    """What fp8 or bf8 stands for. In a conversion, clamp may choose another format than the GPU's own."""
    if action is None:
        return rules_for(target).format(name)
    return action.result_format if action.narrows else action.source_format


def _refusal(action: Convert | None) -> str:
    """Without the statement before it, and the advice on rules after it, which a scan cannot set."""
    return ((action and action.refusal) or "").partition(": ")[2].partition("; to assume")[0]


@lru_cache(maxsize=64)
def _change_text(old: Format, new: Format, target: Target, to: Target, multiplies: bool) -> str:
    subject = "matrix instruction reads" if multiplies else "conversion uses"
    meanings = (
        f"{code:#04x} means {old.value(code):g} here and {new.value(code):g} there".replace("nan", "NaN")
        for code in (_EXAMPLE_CODE, _TOP_BIT)
    )
    fix = (
        "Convert the stored codes and their scales with `vcvt transcode`"
        if old.signed and new.signed
        else f"Only on {(to if old.signed else target).name} does clamp choose a format. Convert in software"
    )
    return (
        f"This {subject} {old.name} on {target.name}, and {new.name} on {to.name}: "
        f"{', while '.join(meanings)}. {fix}, and change whatever else reads or writes the codes."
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
