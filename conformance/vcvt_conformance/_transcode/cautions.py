"""What the user should know about a conversion."""

import shlex
from collections import Counter
from collections.abc import Iterator

from vcvt_conformance._transcode.checkpoint import Checkpoint
from vcvt_conformance._transcode.codes import KEEP_BITS, ROUND, TensorAudit
from vcvt_conformance._transcode.config import config_cautions
from vcvt_conformance._transcode.conventions import is_attention_scale, is_input_scale, is_packed, last_part
from vcvt_conformance._transcode.names import listed
from vcvt_conformance._transcode.plan import SCALE_FACTORS, Plan
from vcvt_conformance._transcode.tensors import BYTES

_KINDS_SHOWN = 10


def cautions(checkpoint: Checkpoint, plan: Plan, audits: list[TensorAudit], flavour: str) -> Iterator[str]:
    factor, tensors = SCALE_FACTORS[flavour], checkpoint.tensors
    if saturated := [audit.name for audit in audits if audit.saturated]:
        other = f"{KEEP_BITS} with a scale" if flavour == "fnuz" else ROUND
        yield f"values saturated in {listed(saturated)}; in this direction, --method {other} avoids that"
    if infinite := [audit.name for audit in audits if audit.infinities]:
        yield f"FNUZ has no infinity, so those in {listed(infinite)} became NaN"
    if unadjusted := [audit.name for audit in audits if audit.method == KEEP_BITS and audit.scale is None]:
        yield (
            f"no scale was adjusted for {listed(unadjusted)}: multiply it by {factor:g} where you keep it, "
            f"or by {1 / factor:g} if it divides"
        )
    if plan.idle_patterns:
        yield (
            f"--scale has no effect with {listed(plan.idle_patterns)}: what it fits is taken by an earlier "
            f"pattern, is already {flavour.upper()}, or is itself a scale"
        )
    if plan.passed_over:
        yield (
            f"--activation-scale passed over {listed(plan.passed_over)}, whose layers are not converted. "
            "If those layers take fp8 inputs, which NVFP4 does not, give a pattern that fits only them"
        )
    if unclaimed := [name for name, reason in plan.reasons.items() if reason == "unclaimed-scale"]:
        yield ". ".join(_of_unclaimed(unclaimed, factor))
    arrays = [tensors[tensor.name] for file in checkpoint.files if file.is_npy for tensor in file.tensors]
    untyped = [each for each in arrays if each.dtype == BYTES and plan.reasons[each.name] != "skipped"]
    if unknown := [each.name for each in untyped if not is_packed(each, tensors)]:
        yield f"the bytes of {listed(unknown)} are unchanged, since --from gives them no format"
    yield from config_cautions(dict.fromkeys(file.path.parent for file in checkpoint.files), flavour)
    yield from checkpoint.cautions


def _of_unclaimed(names: list[str], factor: float) -> Iterator[str]:
    """A pattern is offered only for input scales: a `logit_scale`, say, has nothing to do with fp8."""
    kinds = Counter(map(last_part, names))
    counts = [f"{kind} ({count:,})" for kind, count in kinds.items()]
    if len(counts) > _KINDS_SHOWN:
        counts[_KINDS_SHOWN:] = [f"and {len(counts) - _KINDS_SHOWN:,} more names"]
    yield f"scales of no tensor in the input are unchanged: {', '.join(counts)}"
    if example := next(filter(is_input_scale, names), None):
        pattern = f"*.{last_part(example)}" if "." in example else example
        yield (
            "If your loader takes input scales as they are, for fp8 activations in the new format, "
            f"--activation-scale {shlex.quote(pattern)} multiplies them by {factor:g}"
        )
    if any(map(is_attention_scale, names)):
        yield "vLLM takes the scales of attention and its KV cache for OCP, and doubles them itself on MI300"
    if not all(is_input_scale(name) or is_attention_scale(name) for name in names):
        yield "If any belongs to a tensor in another shard, convert the shards together"
