"""The GPUs of a machine, behind one interface to their vendors' runtimes."""

from vcvt_runner.devices.chips import PROCESSOR, Chip, chip_name, find_chip
from vcvt_runner.devices.choosing import Gpus, choose, choose_all
from vcvt_runner.devices.cuda import INSTALL_ADVICE, nvrtc_compile, nvrtc_version
from vcvt_runner.devices.rewriting import rewriting_opening
from vcvt_runner.devices.rocm import rocm_clangs
from vcvt_runner.devices.runtime import WORKGROUP, Device, Runtime, Words, mapped_files, simulation_sign

__all__ = [
    "INSTALL_ADVICE",
    "PROCESSOR",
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
    "rewriting_opening",
    "rocm_clangs",
    "simulation_sign",
]
