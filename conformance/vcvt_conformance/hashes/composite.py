"""Four counts over every f32 x, from a sweep on an RX 9070.

C is fp8 narrowing under FP16_OVFL, after adding +0.0. The counts compare O = C(x taken to f16 toward zero)
with N = C(x without its low 13 bits) and with S = C(x). The sweep computed S in software, not on the GPU.
"""

from functools import partial

import numpy as np
from numpy.typing import NDArray

import vcvt
from vcvt.isa import Rules
from vcvt_conformance.execution import Runner
from vcvt_conformance.results import PublishedFigure

_Words = NDArray[np.uint32]

_SIGN, _INFINITY = 0x80000000, 0x7F800000
_BINADE = 1 << 23
_BLOCK = 1 << 13  # finite inputs that differ only in their low 13 bits share O and N
_CHUNK = 1 << 17
_SMALL = (127 - 18) << 23
_PUBLISHED = {
    "finite inputs with O != N": 864_018_432,
    "other inputs with O != N": 8_191,
    "finite inputs with O != S": 865_058_689,
    "the same, for zero or magnitudes from 2^-18": 1_032_066,
}


def composite_counts(rules: Rules, runner: Runner) -> list[PublishedFigure]:
    totals = np.sum(runner.map(partial(_count_binade, rules), range(0, 1 << 32, _BINADE)), axis=0)
    return [
        PublishedFigure(name, published, int(total))
        for (name, published), total in zip(_PUBLISHED.items(), totals, strict=True)
    ]


def _narrow(rules: Rules, bits: _Words) -> NDArray[np.uint8]:
    return vcvt.quantize(
        bits.view(np.float32), "fp8", rules.target.name, fp16_ovfl=True, threads=1, rules=rules.changed
    )


def _plus_zero(bits: _Words) -> _Words:
    return np.where(bits == _SIGN, np.uint32(0), bits)


def _through_f16(bits: _Words) -> _Words:
    """Toward zero, for finite inputs without their low 13 bits."""
    values = np.clip(bits.view(np.float32).astype(np.float64), -65504, 65504)
    return (np.trunc(values * 2**24) / 2**24).astype(np.float32).view(np.uint32)


def _count_binade(rules: Rules, start: int) -> list[int]:
    magnitude = start % _SIGN
    if magnitude == _INFINITY:  # f16 keeps an Inf an Inf, and a NaN a NaN
        inputs = np.arange(_BINADE, dtype=np.uint32) + np.uint32(start)
        cleared = inputs & np.uint32(-_BLOCK % (1 << 32))
        return [0, int(np.count_nonzero(_narrow(rules, inputs) != _narrow(rules, cleared))), 0, 0]

    blocks = np.arange(0, _BINADE, _BLOCK, dtype=np.uint32) + np.uint32(start)
    through_f16 = _narrow(rules, _plus_zero(_through_f16(blocks)))
    unlike_cleared = np.count_nonzero(through_f16 != _narrow(rules, _plus_zero(blocks))) * _BLOCK
    offsets, unlike_direct, at_zero = np.arange(_CHUNK, dtype=np.uint32), 0, 0
    for chunk, expected in enumerate(through_f16.reshape(-1, _CHUNK // _BLOCK, 1)):
        inputs = offsets + np.uint32(start + chunk * _CHUNK)
        inputs[:1] = _plus_zero(inputs[:1])
        differs = _narrow(rules, inputs).reshape(-1, _BLOCK) != expected
        unlike_direct += int(np.count_nonzero(differs))
        at_zero += int(inputs[0] == 0 and differs[0, 0])
    return [int(unlike_cleared), 0, unlike_direct, unlike_direct if magnitude >= _SMALL else at_zero]
