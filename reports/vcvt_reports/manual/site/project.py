"""The manual, which is the README and the folder docs, as part of the site's source."""

import posixpath
import re
from functools import partial
from pathlib import Path

import vcvt_reports

FRONT = "index.md"
REFERENCE_FRONT = "reference.md"

_PACKAGE = Path(vcvt_reports.__file__).parent
# A wheel carries its own copy, and a checkout has the originals.
PROJECT = _PACKAGE / "project" if (_PACKAGE / "project").is_dir() else _PACKAGE.parents[1]
_REFERENCE = "reports/reference/"
_FRONTS = {"README.md": FRONT, f"{_REFERENCE}README.md": REFERENCE_FRONT}
_LINK = re.compile(r"(?<=\]\()(?!\w+:)[\w./-]+(?=[#)])")


def manual_files() -> dict[str, bytes]:
    """Its pages and every file that they link to, by path in the site."""
    files: dict[str, bytes] = {}
    paths = ["README.md", *_docs()]

    def relinked(page: str, link: re.Match[str]) -> str:
        path = posixpath.normpath(posixpath.join(posixpath.dirname(page), link[0]))
        if path not in paths and not path.startswith(_REFERENCE) and _original(path).is_file():
            paths.append(path)
        return posixpath.relpath(_in_site(path), posixpath.dirname(page) or ".")

    for path in paths:  # it grows
        content = _original(path).read_bytes()
        if path.endswith(".md"):
            content = _LINK.sub(partial(relinked, path), content.decode()).encode()
        files[_in_site(path)] = content
    return files


def manual_contents() -> list[tuple[str, list[str]]]:
    """A title and its pages for each row of the README's last table, and then any pages that it lacks."""
    readme = _original("README.md").read_text(encoding="utf-8")
    rows, left = re.findall(r"(?:^\|.*\n?)+", readme, re.MULTILINE)[-1].splitlines(), _docs()
    parts = []
    for row in rows:
        if own := [path for path in dict.fromkeys(_LINK.findall(row)) if path in left]:
            parts.append((row.split("|")[1].strip(), own))
            left = [path for path in left if path not in own]
    return [*parts, ("More", left)] if left else parts


def _docs() -> list[str]:
    return sorted(f"docs/{path.name}" for path in PROJECT.glob("docs/*.md"))


def _original(path: str) -> Path:
    """A package's source lies beside this package once it is installed."""
    return PROJECT / path if (PROJECT / path).exists() else _PACKAGE.parent / path.partition("/")[2]


def _in_site(path: str) -> str:
    return _FRONTS.get(path) or path.removeprefix(_REFERENCE)
