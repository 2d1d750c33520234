"""Decides what happens to every tensor, before anything is written."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from vcvt.errors import VcvtError, quoted
from vcvt.isa import FLAVOURS, Format
from vcvt.text import listed, option
from vcvt_conformance.transcode import conventions
from vcvt_conformance.transcode.codes import KEEP_BITS, ROUND, Conversion
from vcvt_conformance.transcode.scales import (
    NONE,
    SKIP,
    Pairing,
    owners_of_scales,
    read_settings,
    scale_in,
    why_unadjustable,
)
from vcvt_conformance.transcode.tensors import (
    BYTES,
    FP8_FORMATS,
    FP8_NAMES,
    StoredTensor,
    a_few,
    matching,
    setting,
)

# The same bits mean half as much in FNUZ, whose bias is one more.
SCALE_FACTORS = {"fnuz": 2.0, "ocp": 0.5}

Reason = Literal["skipped", "scale", "in-target-format", "unclaimed-scale", "not-fp8"]


@dataclass(frozen=True)
class Plan:
    conversions: dict[str, Conversion]
    factors: dict[str, float]  # by the name of the scale
    reasons: dict[str, Reason]  # why each other tensor is unchanged
    idle_patterns: list[str]  # those of `scales` that decide nothing
    passed_over: list[str]  # input scales that `activation_scales` fits, but of layers that are left alone


def make_plan(
    tensors: Mapping[str, StoredTensor],
    flavour: str,
    method: str,
    scales: Mapping[str, str],
    activation_scales: Sequence[str],
) -> Plan:
    factor = SCALE_FACTORS[flavour]
    formats = {name: FP8_FORMATS[each.dtype] for name, each in tensors.items() if each.dtype in FP8_FORMATS}
    if not formats:
        raise VcvtError(f"nothing to convert: {_why_no_fp8(tensors)}")
    settings = read_settings(scales, tensors, formats)
    owners = owners_of_scales(tensors, settings.given)
    bystanders = _parameters_left_alone(tensors, owners, settings.skipped)
    weight_scales = {*filter(conventions.is_weight_scale, tensors)}
    fixed = {*owners, *bystanders, *weight_scales}  # never converted, even if they are fp8
    targets = {
        name: new
        for name, old in formats.items()
        if (new := _counterpart(old, flavour)) is not old
        and name not in settings.skipped
        and name not in fixed
    }
    if not targets:
        raise VcvtError(f"nothing to convert: {_why_nothing(formats, flavour, settings.skipped)}")
    pairing = Pairing(tensors, settings, factor)
    pairs = pairing.pairs(list(targets)) if method == KEEP_BITS else dict.fromkeys(targets, NONE)
    conversions = {
        name: Conversion(formats[name], targets[name], ROUND if pair == NONE else KEEP_BITS, scale_in(pair))
        for name, pair in pairs.items()
    }
    factors = pairing.factors(pairs, owners)
    free = {
        name: tensor
        for name, tensor in tensors.items()
        if name not in owners and name not in formats and not (name in weight_scales and name in bystanders)
    }
    activations, passed_over = _activations(activation_scales, free, bystanders, settings.skipped, factor)
    factors |= dict.fromkeys(activations, factor)

    def reason(name: str) -> Reason:
        if name in settings.skipped:
            return "skipped"
        if name in owners or name in bystanders or (name in fixed and name in formats):
            return "scale"
        if name in formats:
            return "in-target-format"
        return "unclaimed-scale" if conventions.looks_like_scale(name) else "not-fp8"

    reasons = {name: reason(name) for name in tensors if name not in conversions and name not in factors}
    idle = [
        pattern
        for pattern, names in settings.taken.items()
        if not any(name in targets or name in settings.skipped for name in names)
    ]
    return Plan(conversions, factors, reasons, idle, passed_over)


def _counterpart(fmt: Format, flavour: str) -> Format:
    return FLAVOURS[flavour]["fp8" if fmt.exponent_bits == 4 else "bf8"]


def _parameters_left_alone(
    tensors: Mapping[str, StoredTensor], owners: Mapping[str, list[str]], skipped: Collection[str]
) -> set[str]:
    """The scales and zero points of every layer whose weight is packed, an integer, or skipped fp8."""
    layers = {
        conventions.layer_of_weight(name)
        for names in owners.values()
        for name in names
        if conventions.is_integer(tensors[name])
    }
    layers |= {conventions.layer_of_weight(name) for name in skipped if tensors[name].dtype in FP8_FORMATS}
    packed = {conventions.layer_of_weight(name) for name in tensors if conventions.is_packed_by_name(name)}
    return {
        name
        for name in tensors
        if conventions.layer_of_parameter(name) in layers
        or (conventions.looks_like_scale(name) and name.removesuffix(conventions.last_part(name)) in packed)
    }


def _activations(
    patterns: Sequence[str],
    free: Mapping[str, StoredTensor],
    bystanders: Collection[str],
    skipped: Collection[str],
    factor: float,
) -> tuple[list[str], list[str]]:
    """The scales to adjust, and those passed over. NVFP4's `input_scale`, for one, scales no fp8 value."""
    chosen: list[str] = []
    fitting: list[str] = []
    for pattern in patterns:
        found = matching(
            pattern,
            free,
            "activation_scales",
            "tensor that is neither fp8 nor a tensor's scale",
            is_example=lambda name: conventions.is_input_scale(name) and name not in bystanders,
        )
        if not (names := [name for name in found if name not in skipped]):
            raise VcvtError(f"{option('activation_scales', pattern)} fits only tensors that are skipped")
        fitting += names
        chosen += [name for name in names if name not in bystanders] or names
    for name in chosen:
        if fault := why_unadjustable(free[name], factor):
            raise VcvtError(f"{fault}; {setting('scales', name, SKIP)} leaves it alone")
    return chosen, sorted({*fitting} - {*chosen})


def _why_no_fp8(tensors: Mapping[str, StoredTensor]) -> str:
    untyped = {name: tensor for name, tensor in tensors.items() if tensor.dtype == BYTES}
    if packed := [name for name, tensor in untyped.items() if conventions.is_packed(tensor, tensors)]:
        return f"the input holds no fp8 tensor, and packed ones such as {quoted(packed[0])} need no change"
    if unknown := [name for name in untyped if not conventions.looks_like_scale(name)] or [*untyped]:
        return (
            f"nothing says that the bytes of {a_few(unknown)} are fp8. If each byte is one fp8 value, give "
            f"{option('formats', 'FORMAT')} for a .npy, or {setting('formats', 'NAME', 'FORMAT')} for a U8 "
            f"tensor, where FORMAT is {listed(FP8_NAMES, 'or')}. "
            "Never do so for integers or packed 4-bit values, which converting would destroy"
        )
    return "the input holds no fp8 tensor"


def _why_nothing(formats: Mapping[str, Format], flavour: str, skipped: Collection[str]) -> str:
    others = [name for name, fmt in formats.items() if _counterpart(fmt, flavour) is not fmt]
    if not others:
        return f"every fp8 tensor is already {flavour.upper()}"
    if any(name in skipped for name in others):
        return "every fp8 tensor that could be converted is skipped"
    return (
        f"the fp8 tensors that are not {flavour.upper()} are scales, which stay as they are: {a_few(others)}"
    )
