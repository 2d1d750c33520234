"""Reads the evidence index, which `vcvt vectors index` computes from the shipped vectors."""

import json
from functools import cache
from importlib import resources
from typing import TypedDict

from vcvt.isa.questions import Rule
from vcvt.isa.records import Instruction
from vcvt.isa.rules import Rules
from vcvt.isa.targets import Target


class Witness(TypedDict):
    """Some hardware results from one source."""

    grade: str
    source: str
    results: int


class RuleEvidence(TypedDict):
    settled: bool
    contradicted: dict[str, list[Witness]]  # by choice


class TargetEvidence(TypedDict):
    rules: dict[str, RuleEvidence]
    paths: dict[str, dict[str, list[Witness]]]  # by instruction, then by the model's reason


@cache
def evidence_index() -> dict[str, TargetEvidence]:
    text = resources.files(__package__).joinpath("evidence.json").read_text(encoding="utf-8")
    index: dict[str, TargetEvidence] = json.loads(text)
    return index


def rule_evidence(rule: Rule, target: Target) -> RuleEvidence:
    if target.only:
        return {"settled": False, "contradicted": {}}
    return evidence_index()[target.name]["rules"][rule.name]


def path_evidence(instruction: Instruction, target: Target) -> dict[str, list[Witness]]:
    """By the model's reason."""
    return {} if target.only else evidence_index()[target.name]["paths"].get(instruction.evidence_name, {})


def is_settled(rule: Rule, target: Target) -> bool:
    return rule_evidence(rule, target)["settled"]


def unsettled_rules(rules: Rules) -> list[Rule]:
    return [rule for rule in rules.applicable if not is_settled(rule, rules.target)]
