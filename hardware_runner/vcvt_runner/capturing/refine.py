"""Plans a refinement from the JSON of a check."""

import json
from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import chain, zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from vcvt.errors import VcvtError
from vcvt.files import read_bytes
from vcvt.isa import Target, find_target
from vcvt_runner.capturing.schedule import Schedule, make_schedule
from vcvt_runner.devices import Chip
from vcvt_vectors.format import Group, Span, located
from vcvt_vectors.store import home

FOLDER_PREFIX = "refined-"
MAX_BLOCKS = 256
_MAX_CHECK_BYTES = 512 << 20  # the check of a noisy chip lists a great many ranges


class _Block(NamedTuple):
    identity: tuple[object, ...]  # of its sweep
    span: Span


@dataclass(frozen=True)
class Refinement:
    capture: str  # its id
    chip: str
    like: Target
    folder: Path  # of the capture, as the check named it
    blocks: list[_Block]
    left_out: int


def read_refinement(path: Path) -> Refinement:
    with located(path, 0):
        data = read_bytes(path, _MAX_CHECK_BYTES, "check one file of the capture at a time, and refine each")
        try:
            return _parse(json.loads(data))
        except (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError):
            raise VcvtError("this is not the output of `vcvt check DIR --json`") from None


def _parse(report: Any) -> Refinement:
    entries = list(report["blocks"])
    if not entries:
        raise VcvtError("nothing to refine: in this check, no checksum of a block of inputs differs")
    captures = {
        (entry["capture"], entry["chip"], entry["arch"], _capture_folder(Path(entry["file"])))
        for entry in entries
    }
    if len(captures) > 1:
        raise VcvtError("this check covers several captures; check and refine one at a time")
    by_sweep: dict[tuple[object, ...], list[_Block]] = defaultdict(list)
    for entry in entries:
        identity = tuple(entry[key] for key in ("asm", "mode", "register", "bits", "shift"))
        identity += (tuple(sorted(entry["in"].items())),)
        by_sweep[identity].append(_Block(identity, Span(int(entry["first"]), int(entry["last"]))))
    # In turn, so that every sweep gets its share of the limit.
    blocks = list(dict.fromkeys(filter(None, chain.from_iterable(zip_longest(*by_sweep.values())))))
    ((capture, chip, arch, folder),) = captures
    return Refinement(
        str(capture), str(chip), find_target(arch), folder, blocks[:MAX_BLOCKS], len(blocks[MAX_BLOCKS:])
    )


def _capture_folder(file: Path) -> Path:
    folder = home(file)
    return folder.parent if folder.name.startswith(FOLDER_PREFIX) else folder


def refined_schedule(refinement: Refinement, chip: Chip) -> Schedule:
    """The JSON only points into the plan: none of its text reaches a compiler."""
    planned = {
        group.sweep_identity(group.sweep): (name, group, group.sweep)
        for name, groups in make_schedule(chip).files.items()
        for group in groups
        if group.sweep
    }
    files: dict[str, list[Group]] = defaultdict(list)
    for identity, span in refinement.blocks:
        if identity not in planned or not 0 <= span.first <= span.last <= planned[identity][2].last:
            raise VcvtError(
                f"this check names inputs that vcvt does not record on {chip.name}; give the JSON from a "
                "check of the capture itself"
            )
        name, group, sweep = planned[identity]
        narrowed = replace(sweep, first=span.first, last=span.last)
        files[name].append(replace(group, sweep=narrowed, note="a block whose digest differed"))
    return Schedule(chip, "refine", dict(files), refines=refinement.capture)
