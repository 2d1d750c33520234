"""`vcvt check`."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Annotated

import typer

import vcvt_conformance
from vcvt.errors import VcvtError
from vcvt.result import Status
from vcvt_cli.console import (
    ArchOption,
    ClusterOption,
    JournalOption,
    JsonOption,
    LikeOption,
    OnlyOption,
    PathsArgument,
    QuickOption,
    RuleOption,
    SamplesOption,
    ThreadsOption,
    complain,
    exit_status,
    progress_bar,
    read_choices,
    read_paths,
    require_kind,
    show_result,
    warn_of_repeat,
)
from vcvt_cli.guards import JUNIT, interruptible, mentioned_paths
from vcvt_conformance import DutResult
from vcvt_conformance.dut import DEFAULT_TIMEOUT, NOTHING
from vcvt_conformance.results import error_junit
from vcvt_vectors.store import require_output, write_atomically


def check(
    paths: PathsArgument = None,
    arch: ArchOption = None,
    all_published: Annotated[
        bool,
        typer.Option(
            "--all-published",
            help="With --arch, also check the results that people have published for every other GPU.",
        ),
    ] = False,
    like: LikeOption = None,
    rule: RuleOption = None,
    quick: QuickOption = False,
    as_json: JsonOption = False,
    junit: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write a JUnit XML report.")] = None,
    threads: ThreadsOption = None,
    dut: Annotated[
        str | None,
        typer.Option(
            metavar="COMMAND",
            help="Check your own simulator (the device under test) in place of the model. vcvt starts "
            "this command, and sends it inputs like those of --quick.",
        ),
    ] = None,
    strict: Annotated[
        bool,
        typer.Option(
            "--strict",
            help="With --dut, also fail what your program does not support, and every input whose "
            "expected result is an assumption, even if your program agrees with it.",
        ),
    ] = False,
    known_failures: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="With --dut, the failures that this file lists do not fail the check."
        ),
    ] = None,
    update_known_failures: Annotated[
        bool,
        typer.Option(
            "--update-known-failures",
            help="Add new failures to the --known-failures file, and drop what now passes.",
        ),
    ] = False,
    timeout: Annotated[
        float | None,
        typer.Option(
            metavar="SECONDS",
            help=f"With --dut, how long to wait for each answer. By default, {DEFAULT_TIMEOUT:g}.",
        ),
    ] = None,
    only: OnlyOption = None,
    samples: SamplesOption = None,
    cluster: ClusterOption = None,
    journal: JournalOption = None,
    wide: Annotated[
        str | None,
        typer.Option(
            metavar="scales|seeds",
            help="In place of vectors, compare vcvt's two implementations of the model on every "
            "f32 under every scale or random seed. Try --estimate first.",
        ),
    ] = None,
    instruction: Annotated[
        str | None, typer.Option(metavar="NAME", help="The instruction that --wide tests.")
    ] = None,
    fp16_ovfl: Annotated[
        bool, typer.Option("--fp16-ovfl", help="With --wide, set MODE.FP16_OVFL, which saturates overflow.")
    ] = False,
    part: Annotated[
        str | None, typer.Option(metavar="I/N", help="Cut --wide into N parts, and run only part I.")
    ] = None,
    estimate: Annotated[
        bool, typer.Option("--estimate", help="Only say how long --wide would take.")
    ] = False,
) -> None:
    """Check the model, or your own simulator, against test vectors.

    Vectors are inputs with their expected results: those that come with vcvt, or a GPU's recording.

    Exits with 1 on a mismatch, and with 4 if the vectors or the check are incomplete.

    Example: vcvt check --arch mi300x --quick
    """
    files = read_paths(paths)
    inputs = [*files, *(path for path in mentioned_paths([dut or ""]) if not os.path.isdir(path))]
    with _error_in(junit, [*inputs, *(Path(each) for each in (cluster, journal, known_failures) if each)]):
        if known_failures and update_known_failures:
            require_output("--update-known-failures", known_failures, inputs, "known-failures.txt")
        if wide is None:
            if fp16_ovfl or estimate or (instruction, part) != (None, None):
                fix = "need --wide scales or seeds" if dut is None else "are for --wide, and not for --dut"
                raise VcvtError(f"--instruction, --fp16-ovfl, --part and --estimate {fix}")
            # A program has a session of its own, so a signal that ends vcvt must end it too.
            with nullcontext() if dut is None else interruptible(), progress_bar("Checking") as progress:
                result = vcvt_conformance.check(
                    files or None,
                    arch=arch,
                    like=like,
                    rules=read_choices(rule),
                    quick=quick,
                    all_published=all_published,
                    threads=threads,
                    cluster=cluster,
                    journal=journal,
                    dut=dut,
                    strict=strict,
                    known_failures=known_failures,
                    update_known_failures=update_known_failures,
                    timeout=timeout,
                    only=only or None,
                    samples=samples,
                    progress=progress,
                )
        elif files or rule or quick or all_published or (like, dut) != (None, None):
            raise VcvtError("--wide takes no PATH, --rule, --quick, --all-published, --like or --dut")
        elif strict or known_failures or update_known_failures or only or (timeout, samples) != (None, None):
            raise VcvtError(
                "--strict, --known-failures, --update-known-failures, --timeout, --only and --samples are "
                "for --dut, and not for --wide"
            )
        elif estimate and junit:
            raise VcvtError("--estimate checks nothing, so it has no --junit report")
        else:
            if arch and arch[1:]:
                warn_of_repeat("--arch", arch[-1])
            with progress_bar("Checking") as progress:
                result = vcvt_conformance.check_wide(
                    wide,
                    arch=arch[-1] if arch else None,
                    instruction=instruction,
                    fp16_ovfl=fp16_ovfl,
                    part=part,
                    estimate=estimate,
                    threads=threads,
                    cluster=cluster,
                    journal=journal,
                    progress=progress,
                )
    try:
        if junit:
            write_atomically(junit, result.to_junit())
    finally:  # a report that cannot be written must not cost the result
        show_result(result, as_json)
        if as_json and isinstance(result, DutResult) and (stop := result.breakdown):
            complain("error", f"{stop.message} (at {stop.id})" if stop.id else stop.message)
        if result.status is Status.NOTHING:
            complain("error", NOTHING)
    raise typer.Exit(0 if estimate else exit_status(result))


@contextmanager
def _error_in(junit: Path | None, inputs: list[Path]) -> Iterator[None]:
    """Until the check ends, its report holds an error, which is what CI sees if it is killed."""
    if junit:
        require_output("--junit", junit, inputs, "report.xml")
        require_kind("--junit", junit, JUNIT)
        if not junit.is_symlink() and (junit.is_file() or not junit.exists()):  # a stream takes only one
            write_atomically(junit, error_junit("the check did not finish"))
    try:
        yield
    except VcvtError as error:
        if junit:
            write_atomically(junit, error_junit(str(error)))
        raise
