"""What the user should know about a conversion, and whether the configuration will then mislead a loader."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from vcvt.errors import VcvtError, quoted
from vcvt_conformance.transcode.checkpoint import Checkpoint
from vcvt_conformance.transcode.codes import KEEP_BITS, ROUND, TensorAudit
from vcvt_conformance.transcode.conventions import is_attention_scale, is_input_scale, is_packed, last_part
from vcvt_conformance.transcode.headers import read_json
from vcvt_conformance.transcode.plan import SCALE_FACTORS, Plan
from vcvt_conformance.transcode.tensors import BYTES, a_few

MAX_CONFIG_BYTES = 32_000_000
_KINDS_SHOWN = 10

_NAMES = ("config.json", "hf_quant_config.json", "params.json", "quantization_config.json")
_SECTIONS = ("quantization_config", "compression_config", "quantization")
_SCHEME_KEYS = ("quant_method", "quant_algo")
_FORMAT_KEYS = ("fmt", "dtype", "torch_dtype", "qformat_weight")

_EFFECTS = {
    "fnuz": "which loaders take for OCP. One that trusts it may refuse the FNUZ tensors, read their bits as "
    "OCP, which doubles every value, or cast them back to OCP. vLLM casts them back, and on MI300 converts "
    "OCP itself, so give it the OCP checkpoint",
    "ocp": "but the tensors become OCP. A loader that trusts it may refuse them, or read their bits as FNUZ, "
    "which halves every value. Correct it in the output",
}


def config_cautions(folders: Iterable[Path], flavour: str) -> Iterator[str]:
    for path in (folder / name for folder in folders for name in _NAMES):
        if not os.path.isfile(path):
            continue
        try:
            claims = dict.fromkeys(_claims(read_json(path, MAX_CONFIG_BYTES), False))
        except VcvtError as error:
            yield f"{error}. Whether it will mislead a loader is not known"
            continue
        of_fnuz = [(key, value) for key, value in claims if "fnuz" in value.lower()]
        misleading = of_fnuz if flavour == "ocp" else [] if of_fnuz else list(claims)
        if misleading:
            said = " and ".join(f"{key} is {quoted(value)}" for key, value in misleading[:3])
            yield f"{path} is unchanged and will mislead a loader: its {said}, {_EFFECTS[flavour]}"


def _claims(node: object, in_section: bool) -> Iterator[tuple[str, str]]:
    """The settings that name a scheme of quantization or an fp8 format, at any depth."""
    if isinstance(node, list):
        for child in node:
            yield from _claims(child, in_section)
    elif isinstance(node, dict):
        for key, value in node.items():
            if not isinstance(value, str):
                yield from _claims(value, in_section or key in _SECTIONS)
            elif key in _SCHEME_KEYS or ((in_section or key in _FORMAT_KEYS) and _names_fp8(key, value)):
                yield key, value


def _names_fp8(key: str, value: str) -> bool:
    is_of_weights = not key.startswith(("kv_cache", "scale_", "zp_"))
    return is_of_weights and any(word in value.lower() for word in ("e4m3", "e5m2"))


def cautions(checkpoint: Checkpoint, plan: Plan, audits: list[TensorAudit], flavour: str) -> Iterator[str]:
    """They are stored in the audit, so they name no option."""
    factor, tensors = SCALE_FACTORS[flavour], checkpoint.tensors
    if saturated := [audit.name for audit in audits if audit.saturated]:
        other = f"{KEEP_BITS} with a scale" if flavour == "fnuz" else ROUND
        yield f"values saturated in {a_few(saturated)}; in this direction, the method {other} avoids that"
    if infinite := [audit.name for audit in audits if audit.infinities]:
        yield f"FNUZ has no infinity, so those in {a_few(infinite)} became NaN"
    if unadjusted := [audit.name for audit in audits if audit.method == KEEP_BITS and audit.scale is None]:
        yield (
            f"no scale was adjusted for {a_few(unadjusted)}: multiply it by {factor:g} where you keep it, "
            f"or by {1 / factor:g} if it divides"
        )
    if plan.idle_patterns:
        yield (
            f"the scale setting for {a_few(plan.idle_patterns)} has no effect: what it fits is taken "
            f"by an earlier pattern, is already {flavour.upper()}, or is itself a scale"
        )
    if plan.passed_over:
        yield (
            f"the patterns of activation scales passed over {a_few(plan.passed_over)}, whose layers "
            "are not converted. If those layers take fp8 inputs, which NVFP4 does not, give a pattern that "
            "fits only them"
        )
    if unclaimed := [name for name, reason in plan.reasons.items() if reason == "unclaimed-scale"]:
        yield ". ".join(_of_unclaimed(unclaimed, factor))
    arrays = [tensors[tensor.name] for file in checkpoint.files if file.is_npy for tensor in file.tensors]
    untyped = [each for each in arrays if each.dtype == BYTES and plan.reasons[each.name] != "skipped"]
    if unknown := [each.name for each in untyped if not is_packed(each, tensors)]:
        yield f"the bytes of {a_few(unknown)} are unchanged, since they were given no format"
    yield from config_cautions(dict.fromkeys(file.path.parent for file in checkpoint.files), flavour)
    yield from checkpoint.cautions


def input_scale_pattern(names: Iterable[str]) -> str | None:
    """A pattern is offered only for input scales: a `logit_scale`, say, has nothing to do with fp8."""
    example = next(filter(is_input_scale, names), None)
    return f"*.{last_part(example)}" if example and "." in example else example


def _of_unclaimed(names: list[str], factor: float) -> Iterator[str]:
    kinds = Counter(map(last_part, names))
    counts = [f"{kind} ({count:,})" for kind, count in kinds.items()]
    if len(counts) > _KINDS_SHOWN:
        counts[_KINDS_SHOWN:] = [f"and {len(counts) - _KINDS_SHOWN:,} more names"]
    yield f"scales that belong to no tensor in the input are unchanged: {', '.join(counts)}"
    if pattern := input_scale_pattern(names):
        yield (
            "If your loader takes input scales as they are, for fp8 activations in the new format, "
            f"naming {quoted(pattern)} as activation scales multiplies them by {factor:g}"
        )
    if any(map(is_attention_scale, names)):
        yield "vLLM takes the scales of attention and its KV cache for OCP, and doubles them itself on MI300"
    if not all(is_input_scale(name) or is_attention_scale(name) for name in names):
        yield "If any belongs to a tensor in another shard, convert the shards together"
