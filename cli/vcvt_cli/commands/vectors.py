"""`vcvt vectors`."""

from pathlib import Path
from typing import Annotated

import typer

from vcvt.isa import find_target
from vcvt_cli.commands.export import export
from vcvt_cli.console import (
    ArchOption,
    GuardedCommand,
    PathsArgument,
    complain,
    read_paths,
    read_targets,
    require_kind,
    require_output,
    say,
)
from vcvt_cli.guards import BAD_INPUT, INCOMPLETE, INDEX, files_in, set_aside
from vcvt_conformance.evidence import index_text
from vcvt_conformance.generating import generate as generate_files
from vcvt_conformance.generating import is_generated
from vcvt_vectors.format import VectorFileError, read_file
from vcvt_vectors.store import modelled_shipped_files, shipped_folders, survey, write_atomically

app = typer.Typer(help="Generate, export and validate vector files.", no_args_is_help=True)
app.command(cls=GuardedCommand)(export)


@app.command(cls=GuardedCommand)
def generate(
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="DIR", help="The folder to write to.")
    ] = Path("model"),
    arch: ArchOption = None,
) -> None:
    """Write the model vectors, the same bytes every time."""
    targets = read_targets(arch)
    found = (path for target in targets for path in files_in(output / target.name, ".yaml"))
    with set_aside(list(filter(is_generated, found))):
        for path in generate_files(targets, output):
            say(str(path))


@app.command(cls=GuardedCommand)
def validate(
    paths: PathsArgument = None,
    like: Annotated[
        str | None, typer.Option(metavar="GPU", help="Read the assembly as this target's.")
    ] = None,
) -> None:
    """Say whether vector files are well formed and captures are whole, without evaluating them."""
    target, broken = None if like is None else find_target(like), False
    found, files = survey(read_paths(paths) or shipped_folders()), []
    for path in found.paths:
        try:
            file = read_file(path, target)
        except VectorFileError as error:
            complain("error", str(error))
            broken = True
            continue
        for warning in file.warnings:
            complain("warning", warning)
        say(f"{path}: valid ({file.arch}, {file.origin.kind})")
        files.append(file)
    if broken:
        raise typer.Exit(BAD_INPUT)
    gaps = found.gaps(files, found.manifests)
    for gap in gaps:
        complain("incomplete", str(gap))
    if gaps:
        raise typer.Exit(INCOMPLETE)
    for folder, manifest in found.manifests.items():
        say(f"{folder}: a whole capture ({manifest.scope}) of {manifest.arch}")


@app.command(cls=GuardedCommand)
def index(
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="The file to write.")],
) -> None:
    """For maintainers: compute, from the shipped vectors, which rules hardware results settle."""
    inputs = modelled_shipped_files()
    require_output("-o", output, inputs, "evidence.json")
    require_kind("-o", output, INDEX)
    write_atomically(output, index_text())
    say(str(output))
