"""Converts fp8 checkpoints between FNUZ (MI300) and OCP, and says what became of every value."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from vcvt._errors import VcvtError, quoted
from vcvt._tables.formats import FLAVOURS
from vcvt._tables.rules import rules_for
from vcvt._tables.targets import find_target
from vcvt_conformance._transcode.cautions import cautions
from vcvt_conformance._transcode.checkpoint import read_checkpoint, with_formats
from vcvt_conformance._transcode.codes import KEEP_BITS, ROUND, TensorAudit
from vcvt_conformance._transcode.output import write_checkpoint
from vcvt_conformance._transcode.plan import make_plan

__all__ = ["Audit", "TensorAudit", "transcode"]

_Path = str | os.PathLike[str]


@dataclass(frozen=True)
class Audit:
    """Every tensor of the input is in one of `tensors`, `scales` and `unchanged`."""

    to: str
    tensors: list[TensorAudit]
    scales: dict[str, float]  # what each adjusted scale was multiplied by, exactly
    unchanged: dict[str, str]  # the dtype of each
    warnings: list[str]


def transcode(
    source: _Path | Sequence[_Path],
    output: _Path,
    to: str,
    *,
    method: str = KEEP_BITS,
    formats: str | Mapping[str, str] | None = None,
    scales: Mapping[str, str] | None = None,
    activation_scales: str | Sequence[str] = (),
    progress: Callable[[int, int], None] | None = None,
) -> Audit:
    """Converts a .safetensors or .npy file to a file, or several of them or a folder to a new folder.

    `to` is "fnuz", "ocp" or a GPU. `method` is "keep-bits", which adjusts the scales, or "round".
    `formats`, `scales` and `activation_scales` are the command's --from, --scale and --activation-scale.
    `progress` is told the bytes written and their total. After an error, the output is as it was.
    """
    flavour = _flavour(to)
    if method not in (KEEP_BITS, ROUND):
        raise VcvtError(f"--method is {KEEP_BITS} or {ROUND}, not {quoted(method)}")
    if scales and method == ROUND:
        raise VcvtError(f"--method {ROUND} adjusts no tensor's scale, so --scale has no use with it")
    sources = [Path(path) for path in ([source] if isinstance(source, str | os.PathLike) else source)]
    checkpoint = with_formats(read_checkpoint(sources), formats or {})
    patterns = [activation_scales] if isinstance(activation_scales, str) else activation_scales
    plan = make_plan(checkpoint.tensors, flavour, method, scales or {}, patterns)
    audits = write_checkpoint(checkpoint, plan, sources, Path(output), progress)
    unchanged = {
        name: tensor.dtype
        for name, tensor in checkpoint.tensors.items()
        if name not in plan.conversions and name not in plan.factors
    }
    return Audit(flavour, audits, plan.factors, unchanged, list(cautions(checkpoint, plan, audits, flavour)))


def _flavour(to: str) -> str:
    if (name := str(to).strip().lower()) in FLAVOURS:
        return name
    try:
        return rules_for(find_target(to))["fp8-format"]
    except VcvtError as error:
        raise VcvtError(f"--to takes fnuz, ocp or a GPU: {error}") from None
