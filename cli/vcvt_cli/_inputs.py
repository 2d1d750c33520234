"""Reading vector files for a command, and keeping its output off them."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from vcvt._errors import VcvtError
from vcvt._tables.targets import Target
from vcvt_cli._output import complain, progress_bar
from vcvt_conformance._sample import DEFAULT_SAMPLES, MOST_SAMPLES
from vcvt_conformance._selection import Selection, select
from vcvt_vectors._atomic import require_writable
from vcvt_vectors._capture.manifest import MANIFEST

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
    paths: list[Path], arch: Target | None, like: Target | None, all_published: bool
) -> Selection:
    with progress_bar("Reading"):
        selection = select(paths, arch, like, all_published)
    for file in selection.files:
        for warning in file.warnings:
            complain("warning", warning)
    return selection


def require_output(option: str, path: Path, inputs: Iterable[Path], example: str) -> None:
    """`vcvt check --junit *.yaml` must not overwrite the first file, nor may a link to it."""
    real = Path(os.path.realpath(path))
    if {path.suffix.lower(), real.suffix.lower()} & {".yaml", ".yml"} or str(real) in map(
        os.path.realpath, inputs
    ):
        raise VcvtError(f"{option} would write over {path}, which may be an input; use a name like {example}")
    if MANIFEST in (path.name, real.name):
        raise VcvtError(f"{option} would write over a capture's {MANIFEST}; use a name like {example}")
    if str(path) == "-":
        raise VcvtError(f"{option} takes a file's name, not -")
    require_writable(path)
