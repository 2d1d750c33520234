"""Chooses the GPU. Device 0 may be an integrated one, so the choice is by architecture."""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from importlib.util import find_spec
from typing import NamedTuple

from vcvt.errors import VcvtError
from vcvt.isa import Target
from vcvt_runner.devices.chips import Chip, NeedlessLikeError, chip_name, find_chip
from vcvt_runner.devices.cuda import Cuda
from vcvt_runner.devices.hip import Hip
from vcvt_runner.devices.runtime import Device, Runtime, simulation_sign
from vcvt_runner.errors import DeviceError, NoDeviceError
from vcvt_vectors.format import is_nvidia


class ChosenDevice(NamedTuple):
    runtime: Runtime
    device: Device
    chip: Chip


class Gpus(NamedTuple):
    usable: list[ChosenDevice]
    left_out: list[str]  # each with its reason

    @property
    def chips(self) -> list[Chip]:
        return list(dict.fromkeys(choice.chip for choice in self.usable))


def choose(index: int | None, arch: str | None, like: Target | None) -> ChosenDevice:
    return _find(index, arch, like, select=True).usable[0]


def choose_all(arch: str | None, like: Target | None) -> Gpus:
    """None of them is selected."""
    return _find(None, arch, like, select=False)


def _find(index: int | None, arch: str | None, like: Target | None, select: bool) -> Gpus:
    """An NVIDIA GPU is taken when it is asked for, or when no AMD GPU will do."""
    wanted = None if arch is None else chip_name(arch)
    if wanted and is_nvidia(wanted):
        return _from_runtime(Cuda, index, wanted, like, select)
    try:
        _refuse_override()
        return _from_runtime(Hip, index, wanted, like, select)
    except NoDeviceError as error:
        if wanted or like or not _has_cuda_bindings():
            raise
        try:
            return _from_runtime(Cuda, index, None, None, select)
        except NoDeviceError as other:
            raise NoDeviceError(
                str(error), [*error.advice, f"nor is an NVIDIA GPU usable: {other}"]
            ) from None


def _has_cuda_bindings() -> bool:
    with suppress(ImportError):
        return find_spec("cuda.bindings") is not None
    return False


def _refuse_override() -> None:
    for name in sorted(os.environ):
        if name.startswith(("HSA_OVERRIDE_GFX_VERSION", "HSA_HOTSWAP_ISA_OVERRIDE")):
            raise NoDeviceError(
                f"{name} is set, so the GPU may not be the chip that it says", [f"unset {name}"]
            )


def _from_runtime(
    start: Callable[[], Runtime], index: int | None, wanted: str | None, like: Target | None, select: bool
) -> Gpus:
    try:
        runtime = start()
        devices, usable, listing = list(map(runtime.device, range(runtime.count))), [], []
        misuse: VcvtError | None = None
        for device in devices:
            verdict = ""
            try:
                chip = find_chip(device.arch, like, device.facts.get("revision"))
                if chip.early_stepping:
                    verdict = f", which by its ASIC revision is {chip.early_stepping.name}"
                if index in (None, device.index) and wanted in (None, chip.name):
                    usable.append((device, chip))
            except VcvtError as error:
                misuse = error if isinstance(error, NeedlessLikeError) else misuse
                verdict = f": {error}"
            listing.append(f"device {device.index} is {device.title}{verdict}")
        if not usable and misuse and len(devices) == 1:
            raise misuse
        if not usable:
            if index is not None and index >= len(devices):
                raise NoDeviceError(f"there is no device {index}", listing)
            subject = "no GPU is" if index is None else f"device {index} is not"
            raise NoDeviceError(f"{subject} {f'a usable {wanted}' if wanted else 'usable'}", listing)
        if select:
            # `like` means the new chip.
            usable = [min(usable, key=lambda pair: like is not None and pair[1].is_modelled)]
            runtime.select(usable[0][0].index)
    except DeviceError as error:
        raise NoDeviceError(f"the GPU does not answer: {error}") from None
    chosen = {
        device.index: ChosenDevice(
            runtime, replace(device, simulation=simulation_sign(runtime, device)), chip
        )
        for device, chip in usable
    }
    return Gpus(list(chosen.values()), [line for place, line in enumerate(listing) if place not in chosen])
