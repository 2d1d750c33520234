"""Sweeps whose results are digests, and ranges that are unstable."""

import json
import re
import subprocess
from pathlib import Path

import pytest

import vcvt
from vcvt_vectors.format import Sweep, digest_of

HEAD = "schema: vcvt-vectors/1\narch: gfx950\norigin: {kind: model}\ngroups:\n"
PACK, UNPACK = "v_cvt_pk_fp8_f32 v0, v1, v2", "v_cvt_pk_f32_fp8 v[0:1], v2"
FIRST, BLOCK = 0x3F87FC00, 1500


def digest(numbers, results):
    total = 0
    for number, *registers in zip(numbers, *results, strict=True):
        h = number * 0x9E3779B9 % 2**32
        for bits in map(int, registers):
            h ^= bits
            h = (h ^ h >> 16) * 0x85EBCA6B % 2**32
            h = (h ^ h >> 13) * 0xC2B2AE35 % 2**32
            h ^= h >> 16
        total += h
    return total % 2**32


def packed(extra="", mask=0xFFFFFFFF, wrong=()):
    blocks = [range(first, min(first + BLOCK, FIRST + 4000)) for first in range(FIRST, FIRST + 4000, BLOCK)]
    sums = [
        digest(block, [vcvt.execute(PACK, "gfx950", {"v1": list(block), "v2": 1.0})["v0"] & mask])
        ^ (index in wrong)
        for index, block in enumerate(blocks)
    ]
    return (
        f"{HEAD}- asm: {PACK}\n  in: {{v2: 1.0}}\n  mask: {{v0: {mask}}}\n{extra}"
        f"  sweep: {{register: v1, bits: 32, first: {FIRST}, last: {FIRST + 3999}}}\n"
        f"  digests: {{recipe: sweep/1, block: {BLOCK}, sums: {sums}}}\n"
    )


@pytest.fixture
def check(cli, write):
    def run(text, *options):
        outcome = cli("check", write(text), "--json", *options)
        return outcome.status, json.loads(outcome.out)

    return run


@pytest.mark.parametrize("mask", [0xFFFFFFFF, 0xFF])
def test_right_digests_pass(check, mask):
    status, report = check(packed(mask=mask))
    assert (status, report["inputs"], report["blocks"]) == (0, 4000, [])


def test_a_field_and_two_registers(check):
    results = vcvt.execute(UNPACK, "gfx950", {"v2": [code << 8 | 0x38 for code in range(256)]})
    sums = [digest(range(256), [results["v0"], results["v1"]])]
    group = f"- asm: {UNPACK}\n  in: {{v2: 0x38}}\n  sweep: {{register: v2, bits: 8, shift: 8}}\n"
    text = f"{HEAD}{group}  digests: {{recipe: sweep/1, block: 256, sums: {sums}}}\n"
    assert check(text)[0] == 0
    assert check(text, "--rule", "widen-nan=positive")[0] == 1


def test_the_digest_of_runs():
    sweep = Sweep("v1", 32, 0, 0xFFFFFFF0, 0xFFFFFFFF, runs=((0xFFFFFFF0, 1, 2), (0xFFFFFFF9, 3, 0xFFC00000)))
    assert digest_of(sweep) == digest(
        range(0xFFFFFFF0, 1 << 32), [[1] * 9 + [3] * 7, [2] * 9 + [0xFFC00000] * 7]
    )


def test_a_wrong_digest_names_its_block(check):
    status, report = check(packed(wrong=[2]))
    (block,) = report["blocks"]
    assert (status, report["mismatches"], report["unlisted"]) == (1, 1, 0)
    assert (block["first"], block["last"], block["expected"] ^ block["got"]) == (
        FIRST + 3000,
        FIRST + 3999,
        1,
    )


def test_a_block_with_an_unstable_input_is_left_out(check):
    status, report = check(packed(f"  unstable: [[{FIRST + 1500}, {FIRST + 1500}]]\n", wrong=[1]))
    assert (status, report["inputs"], report["mismatches"]) == (4, 2500, 0)


@pytest.mark.parametrize("options", [(), ("--quick",)])
def test_unstable_inputs_of_runs_are_left_out(check, options):
    group = f"- asm: {PACK}\n  in: {{v2: 0}}\n  sweep: {{register: v1, bits: 32, last: 0xfffff}}\n"
    runs = "  runs: [[0, 0], [0x1000, 7], [0x2000, 0]]\n"
    assert check(HEAD + group + runs, *options)[0] == 1
    status, report = check(HEAD + group + runs + "  unstable: [[0x1000, 0x1fff]]\n", *options)
    assert (status, report["mismatches"]) == (4, 0)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("sweep/1", "sweep/2", "unknown recipe"),
        (f"block: {BLOCK}", "block: 1000", "need 4 sums, but there are 3"),
        (f"block: {BLOCK}", "block: 0", "block is out of range"),
        ("  digests", "  runs: [[0, 0]]\n  digests", "both `runs` and `digests`"),
        ("  digests", "  unstable: [[0, 1]]\n  digests", "an unstable input is out of range"),
        ("  digests", f"  unstable: [[{FIRST + 1}, {FIRST}]]\n  digests", "in increasing order"),
        ("  digests", f"  unstable: [[{FIRST}]]\n  digests", "is [first, last]"),
    ],
)
def test_broken_digests_are_refused(cli, write, old, new, cause):
    outcome = cli("check", write(packed().replace(old, new)))
    assert outcome.status == 2
    assert cause in outcome.err


def test_the_manuals_c_gives_the_same_digest(cc, write, tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "file-format.md").read_text()
    (function,) = re.findall(r"^```c\n(.*?)^```", page, re.DOTALL | re.MULTILINE)
    main = 'int main(void) { uint32_t r[] = {7, 0xffc00000}; printf("%u", hash(0x3f880001, r, 2)); }'
    source = write(f"#include <stdint.h>\n#include <stdio.h>\n{function}{main}", "hash.c")
    cc(source, "-o", tmp_path / "hash")
    assert int(subprocess.check_output(tmp_path / "hash")) == digest([0x3F880001], [[7], [0xFFC00000]])


@pytest.mark.parametrize("options", [(), ("--quick",)])
def test_an_outer_field_takes_the_high_bits_of_an_input(check, options):
    group = "- asm: v_cvt_scalef32_f32_fp8 v0, v1, v2\n  in: {v1: 0x38}\n"
    group += "  sweep: {register: v1, bits: 16, shift: 8, outer: {register: v2, bits: 8, shift: 23}, first: 0x7fff00, last: 0x81ffff}\n"
    runs = "  runs: [[0x7fff00, 1.0], [0x800000, 2.0], [0x810000, 4.0]]\n"
    assert check(HEAD + group + runs, *options)[0] == 0
    status, report = check(HEAD + group + runs.replace("0x810000", "0x810001"), *options)
    assert (status, [each["in"] for each in report["ranges"]]) == (1, [{"v1": 0x38, "v2": 0x81 << 23}])


def test_a_dpp_mismatch_names_the_lane_that_is_read(cli, write):
    lanes = list(range(64))
    case = f"{{in: {{v1: {lanes}}}, out: {{v0: {[lane ^ 15 for lane in lanes[:-1]] + [0]}}}}}"
    outcome = cli("check", write(f"{HEAD}- asm: v_mov_b32 v0, v1 row_mirror\n  cases: [{case}]\n"))
    assert (outcome.status, "reads lane 48" in outcome.out, "1 mismatch in 64" in outcome.out) == (
        1,
        True,
        True,
    )
