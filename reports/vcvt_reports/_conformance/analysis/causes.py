"""Causes that both cases and sweeps may have. In their texts A is the record, and B the model."""

from collections.abc import Mapping
from typing import NamedTuple

from vcvt._tables.rules import RULES, Rules, rules_for
from vcvt_conformance._diff.diagnosis.traits import Cause
from vcvt_conformance._results import Block, Mismatch, Report

_NO_RESULT = ("refuse", "undefined")


class Share(NamedTuple):
    cause: Cause
    inputs: int
    example: Mismatch | Block


def suspected_rules(report: Report) -> dict[str, str]:
    """Only the choices that probes or a recheck bear out, since some other one may fit by chance."""
    answers = (answer for each in report.questionnaires for answer in each.answers)
    supported = {each.rule.name: each.supported[0] for each in answers if len(each.supported) == 1}
    return supported | dict(report.remedy.rules if report.remedy else {})


def rule_trials(rules: Rules, suspects: Mapping[str, str]) -> list[tuple[Cause, Rules]]:
    """Each suspected change alone, and then each with those before it. The first that fits is the cause."""
    # A form that the model refuses is never checked, and a choice with no result explains none.
    changes = [
        (name, suspects[name])
        for name in RULES
        if name in suspects
        and rules[name] not in (suspects[name], "refuse")
        and suspects[name] not in _NO_RESULT
    ]
    trials = [[change] for change in changes] + [changes[:stop] for stop in range(2, len(changes) + 1)]
    return [
        (_cause(rules, *each[-1]), rules_for(rules.target, {**rules.choices, **dict(each)}))
        for each in trials
    ]


def _cause(rules: Rules, name: str, choice: str) -> Cause:
    recorded, modelled = (RULES[name].choice(each).meaning for each in (choice, rules[name]))
    return Cause(f"{name}={choice}", f"{RULES[name].question} For A: {recorded}. For B: {modelled}")
