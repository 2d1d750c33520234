"""Which unsettled rules decide a single case: those with another choice that would change its result."""

from collections.abc import Mapping
from functools import lru_cache

from vcvt._api.decisions import unsettled_rules
from vcvt._asm.program import Program
from vcvt._errors import UndefinedResultError
from vcvt._tables.rules import Rules
from vcvt_conformance._matching import Trial, attempt, effect_of, reference_model
from vcvt_conformance._singles import Single

# The known bits of a result; or, where several results are right, whether it is one of them.
Sight = Mapping[str, int] | bool | None


def deciding_rules(single: Single, lane: int) -> dict[str, dict[str, Sight]]:
    """By rule, then by choice, what the other choices give. A hardware result is no assumption."""
    rivals = _rivals(single.group.program, single.rules, single.group.modes)
    if not rivals or single.origin.hardware_grade:
        return {}
    assumed, found = _sight(single, lane, single.rules), dict[str, dict[str, Sight]]()
    for name, rules in rivals:
        if (other := _sight(single, lane, rules)) != assumed:
            found.setdefault(name, {})[rules[name]] = other
    return found


def _sight(single: Single, lane: int, rules: Rules) -> Sight:
    trials = [Trial(single.group, single.case, lane, mode) for mode in single.group.modes]
    if single.match != "bits" or len(trials) > 1:
        return any(attempt(trial, rules, reference_model) is None for trial in trials)
    try:
        result = reference_model(trials[0], rules, trials[0].inputs)
    except UndefinedResultError:
        return None
    return {name: result[name] & mask for name, mask in single.masks.items()}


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
