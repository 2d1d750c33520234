"""JSON Lines and CSV: the same fields, one case to a line."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from vcvt_conformance._describe import printable
from vcvt_conformance._export.rows import Row
from vcvt_conformance._singles import instruction_of
from vcvt_vectors._model import Registers

# Where a spreadsheet would start a formula. Some split a line at semicolons, whatever its quotes.
_FORMULA = re.compile(r"""(^|;)(?=[\s"]*[=+@-])""")


def json_lines(rows: Iterable[Row]) -> Iterator[str]:
    return (json.dumps(_record(row)) + "\n" for row in rows)


def csv_lines(rows: Iterable[Row]) -> Iterator[str]:
    for index, record in enumerate(map(_record, rows)):
        text = io.StringIO()
        writer = csv.writer(text)
        if index == 0:
            writer.writerow(record)
        record["asm"] = record["asm"].replace("\n", " ; ")
        writer.writerow(_FORMULA.sub(r"\1'", printable(_cell(value))) for value in record.values())
        yield text.getvalue()


def _record(row: Row) -> dict[str, Any]:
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
