"""The manual and the reference as one static site, which Sphinx builds from the same Markdown."""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from vcvt.errors import VcvtError
from vcvt.isa import CONVERSIONS
from vcvt_reports.manual.pages import Page, reference_files
from vcvt_reports.manual.site.box import Boxes, destinations_script
from vcvt_reports.manual.site.project import FRONT, REFERENCE_FRONT, manual_contents, manual_files
from vcvt_reports.manual.wording import instruction_path

SITE_INDEX = "index.html"

_LEADING_PARTS = 2  # of the manual, which come before the instructions: the tutorial and the tasks
_CONVERSIONS = {instruction_path(each): each for each in CONVERSIONS if each.converts}
# A table cell's number with a negative exponent. A browser would break its line at the hyphen.
_SMALL_NUMBER = re.compile(r"(?<=\| )-?\d[\d.]*e-\d+(?= \|)|\([-≈]*\d[\d.]*[e^]-\d+\)")


def site_files(pages: Sequence[Page]) -> dict[str, bytes]:
    """By path. `pages` are the reference's, with its first page first."""
    boxes = Boxes()
    with tempfile.TemporaryDirectory(prefix="vcvt-") as scratch:
        source, built = Path(scratch, "source"), Path(scratch, "html")
        for name, content in _source(pages, boxes).items():
            (source / name).parent.mkdir(parents=True, exist_ok=True)
            (source / name).write_bytes(content)
        _run_sphinx(source, built)
        paths = (path for path in built.rglob("*") if path.is_file())
        files = {path.relative_to(built).as_posix(): path.read_bytes() for path in paths}
    scripts = {"tables": boxes.script(), "destinations": destinations_script()}
    return files | {f"_static/{name}.js": text.encode() for name, text in scripts.items()}


def _source(pages: Sequence[Page], boxes: Boxes) -> dict[str, bytes]:
    """The sidebar's top level is the front page's, so the reference's first page hands its own up."""
    first = replace(pages[0], path=REFERENCE_FRONT, children={})
    files = reference_files([first, *pages[1:]]) | manual_files()
    for page in pages[1:]:
        files[page.path] = _for_sphinx(page, boxes).encode()
    parts = [(caption, [each.path for each in own]) for caption, own in pages[0].children.items()]
    parts[0][1].insert(0, first.path)
    sidebar = manual_contents()
    sidebar[_LEADING_PARTS:_LEADING_PARTS] = parts
    files[FRONT] += "".join(f"\n{_contents(*part)}\n" for part in sidebar).encode()
    return files


def _for_sphinx(page: Page, boxes: Boxes) -> str:
    """With what a git host cannot show: the sidebar's entries, the names to search for, and the box."""
    title, _, body = page.markdown.partition("\n")
    body = _SMALL_NUMBER.sub(r'<span class="number">\g<0></span>', body)
    if instruction := _CONVERSIONS.get(page.path):
        body = body.replace("\n## ", f"\n{boxes.section(instruction)}\n## ", 1)
    # An index entry that is typed whole comes before every other result, and a name is found by any part.
    directives = [f"```{{index}} ! {name}\n```" for name in page.names]
    directives += (
        f"```{{reference-name}} {name}\n```" for name in page.names if page.title not in page.names
    )
    directives += (_contents(caption, (each.path for each in own)) for caption, own in page.children.items())
    return "\n".join([title, *directives, body])


def _contents(caption: str, paths: Iterable[str]) -> str:
    options = [":hidden:", f':caption: "{caption}"'] if caption else [":hidden:"]
    return "\n".join(["```{toctree}", *options, *(f"/{path}" for path in paths), "```"])


def _run_sphinx(source: Path, built: Path) -> None:
    """In a process of its own, since Sphinx changes logging and docutils for good."""
    options = ["--quiet", "--conf-dir", Path(__file__).parent, "--doctree-dir", source.with_name("doctrees")]
    command = [sys.executable, "-P", "-m", "sphinx", *map(str, [*options, source, built])]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        raise VcvtError(f"Sphinx could not build the site: {done.stderr.strip()[-1000:]}")
