"""Writes the report's two files, which are there together or not at all."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from vcvt.arguments import PathName, as_path, as_paths, check_switches
from vcvt.document import Block, Footer, Heading, Lines, Strong, to_html_page, to_markdown
from vcvt.errors import VcvtError, warn_caller
from vcvt.isa import check_choices, find_target, idle_rule_warnings
from vcvt.result import Result, Status
from vcvt.text import option
from vcvt.version import __version__
from vcvt_conformance.execution import Execution, Progress
from vcvt_conformance.findings import Finding, findings_json, merged
from vcvt_vectors.store import require_output, write_atomically

_TITLE = "Conformance report"
_SIGNATURE = "Written by vcvt report"  # the footer starts with it
_TAIL = 400  # bytes, which hold the footer


class ReportedCapture(NamedTuple):
    name: str
    arch: str
    status: Status
    inputs: int
    mismatches: int
    limits: Sequence[str]  # what its status must be read with, such as "simulator" or "quick_capture"


@dataclass(frozen=True, repr=False)
class ReportResult(Result):
    headline: str
    captures: Sequence[ReportedCapture]  # the worst first
    files: tuple[Path, Path]  # the HTML and the Markdown
    diagnosis: list[Finding]  # of all the captures

    @property
    def status(self) -> Status:
        return self.captures[0].status

    @property
    def inputs(self) -> int:
        return sum(each.inputs for each in self.captures)

    @property
    def mismatches(self) -> int:
        return sum(each.mismatches for each in self.captures)

    def summary(self) -> Iterator[Block]:
        yield Lines([Strong(self.headline), *map(str, self.files)])

    def to_json(self) -> dict[str, Any]:
        return {
            "status": self.status,
            "headline": self.headline,
            "inputs": self.inputs,
            "mismatches": self.mismatches,
            "diagnosis": findings_json(self.diagnosis),
            "captures": [each._asdict() for each in self.captures],
            "files": list(map(str, self.files)),
        }


def write_report(
    paths: PathName | Iterable[PathName],
    output: PathName,
    *,
    like: str | None = None,
    rules: Mapping[str, str] | None = None,
    quick: bool = False,
    threads: int | None = None,
    progress: Progress | None = None,
) -> ReportResult:
    """Checks captures, and writes conformance.html and conformance.md into the folder `output`.

    `paths` are captures, folders of them, or vector files. The other arguments are those of
    `vcvt_conformance.check`. An earlier report there is removed once the paths have been read, and no other
    file is replaced. A mismatch raises nothing: see the result's `status`.
    """
    named, folder = as_paths(paths, "paths"), as_path(output, "output")
    if not named:  # such as a glob that matched nothing
        raise VcvtError(f"{option('paths')} names no capture to report on")
    check_switches(quick=quick)
    choices = check_choices({} if rules is None else rules)
    model = None if like is None else find_target(like)
    execution = Execution(threads, offers_journal=False)
    files = folder / "conformance.html", folder / "conformance.md"
    for path in files:
        require_output(option("output"), path, named, "ticket")

    # These need Numba, which the reference does not.
    from vcvt_conformance.captures import qualify, read_captures
    from vcvt_reports.conformance.composing import compose
    from vcvt_reports.conformance.opening import headline

    captures = read_captures(named, model)
    _clear(files)
    warn_caller(warning for each in captures for file in each.files for warning in file.warnings)
    targets = (target for each in captures for target in each.selection.targets)
    warn_caller(idle_rule_warnings(choices, targets))
    found = qualify(captures, choices, quick, execution, progress)
    _write(files, headline(found), compose(found))
    reported = [
        ReportedCapture(
            each.name, each.arch, found.status_of(each), each.inputs, each.mismatches, found.limits_of(each)
        )
        for each in found.worst_first
    ]
    diagnosis = merged(finding for each in found.worst_first for finding in each.report.diagnosis)
    return ReportResult(headline(found), reported, files, diagnosis)


def _write(files: Sequence[Path], title: str, body: Iterable[Block]) -> None:
    blocks = [Heading(1, _TITLE), *body, Footer(f"{_SIGNATURE}, version {__version__}.")]
    style = Path(__file__).with_name("report.css").read_text(encoding="utf-8")
    try:
        for path, text in zip(files, (to_html_page(title, blocks, style), to_markdown(blocks)), strict=True):
            write_atomically(path, text)
    except BaseException:
        _clear(files)
        raise


def _clear(files: Sequence[Path]) -> None:
    """So that an earlier report cannot pass for that of a run that is killed."""
    try:
        for path in filter(_is_report, files):
            path.resolve().unlink()
    except OSError as error:
        raise VcvtError(f"cannot replace {error.filename}: {error.strerror}") from None
    for path in filter(os.path.exists, files):
        raise VcvtError(f"{path} is not a report that vcvt wrote; move it, or choose another folder")


def _is_report(path: Path) -> bool:
    if not os.path.isfile(path) or path.resolve().suffix != path.suffix:
        return False
    with path.open("rb") as file:
        file.seek(max(path.stat().st_size - _TAIL, 0))
        return _SIGNATURE.encode() in file.read()
