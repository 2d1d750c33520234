"""Refuses a vector file that is too deep, that expands too far, or that asks for too much work."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

from vcvt.asm import Program
from vcvt_vectors.format.errors import VectorFileError
from vcvt_vectors.format.model import SEEDS, Group
from vcvt_vectors.format.text import MAX_BYTES

MAX_DEPTH = 16
MAX_VALUES = 4_000_000  # keys, scalars, lists and mappings, with aliases expanded
MAX_STEPS = 4_000_000  # of a check of one file; see `_steps`
_SWEPT_PER_STEP = 1 << 20  # inputs of a sweep that take about as long as one lane of a case

Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(slots=True)
class _Extent:
    values: int
    characters: int
    height: int = 0


def enforce_limits(text: str, path: Path) -> None:
    # Counting separators is instant, where parsing as far as the limit takes seconds.
    if sum(map(text.count, ",:\n")) > MAX_VALUES:
        raise VectorFileError(
            path, None, f"the file is over the limit of {MAX_VALUES:,} commas, colons and lines; split it"
        )
    total = _Extent(0, 0)
    anchored: dict[str, _Extent] = {}
    unclosed: list[tuple[str | None, _Extent]] = []  # each with the totals at its start

    def refuse(event: yaml.Event, cause: str) -> VectorFileError:
        return VectorFileError(path, event.start_mark.line + 1 if event.start_mark else None, cause)

    for event in yaml.parse(text, Parser):
        height = 0
        if isinstance(event, yaml.ScalarEvent):
            total.values += 1
            total.characters += len(event.value)
            if event.anchor:
                anchored[event.anchor] = _Extent(1, len(event.value))
        elif isinstance(event, yaml.CollectionStartEvent):
            anchored.pop(event.anchor or "", None)
            unclosed.append((event.anchor, _Extent(total.values, total.characters)))
            total.values += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = unclosed.pop()
            height = start.height + 1
            if anchor:
                anchored[anchor] = _Extent(
                    total.values - start.values, total.characters - start.characters, height
                )
        elif isinstance(event, yaml.AliasEvent):
            extent = anchored.get(event.anchor or "")
            if extent is None:
                raise refuse(event, f"the alias *{event.anchor} has no finished anchor before it")
            total.values += extent.values
            total.characters += extent.characters
            height = extent.height
        if height and unclosed:
            unclosed[-1][1].height = max(unclosed[-1][1].height, height)
        if len(unclosed) + height > MAX_DEPTH:
            raise refuse(event, f"the nesting is deeper than the limit of {MAX_DEPTH} levels")
        if total.values > MAX_VALUES or total.characters > MAX_BYTES:
            limits = f"{MAX_VALUES:,} values or {MAX_BYTES >> 20} MiB"
            raise refuse(
                event, f"with any aliases expanded, the file is over the limit of {limits}; split it"
            )


def within_work_limit(path: Path, groups: Iterable[Group]) -> Iterator[Group]:
    """A short file can ask for days of work, since its instructions, lanes and seeds multiply."""
    steps = 0
    for group in groups:
        steps += _steps(group)
        if steps > MAX_STEPS:
            raise VectorFileError(
                path,
                group.line,
                f"with this group the file is over the limit of {MAX_STEPS:,} steps, where a step is one "
                "instruction on one lane of a case, under one mode and one choice of seeds, or on a run or "
                f"{_SWEPT_PER_STEP:,} inputs of a sweep; make the group smaller, or split the file",
            )
        yield group


def _steps(group: Group) -> int:
    if not isinstance(group.listing, Program):  # PTX is never evaluated
        return 0
    if sweep := group.sweep:
        pieces = len(sweep.digests.sums if sweep.digests else sweep.runs) + len(sweep.unstable)
        # Each value of the outer field is a shard of its own.
        trials = pieces + sweep.size // min(_SWEPT_PER_STEP, 1 << sweep.bits)
    else:
        searched = len(SEEDS) ** len(group.flow.free_seeds)
        trials = sum(
            group.lanes(case) * (searched if group.match_of(case) == "some-seed" else 1)
            for case in group.cases
        )
    return trials * len(group.modes) * len(group.listing.statements)
