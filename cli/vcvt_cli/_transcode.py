"""`vcvt transcode`."""

import os
from collections.abc import Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from vcvt._errors import VcvtError, quoted
from vcvt_cli._options import JsonOption, read_paths
from vcvt_cli._output import INCOMPLETE, complain, progress_bar, say, say_json
from vcvt_cli._signals import interruptible
from vcvt_conformance._describe import printable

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


def transcode(
    paths: Annotated[
        list[str],
        typer.Argument(metavar="INPUT", help="A .safetensors or .npy file, several of them, or a folder."),
    ],
    output: Annotated[
        str,
        typer.Option("--output", "-o", metavar="PATH", help="A file for one file; otherwise a new folder."),
    ],
    to: Annotated[str, typer.Option(metavar="fnuz|ocp|GPU", help="The formats to convert to.")],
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
            "none to round that tensor, or elsewhere if you adjust it yourself.",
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

    *sources, destination = read_paths([*paths, output])
    if output == "-":
        raise VcvtError("-o takes a name, not -, since the audit goes to standard output")
    if output.endswith("/") and len(sources) == 1 and os.path.isfile(sources[0]):  # a Path drops the slash
        raise VcvtError(f"one file converts to a file; give -o its name, such as {output}{sources[0].name}")
    try:
        with interruptible(), progress_bar("Converting") as progress:
            audit = convert(
                sources,
                destination,
                to,
                method=method,
                formats=_read_formats(formats),
                scales=_read_pairs(scale, "--scale", "TENSOR=SCALE"),
                activation_scales=activation_scale or (),
                progress=progress,
            )
    except KeyboardInterrupt:
        complain("error", "interrupted; no partial output is left")
        raise typer.Exit(INCOMPLETE) from None
    if as_json:
        say_json({"output": output, **asdict(audit)})
    else:
        _print_audit(audit, output)
    for warning in audit.warnings:
        complain("warning", warning)


def _read_formats(settings: list[str] | None) -> str | dict[str, str]:
    if settings and len(settings) == 1 and "=" not in settings[0]:
        return settings[0]
    return _read_pairs(settings, "--from", "one FORMAT alone, or NAME=FORMAT")


def _read_pairs(settings: list[str] | None, option: str, form: str) -> dict[str, str]:
    pairs: dict[str, str] = {}
    for setting in settings or ():
        pattern, _, value = setting.partition("=")
        if not value:
            raise VcvtError(f"{option} takes {form}, not {quoted(setting)}")
        if pairs.setdefault(pattern, value) != value:
            raise VcvtError(f"{option} gives {quoted(pattern)} two different values")
    return pairs


def _print_audit(audit: "Audit", output: str) -> None:
    _print_table([_HEADER, *(_row(tensor, audit.scales) for tensor in audit.tensors)])
    say("Errors are in the input's stored values, before any scale; they leave out NaN and Inf.")
    if zeros := sum(tensor.negative_zeros for tensor in audit.tensors):
        say(f"Negative zeros that became 0, counted as exact: {zeros:,}")
    if activations := audit.scales.keys() - {tensor.scale for tensor in audit.tensors}:
        say(f"Activation scales multiplied by {audit.scales[min(activations)]:g}: {len(activations):,}")
    if already := sum(dtype.startswith(("float8_e4", "float8_e5")) for dtype in audit.unchanged.values()):
        say(f"Tensors that were already {audit.to.upper()}: {already:,}")
    say(
        f"Wrote {output} as {audit.to.upper()}. Tensors converted: {len(audit.tensors):,}; "
        f"scales adjusted: {len(audit.scales):,}; unchanged: {len(audit.unchanged):,}"
    )


def _print_table(rows: list[Sequence[str]]) -> None:
    """A mixture of experts has tens of thousands of rows, too many for Rich to lay out."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    specs = [f"{'<' if index < 3 else '>'}{width}" for index, width in enumerate(widths)]
    for index, row in enumerate(rows):
        say("  ".join(map(format, row, specs)), "" if index else "bold")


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
