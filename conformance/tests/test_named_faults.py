"""One fault has one name, whether it is met in a cast, a device under test, a capture or two captures."""

from dataclasses import replace

import ml_dtypes
import numpy as np
import pytest

from vcvt.asm import load_program
from vcvt.isa import find_target
from vcvt_conformance import check, diff
from vcvt_vectors.format import read_file, render
from vcvt_vectors.store import DATA
from wrong_emulators import FAULTS
from wrong_emulators.fault import Emulator, Fault

PACK, STOCHASTIC, WIDEN = "v_cvt_pk_fp8_f32", "v_cvt_sr_fp8_f32", "v_cvt_f32_fp8"


def vectors(instruction, arch="gfx942"):
    return DATA / "model" / arch / f"{instruction}.yaml"


@pytest.fixture
def thinned(tmp_path):
    """A shipped file with its cases of one lane, and its first sweep."""

    def write(instruction, arch="gfx942", change=lambda group: group, name="vectors"):
        file = read_file(vectors(instruction, arch))
        groups = [group for group in file.groups if group.cases and not group.partial_wave]
        groups.append(next(group for group in file.groups if group.sweep))
        path = tmp_path / f"{name}.yaml"
        path.write_text(render(replace(file, path=path, groups=tuple(map(change, groups)))))
        return path

    return write


def device(fault, arch="gfx942"):
    target = find_target(arch)
    emulator = Emulator(fault, target)
    return lambda request: emulator.run(
        load_program(request["asm"], target), request["registers"], request["mode"]
    )


def kinds(result):
    counts = {}
    for finding in result.to_json()["diagnosis"]:
        counts[finding["kind"]] = counts.get(finding["kind"], 0) + finding["count"]
        assert sum(finding["instructions"].values()) in (0, finding["count"])
    assert sum(counts.values()) == getattr(result, "mismatches", getattr(result, "different", None))
    return counts


def test_an_ocp_emulator_that_is_checked_as_gfx942_is_told_fnuz(thinned):
    result = check([thinned(PACK, name="a"), thinned(WIDEN)], dut=device(FAULTS["`fp8-format`: `ocp`"]))
    (finding,) = result.diagnosis
    assert (finding.kind, set(finding.instructions)) == ("fnuz-ocp", {PACK, WIDEN})
    assert kinds(result)
    assert str(result).startswith(
        f"fnuz-ocp: {result.mismatches:,} inputs\n  The reference uses fp8 FNUZ and"
    )


def test_a_case_that_takes_any_seed_gets_the_rule_that_the_others_show(thinned, tmp_path):
    case = "{in: {v1: 1.0625}, out: {v0: 0x41}}"
    path = tmp_path / "any-seed.yaml"
    path.write_text(
        "schema: vcvt-vectors/1\narch: gfx942\norigin: {kind: model}\n"
        f"groups: [{{asm: '{STOCHASTIC} v0, v1, v2', match: some-seed, cases: [{case}]}}]\n"
    )
    assert kinds(check(path, rules={"fp8-format": "ocp"})) == {"cases": 1}
    assert kinds(check([path, thinned(STOCHASTIC)], rules={"fp8-format": "ocp"}, quick=True)).keys() == {
        "fnuz-ocp"
    }


def test_three_faults_at_once_are_each_named_and_shown(thinned):
    names = "PK: ties go away from zero", "Modifiers: abs ignored", "Narrowing: fp8 overflow saturates"
    ties, no_abs, saturates = (FAULTS[name] for name in names)

    def convert(x):
        return saturates.convert(x) if x.position.below >= x.how.result.max_code else ties.convert(x)

    result = check(thinned(PACK), dut=device(Fault("", "", convert=convert, rebind=no_abs.rebind)))
    assert kinds(result).keys() == {"ties-away", "modifiers", "saturation"}
    for finding in result.diagnosis:
        assert f"{finding.example.file}:{finding.example.line} (model" in str(result)


@pytest.mark.parametrize(("arch", "strict"), [("gfx942", True), ("gfx1201", False)])
def test_a_rule_is_named_whether_it_is_settled_or_not(thinned, arch, strict):
    wide_seed = device(FAULTS["`sr-subnormal`: `wide-seed`"], arch)
    result = check(thinned(STOCHASTIC, arch), dut=wide_seed, strict=strict)
    assert kinds(result).keys() == {"sr-subnormal=wide-seed"}


