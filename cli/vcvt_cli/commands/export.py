"""`vcvt vectors export`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from vcvt.document import Lines
from vcvt.errors import VcvtError
from vcvt_cli.console import (
    ArchOption,
    OnlyOption,
    PathsArgument,
    SamplesOption,
    complain,
    progress_bar,
    read_paths,
    require_kind,
    require_output,
    say,
    say_table,
    show,
)
from vcvt_cli.guards import EXPORT, INCOMPLETE, files_in, hidden
from vcvt_conformance.export import SUFFIXES, Exported, ExportFormat, export_cases
from vcvt_conformance.results import origin_notes
from vcvt_conformance.selecting import CaseSet, select
from vcvt_vectors.format import KINDS


def export(
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="PATH", help="A file, or for readmemh a folder.")
    ],
    paths: PathsArgument = None,
    fmt: Annotated[
        ExportFormat | None,
        typer.Option("--format", case_sensitive=False, help="By default, from .csv, .jsonl or .h in -o."),
    ] = None,
    arch: ArchOption = None,
    only: OnlyOption = None,
    samples: SamplesOption = None,
) -> None:
    """Write the quick set as CSV, JSON Lines, a C header or $readmemh files."""
    if not (fmt := fmt or SUFFIXES.get(output.suffix.lower())):
        raise VcvtError(f"cannot tell the format from {output}; add --format {'|'.join(ExportFormat)}")
    if fmt is ExportFormat.READMEMH and (os.path.isfile(output) or str(output) == "-"):
        raise VcvtError(f"readmemh writes a file for each instruction, so -o takes a folder, not {output}")
    files = read_paths(paths)
    with progress_bar("Reading"):
        singles = CaseSet(select(files or None, arch), {}, only, samples)
    inputs = [*files, *(file.path for file in singles.selection.files)]
    example = next((f"vectors{suffix}" for suffix in SUFFIXES if SUFFIXES[suffix] is fmt), "memory")

    def guard(path: Path) -> None:
        require_output("-o", path, inputs, example)
        require_kind("-o", path, EXPORT)

    with progress_bar("Exporting") as progress:
        done = export_cases(singles, fmt, output, guard, progress)
    if fmt is ExportFormat.READMEMH:
        _keep_other_exports(output, done.paths)
    _print_summary(done, singles, output)
    for gap in singles.selection.gaps:
        complain("incomplete", str(gap))
    if singles.selection.gaps:
        raise typer.Exit(INCOMPLETE)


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


def _print_summary(done: Exported, singles: CaseSet, output: Path) -> None:
    labels = sorted(done.cases, key=lambda label: KINDS.index(label.kind))
    rows = [[each.text, each.arch, f"{done.cases[each]:,}", f"{done.unsettled[each]:,}"] for each in labels]
    say_table(["Origin", "Target", "Cases", "Unsettled"], rows, numbers_from=2)
    say()
    show([Lines(list(origin_notes(labels)))])
    for name, reason in singles.skipped:
        say(f"Left out: {name}: {reason}")
    for reason, count in done.left_out.items():
        say(f"Left out: {count:,} case{'s' * (count != 1)}: this format cannot hold one that {reason}")
    files = "" if done.paths == [output] else f"{len(done.paths):,} file{'s' * (len(done.paths) != 1)} in "
    say(f"Wrote {done.cases.total():,} case{'s' * (done.cases.total() != 1)} to {files}{output}", "bold")
