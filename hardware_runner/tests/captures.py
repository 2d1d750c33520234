"""Runs vcvt in a process of its own, with or without the stand-in."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import toolchain
from vcvt_vectors.format import read_file

STANDIN = Path(__file__).parent / "standin"
PACK = "v_cvt_pk_fp8_f32"
# The fewest groups that still include sweeps of f32 inputs.
SMALL = ("--quick", "--only", PACK)
PROBES = ("--only", "probes")


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


def run(*command, env=None, cwd=None):
    arguments = [sys.executable, *map(str, command)]
    # A capture in pytest's own process leaves that variable set.
    inherited = {name: value for name, value in os.environ.items() if name != "HSA_HOTSWAP_DISABLE"}
    done = subprocess.run(arguments, env=inherited | (env or {}), cwd=cwd, capture_output=True, text=True)
    return Outcome(done.returncode, done.stdout, done.stderr)


def vcvt(*arguments, **options):
    return run("-m", "vcvt_cli", *arguments, **options)


def standin(setup, *arguments, **options):
    """`setup` holds the stand-in's own options."""
    toolchain.need("llvm")
    words = setup.split()
    toolchain.need(
        "hip-python-" + (words[words.index("--hip-python") + 1] if "--hip-python" in words else "10.0")
    )
    return run(STANDIN, *words, "--", *arguments, **options)


def real_rocm(line="10.0"):
    """The environment for ROCm 6.3.3's runtime and hipRTC."""
    libraries, bindings = toolchain.need("rocm") / "lib", toolchain.need(f"hip-python-{line}")
    return {"LD_LIBRARY_PATH": str(libraries), "PYTHONPATH": str(bindings)}


def manifest(folder):
    return json.loads((folder / "manifest.json").read_text())


def block_of(folder):
    """An entry of a check's `blocks`, for two inputs of a sweep of that gfx942 capture."""
    group = next(each for each in read_file(folder / "probes.yaml").groups if each.sweep)
    *identity, given = group.sweep_identity(group.sweep)
    block = dict(zip(("asm", "mode", "register", "bits", "shift"), identity, strict=True))
    block |= {"in": dict(given), "first": 0, "last": 1, "chip": "gfx942", "arch": "gfx942"}
    return block | {"capture": manifest(folder)["id"], "file": str(folder / "probes.yaml")}


def vector_files(folder):
    return {str(path.relative_to(folder)): read_file(path) for path in sorted(folder.rglob("*.yaml"))}


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def results(folder):
    """The text of each file's groups."""
    return {
        name: data.partition(b"\ngroups:")[2] for name, data in contents(folder).items() if ".yaml" in name
    }
