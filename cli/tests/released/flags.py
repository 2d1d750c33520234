"""Each command's arguments and options, as its help shows them."""

import re
from itertools import takewhile

from rich.text import Text

_PANEL = re.compile(r"^╭─ (\w+).*?\n(.*?)^╰", re.DOTALL | re.MULTILINE)
_FLAG = re.compile(r"--?[a-z][a-z0-9-]*")


def describe_commands(run, words=()):
    """`run` takes vcvt's arguments. Gives the description of each command under `words`, by its name."""
    outcome = run(*words, "--help")
    assert outcome.status == 0, outcome.err
    description, found = {"arguments": [], "options": {}}, {}
    for title, body in _PANEL.findall(Text.from_ansi(outcome.out).plain):
        for row in body.splitlines():
            if row.startswith("│" + " " * 6):  # the rest of a long description
                continue
            cells = re.split(r" {2,}", row.strip("│* "))
            need = "required" if row.startswith("│ *") else "optional"
            if title == "Commands":
                found |= describe_commands(run, (*words, cells[0]))
            elif title == "Arguments":
                description["arguments"].append(need + " list" * ("<list" in row or "..." in cells[0]))
            else:
                first, *others = takewhile(_FLAG.fullmatch, re.split(r"[ ,]+", " ".join(cells)))
                # An option that lacks its value is refused before the help is shown.
                kind = "value" if run(*words, "--help", first).status else "switch"
                description["options"][first] = f"{need} {kind}"
                description["options"] |= dict.fromkeys(others, f"short for {first}")
    return {" ".join(("vcvt", *words)): description, **found}


def breaks(released, present):
    for command, old in released.items():
        if command not in present:
            yield f"{command} is gone"
            continue
        before, after = _places(old), _places(present[command])
        for name, kind in before.items():
            relaxed = kind.replace("required", "optional")
            if after.get(name) not in (kind, relaxed, f"{kind} list", f"{relaxed} list"):
                yield f"{command} {name}: {kind} has become {after.get(name, 'absent')}"
        for name, kind in after.items():
            if name not in before and kind.startswith("required"):
                yield f"{command} {name} is new and required"


def _places(description):
    arguments = {f"argument {number}": kind for number, kind in enumerate(description["arguments"], 1)}
    return arguments | description["options"]
