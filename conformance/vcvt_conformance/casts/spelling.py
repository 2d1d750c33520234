"""Reads the spelling of a cast: KIND:NAME, and then its own options after commas."""

from dataclasses import replace
from numbers import Integral
from pathlib import Path
from typing import NamedTuple

from vcvt.errors import UnknownTargetError, UnmodelledTargetError, VcvtError, quoted, suggestion
from vcvt.isa import F32, RULES, check_choices, find_target
from vcvt.machine import parse_number, word_bits
from vcvt_conformance.casts.c_function import c_spec
from vcvt_conformance.casts.cast import CastSettings, CastSpec
from vcvt_conformance.casts.gpu_code import kernel_spec, listing_spec
from vcvt_conformance.casts.instruction import instruction_spec
from vcvt_conformance.casts.library import LIBRARIES, library_spec
from vcvt_conformance.casts.python_function import Function, callable_spec, name_of, python_spec
from vcvt_conformance.casts.recorded import recorded_spec
from vcvt_vectors.store import DATA

_KINDS = ("py", "lib", "kernel", "asm", "capture", *LIBRARIES)
_FORMS = (
    "GPU:INSTRUCTION, kernel:FILE[:NAME], asm:FILE, py:MODULE:FUNCTION, lib:FILE:SYMBOL, "
    "capture:PATH:INSTRUCTION or LIBRARY:FORMAT"
)


class Spelling(NamedTuple):
    text: str
    spec: CastSpec
    settings: CastSettings
    overridden: list[str]  # its own options that a later one of them replaces


def read_seed(seed: object) -> int:
    number = parse_number(seed) if isinstance(seed, str) else seed
    if not isinstance(number, Integral) or isinstance(number, bool):
        raise VcvtError(f"a seed is 32 bits, not the value {quoted(number)}; write it like 0x80000000")
    return word_bits(int(number))


def read_spelling(text: str | Function, shared: CastSettings) -> Spelling:
    if not isinstance(text, str):
        return Spelling(name_of(text), callable_spec(text), shared, [])
    head, colon, tail = text.strip().rpartition(":")
    name, *options = (part.strip() for part in tail.split(","))
    if not colon:
        head, name = name, ""
    options = [option.lower() for option in options]
    settings, used = _read_options(options, shared)
    spec = _spec(head, name, settings)
    implied = {
        "from=f32": spec.wides[0] is F32,
        "nearest": "random-bits" in spec.options and spec.widens is None,
    }
    takes = [*spec.options, *(option for option, applies in implied.items() if applies)]
    for option in used:
        if option not in takes and f"{_subject(option)}=" not in takes:
            known = ", ".join(takes) or "none"
            raise VcvtError(f"{head}{colon}{name} has no option {quoted(option)}; it has {known}")
    if "from=f32" in used:
        spec = spec._replace(wides=(F32,))
    if "random-bits" not in spec.options:
        settings = replace(settings, random_bits=None)
    last = {_subject(option): option for option in options}
    return Spelling(text, spec, settings, [option for option in options if last[_subject(option)] != option])


def _subject(option: str) -> str:
    return "random-bits" if option == "nearest" else option.partition("=")[0]


def _read_options(options: list[str], settings: CastSettings) -> tuple[CastSettings, list[str]]:
    used = []
    for option in options:
        name, equals, value = option.partition("=")
        if name in RULES:
            settings, name = (
                replace(settings, rules={**settings.rules, **check_choices({name: value})}),
                "rule",
            )
        elif name == "random-bits":
            settings = replace(settings, random_bits=read_seed(value))
        elif option == "nearest":
            settings = replace(settings, random_bits=None)
        else:
            others = frozenset(each for each in settings.flags if _subject(each) != name)
            settings, name = replace(settings, flags=others | {option}), name + equals + value
        used.append(name)
    return settings, used


def _spec(head: str, name: str, settings: CastSettings) -> CastSpec:
    kind, _, place = head.partition(":")
    kind = kind.lower()
    if kind == "py":
        return python_spec(place, name)
    if kind == "lib":
        return c_spec(place, name)
    if kind == "kernel":
        return kernel_spec(place or name, name if place else None, settings)
    if kind == "asm":
        return listing_spec(f"{place}:{name}" if place else name)
    if kind == "capture":
        if not place:
            raise VcvtError("a cast that was recorded on a GPU is spelled capture:PATH:INSTRUCTION")
        return recorded_spec(Path(place), name.lower(), settings)
    if kind in LIBRARIES and not place:
        return library_spec(kind, name)
    try:
        target = find_target(head)
    except UnmodelledTargetError:
        if (DATA / "silicon" / kind).is_dir():
            return recorded_spec(DATA / "silicon" / kind, name.lower(), settings)
        raise
    except UnknownTargetError:
        raise VcvtError(
            f"{quoted(head)} is no GPU, library or file{suggestion(kind, _KINDS, 0.7)}; a cast is {_FORMS}, "
            f"and the libraries are {', '.join(LIBRARIES)}"
        ) from None
    if not name:
        raise VcvtError(f"{head} needs an instruction, as in {head}:v_cvt_pk_fp8_f32")
    return instruction_spec(target, name.lower(), settings)
