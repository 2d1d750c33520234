"""Compares two casts on every input, in shards that can run anywhere."""

import threading
import zlib
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

import numpy as np

from vcvt.document import Block, Lines
from vcvt.errors import VcvtError
from vcvt.fast import Words
from vcvt.isa import FORMATS, Format
from vcvt.machine import SCALE_BIAS, code_text, span_text
from vcvt.ranges import Range, Span
from vcvt.text import ends_text, hex_text
from vcvt_conformance.casts import (
    Cast,
    CastFailedError,
    CastKind,
    Differences,
    Inputs,
    NanFormats,
    Runs,
    located,
    ordinary_inputs,
    results_of,
    runs_of,
    worker_error,
)
from vcvt_conformance.code_arrays import Integers
from vcvt_conformance.comparing.result import DiffOptions, DiffResult
from vcvt_conformance.comparing.used_files import Dependencies, dependencies, first_changed, watching
from vcvt_conformance.diagnosis import Diagnosis, diagnose
from vcvt_conformance.execution import Progress, Runner, Shard, counter, keep_freed_memory, unusable_journal
from vcvt_conformance.findings import Example, Finding, findings_blocks, merged

_SHARD, _FAST_SHARD = 1 << 24, 1 << 27  # inputs; the second where both casts are vcvt's own
CHUNK = 1 << 18  # given to a cast at once
_OFFSETS = np.arange(CHUNK, dtype=np.uint32)
_USERS_CODE = threading.Lock()  # it need not be thread-safe, and a cluster's worker may have several threads

_Evaluate = Callable[[Cast, Words], Integers]
_Formats = tuple[Format, Format]


@dataclass
class _Compared:
    """The series of a comparison's shards."""

    shards: Iterable[Shard]
    differences: Differences
    behaviour: int  # a CRC of the diagnosis, under which alone the labels hold, and of the results sampled
    next_input: int
    runner: Runner
    outside: list[Cast]  # those that run code other than vcvt's
    used: Dependencies = field(default_factory=dict)

    def add(self, result: tuple[Span, Differences, Dependencies]) -> None:
        shard, differences, used = result
        self.differences.extend(differences)
        self.next_input, self.used = shard.last + 1, used | self.used

    def saved(self) -> object:
        found = self.differences
        rows = found.rows[: found.range_count].tolist()
        return self.behaviour, self.next_input, found.labels.tolist(), found.range_count, rows, self.used

    def restore(self, saved: Any) -> None:
        found = self.differences
        behaviour, self.next_input, labels, found.range_count, rows, self.used = saved
        assert self.runner.journal
        refusal = partial(unusable_journal, self.runner.journal.path)
        if self.used and (path := self.runner.call(partial(_changed_file, self.outside, self.used))):
            raise refusal(f"was begun before a change to {path}, which a cast uses")
        if behaviour != self.behaviour:
            raise refusal("was begun when a cast gave other results on a sample")
        found.labels[:], found.rows[: len(rows)] = labels, np.reshape(rows, (-1, 4))


@dataclass(frozen=True, repr=False, eq=False)
class CastsResult(DiffResult):
    _casts: tuple[Cast, Cast]
    _sources: _Formats  # those that each cast seems to read
    _results: _Formats  # and to mean

    def summary(self) -> Iterator[Block]:
        sides, source = zip("AB", self._casts, strict=True), self._casts[0].source
        yield Lines([f"{name}: {cast.spelling}, {cast.title}" for name, cast in sides])
        yield from findings_blocks(self.diagnosis)
        rows = ([*_texts(self._sources, self._results, each), f"{each.size:,}"] for each in self.ranges)
        yield from self._ranges_table(["Inputs", "A", "B", "Count"], rows)
        kind = source.name if self._sources == (source, source) else f"{source.width}-bit"
        inputs = f"{self.inputs:,} {kind} inputs"
        yield self._verdict(f"all {inputs}" if self.inputs == 1 << source.width else inputs)

    def to_json(self) -> dict[str, Any]:
        document = super().to_json() | {
            "ranges": [each._asdict() for each in self.ranges],
            "unlisted": self.different - sum(each.size for each in self.ranges),
            "range_count": self._range_count,
        }
        for key, cast, source, result in zip("ab", self._casts, self._sources, self._results, strict=True):
            formats = {"from": source.name, "to": result.name}
            document[key] = {"name": cast.spelling, "origin": cast.origin, "title": cast.title, **formats}
        return document


