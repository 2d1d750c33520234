"""`vcvt rules`."""

from vcvt import list_rules
from vcvt_cli.console import ArchOption, JsonOption, say_json, show


def rules(arch: ArchOption = None, as_json: JsonOption = False) -> None:
    """List the points on which GPUs differ or sources disagree, and what the model does on each.

    Each is called a rule. Other commands take --rule NAME=CHOICE to try another answer.
    """
    found = list_rules(arch)
    if as_json:
        say_json(found.to_json())
    else:
        show(found.summary())
