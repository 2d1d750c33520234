"""`--journal` on one machine, and the wide plans."""

import json
import pickle
import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest

from vcvt import fast
from vcvt.fast.steps import Opcode
from vcvt.isa import TARGETS, WORD, find_target, float_bits, ones, rules_for
from vcvt.reference import Lane
from vcvt.simd import recorder
from vcvt_conformance.casts import CastSettings, make_casts
from vcvt_conformance.checking import wide as _wide
from vcvt_conformance.checking.sweeps import SweepCheck
from vcvt_conformance.checking.wide_plans import Part, wide_plan
from vcvt_conformance.execution import Journal, executors, fingerprints
from vcvt_vectors.format import read_file
from vcvt_vectors.store import DATA

PACK = "gfx950:v_cvt_pk_fp8_f32"
SWEEP = """
schema: vcvt-vectors/1
arch: gfx950
origin: {kind: model}
groups:
- asm: v_cvt_pk_fp8_f32 v0, v1, v2
  in: {v2: 0}
  sweep: {register: v1, bits: 32, last: 0x2fffffff}
  runs: [[0, 0], [0x5, 1], [0x20000007, 0]]
"""


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_check_resumes_in_the_middle_of_a_range(cli, write, monkeypatch):
    arguments, shard = ("check", write(SWEEP), "--json"), SweepCheck.shard

    def interrupted(self, mode, span):
        if span.first:
            raise KeyboardInterrupt
        return shard(self, mode, span)

    with monkeypatch.context() as patch:
        patch.setattr(SweepCheck, "shard", interrupted)
        assert "a run with --journal FILE can be resumed" in cli(*arguments).err
        assert cli(*arguments, "--journal", "j")[:2] == (130, "")
    resumed = cli(*arguments, "--journal", "j")
    assert resumed == (
        1,
        cli(*arguments).out,
        f"vcvt: note: resuming: {1 << 28:,} inputs, in 1 shard, come from j\n",
    )

    for option, what in [
        ("--quick", "whether it is quick"),
        ("--rule=narrow-nan=keep-sign", "its rules"),
        ("--like=gfx1201", "its model"),
    ]:
        assert f"another job, which differs in {what}" in cli(*arguments, option, "--journal", "j").err
    assert "differs in its kind" in cli("diff", PACK, PACK, "--journal", "j").err
    write(SWEEP.replace("[0x5, 1]", "[0x6, 1]"))
    assert "differs in its vectors" in cli(*arguments, "--journal", "j").err


def test_a_diff_resumes_past_its_limit_on_ranges(cli, monkeypatch):
    monkeypatch.setattr(Journal, "save_if_due", Journal._save)
    arguments = ("diff", PACK, "gfx942:v_cvt_pk_fp8_f32", "--first", "0x38000000", "--last", "0x47ffffff")
    first = cli(*arguments, "--journal", "j")
    Path("j").write_bytes(Path("j").read_bytes()[:-5])
    again = cli(*arguments, "--journal", "j")
    assert (again.out, f"resuming: {1 << 27:,} inputs" in again.err) == (first.out, True)
    assert "differs in its options" in cli(*arguments, "--fp16-ovfl", "--journal", "j").err


def test_a_users_code_is_known_by_its_files_and_those_that_it_imports(write):
    def fingerprint(spelling):
        (cast,) = make_casts([spelling], CastSettings())
        return fingerprints([cast.code])[cast.code]

    seen = []
    for name, text in [
        ("mine.py", "import numpy\nfrom parts.one import cast\n"),
        ("parts/one.py", "import far"),
        ("far.py", "x = ("),
        ("unused.py", ""),
    ]:
        write(text, name)
        seen.append(fingerprint("py:mine:cast,nearest"))
    assert (len(set(seen)), seen[2]) == (3, seen[3])
    assert len({fingerprint(f"lib:{write(text, 'cast.so').name}:cast") for text in "ab"}) == 2


def test_a_shard_carries_only_its_own_part_of_a_file():
    file = read_file(DATA / "model" / "gfx942" / "v_cvt_sr_fp8_f32.yaml")
    group = next(group for group in file.groups if group.sweep)
    shards = SweepCheck(group, group.sweep, rules_for(file.target)).shards(group.mode, quick=False)
    assert max(len(pickle.dumps(shard.task)) for shard in shards) < 4000


@pytest.mark.exhaustive
def test_a_part_of_a_wide_plan_is_no_pass_and_resumes(cli):
    arguments = ("check", "--wide", "seeds", "--part", "700000/1048576", "--fp16-ovfl", "--journal", "j")
    outcome = cli(*arguments, "--junit", "r.xml")
    assert (outcome.status, "PASS" in outcome.out, 'errors="1"' in Path("r.xml").read_text()) == (
        4,
        False,
        True,
    )
    assert "INCOMPLETE: no mismatch in 4,294,967,296 inputs" in outcome.out
    assert "model against model, and says nothing about hardware" in outcome.out
    assert "Estimate: 4,294,967,296 inputs to go" in outcome.err

    again = cli(*arguments, "--json")
    report = json.loads(again.out)
    assert (again.status, report["inputs"], report["wide"]["whole"]) == (4, 1 << 32, 1 << 52)
    assert (report["wide"]["first"], len(report["incomplete"])) == (699_999, 1)
    assert "resuming: 4,294,967,296 inputs" in again.err


@pytest.fixture
def on_threads(monkeypatch):
    @contextmanager
    def threads(cores, isolated):
        with ThreadPoolExecutor(cores) as executor:
            yield executor

    monkeypatch.setattr(executors, "_local", threads)


