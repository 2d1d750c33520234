"""The tools that `fetch-toolchain.sh` fetches."""

import os
import shutil
from pathlib import Path

FOLDER = Path(__file__).parents[2] / ".toolchain"
HIP_PYTHON_LINES = ("6.4", "7.2", "10.0")


def activate():
    os.environ["PATH"] += os.pathsep + str(FOLDER / "bin")


def need(part):
    """Gives its folder. Where it is missing, the test skips, or in CI fails."""
    import pytest

    if not (shutil.which("clang-22") if part == "llvm" else (FOLDER / f".{part}").exists()):
        stop = pytest.fail if os.environ.get("VCVT_REQUIRE_TOOLS") else pytest.skip
        stop(f"{part} is not in .toolchain; `make toolchain` fetches it")
    return FOLDER / part
