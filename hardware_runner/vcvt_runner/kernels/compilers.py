"""The compilers that can turn kernel source into a code object. Several processes may share one's work."""

import hashlib
import os
import pickle
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from filelock import FileLock

from vcvt.children import exit_text
from vcvt.errors import VcvtError, quoted
from vcvt.text import option
from vcvt_runner.devices import Chip, nvrtc_compile, nvrtc_version, rocm_clangs
from vcvt_runner.errors import CompileError
from vcvt_vectors.store import write_atomically

_TIME_LIMIT = 600
_OPTIONS = ("-O2", "-ferror-limit=0")
# Version 5 loads on every ROCm since 6.0; clang 22 would choose 6.
_CLANG_OPTIONS = (
    *("-x", "hip", "--offload-device-only", "--no-gpu-bundle-output", "-nogpuinc", "-nogpulib"),
    *("-mcode-object-version=5", "-fno-crash-diagnostics", "-fno-color-diagnostics"),
)
_CLANG_NAMES = ("amdclang", *(f"clang-{version}" for version in range(30, 17, -1)), "clang")


class UnavailableError(CompileError):
    """The compiler is not installed, which is no fault."""


@dataclass(frozen=True)
class Compiler:
    name: str
    compile: Callable[[str, str], bytes]  # from the source and the chip's name


def find_compilers(chip: Chip, choice: str | None) -> list[Compiler]:
    """In the order in which to try them."""
    if chip.target is None:
        if choice is not None:
            raise VcvtError(f"{option('compiler')} is for AMD GPUs; {chip.name} uses NVRTC")
        version = nvrtc_version()
        return [Compiler(f"NVRTC {version}", nvrtc_compile)] if version else []
    child = Path(__file__).with_name("hiprtc_child.py")
    hiprtc = Compiler("hipRTC", partial(_in_child, [sys.executable, "-P", str(child)]))
    if choice is None:
        found = filter(None, map(shutil.which, [*map(str, rocm_clangs()), *_CLANG_NAMES]))
        return [hiprtc, *map(_clang, {os.path.realpath(path): path for path in found}.values())]
    if choice.lower() == "hiprtc":
        return [hiprtc]
    if path := shutil.which(choice):
        return [_clang(path)]
    raise VcvtError(
        f"{option('compiler')} takes hiprtc or the path of a clang, and {quoted(choice)} is no program"
    )


def _clang(path: str) -> Compiler:
    return Compiler(Path(path).name, partial(_in_child, [os.path.abspath(path), *_CLANG_OPTIONS]))


def _in_child(command: list[str], source: str, arch: str) -> bytes:
    """A bare target name marks the object as fit for either setting of xnack and sramecc."""
    try:
        with tempfile.TemporaryDirectory(prefix="vcvt-") as folder:
            given, output = Path(folder, "kernels.hip"), Path(folder, "kernels.co")
            given.write_text(source, encoding="ascii")
            done = subprocess.run(
                [*command, f"--offload-arch={arch}", *_OPTIONS, str(given), "-o", str(output)],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=_TIME_LIMIT,
            )
            if done.returncode == 0 and not output.exists():
                raise CompileError("it wrote no code object, so it may not be a clang")
            if done.returncode == 0:
                return output.read_bytes()
    except subprocess.TimeoutExpired:
        raise CompileError(f"it did not finish in {_TIME_LIMIT} s") from None
    except OSError as error:
        raise CompileError(f"{error.strerror}: {error.filename or tempfile.gettempdir()}") from None
    raise _failure(done.returncode, (done.stdout + done.stderr).decode(errors="replace"), arch)


def _failure(status: int, log: str, arch: str) -> CompileError:
    if status < 0:
        return CompileError(f"it {exit_text(status)}; it may not know {arch}")
    if log.startswith("unavailable: "):
        return UnavailableError("it is not installed, or hip-python does not find its library")
    lines = log.strip().splitlines() or [f"it {exit_text(status)}"]
    return CompileError(next((line for line in lines if "error" in line), lines[-1]), log)


def shared(compiler: Compiler, stem: Path) -> Compiler:
    """The first to ask compiles, and the others wait for its code or its error. Both lie at `stem`."""

    def compile_once(source: str, arch: str) -> bytes:
        path = Path(f"{stem}-{arch}-{hashlib.sha256(source.encode()).hexdigest()}")
        with FileLock(path.with_suffix(".lock")):
            result: bytes | CompileError
            if path.exists():
                result = pickle.loads(path.read_bytes())
            else:
                try:
                    result = compiler.compile(source, arch)
                except CompileError as error:
                    result = error
                write_atomically(path, pickle.dumps(result))
        if isinstance(result, CompileError):
            raise result
        return result

    return replace(compiler, compile=compile_once)
