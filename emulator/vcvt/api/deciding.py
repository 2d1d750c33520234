"""Which rules decide a result: those with an alternative that would change it."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

import numpy as np

from vcvt.errors import UndefinedResultError, UnsettledRuleError
from vcvt.isa import Rule, Rules, unsettled_rules
from vcvt.machine import acting_rules

Results = Mapping[str, Any]  # ints or arrays, by register


class Decision(NamedTuple):
    rule: Rule
    alternatives: dict[str, Results | None]  # by choice, those that differ; None where there is no result


def decisions(
    run: Callable[[Rules], Results], rules: Rules, result: Results, among: Iterable[Rule]
) -> Iterator[Decision]:
    for rule in among:
        differing: dict[str, Results | None] = {}
        for alternative in rules.alternatives(rule):
            try:
                other = run(alternative)
            except UndefinedResultError:
                differing[alternative[rule.name]] = None
                continue
            if not all(np.array_equal(other[name], result[name]) for name in result):
                differing[alternative[rule.name]] = other
        if differing:
            yield Decision(rule, differing)


def require_settled(
    run: Callable[[Rules], Results], effect: Callable[[Rules], Hashable], rules: Rules, result: Results
) -> None:
    """Arrays may be large, so it runs again only under the rules that change the `effect`."""
    acting = acting_rules(effect, rules, unsettled_rules(rules))
    for rule, alternatives in decisions(run, rules, result, acting):
        raise UnsettledRuleError(
            f"this result depends on an assumption, the rule {rule.name}, and no hardware result settles it "
            f"on {rules.target.name}. {rule.question} The model assumes {rules[rule.name]}; "
            f"{' or '.join(alternatives)} would differ. Drop strict=True to accept the assumption"
        )
