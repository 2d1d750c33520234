"""The entries of a check's JSON."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from vcvt_conformance.results.model import (
    GroupResult,
    Mismatch,
    WrongBlock,
)
from vcvt_conformance.results.wording import input_text, replay_command
from vcvt_vectors.store import Manifest, capture_id


def block_json(block: WrongBlock, captures: Mapping[Path, Manifest]) -> dict[str, Any]:
    group, sweep, own_id = block.group, block.sweep, capture_id(block.file)
    return {
        "capture": next((each.refines for each in captures.values() if each.id == own_id), None) or own_id,
        "file": str(block.file.path),
        "line": group.line,
        "kind": block.file.origin_of(group).kind,
        "chip": block.file.arch,
        "arch": block.rules.target.name,
        "asm": group.listing.text,
        "mode": block.mode,
        "in": group.sweep_inputs(sweep, 0),
        "register": sweep.register,
        "bits": sweep.bits,
        "shift": sweep.shift,
        "first": block.span.first,
        "last": block.span.last,
        "expected": block.expected,
        "got": block.got,
    }


def range_json(result: GroupResult, mismatch: Mismatch) -> dict[str, Any]:
    group, case = mismatch.group, mismatch.case
    return {
        "file": result.suite,
        "line": mismatch.line,
        "id": case.id if case else None,
        "kind": mismatch.origin.kind,
        "arch": mismatch.rules.target.name,
        "asm": group.program.text,
        "mode": mismatch.mode,
        "lane": mismatch.lane,
        "register": group.sweep.register if group.sweep else None,
        "first": mismatch.first if group.sweep else None,
        "last": mismatch.last if group.sweep else None,
        "count": mismatch.count,
        "in": dict(mismatch.inputs),
        "text": input_text(mismatch),
        "expected": dict(mismatch.expected),
        "mask": {name: group.mask_of(name, case) for name in mismatch.expected},
        "got": None if mismatch.got is None else dict(mismatch.got),
        "replay": replay_command(mismatch),
    }
