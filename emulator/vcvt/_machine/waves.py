"""Wave sizes and EXEC masks."""

from dataclasses import dataclass
from numbers import Integral

from vcvt._errors import VcvtError, quoted
from vcvt._tables.formats import ones
from vcvt._tables.targets import Target


@dataclass(frozen=True)
class Wave:
    size: int
    exec_mask: int

    def is_active(self, lane: int) -> bool:
        """Lanes past the end of one wave belong to the next."""
        return bool(self.exec_mask >> lane % self.size & 1)


def make_wave(target: Target, size: object = None, exec_mask: object = None) -> Wave:
    size = target.waves[0] if size is None else size
    if not isinstance(size, Integral) or int(size) not in target.waves:
        sizes = " or ".join(map(str, target.waves))
        raise VcvtError(f"a wave has {sizes} lanes on {target.name}, not {quoted(size)}")
    lanes = int(size)
    exec_mask = ones(lanes) if exec_mask is None else exec_mask
    if not isinstance(exec_mask, Integral) or not 0 <= int(exec_mask) <= ones(lanes):
        raise VcvtError(
            f"the EXEC mask must be an integer of at most {lanes} bits, one for each lane of the wave"
        )
    return Wave(lanes, int(exec_mask))
