"""The MODE register."""

from dataclasses import dataclass
from numbers import Integral

from vcvt.arguments import as_switch
from vcvt.errors import VcvtError, quoted
from vcvt.isa.formats import WORD

MODE_REGISTER = 1
FP16_OVFL = 1 << 23
DX10_CLAMP, IEEE = 1 << 8, 1 << 9  # on CDNA
KEEP_F32_RESULTS, KEEP_F16_RESULTS = 1 << 5, 1 << 7
DEFAULT_MODE = 0xF0
# Two bits for the bank of the destination, and then two for that of each source.
BANKS_OFFSET, BANKS_WIDTH = 12, 8
MODELLED_BITS = FP16_OVFL | 0xFF

_TWO_BIT_FIELDS = {"round_f32": 0, "round_f16": 2, "denorm_f32": 4, "denorm_f16": 6}


@dataclass(frozen=True, kw_only=True)
class Mode:
    """The fields of MODE that bear on conversions. The defaults are those of a compiled kernel.

    Rounding: 0 nearest even, 1 up, 2 down, 3 toward zero. Denormals: bit 0 keeps inputs, bit 1 outputs.
    """

    fp16_ovfl: bool = False
    round_f32: int = 0
    round_f16: int = 0
    denorm_f32: int = 3
    denorm_f16: int = 3

    def __post_init__(self) -> None:
        as_switch(self.fp16_ovfl, "fp16_ovfl")
        for name in _TWO_BIT_FIELDS:
            value = getattr(self, name)
            if not isinstance(value, Integral) or not 0 <= int(value) <= 3:
                raise VcvtError(f"{name} must be 0, 1, 2 or 3, not {quoted(value)}")

    @property
    def bits(self) -> int:
        """The register image."""
        fields = sum(int(getattr(self, name)) << offset for name, offset in _TWO_BIT_FIELDS.items())
        return fields | (FP16_OVFL if self.fp16_ovfl else 0)


def mode_image(mode: object) -> int:
    if isinstance(mode, Mode):
        return mode.bits
    if isinstance(mode, Integral) and not isinstance(mode, bool) and 0 <= int(mode) <= WORD:
        return int(mode)
    raise VcvtError(
        f"mode must be a vcvt.Mode or the 32 bits of the MODE register, such as 0x8000F0, not {quoted(mode)}"
    )
