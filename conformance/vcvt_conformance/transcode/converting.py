"""`transcode`, from its arguments to its audit."""

import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from vcvt.arguments import PathName, as_paths, as_switch, one_or_several, optional_path
from vcvt.document import Block, Cautions, Lines, Table
from vcvt.errors import VcvtError, quoted
from vcvt.isa import FLAVOURS, find_target, rules_for
from vcvt.result import Summarised
from vcvt.text import option
from vcvt_conformance.execution import Progress
from vcvt_conformance.transcode.cautions import cautions, input_scale_pattern
from vcvt_conformance.transcode.checkpoint import read_checkpoint
from vcvt_conformance.transcode.codes import KEEP_BITS, ROUND, TensorAudit
from vcvt_conformance.transcode.destination import makes_folder, require_destination
from vcvt_conformance.transcode.formats import ARRAYS, with_formats
from vcvt_conformance.transcode.output import audit_checkpoint, write_checkpoint
from vcvt_conformance.transcode.plan import Reason, make_plan
from vcvt_conformance.transcode.scales import SKIP
from vcvt_conformance.transcode.tensors import FP8_FORMATS

_FIGURES = ("Values", "Exact", "Rounded", "Saturated", "NaN", "Max error", "Max relative")
_REASONS: dict[Reason, str] = {
    "skipped": "skipped, as asked",
    "scale": "scale or zero point that needs no change",
    "in-target-format": "already in the target format",
    "unclaimed-scale": "named like a scale, but of no tensor here",
    "not-fp8": "not fp8",
}


@dataclass(frozen=True, repr=False)
class Audit(Summarised):
    """Every tensor of the input is in one of `tensors`, `scales` and `unchanged`."""

    to: str
    tensors: list[TensorAudit]
    scales: dict[str, float]  # what each adjusted scale was multiplied by, exactly
    unchanged: dict[str, str]  # the dtype of each
    warnings: list[str]
    reasons: dict[str, Reason] = field(default_factory=dict)  # why each is unchanged
    output: str | None = None  # None after a dry run

    def to_json(self) -> dict[str, Any]:
        """The object that `vcvt transcode` prints as JSON."""
        document: dict[str, Any] = {"output": self.output} | asdict(self)
        return document | {"tensors": [each | {"shape": list(each["shape"])} for each in document["tensors"]]}

    def summary(self, *, with_warnings: bool = True) -> Iterator[Block]:
        """That of a dry run lists every tensor."""
        rows = list(map(self._row, self.tensors))
        yield Table(("Tensor", "From", "Scale", *_FIGURES), rows, range(3, 3 + len(_FIGURES)))
        yield "Errors are in the input's stored values, before any scale; they leave out NaN and Inf."
        paired = {tensor.scale for tensor in self.tensors}
        if self.output is None:
            others = [(name, "unchanged", _REASONS[reason]) for name, reason in self.reasons.items()]
            for name, factor in self.scales.items():
                why = "scale of a converted tensor" if name in paired else "activation scale"
                others.append((name, f"x {factor:g}", why))
            yield Table(("Other tensor", "What happens", "Why"), sorted(others))
        yield Lines(list(self._totals([name for name in self.scales if name not in paired])))
        yield Cautions(self.warnings if with_warnings else [])

    def _row(self, tensor: TensorAudit) -> list[str]:
        if tensor.scale is None:
            scale = "unchanged" if tensor.method == ROUND else "elsewhere"
        else:
            layer = tensor.name[: tensor.name.rfind(".") + 1]
            scale = f"{tensor.scale.removeprefix(layer)} x {self.scales[tensor.scale]:g}"
        counts = (tensor.values, tensor.exact, tensor.rounded, tensor.saturated, tensor.nan)
        return [
            *(tensor.name, tensor.source_format.removeprefix("float8_"), scale),
            *(f"{count:,}" for count in counts),
            *(f"{tensor.max_error:g}", f"{tensor.max_relative_error:.1%}"),
        ]

    def _totals(self, activations: list[str]) -> Iterator[str]:
        to = self.to.upper()
        if zeros := sum(tensor.negative_zeros for tensor in self.tensors):
            yield f"Negative zeros that became 0, counted as exact: {zeros:,}"
        if activations:
            yield f"Activation scales multiplied by {self.scales[activations[0]]:g}: {len(activations):,}"
        if pattern := input_scale_pattern(
            name for name, why in self.reasons.items() if why == "unclaimed-scale"
        ):
            yield f"Input scales are unchanged; {option('activation_scales', pattern)} would adjust them"
        fp8 = Counter(why for name, why in self.reasons.items() if self.unchanged[name] in FP8_FORMATS)
        labels: dict[Reason, str] = {
            "in-target-format": f"Tensors that were already {to}",
            "scale": "fp8 tensors that are scales or zero points, and keep their format",
            "skipped": "fp8 tensors that are skipped, and keep their format",
        }
        yield from (f"{label}: {fp8[why]:,}" for why, label in labels.items() if fp8[why])
        if self.output is None:
            start, adjusted = f"Dry run to {to}: nothing was written. Tensors to convert", "to adjust"
        else:
            start, adjusted = f"Wrote {self.output} as {to}. Tensors converted", "adjusted"
        yield (
            f"{start}: {len(self.tensors):,}; scales {adjusted}: {len(self.scales):,}; "
            f"unchanged: {len(self.unchanged):,}"
        )


