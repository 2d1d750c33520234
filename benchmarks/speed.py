"""vcvt's speed beside its peers, as ratios within one run. An argument names a file for the chart."""

import platform
import subprocess
import sys
from functools import partial
from importlib.metadata import version
from pathlib import Path

import ml_dtypes
import numpy as np

import vcvt
from c_cast import print_c_casts
from goals import VALUES, print_goals
from sizes import draw_sizes, measure_sizes, print_sizes
from tensors import print_tensors
from timing import Work, best_on_one_thread, print_table, spread
from vcvt.isa import FLAVOURS
from vcvt_vectors.store import DATA

_GENERATOR = np.random.default_rng(1)
_X = _GENERATOR.normal(0, 30, VALUES).astype(np.float32)
_SEEDS = _GENERATOR.integers(0, 1 << 32, VALUES, np.uint32)
_SCALES = _GENERATOR.integers(125, 133, (VALUES // 32, 1), np.uint8)

# A small process in between, since a child's peak counts the memory of the parent that it was forked from.
_PEAK = """import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == "darwin" else 1024))"""


def print_data_dependence() -> None:
    kinds = {
        "ordinary": _X.view(np.uint32),
        "All NaN": _SEEDS | 0x7F800001,
        "All subnormal in f32": _SEEDS & 0x807FFFFF,
        "All subnormal in fp8": _SEEDS & 0x80FFFFFF | 0x3B000000,
        "Random bits": _SEEDS,
    }
    quantize = partial(vcvt.quantize, fmt="fp8", arch="gfx950", threads=1)
    x, codes = np.empty_like(_X), np.empty(VALUES, np.uint8)  # the same memory for each kind
    works: dict[str, Work] = {
        "Nearest even": partial(quantize, x),
        "Stochastic": partial(quantize, x, random_bits=_SEEDS),
        "Scaled": partial(quantize, x.reshape(-1, 32), scale=_SCALES),
        "Widening": partial(vcvt.dequantize, codes, "fp8", "gfx950", threads=1),
    }
    took = {kind: dict.fromkeys(works, np.inf) for kind in kinds}
    for kind in _GENERATOR.permutation([*kinds] * 60).tolist():
        x.view(np.uint32)[:] = kinds[kind]
        quantize(x, out=codes)
        took[kind] = {
            name: min(took[kind][name], seconds) for name, seconds in best_on_one_thread(works, 1).items()
        }
    ordinary = took.pop("ordinary")
    rows = [[kind, *(f"{ordinary[name] / each[name]:.2f}" for name in works)] for kind, each in took.items()]
    print_table(
        "Speed on other data, as a ratio to that on normally distributed values.", ["Data", *works], rows
    )


def print_small_formats() -> None:
    rows, blocks = [], _X.reshape(-1, 32)
    for fmt in ("fp6", "fp4"):
        quantize = partial(vcvt.quantize, blocks, fmt, "gfx950", threads=1)
        took = best_on_one_thread(
            {
                "ml_dtypes": partial(_X.astype, getattr(ml_dtypes, FLAVOURS["ocp"][fmt].dtype)),
                "plain": quantize,
                "scaled": partial(quantize, scale=_SCALES),
                "stochastic": partial(quantize, scale=_SCALES, random_bits=_SEEDS.reshape(blocks.shape)),
            }
        )
        peer = took.pop("ml_dtypes")
        rows.append([fmt, spread(peer / seconds for seconds in took.values())])
    print_table("With and without scales and seeds. Goal: 8.", ["Format", "x ml_dtypes"], rows)


def print_memory() -> None:
    files = [str(DATA / "model" / "gfx942" / f"v_cvt_{form}_fp8_f32.yaml") for form in ("pk", "sr")]
    peak = int(
        subprocess.check_output(
            [sys.executable, "-c", _PEAK, sys.executable, "-m", "vcvt_cli", "check", *files]
        )
    )
    print(f"\nPeak memory of `vcvt check` on 18 sweeps of both kinds: {peak / 1e6:.0f} MB. Goal: under 500.")


if __name__ == "__main__":
    names = ("vcvt", "numpy", "numba", "numkong", "torch", "ml_dtypes", "gfloat")
    packages = ", ".join(f"{name} {version(name)}" for name in names)
    print(f"{platform.machine()}, Python {platform.python_version()}, {packages}")
    print_tensors()
    print_goals()
    rates = measure_sizes()
    print_sizes(rates)
    for chart in sys.argv[1:]:
        draw_sizes(rates, Path(chart))
    print_data_dependence()
    print_small_formats()
    print_c_casts()
    print_memory()
