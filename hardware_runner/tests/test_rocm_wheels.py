"""ROCm as a set of wheels: a mock of `rocm_sdk`, around the real ROCm's libraries under versioned names only."""

import os
import shlex
import subprocess
import sys
import sysconfig

import pytest

import toolchain
from captures import PROBES, vcvt
from vcvt_runner.devices import rocm as _rocm

pytestmark = pytest.mark.skipif(
    os.path.exists("/dev/kfd") or os.path.exists("/opt/rocm"), reason="this machine has a ROCm of its own"
)

SDK = """
from pathlib import Path

def find_libraries(*names):
    folder = Path(__file__).parents[1] / "_rocm_sdk_core" / "lib"
    return [sorted(folder.glob(f"lib{name}.so.*"))[0] for name in names]
"""
DRY_RUN = ("capture", "--dry-run", "--arch", "gfx942", *PROBES)


@pytest.fixture
def script(write):
    def write_script(text, name):
        path = write(f"#!/bin/sh\n{text}\n", name)
        path.chmod(0o755)
        return path

    return write_script


@pytest.fixture
def site(write):
    """With no library yet."""
    return write(SDK, "site/rocm_sdk/__init__.py").parents[1]


@pytest.fixture
def wheels(site):
    libraries = site / "_rocm_sdk_core" / "lib"
    libraries.mkdir(parents=True)
    for library in (toolchain.need("rocm") / "lib").glob("*.so.*"):
        (libraries / library.name).symlink_to(library)
    return site


def python_path(*folders, line=None):
    bindings = [toolchain.need(f"hip-python-{line}")] if line else []
    return {"PYTHONPATH": os.pathsep.join(map(str, [*folders, *bindings])), "ROCM_PATH": "", "ROCM_HOME": ""}


def hints(folder, env):
    outcome = vcvt("capture", "-o", folder, "--arch", "gfx942", env=env)
    assert (outcome.status, folder.exists()) == (3, False)
    return outcome.err


@pytest.mark.tools
def test_line_10_opens_their_runtime_and_their_hiprtc(folder, wheels):
    # Conda's ROCm needs its own libstdc++, which the real wheels do not.
    env = python_path(wheels, line="10.0") | {
        "LD_PRELOAD": str(toolchain.need("rocm") / "lib/libstdc++.so.6")
    }
    assert "HIP finds no GPU (hipInit gave hipErrorNoDevice)" in hints(folder, env)
    assert "Compiler: hipRTC" in vcvt(*DRY_RUN, env=env).out


def test_their_clang_is_found(llvm, wheels, script):
    script('exec clang-22 "$@"', "site/_rocm_sdk_core/lib/llvm/bin/clang")
    assert "Compiler: clang (" in vcvt(*DRY_RUN, env=python_path(wheels)).out


@pytest.mark.tools
def test_an_old_line_is_told_to_upgrade(folder, wheels):
    message = hints(folder, python_path(wheels, line="7.2"))
    assert "ROCm is a set of wheels here" in message
    assert message.endswith(" -m pip install 'hip-python>=10'\n")


@pytest.mark.tools
def test_wheels_with_no_runtime_give_no_traceback(folder, site):
    assert "the HIP runtime does not load" in hints(folder, python_path(site, line="10.0"))


@pytest.mark.parametrize("line", [None, "7.2", "10.0"])
@pytest.mark.tools
def test_a_virtual_environment_that_hides_them_is_named(folder, wheels, script, write, line):
    code = f'import sys; sys.path.append("{wheels}"); exec(sys.argv[-1])'
    python = script(f'exec {shlex.join([sys.executable, "-c", code])} "$3"', "image/bin/python3")
    no_bindings = [] if line else [write("raise ModuleNotFoundError(name='hip')", "bare/hip.py").parent]
    message = hints(folder, python_path(*no_bindings, line=line) | {"PATH": str(python.parent)})
    assert message.count("hint:") == 1
    assert message.endswith(f"in a clone of vcvt run: {python} -m pip install '.[hip]'\n")


def test_the_wheels_of_too_old_a_python_are_lent_to_this_one(site, script, monkeypatch, tmp_path):
    python = script(f"""echo '[[3, 10], "{site}/rocm_sdk/__init__.py"]'""", "image/bin/python3")
    own = tmp_path / "own site"
    own.mkdir()
    monkeypatch.setattr(sysconfig, "get_path", lambda name: str(own))
    monkeypatch.setattr(os, "environ", {"PATH": str(python.parent)})
    lend, install = _rocm.binding_advice()
    assert "hip-python>=10" in install
    subprocess.run(lend.rpartition(": ")[2], shell=True, check=True)
    subprocess.run(
        [sys.executable, "-c", f"import site; site.addsitedir('{own}'); import rocm_sdk"], check=True
    )
