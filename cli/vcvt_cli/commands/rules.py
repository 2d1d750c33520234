"""`vcvt rules`."""

from vcvt.api import rule_status
from vcvt.isa import RULES, rules_for
from vcvt_cli.console import ArchOption, JsonOption, read_targets, say, say_json, say_table


def rules(arch: ArchOption = None, as_json: JsonOption = False) -> None:
    """List the named rules: their choices, each target's default, and where hardware results settle them."""
    defaults = [rules_for(target) for target in read_targets(arch)]
    document = {}
    for rule in RULES.values():
        states = {
            each.target.name: (each[rule.name], rule_status(rule, each))
            for each in defaults
            if rule in each.applicable
        }
        if not states:
            continue
        document[rule.name] = {
            "question": rule.question,
            "choices": {
                choice.name: {"meaning": choice.meaning, "source": choice.source} for choice in rule.choices
            },
            "targets": {
                name: {"default": default, "status": status} for name, (default, status) in states.items()
            },
        }
        if not as_json:
            say(f"{rule.name}: {rule.question}", "bold")
            rows = [(choice.name, f"{choice.meaning} (source: {choice.source})") for choice in rule.choices]
            say_table([], rows + [(f"on {name}", ", ".join(state)) for name, state in states.items()])
            say()
    if as_json:
        say_json({"rules": document})
