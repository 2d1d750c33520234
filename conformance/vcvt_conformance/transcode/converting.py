"""`transcode`, from its arguments to its audit."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from vcvt.errors import VcvtError, quoted
from vcvt.isa import FLAVOURS, find_target, rules_for
from vcvt_conformance.transcode.cautions import cautions
from vcvt_conformance.transcode.checkpoint import read_checkpoint
from vcvt_conformance.transcode.codes import KEEP_BITS, ROUND, TensorAudit
from vcvt_conformance.transcode.destination import makes_folder, require_destination
from vcvt_conformance.transcode.formats import ARRAYS, with_formats
from vcvt_conformance.transcode.output import audit_checkpoint, write_checkpoint
from vcvt_conformance.transcode.plan import Reason, make_plan
from vcvt_conformance.transcode.scales import SKIP

_Path = str | os.PathLike[str]


@dataclass(frozen=True)
class Audit:
    """Every tensor of the input is in one of `tensors`, `scales` and `unchanged`."""

    to: str
    tensors: list[TensorAudit]
    scales: dict[str, float]  # what each adjusted scale was multiplied by, exactly
    unchanged: dict[str, str]  # the dtype of each
    warnings: list[str]
    reasons: dict[str, Reason] = field(default_factory=dict)  # why each is unchanged


def transcode(
    source: _Path | Sequence[_Path],
    output: _Path | None,
    to: str,
    *,
    method: str = KEEP_BITS,
    formats: str | Mapping[str, str] | None = None,
    scales: Mapping[str, str] | None = None,
    activation_scales: str | Sequence[str] = (),
    progress: Callable[[int, int], None] | None = None,
    dry_run: bool = False,
) -> Audit:
    """Converts a .safetensors or .npy file to a file, or several of them or a folder to a new folder.

    `to` is "fnuz", "ocp" or a GPU. `method` is "keep-bits", which adjusts the scales, or "round".
    `formats`, `scales` and `activation_scales` are the command's --from, --scale and --activation-scale.
    `progress` is told the bytes done and their total. A dry run writes nothing, and its output may be None.
    A refusal leaves the output as it was. If writing fails, a file that was there is kept under another
    name, which a note on the error gives.
    """
    flavour = _flavour(to)
    if method not in (KEEP_BITS, ROUND):
        raise VcvtError(f"--method is {KEEP_BITS} or {ROUND}, not {quoted(method)}")
    if method == ROUND and any(value != SKIP for value in (scales or {}).values()):
        raise VcvtError(
            f"--method {ROUND} adjusts no tensor's scale, so --scale has no use with it, other than {SKIP}; "
            "leave out one of them"
        )
    if output is None and not dry_run:
        raise VcvtError("give -o PATH for the output, or --dry-run to write nothing")
    sources = [Path(path) for path in ([source] if isinstance(source, str | os.PathLike) else source)]
    formats = formats or {}
    checkpoint = with_formats(
        read_checkpoint(sources), {ARRAYS: formats} if isinstance(formats, str) else formats
    )
    patterns = [activation_scales] if isinstance(activation_scales, str) else activation_scales
    plan = make_plan(checkpoint.tensors, flavour, method, scales or {}, patterns)
    if output is not None:
        require_destination(checkpoint, plan, sources, Path(output))
    if output is None or dry_run:
        audits = audit_checkpoint(checkpoint, plan, progress)
    else:
        audits = write_checkpoint(checkpoint, plan, Path(output), makes_folder(checkpoint, sources), progress)
    unchanged = {name: checkpoint.tensors[name].dtype for name in plan.reasons}
    warnings = list(cautions(checkpoint, plan, audits, flavour))
    return Audit(flavour, audits, plan.factors, unchanged, warnings, plan.reasons)


def _flavour(to: str) -> str:
    if (name := str(to).strip().lower()) in FLAVOURS:
        return name
    try:
        return rules_for(find_target(to))["fp8-format"]
    except VcvtError as error:
        raise VcvtError(f"--to takes fnuz, ocp or a GPU: {error}") from None
