"""DPP: which lane of the wave supplies an instruction's first source."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from vcvt.isa.targets import CDNA, GFX12, Family, with_heirs

_CDNA, _GFX12 = with_heirs(CDNA), with_heirs(GFX12)


@dataclass(frozen=True)
class Dpp:
    control: int  # for DPP8, its eight selectors of three bits
    is_dpp8: bool = False
    row_mask: int = 0xF
    bank_mask: int = 0xF
    bound_ctrl: bool = False
    fetch_inactive: bool = False
    bounded_broadcast: bool = False  # no part of the encoding: binding sets it, for row-bcast=out-of-bounds


class Control(NamedTuple):
    """DPP16 controls written `name:argument`, for each of the arguments, with consecutive codes."""

    name: str
    first_code: int
    arguments: range | tuple[int, ...]  # (0,) for a control that takes none
    source: Callable[[int, int], int | None]  # from the lane and the argument; None is out of bounds
    families: tuple[Family, ...] = _CDNA + _GFX12


def _in_row(lane: int, place: int) -> int | None:
    return (lane & ~15) | place if 0 <= place < 16 else None


QUAD_PERM = Control(
    "quad_perm", 0x000, range(256), lambda lane, picks: (lane & ~3) | ((picks >> (2 * (lane & 3))) & 3)
)
BROADCAST = Control(
    "row_bcast", 0x142, (15, 31), lambda lane, n: (lane & ~n) - 1 if lane > n else lane, _CDNA
)
NEW_BROADCAST = Control("row_newbcast", 0x150, range(16), _in_row, _CDNA)
CONTROLS = (
    QUAD_PERM,
    Control("row_shl", 0x101, range(1, 16), lambda lane, n: _in_row(lane, (lane & 15) + n)),
    Control("row_shr", 0x111, range(1, 16), lambda lane, n: _in_row(lane, (lane & 15) - n)),
    Control("row_ror", 0x121, range(1, 16), lambda lane, n: _in_row(lane, lane - n & 15)),
    Control("wave_shl", 0x130, (1,), lambda lane, _: lane + 1 if lane < 63 else None, _CDNA),
    Control("wave_rol", 0x134, (1,), lambda lane, _: lane + 1 & 63, _CDNA),
    Control("wave_shr", 0x138, (1,), lambda lane, _: lane - 1 if lane else None, _CDNA),
    Control("wave_ror", 0x13C, (1,), lambda lane, _: lane - 1 & 63, _CDNA),
    Control("row_mirror", 0x140, (0,), lambda lane, _: lane ^ 15),
    Control("row_half_mirror", 0x141, (0,), lambda lane, _: lane ^ 7),
    BROADCAST,
    NEW_BROADCAST,
    Control("row_share", 0x150, range(16), _in_row, _GFX12),
    Control("row_xmask", 0x160, range(16), lambda lane, n: lane ^ n, _GFX12),
)


def find_control(code: int, family: Family) -> tuple[Control, int] | None:
    """With its argument."""
    for control in CONTROLS:
        if family in control.families and 0 <= code - control.first_code < len(control.arguments):
            return control, control.arguments[code - control.first_code]
    return None