def test_a_rule_that_gives_only_some_of_a_faults_results_is_not_named(thinned):
    """Under narrow-nan=keep-sign too, a positive NaN gives 0x7f."""
    result = check(thinned(PACK, "gfx1201"), dut=device(FAULTS["Narrowed NaN: is positive"], "gfx1201"))
    assert kinds(result).keys() == {"nan"}


def test_a_trait_that_fits_a_few_of_many_wrong_results_is_not_named():
    no_xor = device(FAULTS["Packed SR: shifts the seed without the XOR"], "gfx950")
    result = check(vectors("v_cvt_scalef32_sr_pk32_bf6_bf16", "gfx950"), dut=no_xor)
    assert kinds(result).keys() == {"cases"}


def test_noise_gets_no_name(thinned):
    right, random = device(Fault("", "")), np.random.default_rng(0)

    def noisy(request):
        answer = right(request)
        return {name: bits ^ (1 << int(random.integers(32))) for name, bits in answer.items()}

    for instruction in (PACK, STOCHASTIC, WIDEN):
        assert kinds(check(thinned(instruction), dut=noisy)).keys() <= {"cases", "other-bits"}


def test_one_wrong_case_is_located_and_not_named(tmp_path):
    group = f"{{asm: '{PACK} v0, v1, v2', cases: [{{in: {{v1: 1.0625, v2: 0}}, out: {{v0: 0x39}}}}]}}"
    path = tmp_path / "one.yaml"
    path.write_text(f"schema: vcvt-vectors/1\narch: gfx950\norigin: {{kind: model}}\ngroups: [{group}]\n")
    (finding,) = check(path).diagnosis
    assert (finding.kind, finding.example.a, finding.example.b) == ("cases", 0x39, 0x38)
    assert finding.text.endswith("a tie goes to the even code")


@pytest.mark.parametrize("name", ["Destination half: the rest zeroed", "PK: truncates"])
def test_a_device_a_capture_and_two_captures_name_a_fault_alike(thinned, name):
    emulator = Emulator(FAULTS[name], find_target("gfx942"))

    def recorded(group):
        def outputs(case):
            return emulator.run(group.program, group.inputs_of(case), group.mode)

        return replace(group, cases=tuple(replace(case, outputs=outputs(case)) for case in group.cases))

    def without_sweep(group):
        return (
            replace(group, sweep=replace(group.sweep, unstable=((0, 0xFFFFFFFF),))) if group.sweep else group
        )

    right = thinned(PACK, change=without_sweep, name="right")
    wrong = thinned(PACK, change=lambda group: recorded(without_sweep(group)), name="wrong")
    results = check(right, dut=device(FAULTS[name])), check(wrong, quick=True), diff(right, wrong)
    sides = [("model", "faulty"), ("faulty", "model"), ("model", "faulty")]
    found = [
        [(each.between(*names).text, each.count) for each in result.diagnosis]
        for result, names in zip(results, sides, strict=True)
    ]
    assert found[0] == found[1] == found[2]
    assert found[0][0][0].startswith("faulty ")


def halved(dtype):
    return lambda codes: codes.view(dtype).astype(np.float32) / 2


def test_a_decoder_that_gives_half_of_the_other_reads_fnuz_for_ocp():
    ocp, fnuz = halved(ml_dtypes.float8_e4m3fn), halved(ml_dtypes.float8_e4m3fnuz)
    (finding,) = diff(ocp, fnuz, source="e4m3", result="f32", last=0x7E).diagnosis
    assert (finding.kind, finding.count) == ("fnuz-ocp", 126)
    assert finding.text.startswith("B is half of A")
    # With the NaN codes in view, a halved OCP decoder is seen not to be FNUZ.
    assert kinds(diff("gfx950:v_cvt_f32_fp8", ocp, equal_nan=True)) == {"scale": 252}


