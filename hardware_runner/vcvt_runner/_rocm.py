"""What is wrong with a machine's ROCm, and what to do about it."""

import glob
import os
import re
from contextlib import suppress
from pathlib import Path

_LIBRARY = "libamdhip64.so"
_HIDING = ("HIP_VISIBLE_DEVICES", "ROCR_VISIBLE_DEVICES", "CUDA_VISIBLE_DEVICES", "GPU_DEVICE_ORDINAL")


def rocm_folders() -> list[Path]:
    named = (os.environ.get("ROCM_PATH"), os.environ.get("ROCM_HOME"), "/opt/rocm")
    return [Path(folder) for folder in named if folder and os.path.isdir(folder)]


def binding_advice() -> list[str]:
    for folder in rocm_folders():
        with suppress(OSError, ValueError):
            if found := re.match(r"(\d+)\.(\d+)", (folder / ".info" / "version").read_text()):
                # Not every release of ROCm has a line of its own.
                newest = f"hip-python<{found[1]}.{int(found[2]) + 1}"
                return [f"ROCm {found[0]} is in {folder}, so: pip install '{newest}'"]
    return [
        "install ROCm 6.4 or later, then its line of hip-python, such as: pip install 'hip-python==7.2.*'"
    ]


def library_advice(cause: str) -> list[str]:
    """The old lines of hip-python ignore ROCM_PATH, and need the name with no version."""
    folders = [folder / "lib" for folder in rocm_folders()]
    if "GLIBCXX" in cause or "CXXABI" in cause:
        return [
            "an old libstdc++ was loaded first: leave Conda's Python, or put a newer one on LD_LIBRARY_PATH"
        ]
    for folder in folders:
        if str(folder) in os.environ.get("LD_LIBRARY_PATH", "").split(":") and (folder / _LIBRARY).exists():
            return [f"see what it lacks: ldd {folder / _LIBRARY}"]
        if (folder / _LIBRARY).exists():
            return [f"put ROCm's libraries on the path: export LD_LIBRARY_PATH={folder}:$LD_LIBRARY_PATH"]
    if versioned := [path for folder in folders for path in folder.glob("libamdhip64.so.*")]:
        return [f"link {versioned[0]} as libamdhip64.so in a folder on LD_LIBRARY_PATH"]
    return ["install ROCm 6.4 or later, and add the folder that holds its libamdhip64.so to LD_LIBRARY_PATH"]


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
