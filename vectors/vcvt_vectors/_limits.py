"""Refuses YAML that is too deep or that expands too far, before anything is built from it."""

from dataclasses import dataclass
from pathlib import Path

import yaml

from vcvt_vectors._errors import VectorFileError
from vcvt_vectors._text import MAX_BYTES

MAX_DEPTH = 16
MAX_VALUES = 4_000_000  # keys, scalars, lists and mappings, with aliases expanded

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
