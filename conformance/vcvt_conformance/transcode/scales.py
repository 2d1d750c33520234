"""Which scale is adjusted for each tensor, and doubling or halving it, exactly or not at all."""

from collections import deque
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from vcvt.errors import VcvtError, quoted
from vcvt.text import option
from vcvt_conformance.transcode.conventions import has_no_scale, scales_of
from vcvt_conformance.transcode.tensors import BYTES, E8M0, StoredTensor, a_few, matching, setting

_FLOATS = ("float16", "float32", "float64", ">f2", ">f4", ">f8")


class _UnadjustableError(VcvtError):
    """The cause alone. The fix depends on what the scale is for."""


def adjusted_chunks(scale: StoredTensor, factor: float) -> Iterator[bytes]:
    name = quoted(scale.name)
    if scale.dtype not in (*_FLOATS, "bfloat16", E8M0):
        raise _UnadjustableError(
            f"the scale {name} holds {scale.dtype}, and only f16, bf16, f32, f64 and E8M0 can be adjusted"
        )
    for chunk in scale.chunks():
        adjusted = _adjust(chunk, scale.dtype, factor)
        if adjusted is None:
            fault = "overflow if doubled" if factor > 1 else "lose bits if halved"
            raise _UnadjustableError(f"the {scale.dtype} scale {name} would {fault}")
        yield adjusted


def why_unadjustable(scale: StoredTensor, factor: float) -> str | None:
    """Tried beforehand, so as to fail before a long write."""
    try:
        deque(adjusted_chunks(scale, factor), maxlen=0)
    except _UnadjustableError as error:
        return str(error)
    return None


def _adjust(chunk: bytes, dtype: str, factor: float) -> bytes | None:
    if dtype == E8M0:
        codes = np.frombuffer(chunk, np.uint8)
        step, limit = (1, 254) if factor > 1 else (-1, 0)
        moved = np.where(codes == 255, 255, codes.astype(np.int16) + step)  # 255 is NaN
        return None if limit in chunk else moved.astype(np.uint8).tobytes()
    if dtype == "bfloat16":
        wide = _adjust((np.frombuffer(chunk, "<u2").astype("<u4") << 16).tobytes(), "<f4", factor)
        if wide is None:
            return None
        halves = np.frombuffer(wide, "<u2")
        return None if halves[::2].any() else halves[1::2].tobytes()
    values = np.frombuffer(chunk, dtype)
    with np.errstate(all="ignore"):
        finite, products = np.isfinite(values), values.copy()
        products[finite] *= factor
        return products.tobytes() if np.array_equal(products[finite] / factor, values[finite]) else None


NONE, SKIP, _ELSEWHERE, _DIVIDES = "none", "skip", "elsewhere", "1/"


@dataclass(frozen=True)
class ScaleSettings:
    """What the argument `scales` says of each tensor."""

    given: dict[str, str]  # also for a skipped tensor, which still depends on its scale
    skipped: set[str]
    taken: dict[str, list[str]]  # by pattern: the tensors that it is the first to fit


def read_settings(scales: Mapping[str, str], tensors: Collection[str], fp8: Collection[str]) -> ScaleSettings:
    settings = ScaleSettings({}, set(), {})
    for pattern, value in scales.items():
        names, what = (tensors, "tensor") if value == SKIP else (fp8, "fp8 tensor")
        found = matching(pattern, names, "scales", what, value)
        taken = [name for name in found if name not in settings.given and name not in settings.skipped]
        settings.taken[pattern] = taken
        if value != SKIP:
            settings.given.update(found | settings.given)
        elif settings.skipped.issuperset(found) or taken:
            settings.skipped.update(taken)
        else:
            raise VcvtError(
                f"{setting('scales', pattern, SKIP)} would skip nothing, since the first pattern that "
                "fits a tensor counts; put it before the others"
            )
    return settings


def scale_in(pair: str) -> str | None:
    return None if pair in (NONE, _ELSEWHERE) else pair.removeprefix(_DIVIDES)


def owners_of_scales(tensors: Mapping[str, StoredTensor], given: Mapping[str, str]) -> dict[str, list[str]]:
    """For each scale, the tensors that depend on it, whether or not they are converted."""
    owners: dict[str, list[str]] = {}
    for name, tensor in tensors.items():
        named = scale_in(given.get(name, NONE))
        for scale in scales_of(tensor, tensors) if named is None else [named]:
            owners.setdefault(scale, []).append(name)
    return owners


