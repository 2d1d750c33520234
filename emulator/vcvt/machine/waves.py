"""Wave sizes, EXEC masks, and the lanes that an instruction reads and writes."""

from dataclasses import dataclass
from functools import lru_cache
from numbers import Integral
from typing import NamedTuple

from vcvt.errors import VcvtError, quoted
from vcvt.isa import Dpp, Family, ScalePlace, Target, find_control, ones

LOOP_LIMIT = 10_000_000  # how often a kernel's wave may jump back, unless the caller says otherwise


class Route(NamedTuple):
    """For each lane of a wave."""

    sources: tuple[int | None, ...]  # the lane that it reads; None reads zero
    written: tuple[bool, ...]


@dataclass(frozen=True)
class Wave:
    size: int
    exec_mask: int
    family: Family

    def route(self, dpp: Dpp | None) -> Route:
        return _route(self, dpp)

    def scale_lanes(self, place: ScalePlace) -> tuple[int | None, ...]:
        """For each lane, the one whose register holds its scale. None reads zero."""
        lanes = (lane if place.row is None else 16 * place.row + lane % 16 for lane in range(self.size))
        return tuple(lane if place.reads_inactive or self.is_active(lane) else None for lane in lanes)

    def is_active(self, lane: int) -> bool:
        """Lanes past the end of one wave belong to the next."""
        return bool((self.exec_mask >> (lane % self.size)) & 1)


@lru_cache(maxsize=512)
def _route(wave: Wave, dpp: Dpp | None) -> Route:
    """A source out of bounds or inactive reads as zero; but DPP16 without bound_ctrl then writes nothing."""
    lanes = range(wave.size)
    if dpp is None:
        return Route(tuple(lanes), tuple(map(wave.is_active, lanes)))
    if dpp.is_dpp8 or (found := find_control(dpp.control, wave.family)) is None:
        wanted: list[int | None] = [(lane & ~7) | ((dpp.control >> (3 * (lane & 7))) & 7) for lane in lanes]
    else:
        wanted = [found[0].source(lane, found[1]) for lane in lanes]
    if dpp.bounded_broadcast:
        wanted = [None if source == lane else source for lane, source in enumerate(wanted)]
    sources = [
        each if each is not None and (dpp.fetch_inactive or wave.is_active(each)) else None for each in wanted
    ]
    written = (
        wave.is_active(lane)
        and bool((dpp.row_mask >> (lane >> 4)) & (dpp.bank_mask >> ((lane >> 2) & 3)) & 1)
        and (source is not None or dpp.bound_ctrl or dpp.is_dpp8)
        for lane, source in enumerate(sources)
    )
    return Route(tuple(sources), tuple(written))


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
    return Wave(lanes, int(exec_mask), target.family)
