"""The little that the runner needs of a GPU vendor's runtime. A failed call raises DeviceError."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

WORKGROUP = 256

Words = NDArray[np.uint32]


@dataclass(frozen=True)
class Device:
    index: int
    name: str
    arch: str  # with its features: gfx942:sramecc+:xnack-
    facts: Mapping[str, int]
    serials: Mapping[str, str]  # they identify a machine

    @property
    def title(self) -> str:
        return f"{self.name} ({self.arch})"


class Runtime(Protocol):
    library: str  # the start of its file's name
    driver: str  # its kernel module
    nodes: Sequence[str]  # a physical GPU is reached through one of these
    version: int

    def software(self) -> dict[str, str]: ...

    def devices(self) -> list[Device]: ...

    def select(self, index: int) -> None: ...

    def load(self, code: bytes) -> None: ...

    def allocate(self, size: int) -> int: ...

    def free(self, address: int) -> None: ...

    def write(self, address: int, words: Words) -> None: ...

    def read(self, address: int, words: Words) -> None: ...

    def launch(self, kernel: str, workgroups: int, address: int, scalars: Sequence[int]) -> None:
        """Runs `kernel(address, *scalars)`, and waits for it."""


def pci_address(domain: int, bus: int, device: int) -> str:
    return f"{domain:04x}:{bus:02x}:{device:02x}"
