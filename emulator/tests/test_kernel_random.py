"""Random C kernels give on the machine what they give on this processor. The two share only clang's front end."""

import ctypes
import os
import subprocess

import numpy as np
import pytest

import vcvt
from kernel_kit import PROCESSORS, compile_hip, compiling_as_for
from random_kernels import INPUTS, OPTIONS, Program

GROUPS, BLOCK = 10, 100  # the last wave of each is partly filled
# Set VCVT_RANDOM_SEEDS to FIRST:STOP for a longer search.
SEEDS = range(*map(int, os.environ.get("VCVT_RANDOM_SEEDS", "0:3").split(":")))
BUILDS = {
    "gfx942": [],
    "gfx950": [],
    "gfx1200": ["-mwavefrontsize64"],
    "gfx1201": [],
    "gfx1250": [],
}


def inputs(seed):
    """Plain bits; small integers; and floats of each size, both ordinary ones and those at the edges."""
    random, count = np.random.default_rng(seed), GROUPS * BLOCK * INPUTS
    pools = [random.integers(0, 1 << 64, count, np.uint64), random.integers(-9, 9, count).view(np.uint64)]
    for dtype in (np.float16, np.float32, np.float64):
        size, info = count * 8 // np.dtype(dtype).itemsize, np.finfo(dtype)
        edges = np.array(
            [0, 1, np.inf, np.nan, info.max, info.tiny, info.smallest_subnormal, 3 * info.smallest_subnormal],
            dtype,
        )
        pools.append((random.normal(size=size) * 8).astype(dtype).view(np.uint64))
        pools.append(
            (random.choice(edges, size) * random.choice([-1, 1], size).astype(dtype)).view(np.uint64)
        )
    words = np.array(pools)[random.integers(len(pools), size=count), np.arange(count)]
    words[0] = pools[0][0]
    return words


@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_kernel_equals_its_build_for_the_host(llvm, disassembler, cc, tmp_path, seed):
    program, given = Program(seed), inputs(seed)
    (source := tmp_path / "kernel.cpp").write_text(program.source)
    subprocess.run(
        ["clang-22", "-O1", "-w", "-fPIC", "-c", *OPTIONS, source, "-o", tmp_path / "host.o"], check=True
    )
    cc("-shared", tmp_path / "host.o", "-o", tmp_path / "host.so", "-lm")
    expected = np.zeros((GROUPS * BLOCK, program.outputs), np.uint64)
    ctypes.CDLL(tmp_path / "host.so").kernel(
        *(ctypes.c_void_p(each.ctypes.data) for each in (given, expected)), len(expected)
    )

    for index, (arch, options) in enumerate(BUILDS.items()):
        output = tmp_path / f"{arch}{'.s' if (seed + index) % 2 else '.co'}"
        kernel = vcvt.load_kernel(compile_hip(source, output, arch, options=[*OPTIONS, *options]))
        # The compiler folds a clamp into 16-bit conversions, whose result is then an open rule.
        rules, processor = {"clamp-omod": "ordinary"}, list(PROCESSORS)[(seed + index) % len(PROCESSORS)]
        for backend, groups, block in [("compiled", GROUPS, BLOCK)] + [("plain", 1, 8)] * (
            seed % len(BUILDS) == index
        ):
            got = np.zeros((groups * block, program.outputs), np.uint64)
            with compiling_as_for(processor):
                kernel.launch(groups, block, given, got, rules=rules, backend=backend)
            items, variables = np.nonzero(got != expected[: len(got)])
            at = variables.argmin() if items.size else None
            assert at is None, (
                f"{output}, {backend}, {processor}: x{variables[at]} of work-item {items[at]} is {got[items[at], variables[at]]:#x}, "
                f"not {expected[items[at], variables[at]]:#x}; {items.size} values differ"
            )
