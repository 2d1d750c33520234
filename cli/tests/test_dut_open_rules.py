"""`vcvt check --dut`, where an unsettled rule decides the expected result."""

import json
import shlex
import sys
from itertools import combinations
from xml.etree import ElementTree

import pytest

from vcvt.asm import load_program
from vcvt.isa import find_target, rules_for, unsettled_rules
from vcvt.machine import effect_of, has_result
from vcvt_conformance.evidence import variants
from vcvt_vectors.store import DATA

# The reference model under the choices in its first argument. Its second may spoil `out`.
PROGRAM = """\
import json, sys
from vcvt.asm.program import load_program
from vcvt.errors import UndefinedResultError
from vcvt.machine.waves import make_wave
from vcvt.reference.lanes import Lane
from vcvt.reference.lanes import WholeWave
from vcvt.isa.rules import rules_for
from vcvt.isa.targets import find_target

choices = json.loads(sys.argv[1])
for line in sys.stdin:
    head, given, wanted, *_ = line.split(" ; ")
    _, number, arch, code, mode, wave, lanes, mask = head.split()
    target, wave, lanes, mode = find_target(arch), int(wave), int(lanes), int(mode, 16)
    program, rules = load_program(bytes.fromhex(code), target), rules_for(target, choices)
    registers = {}
    for name, text in (word.split("=") for word in given.split()):
        values = tuple(int(each, 16) for each in text.split(","))
        registers[name] = (values + (0,) * wave)[:wave] if len(values) > 1 else values[0]
    if (lanes, mask) == (1, "1"):
        out = {name: [bits] for name, bits in Lane().run(program, rules, registers, mode).items()}
    else:
        out = WholeWave(make_wave(target, wave, int(mask, 16))).run(program, rules, registers, mode)
    exec(sys.argv[2])
    print(number, *(name + "=" + ",".join(map(hex, out[name][:lanes])) for name in wanted.split()), flush=True)
"""
PACK = "asm: 'v_cvt_pk_fp8_f32 v0, v1, v2'"
SR = "asm: 'v_cvt_sr_fp8_f32 v0, v1, v2'"
CLAMPING = "mode: 0x008000f0"
SETTLED = f"{PACK}, cases: [{{in: {{v1: 0, v2: 0}}, out: {{v0: 0}}}}]"
BOTH = f"{PACK}, {CLAMPING}, cases: [{{in: {{v1: inf, v2: 0x7fc00000}}, out: {{v0: 0xff7e}}}}]"
LANES = (
    f"{PACK}, {CLAMPING}, cases: [{{in: {{v1: [inf, inf, 1.0], v2: 0}}, out: {{v0: [0x7e, 0x7e, 0x38]}}}}]"
)
# Each of plain-widen=stale and sdwa-mismatch=ordinary changes nothing here without the other.
HIDDEN = "v_cvt_pk_f32_fp8_sdwa v[2:3], v1 src0_sel:WORD_1\nv_cvt_f32_fp8 v0, v1"
KEEP = {"pk-infinity": "keep"}


@pytest.fixture(autouse=True)
def _only_the_format_is_settled(monkeypatch):
    """So that new evidence changes nothing here."""
    monkeypatch.setattr("vcvt.isa.evidence.is_settled", lambda rule, target: rule.name == "fp8-format")


@pytest.fixture
def command(write):
    path = write(PROGRAM, "program.py")
    return lambda choices, fault="": shlex.join([sys.executable, str(path), json.dumps(choices), fault])


@pytest.fixture
def vectors(write):
    def file(group, arch="gfx950", origin="{kind: model}"):
        head = f"schema: vcvt-vectors/1\narch: {arch}\norigin: {origin}\n"
        return write(f"{head}groups:\n- {{{SETTLED}}}\n- {{{group}}}\n")

    return file


@pytest.fixture
def check(cli, command):
    def run(path, choices, answer=None, *options, when="number != '1'"):
        fault = "" if answer is None else f"if {when}: out['v0'] = {answer}"
        outcome = cli("check", path, "--dut", command(choices, fault), "--json", *options)
        report = json.loads(outcome.out)
        assert outcome.status == (report["failed"] > 0)
        return report

    return run


def counts(report):
    return report["failed"], report["unsettled"], report["fitting_no_choice"]


def test_an_answer_that_fits_no_choice_fails_with_an_example(cli, command, vectors, tmp_path):
    junit, known = tmp_path / "report.xml", tmp_path / "known.txt"
    path, wrong = vectors(BOTH), command({}, "if number == '2': out['v0'] = [0x7c7e]")
    outcome = cli("check", path, "--dut", wrong, "--junit", junit)
    assert outcome.status == 1
    for text in (outcome.out, ElementTree.parse(junit).find(".//failure").text):
        assert "program   v0 = 0x00007c7e" in text
        assert "pk-infinity, narrow-nan, but no choice gives this answer" in text

    listed = ("--json", "--known-failures", known, "--update-known-failures")
    (example,) = json.loads(cli("check", path, "--dut", wrong, *listed).out)["ranges"]
    assert (example["got"], example["fits_no_choice"]) == ({"v0": 0x7C7E}, True)
    outcome = cli("check", path, "--dut", wrong, *listed)
    assert (outcome.status, json.loads(outcome.out)["known"]) == (0, 1)
    mended = json.loads(cli("check", path, "--dut", command({}), *listed).out)
    assert mended["now_passing"] == [example["case"]]