@pytest.mark.usefixtures("on_threads")
@pytest.mark.exhaustive
def test_a_fault_in_the_last_bit_under_one_scale_is_found(cli, monkeypatch):
    convert = recorder.Recorder.convert

    def faulty(self, action, sources, old, mode):
        if sources[2][0] >> 23 & 0xFF == 77:
            sources = [[self._step(Opcode.AND, sources[0][0], WORD - 1)], *sources[1:]]
        return convert(self, action, sources, old, mode)

    monkeypatch.setattr(recorder.Recorder, "convert", faulty)
    monkeypatch.setattr(_wide, "_FEWEST_SHARDS", 1)  # so that both scales are in one
    outcome = cli("check", "--wide", "scales", "--part", "39/128", "--json")
    report = json.loads(outcome.out)
    # Of either sign, it spoils the input just above each of the 64 ties that go down, and the first
    # positive NaN. The first negative one becomes -Inf, which has the same code.
    assert (outcome.status, report["inputs"], report["unlisted"]) == (1, 2 << 32, 0)
    assert report["mismatches"] == 2 * 64 + 1
    assert {each["line"] for each in report["ranges"]} == {77}
    found = next(each for each in report["ranges"] if each["first"] == 77 << 32 | 0x26880001)
    assert (found["expected"]["v0"] & 0xFF, found["got"]["v0"] & 0xFF) == (0x39, 0x38)


@pytest.mark.usefixtures("on_threads")
def test_an_estimate_checks_nothing(cli):
    outcome = cli("check", "--wide", "seeds", "--instruction", "v_cvt_sr_bf8_f32", "--estimate", "--json")
    ((key, wide),) = json.loads(outcome.out).items()
    assert (outcome.status, key, wide["whole"]) == (0, "wide", 1 << 53)
    assert wide["seconds"] == pytest.approx(wide["whole"] / wide["rate"] / wide["cores"], rel=1e-3)


@pytest.mark.parametrize("parts", [1, 7, 256])
def test_the_parts_cover_the_plan_once(parts):
    plans = [wide_plan("scales", None, None, False, Part(number + 1, parts)) for number in range(parts)]
    assert [value for plan in plans for value in plan.values] == list(range(256))


@pytest.mark.parametrize(
    ("target", "name", "bits"),
    [
        *(
            (each.name, f"v_cvt_sr_{fmt}_f32", bits)
            for each in TARGETS
            for fmt, bits in [("fp8", 20), ("bf8", 21)]
        ),
        ("gfx950", "v_cvt_scalef32_sr_fp8_f32", 20),
        ("gfx950", "v_cvt_scalef32_sr_bf8_f32", 21),
        ("gfx950", "v_cvt_scalef32_sr_pk_fp4_f32", 22),
        ("gfx950", "v_cvt_scalef32_sr_pk32_fp6_f32", 20),
        ("gfx950", "v_cvt_scalef32_sr_pk32_bf6_f32", 21),
        ("gfx1250", "v_cvt_sr_fp8_f32,clamp", 20),
    ],
)
def test_only_the_swept_bits_of_a_seed_matter_and_the_last_of_them_does(target, name, bits):
    plan, draw = wide_plan("seeds", target, name, False), random.Random(1)
    group, (seed, swept, shift), rules = plan.group, plan.sweep.outer, rules_for(find_target(target))
    assert swept == bits
    # Each value has the least seed that rounds it up, if it is normal. Subnormal results are among them.
    values = [float_bits(2 ** draw.uniform(-20, 3)) | 1 for _ in range(200)]
    tops = [(-value & ones(bits)) << shift for value in values]
    mask = ones(group.program.statements[0].instruction.result.element_width)

    def codes(offset):
        seeds = [top + offset for top in tops]
        given = {**group.inputs, plan.sweep.register: np.uint32(values), seed: np.uint32(seeds)}
        results = fast.execute(group.program, rules, given, group.mode, len(values), None)["v0"] & mask
        for value, each, result in zip(values[:20], seeds, results, strict=False):
            registers = {**group.inputs, plan.sweep.register: value, seed: each}
            assert Lane().run(group.program, rules, registers, group.mode)["v0"] & mask == result
        return results.tolist()

    assert codes(0) == codes(ones(shift)) != codes(-1) == codes(-1 << shift)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("check --wide all", "takes scales or seeds"),
        ("check --wide scales --arch mi300x", "gfx942 has no scaled conversions"),
        ("check --wide seeds --instruction v_cvt_pk_fp8_f32", "it takes v_cvt_sr_fp8_f32, v_cvt_sr_bf8_f32"),
        ("check --wide scales --part 0/4", "with I from 1 to N"),
        ("check --wide scales --part 1/257", "the 256 scales into at most"),
        ("check --wide scales --quick", "--wide takes no"),
        ("check --wide seeds --rule sr-rounding=wrap-nearest", "--wide takes no"),
        ("check --wide seeds --estimate --junit r.xml", "checks nothing"),
        ("check --part 1/2", "need --wide"),
        ("check --dut true --journal j", "neither --cluster nor --journal"),
        ("check --journal mine.yaml", "would write over"),
        ("check --journal j --junit j", "would write over"),
        ("check --wide seeds --journal /dev/null", "not a plain file"),
        ("check --cluster scheduler.json --threads 2", "--threads is for this machine"),
        ("check --wide seeds --cluster scheduler.json", "is neither: cannot read it: No such file"),
        ("check --wide seeds --cluster=", "takes HOST:PORT or a scheduler file"),
        ("diff . . --journal j", "only --ranges and --equal-nan apply"),
    ],
)
def test_bad_usage(cli, arguments, message):
    outcome = cli(*arguments.split())
    assert (outcome.status, outcome.out) == (2, "")
    assert message in outcome.err
