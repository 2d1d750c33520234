"""A sweep's reduction, at full size, on a launcher that stands in for kernels."""

import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import toolchain
from captures import PACK, SMALL, STANDIN, run
from vcvt_runner.capturing.schedule import make_schedule
from vcvt_runner.devices import find_chip
from vcvt_runner.recording import record_block, record_sweep
from vcvt_runner.recording.launching import Summary
from vcvt_runner.recording.sweeps import MAX_RUNS, MAX_UNSTABLE_SPANS
from vcvt_vectors.format import Origin, VectorFile, render

CHIP = find_chip("gfx942", None)
GROUP = next(group for group in make_schedule(CHIP).files[f"{PACK}.yaml"] if group.sweep)


class Function:
    """Its digest is a plain sum of results, which is additive like the real one."""

    def __init__(self, function):
        self.function, self.inputs = function, 0

    def run(self, kernel, mode, registers, numbers, stride):
        self.inputs += numbers.size * stride.inputs
        results = self.function(numbers[:, None] + np.arange(stride.inputs, dtype=np.uint32)).astype(
            np.uint32
        )
        any_bits, all_bits = np.bitwise_or.reduce(results, axis=1), np.bitwise_and.reduce(results, axis=1)
        return Summary(results.sum(axis=1, dtype=np.uint32), any_bits ^ all_bits, {"v0": any_bits}, mode)


def record(launcher, first, last, recorder=record_sweep):
    return recorder(launcher, GROUP, replace(GROUP.sweep, first=first, last=last))


@pytest.mark.parametrize(
    ("first", "size"), [(0, 1 << 21), ((1 << 32) - (1 << 21), 1 << 21), (5, 1000), (7, 1)]
)
def test_runs_are_exact_whatever_the_results(first, size):
    generator, inputs = np.random.default_rng(1), np.arange(size, dtype=np.uint32) + np.uint32(first)
    # Spikes inside blocks and at both of their ends, on results that go up and down.
    spikes = inputs[np.array([0, 4095, 4096, 8191, size - 1, *generator.integers(0, size, 300)]) % size]

    def function(values):
        return (values // 100_003 % 3) ^ np.isin(values, spikes) * 0x100

    launcher = Function(function)
    sweep = record(launcher, first, first + size - 1).sweep
    expected = function(inputs)
    starts = np.flatnonzero(np.append(True, expected[1:] != expected[:-1]))
    assert sweep.runs == tuple(zip(inputs[starts].tolist(), expected[starts].tolist(), strict=True))
    assert (sweep.unstable, launcher.inputs >= 2 * size) == ((), True)


def test_a_block_that_reads_differently_in_full_is_unstable():
    def function(values):
        return (values == 5000) * (1 if values.shape[1] > 1 else 2)

    assert record(Function(function), 0, (1 << 20) - 1).sweep.unstable == ((4096, 8191),)


def test_noise_over_every_input_gives_a_small_file():
    generator = np.random.default_rng(2)

    class Noise:
        def run(self, kernel, mode, registers, numbers, stride):
            sums = np.where(generator.random(numbers.size) < 0.01, 1, numbers).astype(np.uint32)
            return Summary(sums, numbers | 1, {"v0": numbers}, mode)

    group = record(Noise(), 0, 0xFFFFFFFF)
    digests = group.sweep.digests
    assert (digests.block, len(digests.sums), len(group.sweep.unstable)) == (
        1 << 20,
        4096,
        MAX_UNSTABLE_SPANS,
    )
    assert len(render(VectorFile(Path(), "gfx942", CHIP.target, Origin("model"), (group,)))) < 60_000


def test_a_refined_block_is_whole_or_starts_in_full():
    first, last = 1 << 20, (2 << 20) - 1
    (sparse,) = record(Function(lambda values: values >> 10), first, last, record_block)
    assert len(sparse.sweep.runs) == 1024
    head, tail = (group.sweep for group in record(Function(lambda values: values), first, last, record_block))
    assert (head.first, len(head.runs), tail.first, tail.last) == (first, MAX_RUNS, head.last + 1, last)
    assert tail.digests.block <= MAX_RUNS
    assert tail.digests.sums[-1] == sum(range(last + 1 - tail.digests.block, last + 1)) % 2**32


# Runs the stand-in with one sweep around overflow as the quick plan, and with another limit on digests.
WINDOW = """
import sys, runpy
from dataclasses import replace
from vcvt_runner.capturing import schedule
from vcvt_runner.recording import sweeps

size, sweeps.MAX_DIGESTS = map(int, sys.argv[1:3])

def one_window(groups):
    sweeps = [group for group in groups if group.sweep and group.sweep.bits == 32][:1]
    ends = {"first": 0x43780000 - size // 2, "last": 0x43780000 + size // 2 - 1}
    return [replace(each, sweep=replace(each.sweep, **ends)) for each in sweeps] or groups[:1]

schedule.shortened = one_window
sys.argv = sys.argv[3:]
runpy.run_path(sys.argv[0] + "/__main__.py", run_name="__main__")
"""


@pytest.fixture
def capture_window(folder, code_object):
    def capture(size, digests, setup):
        toolchain.need("hip-python-10.0")
        arguments = ("capture", "-o", folder, *SMALL, "--code-object", code_object, "--despite-self-test")
        assert run("-c", WINDOW, size, digests, STANDIN, *setup.split(), "--", *arguments)[::2] == (0, "")

    return capture


def test_a_compiled_kernel_takes_4096_inputs_in_each_thread(capture_window, check):
    capture_window(1 << 21, 4096, "--fault wrong-input --input 0x43800fff")
    _, report = check()
    assert (report["inputs"], report["mismatches"], report["ranges"][0]["first"]) == (
        (1 << 21) + 1,
        1,
        0x43800FFF,
    )


def test_two_refinements_bring_a_dense_block_down_to_inputs(capture_window, capture, check, write):
    capture_window(3 << 12, 1, "--fault noise")
    sizes = []
    while blocks := (report := check()[1])["blocks"]:
        assert (report["inputs"], report["incomplete"]) == ((3 << 12) + 1, [])
        sizes.append({each["last"] + 1 - each["first"] for each in blocks})
        assert capture("--fault noise", "--refine", write(json.dumps(report), "check.json")).status == 0
    assert sizes == [{3 << 12}, {32}]
    inputs = [0x3F800000, *range(0x43780000 - 6144, 0x43780000 + 6144)]
    assert report["mismatches"] == sum(bool(value * 0x2545F491 >> 24 & 0xFF) for value in inputs)
