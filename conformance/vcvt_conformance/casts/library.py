"""Libraries' casts: vcvt's models of AMD's, and the installed ones of others."""

import shlex
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from importlib import import_module
from importlib.metadata import version
from typing import Any

import numpy as np

from vcvt.errors import VcvtError
from vcvt.fast import Words
from vcvt.isa import (
    BF8_FNUZ,
    BF8_OCP,
    BF16,
    F16,
    F32,
    FORMATS,
    FP4,
    FP8_FNUZ,
    FP8_OCP,
    NAMES,
    Format,
    format_named,
)
from vcvt_conformance import libraries
from vcvt_conformance.casts.cast import Cast, CastKind, CastSpec, Job
from vcvt_conformance.casts.triton_cast import TRITON
from vcvt_conformance.code_arrays import Integers, storage

_BYTES = (FP8_OCP, BF8_OCP, FP8_FNUZ, BF8_FNUZ)
_NARROW = tuple(fmt for fmt in FORMATS if fmt is not F32)
_OCP = tuple(fmt for fmt in _NARROW if fmt.signed and fmt not in (FP8_FNUZ, BF8_FNUZ))
_GFLOAT_NAMES = {F16: "binary16", BF16: "bfloat16"}
_GFLOAT_CHUNK = 1 << 13  # its many temporaries then stay in the cache


def _on_codes(convert: Callable[..., Any], source: Format, result: Format, bits: Words) -> Integers:
    """`convert` is given both formats and codes of their own width, and may return any type of that width."""
    with np.errstate(all="ignore"):
        return np.asarray(convert(source, result, bits.astype(storage(source), copy=False))).view(
            storage(result)
        )


def _typed(function: Callable[[Any], Any], source: Format, _: Format, codes: Integers) -> Any:
    """For a function of NumPy's floats, or of codes where NumPy has no such type."""
    return function(codes.view(source.dtype) if source in (F32, F16) else codes)


def _model(title: str, function: Callable[[Any], Any], job: Job) -> Cast:
    return job.cast(CastKind.MODEL, title, partial(_on_codes, partial(_typed, function), *job.ends))


def _ck(path: str, job: Job) -> Cast:
    name, clip = NAMES[job.narrow].short, "no-clip" not in job.settings.flags
    function: Callable[[Any], Any]
    if not job.widens:
        narrow = libraries.ck_host if path == "host" else libraries.ck_device
        function = partial(narrow, fmt=name, clip=clip, random_bits=job.settings.random_bits)
    elif path == "host":
        function = partial(libraries.ck_host_widen, fmt=name, clip=clip, dtype=job.wide.dtype)
    else:
        function = partial(libraries.ck_device_widen, fmt=name, dtype=job.wide.dtype)
    title = f"the model of Composable Kernel's {path} path, {'with' if clip else 'without'} clip"
    return _model(title, function, job)


def _hip_bfloat16(job: Job) -> Cast:
    truncate = "truncate" in job.settings.flags
    function = (
        libraries.hip_bfloat16_widen if job.widens else partial(libraries.hip_bfloat16, truncate=truncate)
    )
    title = "the model of hip_bfloat16" + (", truncating" if truncate else "")
    return _model(title, function, job)


def _half(job: Job) -> Cast:
    function = libraries.half_widen if job.widens else libraries.half
    return _model("the model of ck_tile's half", function, job)


def _installed(name: str, convert: Callable[..., Any], job: Job) -> Cast:
    try:
        module = import_module(name)
        title = f"{name} {version(name)}"
    except Exception as error:  # a broken installation may raise anything
        command = shlex.join([sys.executable, "-m", "pip", "install", name])
        raise VcvtError(f"cannot import {name} ({error}); install it with: {command}") from None
    if not job.narrow.signed and not hasattr(module, job.narrow.dtype):
        raise VcvtError(f"{title} has no {job.narrow.dtype}; upgrade it")
    if "saturate" in job.settings.flags:
        title, convert = f"{title}, saturating", partial(convert, saturate=True)
    cast = job.cast(CastKind.LIBRARY, title, partial(_on_codes, convert, *job.ends))
    return replace(cast, code=("library", name))


