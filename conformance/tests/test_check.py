"""The check finds what is wrong, and only that."""

from dataclasses import replace

import pytest

from vcvt import VcvtError
from vcvt.fast.steps import Opcode
from vcvt.isa import TARGETS, rules_for
from vcvt.simd import recorder
from vcvt_conformance import check
from vcvt_conformance.checking import check_selection
from vcvt_conformance.execution import Execution
from vcvt_conformance.hashes import PUBLISHED_HASHES
from vcvt_conformance.results import MAX_RANGES, mismatch_lines
from vcvt_conformance.selecting import Selection, select
from vcvt_vectors.format import SHARD_INPUTS
from vcvt_vectors.store import DATA

HEAD = "schema: vcvt-vectors/1\narch: gfx950\norigin: {kind: model}\ngroups:\n"
PACK = "- asm: v_cvt_pk_fp8_f32 v0, v1, v2\n"
ONE = "v1: 1.0, v2: 0"


def run(selection, rules=None, quick=False):
    return check_selection(selection, rules or {}, quick, Execution(2))


@pytest.fixture
def checked(write):
    return lambda groups, **options: check(write(HEAD + groups), **options).to_json()


def sweep(runs, span="", extra=""):
    rows = "".join(f"  - [{first:#x}, {result:#x}]\n" for first, result in runs)
    return f"{PACK}{extra}  in: {{v0: 0xdeadbeef, v2: 1.0}}\n  sweep: {{register: v1, bits: 32{span}}}\n  runs:\n{rows}"


def ranges(report):
    return [
        (each["first"], each["last"], each["expected"]["v0"], each["got"]["v0"]) for each in report["ranges"]
    ]


@pytest.mark.parametrize(("out", "is_advised"), [(0x00FE, False), (0xFF00, False), (0x007F, True)])
def test_any_nan_is_advised_only_where_one_value_is_a_nan_on_both_sides(write, out, is_advised):
    """The model gives 0x00ff."""
    case = f"  cases:\n  - {{in: {{v0: 0, v1: 0xffc00000, v2: 0}}, out: {{v0: {out:#x}}}}}\n"
    result = check(write(HEAD + PACK + case))
    assert [each["got"] for each in result.to_json()["ranges"]] == [{"v0": 0x00FF}]
    assert ("use match: nan" in str(result)) == is_advised


def test_one_wrong_input_among_all_is_found(write):
    text = (DATA / "model" / "gfx942" / "v_cvt_pk_fp8_f32.yaml").read_text()
    head, *groups = text.split("- asm: ")
    group = next(group for group in groups if "bits: 32" in group)
    head = "".join(line for line in head.splitlines(keepends=True) if not line.startswith("checksum"))
    first_run = next(line for line in group.splitlines(keepends=True) if line.startswith("  - [0x00000000"))
    planted = first_run + "  - [0x12345677, 0x00000000]\n" + first_run.replace("0x00000000", "0x12345678", 1)
    report = check(write(f"{head}- asm: {group.replace(first_run, planted)}")).to_json()
    assert (report["inputs"], report["mismatches"]) == (1 << 32, 1)
    assert (report["ranges"][0]["first"], report["ranges"][0]["last"]) == (0x12345677, 0x12345677)


def test_a_fault_in_the_middle_of_a_run_needs_the_whole_sweep(checked, monkeypatch):
    """The fault is in the kernels here, so the file's run boundaries do not point at it."""
    groups = sweep([(0x3F800000, 0xDEAD3838)], ", first: 0x3f800000, last: 0x3f87ffff")
    assert checked(groups)["mismatches"] == 0
    convert = recorder.Recorder.convert

    def faulty(self, action, sources, old, mode):
        (result,) = convert(self, action, sources, old, mode)
        # Folded down to one bit, which is clear for one input alone.
        flag = self._step(Opcode.XOR, sources[0][0], 0x3F812345)
        for places in (16, 8, 4, 2, 1):
            flag = self._step(Opcode.OR, flag, self._move(flag, 0, places, 0, 0xFFFFFFFF))
        return [self._step(Opcode.XOR, result, self._step(Opcode.XOR, self._step(Opcode.AND, flag, 1), 1))]

    monkeypatch.setattr(recorder.Recorder, "convert", faulty)
    assert ranges(checked(groups)) == [(0x3F812345, 0x3F812345, 0xDEAD3838, 0xDEAD3839)]
    assert checked(groups, quick=True)["mismatches"] == 0


