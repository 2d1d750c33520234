"""`vcvt vectors`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from vcvt.document import Lines
from vcvt.isa import find_targets
from vcvt_cli.console import (
    ArchOption,
    GuardedCommand,
    OnlyOption,
    PathsArgument,
    SamplesOption,
    complain,
    progress_bar,
    require_kind,
    show,
)
from vcvt_cli.guards import BAD_INPUT, EXPORT, INCOMPLETE, INDEX, files_in, hidden, set_aside
from vcvt_conformance import export_cases, generate_vectors, validate_vectors
from vcvt_conformance.evidence import index_text
from vcvt_conformance.export import ExportFormat
from vcvt_conformance.generating import is_generated
from vcvt_vectors.store import Gap, modelled_shipped_files, require_output, write_atomically

app = typer.Typer(
    help="Generate, export and validate files of test vectors: inputs with their expected results.",
    no_args_is_help=True,
)


@app.command(cls=GuardedCommand)
def export(
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="PATH", help="A file, or for readmemh a folder.")
    ],
    paths: PathsArgument = None,
    fmt: Annotated[
        ExportFormat | None,
        typer.Option(
            "--format",
            metavar="|".join(ExportFormat),
            case_sensitive=False,
            help="The format to write. By default, it follows from the suffix of -o: .csv, .jsonl or .h.",
        ),
    ] = None,
    arch: ArchOption = None,
    only: OnlyOption = None,
    samples: SamplesOption = None,
) -> None:
    """Write test vectors for your own test bench, as CSV, JSON Lines, a C header or $readmemh files.

    Of the tests that cover every input, it takes the inputs at which a result changes, and a sample.
    """
    guard = partial(require_kind, "-o", kind=EXPORT)
    with progress_bar("Exporting") as progress:
        done = export_cases(
            output,
            paths or None,
            format=fmt,
            arch=arch,
            only=only,
            samples=samples,
            progress=progress,
            before_writing=guard,
        )
    if fmt is ExportFormat.READMEMH:
        _keep_other_exports(output, done.paths)
    show(done.summary())
    _exit_if_incomplete(done.incomplete)


def _keep_other_exports(folder: Path, written: list[Path]) -> None:
    """Several exports may fill one folder, so the files that were set aside and not replaced come back."""
    others = [path for path in files_in(folder, ".mem") if path not in written]
    for path in others:
        if not path.exists() and hidden(path).exists():
            hidden(path).replace(path.resolve())
    if earlier := [path.name for path in others if EXPORT.is_in(path)]:
        complain(
            "warning",
            f"{folder} also holds files of an earlier export ({len(earlier):,}), such as {earlier[0]}; "
            "remove them if this export is to stand alone",
        )


def _exit_if_incomplete(gaps: list[Gap]) -> None:
    for gap in gaps:
        complain("incomplete", str(gap))
    if gaps:
        raise typer.Exit(INCOMPLETE)


@app.command(cls=GuardedCommand)
def generate(
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="DIR", help="The folder to write to.")
    ] = Path("model"),
    arch: ArchOption = None,
) -> None:
    """Compute test vectors from the model. They are not hardware output, and are the same every time."""
    found = (path for target in find_targets(arch) for path in files_in(output / target.name, ".yaml"))
    with set_aside(list(filter(is_generated, found))), progress_bar("Generating") as progress:
        written = generate_vectors(output, arch=arch, progress=progress)
    show([Lines(list(map(str, written)))])


@app.command(cls=GuardedCommand)
def validate(
    paths: PathsArgument = None,
    like: Annotated[
        str | None, typer.Option(metavar="GPU", help="Read the files' assembly as code for this GPU.")
    ] = None,
) -> None:
    """Say whether vector files are well formed and a GPU's recording is complete. It checks no result."""
    found = validate_vectors(paths or None, like=like)
    show(found.summary(with_faults=False))
    for error in found.errors:
        complain("error", str(error))
    if found.errors:
        raise typer.Exit(BAD_INPUT)
    _exit_if_incomplete(found.incomplete)


@app.command(cls=GuardedCommand)
def index(
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="The file to write.")],
) -> None:
    """For maintainers: work out which questions in 'vcvt rules' the hardware results in vcvt answer."""
    inputs = modelled_shipped_files()
    require_output("-o", output, inputs, "evidence.json")
    require_kind("-o", output, INDEX)
    write_atomically(output, index_text())
    show([str(output)])
