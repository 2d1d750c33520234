"""Emulated kernels beside NumKong's native narrowing. Run it with `make bench`.

The kernels are those of the tests' corpus, so this needs Triton and `make toolchain`.
"""

import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

import ml_dtypes
import numkong
import numpy as np

import vcvt
from timing import best_seconds, print_table

ROOT = Path(__file__).parents[1]
COUNT, ROW = 1 << 22, 1024
GOAL = 0.5  # for a cast by the conversion instruction

Launch = Callable[..., object]


def launches(values: Any, folder: Path) -> Iterator[tuple[str, Launch]]:
    sys.path += [str(ROOT / package / "tests") for package in ("emulator", "hardware_runner")]
    import_module("toolchain").activate()
    kit = import_module("kernel_kit")
    codes, scales = np.zeros(COUNT, np.uint8), np.zeros(COUNT // ROW, np.float32)

    def triton(name: str, arch: str, types: list[str], *arguments: object, **constants: float) -> Launch:
        kernel = vcvt.load_kernel(kit.compile_triton(name, arch, types, **constants))
        return partial(kernel.launch, COUNT // ROW, kernel.max_block, *arguments)

    def hip(name: str, per_item: int) -> Launch:
        kernel = vcvt.load_kernel(kit.compile_hip(kit.CORPUS / f"{name}.hip", folder / f"{name}.s", "gfx942"))
        return partial(kernel.launch, COUNT // (256 * per_item), 256, values, codes, COUNT)

    for title, arch, result in (
        ("by the instruction, gfx942", "gfx942", "e4m3fnuz"),
        ("by the instruction, gfx950", "gfx950", "e4m3"),
        ("in software, gfx942", "gfx942", "e4m3"),
    ):
        yield f"Triton's cast {title}", triton("cast", arch, ["f32", result], values, codes, COUNT)
    yield "A HIP cast with a branch, four values for each work-item", hip("hip_cast_noclamp", 4)
    yield "A HIP cast with a branch and a clamp, one value for each", hip("hip_cast_satfinite", 1)
    rows = values.astype(ml_dtypes.bfloat16), codes, scales, ROW
    yield (
        "A row's maximum through LDS, a division and a cast, in Triton",
        triton("per_token", "gfx942", ["bf16", "e4m3fnuz", "f32"], *rows, MAX=240.0),
    )


def peak_bytes(work: Callable[[], object]) -> int:
    """Compiled code allocates nothing, so Python sees all that a launch takes."""
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def main() -> None:
    values = np.random.default_rng(0).normal(0, 30, COUNT).astype(np.float32)
    with tempfile.TemporaryDirectory() as folder:
        kernels = dict(launches(values, Path(folder)))
    peer, rows = partial(numkong.Tensor(values).astype, "e4m3"), []
    for title, launch in kernels.items():
        began = time.perf_counter()
        launch(threads=1)
        first = time.perf_counter() - began
        best = best_seconds(
            {"peer": peer, "one": partial(launch, threads=1), "two": partial(launch, threads=2)}
        )
        ratio = best["peer"] / best["one"]
        mark = " (under the goal)" * ("by the instruction" in title and ratio < GOAL)
        threads = best["one"] / best["two"]
        rows.append([title, f"{ratio:.2f}{mark}", f"{threads:.1f}", f"{first - best['one']:.1f} s"])
    header = ["Kernel", "One thread, x NumKong", "Two threads, x one", "Compiles in"]
    print_table(
        f"Emulated kernels on {COUNT:,} values. Goal: {GOAL} for a cast by the instruction.", header, rows
    )

    cast: Any = next(iter(kernels.values()))
    peaks = [
        [f"{groups:,}", f"{peak_bytes(partial(cast.func, groups, *cast.args[1:], threads=1)):,}"]
        for groups in (1 << 4, 1 << 12, 1 << 16)
    ]
    print_table("Memory that a launch takes.", ["Workgroups", "Bytes"], peaks)


if __name__ == "__main__":
    main()
