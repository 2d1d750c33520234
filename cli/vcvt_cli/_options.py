"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from vcvt._errors import VcvtError, quoted
from vcvt._tables.rules import check_choices
from vcvt._tables.targets import TARGETS, Target, find_target

PathsArgument = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[PATH]...", help="Vector files or folders. By default, the shipped ones.", show_default=False
    ),
]
RuleOption = Annotated[
    list[str] | None,
    typer.Option(
        "--rule", metavar="NAME=CHOICE", help="Use another choice for a rule; 'vcvt rules' lists them."
    ),
]
LikeOption = Annotated[
    str | None,
    typer.Option(metavar="GPU", help="Compare with this target's model, whatever the files' arch."),
]
QuickOption = Annotated[
    bool, typer.Option("--quick", help="Take only the ends of each run and a seeded sample.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
ThreadsOption = Annotated[
    int | None, typer.Option(min=1, max=4096, metavar="N", help="By default, all cores.")
]


def read_choices(settings: list[str] | None) -> dict[str, str]:
    choices: dict[str, str] = {}
    for setting in settings or ():
        name, equals, choice = (part.strip() for part in setting.lower().partition("="))
        if not equals:
            raise VcvtError(f"--rule takes NAME=CHOICE, not {quoted(setting)}; 'vcvt rules' lists them")
        if choices.setdefault(name, choice) != choice:
            raise VcvtError(f"--rule gives {quoted(name)} two different choices")
    return check_choices(choices)


def read_paths(arguments: list[str] | None) -> list[Path]:
    if "" in (arguments or ()):  # often an unset shell variable; as a Path it would mean this folder
        raise VcvtError("a path is empty")
    return [Path(argument) for argument in arguments or ()]


def read_target(arch: str | None) -> Target | None:
    """None for all of them."""
    return None if arch is None or arch.strip().lower() == "all" else find_target(arch)


def read_targets(arch: str | None) -> list[Target]:
    target = read_target(arch)
    return [target] if target else list(TARGETS)
