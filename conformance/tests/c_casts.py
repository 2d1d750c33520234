"""Builds faulty_casts.c."""

import subprocess
from pathlib import Path

import toolchain


def build_casts(folder):
    library, source = folder / "casts.so", Path(__file__).with_name("faulty_casts.c")
    subprocess.run(
        [toolchain.need("cc"), "-O2", "-shared", "-fPIC", "-o", library, source, "-lm"], check=True
    )
    return library
