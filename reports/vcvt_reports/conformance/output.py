"""The report's two files, which are there together or not at all."""

import os
from pathlib import Path

from vcvt.document import Block, Footer, Heading, to_html_page, to_markdown
from vcvt.errors import VcvtError
from vcvt.version import __version__
from vcvt_vectors.store import write_atomically

SIGNATURE = "Written by vcvt report"  # the footer starts with it

_TITLE = "Conformance report"
_TAIL = 400  # bytes, which hold the footer


def report_paths(folder: Path) -> tuple[Path, Path]:
    return folder / "conformance.html", folder / "conformance.md"


def clear(folder: Path) -> None:
    """So that an earlier report cannot pass for that of a run that is killed."""
    try:
        for path in filter(_is_report, report_paths(folder)):
            path.resolve().unlink()
    except OSError as error:
        raise VcvtError(f"cannot replace {error.filename}: {error.strerror}") from None
    for path in filter(os.path.exists, report_paths(folder)):
        raise VcvtError(f"{path} is not a report that vcvt wrote; move it, or choose another folder")


def write(folder: Path, body: list[Block]) -> None:
    blocks = [Heading(1, _TITLE), *body, Footer(f"{SIGNATURE}, version {__version__}.")]
    style = Path(__file__).with_name("report.css").read_text(encoding="utf-8")
    html, markdown = to_html_page(_TITLE, blocks, style), to_markdown(blocks)
    try:
        for path, text in zip(report_paths(folder), (html, markdown), strict=True):
            write_atomically(path, text)
    except BaseException:
        clear(folder)
        raise


def _is_report(path: Path) -> bool:
    if not os.path.isfile(path) or path.resolve().suffix != path.suffix:
        return False
    with path.open("rb") as file:
        file.seek(max(path.stat().st_size - _TAIL, 0))
        return SIGNATURE.encode() in file.read()
