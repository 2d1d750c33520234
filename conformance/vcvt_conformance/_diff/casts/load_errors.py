"""Why a shared library does not load. For another processor's file, the loader says that it is absent."""

import os
import sys
from contextlib import suppress

from vcvt._errors import VcvtError

_BUILD = "cc -O2 -shared -fPIC -o cast.so cast.c"
_ELF = b"\x7fELF"
_TYPE, _MACHINE = slice(16, 18), slice(18, 20)  # in an ELF header
_SHARED = b"\x03\x00"
_GPU_MACHINES = (b"\xe0\x00", b"\xbe\x00")  # EM_AMDGPU and EM_CUDA
_GPU_BUNDLES = (b"__CLANG_OFFLOAD", b"CCOB")  # plain and compressed


def load_error(path: str, error: OSError) -> VcvtError:
    header, own = _header(path), _header(sys.executable)
    if header.startswith(_GPU_BUNDLES) or (header.startswith(_ELF) and header[_MACHINE] in _GPU_MACHINES):
        why = (
            "it is a GPU code object, but lib: calls a function on this machine's CPU. Name the GPU's "
            f"instruction instead, as in gfx942:v_cvt_pk_fp8_f32, or build for the CPU with: {_BUILD}"
        )
    elif header.startswith(_ELF) and own.startswith(_ELF) and header[_MACHINE] != own[_MACHINE]:
        why = f"it is built for another processor; build it on this machine with: {_BUILD}"
    elif header.startswith(_ELF) and header[_TYPE] == _SHARED:
        why = (
            f"{_cause(path, error)}. If it needs another library, link it with that one, and put that one's "
            f"folder on LD_LIBRARY_PATH. If it is a program, build a library with: {_BUILD}"
        )
    else:
        why = f"{_cause(path, error)}; name a shared library, built with: {_BUILD}"
    return VcvtError(f"cannot load {path}: {why}")


def _cause(path: str, error: OSError) -> str:
    return str(error).removeprefix(f"{path}: ")


def _header(path: str) -> bytes:
    with suppress(OSError):
        if os.path.isfile(path):
            with open(path, "rb") as file:
                return file.read(_MACHINE.stop)
    return b""
