"""`vcvt capture`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from vcvt._errors import VcvtError
from vcvt._tables.targets import find_target
from vcvt_cli._output import INCOMPLETE, NO_DEVICE, complain
from vcvt_runner._errors import NoDeviceError, StoppedError
from vcvt_runner._request import Request


def capture(
    output: Annotated[
        str | None,
        typer.Option("--output", "-o", metavar="DIR", help="The capture's folder. By default, capture-ARCH."),
    ] = None,
    device: Annotated[
        int | None, typer.Option(min=0, metavar="N", help="By default, the first GPU that has a plan.")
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
) -> None:
    """Record vectors on a GPU. Exits with 3 if none is usable, and 4 if the capture is incomplete."""
    if sys.platform == "win32":
        complain("error", "no usable GPU: the runner needs Linux, as hip-python does")
        raise typer.Exit(NO_DEVICE)
    if output == "":  # often an unset shell variable; as a Path it would mean this folder
        raise VcvtError("the folder's name is empty")
    if save_code and not dry_run:
        raise VcvtError("--save-code goes with --dry-run")
    request = Request(
        None if output is None else Path(output),
        device,
        arch,
        None if like is None else find_target(like),
        quick,
        tuple(only or ()),
        refine,
        compiler,
        code_object,
        identify,
        despite_self_test,
    )
    raise typer.Exit(_run(request, dry_run, save_code))


def _run(request: Request, dry_run: bool, save_code: Path | None) -> int:
    try:
        # These need Linux, and would slow every other command's start.
        from vcvt_cli._capture_output import Printer, print_outcome
        from vcvt_runner import _capture

        with Printer() as printer:
            if dry_run:
                _capture.rehearse(request, save_code, printer)
                return 0
            outcome = _capture.capture(request, printer)
    except NoDeviceError as error:
        complain("error", str(error))
        for line in error.advice:
            complain("hint", line)
        return NO_DEVICE
    except StoppedError as error:
        complain("error", str(error))
        return INCOMPLETE
    except KeyboardInterrupt:
        complain("error", "interrupted before anything was recorded")
        return INCOMPLETE
    return 0 if print_outcome(outcome) else INCOMPLETE
