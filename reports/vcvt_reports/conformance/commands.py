"""The commands that a report prints. Each is whole, and quoted for a POSIX shell."""

import re
import shlex
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from vcvt.document import LONGEST_COMMAND, Block, Command, Paragraph, Text
from vcvt_conformance.captures import Capture
from vcvt_vectors.store import Manifest

_CARD_OF_A_NODE = re.compile(r"device-\d+(-\d+)?")  # as `vcvt capture --device all` names its folders


def offer(purpose: Text, *lines: str) -> Iterator[Block]:
    """Nothing, if a line is too long to show whole."""
    if all(len(line) < LONGEST_COMMAND for line in lines):
        yield Paragraph(purpose)
        yield from map(Command, lines)


def check_command(capture: Capture, rules: Mapping[str, str] | None = None, path: Path | str = "") -> str:
    """Repeats the report's check, perhaps with more rules or of another path."""
    like, report = capture.selection.like, capture.report
    paths: Iterable[object] = [capture.folder] if capture.manifest else [each.path for each in capture.files]
    words = [*map(_path, [path] if path else paths), *(["--like", like.name] if like else [])]
    for name, choice in {**report.rules, **(rules or {})}.items():
        words += ["--rule", f"{name}={choice}"]
    return shlex.join(["vcvt", "check", *words, *(["--quick"] if report.quick else [])])


def refine_commands(capture: Capture) -> tuple[str, str]:
    is_card = _CARD_OF_A_NODE.fullmatch(capture.folder.name)
    node = ["--device", "all", "-o", _path(capture.folder.parent)] if is_card else []
    refine = shlex.join(["vcvt", "capture", "--refine", "check.json", *node])
    return f"{check_command(capture)} --json > check.json", refine


def diff_command(capture: Capture, other: Capture) -> str:
    return shlex.join(["vcvt", "diff", _path(capture.name), _path(other.name)])


def capture_command(folder: Path, manifest: Manifest, *, afresh: bool) -> str:
    """With the options that made the capture, since no others resume it."""
    words = ["vcvt", "capture"]
    if _CARD_OF_A_NODE.fullmatch(folder.name):
        folder, words = folder.parent, [*words, "--device", "all"]
    if afresh:
        folder = Path(f"{folder.resolve() if folder.name in ('', '..') else folder}-again")
    words += ["-o", _path(folder)]
    words += ["--quick"] if manifest.scope == "quick" else []
    words += ["--identify"] if manifest.identify else []
    words += ["--like", manifest.like] if manifest.like else []
    return shlex.join([*words, *(word for name in manifest.only for word in ("--only", name))])


def _path(path: object) -> str:
    """So that no command takes it for an option, or for a cast such as py:MODULE:FUNCTION."""
    return f"./{path}" if re.match(r"-|[^/]*:", str(path)) else str(path)
