"""Reads the spelling of a cast: KIND:NAME, and then its own options after commas."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from vcvt.errors import UnmodelledTargetError, VcvtError, quoted, suggestion
from vcvt.isa import F32, RULES, check_choices, find_target
from vcvt.machine import parse_number, word_bits
from vcvt_conformance.casts.c_function import c_maker
from vcvt_conformance.casts.cast import CastSettings, CastSpec
from vcvt_conformance.casts.instruction import instruction_maker
from vcvt_conformance.casts.library import LIBRARIES, library_maker
from vcvt_conformance.casts.python_function import python_maker
from vcvt_conformance.casts.recorded import recorded_maker
from vcvt_vectors.store import DATA

_KINDS = ("py", "lib", "capture", *LIBRARIES)
_FORMS = "GPU:INSTRUCTION, py:MODULE:FUNCTION, lib:FILE:SYMBOL, capture:PATH:INSTRUCTION or LIBRARY:FORMAT"


class Spelling(NamedTuple):
    text: str
    maker: CastSpec
    settings: CastSettings
    overridden: list[str]  # its own options that a later one of them replaces


def read_seed(text: str) -> int:
    if not isinstance(number := parse_number(text), int):
        raise VcvtError(f"a seed is 32 bits, not the value {text}; write it like 0x80000000")
    return word_bits(number)


def read_spelling(text: str, shared: CastSettings) -> Spelling:
    head, colon, tail = text.strip().rpartition(":")
    name, *options = (part.strip() for part in tail.split(","))
    if not colon:
        head, name = name, ""
    options = [option.lower() for option in options]
    settings, used = _read_options(options, shared)
    maker = _maker(head, name, settings)
    takes = (*maker.options, *("from=f32",) * (maker.wides[0] is F32), *("nearest",) * _may_be_nearest(maker))
    for option in used:
        if option not in takes:
            known = ", ".join(takes) or "none"
            raise VcvtError(f"{head}{colon}{name} has no option {quoted(option)}; it has {known}")
    if "from=f32" in used:
        maker = maker._replace(wides=(F32,))
    if "random-bits" not in maker.options:
        settings = replace(settings, random_bits=None)
    last = {_subject(option): option for option in options}
    return Spelling(text, maker, settings, [option for option in options if last[_subject(option)] != option])


def _subject(option: str) -> str:
    return "random-bits" if option == "nearest" else option.partition("=")[0]


def _may_be_nearest(maker: CastSpec) -> bool:
    return "random-bits" in maker.options and maker.widens is None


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
            settings, name = replace(settings, flags=settings.flags | {option}), name + equals + value
        used.append(name)
    return settings, used


def _maker(head: str, name: str, settings: CastSettings) -> CastSpec:
    kind, _, place = head.partition(":")
    kind = kind.lower()
    if kind == "py":
        return python_maker(place, name)
    if kind == "lib":
        return c_maker(place, name)
    if kind == "capture":
        if not place:
            raise VcvtError("a recorded cast is spelled capture:PATH:INSTRUCTION")
        return recorded_maker(Path(place), name.lower())
    if kind in LIBRARIES and not place:
        return library_maker(kind, name)
    try:
        target = find_target(head)
    except UnmodelledTargetError:
        if (DATA / "silicon" / kind).is_dir():
            return recorded_maker(DATA / "silicon" / kind, name.lower())
        raise
    except VcvtError as error:
        if "unknown GPU" not in str(error):
            raise
        raise VcvtError(
            f"{quoted(head)} is no GPU, library or file{suggestion(kind, _KINDS, 0.7)}; a cast is {_FORMS}, "
            f"and the libraries are {', '.join(LIBRARIES)}"
        ) from None
    if not name:
        raise VcvtError(f"{head} needs an instruction, as in {head}:v_cvt_pk_fp8_f32")
    return instruction_maker(target, name.lower(), settings)
