"""A user's Python function as a cast: a callable, or the name of one that only a worker imports."""

import inspect
import os
import sys
import traceback
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial, reduce
from importlib import import_module
from typing import Any, NoReturn

import numpy as np

from vcvt.api import read_tensor
from vcvt.errors import VcvtError, suggestion
from vcvt.fast import Words
from vcvt.isa import BF16, F16, F32, FORMATS, Format, ones
from vcvt.text import listed, option
from vcvt_conformance.casts.cast import Cast, CastFailedError, CastKind, CastSpec, Job, users_spec
from vcvt_conformance.code_arrays import Integers, as_f32, storage

Function = Callable[..., Any]
_FLOAT8 = [fmt.dtype for fmt in FORMATS if fmt.width == 8]


def python_spec(module: str, name: str) -> CastSpec:
    if not module or not name:
        raise VcvtError("a Python cast is spelled py:MODULE:FUNCTION")
    if module.endswith(".py") or os.sep in module:
        raise VcvtError(
            f"py: takes a module's name, not the path {module}; leave out .py, and put its folder on "
            "PYTHONPATH or run vcvt there"
        )
    if module == "__main__":
        raise VcvtError(f"a worker cannot import __main__; from Python, give {name} itself as the cast")

    def make(job: Job) -> Cast:
        cast = _make(CastKind.PYTHON, partial(_load, module, name), name, job)
        return replace(cast, code=("py", module))

    return users_spec(make)


def callable_spec(function: Function) -> CastSpec:
    return users_spec(partial(_make, CastKind.CALLABLE, partial(_given, function), name_of(function)))


def _given(function: Function) -> Function:
    """In place of a lambda, so that a result can be pickled wherever its callable can."""
    return function


def name_of(function: Function) -> str:
    """Not its repr, which may hold an address or a whole array."""
    if isinstance(function, partial):
        return name_of(function.func)
    return str(getattr(function, "__name__", type(function).__name__))


def _make(kind: CastKind, load: Callable[[], Function], name: str, job: Job) -> Cast:
    source, _ = job.ends
    given = storage(source).name if job.widens else "float16" if source is F16 else "float32"
    convert = partial(_convert, kind, load, name, job)
    cast = job.cast(kind, f"a Python function of a {given} array", convert)
    return replace(cast, takes_seed=partial(_takes_seed, load))


@cache
def _load(module: str, name: str) -> Function:
    sys.path.insert(0, os.getcwd())
    try:
        loaded = import_module(module)
    except BaseException as error:
        raise VcvtError(f"cannot import {module}: {_account(error)}") from None
    try:
        function: object = reduce(getattr, name.split("."), loaded)
    except AttributeError:
        where = getattr(loaded, "__file__", None) or module
        raise VcvtError(f"{where} has no {name}{suggestion(name, dir(loaded))}") from None
    except BaseException as error:
        raise VcvtError(f"cannot get {name} from {module}: {_account(error)}") from None
    if not callable(function):
        raise VcvtError(f"{module}.{name} is not a function")
    return function


def _takes_seed(load: Callable[[], Function]) -> bool:
    try:
        return "random_bits" in inspect.signature(load()).parameters
    except (TypeError, ValueError):  # a function written in C may have no signature
        return False


def _convert(kind: CastKind, load: Callable[[], Function], name: str, job: Job, bits: Words) -> Integers:
    (source, result), seed = job.ends, job.settings.random_bits
    function, given = load(), bits.astype(storage(source), copy=False)
    if seed is not None and _takes_seed(load):
        function = partial(function, random_bits=seed)
    if not job.widens:
        given = as_f32(bits, source).view(np.float32) if source is BF16 else given.view(source.dtype)
    try:
        with np.errstate(all="ignore"):
            returned = function(given)
    except BaseException as error:
        _fail(kind, "raised", error)
    try:
        return _codes(returned, f"the result of {name}", result, bits.size)
    except VcvtError:
        raise
    except BaseException as error:  # reading a lazy result runs more of the user's code
        _fail(kind, "gave a result that raised", error)


def _fail(kind: CastKind, how: str, error: BaseException) -> NoReturn:
    """A worker ignores Ctrl-C, so there even KeyboardInterrupt is the function's own."""
    if kind is CastKind.CALLABLE and isinstance(error, KeyboardInterrupt):
        raise error
    raise CastFailedError(f"{how} {_account(error)}") from error


def _codes(returned: object, role: str, fmt: Format, count: int) -> Integers:
    if returned is None:
        raise VcvtError(f"{role} is None; return an array of {fmt.width}-bit codes or floats")
    tensor = read_tensor(memoryview(returned) if isinstance(returned, bytes) else returned, role)
    array, wanted = np.ascontiguousarray(tensor.array).ravel(), storage(fmt)
    if array.size != count:
        raise VcvtError(f"{role} has {array.size:,} elements, but it was given {count:,}")
    if tensor.dtype.startswith("float8") and tensor.dtype not in _FLOAT8:
        raise VcvtError(
            f"{role} is {tensor.dtype}, a format that vcvt does not know; it knows {listed(_FLOAT8)}. "
            "To compare the bits all the same, view them as uint8"
        )
    if array.itemsize == wanted.itemsize and (tensor.is_float or tensor.is_integer):
        array = array.view(wanted)
    elif fmt is F32 and tensor.is_float:
        return tensor.float_words().ravel()
    elif fmt is F32 or not tensor.is_integer:
        raise VcvtError(
            f"{role} is {tensor.dtype}, but {fmt.width}-bit codes were expected; return them as "
            f"{wanted.name}, or name the formats with {option('source')} and {option('result')}"
        )
    if array.dtype != wanted or fmt.width < 8:
        for extreme in (int(array.min()), int(array.max())):
            if not 0 <= extreme <= ones(fmt.width):
                raise VcvtError(f"{role} holds {extreme:#x}, which is no {fmt.width}-bit code")
    return array.astype(wanted, copy=False)


def _account(error: BaseException) -> str:
    """With the last line of the user's own code that was running."""
    frames = [
        each for each in traceback.extract_tb(error.__traceback__)[1:] if "importlib" not in each.filename
    ]
    own = [each for each in frames if "site-packages" not in each.filename] or frames
    summary = " ".join("".join(traceback.format_exception_only(error)).split())  # its __str__ may raise
    return summary + (f" ({own[-1].filename}:{own[-1].lineno})" if own else "")
