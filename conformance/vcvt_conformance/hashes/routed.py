"""The goc project's hashes of conversions under DPP, on an RX 9070: 32 destinations after each run."""

from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from itertools import product

import numpy as np
from numpy.typing import NDArray

import vcvt
from vcvt.isa import Rules
from vcvt_conformance.hashes.widening import fnv
from vcvt_conformance.results import PublishedFigure

_LANES = np.arange(32, dtype=np.uint32)
_VALUES = (0x3F880000, 0xBF900001, 0x43F00000, 0x47700000, 0x7F800001, 0xFF800000, 0x33800000, 0x3F800001)
_EXECS = (0xFFFFFFFF, 0x00000000, 0xAAAAAAAA, 0x55555555, 0x00000001, 0x80000000, 0x0000FFFF, 0xFFFF0000)
_ROUTINGS = (
    *(f"dpp8:[7,6,5,4,3,2,1,0] fi:{fetch}" for fetch in (0, 1)),
    *(f"row_shl:1 fi:{fetch}{bound}" for fetch in (0, 1) for bound in ("", " bound_ctrl:1")),
    "row_xmask:7 row_mask:1 bank_mask:5 bound_ctrl:1",
)


def routed_narrowing_hash(rules: Rules, executor: Executor) -> list[PublishedFigure]:
    values = np.array(_VALUES, np.uint32)
    sources = {"v1": values[_LANES % 8], "v2": values[(_LANES + 3) % 8]}
    words: list[int] = []
    for ovfl, exec_mask, form, fmt in product((False, True), _EXECS, ("pk", "sr"), ("fp8", "bf8")):
        mnemonic = f"v_cvt_{form}_{fmt}_f32_e64_dpp"
        words += _routed(mnemonic, _variants(form), sources, exec_mask, rules, ovfl).tolist()
    return [_figure("0x2e9896b81273f725", words)]


def routed_widening_hash(rules: Rules, executor: Executor) -> list[PublishedFigure]:
    """Every NaN is hashed as one value, so it says nothing about a NaN's bits."""
    variants = [f"v1 byte_sel:{byte}" for byte in range(4)]
    words: list[int] = []
    for batch, exec_mask, fmt in product(range(8), _EXECS, ("fp8", "bf8")):
        sources = {"v1": np.asarray(((_LANES + 32 * batch) * 0x01010101) ^ 0x5AA55AA5, np.uint32)}
        results = _routed(f"v_cvt_f32_{fmt}_e64_dpp", variants, sources, exec_mask, rules)
        words += np.where(np.isnan(results.view(np.float32)), 0x7FC00000, results).tolist()
    return [_figure("0xd937e5afc80bb725", words)]


def _routed(
    mnemonic: str,
    variants: Iterable[str],
    sources: dict[str, NDArray[np.uint32]],
    exec_mask: int,
    rules: Rules,
    fp16_ovfl: bool = False,
) -> NDArray[np.uint32]:
    """Each run starts from the same destination, so one program can hold them all, a register for each."""
    runs = {
        f"v{number}": f"{variant} {routing}"
        for number, (routing, variant) in enumerate(product(_ROUTINGS, variants), 3)
    }
    results = vcvt.execute(
        "\n".join(f"{mnemonic} {name}, {rest}" for name, rest in runs.items()),
        rules.target.name,
        sources | dict.fromkeys(runs, 0xDEAD0000 + _LANES),
        mode=vcvt.Mode(fp16_ovfl=fp16_ovfl),
        exec_mask=exec_mask,
        rules=rules.choices,
    )
    return np.concatenate(list(results.values()))


def _figure(published: str, words: list[int]) -> PublishedFigure:
    return PublishedFigure(f"FNV of {len(words):,} words", published, f"{fnv(words):#018x}")


def _variants(form: str) -> Iterator[str]:
    first, second = ([name, f"|{name}|", f"-{name}", f"-|{name}|"] for name in ("v1", "v2"))
    if form == "sr":
        return (f"{one}, v2 byte_sel:{byte}" for byte, one in product(range(4), first))
    return (f"{one}, {other} op_sel:[0,0,{high}]" for high, other, one in product(range(2), second, first))
