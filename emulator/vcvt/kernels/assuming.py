"""The open rules that a kernel's results may rest on, and whether they do."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

import numpy as np

from vcvt.asm import load_program
from vcvt.backends import Dispatch, Stop
from vcvt.errors import UnsettledRuleError
from vcvt.isa import APPROXIMATION, Dpp, Rule, Rules, ones, unsettled_rules
from vcvt.machine import Wave, acting_rules, effect_of, routing
from vcvt.text import option
from vcvt.wave import Usage

ERRORS = dict(zip((each.name for each in APPROXIMATION.choices), (0, 1, -1), strict=True))


def acting_on(rules: Rules, wave_size: int, usage: Usage, among: Iterable[Rule]) -> list[Rule]:
    """Those with a choice that changes one of the kernel's instructions."""
    conversions, dpps = frozenset(usage.conversions), frozenset(usage.dpps)
    return list(_acting_on(rules, wave_size, conversions, dpps, frozenset(usage.rules), tuple(among)))


@lru_cache(maxsize=256)
def _acting_on(
    rules: Rules,
    size: int,
    conversions: frozenset[tuple[str, int]],
    dpps: frozenset[Dpp],
    names: frozenset[str],
    among: tuple[Rule, ...],
) -> list[Rule]:
    wave = Wave(size, ones(size), rules.target.family)

    def effect(each: Rules) -> Hashable:
        effects = (effect_of(load_program(text, rules.target), each, (mode,)) for text, mode in conversions)
        return *effects, *(wave.route(routing(dpp, each)) for dpp in dpps), *(each[name] for name in names)

    return acting_rules(effect, rules, among)


def assumptions(dispatch: Dispatch, usage: Usage) -> list[Rule]:
    rules, wave_size = dispatch.rules, dispatch.code.descriptor.wave_size
    return acting_on(rules, wave_size, usage, unsettled_rules(rules)) + (
        [APPROXIMATION] if usage.approximates else []
    )


def run_strictly(dispatch: Dispatch, run: Callable[[Dispatch], Usage]) -> Usage:
    """Runs it again under each other choice. If one changes any byte, the arrays are left as they were."""
    memory = [each.data[each.writable_from :] for each in dispatch.regions if each.writable_from < each.size]

    def restore(contents: list[np.ndarray]) -> None:
        for data, content in zip(memory, contents, strict=True):
            data[:] = content

    def differs(other: Dispatch) -> bool:
        restore(before)
        try:
            run(other)
        except Stop:
            return True
        return not all(map(np.array_equal, memory, after))

    before = [each.copy() for each in memory]
    usage = run(dispatch)
    after, final = [each.copy() for each in memory], before
    try:
        for rule in assumptions(dispatch, usage):
            if differing := [choice for choice, other in _alternatives(dispatch, rule) if differs(other)]:
                raise UnsettledRuleError(
                    f"what {dispatch.code.name} stores depends on an assumption, the rule {rule.name}, and "
                    f"no hardware result settles it on {dispatch.rules.target.name}. {rule.question} Under "
                    f"{' or '.join(differing)} it would differ, or have no result. Drop "
                    f"{option('strict', True)} to accept the assumption"
                )
        final = after
    finally:
        restore(final)
    return usage


def _alternatives(dispatch: Dispatch, rule: Rule) -> Iterator[tuple[str, Dispatch]]:
    if rule is APPROXIMATION:
        return (
            (choice, replace(dispatch, error=error))
            for choice, error in ERRORS.items()
            if error != dispatch.error
        )
    return ((other[rule.name], replace(dispatch, rules=other)) for other in dispatch.rules.alternatives(rule))
