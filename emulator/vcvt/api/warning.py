"""The warning of a rule that has no effect."""

from collections.abc import Iterator, Mapping

from vcvt.isa import RULES, Target


def idle_rule_warnings(choices: Mapping[str, str] | None, target: Target) -> Iterator[str]:
    """Of choices that `rules_for` has accepted. One that is the default asks for no change."""
    for name, choice in (choices or {}).items():
        if target.name not in (rule := RULES[name]).targets and choice != rule.default(target):
            where = ", ".join(rule.targets)
            yield f"the rule {name} has no effect on {target.name}, since it is a rule only of {where}"