def test_an_answer_may_fit_only_two_choices_together(check, vectors):
    report = check(vectors(BOTH), KEEP | {"narrow-nan": "keep-sign"})
    assert counts(report) == (0, 1, 0)
    assert {each["rule"]: each["fits"] for each in report["unsettled_rules"]} == {
        "pk-infinity": {"keep": 1},
        "narrow-nan": {"keep-sign": 1},
    }


@pytest.mark.exhaustive
def test_the_choice_that_gives_every_answer_comes_first_and_one_that_fits_by_chance_is_not_offered(
    cli, command
):
    path = DATA / "model" / "gfx942" / "v_cvt_sr_fp8_f32.yaml"
    arguments = ("check", path, "--samples", "0", "--dut", command({"sr-subnormal": "wide-seed"}))
    report = json.loads(cli(*arguments, "--json").out)
    first, *others = report["unsettled_rules"]
    differed = first["differed"]
    assert (first["rule"], first["fits"]) == ("sr-subnormal", {"wide-seed": differed})
    assert report["follows"] == [
        {
            "arch": "gfx942",
            "rules": {"sr-subnormal": "wide-seed"},
            "explained": differed,
            "differed": differed,
        }
    ]
    assert [each["rule"] for each in others if each["differed"]] == ["sr-rounding"]
    assert not any(each["fits"] for each in others)
    text = cli(*arguments).out
    assert "wrap-nearest" not in text
    assert text.index("sr-subnormal=wide-seed would give all") < text.index("sr-subnormal=shift-first")


def test_a_choice_that_another_answer_contradicts_is_not_offered(cli, check, command, vectors):
    cases = "{in: {v1: inf, v2: 0}, out: {v0: 0x7e}}, {in: {v1: -inf, v2: 0}, out: {v0: 0xfe}}"
    path = vectors(f"{PACK}, {CLAMPING}, cases: [{cases}]")
    report = check(path, {}, [0x7F], when="number == '2'")
    assert (counts(report), report["follows"]) == ((0, 2, 0), [])
    assert [(each["agreed"], each["differed"], each["fits"]) for each in report["unsettled_rules"]] == [
        (1, 1, {})
    ]
    text = cli("check", path, "--dut", command({}, "if number == '2': out['v0'] = [0x7f]")).out
    assert "no other choice of the unsettled rules fits all the answers" in text


def test_a_right_answer_to_a_hardware_result_contradicts_a_choice(check, vectors):
    origin = "{kind: published, grade: captured, device: a card, source: somewhere}"
    cases = f"{{in: {{v1: inf, v2: 0}}, out: {{v0: 0x7e}}}}, {{in: {{v1: -inf, v2: 0}}, out: {{v0: 0xfe}}, origin: {origin}}}"
    assert (
        check(vectors(f"{PACK}, {CLAMPING}, cases: [{cases}]"), {}, [0x7F], when="number == '2'")["follows"]
        == []
    )


def test_choices_that_the_answers_cannot_tell_apart_are_all_offered(check, vectors):
    path = vectors("asm: 'v_cvt_f32_fp8 v0, v1', cases: [{in: {v1: 0x7f}, out: {v0: 0xffc00000}}]")
    report = check(path, {"widen-nan": "positive"})
    assert [each["rules"]["widen-nan"] for each in report["follows"]] == ["positive", "keep-sign"]
    assert report["unsettled_rules"][0]["fits"] == {"positive": 1, "keep-sign": 1}


def test_a_chosen_rule_excuses_nothing(check, vectors):
    assert counts(check(vectors(BOTH), KEEP, None, "--rule", "pk-infinity=saturate")) == (1, 0, 1)


@pytest.mark.parametrize("position", [1, -1])
@pytest.mark.parametrize("arch", ["gfx942", "gfx950"])
@pytest.mark.sampled(4)
def test_vcvt_under_other_choices_of_every_rule_fails_no_probe(check, arch, position):
    rules = rules_for(find_target(arch))
    usable = {
        rule.name: [rules[rule.name]]
        + [other[rule.name] for other in rules.alternatives(rule) if other[rule.name] != "undefined"]
        for rule in unsettled_rules(rules)
    }
    choices = {name: each[position % len(each)] for name, each in usable.items()}
    report = check(DATA / "model" / arch / "probes.yaml", choices)
    assert report["failed"] == 0
    assert sum(each["differed"] for each in report["unsettled_rules"]) > 10
    (follows,) = report["follows"]
    assert follows["explained"] == follows["differed"]
    assert follows["rules"].items() <= choices.items()


