"""A real chip, and the plan that it follows."""

import re
from dataclasses import dataclass

from vcvt.errors import UnmodelledTargetError, VcvtError, quoted
from vcvt.isa import TARGETS, Family, Target, find_target
from vcvt.text import option
from vcvt_vectors.format import is_nvidia, is_sibling

_FIRST_WITH_FP8 = 89
# LLVM adds the suffix for code that an early stepping can run as it is.
PROCESSOR = re.compile(r"gfx[0-9a-f]+(?:-strict)?")


class NeedlessLikeError(VcvtError):
    """Bad usage, not a bad GPU."""


@dataclass(frozen=True)
class Chip:
    name: str  # in its files
    processor: str  # for its compiler
    target: Target | None  # whose plan it follows; None for NVIDIA's
    own: Target | None = None  # None where vcvt has no record of this very chip

    @property
    def is_modelled(self) -> bool:
        return self.target is not None and self.target is self.own

    @property
    def like(self) -> str | None:
        return self.target.name if self.target and not self.is_modelled else None

    @property
    def family(self) -> Family | None:
        """Whatever plan it follows. That of a chip with no record is a guess."""
        return (self.own or _nearest(self.processor)).family if self.target else None

    @property
    def early_stepping(self) -> Target | None:
        return self.own if self.own and self.own.stepping_of else None


def chip_name(arch: str) -> str:
    """The name of a GPU's target, or where it has none, the compiler's name for it."""
    bare = arch.partition(":")[0].strip()
    name = bare.lower()
    try:
        target = find_target(bare)
    except UnmodelledTargetError:
        if not (is_nvidia(name) or PROCESSOR.fullmatch(name)):
            example = f"{TARGETS[0].processor} or sm_90"
            raise VcvtError(f"name {quoted(arch)} as its compiler does, such as {example}") from None
        return name.removesuffix("a") if is_nvidia(name) else name
    return name if is_sibling(name, target) else target.name


def find_chip(arch: str, like: Target | None, revision: int | None = None) -> Chip:
    """`revision` is the ASIC revision of a device that reports that name."""
    name, reported = chip_name(arch), arch.partition(":")[0].strip().lower()
    if is_nvidia(name):
        if like:
            raise VcvtError(f"{name} runs PTX, so it cannot run the tests of {like.name}")
        if int(name[3:]) < _FIRST_WITH_FP8:
            raise VcvtError(f"{name} has no fp8 conversion instructions; they start at sm_{_FIRST_WITH_FP8}")
        return Chip(name, name, None)
    steppings = (each for each in TARGETS if (each.stepping_of, each.asic_revision) == (name, revision))
    own = next(steppings, None) or next((each for each in TARGETS if each.name == name), None)
    if own is None:
        return Chip(name, name, like or _model_of_sibling(name))
    processor = reported if PROCESSOR.fullmatch(reported) else own.processor
    if like is None or like.processor == own.processor:
        return Chip(own.name, processor, own, own)
    if own.dut_default:
        raise NeedlessLikeError(
            f"vcvt has tests for {name} itself; {option('like')} is for a chip that vcvt does not model"
        )
    # An earlier release needed `like` for this chip. Its commands still work, and resume its captures.
    return Chip(own.processor, processor, like, own)


def _model_of_sibling(name: str) -> Target:
    try:
        return find_target(name)
    except UnmodelledTargetError:
        advice = f"to run another GPU's tests on it, add {option('like', _nearest(name).name)}"
        raise VcvtError(f"vcvt does not model {name}; {advice}") from None


def _nearest(processor: str) -> Target:
    def number(name: str) -> int:
        return int(name[3:].partition("-")[0], 16)

    return min(TARGETS, key=lambda target: abs(number(target.processor) - number(processor)))
