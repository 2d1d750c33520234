"""Reading vector files for a command, and keeping its output off them."""

import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from vcvt.errors import VcvtError
from vcvt.isa import Target
from vcvt_cli.console.output import complain, progress_bar
from vcvt_cli.guards import FileKind, is_same_file
from vcvt_conformance.execution import Execution
from vcvt_conformance.selecting import DEFAULT_SAMPLES, MOST_SAMPLES, CaseSet, Selection, select
from vcvt_vectors.format import VectorFile
from vcvt_vectors.store import MANIFEST, find_files, require_writable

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
        help=f"Seeded inputs from each sweep, beside the ends of its runs. By default, {DEFAULT_SAMPLES}.",
    ),
]


def read_vectors(
    paths: list[Path], archs: Sequence[Target], like: Target | None, all_published: bool
) -> Selection:
    with progress_bar("Reading"):
        selection = select(paths, archs, like, all_published)
    for file in selection.files:
        for warning in file.warnings:
            complain("warning", warning)
    for name in _lacking(archs, selection.files):
        complain("warning", f"--arch names {name}, but no file is about it")
    return selection


def read_singles(
    selection: Selection,
    archs: Sequence[Target],
    choices: Mapping[str, str],
    only: Sequence[str] | None,
    samples: int | None,
) -> CaseSet:
    singles = CaseSet(selection, choices, only or (), samples)
    for name in _lacking(archs, [file for file, _ in singles.groups]):
        if name not in _lacking(archs, selection.files):
            complain("warning", f"--arch names {name}, but --only leaves none of its vectors")
    return singles


def _lacking(archs: Sequence[Target], files: Sequence[VectorFile]) -> list[str]:
    return [target.name for target in archs if all(file.arch != target.name for file in files)]


def require_output(option: str, path: Path, inputs: Iterable[Path], example: str) -> None:
    """`vcvt check --junit *.yaml` must not overwrite the first file, nor may a link to it."""
    real = Path(os.path.realpath(path))
    advice = "use another name" if path.name == example else f"use a name like {example}"
    if {path.suffix.lower(), real.suffix.lower()} & {".yaml", ".yml"} or _is_among(path, inputs):
        raise VcvtError(f"{option} would write over {path}, which may be an input; {advice}")
    if MANIFEST in (path.name, real.name):
        raise VcvtError(f"{option} would write over a capture's {MANIFEST}; {advice}")
    if str(path) == "-":
        raise VcvtError(f"{option} takes a file's name, not -")
    if os.path.isfile(path) and not path.is_symlink() and is_same_file(path, Path("/dev/stdout")):
        raise VcvtError(f"{option} would write over {path}, where standard output goes; name another file")
    require_writable(path)


def require_journal(execution: Execution, inputs: Sequence[Path] = ()) -> None:
    if execution.journal:
        scheduler_file = [Path(execution.cluster)] if execution.cluster else []
        require_output("--journal", execution.journal, [*inputs, *scheduler_file], "run.journal")


def require_kind(option: str, path: Path, kind: FileKind) -> None:
    """No one can list all that a program reads, so a file of another kind is never replaced."""
    if not kind.may_replace(path):
        raise VcvtError(
            f"{option} would write over {path}, which is not {kind.name} and may be an input; "
            "name another file, or remove that one"
        )


def _is_among(path: Path, inputs: Iterable[Path]) -> bool:
    """A folder stands for its vector files, any of which may be a link to the path."""
    for each in inputs:
        files = [each]
        if os.path.isdir(each) and os.path.isfile(path):
            with suppress(VcvtError):  # reading the folder will say what is wrong
                files = find_files([each])
        if any(is_same_file(path, file) for file in files):
            return True
    return False
