"""`vcvt transcode`."""

import glob
import os
from pathlib import Path
from typing import Annotated

import typer

from vcvt.errors import VcvtError, quoted
from vcvt_cli.console import JsonOption, complain, progress_bar, say_json, show
from vcvt_cli.guards import INCOMPLETE, interruptible


def transcode(
    paths: Annotated[
        list[str],
        typer.Argument(metavar="INPUT", help="A .safetensors or .npy file, several of them, or a folder."),
    ],
    to: Annotated[
        str,
        typer.Option(
            metavar="fnuz|ocp|GPU", help="The kind of fp8 to convert to, or the GPU that is to load it."
        ),
    ],
    output: Annotated[
        str | None,
        typer.Option(
            "--output",
            "-o",
            metavar="PATH",
            help="Where to write: a file if the input is one file, and otherwise a new folder.",
        ),
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Write nothing, and show what would happen to each tensor.")
    ] = False,
    method: Annotated[
        str,
        typer.Option(
            metavar="keep-bits|round",
            help="Keep the bits and adjust the scales, or keep the scales and round the values again.",
        ),
    ] = "keep-bits",
    formats: Annotated[
        list[str] | None,
        typer.Option(
            "--from",
            metavar="FORMAT",
            help="What a .npy's bytes are: e4m3fn, e4m3fnuz, e5m2 or e5m2fnuz. "
            "NAME=FORMAT says it of some arrays or U8 tensors, and also takes e8m0.",
        ),
    ] = None,
    scale: Annotated[
        list[str] | None,
        typer.Option(
            metavar="TENSOR=SCALE",
            help="Name a tensor's scale, as in '*.weight=*.scale'. SCALE may be 1/NAME if it divides, "
            "none to round that tensor, elsewhere if you adjust it yourself, or skip to leave it alone.",
        ),
    ] = None,
    activation_scale: Annotated[
        list[str] | None,
        typer.Option(
            metavar="PATTERN",
            help="Also adjust these scales, which belong to activations and not to a stored "
            "tensor, such as '*.input_scale'.",
        ),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Convert a checkpoint between the MI300's fp8 (FNUZ) and that of other GPUs (OCP).

    It shows what happens to each tensor. Try --dry-run first.
    """
    from vcvt_conformance.transcode import transcode as convert

    try:
        _check_output(output, paths)
        with interruptible(), progress_bar("Reading" if dry_run else "Converting") as progress:
            audit = convert(
                paths,
                output,
                to,
                method=method,
                formats=_read_formats(formats),
                scales=_read_pairs(scale, "--scale", "TENSOR=SCALE"),
                activation_scales=activation_scale or (),
                progress=progress,
                dry_run=dry_run,
            )
    except VcvtError as error:
        _warn_of_old_output(error, None if dry_run else output)
        raise
    except KeyboardInterrupt as interrupt:
        _warn_of_old_output(interrupt, None if dry_run else output)
        complain("error", "interrupted; no partial output is left")
        raise typer.Exit(INCOMPLETE) from None
    if as_json:
        say_json(audit.to_json())
    else:
        show(audit.summary(with_warnings=False))
    for warning in audit.warnings:
        complain("warning", warning)


def _check_output(output: str | None, paths: list[str]) -> None:
    if output == "-":
        raise VcvtError("-o takes a name, not -, since the audit goes to standard output")
    if output and output.endswith("/") and len(paths) == 1 and os.path.isfile(paths[0]):
        raise VcvtError(
            f"one file converts to a file; give -o its name, such as {output}{Path(paths[0]).name}"
        )


def _warn_of_old_output(error: BaseException, output: str | None) -> None:
    for note in getattr(error, "__notes__", ()):
        complain("warning", note)
    if output and (os.path.isfile(output) or any(glob.iglob("*", root_dir=output))):
        complain("warning", f"{output} was there before, and is not the result of this run")


def _read_formats(settings: list[str] | None) -> dict[str, str]:
    """A FORMAT alone has the empty pattern."""
    alone = {setting for setting in settings or () if "=" not in setting}
    if len(alone) > 1:
        raise VcvtError("--from takes one FORMAT alone; give the others as NAME=FORMAT")
    named = [setting for setting in settings or () if "=" in setting]
    pairs = _read_pairs(named, "--from", "one FORMAT alone, or NAME=FORMAT")
    return pairs | {"": alone.pop()} if alone else pairs


def _read_pairs(settings: list[str] | None, option: str, form: str) -> dict[str, str]:
    pairs: dict[str, str] = {}
    for setting in settings or ():
        pattern, _, value = setting.partition("=")
        if not pattern or not value:
            raise VcvtError(f"{option} takes {form}, not {quoted(setting)}")
        if pairs.setdefault(pattern, value) != value:
            raise VcvtError(f"{option} gives {quoted(pattern)} two different values")
    return pairs
