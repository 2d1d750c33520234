"""The goc project's hashes of every code widened on an RX 9070.

Source register i holds i in byte 0 and i + 1 in byte 1. The SHA-256 is of a text with a line for each i.
"""

import hashlib
from collections.abc import Iterable
from concurrent.futures import Executor

import numpy as np

import vcvt
from vcvt.isa import Rules
from vcvt_conformance.results import PublishedFigure

_PROGRAM = """
v_cvt_f32_fp8 v0, v6
v_cvt_f32_bf8 v1, v6
v_cvt_pk_f32_fp8 v[2:3], v6
v_cvt_pk_f32_bf8 v[4:5], v6
"""
_SHA_256 = "aace0dc4e35dc8e08644234ad5e18d05fc7fd942ce39ffd49aab83a35ce437ea"
_FNV = {
    "fp8, single and first register": (0xD13A8ADF628BB725, ("v0", "v2")),
    "fp8, second register": (0xFBB92838B70BB725, ("v3",)),
    "bf8, single and first register": (0xC67905E08E6BB725, ("v1", "v4")),
    "bf8, second register": (0xEC3A563D886BB725, ("v5",)),
}


def fnv(words: Iterable[int]) -> int:
    """64-bit FNV-1a, fed whole words rather than bytes."""
    digest = 0xCBF29CE484222325
    for word in words:
        digest = (digest ^ word) * 0x100000001B3 % (1 << 64)
    return digest


def widening_hashes(rules: Rules, executor: Executor) -> list[PublishedFigure]:
    codes = np.arange(256, dtype=np.uint32)
    results = vcvt.execute(
        _PROGRAM, rules.target.name, {"v6": codes | (codes + 1) % 256 << 8}, rules=rules.choices
    )
    columns = {name: words.tolist() for name, words in results.items()}
    lines = (
        " ".join([f"{code:02x}", *(f"{words[code]:08x}" for words in columns.values())])
        for code in range(256)
    )
    text = "".join(f"{line}\n" for line in lines)
    figures = [
        PublishedFigure("SHA-256 of the text", _SHA_256, hashlib.sha256(text.encode("ascii")).hexdigest())
    ]
    for name, (published, registers) in _FNV.items():
        computed = dict.fromkeys(f"{fnv(columns[register]):#018x}" for register in registers)
        figures.append(PublishedFigure(f"FNV of {name}", f"{published:#018x}", " and ".join(computed)))
    return figures
