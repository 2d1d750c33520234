"""The goc project's hash of narrowing under DPP, on an RX 9070: 32 destinations after each of 10,752 runs."""

from collections.abc import Iterator
from concurrent.futures import Executor
from itertools import product

import numpy as np

import vcvt
from vcvt._tables.rules import Rules
from vcvt_conformance._digests.widening import fnv
from vcvt_conformance._results import Figure

_VALUES = (0x3F880000, 0xBF900001, 0x43F00000, 0x47700000, 0x7F800001, 0xFF800000, 0x33800000, 0x3F800001)
_EXECS = (0xFFFFFFFF, 0x00000000, 0xAAAAAAAA, 0x55555555, 0x00000001, 0x80000000, 0x0000FFFF, 0xFFFF0000)
_ROUTINGS = (
    *(f"dpp8:[7,6,5,4,3,2,1,0] fi:{fetch}" for fetch in (0, 1)),
    *(f"row_shl:1 fi:{fetch}{bound}" for fetch in (0, 1) for bound in ("", " bound_ctrl:1")),
    "row_xmask:7 row_mask:1 bank_mask:5 bound_ctrl:1",
)


def routed_hash(rules: Rules, executor: Executor) -> list[Figure]:
    lanes, values = np.arange(32, dtype=np.uint32), np.array(_VALUES, np.uint32)
    registers = {"v0": 0xDEAD0000 + lanes, "v1": values[lanes % 8], "v2": values[(lanes + 3) % 8]}
    # Each run starts from the same destination, so one program can hold them all, a register for each.
    words: list[int] = []
    for ovfl, exec_mask, form, fmt in product((False, True), _EXECS, ("pk", "sr"), ("fp8", "bf8")):
        lines = [
            f"v_cvt_{form}_{fmt}_f32_e64_dpp v{3 + index}, {variant} {routing}"
            for index, (routing, variant) in enumerate(product(_ROUTINGS, _variants(form)))
        ]
        olds = {f"v{3 + index}": registers["v0"] for index in range(len(lines))}
        program, arch, mode = "\n".join(lines), rules.target.name, vcvt.Mode(fp16_ovfl=ovfl)
        results = vcvt.execute(
            program, arch, registers | olds, mode=mode, exec_mask=exec_mask, rules=rules.choices
        )
        words += np.concatenate(list(results.values())).tolist()
    return [Figure(f"FNV of {len(words):,} words", "0x2e9896b81273f725", f"{fnv(words):#018x}")]


def _variants(form: str) -> Iterator[str]:
    first, second = ([name, f"|{name}|", f"-{name}", f"-|{name}|"] for name in ("v1", "v2"))
    if form == "sr":
        return (f"{one}, v2 byte_sel:{byte}" for byte, one in product(range(4), first))
    return (f"{one}, {other} op_sel:[0,0,{high}]" for high, other, one in product(range(2), second, first))
