"""What each architecture supports, from ROCm's page on precision support, October 2025."""

from typing import NamedTuple

from vcvt._tables.formats import BF6, BF8_FNUZ, BF8_OCP, FP4, FP6, FP8_FNUZ, FP8_OCP, Format


class Architecture(NamedTuple):
    name: str
    gfx: str  # LLVM's name, where x stands for any digit
    products: tuple[str, ...]
    narrow: tuple[Format, ...] = ()  # its HIP types below 16 bits, which its matrix cores also take
    tensorfloat32: bool = False  # in its matrix cores


ARCHITECTURES = (
    Architecture("CDNA1", "gfx908", ("MI100",)),
    Architecture("CDNA2", "gfx90a", ("MI210", "MI250", "MI250X")),
    Architecture("CDNA3", "gfx942", ("MI300A", "MI300X", "MI325X"), (FP8_FNUZ, BF8_FNUZ), True),
    Architecture("CDNA4", "gfx950", ("MI350X", "MI355X"), (FP8_OCP, BF8_OCP, FP6, BF6, FP4), True),
    Architecture("RDNA2", "gfx103x", ("PRO W6800", "PRO V620")),
    Architecture("RDNA3", "gfx110x", ("RX 7900 XT", "RX 7900 XTX")),
    Architecture("RDNA4", "gfx120x", ("RX 9070", "RX 9070 XT"), (FP8_OCP, BF8_OCP)),
)
