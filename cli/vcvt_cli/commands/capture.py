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
        typer.Option("--output", "-o", metavar="DIR", help="The capture's folder. By default, capture-ARCH."),
    ] = None,
    device: Annotated[
        str | None,
        typer.Option(
            metavar="N|all", help="By default, the first GPU that has a plan. all gives each its own folder."
        ),
    ] = None,
    arch: Annotated[
        str | None, typer.Option(metavar="GPU", help="Take a GPU of this kind; with --dry-run, plan for one.")
    ] = None,
    like: Annotated[
        str | None, typer.Option(metavar="GPU", help="On a chip with no model, follow this target's plan.")
    ] = None,
    quick: Annotated[bool, typer.Option("--quick", help="Take a short window of each large sweep.")] = False,
    only: Annotated[
        list[str] | None, typer.Option(metavar="INSTRUCTION", help="Only the probes and this instruction.")
    ] = None,
    refine: Annotated[
        Path | None,
        typer.Option(
            metavar="CHECK.json", help="Record in full the blocks whose digests differed in a check."
        ),
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show the plan and compile it, but run nothing.")
    ] = False,
    compiler: Annotated[
        str | None, typer.Option(metavar="hiprtc|PATH", help="Use only hipRTC, or only this clang.")
    ] = None,
    save_code: Annotated[
        Path | None, typer.Option(metavar="FILE", help="With --dry-run, keep the code object.")
    ] = None,
    code_object: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Run a code object from --save-code.")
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
            metavar="SECONDS", help="With --device all, give up a card silent for so long. By default, 300."
        ),
    ] = None,
) -> None:
    """Record vectors on a GPU. Exits with 3 if none is usable, and 4 if the capture is incomplete."""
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
