"""`quantize_mx` and `dequantize_mx` beside torchao, on one thread. Run it with `make bench`."""

import sys
import time
from functools import partial
from importlib import import_module
from typing import Any

import torch

import vcvt
from timing import Work, best_seconds, print_table

SIDE, GOAL, ARCH = 1 << 11, 2, "mi355x"
DTYPES = {"fp8": torch.float8_e4m3fn, "fp6": "fp6_e2m3", "fp4": torch.float4_e2m1fn_x2}

torchao: Any = import_module("torchao.prototype.mx_formats.mx_tensor")


def ratio(ours: Work, theirs: Work) -> str:
    best = best_seconds({"ours": ours, "theirs": theirs}, rounds=7, clock=time.thread_time)
    times = best["theirs"] / best["ours"]
    return f"{times:.1f} ({best['ours'] * 1e3:.1f} ms)" + " (under the goal)" * (times < GOAL)


def narrowing(x: Any, fmt: str, axis: int = -1, mode: str = "floor") -> str:
    ours = partial(vcvt.quantize_mx, x, fmt, ARCH, recipe=f"torchao-{mode}", axis=axis, threads=1)

    def theirs() -> Any:
        """torchao takes only contiguous f32 and bf16, in blocks along the last axis."""
        rows = x.movedim(axis, -1).contiguous()
        rows = rows.float() if rows.dtype == torch.float16 else rows
        return torchao.to_mx(rows, DTYPES[fmt], 32, torchao.ScaleCalculationMode(mode))

    scales, codes = (each.movedim(-1, axis).view(torch.uint8).numpy() for each in theirs())
    same = ours(packed=fmt == "fp4")
    if (same.scales != scales).any() or (same.codes != codes).any():
        sys.exit(f"{fmt} differs from torchao's, so its time means nothing")
    return ratio(ours, theirs)


def widening(x: Any, fmt: str) -> str:
    scales, codes = torchao.to_mx(x, DTYPES[fmt], 32)
    return ratio(
        partial(vcvt.dequantize_mx, *vcvt.quantize_mx(x, fmt, ARCH), fmt, ARCH, threads=1),
        partial(torchao.to_dtype, codes, scales, DTYPES[fmt], 32, torch.float32),
    )


def main() -> None:
    torch.set_num_threads(1)
    x = torch.randn(SIDE, SIDE, generator=torch.Generator().manual_seed(0))
    short = x.bfloat16()
    works = {
        "From f32": partial(narrowing, x),
        "From bf16": partial(narrowing, short),
        "From f16": partial(narrowing, x.half()),
        "From bf16, `torchao-rceil`": partial(narrowing, short, mode="rceil"),
        "From bf16, half of the rows zero": partial(narrowing, short * (short[:, :1] > 0)),
        "From bf16, along axis 0": partial(narrowing, short, axis=0),
        "From transposed bf16": partial(narrowing, short.T),
        "Back to f32": partial(widening, x),
    }
    rows = [[title, *map(work, DTYPES)] for title, work in works.items()]
    title = f"MX on {SIDE} x {SIDE} values: times torchao's speed, and vcvt's time. Goal: {GOAL}."
    print_table(title, ["Work", *DTYPES], rows)


if __name__ == "__main__":
    main()
