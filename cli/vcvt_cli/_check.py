"""`vcvt check`."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from vcvt._errors import VcvtError
from vcvt._machine.cores import thread_count
from vcvt._tables.targets import find_target
from vcvt_cli._check_dut import DEFAULT_TIMEOUT, DutCheck
from vcvt_cli._inputs import OnlyOption, SamplesOption, read_vectors, require_output
from vcvt_cli._options import JsonOption, PathsArgument, RuleOption, read_choices, read_paths, read_target
from vcvt_cli._output import INCOMPLETE, MISMATCH, progress_bar, say_json
from vcvt_cli._summary import print_summary
from vcvt_conformance._results import Report
from vcvt_conformance._selection import Selection
from vcvt_conformance._singles import Singles
from vcvt_conformance._to_json import report_json
from vcvt_conformance._to_junit import error_junit, report_junit
from vcvt_vectors._atomic import write_atomically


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
    dut: Annotated[
        str | None,
        typer.Option(metavar="COMMAND", help="Check this program, not the emulator, on the quick set."),
    ] = None,
    strict: Annotated[
        bool, typer.Option("--strict", help="Fail a program's unsupported cases, and unsettled ones.")
    ] = False,
    known_failures: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Count a program's failures in this list apart.")
    ] = None,
    update_known_failures: Annotated[
        bool,
        typer.Option("--update-known-failures", help="Add new failures to that list, and drop what passes."),
    ] = False,
    timeout: Annotated[
        float | None,
        typer.Option(
            metavar="SECONDS", help=f"For each answer of a program. By default, {DEFAULT_TIMEOUT:g}."
        ),
    ] = None,
    only: OnlyOption = None,
    samples: SamplesOption = None,
) -> None:
    """Check the emulator, or your program, against vectors. Exits with 1 on a mismatch, 4 if incomplete."""
    files, listed = read_paths(paths), [known_failures] if known_failures else []
    if junit:
        program = [Path(word) for word in (dut or "").split()]
        require_output("--junit", junit, [*files, *listed, *program], "report.xml")
    try:
        choices = read_choices(rule)
        model = None if like is None else find_target(like)
        read = partial(read_vectors, files, read_target(arch), model, all_published)
        if dut is not None:
            seconds = DEFAULT_TIMEOUT if timeout is None else timeout
            job = DutCheck(dut, strict, seconds, known_failures, update_known_failures)
            status = job.run(lambda: Singles(read(), choices, only or (), samples), files, junit, as_json)
            raise typer.Exit(status)
        if strict or listed or update_known_failures or only or (timeout, samples) != (None, None):
            raise VcvtError(
                "--strict, --known-failures, --update-known-failures, --timeout, --only and --samples are "
                "for checking a program; add --dut COMMAND"
            )
        report = _evaluate(read(), choices, quick, threads)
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


def _evaluate(selection: Selection, choices: dict[str, str], quick: bool, threads: int | None) -> Report:
    executor = ThreadPoolExecutor(thread_count(threads))
    try:
        with progress_bar("Checking") as progress:
            from vcvt_conformance._check import check as run_check  # compiles the kernels on first use

            return run_check(selection, choices, executor, quick, progress)
    finally:
        executor.shutdown(cancel_futures=True)
