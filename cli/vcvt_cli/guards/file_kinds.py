"""The kinds of file that commands write, and how to know one. It uses the standard library alone."""

import os
import re
from pathlib import Path
from typing import NamedTuple

_ENDS = 4096  # bytes that are read from each end of a file


class FileKind(NamedTuple):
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
INDEX = FileKind("an evidence index", (".json",), rb'\{\s*"gfx\w+": \{\s*"rules": ')


def _ends(path: Path) -> bytes:
    """Empty for what is no plain file, or cannot be read."""
    if not (os.path.isfile(path) and os.access(path, os.R_OK)):
        return b""
    with path.open("rb") as file:
        start = file.read(_ENDS)
        file.seek(max(os.fstat(file.fileno()).st_size - _ENDS, len(start)))
        return start + file.read(_ENDS)
