"""Writes a vector file, from the one canonical form of its data, which is also what is checksummed."""

import hashlib
import json
from dataclasses import asdict
from typing import Any

import yaml

from vcvt.isa import ones
from vcvt_vectors.format.model import (
    RECIPE,
    SCHEMA,
    Case,
    Digests,
    Group,
    Origin,
    Registers,
    Sweep,
    VectorFile,
)
from vcvt_vectors.format.ptx import PtxForm


class Hex(int):
    """An integer that is written in hex."""


class OneLineList(list[Any]):
    """A list that is written on one line."""


class Record(dict[str, Any]):
    """A mapping that is written on one line."""


def to_document(file: VectorFile) -> dict[str, Any]:
    head = {
        "schema": SCHEMA,
        "arch": file.arch,
        "like": file.like,
        "origin": _origin(file.origin),
        "note": file.note,
    }
    return _present(head | {"groups": [group_document(group) for group in file.groups]})


def checksum(file: VectorFile) -> str:
    return seal(to_document(file))


def seal(document: object) -> str:
    canonical = json.dumps(document, sort_keys=True, separators=(",", ":"))
    return "sha256:" + hashlib.sha256(canonical.encode("ascii")).hexdigest()


def _present(entries: dict[str, Any]) -> dict[str, Any]:
    """Leaves out what is absent, so that a key added in a later release changes no older checksum."""
    return {key: value for key, value in entries.items() if value is not None and value != {} and value != []}


def _hex(number: int | None) -> Hex | None:
    return None if number is None else Hex(number)


def _registers(registers: Registers) -> Record:
    return Record(
        (name, Hex(value) if isinstance(value, int) else OneLineList(map(Hex, value)))
        for name, value in registers.items()
    )


def _origin(origin: Origin | None) -> dict[str, Any] | None:
    return None if origin is None else _present(asdict(origin))


def group_document(group: Group) -> dict[str, Any]:
    mode = "unknown" if group.mode is None else Hex(group.mode)
    return _present(
        {
            "asm": group.asm,
            "code": group.code.hex(" ") if group.code else None,
            "origin": _origin(group.origin),
            "note": group.note,
            "probe": group.probe,
            "mode": None if isinstance(group.listing, PtxForm) else mode,
            "mode_seen": _hex(group.mode_seen),
            "wave": group.wave,
            "exec": _hex(group.exec_mask),
            "in": _registers(group.inputs),
            "mask": _registers(group.masks),
            "match": group.match,
            "cases": [_case(case) for case in group.cases],
            "sweep": _sweep(group.sweep) if group.sweep else None,
            "unstable": [OneLineList(map(Hex, span)) for span in group.sweep.unstable]
            if group.sweep
            else None,
            "runs": [OneLineList(map(Hex, run)) for run in group.sweep.runs] if group.sweep else None,
            "digests": _digests(group.sweep.digests) if group.sweep else None,
        }
    )


def _case(case: Case) -> Record:
    registers = {
        "in": _registers(case.inputs),
        "out": _registers(case.outputs),
        "unstable": _registers(case.unstable),
        "mask": _registers(case.masks),
    }
    rest = {"lane": case.lane, "match": case.match, "origin": _origin(case.origin), "note": case.note}
    return Record(_present({"id": case.id} | registers | rest))


def _digests(digests: Digests | None) -> dict[str, Any] | None:
    if digests is None:
        return None
    return {"recipe": RECIPE, "block": digests.block, "sums": OneLineList(map(Hex, digests.sums))}


def _sweep(sweep: Sweep) -> Record:
    field = {"register": sweep.register, "bits": sweep.bits, "shift": sweep.shift or None}
    copies = {"copies": sweep.outer_copies} if sweep.outer_copies > 1 else {}
    outer = Record(sweep.outer._asdict() | copies) if sweep.outer else None
    span = {
        "first": _hex(sweep.first or None),
        "last": None if sweep.last == ones(sweep.width) else Hex(sweep.last),
    }
    return Record(_present(field | {"outer": outer} | span | {"note": sweep.note}))


_Dumper: Any = type(
    "_Dumper", (getattr(yaml, "CSafeDumper", yaml.SafeDumper),), {"ignore_aliases": lambda *_: True}
)
_TAG = "tag:yaml.org,2002:"

_Dumper.add_representer(Hex, lambda dumper, value: dumper.represent_scalar(_TAG + "int", f"{value:#010x}"))
_Dumper.add_representer(
    OneLineList, lambda dumper, value: dumper.represent_sequence(_TAG + "seq", value, flow_style=True)
)
_Dumper.add_representer(
    Record, lambda dumper, value: dumper.represent_mapping(_TAG + "map", value, flow_style=True)
)
_Dumper.add_representer(
    str,
    lambda dumper, value: dumper.represent_scalar(_TAG + "str", value, style="|" if "\n" in value else None),
)


def render(file: VectorFile) -> str:
    """The checksum comes before the groups, so that a file cut short still has it."""
    document = to_document(file)
    sealed = {"schema": document.pop("schema"), "checksum": checksum(file), **document}
    text: str = yaml.dump(sealed, Dumper=_Dumper, sort_keys=False, width=1 << 20)
    return text
