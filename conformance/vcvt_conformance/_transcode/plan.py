"""Decides what happens to every tensor, and refuses what is in doubt, before anything is written."""

from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from vcvt._errors import VcvtError, quoted
from vcvt._tables.formats import FLAVOURS, Format
from vcvt_conformance._transcode.codes import KEEP_BITS, ROUND, Conversion
from vcvt_conformance._transcode.names import first_matches, listed, looks_like_scale, matching, usual_scales
from vcvt_conformance._transcode.scales import adjusted_chunks
from vcvt_conformance._transcode.tensors import BYTES, FP8_FORMATS, Tensor

_NONE, _ELSEWHERE, _DIVIDES = "none", "elsewhere", "1/"

# The same bits mean half as much in FNUZ, whose bias is one more.
SCALE_FACTORS = {"fnuz": 2.0, "ocp": 0.5}


@dataclass(frozen=True)
class Plan:
    conversions: dict[str, Conversion]
    factors: dict[str, float]  # by the name of the scale
    unclaimed: list[str]  # named like scales, but of no tensor here, and left as they are


def make_plan(
    tensors: Mapping[str, Tensor],
    flavour: str,
    method: str,
    scales: Mapping[str, str],
    activation_scales: Sequence[str],
) -> Plan:
    formats = {name: FP8_FORMATS[each.dtype] for name, each in tensors.items() if each.dtype in FP8_FORMATS}
    targets = {name: new for name, old in formats.items() if (new := _counterpart(old, flavour)) is not old}
    if not targets:
        raise VcvtError(f"nothing to convert: {_why_nothing(tensors, flavour)}")
    given = first_matches(scales, formats, "--scale", "fp8 tensor")
    pairs = _pair(tensors, list(targets), given) if method == KEEP_BITS else dict.fromkeys(targets, _NONE)
    conversions = {
        name: Conversion(formats[name], targets[name], ROUND if pair == _NONE else KEEP_BITS, _scale_in(pair))
        for name, pair in pairs.items()
    }
    owners = _owners(tensors, given)
    factors = _paired_factors(pairs, owners, SCALE_FACTORS[flavour])
    others = dict.fromkeys(name for name in tensors if name not in owners and name not in formats)
    for pattern in activation_scales:
        found = matching(
            pattern, others, "--activation-scale", "tensor that is neither fp8 nor a tensor's scale"
        )
        factors |= dict.fromkeys(found, SCALE_FACTORS[flavour])
    for name, factor in factors.items():
        deque(adjusted_chunks(tensors[name], factor), maxlen=0)  # a trial, to fail before a long write
    return Plan(
        conversions, factors, [name for name in others if looks_like_scale(name) and name not in factors]
    )


def _counterpart(fmt: Format, flavour: str) -> Format:
    return FLAVOURS[flavour]["fp8" if fmt.exponent_bits == 4 else "bf8"]


def _why_nothing(tensors: Mapping[str, Tensor], flavour: str) -> str:
    if any(tensor.dtype in FP8_FORMATS for tensor in tensors.values()):
        return f"every fp8 tensor is already {flavour.upper()}"
    if untyped := [name for name, tensor in tensors.items() if tensor.dtype == BYTES]:
        return (
            f"nothing says that the bytes of {listed(untyped)} are fp8. For a .npy, give --from e4m3fn, "
            "e4m3fnuz, e5m2 or e5m2fnuz; for a U8 tensor, --from 'NAME=FORMAT'"
        )
    return "the input holds no fp8 tensor"


def _scale_in(pair: str) -> str | None:
    return None if pair in (_NONE, _ELSEWHERE) else pair.removeprefix(_DIVIDES)


def _pair(tensors: Mapping[str, Tensor], names: list[str], given: Mapping[str, str]) -> dict[str, str]:
    """For each tensor, what `--scale` says or would have said."""
    pairs, doubts = {}, {}
    for name in names:
        found = [scale for scale in usual_scales(name) if scale in tensors]
        if name in given:
            pairs[name] = given[name]
            if (scale := _scale_in(given[name])) is not None and scale not in tensors:
                raise VcvtError(
                    f"--scale gives {quoted(name)} the scale {quoted(scale)}, which the input lacks"
                )
        elif not found and not tensors[name].size:
            pairs[name] = _NONE
        elif not found:
            doubts[name] = "no tensor has a usual name for it"
        elif len(found) > 1:
            doubts[name] = f"it could be any of {listed(found)}"
        elif tensors[found[0]].size > tensors[name].size > 0:
            doubts[name] = f"{quoted(found[0])} has more elements than the tensor"
        else:
            pairs[name] = found[0]
    if doubts:
        (name, reason), *rest = doubts.items()
        more = f"; nor to {listed([other for other, _ in rest])}" if rest else ""
        raise VcvtError(
            f"cannot tell which scale belongs to {quoted(name)} ({reason}){more}. "
            "Name it with --scale 'TENSOR=SCALE', where * stands for any text. If it is in another file, "
            "give that file too, or the folder; if you adjust it yourself, give --scale 'TENSOR=elsewhere'. "
            "If there is none, use --method round or --scale 'TENSOR=none'"
        )
    return pairs


def _owners(tensors: Mapping[str, Tensor], given: Mapping[str, str]) -> dict[str, list[str]]:
    """For each scale, the tensors that depend on it, whether or not they are converted."""
    owners: dict[str, list[str]] = {}
    for name in tensors:
        named = _scale_in(given.get(name, _NONE))
        for scale in usual_scales(name) if named is None else [named]:
            if scale in tensors:
                owners.setdefault(scale, []).append(name)
    return owners


def _paired_factors(
    pairs: Mapping[str, str], owners: Mapping[str, list[str]], factor: float
) -> dict[str, float]:
    """A shared scale is adjusted once, so all its tensors must need the same."""
    factors = {}
    for name, pair in pairs.items():
        if (scale := _scale_in(pair)) is None or scale in factors:
            continue
        if differing := [owner for owner in owners[scale] if pairs.get(owner) != pair]:
            raise VcvtError(
                f"adjusting {quoted(scale)} for {quoted(name)} would spoil {listed(differing)}, "
                "which it also scales; use --method round"
            )
        factors[scale] = 1 / factor if pair.startswith(_DIVIDES) else factor
    return factors
