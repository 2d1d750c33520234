"""The goc project's hashes from an RX 9070: of every code widened, and of conversions under DPP."""

import hashlib
from collections.abc import Iterable, Iterator
from itertools import product

import numpy as np
from numpy.typing import NDArray

import vcvt
from vcvt.isa import Rules
from vcvt_conformance.execution import Runner
from vcvt_conformance.results import PublishedFigure

WIDENING = """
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

_LANES = np.arange(32, dtype=np.uint32)
_VALUES = (0x3F880000, 0xBF900001, 0x43F00000, 0x47700000, 0x7F800001, 0xFF800000, 0x33800000, 0x3F800001)
_EXECS = (0xFFFFFFFF, 0x00000000, 0xAAAAAAAA, 0x55555555, 0x00000001, 0x80000000, 0x0000FFFF, 0xFFFF0000)
_ROUTINGS = (
    *(f"dpp8:[7,6,5,4,3,2,1,0] fi:{fetch}" for fetch in (0, 1)),
    *(f"row_shl:1 fi:{fetch}{bound}" for fetch in (0, 1) for bound in ("", " bound_ctrl:1")),
    "row_xmask:7 row_mask:1 bank_mask:5 bound_ctrl:1",
)

# Of the statements that the two hashes under DPP run, one for each instruction and routing.
ROUTED_NARROWING = "\n".join(
    f"v_cvt_{form}_{fmt}_f32_e64_dpp v0, {operands} {routing}"
    for form, operands in (("pk", "-|v1|, -|v2| op_sel:[0,0,1]"), ("sr", "-|v1|, v2 byte_sel:3"))
    for fmt, routing in product(("fp8", "bf8"), _ROUTINGS)
)
ROUTED_WIDENING = "\n".join(
    f"v_cvt_f32_{fmt}_e64_dpp v0, v1 byte_sel:3 {routing}"
    for fmt, routing in product(("fp8", "bf8"), _ROUTINGS)
)


def widening_hashes(rules: Rules, runner: Runner) -> list[PublishedFigure]:
    """Source register i holds i in byte 0 and i + 1 in byte 1. The SHA-256 is of a line for each i."""
    codes = np.arange(256, dtype=np.uint32)
    results = vcvt.execute(
        WIDENING, rules.target.name, {"v6": codes | (((codes + 1) % 256) << 8)}, rules=rules.choices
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
        computed = dict.fromkeys(_fnv(columns[register]) for register in registers)
        figures.append(PublishedFigure(f"FNV of {name}", f"{published:#018x}", " and ".join(computed)))
    return figures


def routed_narrowing_hash(rules: Rules, runner: Runner) -> list[PublishedFigure]:
    """Of the 32 lanes' destinations after each run."""
    values = np.array(_VALUES, np.uint32)
    sources = {"v1": values[_LANES % 8], "v2": values[(_LANES + 3) % 8]}
    words: list[int] = []
    for ovfl, exec_mask, form, fmt in product((False, True), _EXECS, ("pk", "sr"), ("fp8", "bf8")):
        mnemonic = f"v_cvt_{form}_{fmt}_f32_e64_dpp"
        words += _routed(mnemonic, _variants(form), sources, exec_mask, rules, ovfl).tolist()
    return [_figure("0x2e9896b81273f725", words)]


def routed_widening_hash(rules: Rules, runner: Runner) -> list[PublishedFigure]:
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
    return PublishedFigure(f"FNV of {len(words):,} words", published, _fnv(words))


def _fnv(words: Iterable[int]) -> str:
    """64-bit FNV-1a, fed whole words rather than bytes."""
    state = 0xCBF29CE484222325
    for word in words:
        state = (state ^ word) * 0x100000001B3 % (1 << 64)
    return f"{state:#018x}"


def _variants(form: str) -> Iterator[str]:
    first, second = ([name, f"|{name}|", f"-{name}", f"-|{name}|"] for name in ("v1", "v2"))
    if form == "sr":
        return (f"{one}, v2 byte_sel:{byte}" for byte, one in product(range(4), first))
    return (f"{one}, {other} op_sel:[0,0,{high}]" for high, other, one in product(range(2), second, first))
