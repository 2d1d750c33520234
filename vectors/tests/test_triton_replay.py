"""The replay of Triton's conversion test holds what that test asserts, and nothing more."""

import re
from collections import Counter
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest

from vcvt_vectors._triton_replay import published_texts
from vcvt_vectors.format import read_file
from vcvt_vectors.store import DATA

WIDE = {"f32": np.float32, "f16": np.float16, "bf16": ml_dtypes.bfloat16}
NARROW = {
    "gfx942": {"fp8": ml_dtypes.float8_e4m3fnuz, "bf8": ml_dtypes.float8_e5m2fnuz},
    "gfx950": {"fp8": ml_dtypes.float8_e4m3fn, "bf8": ml_dtypes.float8_e5m2},
}
# The largest magnitude that the test gives each instruction, from its lists of parameters.
LARGEST = {
    "gfx942": {"fp8_f32": 0x43700000, "bf8_f32": 0x47600000, "f32_fp8": 0x7F, "f32_bf8": 0x7F},
    "gfx950": {"fp8_f32": 0x43E00000, "fp8_f16": 0x5F00, "fp8_bf16": 0x43E0}
    | {"bf8_f32": 0x47600000, "bf8_f16": 0x7B00, "bf8_bf16": 0x4760}
    | {f"{wide}_{narrow}": last for wide in WIDE for narrow, last in (("fp8", 0x7E), ("bf8", 0x7B))},
}


def sweeps(arch):
    """Each with the end of its mnemonic, and the types of its result and its source."""
    for kind in ("narrowing", "widening"):
        for group in read_file(DATA / "published" / arch / f"triton-{kind}.yaml").groups:
            names = group.program.statements[0].instruction.name.split("_")[-2:]
            if group.sweep:
                yield group, "_".join(names), *(np.dtype((WIDE | NARROW[arch])[name]) for name in names)


def source_values(group, source, numbers):
    register = group.sweep_arrays(group.sweep, np.array(numbers, np.uint32))[group.sweep.register]
    return (register >> (group.sweep.shift - 2)).astype(f"u{source.itemsize}")


def test_the_files_are_fresh():
    texts = dict(published_texts())
    assert len(texts) == 4
    for path, text in texts.items():
        assert (DATA / "published" / path).read_text() == text, "stale: run `make vectors`"


@pytest.mark.parametrize("arch", NARROW)
def test_each_value_in_range_is_one_input(arch):
    counted, seen = Counter(), set()
    for group, name, _, source in sweeps(arch):
        first, last = source_values(group, source, [group.sweep.first, group.sweep.last]).tolist()
        sign, magnitude = divmod(last, 1 << (8 * source.itemsize - 1))
        assert magnitude <= LARGEST[arch][name]
        assert last - first == 4 * (group.sweep.size - 1)
        assert (name, sign, first % 4) not in seen
        seen.add((name, sign, first % 4))
        counted[name] += group.sweep.size
    nan_codes = Counter(["f32_fp8", "f32_bf8"] if arch == "gfx942" else [])
    assert counted + nan_codes == {name: 2 * (last + 1) for name, last in LARGEST[arch].items()}


@pytest.mark.parametrize("arch", NARROW)
def test_a_value_stands_only_in_the_place_that_its_low_bits_give(arch):
    for group, _, result, source in sweeps(arch):
        (statement,), sweep = group.program.statements, group.sweep
        half, element = divmod(int(source_values(group, source, [sweep.first])[0]) % 4, 2)
        mask = sum(group.mask_of(name) << 32 * index for index, name in enumerate(group.flow.result))
        offset = 32 * group.flow.sources.index(sweep.register) + sweep.shift - 2
        if result.itemsize == 1:
            assert statement.result_part == half
            assert (offset, mask) == (8 * source.itemsize * element, 0xFF << 8 * (2 * half + element))
        else:
            assert ("WORD_1" in group.asm or statement.source_part == 1) == half
            whole = (1 << 8 * result.itemsize) - 1
            assert (offset, mask) == (8 * (2 * half + element), whole << 8 * result.itemsize * element)


@pytest.mark.parametrize("arch", NARROW)
def test_both_ends_of_every_run_agree_with_ml_dtypes(arch):
    for group, _, result, source in sweeps(arch):
        runs = group.sweep.runs
        for ends in ([run[0] for run in runs], group.sweep.run_ends):
            values = source_values(group, source, ends).view(source).astype(np.float32)
            mask = sum(group.mask_of(name) << 32 * index for index, name in enumerate(group.flow.result))
            joined = [sum(word << 32 * index for index, word in enumerate(run[1:])) for run in runs]
            codes = values.astype(result).view(f"u{result.itemsize}").tolist()
            assert joined == [code * (mask & -mask) for code in codes]


@pytest.mark.parametrize("arch", NARROW)
def test_the_manual_gives_the_number_of_inputs(arch):
    files = map(read_file, (DATA / "published" / arch).glob("triton-*ing.yaml"))
    inputs = sum(
        group.sweep.size if group.sweep else len(group.cases) for file in files for group in file.groups
    )
    manual = (Path(__file__).parents[2] / "docs" / "evidence.md").read_text()
    assert re.search(rf"^\| {arch} \|.*\| {inputs:,} \|$", manual, re.MULTILINE)


def test_the_main_job_counts_them_as_a_tests_expectations(cli):
    outcome = cli("check", *sorted((DATA / "published" / "gfx942").glob("triton-*ing.yaml")))
    assert outcome.status == 0
    row = next(line for line in outcome.out.splitlines() if line.startswith("published, vendor-test"))
    assert row.split()[2:] == ["gfx942", "2", "32", "0", "4,657,775,108", "0"]
    assert "vendor-test: what a test expects on that chip, not captured output" in outcome.out
