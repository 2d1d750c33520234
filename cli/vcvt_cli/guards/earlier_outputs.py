"""Moves an earlier run's output out of the way, so that it cannot pass for that of a run that fails.

This happens before anything else can fail, so it uses the standard library alone, and reads the command line
itself. Nothing is deleted until a new file has taken its place.
"""

import os
import re
import shlex
import shutil
import sys
from argparse import ArgumentParser
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

_HIDDEN_SUFFIX = ".vcvt-earlier"


_ENDS = 4096  # bytes that are read from each end of a file


class FileKind(NamedTuple):
    """A kind of file that a command writes, and how to know one."""

    name: str
    suffixes: tuple[str, ...]
    signature: bytes  # a pattern for the two ends of such a file

    def is_in(self, path: Path) -> bool:
        return bool(re.match(self.signature, _ends(path), re.DOTALL))

    def may_replace(self, path: Path) -> bool:
        """Not if it is plainly something else. XML holds many things, so there its name is no sign."""
        ends = _ends(path).removeprefix(b"\xef\xbb\xbf").lstrip()
        is_named_so = path.resolve().suffix.lower() in self.suffixes and not ends.startswith(b"<")
        return not ends or is_named_so or self.is_in(path)


JUNIT = FileKind("a JUnit report", (".xml",), rb"[^<]{0,8}(<[?!][^>]*>\s*)*<testsuites?\b")
EXPORT = FileKind(
    "an export",
    (".csv", ".jsonl", ".h", ".mem"),
    rb'id,arch,target,kind,|\{"id": "[^"]*", "arch": |/[*/] Written by `vcvt vectors export`',
)
REPORT = FileKind("a conformance report", (), rb".*Written by vcvt report.{0,400}\Z")
SARIF = FileKind("a SARIF log", (".sarif",), rb'\{\s*"\$schema": "[^"]*sarif.{0,200}"name": "vcvt scan"')
INDEX = FileKind("an evidence index", (".json",), rb'\{\s*"gfx\w+": \{\s*"rules": ')


def _ends(path: Path) -> bytes:
    """Empty for what is no plain file, or cannot be read."""
    if not (os.path.isfile(path) and os.access(path, os.R_OK)):
        return b""
    with path.open("rb") as file:
        start = file.read(_ENDS)
        file.seek(max(os.fstat(file.fileno()).st_size - _ENDS, len(start)))
        return start + file.read(_ENDS)


def hidden(path: Path) -> Path:
    """Where the earlier file of that name is kept meanwhile."""
    real = Path(os.path.realpath(path))
    return real.parent / f".{real.name}{_HIDDEN_SUFFIX}"


def files_in(folder: Path, suffix: str) -> list[Path]:
    """Those that are set aside are listed too, by their own names."""
    with suppress(OSError):
        names = {re.sub(rf"^\.(.*){re.escape(_HIDDEN_SUFFIX)}$", r"\1", name) for name in os.listdir(folder)}
        return [folder / name for name in sorted(names) if name.endswith(suffix) and name[0] != "."]
    return []


def named_outputs(arguments: Sequence[str]) -> list[Path]:
    """The files that this command line would write, unless they hold something else or may be its input."""
    parser = ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--junit", nargs="?")
    parser.add_argument("--sarif", nargs="?")
    parser.add_argument("--output", "-o", nargs="?")
    named, others = parser.parse_known_args(arguments)
    if {"-h", "--help", "--version"} & set(others):
        return []
    outputs = [(Path(named.junit), JUNIT)] if named.junit else []
    outputs += [(Path(named.sarif), SARIF)] if named.sarif else []
    outputs += _written_to(Path(named.output), others) if named.output else []
    inputs = mentioned_paths(others) if outputs else []
    return [
        path
        for path, kind in outputs
        if kind.is_in(path if os.path.exists(path) else hidden(path))
        and not any(is_same_file(path, each) for each in inputs)
    ]


def _written_to(output: Path, others: list[str]) -> list[tuple[Path, FileKind]]:
    match [word for word in others if not word.startswith("-")]:
        case ["report", _, *_]:
            return [(output / name, REPORT) for name in ("conformance.html", "conformance.md")]
        case ["vectors", "export", *_]:
            return [(path, EXPORT) for path in files_in(output, ".mem") or [output]]
        case ["vectors", "index", *_] if not output.absolute().match("vcvt/isa/*"):  # vcvt reads that one
            return [(output, INDEX)]
    return []


def mentioned_paths(words: Iterable[str]) -> list[Path]:
    """What the words may name: as they are, after an `=`, or as the words of a command inside one."""
    found, waiting = set[str](), list(words)
    while waiting:
        if (word := waiting.pop()) and word not in found:
            found.add(word)
            lexer = shlex.shlex(word, posix=True, punctuation_chars=True)
            lexer.whitespace_split, lexer.commenters = True, ""
            with suppress(ValueError):  # a quote that is not closed
                waiting.extend(lexer)
            waiting.append(word.partition("=")[2])
    return [Path(word) for word in found]


def is_same_file(one: Path, other: Path) -> bool:
    """Through any kind of link, and whether or not the file exists yet."""
    with suppress(OSError):
        return os.path.samefile(one, other)
    return os.path.realpath(one) == os.path.realpath(other)


@contextmanager
def set_aside(paths: Sequence[Path]) -> Iterator[None]:
    moved, stuck = list[Path](), list[Path]()
    for path in filter(os.path.exists, paths):
        with suppress(OSError):
            if os.access(path, os.W_OK):
                os.replace(os.path.realpath(path), hidden(path))
        (stuck if os.path.exists(path) else moved).append(path)
    if stuck:
        print(f"vcvt: warning: cannot move an earlier run's {_some(stuck)} out of the way", file=sys.stderr)
    try:
        yield
    finally:
        for path in paths:
            if path not in stuck and os.path.exists(path):
                with suppress(OSError):
                    shutil.copymode(hidden(path), path)
                    hidden(path).unlink()
        if kept := [hidden(path) for path in moved if not os.path.exists(path)]:
            print(f"vcvt: note: an earlier run's output is set aside, as {_some(kept)}", file=sys.stderr)


def _some(paths: list[Path]) -> str:
    return repr(str(paths[0])) + (f" and {len(paths) - 1:,} more" if paths[1:] else "")
