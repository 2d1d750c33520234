"""Refuses a capture in which ROCm's software may stand in for the chip's instructions."""

from dataclasses import replace

from vcvt.asm import load_program
from vcvt.isa import find_target
from vcvt_runner.devices import Chip, rewriting_opening
from vcvt_runner.errors import ModeError, NoDeviceError
from vcvt_runner.kernels import Build
from vcvt_runner.recording import Launcher, code_of_one, rewriting_test_group, run_self_test


def require_no_rewriting(chip: Chip) -> None:
    """ROCm replaces conversions only on an early stepping."""
    if (stepping := chip.early_stepping) and (opening := rewriting_opening()):
        raise NoDeviceError(
            f"ROCm may replace instructions of {stepping.name} by software, since {opening.cause}",
            [opening.remedy],
        )


def check_rewriting(launcher: Launcher, build: Build, chip: Chip) -> str:
    """Once the kernels are loaded. It gives what a file's provenance says of rewriting."""
    require_no_rewriting(chip)
    if opening := rewriting_opening():
        return f"not ruled out, since {opening.cause}"
    stepping, group = chip.early_stepping, rewriting_test_group(chip)
    if stepping is None or group is None or group.asm in build.absent:
        return "switched off"
    try:
        got = run_self_test(launcher, group).got
    except ModeError as error:
        raise NoDeviceError(f"the test for replaced instructions did not run: {error}") from None
    later = load_program(group.asm, find_target(stepping.processor))
    if got == code_of_one(replace(group, listing=later)):
        raise NoDeviceError(
            f"{group.asm!r} gave {got:#04x} for 1.0, a code of a format that {stepping.name} lacks, "
            "so ROCm seems to have replaced the instruction by software",
            [
                "use a ROCm that obeys HSA_HOTSWAP_DISABLE=1, or that rewrites only on request",
                "if the chip is a later stepping, its driver reports the wrong ASIC revision",
            ],
        )
    return f"switched off; with clamp, 1.0 gave {got:#04x}"
