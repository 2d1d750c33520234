"""Builds faulty_casts.c."""

import shutil
import subprocess
from pathlib import Path

import pytest


def build_casts(folder):
    if not shutil.which("cc"):
        pytest.skip("there is no C compiler, cc")
    library, source = folder / "casts.so", Path(__file__).with_name("faulty_casts.c")
    subprocess.run(["cc", "-O2", "-shared", "-fPIC", "-o", library, source, "-lm"], check=True)
    return library
