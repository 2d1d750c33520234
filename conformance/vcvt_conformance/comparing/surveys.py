"""Comparisons of whole tables, for the generated pages: libraries with instructions, and two targets."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from vcvt.isa import (
    CONVERSIONS,
    F32,
    NAMES,
    TARGETS,
    WORD,
    Format,
    Instruction,
    Target,
    float_bits,
    ones,
    rules_for,
)
from vcvt.ranges import Range, Span
from vcvt_conformance.casts import LIBRARIES, Cast, CastSettings, Runs, differing_ranges, make_casts
from vcvt_conformance.comparing.casts import CHUNK, chunk_runs
from vcvt_conformance.execution import keep_freed_memory
from vcvt_vectors.format import PTX_FORMS
from vcvt_vectors.store import DATA

Recorder = Callable[[Cast], Runs]

_VARIANTS = {"ck-host": "no-clip", "ck-device": "no-clip", "hip_bfloat16": "truncate", "gfloat": "saturate"}


class Column(NamedTuple):
    """Targets and modes that give the same results."""

    instruction: str
    plain: list[str]
    clamping: list[str]  # with FP16_OVFL
    table: Runs


class SurveyRow(NamedTuple):
    cast: Cast
    ranges: list[list[Range[int]]]  # for each column; `a` is the library's


class SurveySection(NamedTuple):
    source: Format
    result: Format
    columns: list[Column]
    rows: list[SurveyRow]


def swept_runs(cast: Cast) -> Runs:
    """From every input."""
    keep_freed_memory()
    chunks = Span(0, ones(cast.source.width)).split(CHUNK)
    parts = [Runs(*map(np.copy, chunk_runs(cast, chunk))) for chunk in chunks]
    starts, codes = map(np.concatenate, zip(*parts, strict=True))
    changed = np.append(True, codes[1:] != codes[:-1])
    return Runs(starts[changed], codes[changed])


def survey(source: Format, result: Format, record: Recorder) -> SurveySection:
    def recorded(spelling: str) -> tuple[Cast, Runs]:
        (cast,) = make_casts([spelling], CastSettings(), source, result)
        return cast, cast.table or record(cast)

    columns: list[Column] = []
    for clamps, (target, name) in product((False, True), _instructions(source, result)):
        _, table = recorded(f"{target}:{name},fp16-ovfl" if clamps else f"{target}:{name}")
        same = [each for each in columns if all(map(np.array_equal, each.table, table))]
        if not same:
            columns.append(Column(name, [], [], table))
        column = (same or columns)[-1]
        (column.clamping if clamps else column.plain).append(target)
    casts, whole = map(recorded, _spellings(source, result)), Span(0, ones(source.width))
    rows = [
        SurveyRow(cast, [differing_ranges(table, each.table, [whole]) for each in columns])
        for cast, table in casts
    ]
    return SurveySection(source, result, columns, rows)


def _instructions(source: Format, result: Format) -> Iterator[tuple[str, str]]:
    """For each target that has one, the plainest that converts so."""
    for target in TARGETS:
        rules = rules_for(target)
        for each in CONVERSIONS:
            if each.converts and each.exists_on(target) and each.seed_source is None:
                ends = (rules.format(operand.format or "") for operand in (each.sources[0], each.result))
                if tuple(ends) == (source, result):
                    yield target.name, each.name
                    break


def _spellings(source: Format, result: Format) -> Iterator[str]:
    narrow = result if result.width < source.width else source
    for library, (_, known) in LIBRARIES.items():
        if library == "triton" or F32 not in (source, result):
            continue
        # gfloat takes minutes for each cast, and raises on a NaN in a format that has none.
        if narrow in known and (library != "gfloat" or narrow.width == 8):
            spelling = library if len(known) == 1 else f"{library}:{NAMES[narrow].short}"
            yield spelling
            if library in _VARIANTS and source is F32:
                yield f"{spelling},{_VARIANTS[library]}"
    for form in PTX_FORMS:
        if form.source is source and result in (form.result, F32):
            yield f"sm_90:{form.name}"
    if narrow in LIBRARIES["triton"][1]:
        # One target for each flavour in each family, but for the families that inherit their conversions.
        roots = (each for each in TARGETS if each.family.parent is None)
        for target in {(each.family, rules_for(each).format("fp8")): each for each in roots}.values():
            yield f"triton:{NAMES[narrow].short},arch={target.name}"


class Changes(NamedTuple):
    codes: list[Range[int]]
    values: list[Range[int]]  # as f32 bits, with one NaN for all


@cache
def compare_models(instruction: Instruction, targets: tuple[Target, Target], fp16_ovfl: bool) -> Changes:
    """On every f32, as the first element."""
    name, whole = instruction.name, [Span(0, WORD)]
    spellings = [f"capture:{DATA / 'model' / target.name / name}.yaml:{name}" for target in targets]
    a, b = make_casts(spellings, CastSettings(flags=frozenset(["fp16-ovfl"] if fp16_ovfl else [])))
    assert a.table is not None
    assert b.table is not None
    values = _as_values(a.table, a.result), _as_values(b.table, b.result)
    return Changes(differing_ranges(a.table, b.table, whole), differing_ranges(*values, whole))


def _as_values(runs: Runs, fmt: Format) -> Runs:
    bits = [
        F32.default_nan if fmt.is_nan(code) else float_bits(fmt.value(code)) for code in runs.codes.tolist()
    ]
    return Runs(runs.starts, np.array(bits, np.uint32))
