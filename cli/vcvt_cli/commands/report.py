"""`vcvt report`."""

from pathlib import Path
from typing import Annotated

import typer

from vcvt.errors import VcvtError
from vcvt.isa import find_target
from vcvt.result import Status
from vcvt_cli.console import (
    LikeOption,
    QuickOption,
    RuleOption,
    ThreadsOption,
    complain,
    progress_bar,
    read_choices,
    read_paths,
    say,
    warn_of_idle_rules,
)
from vcvt_cli.guards import INCOMPLETE, MISMATCH
from vcvt_conformance.checking import check_selection
from vcvt_conformance.execution import Execution
from vcvt_vectors.store import require_output


def report(
    output: Annotated[str, typer.Option("--output", "-o", metavar="DIR", help="The folder to write to.")],
    paths: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[CAPTURE]...",
            help="Captures, folders of them, or vector files. With none, it writes the reference.",
            show_default=False,
        ),
    ] = None,
    like: LikeOption = None,
    rule: RuleOption = None,
    quick: QuickOption = False,
    threads: ThreadsOption = None,
    markdown: Annotated[
        bool, typer.Option("--markdown", help="Write the reference as Markdown, not as a site.")
    ] = False,
) -> None:
    """Write the conformance report of some captures, or the instruction reference. Exits as check does."""
    (folder,) = read_paths([output])
    if paths:
        if markdown:
            raise VcvtError(
                "--markdown is for the reference; a capture's report is always written in both forms"
            )
        raise typer.Exit(_conformance(read_paths(paths), folder, like, rule, quick, threads))
    if like is not None or rule or quick or threads:
        raise VcvtError("--like, --rule, --quick and --threads are for a conformance report; name a capture")
    from vcvt_reports.manual import write_reference

    say(str(write_reference(folder, markdown=markdown)))


def _conformance(
    paths: list[Path],
    folder: Path,
    like: str | None,
    rule: list[str] | None,
    quick: bool,
    threads: int | None,
) -> int:
    from vcvt_reports.conformance import clear, report_paths, write

    choices, model = read_choices(rule), None if like is None else find_target(like)
    for path in report_paths(folder):
        require_output("-o", path, paths, "ticket")

    from vcvt_conformance.captures import Qualification, check_captures, read_captures
    from vcvt_reports.conformance import compose, headline

    with progress_bar("Reading"):
        captures = read_captures(paths, model)
    clear(folder)
    for warning in (text for each in captures for file in each.files for text in file.warnings):
        complain("warning", warning)
    warn_of_idle_rules(choices, (target for each in captures for target in each.selection.targets))
    execution = Execution(threads, offers_journal=False)
    with progress_bar("Checking") as progress:
        check_captures(captures, lambda each: check_selection(each, choices, quick, execution, progress))
    outcome = Qualification(captures, quick, choices)
    with progress_bar("Diagnosing"):
        document = compose(outcome)
    write(folder, document)
    say(headline(outcome), "bold")
    for path in report_paths(folder):
        say(str(path))
    return {Status.PASS: 0, Status.FAIL: MISMATCH}.get(outcome.status, INCOMPLETE)
