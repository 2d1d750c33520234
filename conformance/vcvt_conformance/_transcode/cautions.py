"""What the user should know about a finished conversion."""

from collections import Counter
from collections.abc import Iterator

from vcvt_conformance._transcode.checkpoint import Checkpoint
from vcvt_conformance._transcode.codes import KEEP_BITS, ROUND, TensorAudit
from vcvt_conformance._transcode.names import listed
from vcvt_conformance._transcode.plan import SCALE_FACTORS, Plan
from vcvt_conformance._transcode.tensors import BYTES


def cautions(checkpoint: Checkpoint, plan: Plan, audits: list[TensorAudit], flavour: str) -> Iterator[str]:
    factor = SCALE_FACTORS[flavour]
    if saturated := [audit.name for audit in audits if audit.saturated]:
        other = f"{KEEP_BITS} with a scale" if flavour == "fnuz" else ROUND
        yield f"values saturated in {listed(saturated)}; in this direction, --method {other} avoids that"
    if infinite := [audit.name for audit in audits if audit.infinities]:
        yield f"FNUZ has no infinity, so those in {listed(infinite)} became NaN"
    if unadjusted := [audit.name for audit in audits if audit.method == KEEP_BITS and audit.scale is None]:
        yield f"no scale was adjusted for {listed(unadjusted)}: multiply it by {factor:g} where you keep it"
    if plan.unclaimed:
        kinds = Counter(name.rpartition(".")[2] for name in plan.unclaimed)
        yield (
            "scales of no tensor in the input are unchanged: "
            f"{', '.join(f'{kind} ({count:,})' for kind, count in kinds.items())}. "
            "If they scale fp8 activations and your loader does not adjust them, --activation-scale PATTERN "
            f"multiplies them by {factor:g}. If their tensors are in other shards, convert them together"
        )
    arrays = [tensor.name for file in checkpoint.files if file.is_npy for tensor in file.tensors]
    if untyped := [name for name in arrays if checkpoint.tensors[name].dtype == BYTES]:
        yield f"the bytes of {listed(untyped)} are unchanged, since --from gives them no format"
    if left_out := [path.name for path in checkpoint.left_out]:
        yield f"only a folder's own files are read, so the output lacks {listed(left_out)}"
