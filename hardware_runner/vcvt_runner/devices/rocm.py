"""Where a machine's ROCm is, what is wrong with it, and what to do about that.

ROCm is either a folder, such as /opt/rocm, or a set of wheels that only one Python can import, as `rocm_sdk`.
"""

import glob
import json
import os
import shlex
import subprocess
import sys
import sysconfig
from contextlib import suppress
from importlib import import_module, metadata
from pathlib import Path

_LIBRARY = "libamdhip64.so"
_HIDING = ("HIP_VISIBLE_DEVICES", "ROCR_VISIBLE_DEVICES", "CUDA_VISIBLE_DEVICES", "GPU_DEVICE_ORDINAL")
# The first line of hip-python to find both kinds of ROCm by itself. An upper bound alone can give an empty
# placeholder, on a Python for which the old lines have no wheel.
_LINE = 10
_OLDEST_PYTHON = [3, 11]
_ASK_FOR_WHEELS = "import json, sys, rocm_sdk; print(json.dumps([sys.version_info[:2], rocm_sdk.__file__]))"
_SECONDS_TO_ANSWER = 10


def rocm_clangs() -> list[Path]:
    """Where they may be. The wheels keep theirs under lib/llvm."""
    wheels = _wheel_library()
    roots = [*([wheels.parents[1]] if wheels else []), *_folders()]
    return [root / llvm / "bin" / "clang" for root in roots for llvm in ("lib/llvm", "llvm")]


def _folders() -> list[Path]:
    named = (os.environ.get("ROCM_PATH"), os.environ.get("ROCM_HOME"), "/opt/rocm")
    return [Path(folder) for folder in named if folder and os.path.isdir(folder)]


def _wheel_library() -> Path | None:
    """The HIP runtime of this Python's wheels."""
    with suppress(Exception):  # where a wheel is missing, rocm_sdk raises errors of several kinds
        return Path(import_module("rocm_sdk").find_libraries("amdhip64")[0])
    return None


def _installed_line() -> int:
    with suppress(metadata.PackageNotFoundError, ValueError):
        return int(metadata.version("hip-python").partition(".")[0])
    return 0


def _pip(*options: str) -> str:
    return shlex.join([sys.executable, "-m", "pip", "install", *options, f"hip-python>={_LINE}"])


def _folder_libraries() -> list[Path]:
    """The name with no version comes first in each folder."""
    return [path for folder in _folders() for path in sorted((folder / "lib").glob(f"{_LIBRARY}*"))]


def binding_advice() -> list[str]:
    """Where hip-python does not import."""
    install = f"install hip-python: {_pip('--force-reinstall') if _installed_line() >= _LINE else _pip()}"
    return [install] if _wheel_library() or _folder_libraries() else _absent_advice([install])


def library_advice(cause: str) -> list[str]:
    """Where it imports, but cannot open the runtime. `cause` is the loader's message."""
    if "GLIBCXX" in cause or "CXXABI" in cause:
        return [
            "an old libstdc++ was loaded first: leave Conda's Python, or put a newer one on LD_LIBRARY_PATH"
        ]
    is_old = _installed_line() < _LINE
    if wheels := _wheel_library():
        upgrade = f"ROCm is a set of wheels here, which this line of hip-python cannot find, so: {_pip()}"
        return [upgrade if is_old else _ldd_advice(wheels)]
    if not (libraries := _folder_libraries()):
        return _absent_advice([f"install a newer hip-python: {_pip()}"] if is_old else [])
    library = libraries[0]
    if library.name != _LIBRARY:
        return [f"link {library} as {_LIBRARY} in a folder on LD_LIBRARY_PATH"]
    if is_old and str(library.parent) not in os.environ.get("LD_LIBRARY_PATH", "").split(":"):
        folder = shlex.quote(str(library.parent))  # the old lines ignore ROCM_PATH
        return [f"put ROCm's libraries on the path: export LD_LIBRARY_PATH={folder}:$LD_LIBRARY_PATH"]
    return [_ldd_advice(library)]


def _ldd_advice(library: Path) -> str:
    return f"see what it lacks: ldd {shlex.quote(str(library))}"


def _absent_advice(bindings: list[str]) -> list[str]:
    """This Python sees no ROCm, but a new virtual environment hides the wheels of the image's own."""
    for python in dict.fromkeys(os.path.join(folder, "python3") for folder in os.get_exec_path()):
        with suppress(OSError, ValueError, subprocess.SubprocessError):
            answer = subprocess.run(
                [python, "-I", "-c", _ASK_FOR_WHEELS],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=_SECONDS_TO_ANSWER,
                check=True,
            )
            version, module = json.loads(answer.stdout)
            return _wheel_advice(python, version, Path(module).parents[1], bindings)
    return ["install ROCm 6.4 or later; if it is not in /opt/rocm, set ROCM_PATH to its folder", *bindings]


def _wheel_advice(python: str, version: list[int], site: Path, bindings: list[str]) -> list[str]:
    if Path(python).parent == Path(sys.executable).parent:
        return ["rocm_sdk has no HIP runtime: install ROCm's wheels again, from AMD's own index", *bindings]
    found = f"ROCm is a set of wheels in {python}, and vcvt runs in another Python"
    if version < _OLDEST_PYTHON:
        link = shlex.quote(os.path.join(sysconfig.get_path("purelib"), "rocm-wheels.pth"))
        command = f"echo {shlex.quote(str(site))} > {link}"
        return [f"{found}; that one is too old for vcvt, so let this one see them: {command}", *bindings]
    command = shlex.join([python, "-m", "pip", "install", ".[hip]"])
    return [f"{found}; leave this virtual environment, and in a clone of vcvt run: {command}"]


def access_advice() -> list[str]:
    """A lack of access looks just like a lack of GPUs."""
    advice = []
    for name, nodes in (
        ("/dev/kfd", glob.glob("/dev/kfd")),
        ("/dev/dri/renderD*", glob.glob("/dev/dri/renderD*")),
    ):
        if not nodes:
            advice.append(
                f"{name} does not exist: load the amdgpu driver; "
                "give a container --device /dev/kfd --device /dev/dri"
            )
        elif not any(os.access(node, os.R_OK | os.W_OK) for node in nodes):
            advice.append(f"you may not write to {name}: join the groups render and video, then log in again")
    advice += [f"{name} is set, and may hide the GPU" for name in _HIDING if name in os.environ]
    return advice or ["the device files are writable; see whether rocminfo lists the GPU"]
