"""`export_cases`: writes the cases in one format, and counts them."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum, auto
from pathlib import Path

from vcvt.arguments import PathName, as_path
from vcvt.document import Block, Lines, Strong, Table
from vcvt.errors import VcvtError, quoted
from vcvt.result import Summarised
from vcvt.text import counted, listed, option
from vcvt_conformance.evidence import deciding_rules
from vcvt_conformance.execution import Progress, counter
from vcvt_conformance.export.c_header import c_header
from vcvt_conformance.export.readmemh import inexpressible, memory_files
from vcvt_conformance.export.rows import ExportRow, csv_lines, json_lines
from vcvt_conformance.results import Label, Skipped, origin_notes
from vcvt_conformance.selecting import CaseSet, named_paths, select
from vcvt_vectors.format import KINDS
from vcvt_vectors.store import Gap, atomic_file, require_output, write_atomically

MOST_CASES = 2_000_000


class ExportFormat(StrEnum):
    CSV = auto()
    JSONL = auto()
    C = auto()
    READMEMH = auto()


_SUFFIXES = {".csv": ExportFormat.CSV, ".jsonl": ExportFormat.JSONL, ".h": ExportFormat.C}
_WRITERS = {ExportFormat.CSV: csv_lines, ExportFormat.JSONL: json_lines, ExportFormat.C: c_header}


@dataclass(repr=False)
class Export(Summarised):
    """What `export_cases` wrote."""

    output: Path
    incomplete: list[Gap]  # why a capture among the inputs is not whole
    paths: list[Path] = field(default_factory=list)
    by_origin: Counter[Label] = field(default_factory=Counter)
    unsettled: Counter[Label] = field(default_factory=Counter)
    skipped: list[Skipped] = field(default_factory=list)
    left_out: Counter[str] = field(default_factory=Counter)  # by what the format cannot express

    @property
    def cases(self) -> int:
        return self.by_origin.total()

    def summary(self) -> Iterator[Block]:
        labels = sorted(self.by_origin, key=lambda label: KINDS.index(label.kind))
        counts = [
            [each.text, each.arch, f"{self.by_origin[each]:,}", f"{self.unsettled[each]:,}"]
            for each in labels
        ]
        yield Table(["Origin", "Target", "Cases", "Unsettled"], counts, (2, 3))
        notes = [*origin_notes(labels), *(f"Left out: {name}: {reason}" for name, reason in self.skipped)]
        for reason, count in self.left_out.items():
            notes.append(f"Left out: {counted(count, 'case')}: this format cannot hold one that {reason}")
        if self.incomplete:
            notes.append(
                Strong(f"The input is incomplete in {counted(len(self.incomplete), 'place')}", "warning")
            )
        files = "" if self.paths == [self.output] else f"{counted(len(self.paths), 'file')} in "
        yield Lines([*notes, Strong(f"Wrote {counted(self.cases, 'case')} to {files}{self.output}")])


def export_cases(
    output: PathName,
    paths: PathName | Iterable[PathName] | None = None,
    *,
    format: str | None = None,
    arch: str | Iterable[str] | None = None,
    only: str | Iterable[str] | None = None,
    samples: int | None = None,
    progress: Progress | None = None,
    before_writing: Callable[[Path], None] | None = None,
) -> Export:
    """Writes single cases of the shipped vectors, or of `paths`, for tests that run without vcvt.

    `format` is "csv", "jsonl", "c" or "readmemh", by default from the suffix; the last fills a folder.
    `only` names instructions, where * matches any text. `samples` counts the seeded inputs of each sweep.
    No input is replaced. `before_writing` sees every path before any is written, and may raise to refuse one.
    """
    output = as_path(output, "output")
    fmt = _read_format(format, output)
    named = named_paths(paths)
    singles = CaseSet(select(named or None, arch), {}, only, samples)
    if (cases := _most_cases(singles)) > MOST_CASES:
        raise VcvtError(
            f"this export has up to {cases:,} cases, and the limit is {MOST_CASES:,}; lower "
            f"{option('samples')}, or export a part at a time with {option('arch')} and {option('only')}"
        )
    done = Export(output, singles.selection.gaps)
    kept = _rows(singles, fmt, done, counter(len(singles.groups), progress))
    texts = {output / name: text for name, text in memory_files(kept).items()} if fmt not in _WRITERS else {}
    done.paths = list(texts) or [output]
    inputs = [*named, *(file.path for file in singles.selection.files)]
    example = next((f"vectors{suffix}" for suffix in _SUFFIXES if _SUFFIXES[suffix] is fmt), "memory")
    for path in done.paths:
        require_output(option("output"), path, inputs, example)
        if before_writing:
            before_writing(path)
    for path, text in texts.items():
        write_atomically(path, text)
    if fmt in _WRITERS:
        with atomic_file(output) as file:
            file.writelines(text.encode() for text in _WRITERS[fmt](kept))
    done.skipped = singles.skipped
    return done


def _read_format(name: object, output: Path) -> ExportFormat:
    known = listed(ExportFormat, "or")
    try:
        fmt = _SUFFIXES[output.suffix.lower()] if name is None else ExportFormat(str(name).lower())
    except KeyError:
        raise VcvtError(
            f"cannot tell the format from {output}; add {option('format')} with {known}"
        ) from None
    except ValueError:
        raise VcvtError(f"{option('format')} takes {known}, not {quoted(name)}") from None
    if fmt is ExportFormat.READMEMH and (os.path.isfile(output) or str(output) == "-"):
        raise VcvtError(
            f"readmemh writes a file for each instruction, so {option('output')} takes a folder, not {output}"
        )
    return fmt


def _rows(
    singles: CaseSet, fmt: ExportFormat, done: Export, advance: Callable[[int], None]
) -> Iterator[ExportRow]:
    """Those that the format can hold. It counts them, and the others, in `done`."""
    for file, group in singles.groups:
        for single in singles.of(file, group):
            reason = inexpressible(single) if fmt is ExportFormat.READMEMH else None
            if reason := reason if single.case.lane is None else "knows only one lane of its wave":
                done.left_out[reason] += 1
                continue
            row = ExportRow(single, [deciding_rules(single, lane) for lane in range(single.lanes)])
            done.by_origin[single.label] += 1
            done.unsettled[single.label] += bool(row.unsettled)
            yield row
        advance(1)
    if not done.cases:
        causes = [f"{fmt} cannot hold a case that {reason}" for reason in done.left_out]
        raise VcvtError(
            "nothing to export: "
            f"{'; '.join(causes) or 'the device gave two different results for every input'}"
        )


def _most_cases(singles: CaseSet) -> int:
    return sum(
        min(group.sweep.size, singles.samples + 2 * len(group.sweep.runs) + 2)
        if group.sweep
        else len(group.cases)
        for _, group in singles.groups
    )
