"""The report's two files, which are there together or not at all."""

import os
from pathlib import Path

from vcvt.errors import VcvtError
from vcvt_vectors.store import write_atomically

SIGNATURE = "Written by vcvt report"  # the footer starts with it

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


def write(folder: Path, html: str, markdown: str) -> None:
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
