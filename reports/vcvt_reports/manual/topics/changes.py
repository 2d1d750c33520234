"""Where MI300 and MI350 differ, from the runs of their shipped model sweeps."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cache
from itertools import groupby, pairwise
from typing import NamedTuple

from vcvt.isa import F32, Format, Instruction, Target, find_target
from vcvt_reports.manual.instruction.variants import arithmetic_on, selections
from vcvt_reports.manual.wording import coded_span, short_value, value
from vcvt_vectors.format import Group, read_file
from vcvt_vectors.planning import source_name
from vcvt_vectors.store import DATA

PAIR = find_target("mi300"), find_target("mi350")


class Range(NamedTuple):
    """Inputs for which each chip gives one code."""

    first: int
    last: int
    codes: tuple[int, int]


def ranges(instruction: Instruction, mode: int) -> list[Range]:
    """All 2^32 inputs of a narrowing's first element."""
    runs = [_runs(instruction, target, mode) for target in PAIR]
    starts = [list(own) for own in runs]

    def code(side: int, bits: int) -> int:
        return runs[side][starts[side][bisect_right(starts[side], bits) - 1]]

    bounds = sorted({*starts[0], *starts[1], F32.sign_bit, 1 << 32})
    return [Range(first, stop - 1, (code(0, first), code(1, first))) for first, stop in pairwise(bounds)]


def result_formats(instruction: Instruction) -> list[Format]:
    return [arithmetic_on(instruction, target).result for target in PAIR]


def values(instruction: Instruction, each: Range) -> list[str]:
    return [value(code, fmt) for code, fmt in zip(each.codes, result_formats(instruction), strict=True)]


def changed_values(instruction: Instruction, found: list[Range]) -> Iterator[list[str]]:
    """A row for each stretch in which MI300 gives one value, and MI350 others. The largest come first."""

    def key(each: Range) -> tuple[object, ...]:
        old, new = values(instruction, each)
        return old != new, old, new in ("NaN", "Inf", "-Inf"), each.first & F32.sign_bit

    stretches = [list(group) for (differs, *_), group in groupby(found, key) if differs]
    fine, coarse = result_formats(instruction)
    for stretch in sorted(stretches, key=lambda each: -(each[0].first & ~F32.sign_bit)):
        news = list(dict.fromkeys(_result_text(each.codes[1], coarse, fine) for each in stretch))
        yield [
            coded_span(stretch[0].first, stretch[-1].last),
            _result_text(stretch[0].codes[0], fine, fine),
            " or ".join(news) if len(news) < 3 else f"{news[0]} to {news[-1]}",
        ]


def _result_text(code: int, fmt: Format, fine: Format) -> str:
    """A small value is a multiple of the finer format's smallest, which its decimals would hide."""
    if not 0 < abs(fmt.value(code)) < 1:
        return value(code, fmt)
    return f"{fmt.value(code) / fine.value(1):g}\N{MULTIPLICATION SIGN}{short_value(1, fine)}"


@cache
def _groups(instruction: Instruction, target: Target) -> tuple[Group, ...]:
    return read_file(DATA / "model" / target.name / f"{instruction.name}.yaml").groups


def _runs(instruction: Instruction, target: Target, mode: int) -> dict[int, int]:
    statement = selections(instruction, target)[0]
    return next(
        {first: result & 0xFF for first, result in group.sweep.runs}
        for group in _groups(instruction, target)
        if group.sweep
        and (group.program.statements, group.mode, group.sweep.size) == ((statement,), mode, 1 << 32)
        and group.sweep.register == source_name(statement, 0)
    )