def _ml_dtypes(source: Format, result: Format, codes: Integers) -> Any:
    import_module("ml_dtypes")  # NumPy knows its types' names only then, and this may be a new process
    return codes.view(source.dtype).astype(result.dtype)


def _torch(source: Format, result: Format, codes: Integers) -> Any:
    torch = import_module("torch")
    torch.set_num_threads(1)
    given = torch.from_numpy(codes.view(np.uint8)).view(getattr(torch, source.dtype))
    return given.to(getattr(torch, result.dtype)).view(torch.uint8)


def _numkong(source: Format, result: Format, codes: Integers) -> Any:
    numkong = import_module("numkong")
    tensor = numkong.from_pointer(codes.ctypes.data, codes.shape, NAMES[source].short, owner=codes)
    return np.frombuffer(tensor.astype(NAMES[result].short), storage(result))


def _gfloat(source: Format, result: Format, bits: Integers, saturate: bool = False) -> Any:
    gfloat, narrow = import_module("gfloat"), result if source is F32 else source
    name = _GFLOAT_NAMES.get(narrow, f"ocp_{NAMES[narrow].short}")
    info = getattr(import_module("gfloat.formats"), f"format_info_{name}")
    if result is F32:
        return np.asarray(gfloat.decode_ndarray(info, bits.astype(np.int64)), np.float32)
    parts = np.split(bits.view(np.float32), range(_GFLOAT_CHUNK, bits.size, _GFLOAT_CHUNK))
    rounded = np.concatenate([gfloat.round_ndarray(info, part, sat=saturate) for part in parts])
    # Encoding is the slower half, so it is done once for each run of one value.
    starts = np.flatnonzero(np.append(True, np.diff(rounded.view(f"u{rounded.itemsize}")) != 0))
    codes = gfloat.encode_ndarray(info, rounded[starts].astype(np.float64)).astype(storage(result))
    return np.repeat(codes, np.diff(starts, append=bits.size))


_CK_OPTIONS = ("no-clip", "random-bits")
_ANY_FLOAT = (F32, F16, BF16)

# By the name before the colon: its spec, and the formats that it has.
LIBRARIES: dict[str, tuple[CastSpec, tuple[Format, ...]]] = {
    "ck-host": (CastSpec(partial(_ck, "host"), wides=(F32, F16), options=_CK_OPTIONS), _BYTES),
    "ck-device": (
        CastSpec(partial(_ck, "device"), wides=(F32, F16), options=_CK_OPTIONS, narrowing_flags=("no-clip",)),
        _BYTES,
    ),
    "hip_bfloat16": (CastSpec(_hip_bfloat16, options=("truncate",), narrowing_flags=("truncate",)), (BF16,)),
    "half": (CastSpec(_half), (F16,)),
    "ml_dtypes": (CastSpec(partial(_installed, "ml_dtypes", _ml_dtypes), wides=_ANY_FLOAT), _NARROW),
    "torch": (CastSpec(partial(_installed, "torch", _torch), wides=_ANY_FLOAT), (*_BYTES, F16, BF16)),
    "triton": (TRITON, _BYTES),
    "numkong": (
        CastSpec(partial(_installed, "numkong", _numkong)),
        tuple(each for each in _OCP if each is not FP4),
    ),
    "gfloat": (
        CastSpec(
            partial(_installed, "gfloat", _gfloat), options=("saturate",), narrowing_flags=("saturate",)
        ),
        _OCP,
    ),
}


def library_spec(library: str, name: str) -> CastSpec:
    spec, known = LIBRARIES[library]
    narrow = format_named(name) if name else known[0] if len(known) == 1 else None
    if narrow not in known:
        listed = ", ".join(f"{library}:{NAMES[fmt].short}" for fmt in known)
        raise VcvtError(
            f"{library} {f'has no {narrow.name}' if narrow else 'needs a format'}; it has {listed}"
        )
    return spec._replace(narrow=narrow)
