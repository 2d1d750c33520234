"""The little that the runner needs of a GPU vendor's runtime. A failed call raises DeviceError."""

import hashlib
import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from vcvt_runner.errors import DeviceError

WORKGROUP = 256

_SIMULATED_NAME = re.compile(r"stand-?in|simulat|emulat|mock|fake", re.IGNORECASE)
# The last two take the name of NVIDIA's library, so only their folders give them away.
_SIMULATOR_LIBRARY = re.compile(
    r"(rocjitsu|libdtif|hotswap_intercept)(?!\S*/)|zluda|gpgpu-?sim", re.IGNORECASE
)
_SIMULATOR_SETTING = re.compile(r"(ROCJITSU|HSA_MODEL)_|HSA_ENABLE_DTIF=1")

Words = NDArray[np.uint32]


@dataclass(frozen=True)
class Device:
    index: int
    name: str
    arch: str  # with its features: gfx942:sramecc+:xnack-
    facts: Mapping[str, int]
    serials: Mapping[str, str]  # they identify a machine
    simulation: str | None = None  # the sign of a simulator, once it is chosen

    @property
    def title(self) -> str:
        return f"{self.name} ({self.arch})"

    @property
    def kind(self) -> str:
        return "simulator" if self.simulation else "silicon"

    @property
    def label(self) -> str:
        return f"{self.kind}, since {self.simulation}" if self.simulation else self.kind

    def fingerprint(self, capture_id: str) -> str:
        """It tells two devices apart. The salt keeps two captures of one device from looking alike."""
        known = [capture_id, self.name, self.arch, *self.serials.values()]
        return hashlib.sha256("\n".join(known).encode()).hexdigest()[:16]


class Runtime(Protocol):
    library: str  # the start of its file's name
    driver: str  # its kernel module
    nodes: Sequence[str]  # a physical GPU is reached through one of these
    version: int
    count: int  # of its devices
    _bindings: Any

    def software(self) -> dict[str, str]: ...

    def device(self, index: int) -> Device: ...

    def select(self, index: int) -> None: ...

    def load(self, code: bytes) -> None: ...

    def allocate(self, size: int) -> int: ...

    def free(self, address: int) -> None: ...

    def write(self, address: int, words: Words) -> None: ...

    def read(self, address: int, words: Words) -> None: ...

    def launch(self, kernel: str, workgroups: int, address: int, scalars: Sequence[int]) -> None:
        """Runs `kernel(address, *scalars)`, and waits for it."""

    def _call(self, name: str, *arguments: object) -> Any:
        try:
            status, *values = getattr(self._bindings, name)(*arguments)
        except (RuntimeError, ValueError) as error:  # a function or a status that the bindings do not know
            raise DeviceError(f"{name} failed: {str(error).partition(chr(10))[0]}") from None
        if int(status):
            raise DeviceError(f"{name} gave {status.name}")
        return values[0] if values else None


def simulation_sign(runtime: Runtime, device: Device) -> str | None:
    """Silicon cannot be proved from inside, so any sign of a simulator forfeits the label."""
    if _SIMULATED_NAME.search(device.name):
        return "the device's name says so"
    if runtime.version == 0:
        return "the runtime's version is 0"
    for name, value in sorted(os.environ.items()):
        if _SIMULATOR_SETTING.match(f"{name}={value}"):
            return f"{name} is set"
    if library := _SIMULATOR_LIBRARY.search(
        " ".join([*os.environ.get("LD_PRELOAD", "").split(":"), *mapped_files()])
    ):
        return f"{library[0].lower()} is loaded"
    if not any(Path(node).is_char_device() for node in runtime.nodes):
        return f"there is no {runtime.nodes[0]} to reach a GPU through"
    return None


def mapped_files() -> list[str]:
    try:
        lines = Path("/proc/self/maps").read_text(errors="replace").splitlines()
    except OSError:
        return []
    return [line[line.index("/") :] for line in lines if "/" in line]


def pci_address(domain: int, bus: int, device: int) -> str:
    return f"{domain:04x}:{bus:02x}:{device:02x}"