def test_ranges_are_exact_across_chunks_and_shards(checked):
    last = SHARD_INPUTS + 5000
    report = checked(
        sweep([(7, 0xDEAD3800), (1500, 0xDEAD3801), (last - 9, 0xDEAD3800)], f", first: 0x7, last: {last:#x}")
    )
    assert (report["inputs"], report["mismatches"]) == (last - 6, last - 9 - 1500)
    assert ranges(report) == [(1500, last - 10, 0xDEAD3801, 0xDEAD3800)]


def test_a_range_ends_where_the_models_result_changes(checked):
    report = checked(sweep([(0x3F87FFF0, 0xDEAD3800)], ", first: 0x3f87fff0, last: 0x3f88000f"))
    assert ranges(report) == [
        (0x3F87FFF0, 0x3F880000, 0xDEAD3800, 0xDEAD3838),
        (0x3F880001, 0x3F88000F, 0xDEAD3800, 0xDEAD3839),
    ]


@pytest.mark.parametrize("quick", [False, True])
def test_kept_bits_count_unless_they_are_masked(checked, quick):
    runs, span = [(0xFFF00000, 0x000038FF)], ", first: 0xfff00000"
    report = checked(sweep(runs, span), quick=quick)
    assert report["mismatches"] == report["inputs"]
    assert report["ranges"][-1]["last"] == 0xFFFFFFFF
    assert len(report["ranges"]) == (2 if quick else 1)
    assert checked(sweep(runs, span, "  mask: {v0: 0xffff}\n"), quick=quick)["mismatches"] == 0


def test_the_list_is_bounded_and_the_count_is_not(checked):
    report = checked("- asm: v_mov_b32 v0, v1\n  sweep: {register: v1, bits: 20}\n  runs: [[0, 0]]\n")
    assert (report["mismatches"], len(report["ranges"])) == ((1 << 20) - 1, MAX_RANGES)
    assert report["unlisted"] == report["mismatches"] - MAX_RANGES


def test_both_registers_of_a_narrow_field_are_compared(checked):
    groups = "- asm: v_cvt_pk_f32_fp8 v[0:1], v2\n  in: {v2: 0xffffff38}\n  sweep: {register: v2, bits: 8, shift: 8, first: 0x40, last: 0x41}\n"
    report = checked(groups + "  runs: [[0x40, 1.0, 2.0]]\n")
    assert [(each["first"], each["in"], each["got"]) for each in report["ranges"]] == [
        (0x41, {"v2": 0xFFFF4138}, {"v0": 0x3F800000, "v1": 0x40100000})
    ]


def test_an_unknown_mode_must_explain_a_whole_sweep(checked):
    def wrong(*results):
        runs = list(zip((0x44000000, 0x44000004), results, strict=True))
        return checked(sweep(runs, ", first: 0x44000000, last: 0x44000009", "  mode: unknown\n"))[
            "mismatches"
        ]

    assert [wrong(0xDEAD387E, 0xDEAD387E), wrong(0xDEAD387F, 0xDEAD387F), wrong(0xDEAD387E, 0xDEAD387F)] == [
        0,
        0,
        4,
    ]


@pytest.mark.parametrize(
    ("group", "case", "right", "wrong"),
    [
        (PACK, f"in: {{{ONE}}}, mask: {{v0: 0xff}}", "0xabcdef38", "0xabcdef39"),
        (PACK + "  mode: unknown\n", "in: {v1: 1e6, v2: 0}", "0x7e", "0x7d"),
        (PACK + "  mode: unknown\n", "in: {v1: [1e6, 1e6], v2: 0}", "[0x7f, 0x7f]", "[0x7e, 0x7f]"),
        (PACK + "  exec: 0b10\n", "in: {v0: 7, v1: [1.0, 2.0], v2: 0}", "[7, 0x40]", "[0x38, 0x40]"),
        ("- asm: v_cvt_sr_fp8_f32 v0, v1, v2\n", "in: {v1: 1.01}, match: some-seed", "0x39", "0x3a"),
    ],
)
def test_each_way_of_matching_can_pass_and_fail(checked, group, case, right, wrong):
    counts = [
        checked(f"{group}  cases: [{{{case}, out: {{v0: {out}}}}}]\n")["mismatches"] for out in (right, wrong)
    ]
    assert counts == [0, 1]


