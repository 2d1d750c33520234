"""A real chip, and the plan that it follows."""

import re
from dataclasses import dataclass

from vcvt.errors import UnmodelledTargetError, VcvtError, quoted
from vcvt.isa import TARGETS, Target, find_target
from vcvt.text import option
from vcvt_vectors.format import is_nvidia

_FIRST_WITH_FP8 = 89


class NeedlessLikeError(VcvtError):
    """Bad usage, not a bad GPU."""


@dataclass(frozen=True)
class Chip:
    name: str
    target: Target | None  # whose plan it follows; None for NVIDIA's

    @property
    def is_modelled(self) -> bool:
        return self.target is not None and self.target.name == self.name

    @property
    def like(self) -> str | None:
        return self.target.name if self.target and not self.is_modelled else None


def chip_name(arch: str) -> str:
    """The compiler's name for a GPU, whether vcvt models it or not."""
    bare = arch.partition(":")[0].strip()
    try:
        return find_target(bare).name
    except UnmodelledTargetError:
        name = bare.lower()
    if not (is_nvidia(name) or re.fullmatch(r"gfx[0-9a-f]+", name)):
        raise VcvtError(f"name {quoted(arch)} as its compiler does, such as gfx1250 or sm_90")
    return name.removesuffix("a") if is_nvidia(name) else name


def find_chip(arch: str, like: Target | None) -> Chip:
    name = chip_name(arch)
    if is_nvidia(name):
        if like:
            raise VcvtError(f"{name} runs PTX, so it cannot follow the plan of {like.name}")
        if int(name[3:]) < _FIRST_WITH_FP8:
            raise VcvtError(f"{name} has no fp8 conversion instructions; they start at sm_{_FIRST_WITH_FP8}")
        return Chip(name, None)
    own = next((target for target in TARGETS if target.name == name), None)
    if own and like not in (None, own):
        raise NeedlessLikeError(
            f"{name} has a plan of its own; {option('like')} is for a chip that vcvt does not model"
        )
    if not (own or like):
        nearest = min(TARGETS, key=lambda target: abs(int(target.name[3:], 16) - int(name[3:], 16))).name
        advice = f"to follow another target's plan, add {option('like', nearest)}"
        raise VcvtError(f"vcvt does not model {name}; {advice}")
    return Chip(name, own or like)
