"""The narrowing, as loops that write bytes for arrays, and words for a tape."""

from typing import Any

import numpy as np

from vcvt.fast.arrays import Bytes, copy
from vcvt.fast.jit import BYTES_IN, BYTES_OUT, WORDS_IN, WORDS_OUT, kernel
from vcvt.fast.loops import block_loop
from vcvt.simd import (
    BLOCK,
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


def _streams(rounding: Round) -> tuple[int, ...]:
    return (0,) if rounding is nearest else (0, 1)


def _to_bytes(rounding: Round) -> Any:
    return block_loop(
        lambda *lanes: plain_codes(rounding, *lanes).in_order(),
        NarrowingConstants,
        streams=_streams(rounding),
    )


def _into_words(rounding: Round) -> Any:
    def body(values: Lanes, seeds: Lanes, rest: Lanes, given: NarrowingConstants[Lanes]) -> Lanes:
        return plain_codes(rounding, values, seeds, given).unpack(given.shift) | rest

    return block_loop(body, NarrowingConstants, inputs=3)


def _scaled_to_bytes(rounding: Round, by_block: bool) -> Any:
    def body(values: Lanes, seeds: Lanes, scales: Lanes, given: NarrowingConstants[Lanes]) -> Lanes:
        return scaled_codes(rounding, by_block, values, seeds, scales, given).in_order()

    return block_loop(body, NarrowingConstants, inputs=3, third_by_block=by_block, streams=_streams(rounding))


def _scaled_to_words(rounding: Round) -> Any:
    return block_loop(
        lambda *lanes: scaled_codes(rounding, False, *lanes).unpack(lanes[-1].shift),
        NarrowingConstants,
        inputs=3,
    )


_PLAIN, _SCALED = (nearest, stochastic, wide_seed, wrap_nearest), (nearest, short_stochastic)
_nearest_loop, _stochastic_loop, _wide_seed_loop, _wrap_nearest_loop = map(_to_bytes, _PLAIN)
_nearest_words, _stochastic_words, _wide_seed_words, _wrap_nearest_words = map(_into_words, _PLAIN)
_scaled_nearest, _scaled_stochastic = (_scaled_to_bytes(each, by_block=False) for each in _SCALED)
_block_scaled_nearest, _block_scaled_stochastic = (_scaled_to_bytes(each, by_block=True) for each in _SCALED)
_scaled_nearest_words, _scaled_stochastic_words = map(_scaled_to_words, _SCALED)


@kernel(WORDS_IN, WORDS_IN, WORDS_IN, BYTES_OUT)
def narrow_blocks(values: Words, seeds: Words, constants: Words, codes: Bytes) -> None:
    """Whole blocks only. `seeds` has one for each value, or one block that repeats."""
    if constants[0] == NEAREST:
        _nearest_loop(values, seeds, constants, codes)
    elif constants[0] == STOCHASTIC:
        _stochastic_loop(values, seeds, constants, codes)
    elif constants[0] == WIDE_SEED:
        _wide_seed_loop(values, seeds, constants, codes)
    else:
        _wrap_nearest_loop(values, seeds, constants, codes)


@kernel(WORDS_IN, WORDS_IN, WORDS_IN, BYTES_OUT, allocates=True)
def narrow_array(values: Words, seeds: Words, constants: Words, codes: Bytes) -> None:
    """Any length. `seeds` has one for each value, or one for all."""
    last_values, last_seeds = np.zeros(BLOCK, np.uint32), np.empty(BLOCK, np.uint32)
    last_codes, whole = np.empty(BLOCK, np.uint8), codes.size - codes.size % BLOCK
    for lane in range(BLOCK):
        last_seeds[lane] = seeds[min(whole + lane, seeds.size - 1)]
    if seeds.size == 1:
        narrow_blocks(values, last_seeds, constants, codes)
    else:
        narrow_blocks(values, seeds, constants, codes)
    copy(values[whole:], last_values)
    narrow_blocks(last_values, last_seeds, constants, last_codes)
    copy(last_codes, codes[whole:])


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


@kernel(WORDS_IN, WORDS_IN, BYTES_IN, WORDS_IN, BYTES_OUT)
def narrow_scaled(values: Words, seeds: Words, scales: Bytes, constants: Words, codes: Bytes) -> None:
    """Whole blocks only. A scale for each value; or for each block, and none below LEAST_BLOCK_SCALE."""
    if scales.size == codes.size and constants[0] == NEAREST:
        _scaled_nearest(values, seeds, scales, constants, codes)
    elif scales.size == codes.size:
        _scaled_stochastic(values, seeds, scales, constants, codes)
    elif constants[0] == NEAREST:
        _block_scaled_nearest(values, seeds, scales, constants, codes)
    else:
        _block_scaled_stochastic(values, seeds, scales, constants, codes)