def transcode(
    source: PathName | Sequence[PathName],
    output: PathName | None,
    to: str,
    *,
    method: str = KEEP_BITS,
    formats: str | Mapping[str, str] | None = None,
    scales: Mapping[str, str] | None = None,
    activation_scales: str | Sequence[str] = (),
    progress: Progress | None = None,
    dry_run: bool = False,
) -> Audit:
    """Converts a .safetensors or .npy file to a file, or several of them or a folder to a new folder.

    `to` is "fnuz", "ocp" or a GPU. `method` is "keep-bits", which adjusts the scales, or "round".
    `formats` says what untyped bytes are: one format for .npy files, or a mapping from patterns of names.
    `scales` maps patterns of tensors to their scale, or to "none", "elsewhere" or "skip".
    `activation_scales` are patterns of further scales to adjust. In a pattern, * stands for any text.
    `progress` is told the bytes done and their total. A dry run writes nothing, and its output may be None.
    A refusal leaves the output as it was. If writing fails, a file that was there is kept under another
    name, which a note on the error gives.
    """
    flavour, dry_run = _flavour(to), as_switch(dry_run, "dry_run")
    by_pattern = {ARRAYS: formats} if formats and isinstance(formats, str) else formats
    formats, scales = _read_settings("formats", by_pattern), _read_settings("scales", scales)
    patterns = _read_patterns(activation_scales)
    if method not in (KEEP_BITS, ROUND):
        raise VcvtError(f"{option('method')} is {KEEP_BITS} or {ROUND}, not {quoted(method)}")
    if method == ROUND and any(value != SKIP for value in scales.values()):
        raise VcvtError(
            f"{option('method', ROUND)} adjusts no tensor's scale, so {option('scales')} has no use with it, "
            f"other than {SKIP}; leave out one of them"
        )
    if output is None and not dry_run:
        raise VcvtError(
            f"give {option('output', 'PATH')} for the output, or {option('dry_run', True)} to write nothing"
        )
    sources, place = as_paths(source, "source"), optional_path(output, "output")
    checkpoint = with_formats(read_checkpoint(sources), formats)
    plan = make_plan(checkpoint.tensors, flavour, method, scales, patterns)
    if place is not None:
        require_destination(checkpoint, plan, sources, place)
    if place is None or dry_run:
        audits = audit_checkpoint(checkpoint, plan, progress)
    else:
        audits = write_checkpoint(checkpoint, plan, place, makes_folder(checkpoint, sources), progress)
    unchanged = {name: checkpoint.tensors[name].dtype for name in plan.reasons}
    warnings = list(cautions(checkpoint, plan, audits, flavour))
    written = None if output is None or dry_run else os.fspath(output)
    return Audit(flavour, audits, plan.factors, unchanged, warnings, plan.reasons, written)


def _read_settings(keyword: str, settings: object) -> Mapping[str, str]:
    settings = settings or {}
    if isinstance(settings, Mapping) and all(
        isinstance(each, str) for each in (*settings, *settings.values())
    ):
        return settings
    raise VcvtError(f"{option(keyword)} must map patterns of names to text, not {quoted(settings)}")


def _read_patterns(patterns: object) -> list[str]:
    several = one_or_several(patterns)
    if not all(isinstance(each, str) for each in several):
        raise VcvtError(f"{option('activation_scales')} takes patterns of names, not {quoted(patterns)}")
    return list(map(str, several))


def _flavour(to: str) -> str:
    if (name := str(to).strip().lower()) in FLAVOURS:
        return name
    try:
        return rules_for(find_target(to))["fp8-format"]
    except VcvtError as error:
        raise VcvtError(f"{option('to')} takes fnuz, ocp or a GPU: {error}") from None
