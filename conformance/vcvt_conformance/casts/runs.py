"""A cast's results as runs, and the kernel that compares two sets of runs in bounded memory."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numba import types
from numpy.typing import NDArray

from vcvt.fast import BYTES_IN, INDEX, TABLE_IN, TABLE_OUT, WORDS_IN, WORDS_OUT, Bytes, Words, inline, kernel
from vcvt.isa import Format, Specials, ones
from vcvt.ranges import Range, Span

_STRIDE = 512  # results that are tested for a change at once

# The columns of a cell. Inputs from START on that give these two results have LABEL. Others have BOTH_NAN if
# each result is a NaN, by the three `nan_bounds` of each side from NANS on, and else OTHERWISE.
START, RESULT_A, RESULT_B, LABEL, OTHERWISE, BOTH_NAN, NANS = range(7)
CELL_COLUMNS = NANS + 6
NO_CELLS = np.zeros((1, CELL_COLUMNS), np.uint32)

NanFormats = tuple[Format, Format] | None  # where any NaN equals any other: the results' formats


class Runs(NamedTuple):
    """Each code holds from its start until the next."""

    starts: Words
    codes: Words

    def at(self, inputs: Words) -> Words:
        return self.codes[np.searchsorted(self.starts, inputs, side="right") - 1]


def runs_of(first: int, results: NDArray[Any]) -> Runs:
    starts, codes = np.empty(results.size, np.uint32), np.empty(results.size, np.uint32)
    if results.dtype == np.uint8:
        count = _encode_bytes(results, first, starts, codes)
    else:
        count = _encode_words(results.astype(np.uint32, copy=False), first, starts, codes)
    return Runs(starts[:count], codes[:count])


@dataclass
class Differences:
    """Exact counts, and the first ranges."""

    labels: NDArray[np.int64]  # a row for each: its count, and its first input with both results
    rows: Words  # ranges; once they are full, the last row holds the latest
    range_count: int = 0

    @classmethod
    def none(cls, labels: int, most_ranges: int) -> "Differences":
        return cls(np.zeros((labels, 4), np.int64), np.zeros((most_ranges + 1, 4), np.uint32))

    @property
    def ranges(self) -> list[Range[int]]:
        return [Range(*row) for row in self.rows[:-1][: self.range_count].tolist()]

    def compare(self, a: Runs, b: Runs, span: Span, cells: Words = NO_CELLS, nans: NanFormats = None) -> None:
        """Spans must come in order."""
        bounds = np.array([nan_bounds(fmt) for fmt in nans or (None, None)], np.uint32)
        self.range_count = _compare(*a, *b, *span, cells, bounds, self.labels, self.rows, self.range_count)

    def extend(self, later: "Differences") -> None:
        unseen = self.labels[:, 0] == 0
        self.labels[unseen, 1:] = later.labels[unseen, 1:]
        self.labels[:, 0] += later.labels[:, 0]
        rows, added = later.rows[: later.range_count], later.range_count
        if self.range_count and added:
            latest = self.rows[: self.range_count][-1]
            if int(latest[1]) + 1 == rows[0, 0] and (latest[2:] == rows[0, 2:]).all():
                latest[1], rows, added = rows[0, 1], rows[1:], added - 1
        room = self.rows[self.range_count :][:added]
        room[:] = rows[: len(room)]
        self.range_count += added
        if added and self.range_count >= len(self.rows):
            self.rows[-1] = rows[-1]


def differing_ranges(a: Runs, b: Runs, spans: Sequence[Span]) -> list[Range[int]]:
    """All of them."""
    differences = Differences.none(1, a.starts.size + b.starts.size + len(spans))
    for span in spans:
        differences.compare(a, b, span)
    return differences.ranges


def nan_bounds(fmt: Format | None) -> tuple[int, int, int]:
    """A mask, and the lowest and the highest that a NaN is under it."""
    if fmt is None:
        return 0, 1, 0
    if fmt.specials is Specials.ZERO_NAN:
        return ones(fmt.width), fmt.sign_bit, fmt.sign_bit
    top = fmt.magnitudes - 1
    return top, fmt.max_code + (2 if fmt.specials is Specials.IEEE else 1), top


def _is_nan(code: Any, table: Words, row: Any, column: int) -> Any:
    """By the bounds at that place in the table. It has no branch, so that it serves arrays too."""
    bits = code & table[row, column]
    return (table[row, column + 1] <= bits) & (bits <= table[row, column + 2])


_gives_nan = inline(_is_nan)


def cell_labels(cells: Words, inputs: NDArray[Any], a: Words, b: Words) -> Words:
    """What a comparison would give these inputs."""
    rows = np.searchsorted(cells[:, START], inputs, side="right") - 1
    fits = (a == cells[rows, RESULT_A]) & (b == cells[rows, RESULT_B])
    both_nan = _is_nan(a, cells, rows, NANS) & _is_nan(b, cells, rows, NANS + 3)
    return np.asarray(cells[rows, np.select([fits, both_nan], [LABEL, BOTH_NAN], OTHERWISE)])


@inline
def _encode(results: NDArray[Any], first: int, starts: Words, codes: Words) -> int:
    count, latest = 1, results[0]
    starts[0], codes[0] = first, latest
    for start in range(0, results.size, _STRIDE):
        part, changes = results[start : start + _STRIDE], False
        for index in range(part.size):
            changes |= part[index] != latest
        for index in range(part.size if changes else 0):
            if part[index] != latest:
                latest = part[index]
                starts[count], codes[count] = first + start + index, latest
                count += 1
    return count


@kernel(BYTES_IN, INDEX, WORDS_OUT, WORDS_OUT)
def _encode_bytes(results: Bytes, first: int, starts: Words, codes: Words) -> int:
    return _encode(results, first, starts, codes)


@kernel(WORDS_IN, INDEX, WORDS_OUT, WORDS_OUT)
def _encode_words(results: Words, first: int, starts: Words, codes: Words) -> int:
    return _encode(results, first, starts, codes)


@inline
def _find(starts: Words, value: int) -> int:
    low, high = 0, starts.size
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if starts[middle] <= value else (low, middle)
    return low


@inline
def _stop(starts: Words, index: int, end: int) -> int:
    return min(int(starts[index + 1]), end) if index + 1 < starts.size else end


@kernel(
    WORDS_IN,
    WORDS_IN,
    WORDS_IN,
    WORDS_IN,
    INDEX,
    INDEX,
    TABLE_IN,
    TABLE_IN,
    types.int64[:, ::1],
    TABLE_OUT,
    INDEX,
)
def _compare(
    starts_a: Words,
    codes_a: Words,
    starts_b: Words,
    codes_b: Words,
    first: int,
    last: int,
    cells: Words,
    nans: Words,
    labels: NDArray[np.int64],
    rows: Words,
    ranges: int,
) -> int:
    starts = cells[:, START]
    in_a, in_b, cell = _find(starts_a, first), _find(starts_b, first), _find(starts, first)
    while first <= last:
        stop_a, stop_b = _stop(starts_a, in_a, last + 1), _stop(starts_b, in_b, last + 1)
        stop_cell = _stop(starts, cell, last + 1)
        stop, a, b = min(stop_a, stop_b, stop_cell), codes_a[in_a], codes_b[in_b]
        if a != b and not (_gives_nan(a, nans, 0, 0) and _gives_nan(b, nans, 1, 0)):
            fits = a == cells[cell, RESULT_A] and b == cells[cell, RESULT_B]
            both_nan = _gives_nan(a, cells, cell, NANS) and _gives_nan(b, cells, cell, NANS + 3)
            label = cells[cell, LABEL if fits else BOTH_NAN if both_nan else OTHERWISE]
            if labels[label, 0] == 0:
                labels[label, 1], labels[label, 2], labels[label, 3] = first, a, b
            labels[label, 0] += stop - first
            row = min(ranges, len(rows)) - 1
            if ranges == 0 or rows[row, 1] + 1 != first or rows[row, 2] != a or rows[row, 3] != b:
                row = min(ranges, len(rows) - 1)
                rows[row, 0], rows[row, 2], rows[row, 3] = first, a, b
                ranges += 1
            rows[row, 1] = stop - 1
        in_a, in_b, cell = in_a + (stop == stop_a), in_b + (stop == stop_b), cell + (stop == stop_cell)
        first = stop
    return ranges
