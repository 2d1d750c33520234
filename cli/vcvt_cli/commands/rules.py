"""`vcvt rules`."""

from vcvt import list_rules
from vcvt_cli.console import ArchOption, JsonOption, say_json, show


def rules(arch: ArchOption = None, as_json: JsonOption = False) -> None:
    """List the named rules: their choices, each target's default, and where hardware results settle them."""
    found = list_rules(arch)
    if as_json:
        say_json(found.to_json())
    else:
        show(found.summary())
