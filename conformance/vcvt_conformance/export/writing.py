"""Writes the cases in one format, and counts them."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum, auto
from pathlib import Path

from vcvt.errors import VcvtError
from vcvt_conformance.export.c_header import c_header
from vcvt_conformance.export.readmemh import inexpressible, memory_files
from vcvt_conformance.export.rows import ExportRow, csv_lines, json_lines, rows
from vcvt_conformance.results import Label
from vcvt_conformance.selecting import CaseSet
from vcvt_vectors.store import atomic_file, write_atomically

MOST_CASES = 2_000_000


class ExportFormat(StrEnum):
    CSV = auto()
    JSONL = auto()
    C = auto()
    READMEMH = auto()


SUFFIXES = {".csv": ExportFormat.CSV, ".jsonl": ExportFormat.JSONL, ".h": ExportFormat.C}
_WRITERS = {ExportFormat.CSV: csv_lines, ExportFormat.JSONL: json_lines, ExportFormat.C: c_header}


@dataclass
class Exported:
    paths: list[Path] = field(default_factory=list)
    cases: Counter[Label] = field(default_factory=Counter)
    unsettled: Counter[Label] = field(default_factory=Counter)
    left_out: Counter[str] = field(default_factory=Counter)  # by what the format cannot express


def export_cases(
    singles: CaseSet,
    fmt: ExportFormat,
    output: Path,
    require_output: Callable[[Path], None],
    progress: Callable[[int, int], None],
) -> Exported:
    """`require_output` may refuse a path. Nothing is written before it has seen them all."""
    done = Exported()
    if (cases := _most_cases(singles)) > MOST_CASES:
        raise VcvtError(
            f"this export has up to {cases:,} cases, and the limit is {MOST_CASES:,}; "
            "lower --samples, or export a part at a time with --arch and --only"
        )

    def counted() -> Iterator[ExportRow]:
        for row in rows(singles, progress):
            if reason := fmt is ExportFormat.READMEMH and inexpressible(row.single):
                done.left_out[reason] += 1
                continue
            done.cases[row.single.label] += 1
            done.unsettled[row.single.label] += bool(row.unsettled)
            yield row
        if not done.cases:
            causes = [f"{fmt} cannot hold a case that {reason}" for reason in done.left_out]
            raise VcvtError(f"nothing to export: {'; '.join(causes) or 'no stable result is left'}")

    if fmt is ExportFormat.READMEMH:
        texts = {output / name: text for name, text in memory_files(counted()).items()}
        for path in texts:
            require_output(path)
        for path, text in texts.items():
            write_atomically(path, text)
        done.paths += texts
    else:
        require_output(output)
        with atomic_file(output) as file:
            file.writelines(text.encode() for text in _WRITERS[fmt](counted()))
        done.paths.append(output)
    return done


def _most_cases(singles: CaseSet) -> int:
    return sum(
        min(group.sweep.size, singles.samples + 2 * len(group.sweep.runs) + 2)
        if group.sweep
        else len(group.cases)
        for _, group in singles.groups
    )
