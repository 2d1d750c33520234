"""Which unsettled rules decide a single case: those with another choice that would change its result."""

from collections.abc import Hashable, Iterator, Mapping
from functools import lru_cache
from itertools import combinations, islice, product
from typing import NamedTuple

from vcvt.api import unsettled_rules
from vcvt.asm import Program
from vcvt.errors import UndefinedResultError
from vcvt.isa import Rules, rules_for
from vcvt.machine import effect_of, has_result
from vcvt_conformance.selecting import (
    SingleCase,
    Trial,
    attempt,
    known_bits,
    reference_model,
)

MOST_COMBINATIONS = 1024  # of choices, for one program. Only a listing of many kinds of conversion has more

# The known bits of a result; or, where several results are right, whether it is one of them.
KnownResult = Mapping[str, int] | bool | None


class Variant(NamedTuple):
    """The rules in force, with other choices for some of the unsettled ones."""

    changes: Mapping[str, str]
    rules: Rules


def deciding_rules(single: SingleCase, lane: int) -> list[str]:
    """A hardware result is no assumption, so no rule decides it."""
    rivals = _rivals(single.group.program, single.rules, single.group.modes)
    if not rivals or single.origin.hardware_grade:
        return []
    assumed = _sight(single, lane, single.rules)
    return list(dict.fromkeys(name for name, rules in rivals if _sight(single, lane, rules) != assumed))


@lru_cache(maxsize=64)
def variants(program: Program, rules: Rules, modes: tuple[int, ...], chosen: frozenset[str]) -> list[Variant]:
    """Each way that the program runs under the unsettled rules but the `chosen`, fewest changes first."""
    others = {
        rule.name: [other[rule.name] for other in rules.alternatives(rule)]
        for rule in unsettled_rules(rules)
        if rule.name not in chosen
    }
    # A rule may act only under another's choice, so it is also tried with every other rule changed.
    far = _changed(rules, {name: choice for name, choices in others.items() for choice in choices[:1]})
    acting = {name for start in (rules, far) for name, _ in _rivals(program, start, modes)}
    found: dict[Hashable, Variant] = {}
    for changes in islice(
        _changes({n: each for n, each in others.items() if n in acting}), MOST_COMBINATIONS
    ):
        if has_result(program, other := _changed(rules, changes)):
            found.setdefault(effect_of(program, other, modes), Variant(changes, other))
    return list(found.values())


def _changed(rules: Rules, changes: Mapping[str, str]) -> Rules:
    return rules_for(rules.target, {**rules.changed, **changes})


def _changes(others: Mapping[str, list[str]]) -> Iterator[dict[str, str]]:
    for count in range(len(others) + 1):
        for names in combinations(others, count):
            for choices in product(*(others[name] for name in names)):
                yield dict(zip(names, choices, strict=True))


def _sight(single: SingleCase, lane: int, rules: Rules) -> KnownResult:
    trials = [Trial(single.group, single.case, lane, mode) for mode in single.group.modes]
    if single.match != "bits" or len(trials) > 1:
        return any(attempt(trial, rules, reference_model) is None for trial in trials)
    try:
        return known_bits(trials[0], rules, reference_model(trials[0], rules, trials[0].inputs))
    except UndefinedResultError:
        return None


@lru_cache(maxsize=64)
def _rivals(program: Program, rules: Rules, modes: tuple[int, ...]) -> list[tuple[str, Rules]]:
    """The other choices under which the program is bound to other steps. The rest need no evaluation."""
    assumed = effect_of(program, rules, modes)
    return [
        (rule.name, other)
        for rule in unsettled_rules(rules)
        for other in rules.alternatives(rule)
        if effect_of(program, other, modes) != assumed
    ]