@dataclass(frozen=True)
class Pairing:
    """Refuses what is in doubt, and says how to settle it."""

    tensors: Mapping[str, StoredTensor]
    settings: ScaleSettings
    factor: float

    def pairs(self, names: list[str]) -> dict[str, str]:
        """For each tensor, what `scales` says or would have said."""
        tensors, given, pairs, doubts = self.tensors, self.settings.given, {}, {}
        for name in names:
            found = scales_of(tensors[name], tensors)
            if name in given:
                pairs[name] = given[name]
                if (scale := scale_in(given[name])) is not None and scale not in tensors:
                    raise VcvtError(
                        f"{option('scales')} gives {quoted(name)} the scale {quoted(scale)}, "
                        "which the input lacks"
                    )
            elif not found and (not tensors[name].size or has_no_scale(name)):
                pairs[name] = NONE
            elif not found:
                doubts[name] = "no tensor has a usual name for it"
            elif len(found) > 1:
                doubts[name] = f"it could be any of {a_few(found)}"
            elif tensors[found[0]].size > tensors[name].size > 0:
                doubts[name] = f"{quoted(found[0])} has more elements than the tensor"
            else:
                pairs[name] = found[0]
        if doubts:
            (name, reason), *rest = doubts.items()
            more = f"; nor to {a_few([other for other, _ in rest])}" if rest else ""
            raise VcvtError(
                f"cannot tell which scale belongs to {quoted(name)} ({reason}){more}. If it is in another "
                f"file, give that file too, or the folder. Otherwise name it with "
                f"{setting('scales', name, 'SCALE')}, or with 1/SCALE if it divides; * stands for any text. "
                f"If you adjust it yourself, give {setting('scales', name, _ELSEWHERE)}. "
                f"If there is none, {self._ways_out([name])}"
            )
        self._require_symmetric(pairs)
        return pairs

    def _require_symmetric(self, pairs: Mapping[str, str]) -> None:
        """Keeping a tensor's bits halves or doubles it, and its zero point would have to follow."""
        for name, pair in pairs.items():
            zero_point = self.tensors.get(f"{name}_zero_point")
            if zero_point is None or pair == NONE or pairs.get(zero_point.name, NONE) != NONE:
                continue
            if any(chunk.strip(b"\0") for chunk in zero_point.chunks()):
                raise VcvtError(
                    f"the bits of {quoted(name)} cannot be kept, since its zero point is not zero; "
                    f"{self._ways_out([name])}"
                )

    def factors(self, pairs: Mapping[str, str], owners: Mapping[str, list[str]]) -> dict[str, float]:
        """A shared scale is adjusted once, so all its tensors must need the same."""
        factors = {}
        for name, pair in pairs.items():
            if (scale := scale_in(pair)) is None or scale in factors:
                continue
            factors[scale] = 1 / self.factor if pair.startswith(_DIVIDES) else self.factor
            if fault := self._fault(name, scale, factors[scale], pairs, owners[scale]):
                users = [owner for owner in owners[scale] if scale_in(pairs.get(owner, NONE))]
                raise VcvtError(f"{fault}; {self._ways_out(users)}")
        return factors

    def _fault(
        self, name: str, scale: str, factor: float, pairs: Mapping[str, str], owners: list[str]
    ) -> str | None:
        if scale in self.settings.skipped:
            return f"{quoted(scale)} is skipped, but keeping the bits of {quoted(name)} needs it adjusted"
        if differing := [owner for owner in owners if pairs.get(owner) != pairs[name]]:
            return (
                f"adjusting {quoted(scale)} for {quoted(name)} would spoil {a_few(differing)}, "
                "which it also scales"
            )
        if self.tensors[scale].dtype == BYTES:
            return (
                f"the scale {quoted(scale)} holds untyped bytes. If they are E8M0 exponents, say so with "
                f"{setting('formats', scale, 'e8m0')}"
            )
        return why_unadjustable(self.tensors[scale], factor)

    def _ways_out(self, names: list[str]) -> str:
        skip, none = (setting("scales", names[0], value) for value in (SKIP, NONE))
        cost = "E4M3 values above 240 saturate" if self.factor > 1 else "the smallest values may change"
        text = f"{skip} leaves the tensor alone, and {none} rounds it and leaves its scale, so that {cost}"
        if names[1:]:
            text += f". Do the same for {a_few(names[1:])}"
        if self.settings.taken:
            text += f". Put that before, or in place of, any other {option('scales')} that fits the tensor"
        return text
