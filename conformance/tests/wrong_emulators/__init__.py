"""Wrong emulators: each is the reference model with one fault. docs/faults.md says what catches them."""

from vcvt.isa import RULES, TARGETS, find_target, rules_for
from wrong_emulators import arithmetic, banks, lanes, operands, reports, scaled, unsigned, wide
from wrong_emulators.fault import Fault


def _is_own(rule, target):
    """An earlier stepping has only the rules on which it differs from its chip."""
    is_inherited = target.stepping_of and rule.default(target) == rule.default(
        find_target(target.stepping_of)
    )
    return target.name in rule.targets and not is_inherited


def _rule_faults():
    for rule in RULES.values():
        targets = {choice.name: [] for choice in rule.choices}
        for target in (target for target in TARGETS if _is_own(rule, target)):
            for other in rules_for(target).alternatives(rule):
                targets[other[rule.name]].append(target.name)
        for choice, on in targets.items():
            if on:
                yield Fault(
                    f"`{rule.name}`",
                    f"`{choice}`",
                    rule=(rule.name, choice),
                    on=tuple(on),
                    sources=("the rule",),
                )


_REPORTED = {fault.name for fault in reports.EXAMPLES}

KINDS = {
    "Reported faults": list(reports.EXAMPLES),
    "Rules' alternatives": list(_rule_faults()),
    "Arithmetic": arithmetic.FAULTS + scaled.FAULTS + unsigned.FAULTS,
    "Selectors and operands": [fault for fault in operands.FAULTS if fault.name not in _REPORTED],
    "EXEC and DPP": lanes.FAULTS,
    "Wide forms and high registers": wide.FAULTS + banks.FAULTS,
}
FAULTS = {fault.name: fault for faults in KINDS.values() for fault in faults}
