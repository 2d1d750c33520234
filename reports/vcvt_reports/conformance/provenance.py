"""The device, where its results came from, and where two runs of it disagreed."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from vcvt.document import Block, Code, Facts, Heading, Inline, Row, bounded_table, joined, names
from vcvt.text import on_one_line
from vcvt_conformance.captures import Capture
from vcvt_conformance.results import swept_text
from vcvt_vectors.format import Group, Registers

_MOST_FACTS, _MOST_VALUES, _MOST_ALIKE = 48, 3, 16
_MOST_ROWS, _MOST_LANES = 12, 2
_IN_THE_DEVICE = ("name", "arch")  # as a manifest names it
_ORIGIN_KEYS = ("grade", "device", "source", "simulator", "model", "version", "note")


def provenance(capture: Capture, alike: Sequence[Capture], level: int) -> Iterator[Block]:
    yield Heading(level, "Device and provenance")
    yield "The files say this of themselves. Their checksums show damage, but not who made them."
    facts = _facts(capture)
    rows = [(_label(key), names(values, _MOST_VALUES)) for key, values in facts.items()]
    yield Facts(rows[:_MOST_FACTS])
    if len(rows) > _MOST_FACTS:
        yield f"The files hold {len(rows) - _MOST_FACTS:,} more items."
    differences = []
    for other in alike:
        own = [(key, values) for key, values in _facts(other).items() if facts.get(key) != values]
        texts = [(_label(key), " ", *names(values, 1)) for key, values in own[: _MOST_VALUES * 2]]
        differences.append([Code(other.name), joined(texts, "; ") or "nothing"])
    yield from bounded_table(
        ["With the same results", "What differs in its provenance"], differences, _MOST_ALIKE
    )


def _facts(capture: Capture) -> dict[str, list[str]]:
    """A resumed capture, or a folder of published results, may have several values for a key."""
    facts: dict[str, dict[str, None]] = defaultdict(dict, origin=dict.fromkeys(capture.kinds))
    facts["chip"][capture.arch] = None
    if manifest := capture.manifest:
        facts["device"][manifest.device] = None
        facts["capture"][manifest.id] = None
    for origin in capture.origins:
        pairs = [(key, getattr(origin, key)) for key in _ORIGIN_KEYS]
        pairs += [pair for section in (origin.provenance or {}).values() for pair in section.items()]
        for key, value in pairs:
            if value and not (manifest and key in _IN_THE_DEVICE):
                facts[key][value] = None
    for note in (file.note for file in capture.files if file.note):
        facts["note"][note] = None
    return {key: list(values) for key, values in facts.items()}


def _label(key: str) -> Inline:
    """A key comes from a file too."""
    return key.replace("_", " ").capitalize() if re.fullmatch(r"[a-z][a-z0-9_]{0,30}", key) else Code(key)


def instability(capture: Capture, level: int) -> Iterator[Block]:
    if rows := [row for file in capture.files for group in file.groups for row in _rows(group)]:
        yield Heading(level, "Unstable inputs")
        yield (
            "The same instruction and inputs gave different results, in two runs or in two lanes. "
            "For a sweep, the capture keeps only the range of inputs in which that happened."
        )
        yield from bounded_table(["Assembly", "MODE", "Inputs", "Results"], rows, _MOST_ROWS)


def _rows(group: Group) -> Iterator[Row]:
    head = [Code(on_one_line(group.listing.text)), Code(f"{group.modes[0]:#010x}")]
    if sweep := group.sweep:
        for span in sweep.unstable:
            yield [*head, Code(swept_text(group, sweep, span, group.flow.input_formats)), ""]
    for case in group.cases:
        if case.unstable:
            results = Code(_text(case.outputs)), " and ", Code(_text(case.unstable))
            yield [*head, Code(_text(group.inputs_of(case))), results]


def _text(registers: Registers) -> str:
    def words(bits: int | tuple[int, ...]) -> str:
        if isinstance(bits, int):
            return f"{bits:#010x}"
        return ",".join(map(words, bits[:_MOST_LANES])) + (",…" if len(bits) > _MOST_LANES else "")

    return " ".join(f"{name}={words(bits)}" for name, bits in registers.items())
