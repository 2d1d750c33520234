"""Checks of the arguments that the public functions share."""

import math
import os
import sys
from collections.abc import Iterable
from numbers import Integral, Real
from pathlib import Path
from typing import Any

from vcvt.errors import VcvtError, quoted
from vcvt.text import option

__all__ = [
    "PathName",
    "as_count",
    "as_path",
    "as_paths",
    "as_seconds",
    "as_switch",
    "check_callbacks",
    "check_switches",
    "check_threads",
    "is_number",
    "one_or_several",
    "optional_path",
    "thread_count",
]

PathName = str | os.PathLike[str]


def as_path(value: object, name: str) -> Path:
    if not isinstance(value, str | os.PathLike) or not isinstance(text := os.fspath(value), str):
        raise VcvtError(f"{option(name)} takes a path, not {quoted(value)}")
    if not text:  # often an unset shell variable; as a Path it would mean this folder
        raise VcvtError("a path is empty")
    if "\0" in text:
        raise VcvtError(f"{quoted(text)} is no path, since it holds a null character")
    return Path(text)


def optional_path(value: object, name: str) -> Path | None:
    return None if value is None else as_path(value, name)


def as_paths(value: object, name: str) -> list[Path]:
    return [as_path(each, name) for each in one_or_several(value)]


def one_or_several(value: object) -> list[object]:
    if isinstance(value, Iterable) and not isinstance(value, str | bytes | os.PathLike):
        return list(value)
    return [] if value is None else [value]


def as_switch(value: object, name: str) -> bool:
    """Takes 0, 1 and NumPy's booleans too. Text such as 'false' is refused, since it would count as true."""
    if getattr(value, "ndim", 0) or value not in (True, False):
        check_switches(**{name: value})
    return bool(value)


def check_switches(**switches: object) -> None:
    """For values that are kept as they are, and may be written as JSON."""
    for name, value in switches.items():
        if not isinstance(value, bool):
            raise VcvtError(f"{option(name)} must be True or False, not {quoted(value)}")


def check_callbacks(**callbacks: object) -> None:
    for name, value in callbacks.items():
        if value is not None and not callable(value):
            raise VcvtError(f"{option(name)} takes a function, not {quoted(value)}")


def is_number(value: object, kind: type) -> bool:
    """`kind` is Integral or Real. True and False count as neither."""
    return isinstance(value, kind) and not isinstance(value, bool)


def as_count(value: Any, name: str, most: int) -> int:
    if not (is_number(value, Integral) and 0 <= value <= most):
        raise VcvtError(f"{option(name)} takes an integer from 0 to {most:,}, not {quoted(value)}")
    return int(value)


def as_seconds(value: Any, name: str, most: float = math.inf) -> float:
    if not (is_number(value, Real) and 0 < value <= most):
        limit = "" if most == math.inf else f" and up to {most:,.0f}"
        raise VcvtError(f"{option(name)} takes a number of seconds above 0{limit}, not {quoted(value)}")
    return float(value) if value <= sys.float_info.max else math.inf


def check_threads(threads: object) -> None:
    if threads is not None and (not isinstance(threads, Integral) or int(threads) < 1):
        raise VcvtError(f"threads must be a positive integer, or None for all cores, not {quoted(threads)}")


def thread_count(threads: int | None) -> int:
    """By default, every core that this process may use."""
    if threads is not None:
        return int(threads)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
