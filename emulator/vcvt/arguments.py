"""Checks of the arguments that the public functions share."""

import os
from collections.abc import Iterable
from pathlib import Path

from vcvt.errors import VcvtError, quoted
from vcvt.text import option

__all__ = ["PathName", "as_path", "check_switches", "one_or_several"]

PathName = str | os.PathLike[str]


def as_path(value: object, name: str) -> Path:
    if not isinstance(value, str | os.PathLike) or not isinstance(text := os.fspath(value), str):
        raise VcvtError(f"{option(name)} takes a path, not {quoted(value)}")
    if not text:  # often an unset shell variable; as a Path it would mean this folder
        raise VcvtError("a path is empty")
    if "\0" in text:
        raise VcvtError(f"{quoted(text)} is no path, since it holds a null character")
    return Path(text)


def one_or_several(value: object) -> list[object]:
    if isinstance(value, Iterable) and not isinstance(value, str | bytes | os.PathLike):
        return list(value)
    return [] if value is None else [value]


def check_switches(**switches: object) -> None:
    for name, value in switches.items():
        if not isinstance(value, bool):
            raise VcvtError(f"{option(name)} must be True or False, not {quoted(value)}")