def casts_result(
    a: Cast, b: Cast, span: Span, diagnosis: Diagnosis, differences: Differences, options: DiffOptions
) -> CastsResult:
    narrow = diagnosis.narrow
    formats = (narrow, (a.result, b.result)) if a.widens else ((a.source, b.source), narrow)
    findings = merged(
        Finding(cause, count, Example(bits, x, y, *_texts(*formats, Range(bits, bits, x, y))))
        for cause, (count, bits, x, y) in zip(diagnosis.causes, differences.labels.tolist(), strict=True)
        if count
    )
    return CastsResult(
        span.size, findings, differences.ranges, differences.range_count, options, (a, b), *formats
    )


def _texts(sources: _Formats, results: _Formats, found: Range[int]) -> tuple[str, str, str]:
    """Its inputs, and both results."""
    (first, last, a, b), (source, other) = found, sources
    if source is other:
        inputs = span_text(first, last, source)
    else:
        inputs = ends_text(first, last, partial(hex_text, width=source.width))
    return inputs, code_text(a, results[0]), code_text(b, results[1])


def compare_casts(
    a: Cast,
    b: Cast,
    inputs: Inputs,
    span: Span,
    options: DiffOptions,
    runner: Runner,
    timeout: float | None,
    progress: Progress | None,
) -> CastsResult:
    """`timeout` is for one shard."""
    outside, behaviour = [cast for cast in (a, b) if cast.code], 0

    def evaluate(cast: Cast, bits: Words) -> Integers:
        nonlocal behaviour
        results = _evaluate(runner, timeout, cast, bits)
        behaviour = zlib.crc32(results.tobytes(), behaviour)
        return results

    diagnosis = diagnose(a, b, inputs, span, evaluate)
    # A function that doubles its input gives the other flavour's code for 1.0.
    formats = (
        seeming if is_scaled else _own_format(cast, inputs, evaluate)
        for cast, seeming, is_scaled in zip((a, b), diagnosis.narrow, diagnosis.is_scaled, strict=True)
    )
    nans = (next(formats), next(formats)) if options.equal_nan else None
    for cast in outside if runner.journal else ():
        evaluate(cast, _spread(span))
    behaviour = zlib.crc32(diagnosis.cells.tobytes() + repr(diagnosis.causes).encode(), behaviour)
    most_ranges = options.most_ranges
    differences, advance = Differences.none(len(diagnosis.causes), most_ranges), counter(span.size, progress)
    if CastKind.CALLABLE in (a.kind, b.kind):  # it stays on the caller's thread, with all its state
        for chunk in span.split(CHUNK):
            one, other = (_runs_here(cast, chunk, evaluate) for cast in (a, b))
            differences.compare(one, other, chunk, diagnosis.cells, nans)
            advance(chunk.size)
        return casts_result(a, b, span, diagnosis, differences, options)
    size = _SHARD if outside else _FAST_SHARD
    work = partial(_compare_shard, a, b, diagnosis, nans, most_ranges, runner.journal is not None)
    shards = (Shard(each.size, partial(work, each)) for each in span.split(size))
    compared = _Compared(shards, differences, behaviour, span.first, runner, outside)
    try:
        runner.run([compared], advance, timeout)
    except (BrokenExecutor, TimeoutError) as error:
        raise worker_error(error, (a, b), range(compared.next_input, span.last + 1), timeout, size) from None
    return casts_result(a, b, span, diagnosis, differences, options)