def to_e4m3(values, limit):
    """It saturates from `limit` on."""
    values = values.astype(np.float32)
    with np.errstate(invalid="ignore"):
        return np.where(abs(values) >= limit, np.copysign(448, values), values).astype(
            ml_dtypes.float8_e4m3fn
        )


def test_a_cast_that_saturates_too_late():
    """As Triton 3.9's from f16 on gfx942: NaN from 464.25 to 479.75, and 448 above."""
    result = diff(lambda x: to_e4m3(x, 448), lambda x: to_e4m3(x, 480), source="f16", result="e4m3")
    assert kinds(result) == {"late-saturation": 2 * 63}
    assert result.diagnosis[0].text.startswith("B saturates too late")


def test_nans_that_become_numbers_are_counted_apart_from_those_that_stay_nans():
    def positive_nans_only(values):
        codes = to_e4m3(values, np.inf).view(np.uint8)
        return np.where(np.isnan(values) & np.signbit(values), 0, codes).astype(np.uint8)

    found = diff("gfx950:v_cvt_scalef32_pk_fp8_f16", positive_nans_only).diagnosis
    assert {each.text: each.count for each in found if each.kind == "nan"} == {
        "B turns a NaN into a number": 1023,
        "a NaN gives different bits": 1023,
    }


OCP, FNUZ = ml_dtypes.float8_e4m3fn, ml_dtypes.float8_e4m3fnuz


def test_a_decoder_that_reads_nan_as_480_is_not_taken_for_fnuz():
    def decode(codes):
        beyond = np.where(codes > 0x7F, -480, 480)
        return np.where(codes & 0x7F == 0x7F, beyond, codes.view(OCP).astype("f4")).astype("f4")

    assert kinds(diff(f"gfx950:{WIDEN}", decode)) == {"nan": 2}
    assert kinds(diff(f"gfx950:{WIDEN}", decode, last=0x7F)) == {"nan": 1}


@pytest.mark.parametrize(
    ("arch", "dtype", "factor", "words"),
    [("gfx950", OCP, 2, "multiplies its input by 2"), ("gfx942", FNUZ, 0.5, "divides its input by 2")],
)
def test_a_factor_of_two_is_not_taken_for_the_other_flavour(thinned, arch, dtype, factor, words):
    def scaled(values):
        return (values.astype("f4") * factor).astype(dtype)

    (finding,) = diff(f"{arch}:{PACK}", scaled, source="f16", equal_nan=True).diagnosis
    assert (finding.kind, finding.text.startswith(f"B {words}")) == ("scale", True)
    right = device(Fault("", ""), arch)

    def scaling(request):
        if request["asm"] != f"{PACK} v0, v1, v2":
            return {"unsupported": "another form"}
        registers = dict(request["registers"])
        for name in registers.keys() & {"v1", "v2"}:
            with np.errstate(all="ignore"):
                value = np.uint32(registers[name]).view("f4") * np.float32(factor)
            registers[name] = int(value.view("u4"))
        return right(request | {"registers": registers})

    assert kinds(check(thinned(PACK, arch), dut=scaling)).keys() == {"scale"}


def test_a_saturating_fnuz_cast_is_not_taken_for_a_factor_of_two():
    """On positive inputs, the two give the same codes."""
    result = diff(f"gfx950:{PACK}", lambda x: np.clip(x, -240, 240).astype(FNUZ), source="f16", last=1000.0)
    assert kinds(result).keys() == {"fnuz-ocp"}


@pytest.mark.parametrize("kept", [0x7F, 0xFE])
def test_a_stuck_bit_is_not_named_for_what_it_does_at_the_edges(thinned, kept):
    result = diff(f"gfx950:{PACK}", lambda x: x.astype(OCP).view("u1") & kept, source="f16")
    assert kinds(result).keys() <= {"unexplained", "nan", "infinity"}
    right = device(Fault("", ""), "gfx950")

    def stuck(request):
        mask = 0xFFFF0000 | kept * 0x0101
        mask = (mask << 16 | 0xFFFF) & 0xFFFFFFFF if "op_sel:[0,0,1]" in request["asm"] else mask
        return {name: bits & mask for name, bits in right(request).items()}

    assert kinds(check(thinned(PACK, "gfx950"), dut=stuck)).keys() == {"cases"}
