"""Compares two casts on every input, in shards that can run anywhere."""

from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor
from functools import partial

import numpy as np

from vcvt._errors import VcvtError
from vcvt._fast.arrays import Words
from vcvt_conformance._diff.casts.cast import Cast, CastFailedError
from vcvt_conformance._diff.diagnosis import Diagnosis, diagnose
from vcvt_conformance._diff.diagnosis.behaviour import Inputs
from vcvt_conformance._diff.failures import crash_error, hang_error, located, ordinary_inputs, results_of
from vcvt_conformance._diff.numbers import Integers
from vcvt_conformance._diff.results import Comparison, Formats
from vcvt_conformance._diff.runs import Differences, Runs, runs_of
from vcvt_vectors._model import Span

MOST_RANGES = 4096

_SHARD = 1 << 24
CHUNK = 1 << 18  # given to a cast at once
_OFFSETS = np.arange(CHUNK, dtype=np.uint32)


def compare_casts(
    a: Cast,
    b: Cast,
    inputs: Inputs,
    span: Span,
    executor: Executor,
    most_ranges: int = MOST_RANGES,
    timeout: float | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Comparison:
    """`timeout` is for one shard."""
    diagnosis = diagnose(a, b, inputs, span, partial(_evaluate, executor, timeout))
    differences = Differences.none(len(diagnosis.causes), most_ranges)
    work = partial(_compare_shard, a, b, diagnosis, most_ranges)
    shards = list(split(span, _SHARD))
    futures = [executor.submit(work, shard) for shard in shards]
    for shard in shards:
        try:
            differences.extend(futures.pop(0).result(timeout))
        except BrokenExecutor:
            raise crash_error((a, b), range(shard.first, span.last + 1)) from None
        except TimeoutError:
            raise hang_error((a, b), shard, timeout) from None
        if progress:
            progress(shard.last + 1 - span.first, span.size)
    return _comparison(a, b, span, diagnosis, differences)


def compare_tables(
    a: Cast, b: Cast, inputs: Inputs, span: Span, most_ranges: int = MOST_RANGES
) -> Comparison:
    """For casts whose results are all known, which takes no time to speak of."""
    assert a.table is not None
    assert b.table is not None
    diagnosis = diagnose(a, b, inputs, span, results_of)
    differences = Differences.none(len(diagnosis.causes), most_ranges)
    differences.compare(a.table, b.table, span, diagnosis.cells)
    return _comparison(a, b, span, diagnosis, differences)


def split(span: Span, size: int) -> Iterator[Span]:
    return (Span(first, min(first + size - 1, span.last)) for first in range(span.first, span.last + 1, size))


def chunk_inputs(chunk: Span) -> Words:
    return _OFFSETS[: chunk.size] + np.uint32(chunk.first)


def _comparison(a: Cast, b: Cast, span: Span, diagnosis: Diagnosis, differences: Differences) -> Comparison:
    if a.widens:
        formats = Formats(diagnosis.narrow, (a.result, b.result))
    else:
        formats = Formats((a.source, b.source), diagnosis.narrow)
    return Comparison(span.size, formats, diagnosis.causes, differences)


def _evaluate(executor: Executor, timeout: float | None, cast: Cast, bits: Words) -> Integers:
    try:
        executor.submit(ordinary_inputs, cast).result()  # a worker's start is not the cast's time
        return executor.submit(_first_results, cast, bits).result(timeout)
    except BrokenExecutor:
        raise crash_error([cast], bits) from None
    except TimeoutError:
        raise hang_error([cast], None, timeout) from None


def _first_results(cast: Cast, bits: Words) -> Integers:
    """A function that cannot even take two ordinary values is bad input, and not a failure under test."""
    try:
        cast.convert(ordinary_inputs(cast))
    except CastFailedError as error:
        raise VcvtError(f"{cast.spelling}, called as {cast.title}, {error}") from None
    return results_of(cast, bits)


def _compare_shard(a: Cast, b: Cast, diagnosis: Diagnosis, most_ranges: int, shard: Span) -> Differences:
    differences = Differences.none(len(diagnosis.causes), most_ranges)
    for chunk in split(shard, CHUNK):
        differences.compare(chunk_runs(a, chunk), chunk_runs(b, chunk), chunk, diagnosis.cells)
    return differences


def chunk_runs(cast: Cast, chunk: Span) -> Runs:
    if cast.table:
        return cast.table
    try:
        return runs_of(chunk.first, cast.convert(chunk_inputs(chunk)))
    except CastFailedError as error:
        raise located(error, cast, chunk_inputs(chunk)) from None
