"""Which unsettled rules decide a single case, and each way in which its program may run under them."""

from collections.abc import Hashable, Iterator, Mapping
from functools import lru_cache
from itertools import combinations, islice, product
from typing import NamedTuple

from vcvt.asm import Program
from vcvt.errors import UndefinedResultError
from vcvt.isa import Rule, Rules, unsettled_rules
from vcvt.machine import acting_rules, effect_of, has_result
from vcvt_conformance.evidence.table import Changes, ChoiceTable, Observation
from vcvt_conformance.selecting import Model, SingleCase, Trial, attempt, known_bits, reference_model

MOST_COMBINATIONS = 1024  # of choices, for one program. Only a listing of many kinds of conversion has more

# The known bits of a result; or, where several results are right, whether it is one of them.
KnownResult = Mapping[str, int] | bool | None


class Variants(NamedTuple):
    """Each way that a program runs under the unsettled rules."""

    acting: frozenset[str]  # the rules that may change it
    by_effect: dict[Hashable, Changes]  # the fewest changes that have each effect, the fewest first


def deciding_rules(single: SingleCase, lane: int, model: Model = reference_model) -> list[str]:
    """Those with another choice that would change the result. A hardware result is no assumption."""
    program, modes = single.group.program, single.group.modes
    rivals = _rivals(program, single.rules, modes)
    if not rivals or single.origin.hardware_grade:
        return []
    assumed = _known_result(single, lane, single.rules, model)

    def is_alike(rules: Rules) -> bool:
        return _known_result(single, lane, rules, model) == assumed

    table = ChoiceTable([Observation(program, modes, single.rules, is_alike)])
    return [name for name, choices in rivals.items() if not all(table.fitting({name: c}) for c in choices)]


@lru_cache(maxsize=64)
def variants(program: Program, rules: Rules, modes: tuple[int, ...], chosen: frozenset[str]) -> Variants:
    """The `chosen` rules stay as they are."""
    others = {
        rule.name: [other[rule.name] for other in rules.alternatives(rule)]
        for rule in _doubted(rules)
        if rule.name not in chosen
    }
    # A rule may act only under another's choice, so it is also tried with every other rule changed.
    far = rules.with_choices({name: choice for name, choices in others.items() for choice in choices[:1]})
    acting = frozenset(others) & {*_rivals(program, rules, modes), *_rivals(program, far, modes)}
    found: dict[Hashable, Changes] = {}
    for changes in islice(
        _combined({n: each for n, each in others.items() if n in acting}), MOST_COMBINATIONS
    ):
        if has_result(program, other := rules.with_choices(changes)):
            found.setdefault(effect_of(program, other, modes), changes)
    return Variants(acting, found)


def _doubted(rules: Rules) -> list[Rule]:
    """The other flavour of fp8 is a fault, even on a target from which no result is published."""
    return [rule for rule in unsettled_rules(rules) if not rule.undisputed]


def _combined(others: Mapping[str, list[str]]) -> Iterator[Changes]:
    for count in range(len(others) + 1):
        for names in combinations(others, count):
            for choices in product(*(others[name] for name in names)):
                yield dict(zip(names, choices, strict=True))


def _known_result(single: SingleCase, lane: int, rules: Rules, model: Model) -> KnownResult:
    trials = [Trial(single.group, single.case, lane, mode) for mode in single.group.modes]
    if single.match != "bits" or len(trials) > 1:
        return any(attempt(trial, rules, model) is None for trial in trials)
    try:
        return known_bits(trials[0], rules, model(trials[0], rules, trials[0].inputs))
    except UndefinedResultError:
        return None


@lru_cache(maxsize=64)
def _rivals(program: Program, rules: Rules, modes: tuple[int, ...]) -> dict[str, list[str]]:
    """The other choices of each unsettled rule that acts on the program."""
    acting = acting_rules(lambda each: effect_of(program, each, modes), rules, _doubted(rules))
    return {rule.name: [other[rule.name] for other in rules.alternatives(rule)] for rule in acting}
