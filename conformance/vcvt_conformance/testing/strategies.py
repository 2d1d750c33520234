"""Hypothesis strategies. They draw bits and only view them as floats, so a signalling NaN survives."""

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from vcvt.api import check_size, find_format
from vcvt.arguments import as_switch
from vcvt.errors import VcvtError, missing_extra
from vcvt.isa import F32, WORD, Format, find_target, float_bits
from vcvt_vectors.planning import edge_inputs

try:
    from hypothesis import strategies as st
    from hypothesis.extra import numpy as numpy_strategies

    _HAS_HYPOTHESIS = True
except ImportError:
    _HAS_HYPOTHESIS = False

if TYPE_CHECKING:
    Shape = int | tuple[int, ...] | st.SearchStrategy[int] | st.SearchStrategy[tuple[int, ...]]

MAX_DRAWN = 1 << 30

_INFINITY, _QUIET = F32.max_code + 1, 1 << 22


class _Seed(int):
    """It is drawn on purpose, so `quantize` must not take a small one for the seed of a generator."""


def f32_values(
    fmt: str, arch: str | None = None, *, allow_nan: bool = True, allow_infinity: bool = True
) -> "st.SearchStrategy[np.float32]":
    """Inputs for narrowing to `fmt`: its ties and their neighbours, its edges, and special values.

    They shrink towards +1.0. Keep them as float32: `float()` makes a signalling NaN quiet.
    """
    words = _f32_words(_narrow_format(fmt, arch), allow_nan, allow_infinity)
    return words.map(lambda word: np.uint32(word).view(np.float32))


def f32_arrays(
    fmt: str,
    arch: str | None = None,
    *,
    shape: "Shape | None" = None,
    allow_nan: bool = True,
    allow_infinity: bool = True,
) -> "st.SearchStrategy[NDArray[np.float32]]":
    """Arrays of `f32_values`. `shape` is a shape or a strategy for one; by default 1 to 32 elements."""
    words = _f32_words(_narrow_format(fmt, arch), allow_nan, allow_infinity)
    if isinstance(shape, int | tuple):
        check_size(shape if isinstance(shape, tuple) else (shape,), "each array", MAX_DRAWN)
    # A shape of the user's may be too large to draw every element, so there most share one value.
    shape, fill = (st.integers(1, 32), st.nothing()) if shape is None else (shape, words)
    arrays = numpy_strategies.arrays(np.uint32, shape, elements=words, fill=fill)
    return arrays.map(lambda array: array.view(np.float32))


def seeds() -> "st.SearchStrategy[int]":
    """32-bit seeds for stochastic rounding, often at the point where a tie or an exact value carries."""
    _require_hypothesis()
    points = st.sampled_from([0, 1 << 31])
    steps = st.integers(0, 31).map(lambda place: 1 << place)  # each format has its own last seed bit
    return st.one_of(
        st.sampled_from([0, 1 << 31, WORD >> 1, WORD]),
        st.builds(
            lambda point, step, sign: point + sign * step & WORD, points, steps, st.sampled_from([1, -1])
        ),
        # By bytes, since Hypothesis favours small integers, and here the top bits count.
        st.binary(min_size=4, max_size=4).map(int.from_bytes),
    ).map(_Seed)


def codes(fmt: str, arch: str | None = None) -> "st.SearchStrategy[int]":
    """Any code of `fmt`; often a zero, a subnormal, the largest value, Inf or a NaN. They shrink to 0."""
    narrow = _narrow_format(fmt, arch)
    normal, top = 1 << narrow.mantissa_bits, narrow.magnitudes - 1
    edges = {1, normal - 1, normal, narrow.max_code}
    specials = {0, narrow.max_code + 1, narrow.max_code + 2, narrow.default_nan - narrow.sign_bit, top}
    magnitudes = st.one_of(
        st.integers(0, top),
        *(st.sampled_from(sorted(code for code in kind if 0 <= code <= top)) for kind in (edges, specials)),
    )
    return _signed(magnitudes, narrow)


def _require_hypothesis() -> None:
    if not _HAS_HYPOTHESIS:
        raise missing_extra("the strategies need Hypothesis", "testing")


def _narrow_format(fmt: str, arch: str | None) -> Format:
    _require_hypothesis()
    if (narrow := find_format(fmt, None if arch is None else find_target(arch))) is F32:
        raise VcvtError("fmt names the narrow format that the values go to or come from, so it cannot be f32")
    return narrow


def _signed(magnitudes: "st.SearchStrategy[int]", fmt: Format) -> "st.SearchStrategy[int]":
    return st.builds(
        lambda magnitude, negative: magnitude | fmt.sign_bit * negative, magnitudes, st.booleans()
    )


def _f32_words(fmt: Format, allow_nan: bool, allow_infinity: bool) -> "st.SearchStrategy[int]":
    """Each kind of input has an equal share, however few its members."""

    def exact(code: int) -> int:
        return float_bits(fmt.value(code))

    def tie_above(code: int) -> int:
        half_step = 2.0 ** (max(code >> fmt.mantissa_bits, 1) - fmt.bias - fmt.mantissa_bits - 1)
        return float_bits(fmt.value(code) + half_step)

    one, largest, overflow = fmt.bias << fmt.mantissa_bits, exact(fmt.max_code), tie_above(fmt.max_code)
    finite = _shrinking_to(one, 0, fmt.max_code)
    kinds = [
        finite.map(exact),
        finite.map(tie_above),
        st.builds(lambda code, side: tie_above(code) + side, finite, st.sampled_from([1, -1])),
        _only(0),
        st.integers(0, (1 << fmt.mantissa_bits) - 1).map(tie_above),
        st.integers(1, 1 << fmt.mantissa_bits).map(exact),
        st.sampled_from([overflow, largest + 1, overflow - 1, overflow + 1]),
        st.sampled_from([word for word, _ in edge_inputs(fmt) if word < _INFINITY]),
        _shrinking_to(exact(one), tie_above(0), overflow),
        _shrinking_to(exact(one), 0, F32.max_code),
    ]
    if as_switch(allow_infinity, "allow_infinity"):
        kinds.append(_only(_INFINITY))
    if as_switch(allow_nan, "allow_nan"):
        kinds.append(st.integers(_INFINITY | _QUIET, WORD >> 1))
        kinds.append(st.integers(_INFINITY + 1, _INFINITY + _QUIET - 1))
    return _signed(st.one_of(kinds), F32)


def _only(word: int) -> "st.SearchStrategy[int]":
    """`st.just` would take no draw, and so count as the simplest kind when shrinking."""
    return st.sampled_from([word, word])


def _shrinking_to(goal: int, low: int, high: int) -> "st.SearchStrategy[int]":
    return st.integers(low - goal, high - goal).map(lambda offset: goal + offset)
