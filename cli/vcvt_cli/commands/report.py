"""`vcvt report`."""

from typing import Annotated

import typer

from vcvt.errors import VcvtError
from vcvt_cli.console import (
    JsonOption,
    LikeOption,
    QuickOption,
    RuleOption,
    ThreadsOption,
    conclude,
    progress_bar,
    read_choices,
    show,
)


def report(
    output: Annotated[str, typer.Option("--output", "-o", metavar="DIR", help="The folder to write to.")],
    paths: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[CAPTURE]...",
            help="Folders that 'vcvt capture' recorded, or files of test vectors. With none, it writes the "
            "reference pages.",
            show_default=False,
        ),
    ] = None,
    like: LikeOption = None,
    rule: RuleOption = None,
    quick: QuickOption = False,
    threads: ThreadsOption = None,
    as_json: JsonOption = False,
    markdown: Annotated[
        bool, typer.Option("--markdown", help="Write the reference as Markdown, not as a site.")
    ] = False,
) -> None:
    """Write a report on whether a recorded GPU matches the model, or write the reference pages.

    Exits with 1 on a mismatch, and with 4 if the recording is incomplete.
    """
    from vcvt_reports import write_reference, write_report

    if not paths:
        if like is not None or rule or quick or threads or as_json:
            raise VcvtError(
                "--like, --rule, --quick, --threads and --json are for a conformance report; name a capture"
            )
        show([str(write_reference(output, markdown=markdown))])
        return
    if markdown:
        raise VcvtError("--markdown is for the reference; a capture's report is always written in both forms")
    rules = read_choices(rule)
    with progress_bar("Checking") as progress:
        result = write_report(
            paths, output, like=like, rules=rules, quick=quick, threads=threads, progress=progress
        )
    conclude(result, as_json)