def _chunk_inputs(chunk: Span) -> Words:
    return _OFFSETS[: chunk.size] + np.uint32(chunk.first)


def _own_format(cast: Cast, inputs: Inputs, evaluate: _Evaluate) -> Format:
    """A user's function shows its format by its code for 1.0. A fit to a few inputs might mistake it."""
    if not cast.is_users or cast.widens:
        return cast.result
    code, value = int(evaluate(cast, ordinary_inputs(cast))[0]), 2.0 ** (SCALE_BIAS - inputs.scale)
    alike = (fmt for fmt in (cast.result, *FORMATS) if fmt.width == cast.result.width)
    return next((fmt for fmt in alike if fmt.value(code) == value), cast.result)


def _spread(span: Span) -> Words:
    """A chunk of inputs, one from each of as many equal parts of the span, and the same on every run."""
    count = min(span.size, CHUNK)
    index = np.arange(count, dtype=np.uint64)
    within = index * 0x9E3779B9 % (span.size // count)
    return (span.first + index * span.size // count + within).astype(np.uint32)


def _changed_file(casts: list[Cast], used: Dependencies) -> str | None:
    with _users_code(casts, is_watched=True):
        for cast in casts:  # this worker may not have loaded them yet
            results_of(cast, ordinary_inputs(cast))
    return first_changed(used)


def _evaluate(runner: Runner, timeout: float | None, cast: Cast, bits: Words) -> Integers:
    if not (cast.is_isolated or cast.code):
        return _first_results(cast, bits, is_watched=False)
    try:
        runner.call(partial(ordinary_inputs, cast))  # a worker's start is not the cast's time
        task = partial(_first_results, cast, bits, runner.journal is not None)
        return runner.call(task, timeout if cast.is_isolated else None)
    except (BrokenExecutor, TimeoutError) as error:
        raise worker_error(error, [cast], bits, timeout, bits.size) from None


def _first_results(cast: Cast, bits: Words, is_watched: bool) -> Integers:
    """A function that cannot even take two ordinary values is bad input, and not a failure under test."""
    with _users_code([cast], is_watched):
        try:
            cast.convert(ordinary_inputs(cast))
        except CastFailedError as error:
            raise VcvtError(f"{cast.spelling}, called as {cast.title}, {error}") from error.__cause__
        return results_of(cast, bits).copy()  # a callable may use its buffer again


def _compare_shard(
    a: Cast, b: Cast, diagnosis: Diagnosis, nans: NanFormats, most_ranges: int, is_watched: bool, shard: Span
) -> tuple[Span, Differences, Dependencies]:
    differences = Differences.none(len(diagnosis.causes), most_ranges)
    keep_freed_memory()
    with _users_code([a, b], is_watched):
        for chunk in shard.split(CHUNK):
            differences.compare(chunk_runs(a, chunk), chunk_runs(b, chunk), chunk, diagnosis.cells, nans)
    used = dependencies() if is_watched and (a.is_isolated or b.is_isolated) else {}
    return shard, replace(differences, rows=differences.rows[: differences.range_count].copy()), used


@contextmanager
def _users_code(casts: list[Cast], is_watched: bool) -> Iterator[None]:
    is_users = any(cast.is_isolated for cast in casts)
    with _USERS_CODE if is_users else nullcontext(), watching() if is_users and is_watched else nullcontext():
        yield


def _runs_here(cast: Cast, chunk: Span, evaluate: _Evaluate) -> Runs:
    """A function that is spelled still runs in a worker, where it can do this process no harm."""
    if cast.is_isolated:
        return runs_of(chunk.first, evaluate(cast, _chunk_inputs(chunk)))
    return chunk_runs(cast, chunk)


def chunk_runs(cast: Cast, chunk: Span) -> Runs:
    if cast.table:
        return cast.table
    try:
        return runs_of(chunk.first, cast.convert(_chunk_inputs(chunk)))
    except CastFailedError as error:
        raise located(error, cast, _chunk_inputs(chunk)) from error.__cause__
