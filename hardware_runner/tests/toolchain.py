"""The tools that `fetch-toolchain.sh` fetches, and the guard that keeps unmarked tests from them."""

import os
import shutil
from pathlib import Path

FOLDER = Path(__file__).parents[2] / ".toolchain"
HIP_PYTHON_LINES = ("6.4", "7.2", "10.0")
# The system may have these parts.
PROGRAMS = {"cc": ["cc"], "llvm": ["clang-22"], "chromium": ["chromium", "chromium-browser"]}
# It is set while a test of `make test` runs.
PIP_ONLY = "VCVT_TEST_PIP_ONLY"
UNMARKED = "this test needs more than pip; mark it with pytest.mark.tools, or use the tool's fixture"


def activate():
    os.environ["PATH"] += os.pathsep + str(FOLDER / "bin")


def need(part):
    """Gives its program, or else its folder. Where it is missing, the test skips."""
    import pytest

    if PIP_ONLY in os.environ:
        pytest.fail(f"{part}: {UNMARKED}")
    for program in PROGRAMS.get(part, []):
        if path := shutil.which(program):
            return path
    if part in PROGRAMS or not (FOLDER / f".{part}").exists():
        pytest.skip(f"{part} is neither on PATH nor in .toolchain; `make toolchain` fetches it")
    return FOLDER / part
