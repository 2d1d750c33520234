"""`vcvt capture`."""

from contextlib import ExitStack
from functools import cache
from pathlib import Path
from typing import Annotated

import typer

from vcvt.errors import VcvtError
from vcvt_cli.console import complain, conclude, exit_status, progress_bar, show
from vcvt_cli.guards import INCOMPLETE, NO_DEVICE


def capture(
    context: typer.Context,
    output: Annotated[
        str | None,
        typer.Option(
            "--output",
            "-o",
            metavar="DIR",
            help="The folder to write the results to. By default, capture-ARCH.",
        ),
    ] = None,
    device: Annotated[
        str | None,
        typer.Option(
            metavar="N|all",
            help="Which GPU to record, counted from 0. By default, the first that vcvt supports. "
            "all records each into its own folder.",
        ),
    ] = None,
    arch: Annotated[
        str | None,
        typer.Option(
            metavar="GPU",
            help="Take a GPU of this kind, such as mi300x. With --dry-run, none need be present.",
        ),
    ] = None,
    like: Annotated[
        str | None,
        typer.Option(metavar="GPU", help="On a chip that vcvt does not model, run the tests of this GPU."),
    ] = None,
    quick: Annotated[
        bool,
        typer.Option(
            "--quick", help="Where a test covers billions of inputs, record only a short range of them."
        ),
    ] = False,
    only: Annotated[
        list[str] | None,
        typer.Option(
            metavar="INSTRUCTION",
            help="Only this instruction, and the few tests that answer the questions in 'vcvt rules'.",
        ),
    ] = None,
    refine: Annotated[
        Path | None,
        typer.Option(
            metavar="CHECK.json",
            help="Where 'vcvt check --json' found only that a checksum differs, record those "
            "inputs in more detail.",
        ),
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="List the tests and compile their kernels, but run nothing.")
    ] = False,
    compiler: Annotated[
        str | None, typer.Option(metavar="hiprtc|PATH", help="Use only hipRTC, or only this clang.")
    ] = None,
    save_code: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="With --dry-run, save the compiled kernels in this file."),
    ] = None,
    code_object: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Run the kernels that --save-code saved, with no compiler."),
    ] = None,
    identify: Annotated[
        bool, typer.Option("--identify", help="Also record the GPU's UUID and PCI address, and whole paths.")
    ] = False,
    despite_self_test: Annotated[
        bool, typer.Option("--despite-self-test", help="Go on even if 1.0 converts to the wrong code.")
    ] = False,
    timeout: Annotated[
        float | None,
        typer.Option(
            metavar="SECONDS",
            help="With --device all, give up on a GPU that is silent for this long. By default, 300.",
        ),
    ] = None,
) -> None:
    """Record what a real GPU's conversion instructions give.

    The folder of results is called a capture. Give it to 'vcvt check' or 'vcvt report' next.

    Exits with 3 if no GPU is usable, and with 4 if the capture is incomplete.
    """
    import vcvt_runner  # it would slow every other command's start

    try:
        with ExitStack() as stack:
            # The bar starts after the last announcement, which would otherwise print through it.
            bar = cache(lambda: stack.enter_context(progress_bar("Capturing")))
            result = vcvt_runner.capture(
                **context.params,  # the options above are its keyword arguments
                announce=lambda notice: show(notice.summary()),
                progress=lambda done, total: bar()(done, total),
            )
    except vcvt_runner.NoDeviceError as error:
        complain("error", str(error))
        for line in error.advice:
            complain("hint", line)
        raise typer.Exit(NO_DEVICE) from None
    except vcvt_runner.StoppedError as error:
        complain("error", str(error))
        raise typer.Exit(INCOMPLETE) from None
    except KeyboardInterrupt:
        complain("error", "interrupted" if dry_run else "interrupted; the same command resumes")
        raise typer.Exit(INCOMPLETE) from None
    try:
        conclude(result)
    except VcvtError:  # the disk under a log may be full, and a recorded capture's status matters more
        if dry_run:
            raise
        raise typer.Exit(exit_status(result)) from None
