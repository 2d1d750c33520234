"""Compiles kernels, with a disk cache that is safe to rely on."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib import resources
from typing import Any, TypeVar, cast

import numba
from numba import types
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import CPUDispatcher

from vcvt.fast.checked_cache import CheckedCache

Function = TypeVar("Function", bound=Callable[..., Any])

# Kernels take writable arrays for read-only ones too, so each is compiled once.
WORDS_IN = types.Array(types.uint32, 1, "C", readonly=True)
WORDS_OUT = types.uint32[::1]
BYTES_IN = types.Array(types.uint8, 1, "C", readonly=True)
BYTES_OUT = types.uint8[::1]
TABLE_IN = types.Array(types.uint32, 2, "C", readonly=True)
TABLE_OUT = types.uint32[:, ::1]
ADDRESSES = types.intp[::1]
INDEX = types.int64


@cache
def _fingerprint() -> str:
    folders = map(resources.files, ("vcvt.fast", "vcvt.simd"))
    files = sorted((file for folder in folders for file in folder.iterdir()), key=str)
    return hashlib.sha256(
        b"".join(file.read_bytes() for file in files if file.name.endswith(".py"))
    ).hexdigest()[:12]


class _Kernel(CPUDispatcher):  # type: ignore[misc]
    """It is compiled for its one signature when Python, or another kernel, first calls it."""

    arguments: tuple[Any, ...]

    def _compile_once(self) -> None:
        with global_compiler_lock:
            if self._can_compile:
                self.compile(self.arguments)
                self.disable_compile()

    def _compile_for_args(self, *given: Any, **named: Any) -> Any:
        self._compile_once()
        return self

    def get_call_template(self, given: Any, named: Any) -> Any:
        self._compile_once()
        return super().get_call_template(given, named)


def kernel(*arguments: Any, allocates: bool = False) -> Callable[[Function], Function]:
    """Compiles a function for these argument types on first use. It runs without the GIL.

    A kernel that allocates nothing skips Numba's reference counts, which threads would contend for.
    """
    options = {"nopython": True, "nogil": True, "_nrt": allocates}

    def compile_function(function: Function) -> Function:
        # Numba's cache watches only the function's own file, but its file names include this name.
        function.__qualname__ += f"_{_fingerprint()}"
        if numba.config.DISABLE_JIT:
            return function
        compiled = _Kernel(function, targetoptions=options)
        compiled.arguments = arguments
        with suppress(RuntimeError, OSError):  # no cache folder is writable
            compiled._cache = CheckedCache(function)
        return cast(Function, compiled)

    return compile_function


def inline(function: Function) -> Function:
    """A helper that is compiled as part of the kernels that call it."""
    return cast(Function, numba.njit(inline="always")(function))
