"""What every format says about a case, and those fields as JSON Lines and CSV."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from vcvt.text import printable
from vcvt.version import __version__
from vcvt_conformance.selecting import SingleCase, instruction_of
from vcvt_vectors.format import Registers

WRITTEN_BY = f"Written by `vcvt vectors export`, vcvt {__version__}."


class ExportRow(NamedTuple):
    single: SingleCase
    unsettled_lanes: list[list[str]]  # for each lane, the unsettled rules that decide it

    @property
    def unsettled(self) -> list[str]:
        return sorted({name for lane in self.unsettled_lanes for name in lane})

    @property
    def source(self) -> str | None:
        origin = self.single.origin
        device = (origin.provenance or {}).get("device", {}).get("name")
        return origin.simulator or origin.source or origin.model or device

    @property
    def seeds(self) -> list[str]:
        """The registers whose value is unknown."""
        return self.single.group.flow.free_seeds if self.single.match == "some-seed" else []

    @property
    def note(self) -> str:
        case = self.single.case
        return "; ".join(filter(None, (case.id, case.note)))


def each_lane(bits: int | tuple[int, ...], lanes: int) -> tuple[int, ...]:
    return (bits,) * lanes if isinstance(bits, int) else bits


# Where a spreadsheet would start a formula. Some split a line at semicolons, whatever its quotes.
_FORMULA = re.compile(r"""(^|;)(?=[\s"]*[=+@-])""")


def json_lines(rows: Iterable[ExportRow]) -> Iterator[str]:
    return (json.dumps(_record(row)) + "\n" for row in rows)


def csv_lines(rows: Iterable[ExportRow]) -> Iterator[str]:
    for index, record in enumerate(map(_record, rows)):
        text = io.StringIO()
        writer = csv.writer(text)
        if index == 0:
            writer.writerow(record)
        record["asm"] = record["asm"].replace("\n", " ; ")
        writer.writerow(_FORMULA.sub(r"\1'", printable(_cell(value))) for value in record.values())
        yield text.getvalue()


def _record(row: ExportRow) -> dict[str, Any]:
    single, group = row.single, row.single.group
    return {
        "id": single.id,
        "arch": single.label.arch,
        "target": single.rules.target.name,
        "kind": single.label.kind,
        "grade": single.label.grade,
        "instruction": instruction_of(group),
        "asm": group.program.text,
        "code": group.program.code.hex(" "),
        "mode": "unknown" if group.mode is None else f"{group.mode:#010x}",
        "wave": group.whole_wave.size,
        "lanes": single.lanes,
        "exec": f"{single.exec_mask:#x}",
        "in": _hex(single.registers),
        "out": _hex(single.case.outputs),
        "mask": _hex(single.masks),
        "match": single.match,
        "seeds": row.seeds,
        "unsettled": row.unsettled,
        "source": row.source,
        "note": row.note or None,
    }


def _hex(registers: Registers) -> dict[str, str | list[str]]:
    return {
        name: f"{bits:#010x}" if isinstance(bits, int) else [f"{lane:#010x}" for lane in bits]
        for name, bits in registers.items()
    }


def _cell(value: object, separator: str = " ") -> str:
    if isinstance(value, dict):
        return " ".join(f"{name}={_cell(bits, ',')}" for name, bits in value.items())
    return separator.join(value) if isinstance(value, list) else "" if value is None else str(value)
