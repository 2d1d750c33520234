"""The reference as a static site, which Sphinx builds from the same Markdown."""

import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from vcvt.errors import VcvtError
from vcvt_reports.manual.pages import Page, reference_files

SITE_INDEX = "index.html"


def site_files(pages: Sequence[Page]) -> dict[str, bytes]:
    """By path. The first page becomes the index."""
    with tempfile.TemporaryDirectory(prefix="vcvt-") as scratch:
        source, built = Path(scratch, "source"), Path(scratch, "html")
        _write_source(source, [replace(pages[0], path="index.md"), *pages[1:]])
        _run_sphinx(source, built)
        paths = (path for path in built.rglob("*") if path.is_file())
        return {path.relative_to(built).as_posix(): path.read_bytes() for path in paths}


def _write_source(source: Path, pages: Sequence[Page]) -> None:
    files = reference_files(pages)
    for page in pages:
        title, _, body = files[page.path].decode().partition("\n")
        files[page.path] = "\n".join([title, *_directives(page), body]).encode()
    for name, content in files.items():
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        (source / name).write_bytes(content)


def _directives(page: Page) -> list[str]:
    """The sidebar's entries, and the names that a search finds by any part. A git host would show them."""
    directives = [f"```{{reference-name}} {name}\n```" for name in page.names]
    for caption, children in page.children.items():
        options = [":hidden:", f":caption: {caption}"] if caption else [":hidden:"]
        directives.append(
            "\n".join(["```{toctree}", *options, *(f"/{each.path}" for each in children), "```"])
        )
    return directives


def _run_sphinx(source: Path, built: Path) -> None:
    """In a process of its own, since Sphinx changes logging and docutils for good."""
    options = ["--quiet", "--conf-dir", Path(__file__).parent, "--doctree-dir", source.with_name("doctrees")]
    command = [sys.executable, "-P", "-m", "sphinx", *map(str, [*options, source, built])]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        raise VcvtError(f"Sphinx could not build the site: {done.stderr.strip()[-1000:]}")
