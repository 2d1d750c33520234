"""Rules, and the choice for each that is in force on a target."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from vcvt.errors import VcvtError, quoted, suggestion
from vcvt.isa.formats import FLAVOURS, Format
from vcvt.isa.questions import COMMON_RULES, Rule
from vcvt.isa.questions_gfx1250 import GFX1250_RULES
from vcvt.isa.targets import Target
from vcvt.text import listed

_RULES = (*COMMON_RULES, *GFX1250_RULES)
RULES = {rule.name: rule for rule in _RULES}


@dataclass(frozen=True, eq=False)
class Rules:
    """A choice for every rule, on one target. Make one with `rules_for`."""

    target: Target
    choices: Mapping[str, str]

    def __reduce__(self) -> tuple[object, ...]:
        """Caches know rules by identity, so another process must make each set only once."""
        return rules_for, (self.target, self.changed)

    def __getitem__(self, name: str) -> str:
        return self.choices[name]

    def format(self, name: str) -> Format:
        return FLAVOURS[self["fp8-format"]][name]

    @property
    def applicable(self) -> list[Rule]:
        return [rule for rule in _RULES if self.target.ruled_as in rule.targets]

    @property
    def changed(self) -> dict[str, str]:
        return {rule.name: self[rule.name] for rule in _RULES if self[rule.name] != rule.default(self.target)}

    def with_choices(self, choices: Mapping[str, str]) -> "Rules":
        return _with_choices(self, tuple(choices.items()))

    def by_choice(self, rule: Rule) -> dict[str, "Rules"]:
        """These rules, and then these with each other choice for one of them."""
        return {each[rule.name]: each for each in (self, *self.alternatives(rule))}

    def alternatives(self, rule: Rule) -> Iterator["Rules"]:
        """These rules with each other choice for one of them."""
        for choice in rule.choices:
            if choice.name != self[rule.name] and self.target.ruled_as in choice.targets:
                yield self.with_choices({rule.name: choice.name})


def check_choices(chosen: object) -> dict[str, str]:
    if not isinstance(chosen, Mapping):
        raise VcvtError(f"rules must map rule names to choices, not {quoted(chosen)}")
    for name, choice in chosen.items():
        if name not in RULES:
            hint = suggestion(name, RULES)
            raise VcvtError(f"unknown rule {quoted(name)}{hint}; the rules are {', '.join(RULES)}")
        known = [option.name for option in RULES[name].choices]
        if not isinstance(choice, str) or choice not in known:
            raise VcvtError(f"rule {name} has no choice {quoted(choice)}; choose from {', '.join(known)}")
    return dict(chosen)


def rules_for(target: Target, chosen: Mapping[str, str] | None = None) -> Rules:
    """The target's defaults with the given choices. A rule that does not touch the target has no effect."""
    return _rules_for(target, () if chosen is None else tuple(sorted(check_choices(chosen).items())))


@lru_cache(maxsize=4096)
def _with_choices(rules: Rules, choices: tuple[tuple[str, str], ...]) -> Rules:
    """Caches know rules by identity, so equal choices give one object, however they were reached."""
    return rules_for(rules.target, rules_for(rules.target, rules.changed | dict(choices)).changed)


@lru_cache(maxsize=512)
def _rules_for(target: Target, chosen: tuple[tuple[str, str], ...]) -> Rules:
    defaults = {rule.name: rule.default(target) for rule in _RULES}
    return Rules(
        target, defaults | {name: choice for name, choice in chosen if target.ruled_as in RULES[name].targets}
    )


def idle_rule_warnings(chosen: Mapping[str, str] | None, targets: Iterable[Target]) -> Iterator[str]:
    """Of choices that `check_choices` has accepted. One that is the default asks for no change."""
    by_name = {target.name: target for target in targets}
    for name, choice in (chosen or {}).items():
        rule = RULES[name]
        if all(target.ruled_as not in rule.targets for target in by_name.values()) and any(
            choice != rule.default(target) for target in by_name.values()
        ):
            here, where = listed(by_name, "or"), listed(rule.targets)
            yield f"the rule {name} has no effect on {here}, since it is a rule only of {where}"
