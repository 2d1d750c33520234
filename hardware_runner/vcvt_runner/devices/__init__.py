"""The GPUs of a machine, behind one interface to their vendors' runtimes."""

from vcvt_runner.devices.chips import Chip, chip_name, find_chip
from vcvt_runner.devices.choosing import Gpus, choose, choose_all
from vcvt_runner.devices.cuda import INSTALL_ADVICE, nvrtc_compile, nvrtc_version
from vcvt_runner.devices.rocm import rocm_clangs
from vcvt_runner.devices.runtime import WORKGROUP, Device, Runtime, Words, mapped_files, simulation_sign

__all__ = [
    "INSTALL_ADVICE",
    "WORKGROUP",
    "Chip",
    "Device",
    "Gpus",
    "Runtime",
    "Words",
    "chip_name",
    "choose",
    "choose_all",
    "find_chip",
    "mapped_files",
    "nvrtc_compile",
    "nvrtc_version",
    "rocm_clangs",
    "simulation_sign",
]
