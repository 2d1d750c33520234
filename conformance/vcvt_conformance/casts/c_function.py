"""A function in a shared library as a cast. It is loaded only where it is called, in a worker."""

import ctypes
import os
import sys
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from vcvt.errors import VcvtError
from vcvt.fast import INDEX, WORDS_OUT, Words, kernel
from vcvt.isa import F32, Format, ones
from vcvt_conformance.casts.cast import Cast, CastKind, CastSpec, Job, users_spec
from vcvt_conformance.code_arrays import Integers, storage

_BUILD = "cc -O2 -shared -fPIC -o cast.so cast.c"
_ELF = b"\x7fELF"
_TYPE, _MACHINE = slice(16, 18), slice(18, 20)  # in an ELF header
_SHARED = b"\x03\x00"
_GPU_MACHINES = (b"\xe0\x00", b"\xbe\x00")  # EM_AMDGPU and EM_CUDA
_GPU_BUNDLES = (b"__CLANG_OFFLOAD", b"CCOB")  # plain and compressed


def _load_error(path: str, error: OSError) -> VcvtError:
    cause = str(error).removeprefix(f"{path}: ")
    header, own = _header(path), _header(sys.executable)
    if header.startswith(_GPU_BUNDLES) or (header.startswith(_ELF) and header[_MACHINE] in _GPU_MACHINES):
        why = (
            "it is a GPU code object, but lib: calls a function on this machine's CPU. Run its kernel on the "
            f"model with kernel:{path}, or build for the CPU with: {_BUILD}"
        )
    elif header.startswith(_ELF) and own.startswith(_ELF) and header[_MACHINE] != own[_MACHINE]:
        why = f"it is built for another processor; build it on this machine with: {_BUILD}"
    elif header.startswith(_ELF) and header[_TYPE] == _SHARED:
        why = (
            f"{cause}. If it needs another library, link it with that one, and put that one's "
            f"folder on LD_LIBRARY_PATH. If it is a program, build a library with: {_BUILD}"
        )
    else:
        why = f"{cause}; name a shared library, built with: {_BUILD}"
    return VcvtError(f"cannot load {path}: {why}")


def _header(path: str) -> bytes:
    with suppress(OSError):
        if os.path.isfile(path):
            with open(path, "rb") as file:
                return file.read(_MACHINE.stop)
    return b""


_FROM_FLOAT, _TO_FLOAT, _INTEGERS = range(3)


def c_spec(path: str, symbol: str) -> CastSpec:
    if not path or not symbol:
        raise VcvtError("a C cast is spelled lib:./FILE.so:SYMBOL")
    if os.path.isfile(path):
        path = os.path.abspath(path)  # a bare name would be looked for only on the library path
    return users_spec(partial(_make, path, symbol))


def _make(path: str, symbol: str, job: Job) -> Cast:
    source, result = job.ends
    takes, gives = ("float" if fmt is F32 else f"{storage(fmt).name}_t" for fmt in (source, result))
    convert = partial(_convert, path, symbol, job.settings.random_bits or 0, source, result)
    title = f"a C function, called as {gives} {symbol}({takes})"
    return replace(job.cast(CastKind.C, title, convert), code=("lib", path))


@cache
def _address(path: str, symbol: str) -> int:
    try:
        library = ctypes.CDLL(path)
    except OSError as error:
        raise _load_error(path, error) from None
    try:
        return ctypes.cast(library[symbol], ctypes.c_void_p).value or 0
    except (AttributeError, ValueError):
        raise VcvtError(
            f'{path} exports no {symbol}; it must not be static, and in C++ needs extern "C"'
        ) from None


def _convert(path: str, symbol: str, seed: int, source: Format, result: Format, bits: Words) -> Integers:
    shape = _FROM_FLOAT if source is F32 else _TO_FLOAT if result is F32 else _INTEGERS
    _call_each(_address(path, symbol), shape, seed, ones(8 * storage(result).itemsize), bits)
    if result.width < 8 and (highest := int(bits.max())) > ones(result.width):
        raise VcvtError(f"{symbol} returned {highest:#x}, which is no {result.width}-bit code")
    return bits


def _caller(takes: Any, gives: Any) -> Any:
    """Calls an address with a word as that type, and a seed, which a function of one argument never sees."""
    word = ir.IntType(32)

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        address, bits, seed = arguments
        function = builder.inttoptr(address, ir.FunctionType(gives, [takes, word]).as_pointer())
        return builder.bitcast(builder.call(function, [builder.bitcast(bits, takes), seed]), word)

    def call(typing_context: Any, address: Any, bits: Any, seed: Any) -> Any:
        return types.uint32(types.intp, types.uint32, types.uint32), generate

    return intrinsic(call)


_from_float, _to_float = _caller(ir.FloatType(), ir.IntType(32)), _caller(ir.IntType(32), ir.FloatType())
_integers = _caller(ir.IntType(32), ir.IntType(32))


@kernel(INDEX, INDEX, INDEX, INDEX, WORDS_OUT)
def _call_each(address: int, shape: int, seed: int, mask: int, words: Words) -> None:
    """In place. The bits of a register above a narrow result are undefined, so they are masked."""
    if shape == _FROM_FLOAT:
        for index in range(words.size):
            words[index] = _from_float(address, words[index], np.uint32(seed)) & mask
    elif shape == _TO_FLOAT:
        for index in range(words.size):
            words[index] = _to_float(address, words[index], np.uint32(seed))
    else:
        for index in range(words.size):
            words[index] = _integers(address, words[index], np.uint32(seed)) & mask