def test_match_nan_takes_any_nan_and_nothing_else(checked):
    def wrong(first, second):
        case = f"in: {{v1: {first}, v2: {second}}}, out: {{v0: 0}}, mask: {{v0: 0xffff}}, match: nan"
        return checked(f"{PACK}  cases: [{{{case}}}]\n")["mismatches"]

    assert [wrong("nan", "1e6"), wrong("nan", "1.0")] == [0, 1]


def test_cases_run_on_both_models(write, monkeypatch):
    constants = recorder.narrowing_constants
    monkeypatch.setattr(
        recorder,
        "narrowing_constants",
        lambda how, shift: constants(replace(how, clamps_overflow=True), shift),
    )
    path = write(f"{HEAD}{PACK}  cases: [{{in: {{v1: 1e6, v2: 0}}, out: {{v0: 0x7f}}}}]\n")
    (verdict,) = run(select([path])).groups
    assert "only the fast path differs" in mismatch_lines(verdict.suite, verdict.mismatches[0])[3]


def test_kinds_are_counted_apart(checked):
    published = "origin: {kind: published, grade: claim, source: somewhere, device: a card}"
    report = checked(
        f"{PACK}  in: {{{ONE}}}\n  cases: [{{out: {{v0: 0x38}}}}, {{out: {{v0: 0}}, {published}}}]\n"
    )
    counts = {kind: (tally["inputs"], tally["mismatches"]) for kind, tally in report["kinds"].items()}
    assert counts == {"silicon": (0, 0), "published": (1, 1), "simulator": (0, 0), "model": (1, 0)}


def test_clamp_and_omod_are_refused_until_a_rule_is_chosen(checked):
    groups = "- asm: v_cvt_f32_fp8 v0, 64 clamp\n  cases: [{out: {v0: 2.0}}]\n"
    with pytest.raises(VcvtError, match=r":5: .*unknown"):
        checked(groups)
    assert [
        checked(groups, rules={"clamp-omod": choice})["mismatches"] for choice in ("ignored", "applied")
    ] == [0, 1]


def test_the_rx_9070_tables_agree(shared):
    paths = [shared / "evidence" / f"gfx1201-{name}.yaml" for name in ("narrow", "widen")]
    total = run(select(paths)).total("published")
    assert (total.inputs, total.mismatches) == (1276 + 1024, 0)


@pytest.mark.parametrize(
    ("rule", "choice"),
    [("pk-infinity", "saturate"), ("sr-rounding", "wrap-nearest"), ("sr-subnormal", "wide-seed")],
)
def test_the_rx_9070_table_refutes_the_alternatives(shared, rule, choice):
    selection = select([shared / "evidence" / "gfx1201-narrow.yaml"])
    assert run(selection, {rule: choice}).total().mismatches > 0


@pytest.mark.parametrize(
    "published",
    [
        pytest.param(each, id=each.name, marks=pytest.mark.exhaustive if "every f32" in each.name else ())
        for each in PUBLISHED_HASHES
    ],
)
def test_hashes_are_reproduced_and_can_fail(published):
    other = {"fp8-format": "ocp" if published.arch == "gfx942" else "fnuz"}
    assert run(Selection(hashes=[published])).total().mismatches == 0
    assert run(Selection(hashes=[published]), other).total().mismatches > 0


@pytest.mark.parametrize("target", TARGETS, ids=lambda target: target.name)
@pytest.mark.sampled(3)
def test_the_shipped_vectors_pass_and_catch_every_alternative(target):
    selection, default = select(arch=target.name), rules_for(target)
    assert run(selection, quick=True).total().mismatches == 0
    changes = {
        change
        for rule in default.applicable
        if default[rule.name] != "refuse"  # no shipped case has a form whose result is unknown
        for other in default.alternatives(rule)
        for change in other.changed.items()
    }
    probes = select([DATA / "model" / target.name / "probes.yaml"])
    for name, choice in sorted(changes):
        assert run(probes, {name: choice}, quick=True).total().mismatches > 0, (name, choice)


def test_shipped_files_of_other_chips_are_listed_and_not_counted():
    selection = select()
    assert {file.arch for file in selection.files} == {target.name for target in TARGETS}
    assert [reason for _, reason in selection.skipped] == ["sm_90 is not modelled"] * 4


def test_all_published_adds_no_other_targets_model_vectors():
    selection = select(arch="mi300x", all_published=True)
    folders = {file.path.parts[-3:-1] for file in selection.files} - {("silicon", "gfx942")}
    assert folders == {
        ("model", "gfx942"),
        *(("published", each.name) for each in (DATA / "published").iterdir()),
    }
    assert selection.hashes == list(PUBLISHED_HASHES)