@pytest.mark.parametrize(
    ("arch", "asm"),
    [
        ("gfx942", HIDDEN),
        ("gfx950", "v_cvt_sr_fp8_f32 v0, s1, v2"),
        ("gfx950", "v_cvt_scalef32_sr_fp8_f16 v0, v1, v2, v3 op_sel:[1,0,0,0]"),
        ("gfx950", "s_setreg_b32 hwreg(HW_REG_MODE), s0\nv_cvt_scalef32_pk_f16_fp8 v0, v1, v2"),
    ],
)
def test_the_variants_hold_every_pair_of_choices(arch, asm):
    rules, modes = rules_for(find_target(arch)), (0x008000F0,)
    program = load_program(asm, rules.target)
    others = [other.changed for rule in unsettled_rules(rules) for other in rules.alternatives(rule)]
    pairs = [rules_for(rules.target, one | other) for one, other in combinations(others, 2)]
    effects = {effect_of(program, each, modes) for each in pairs if has_result(program, each)}
    found = variants(program, rules, modes, frozenset()).by_effect.keys()
    assert len(effects) > 1
    assert effects <= found


@pytest.mark.parametrize(
    "group",
    [
        "asm: 'v_cvt_f32_fp8 v0, v1', cases: [{in: {v1: 0x40}, out: {v0: 1.0}}]",
        "asm: 'v_cvt_f32_fp8 v0, v1', match: nan, cases: [{in: {v1: 0x80}, out: {v0: 0}}]",
    ],
)
@pytest.mark.parametrize("origin", ["{kind: model}", "{kind: simulator, simulator: mine}"])
def test_undefined_lets_any_answer_through_only_where_it_is_chosen(check, vectors, group, origin):
    path = vectors(group, "gfx942", origin)
    assert counts(check(path, {}, [7])) == (1, 0, 1)
    report = check(path, {}, [7], "--rule", "plain-widen=undefined")
    assert (counts(report), report["skipped"][-1]["reason"]) == ((0, 0, 0), "these rules give them no result")


@pytest.mark.parametrize("options", [(), ("--rule", "clamp-omod=refuse")])
def test_refuse_lets_no_answer_through(check, vectors, options):
    group = "asm: 'v_cvt_f32_fp8_e64 v0, v1 clamp', cases: [{in: {v1: 0x40}, out: {v0: 1.0}}]"
    assert check(vectors(group), {"clamp-omod": "ignored"}, [7], *options)["failed"] == 1


def test_a_result_that_no_choice_gives_excuses_no_other(check, vectors):
    assert counts(check(vectors(BOTH.replace("0xff7e", "0x1234")), {})) == (1, 0, 1)


def test_only_the_bits_under_the_mask_have_to_fit(check, vectors):
    path = vectors(BOTH + ", mask: {v0: 0xff}")
    assert counts(check(path, {}, [0x127F])) == (0, 1, 0)
    assert counts(check(path, {}, [0xFF7D])) == (1, 0, 1)


def test_under_match_nan_any_nan_fits_and_no_other_number(check, vectors):
    case = "{in: {v1: inf, v2: nan}, out: {v0: 0}, mask: {v0: 0xffff}, match: nan}"
    path = vectors(f"{PACK}, {CLAMPING}, cases: [{case}]", "gfx1201")
    assert counts(check(path, {}, [0x7F7E])) == (0, 1, 0)
    assert counts(check(path, {}, [0x7F7D])) == (1, 0, 1)
    assert counts(check(path, {}, [0x7E7E])) == (1, 0, 1)


def test_under_some_seed_the_answer_to_every_seed_has_to_fit(check, vectors):
    path = vectors(f"{SR}, {CLAMPING}, cases: [{{in: {{v1: inf}}, out: {{v0: 0x7e}}, match: some-seed}}]")
    assert counts(check(path, {"sr-infinity": "keep"})) == (0, 1, 0)
    assert counts(check(path, {"sr-infinity": "keep"}, [7], when="number == '4'")) == (1, 0, 1)


def test_in_an_unknown_mode_a_right_answer_in_the_other_mode_excuses_nothing(check, vectors):
    path = vectors(f"{PACK}, mode: unknown, cases: [{{in: {{v1: inf, v2: 0}}, out: {{v0: 0x7e}}}}]")
    assert counts(check(path, KEEP)) == (0, 1, 0)
    assert counts(check(path, KEEP, [7], when="mode >> 23")) == (1, 0, 1)


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ([0x7F, 0x7F, 0x38], (0, 2, 0)),
        ([0x7F, 0x7D, 0x38], (1, 1, 1)),
        ([0x7F, 0x7F, 0x39], (1, 2, 0)),
        ([0x7F, 0x7E, 0x38], (1, 1, 1)),
    ],
    ids=["one choice", "a lane fits none", "a settled lane is wrong", "a choice for each lane"],
)
def test_one_set_of_choices_has_to_give_every_lane(check, vectors, answer, expected):
    assert counts(check(vectors(LANES), {}, answer)) == expected
