"""Chooses the GPU. Device 0 may be an integrated one, so the choice is by architecture."""

import os
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from typing import NamedTuple

from vcvt._errors import VcvtError
from vcvt._tables.targets import Target
from vcvt_runner._chips import Chip, NeedlessLikeError, chip_name, find_chip
from vcvt_runner._cuda import Cuda
from vcvt_runner._errors import DeviceError, NoDeviceError
from vcvt_runner._hip import Hip
from vcvt_runner._runtime import Device, Runtime
from vcvt_vectors._ptx import is_nvidia


class Choice(NamedTuple):
    runtime: Runtime
    device: Device
    chip: Chip


def choose(index: int | None, arch: str | None, like: Target | None) -> Choice:
    """An NVIDIA GPU is taken when it is asked for, or when no AMD GPU will do."""
    wanted = None if arch is None else chip_name(arch)
    if wanted and is_nvidia(wanted):
        return _from_runtime(Cuda, index, wanted, like)
    try:
        _refuse_override()
        return _from_runtime(Hip, index, wanted, like)
    except NoDeviceError as error:
        if wanted or like or not _has_cuda_bindings():
            raise
        try:
            return _from_runtime(Cuda, index, None, None)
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
    start: Callable[[], Runtime], index: int | None, wanted: str | None, like: Target | None
) -> Choice:
    try:
        runtime = start()
        devices, usable, listing = runtime.devices(), [], []
        misuse: VcvtError | None = None
        for device in devices:
            verdict = ""
            try:
                chip = find_chip(device.arch, like)
                if index in (None, device.index) and wanted in (None, chip.name):
                    usable.append(Choice(runtime, device, chip))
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
        # With --like, the new chip is the one meant.
        choice = min(usable, key=lambda choice: choice.chip.is_modelled)
        runtime.select(choice.device.index)
    except DeviceError as error:
        raise NoDeviceError(f"the GPU does not answer: {error}") from None
    return choice
