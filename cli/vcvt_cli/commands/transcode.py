"""`vcvt transcode`."""

import glob
import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from vcvt.errors import VcvtError, quoted
from vcvt.text import printable
from vcvt_cli.console import JsonOption, complain, progress_bar, read_paths, say, say_json
from vcvt_cli.guards import INCOMPLETE, interruptible

if TYPE_CHECKING:
    from vcvt_conformance.transcode import Audit, TensorAudit

_HEADER = (
    "Tensor",
    "From",
    "Scale",
    "Values",
    "Exact",
    "Rounded",
    "Saturated",
    "NaN",
    "Max error",
    "Max relative",
)
_REASONS = {
    "skipped": "skipped by --scale",
    "scale": "scale or zero point that needs no change",
    "in-target-format": "already in the target format",
    "unclaimed-scale": "named like a scale, but of no tensor here",
    "not-fp8": "not fp8",
}


def transcode(
    paths: Annotated[
        list[str],
        typer.Argument(metavar="INPUT", help="A .safetensors or .npy file, several of them, or a folder."),
    ],
    to: Annotated[str, typer.Option(metavar="fnuz|ocp|GPU", help="The formats to convert to.")],
    output: Annotated[
        str | None,
        typer.Option("--output", "-o", metavar="PATH", help="A file for one file; otherwise a new folder."),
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
            metavar="PATTERN", help="Also adjust these scales of no tensor, such as '*.input_scale'."
        ),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Convert an fp8 checkpoint between FNUZ (MI300) and OCP, with an audit of each tensor."""
    from vcvt_conformance.transcode import transcode as convert

    try:
        sources = read_paths(paths)
        with interruptible(), progress_bar("Reading" if dry_run else "Converting") as progress:
            audit = convert(
                sources,
                None if output is None else _read_output(output, sources),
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
        say_json({"output": None if dry_run else output, **asdict(audit)})
    else:
        _print_audit(audit, None if dry_run else output)
    for warning in audit.warnings:
        complain("warning", warning)


def _read_output(output: str, sources: list[Path]) -> Path:
    if output == "-":
        raise VcvtError("-o takes a name, not -, since the audit goes to standard output")
    if output.endswith("/") and len(sources) == 1 and os.path.isfile(sources[0]):  # a Path drops the slash
        raise VcvtError(f"one file converts to a file; give -o its name, such as {output}{sources[0].name}")
    return read_paths([output])[0]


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


def _print_audit(audit: "Audit", output: str | None) -> None:
    """With no output it is a dry run, which lists every tensor."""
    _print_table([_HEADER, *(_row(tensor, audit.scales) for tensor in audit.tensors)])
    say("Errors are in the input's stored values, before any scale; they leave out NaN and Inf.")
    if output is None and (audit.scales or audit.unchanged):
        say()
        _print_table([("Other tensor", "What happens", "Why"), *_other_rows(audit)])
        say()
    if zeros := sum(tensor.negative_zeros for tensor in audit.tensors):
        say(f"Negative zeros that became 0, counted as exact: {zeros:,}")
    if activations := audit.scales.keys() - {tensor.scale for tensor in audit.tensors}:
        say(f"Activation scales multiplied by {audit.scales[min(activations)]:g}: {len(activations):,}")
    fp8 = Counter(
        audit.reasons[name]
        for name, dtype in audit.unchanged.items()
        if dtype.startswith(("float8_e4", "float8_e5"))
    )
    if fp8["in-target-format"]:
        say(f"Tensors that were already {audit.to.upper()}: {fp8['in-target-format']:,}")
    if fp8["scale"]:
        say(f"fp8 tensors that are scales or zero points, and keep their format: {fp8['scale']:,}")
    if fp8["skipped"]:
        say(f"fp8 tensors that are skipped, and keep their format: {fp8['skipped']:,}")
    if output is None:
        start = f"Dry run to {audit.to.upper()}: nothing was written. Tensors to convert"
    else:
        start = f"Wrote {output} as {audit.to.upper()}. Tensors converted"
    say(
        f"{start}: {len(audit.tensors):,}; scales {'to adjust' if output is None else 'adjusted'}: "
        f"{len(audit.scales):,}; unchanged: {len(audit.unchanged):,}"
    )


def _other_rows(audit: "Audit") -> list[tuple[str, str, str]]:
    paired = {tensor.scale for tensor in audit.tensors}
    rows = [
        (
            printable(name),
            f"x {factor:g}",
            "scale of a converted tensor" if name in paired else "--activation-scale",
        )
        for name, factor in audit.scales.items()
    ]
    rows += [(printable(name), "unchanged", _REASONS[reason]) for name, reason in audit.reasons.items()]
    return sorted(rows)


def _print_table(rows: list[Sequence[str]]) -> None:
    """A mixture of experts has tens of thousands of rows, too many for Rich to lay out."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    specs = [f"{'<' if index < 3 else '>'}{width}" for index, width in enumerate(widths)]
    header, *lines = ("  ".join(map(format, row, specs)).rstrip() for row in rows)
    say(header, "bold")
    print(*lines, sep="\n", flush=True)


def _row(tensor: "TensorAudit", factors: dict[str, float]) -> list[str]:
    if tensor.scale is None:
        scale = "unchanged" if tensor.method == "round" else "elsewhere"
    else:
        layer = tensor.name[: tensor.name.rfind(".") + 1]
        scale = f"{tensor.scale.removeprefix(layer)} x {factors[tensor.scale]:g}"
    counts = (tensor.values, tensor.exact, tensor.rounded, tensor.saturated, tensor.nan)
    return [
        printable(tensor.name),
        tensor.source_format.removeprefix("float8_"),
        printable(scale),
        *(f"{count:,}" for count in counts),
        f"{tensor.max_error:g}",
        f"{tensor.max_relative_error:.1%}",
    ]
