"""vcvt's speed beside its peers, as ratios within one run. Run it with `make bench`.

The contenders take turns, so that a busy machine slows them alike.
"""

import math
import platform
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from functools import partial
from importlib.metadata import version
from itertools import product
from typing import Any

import ml_dtypes
import numkong
import numpy as np

import vcvt
from vcvt._tables.formats import FLAVOURS
from vcvt._tables.rules import rules_for
from vcvt._tables.targets import TARGETS
from vcvt_conformance._sweeps import SweepCheck
from vcvt_vectors._locate import DATA
from vcvt_vectors._reader import read_file
from vcvt_vectors._shards import shards

VALUES = 1 << 22
ROUNDS = 25
NUMKONG_FORMATS: dict[str, Any] = {"fp8": "e4m3", "bf8": "e5m2"}

X = np.random.default_rng(0).normal(0, 30, VALUES).astype(np.float32)
TENSOR = numkong.Tensor(X)


def best_seconds(contenders: Mapping[str, Callable[[], object]]) -> dict[str, float]:
    best = dict.fromkeys(contenders, math.inf)
    for _, (name, work) in product(range(ROUNDS), contenders.items()):
        began = time.perf_counter()
        work()
        best[name] = min(best[name], time.perf_counter() - began)
    return best


def against(ratio: float, goal: float) -> str:
    return f"{ratio:.2f}{'' if ratio >= goal else ' (under the goal)'}"


def narrowing() -> None:
    print("\n`quantize`, nearest even, one thread, 2^22 values. Goals: 1.25 x NumKong, 8 x ml_dtypes.\n")
    print("| Target | Format | FP16_OVFL | G values/s | x NumKong | x ml_dtypes |\n|---|---|---|---|---|---|")
    for target, fmt, ovfl in product(TARGETS, NUMKONG_FORMATS, (False, True)):
        seconds = best_seconds(
            {
                "vcvt": partial(vcvt.quantize, X, fmt, target.name, fp16_ovfl=ovfl, threads=1),
                "numkong": partial(TENSOR.astype, NUMKONG_FORMATS[fmt]),
                "ml_dtypes": partial(X.astype, getattr(ml_dtypes, rules_for(target).format(fmt).dtype)),
            }
        )
        ours = seconds["vcvt"]
        ratios = f"{against(seconds['numkong'] / ours, 1.25)} | {against(seconds['ml_dtypes'] / ours, 8)}"
        print(f"| {target.name} | {fmt} | {int(ovfl)} | {VALUES / ours / 1e9:.2f} | {ratios} |")


def scaled() -> None:
    print("\ngfx950's other narrowing. Goals: 0.5 x the plain rate; for fp4 and fp6, 8 x ml_dtypes.\n")
    print("| Format | Scale | Rounding | G values/s | x plain | x ml_dtypes |\n|---|---|---|---|---|---|")
    generator, blocks = np.random.default_rng(1), X.reshape(-1, 32)
    seeds = generator.integers(0, 1 << 32, blocks.shape, np.uint32)
    scales = {
        "none": None,
        "one": 4.0,
        "for each 32": generator.integers(125, 133, (len(blocks), 1), np.uint8),
    }
    for fmt, scale, random_bits in product(("fp8", "fp6", "fp4"), scales, (None, seeds)):
        quantize = partial(vcvt.quantize, blocks, arch="gfx950", threads=1)
        seconds = best_seconds(
            {
                "vcvt": partial(quantize, fmt=fmt, scale=scales[scale], random_bits=random_bits),
                "plain": partial(quantize, fmt="fp8"),
                "ml_dtypes": partial(X.astype, getattr(ml_dtypes, FLAVOURS["ocp"][fmt].dtype)),
            }
        )
        ours, rounding = seconds["vcvt"], "nearest" if random_bits is None else "stochastic"
        ratios = against(seconds["plain"] / ours, 0.5)
        ratios += " | " + against(seconds["ml_dtypes"] / ours, 0 if fmt == "fp8" else 8)
        print(f"| {fmt} | {scale} | {rounding} | {VALUES / ours / 1e9:.2f} | {ratios} |")


def sweep_rates(name: str, fmt: str) -> tuple[float, float]:
    """Of a shipped 2^32 sweep, and of NumKong on as many values, taking turns shard by shard."""
    file = read_file(DATA / "model" / "gfx942" / f"{name}.yaml")
    group, sweep = next((group, group.sweep) for group in file.groups if group.sweep)
    check = SweepCheck(file, group, sweep, rules_for(file.target))
    ours = theirs = 0.0
    for shard in shards(sweep):
        began = time.perf_counter()
        if check.shard(group.modes[0], shard).wrong:
            sys.exit(f"{name} has mismatches, so its time means nothing")
        between = time.perf_counter()
        for _ in range(shard.size // VALUES):
            TENSOR.astype(NUMKONG_FORMATS[fmt])
        ours, theirs = ours + between - began, theirs + time.perf_counter() - between
    return sweep.size / ours, sweep.size / theirs


def sweeps() -> None:
    print("\nA checked sweep of 2^32 inputs, one thread. Goals: 1 x NumKong, or 0.5 x if stochastic.\n")
    print("| Instruction | G inputs/s | x NumKong |\n|---|---|---|")
    for (form, goal), fmt in product((("pk", 1.0), ("sr", 0.5)), NUMKONG_FORMATS):
        name = f"v_cvt_{form}_{fmt}_f32"
        ours, theirs = sweep_rates(name, fmt)
        print(f"| {name} | {ours / 1e9:.2f} | {against(ours / theirs, goal)} |")


def memory() -> None:
    """Runs first: a child's peak counts the memory of the parent that it was forked from."""
    files = [str(DATA / "model" / "gfx942" / f"v_cvt_{form}_fp8_f32.yaml") for form in ("pk", "sr")]
    subprocess.run([sys.executable, "-m", "vcvt_cli", "check", *files], check=True, stdout=subprocess.DEVNULL)
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(f"\nPeak memory of `vcvt check` on 18 sweeps of both kinds: {peak / 1e6:.0f} MB. Goal: under 500.")


if __name__ == "__main__":
    packages = ", ".join(f"{name} {version(name)}" for name in ("vcvt", "numba", "numkong", "ml_dtypes"))
    print(f"{platform.machine()}, Python {platform.python_version()}, {packages}")
    memory()
    narrowing()
    scaled()
    sweeps()
