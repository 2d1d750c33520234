"""The page that says which libraries' casts can stand in for a GPU. As a script it writes that page."""

import sys
from collections.abc import Iterator, Sequence
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

from vcvt.document import Article, Block, Details, Heading, Table, to_markdown
from vcvt.isa import BF6, BF8_FNUZ, BF8_OCP, BF16, F16, F32, FP4, FP6, FP8_FNUZ, FP8_OCP, Format
from vcvt.machine import code_text, span_text
from vcvt.ranges import Range
from vcvt.text import hex_text
from vcvt_conformance.comparing import Column, Recorder, SurveySection, survey, swept_runs
from vcvt_vectors.store import write_atomically

_BYTES = (FP8_FNUZ, BF8_FNUZ, FP8_OCP, BF8_OCP)
_CONVERSIONS = [
    *((F32, fmt) for fmt in (*_BYTES, BF16, F16, FP6, BF6, FP4)),
    *((fmt, F32) for fmt in _BYTES),
    (F16, FP8_OCP),  # these two are for Triton's faults
    (FP8_OCP, BF16),
]
_MOST_LISTED = 10

_INTRODUCTION = """\
`make casts` writes this page. It runs each cast, and the model of each instruction, on every input. **The
GPU's side is model output**; on most targets its results for NaN and under FP16_OVFL rest on [open
rules](evidence.md#rules). Composable Kernel (`ck-`), `hip_bfloat16` and `half` are [vcvt's models of
them](libraries.md). `sm_90` is the capture of an NVIDIA H200. `triton` is the code that Triton compiles
for the GPU after `arch=`, [run on the model](kernels.md), so it is model output too. Each name is a spelling
for [`vcvt diff`](diff.md), which also says why two casts differ.

Versions tried: {versions}.
The processor had {processor}; on another, a library may give other NaN bits.

| Answer | The two differ |
|---|---|
| Yes | Nowhere |
| Not for NaN | Only for NaN inputs |
| If finite | Only for NaN and Inf |
| If in range | Only for those, and past the format's largest value |
| No | Also for values in range |

A target that a table leaves out has no instruction for that format, and one that lacks the named
instruction uses its plainest for the same formats. In particular **no OCP cast can stand in for a GPU with
FNUZ, nor a FNUZ cast for the others**. Stochastic rounding is left out: Composable Kernel's host path takes
the seed's low bits, so it never matches. Scaled instructions have the scale 1. In a list of ranges, ± means
that the same magnitudes differ for both signs, and results are given for the positive one and then the
negative."""


def casts_page(record: Recorder) -> str:
    sections = [survey(source, result, record) for source, result in _CONVERSIONS]
    casts = [row.cast for section in sections for row in section.rows]
    libraries = dict.fromkeys(cast.code[1] for cast in casts if cast.code)
    versions = [f"{name} {version(name).partition('+')[0]}" for name in libraries]
    processor = import_module("torch").backends.cpu.get_cpu_capability()
    introduction = _INTRODUCTION.format(versions=", ".join(versions), processor=processor)
    blocks = [introduction, *(block for section in sections for block in _section(section))]
    return to_markdown([Article("Can I use this cast in place of the GPU?", blocks)])


def _section(section: SurveySection) -> Iterator[Block]:
    source, result, columns, rows = section
    names = list(map(_column_name, columns))
    yield Heading(2, f"{source.name} to {result.name}")
    yield f"Against `{columns[0].instruction}`."
    answers = [
        [f"`{row.cast.spelling}`", *(_answer(each, source, result) for each in row.ranges)] for row in rows
    ]
    yield Table(["Cast", *names], answers)
    details: list[Block] = []
    for index, name in enumerate(names):
        by_ranges: dict[tuple[Range[int], ...], list[str]] = {}
        for row in rows:
            by_ranges.setdefault(tuple(row.ranges[index]), []).append(f"`{row.cast.spelling}`")
        listed = [
            ["" if place else ", ".join(spellings), *cells]
            for ranges, spellings in by_ranges.items()
            for place, cells in enumerate(_range_rows(ranges, source, result))
        ]
        if listed:
            details += [f"{name}:", Table(["Cast", "Inputs", "It gives", "The GPU's model"], listed)]
    if details:
        yield Details("The ranges that differ", details)


def _column_name(column: Column) -> str:
    plain, clamping = ", ".join(column.plain), ", ".join(column.clamping)
    if plain == clamping:
        return f"{plain}, in either mode"
    return "; ".join(filter(None, (plain, clamping and f"{clamping} with FP16_OVFL")))


def _answer(ranges: list[Range[int]], source: Format, result: Format) -> str:
    ends = [end for each in ranges for end in each[:2]]
    if not ends:
        return "**Yes**"
    if all(map(source.is_nan, ends)):
        return "Not for NaN"
    sizes = [abs(source.value(end)) for end in ends if not (source.is_nan(end) or source.is_inf(end))]
    if not sizes:
        return "If finite"
    return "If in range" if min(sizes) > result.value(result.max_code) else "No"


def _range_rows(ranges: Sequence[Range[int]], source: Format, result: Format) -> Iterator[list[str]]:
    spans: dict[tuple[int, int], Range[int] | None] = {each[:2]: each for each in ranges}
    if len(spans) > _MOST_LISTED:
        spans = _joined(ranges)
    rows, sign = [], source.sign_bit
    for (first, last), found in spans.items():
        if first >= sign and (first - sign, last - sign) in spans:
            continue
        mirrored = (first + sign, last + sign) in spans
        both = [found, spans[first + sign, last + sign]] if mirrored else [found]
        results = [
            "; ".join(dict.fromkeys(code_text(each[side], result) if each else "varies" for each in both))
            for side in (2, 3)
        ]
        rows.append([("±" if mirrored else "") + span_text(first, last, source), *results])
    yield from rows if len(rows) <= _MOST_LISTED else rows[:2]
    if len(rows) > _MOST_LISTED:
        count, end = sum(each.size for each in ranges), hex_text(ranges[-1].last, source.width)
        yield [f"and so on: {count:,} inputs in {len(spans):,} ranges, the last ending at {end}", "", ""]


def _joined(ranges: Sequence[Range[int]]) -> dict[tuple[int, int], Range[int] | None]:
    """Ranges that touch become one span, with no single result."""
    spans: dict[tuple[int, int], Range[int] | None] = {}
    for each in ranges:
        if spans and next(reversed(spans))[1] + 1 == each.first:
            spans[spans.popitem()[0][0], each.last] = None
        else:
            spans[each[:2]] = each
    return spans


if __name__ == "__main__":
    write_atomically(Path(sys.argv[1]), casts_page(swept_runs))
