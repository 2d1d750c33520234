"""`vcvt capture`."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from vcvt.errors import VcvtError, quoted
from vcvt.isa import find_target
from vcvt_cli.console import complain
from vcvt_cli.guards import INCOMPLETE, NO_DEVICE
from vcvt_runner.capturing import CaptureRequest
from vcvt_runner.errors import NoDeviceError, StoppedError
from vcvt_vectors.store import require_output

_ALL = "all"
_DEFAULT_TIMEOUT = 300.0


def capture(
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
            metavar="SECONDS",
            help=f"With --device all, give up a card silent for so long. By default, {_DEFAULT_TIMEOUT:g}.",
        ),
    ] = None,
) -> None:
    """Record vectors on a GPU. Exits with 3 if none is usable, and 4 if the capture is incomplete."""
    if sys.platform == "win32":
        complain("error", "no usable GPU: the runner needs Linux, as hip-python does")
        raise typer.Exit(NO_DEVICE)
    if output == "":  # often an unset shell variable; as a Path it would mean this folder
        raise VcvtError("the folder's name is empty")
    if save_code and not dry_run:
        raise VcvtError("--save-code goes with --dry-run")
    if timeout is not None and not (device == _ALL and timeout > 0):
        raise VcvtError("--timeout goes with --device all, and takes a number of seconds above 0")
    request = CaptureRequest(
        None if output is None else Path(output),
        None if device is None or device == _ALL else _index(device),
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
    if save_code:
        _require_new_file(save_code, request)
    for warning in _idle_options(request, device, dry_run, timeout):
        complain("warning", warning)
    raise typer.Exit(_run(request, device == _ALL, dry_run, save_code, timeout or _DEFAULT_TIMEOUT))


def _require_new_file(save_code: Path, request: CaptureRequest) -> None:
    """So that whatever is there afterwards is this run's."""
    require_output(
        "--save-code", save_code, filter(None, [request.refine, request.code_object]), "kernels.co"
    )
    if os.path.isfile(save_code) and os.path.getsize(save_code):
        raise VcvtError(
            f"{save_code} exists, and --save-code overwrites nothing; remove it, or name another file"
        )


def _idle_options(
    request: CaptureRequest, device: str | None, dry_run: bool, timeout: float | None
) -> Iterator[str]:
    """A warning for each option that has no effect beside the others."""
    if dry_run:
        recording = {
            "-o": request.folder is not None,
            "--identify": request.identify,
            "--despite-self-test": request.despite_self_test,
            "--timeout": timeout is not None,
        }
        for option in filter(recording.get, recording):
            yield f"{option} has no effect with --dry-run, which records nothing"
        if device is not None and (request.arch or request.refine):
            source = "--arch" if request.arch else "--refine"
            yield f"--device has no effect with --dry-run and {source}, which plan without a GPU"
    elif request.refine and timeout is not None:
        yield "--timeout has no effect with --refine, which runs on one card in this process"


def _index(device: str) -> int:
    with suppress(ValueError):
        if int(device) >= 0:
            return int(device)
    raise VcvtError(f"--device takes a GPU's number, from 0, or {_ALL}; not {quoted(device)}")


def _run(
    request: CaptureRequest, every_gpu: bool, dry_run: bool, save_code: Path | None, timeout: float
) -> int:
    try:
        # These need Linux, and would slow every other command's start.
        from vcvt_cli.commands.capture_summary import NodePrinter, Printer, print_node, print_outcome
        from vcvt_runner.capturing import capture_card, rehearse
        from vcvt_runner.node import capture_node, on_checked_card, rehearse_node

        if dry_run:
            lists_gpus = every_gpu and not (request.arch or request.refine)
            (rehearse_node if lists_gpus else rehearse)(request, save_code, Printer())
            return 0
        if every_gpu and not request.refine:
            with NodePrinter() as node_printer:
                folder, cards = capture_node(request, timeout, node_printer)
            return 0 if print_node(folder, cards) else INCOMPLETE
        with Printer() as printer:
            request = on_checked_card(request, printer.warn) if every_gpu else request
            outcome = capture_card(request, printer)
    except NoDeviceError as error:
        complain("error", str(error))
        for line in error.advice:
            complain("hint", line)
        return NO_DEVICE
    except StoppedError as error:
        complain("error", str(error))
        return INCOMPLETE
    except KeyboardInterrupt:
        when = (
            "; the same command resumes"
            if every_gpu and not dry_run
            else " before this run recorded anything"
        )
        complain("error", f"interrupted{when}")
        return INCOMPLETE
    return 0 if print_outcome(outcome) else INCOMPLETE
