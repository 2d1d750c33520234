"""Writes the reference into a folder that may also hold the user's own."""

import hashlib
import os
from collections.abc import Mapping
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from vcvt.arguments import PathName, as_path, check_switches
from vcvt.errors import VcvtError, missing_extra
from vcvt_reports.manual.contents import FIRST_PAGE, all_pages
from vcvt_reports.manual.pages import reference_files
from vcvt_reports.manual.site import SITE_INDEX, site_files
from vcvt_vectors.store import require_writable, write_atomically

_LARGEST = 64 << 20  # bytes; a larger file is none of ours, and is not read


def write_reference(output: PathName, *, markdown: bool = False) -> Path:
    """Writes the instruction reference into the folder `output`, and gives the path of its first page.

    It is a site that also holds the manual, or with `markdown` the reference's pages as a git host shows
    them. The folder's other files stay.
    """
    check_switches(markdown=markdown)
    folder = as_path(output, "output")
    needed = ["matplotlib"] if markdown else ["furo", "matplotlib", "myst_parser", "sphinx"]
    if missing := [name for name in needed if find_spec(name) is None]:
        raise missing_extra(f"the reference needs {', '.join(missing)}", "report")
    first = folder / (FIRST_PAGE if markdown else SITE_INDEX)
    require_writable(first)
    if markdown:
        replace_files(folder, reference_files(all_pages()), ".vcvt-markdown")
    else:
        replace_files(folder, site_files(all_pages()), ".vcvt-site")
    return first


def replace_files(folder: Path, files: Mapping[str, bytes], record_name: str) -> None:
    """Replaces or removes only files that are as the last run left them, which its record tells."""
    record = folder / record_name
    try:
        ours = _unedited(folder, record)
        changed = {name: content for name, content in files.items() if _read(folder / name) != content}
        for name in changed:
            require_writable(folder / name)
            if name not in ours and os.path.lexists(folder / name):
                raise VcvtError(
                    f"{folder / name} was edited, or not written by this command; "
                    "move it away, or choose another folder"
                )
        for name in ours - files.keys():
            (folder / name).unlink()
            for parent in Path(name).parents[:-1]:
                with suppress(OSError):  # it is not empty
                    (folder / parent).rmdir()
    except OSError as error:
        raise VcvtError(f"cannot update {error.filename}: {error.strerror}") from None
    for name, content in changed.items():
        write_atomically(folder / name, content)
    write_atomically(record, "".join(f"{_checksum(files[name])}  {name}\n" for name in sorted(files)))


def _unedited(folder: Path, record: Path) -> set[str]:
    lines = (line.partition("  ") for line in (_read(record) or b"").decode(errors="replace").splitlines())
    return {
        name
        for checksum, _, name in lines
        if (content := _read(folder / name)) is not None
        and (folder / name).resolve().is_relative_to(folder.resolve())
        and _checksum(content) == checksum
    }


def _read(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() and path.stat().st_size <= _LARGEST else None


def _checksum(content: bytes) -> str:
    """Line ends do not count, since git may change them."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:16]
