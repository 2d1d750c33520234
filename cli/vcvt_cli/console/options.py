"""Options that several commands share, and how their values are read."""

import shlex
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import typer

from vcvt.arguments import as_path
from vcvt.errors import VcvtError, quoted
from vcvt.isa import check_choices
from vcvt_cli.guards import FileKind
from vcvt_conformance.selecting import DEFAULT_SAMPLES, MOST_SAMPLES

PathsArgument = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[PATH]...",
        help="Files or folders of test vectors. By default, those that come with vcvt.",
        show_default=False,
    ),
]
ArchOption = Annotated[
    list[str] | None,
    typer.Option("--arch", metavar="GPU", help="Only this GPU, such as gfx942 or mi300x. May be repeated."),
]
RuleOption = Annotated[
    list[str] | None,
    typer.Option(
        "--rule",
        metavar="NAME=CHOICE",
        help="Make the model behave another way, where GPUs differ or sources disagree; 'vcvt "
        "rules' lists the names and choices.",
    ),
]
LikeOption = Annotated[
    str | None,
    typer.Option(
        metavar="GPU", help="Compare with the model of this GPU, whichever GPU the files are about."
    ),
]
QuickOption = Annotated[
    bool,
    typer.Option("--quick", help="Try only the inputs at which a result changes, and a fixed random sample."),
]
OnlyOption = Annotated[
    list[str] | None,
    typer.Option(metavar="INSTRUCTION", help="Only this instruction; * matches any text. May be repeated."),
]
SamplesOption = Annotated[
    int | None,
    typer.Option(
        min=0,
        max=MOST_SAMPLES,
        metavar="N",
        help="How many random inputs to take from each sweep (a test of every value of an operand), "
        f"besides those at which the result changes. By default, {DEFAULT_SAMPLES}.",
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
ThreadsOption = Annotated[
    int | None,
    typer.Option(
        min=1, max=4096, metavar="N", help="How many CPU threads to use. By default, one for each core."
    ),
]
ClusterOption = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", help="Run on this Dask scheduler: HOST:PORT, or its scheduler file."),
]
JournalOption = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE",
        help="Save the progress in this file, so that the same command resumes if it is stopped.",
    ),
]


# The keyword arguments whose flags have other names.
_FLAGS = {"rules": "--rule", "source": "--from", "result": "--to", "output": "-o", "in_full": "--explain"}
_FLAGS |= {"formats": "--from", "scales": "--scale", "activation_scales": "--activation-scale"}


def as_flag(name: str, value: object) -> str:
    """How a message names a keyword argument of a public function on the command line."""
    flag = _FLAGS.get(name, f"--{name.replace('_', '-')}")
    if isinstance(value, Mapping):
        return " ".join(f"{flag} {shlex.quote(f'{key}={each}')}" for key, each in value.items())
    return flag if value is None or value is True else f"{flag} {shlex.quote(str(value))}"


def read_choices(settings: list[str] | None) -> dict[str, str]:
    return check_choices(split_choices(settings))


def split_choices(settings: list[str] | None) -> dict[str, str]:
    choices: dict[str, str] = {}
    for setting in settings or ():
        name, equals, choice = (part.strip() for part in setting.lower().partition("="))
        if not equals:
            raise VcvtError(f"--rule takes NAME=CHOICE, not {quoted(setting)}; 'vcvt rules' lists them")
        if choices.setdefault(name, choice) != choice:
            raise VcvtError(f"--rule gives {quoted(name)} two different choices")
    return choices


def read_paths(arguments: list[str] | None) -> list[Path]:
    return [as_path(argument, "paths") for argument in arguments or ()]


def require_kind(option: str, path: Path, kind: FileKind) -> None:
    """No one can list all that a program reads, so a file of another kind is never replaced."""
    if not kind.may_replace(path):
        raise VcvtError(
            f"{option} would write over {path}, which is not {kind.name} and may be an input; "
            "name another file, or remove that one"
        )
