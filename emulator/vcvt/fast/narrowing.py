"""The narrowing, as loops that write words for a tape."""

from typing import Any

from vcvt.fast.jit import WORDS_IN, WORDS_OUT, kernel
from vcvt.fast.loops import block_loop
from vcvt.simd import (
    NEAREST,
    STOCHASTIC,
    WIDE_SEED,
    Lanes,
    NarrowingConstants,
    Round,
    Words,
    nearest,
    plain_codes,
    scaled_codes,
    short_stochastic,
    stochastic,
    wide_seed,
    wrap_nearest,
)


def _into_words(rounding: Round) -> Any:
    def body(values: Lanes, seeds: Lanes, rest: Lanes, given: NarrowingConstants[Lanes]) -> Lanes:
        return plain_codes(rounding, values, seeds, given).unpack(given.shift) | rest

    return block_loop(body, NarrowingConstants, inputs=3, streams=(0,))


def _scaled_to_words(rounding: Round) -> Any:
    return block_loop(
        lambda *lanes: scaled_codes(rounding, False, *lanes).unpack(lanes[-1].shift),
        NarrowingConstants,
        inputs=3,
    )


_PLAIN, _SCALED = (nearest, stochastic, wide_seed, wrap_nearest), (nearest, short_stochastic)
_nearest_words, _stochastic_words, _wide_seed_words, _wrap_nearest_words = map(_into_words, _PLAIN)
_scaled_nearest_words, _scaled_stochastic_words = map(_scaled_to_words, _SCALED)


@kernel(WORDS_IN, WORDS_IN, WORDS_IN, WORDS_IN, WORDS_OUT)
def narrow_words(values: Words, seeds: Words, rest: Words, constants: Words, words: Words) -> None:
    """Whole blocks only. Each code fills the byte that `rest` leaves empty."""
    if constants[0] == NEAREST:
        _nearest_words(values, seeds, rest, constants, words)
    elif constants[0] == STOCHASTIC:
        _stochastic_words(values, seeds, rest, constants, words)
    elif constants[0] == WIDE_SEED:
        _wide_seed_words(values, seeds, rest, constants, words)
    else:
        _wrap_nearest_words(values, seeds, rest, constants, words)


@kernel(WORDS_IN, WORDS_IN, WORDS_IN, WORDS_IN, WORDS_OUT)
def narrow_scaled_words(values: Words, seeds: Words, scales: Words, constants: Words, words: Words) -> None:
    """Whole blocks only. `scales` holds exponent fields."""
    if constants[0] == NEAREST:
        _scaled_nearest_words(values, seeds, scales, constants, words)
    else:
        _scaled_stochastic_words(values, seeds, scales, constants, words)
