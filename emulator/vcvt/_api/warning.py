"""Warnings of the public functions."""

import inspect
import warnings
from collections.abc import Iterable, Iterator, Mapping

from vcvt._errors import VcvtWarning
from vcvt._tables.rules import RULES
from vcvt._tables.targets import Target

_OWN_MODULES = ("vcvt.", "vcvt_conformance.", "contextlib")


def warn_caller(messages: Iterable[str]) -> None:
    """Warns at the user's line, however many of our functions lie between."""
    for message in messages:
        frame, level = inspect.currentframe(), 1
        while frame and str(frame.f_globals.get("__name__")).startswith(_OWN_MODULES):
            frame, level = frame.f_back, level + 1
        warnings.warn(message, VcvtWarning, stacklevel=level)


def idle_rule_warnings(choices: Mapping[str, str] | None, target: Target) -> Iterator[str]:
    """Of choices that `rules_for` has accepted. One that is the default asks for no change."""
    for name, choice in (choices or {}).items():
        if target.name not in (rule := RULES[name]).targets and choice != rule.default(target):
            where = ", ".join(rule.targets)
            yield f"the rule {name} has no effect on {target.name}, since it is a rule only of {where}"
