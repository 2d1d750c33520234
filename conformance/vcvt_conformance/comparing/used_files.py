"""The files that a user's cast is seen to use in this process, so that a journal can notice a change."""

import hashlib
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

_LARGEST_HASHED = 16 << 20  # bytes. A larger file is known by its size and its time of change
_CACHES = (".pyc", ".nbi", ".nbc")  # Python's and Numba's, which change when their source does not


# A file's path and stamp, by the name that the code asks for, since a search path may later find another file
# under that name.
Dependencies = dict[str, tuple[str, str]]

_seen: Dependencies = {}
_thread = threading.local()


@contextmanager
def watching() -> Iterator[None]:
    """Notes the modules and shared libraries that the block loads, and the files that Python reads in it."""
    _listen()
    before, opened = _loaded(), dict[str, str]()
    _thread.opened = opened
    try:
        yield
    finally:
        _thread.opened = None
        for name, path in (opened | _loaded()).items():
            if name not in before and name not in _seen and (stamp := _stamp(path)):
                _seen[name] = path, stamp


def dependencies() -> Dependencies:
    return dict(_seen)


def first_changed(earlier: Dependencies) -> str | None:
    """The path of a file that is not as it was in an earlier run."""
    for name, (then, stamp) in earlier.items():
        path = _seen[name][0] if name in _seen else then
        if _stamp(path) != stamp:
            return path
    return None


@cache
def _listen() -> None:
    def on_event(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and (opened := getattr(_thread, "opened", None)) is not None:
            path, _, flags = arguments
            if not isinstance(path, int) and not flags & (os.O_WRONLY | os.O_RDWR):
                opened[f"file {os.fsdecode(path)}"] = os.path.abspath(os.fsdecode(path))

    sys.addaudithook(on_event)


def _loaded() -> dict[str, str]:
    found = {}
    with suppress(OSError):  # only Linux lists them
        rows = (line.split(maxsplit=5) for line in Path("/proc/self/maps").read_bytes().splitlines())
        paths = (os.fsdecode(row[5]) for row in rows if len(row) > 5 and b"x" in row[1])
        found = {f"library {os.path.basename(path)}": path for path in paths}
    for name, module in sys.modules.copy().items():
        # Not getattr, which would make a lazy module load.
        with suppress(AttributeError, KeyError):
            if isinstance(path := object.__getattribute__(module, "__dict__")["__file__"], str):
                found[f"module {name}"] = path
    return found


def _stamp(path: str) -> str | None:
    """None for what is no lasting file."""
    if path.endswith(_CACHES) or path.startswith(("/proc/", "/sys/")) or not os.path.isfile(path):
        return None
    with suppress(OSError):
        if (status := os.stat(path)).st_size > _LARGEST_HASHED:
            return f"{status.st_size} {status.st_mtime_ns}"
        return hashlib.sha256(Path(path).read_bytes()).hexdigest()[:16]
    return None
