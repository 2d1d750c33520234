"""Which rules affect an instruction: those with a choice that makes the model treat it differently."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import cache, partial

from vcvt.asm import INLINE_TEXT, WORD_1, Program, Source, VectorStatement
from vcvt.document import Block, Heading
from vcvt.isa import BROADCAST, QUAD_PERM, RULES, Dpp, Form, Instruction, Rule, Rules, Target, rules_for
from vcvt.machine import acting_rules, effect_of
from vcvt_reports.manual.instruction.encoding import plain_form
from vcvt_reports.manual.instruction.variants import OTHER_MODES, scale_selections, selections, targets_of
from vcvt_reports.manual.sources import rule_blocks
from vcvt_vectors.planning import is_valid

_ONE = next(code for code, text in INLINE_TEXT.items() if text == "1.0")
_SGPR = 0
_ROUTINGS = (Dpp(BROADCAST.first_code), Dpp(QUAD_PERM.first_code, fetch_inactive=True))


def rules_section(instruction: Instruction, targets: list[Target]) -> Iterator[Block]:
    yield Heading(2, "Rules")
    rules = {rule: [each for each in on if each in targets] for rule, on in rules_of(instruction).items()}
    advice = "`vcvt run --rule NAME=CHOICE` tries another choice."
    yield "Whatever differs between targets or is not yet known is a named rule. " + (
        advice if any(rules.values()) else "None affects this instruction."
    )
    for rule in filter(rules.get, rules):
        yield Heading(3, rule.name)
        yield from rule_blocks(rule, rules[rule], links_probe=True)


@cache
def rules_of(instruction: Instruction) -> dict[Rule, list[Target]]:
    """With the targets on which each does."""
    found: dict[Rule, list[Target]] = {rule: [] for rule in RULES.values()}
    for target in targets_of(instruction) if instruction.converts else ():
        rules = rules_for(target)
        programs = [Program(target, (statement,)) for statement in _spellings(instruction, target)]
        for rule in acting_rules(partial(_effects, programs), rules, rules.applicable):
            found[rule].append(target)
    return {rule: targets for rule, targets in found.items() if targets}


def _spellings(instruction: Instruction, target: Target) -> list[VectorStatement]:
    """Between them they use everything that a rule can speak of."""
    plain, last = plain_form(instruction, target, Form.VOP3), selections(instruction, target)[-1]
    first, *others = plain.sources
    candidates = [
        plain,
        last,
        replace(plain, sources=(replace(first, negate=True), *others)),
        replace(last, sources=(Source(_ONE), *others)),
        replace(plain, sources=(*plain.sources[:-1], Source(_SGPR))),
        replace(plain, clamp=True),
        *scale_selections(instruction, target)[1::4],
        *(replace(plain, form=plain.encoding.forms[0], dpp=dpp) for dpp in _ROUTINGS),
        *(replace(last, sdwa_select=select) for select in (1, WORD_1)),
    ]
    return list(filter(is_valid, dict.fromkeys(candidates)))


def _effects(programs: list[Program], rules: Rules) -> Hashable:
    return tuple(effect_of(program, rules, OTHER_MODES) for program in programs)
