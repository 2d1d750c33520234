"""Functions named after the compiler's `__builtin_amdgcn_cvt_*`, with the same arguments and then `arch`."""

import re
from collections.abc import Mapping
from functools import cache
from numbers import Integral
from typing import Any, Protocol, TypedDict, TypeVar, Unpack, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from vcvt.api.executing import execute
from vcvt.api.tensors import read_tensor, refusing_without_memory
from vcvt.asm import compose, encode
from vcvt.errors import VcvtError, quoted, warn_caller
from vcvt.isa import INSTRUCTIONS, Mode, Target, find_target, flag
from vcvt.machine import looks_like_value

_Function = TypeVar("_Function")
_Bits = int | np.integer[Any]
_Value = float | np.floating[Any] | np.integer[Any]
_Words = NDArray[np.uint32]
_Floats = NDArray[np.float32]


class _Options(TypedDict, total=False):
    mode: Mode | int
    rules: Mapping[str, str] | None
    strict: bool


class _Pack(Protocol):
    @overload
    def __call__(
        self, a: _Value, b: _Value, old: _Bits, high_half: bool, arch: str, **options: Unpack[_Options]
    ) -> int: ...
    @overload
    def __call__(
        self,
        a: ArrayLike,
        b: ArrayLike,
        old: ArrayLike,
        high_half: bool,
        arch: str,
        **options: Unpack[_Options],
    ) -> _Words: ...


class _Stochastic(Protocol):
    @overload
    def __call__(
        self, a: _Value, seed: _Bits, old: _Bits, byte: int, arch: str, **options: Unpack[_Options]
    ) -> int: ...
    @overload
    def __call__(
        self, a: ArrayLike, seed: ArrayLike, old: ArrayLike, byte: int, arch: str, **options: Unpack[_Options]
    ) -> _Words: ...


class _Widen(Protocol):
    @overload
    def __call__(self, src: _Bits, byte: int, arch: str, **options: Unpack[_Options]) -> np.float32: ...
    @overload
    def __call__(self, src: ArrayLike, byte: int, arch: str, **options: Unpack[_Options]) -> _Floats: ...


class _Unpack(Protocol):
    @overload
    def __call__(
        self, src: _Bits, high_half: bool, arch: str, **options: Unpack[_Options]
    ) -> tuple[np.float32, np.float32]: ...
    @overload
    def __call__(
        self, src: ArrayLike, high_half: bool, arch: str, **options: Unpack[_Options]
    ) -> tuple[_Floats, _Floats]: ...


def _pack(name: str) -> _Pack:
    def builtin(a: Any, b: Any, old: Any, high_half: bool, arch: str, **options: Unpack[_Options]) -> Any:
        """Rounds a and b to nearest even, into the low and the high byte of one half of `old`."""
        warn_caller(_integer_warnings(a=a, b=b))
        code = _code(name, find_target(arch), 0, flag("high_half", high_half))
        return _execute(code, arch, options, old=old, a=a, b=b)["v0"]

    return _named(builtin, name)


def _stochastic(name: str) -> _Stochastic:
    def builtin(a: Any, seed: Any, old: Any, byte: int, arch: str, **options: Unpack[_Options]) -> Any:
        """Rounds a by the top bits of `seed`, into one byte of `old`."""
        warn_caller(_integer_warnings(a=a))
        code = _code(name, find_target(arch), 0, byte_index(byte))
        return _execute(code, arch, options, old=old, a=a, seed=seed)["v0"]

    return _named(builtin, name)


def _widen(name: str) -> _Widen:
    def builtin(src: Any, byte: int, arch: str, **options: Unpack[_Options]) -> Any:
        """One byte of `src` as float32."""
        code = _code(name, find_target(arch), byte_index(byte), 0)
        return as_floats(_execute(code, arch, options, result=0, src=src)["v0"])

    return _named(builtin, name)


def _unpack(name: str) -> _Unpack:
    def builtin(src: Any, high_half: bool, arch: str, **options: Unpack[_Options]) -> Any:
        """The low and the high byte of one half of `src`, as a pair of float32."""
        code = _code(name, find_target(arch), flag("high_half", high_half), 0)
        result = _execute(code, arch, options, low=0, high=0, src=src)
        return as_floats(result["v0"]), as_floats(result["v1"])

    return _named(builtin, name)


def _named(function: _Function, name: str) -> _Function:
    for attribute in ("__name__", "__qualname__"):
        setattr(function, attribute, name)
    return function


@cache
def _code(name: str, target: Target, source_part: int, result_part: int) -> bytes:
    return encode(compose(INSTRUCTIONS[f"v_{name}"], target, int(source_part), int(result_part)))


def _execute(code: bytes, arch: str, options: _Options, **arguments: Any) -> dict[str, Any]:
    """Puts the arguments in v0, v1, ... as `compose` expects them."""
    return execute_named(code, arch, options, {f"v{at}": each for at, each in enumerate(arguments.items())})


@refusing_without_memory()
def execute_named(
    code: bytes, arch: str, options: _Options, given: Mapping[str, tuple[str, Any]]
) -> dict[str, Any]:
    """Each register comes with its argument's name, which a refusal then uses."""
    if unknown := options.keys() - _Options.__annotations__.keys():
        raise VcvtError(
            f"unknown option {min(unknown)}; the options are mode (for FP16_OVFL), rules and strict"
        )
    for name, value in given.values():
        is_bits = name in ("seed", "src", "old") and not isinstance(value, int)
        if is_bits and (tensor := read_tensor(value, name)).is_float and tensor.array.size:
            raise VcvtError(f"{name} is a 32-bit integer, not a float")
    try:
        return execute(code, arch, {register: value for register, (_, value) in given.items()}, **options)
    except VcvtError as error:
        message = re.sub(r"\bv\d+\b", lambda found: given.get(found[0], found)[0], str(error))
        raise type(error)(message) from None


def byte_index(byte: object) -> int:
    if not isinstance(byte, Integral) or not 0 <= int(byte) <= 3:
        raise VcvtError(f"byte must be 0, 1, 2 or 3, not {quoted(byte)}")
    return int(byte)


def as_floats(bits: Any) -> Any:
    return np.uint32(bits).view(np.float32)


def _integer_warnings(**arguments: object) -> list[str]:
    return [
        f"{name}={value} is an int, so it is read as f32 bits; write {value}.0 for the value"
        for name, value in arguments.items()
        if isinstance(value, int) and looks_like_value(value)
    ]


cvt_pk_fp8_f32 = _pack("cvt_pk_fp8_f32")
cvt_pk_bf8_f32 = _pack("cvt_pk_bf8_f32")
cvt_sr_fp8_f32 = _stochastic("cvt_sr_fp8_f32")
cvt_sr_bf8_f32 = _stochastic("cvt_sr_bf8_f32")
cvt_f32_fp8 = _widen("cvt_f32_fp8")
cvt_f32_bf8 = _widen("cvt_f32_bf8")
cvt_pk_f32_fp8 = _unpack("cvt_pk_f32_fp8")
cvt_pk_f32_bf8 = _unpack("cvt_pk_f32_bf8")
