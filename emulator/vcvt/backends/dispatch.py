"""What a back end is given to run, and how it says that a wave stopped."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from vcvt.isa import Rules, ones
from vcvt.loader import WINDOW_BITS, CodeLine, KernelCode, window_base
from vcvt.wave import Problem, Usage

Bytes = NDArray[np.uint8]


@dataclass(frozen=True, eq=False)
class Region:
    """The memory in one window of a kernel's addresses."""

    name: str
    data: Bytes
    writable_from: int = 0
    present: Bytes | None = None  # for a view with gaps: 1 for each byte that belongs to it
    item_stride: int = 0  # for scratch, of which each work-item has this much
    argument: int | None = None  # its position

    @property
    def size(self) -> int:
        return self.item_stride or self.data.size


class Variant(NamedTuple):
    """What is compiled into a kernel, besides its code."""

    rules: Rules
    error: int  # of approximate instructions
    has_full_waves: bool


@dataclass(frozen=True)
class Dispatch:
    code: KernelCode
    rules: Rules
    error: int
    grid: tuple[int, ...]
    block: tuple[int, ...]
    lds_size: int
    regions: list[Region]  # from the image's on
    loop_limit: int

    @property
    def variant(self) -> Variant:
        return Variant(self.rules, self.error, math.prod(self.block) % self.code.descriptor.wave_size == 0)

    @cached_property
    def item_ids(self) -> NDArray[np.uint32]:
        """For each wave and lane: x, y and z, ten bits each, as far as the kernel asks for them."""
        descriptor, (x, y, _) = self.code.descriptor, self.block
        item = np.arange(len(self.masks) * descriptor.wave_size, dtype=np.uint32)
        ids = (item % x | item // x % y << 10 | item // (x * y) << 20) & ones(10 * descriptor.item_dimensions)
        return ids.astype(np.uint32).reshape(-1, descriptor.wave_size)

    @cached_property
    def masks(self) -> list[int]:
        """EXEC, for each wave."""
        items, size = math.prod(self.block), self.code.descriptor.wave_size
        return [ones(min(items - first, size)) for first in range(0, items, size)]

    def group_ids(self, group: int) -> tuple[int, int, int]:
        x, y, _ = self.grid
        return group % x, group // x % y, group // (x * y)

    def own_regions(self) -> list[Region]:
        """By window, with the LDS and the scratch of one worker."""
        nothing, stride = Region("", np.zeros(0, np.uint8)), self.code.descriptor.scratch_size
        lds = Region("LDS", np.zeros(self.lds_size, np.uint8))
        scratch = Region(
            "its scratch memory", np.zeros(stride * self.item_ids.size, np.uint8), item_stride=stride
        )
        return [nothing, lds, scratch, *self.regions, nothing]


def locate(regions: list[Region], address: int) -> tuple[Region, int]:
    """The region of an address's window, and the offset from its first byte."""
    window = min(address >> WINDOW_BITS, len(regions) - 1)
    return regions[window], address - window_base(window)


@dataclass(eq=False)
class Stop(Exception):
    line: CodeLine
    problem: Problem
    reason: str = ""
    size: int = 0  # this and the next two are those of an access
    lane: int | None = None
    address: int = 0
    wave: int = 0
    group: int = 0


class Worker(Protocol):
    """Runs workgroups, one after another, on one thread."""

    usage: Usage

    def __init__(self, dispatch: Dispatch) -> None: ...

    def run(self, groups: range) -> None:
        """Raises Stop."""

    def interrupt(self) -> None:
        """From another thread. `run` then ends soon."""
