"""`vcvt check`."""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Annotated

import typer

from vcvt._errors import VcvtError
from vcvt._machine.cores import thread_count
from vcvt._tables.targets import Target, find_target
from vcvt_cli._options import JsonOption, PathsArgument, RuleOption, read_choices, read_paths, read_target
from vcvt_cli._output import INCOMPLETE, MISMATCH, complain, progress_bar, say_json
from vcvt_cli._summary import print_summary
from vcvt_conformance._results import Report
from vcvt_conformance._selection import Selection, select
from vcvt_conformance._to_json import report_json
from vcvt_conformance._to_junit import error_junit, report_junit
from vcvt_vectors._atomic import require_writable, write_atomically
from vcvt_vectors._capture.manifest import MANIFEST


def check(
    paths: PathsArgument = None,
    arch: Annotated[str | None, typer.Option(metavar="GPU", help="Check only this target's vectors.")] = None,
    all_published: Annotated[
        bool,
        typer.Option(
            "--all-published", help="With --arch, also check every other target's published results."
        ),
    ] = False,
    like: Annotated[
        str | None,
        typer.Option(metavar="GPU", help="Compare with this target's model, whatever the files' arch."),
    ] = None,
    rule: RuleOption = None,
    quick: Annotated[
        bool, typer.Option("--quick", help="Take only the ends of each run and a seeded sample.")
    ] = False,
    as_json: JsonOption = False,
    junit: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write a JUnit XML report.")] = None,
    threads: Annotated[
        int | None, typer.Option(min=1, max=4096, metavar="N", help="By default, all cores.")
    ] = None,
) -> None:
    """Check the emulator against vectors, on every input. Exits with 1 on a mismatch, 4 if incomplete."""
    files = read_paths(paths)
    if junit:
        _require_report_path(junit, files)
    try:
        choices, only, model = (
            read_choices(rule),
            read_target(arch),
            None if like is None else find_target(like),
        )
        report = _evaluate(_read(files, only, model, all_published), choices, quick, threads)
    except VcvtError as error:
        if junit:
            write_atomically(junit, error_junit(str(error)))
        raise
    try:
        if junit:
            write_atomically(junit, report_junit(report))
    finally:
        if as_json:
            say_json(report_json(report))
        else:
            print_summary(report)
    if report.total().mismatches:
        raise typer.Exit(MISMATCH)
    if report.gaps:
        raise typer.Exit(INCOMPLETE)


def _read(paths: list[Path], arch: Target | None, like: Target | None, all_published: bool) -> Selection:
    with progress_bar("Reading"):
        selection = select(paths, arch, like, all_published)
    for file in selection.files:
        for warning in file.warnings:
            complain("warning", warning)
    return selection


def _evaluate(selection: Selection, choices: dict[str, str], quick: bool, threads: int | None) -> Report:
    executor = ThreadPoolExecutor(thread_count(threads))
    try:
        with progress_bar("Checking") as progress:
            from vcvt_conformance._check import check as run_check  # compiles the kernels on first use

            return run_check(selection, choices, executor, quick, progress)
    finally:
        executor.shutdown(cancel_futures=True)


def _require_report_path(junit: Path, inputs: list[Path]) -> None:
    """`vcvt check --junit *.yaml` must not overwrite the first file."""
    if junit.suffix.lower() in (".yaml", ".yml") or os.path.realpath(junit) in map(os.path.realpath, inputs):
        raise VcvtError(
            f"--junit would write XML over the vector file {junit}; name a file such as report.xml"
        )
    if junit.name == MANIFEST:
        raise VcvtError(
            f"--junit would write XML over a capture's {MANIFEST}; name a file such as report.xml"
        )
    if str(junit) == "-":
        raise VcvtError("--junit takes a file's name, not -")
    require_writable(junit)
