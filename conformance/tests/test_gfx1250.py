"""The harness on what came with gfx1250: a format without a sign, scale_sel, seed halves and high registers."""

from dataclasses import replace

import ml_dtypes
import numpy as np
import pytest
from hypothesis import find

import vcvt
from vcvt.isa import UE5M3, float_bits
from vcvt_conformance import check, diff, libraries
from vcvt_conformance.captures import fit_behaviour, read_captures
from vcvt_conformance.casts import CastSettings, make_casts
from vcvt_conformance.checking.wide_plans import wide_plan
from vcvt_conformance.testing import assert_bits_equal, codes, f32_values
from vcvt_conformance.transcode import transcode
from vcvt_vectors.format import read_file, render
from vcvt_vectors.store import DATA
from wrong_emulators import FAULTS
from wrong_emulators.naming import diagnosis

MODEL = DATA / "model" / "gfx1250"
PACK, STOCHASTIC = "v_cvt_pk_fp8_f32", "v_cvt_scalef32_sr_pk8_fp8_f32"
UNSIGNED = f"gfx1250:{PACK},clamp"
needs_e5m3 = pytest.mark.skipif(not hasattr(ml_dtypes, UE5M3.dtype), reason="this ml_dtypes has no UE5M3")


def kinds(result):
    counts = {}
    for finding in result.diagnosis:
        counts[finding.kind] = counts.get(finding.kind, 0) + finding.count
    return counts


@needs_e5m3
def test_ue5m3_differs_from_ml_dtypes_only_below_zero():
    result = diff(UNSIGNED, "ml_dtypes:ue5m3", source="f16")
    assert kinds(result) == {"negative-input": 0x7BFF}  # each finite f16 below zero
    assert "B gives NaN for an input below zero, where A drops the sign" in result.diagnosis[0].text
    (negative_zero,) = diff(f"{UNSIGNED},ue5m3-negative=nan", "ml_dtypes:float8_e5m3fnu", source="f16").ranges
    assert negative_zero == (0x8000, 0x8000, 0xFF, 0x00)


@needs_e5m3
def test_ue5m3_widens_as_ml_dtypes_does_but_for_the_sign_of_its_nan():
    casts = "gfx1250:v_cvt_f32_fp8,clamp", "ml_dtypes:ue5m3"
    assert kinds(diff(*casts)) == {"nan": 1}
    assert diff(*casts, equal_nan=True).status == "pass"


@pytest.mark.parametrize(
    ("other", "expected"),
    [
        (f"{UNSIGNED},ue5m3-negative=zero", {"negative-input", "infinity"}),
        (f"{UNSIGNED},fp16-ovfl", {"saturation", "infinity"}),
        (f"gfx1250:{PACK}", {"format"}),
        ("gfx1250:v_cvt_pk_bf8_f32", {"format"}),  # with as many exponent bits, but no flavour of it
    ],
)
def test_a_difference_from_ue5m3_gets_its_cause(other, expected):
    assert kinds(diff(UNSIGNED, other, source="bf16")).keys() == expected


def test_a_function_is_found_to_use_ue5m3():
    result = diff(f"gfx1250:{PACK}", lambda x: vcvt.quantize(x, "ue5m3", "gfx1250"), source="bf16")
    assert [finding.text for finding in result.diagnosis] == ["A uses fp8 OCP and B uses ue5m3"]


def test_clamp_changes_nothing_on_stepping_a0_and_no_other_form_takes_it():
    with pytest.warns(UserWarning, match="clamp has no effect on gfx1250-a0"):
        assert diff(f"gfx1250-a0:{PACK},clamp", f"gfx1250:{PACK}", source="bf16").status == "pass"
    for spelling in (f"gfx1201:{PACK},clamp", "gfx1250:v_cvt_pk_bf8_f32,clamp"):
        with pytest.raises(vcvt.VcvtError, match="has no option 'clamp'"):
            diff(spelling, UNSIGNED)


def test_libraries_without_ue5m3_refuse_it():
    for library in ("ck-host", "torch", "numkong", "gfloat", "triton"):
        with pytest.raises(vcvt.VcvtError, match=f"{library} has no ue5m3"):
            diff(UNSIGNED, f"{library}:ue5m3")
    with pytest.raises(vcvt.VcvtError, match="fmt must be"):
        libraries.ck_host(np.float32([1]), "ue5m3")


def test_an_instruction_of_another_target_says_which_have_it():
    with pytest.raises(vcvt.VcvtError, match=f"gfx950 has no {STOCHASTIC}; gfx1250 and gfx1250-a0 have"):
        diff(f"gfx950:{STOCHASTIC}", UNSIGNED)


def test_the_wide_narrowing_differs_from_gfx950s_only_for_inf_under_fp16_ovfl():
    casts = "gfx1250:v_cvt_scalef32_pk8_fp8_f32", "gfx950:v_cvt_scalef32_pk_fp8_f32"
    assert diff(*casts, source="bf16", scale=4).status == "pass"
    assert kinds(diff(*casts, source="bf16", scale=4, fp16_ovfl=True)) == {"infinity": 2}


def test_a_cast_with_seed_halves_is_the_element_that_takes_the_top_half():
    (cast,) = make_casts([f"gfx1250:{STOCHASTIC}"], CastSettings(random_bits=0x8000FFFF))
    values = np.uint32([0x3F880000, 0x3F87FFFF])  # a tie, and just below it
    given = {f"v{number}": values for number in range(2, 10)} | {"v10": 0x8000FFFF, "v11": float_bits(1.0)}
    words = vcvt.execute(f"{STOCHASTIC} v[0:1], v[2:9], v10, v11", "gfx1250", given)["v0"]
    assert cast.seed == 0x80000000
    assert cast.convert(values.copy()).tolist() == (words >> 8 & 0xFF).tolist() == [0x39, 0x38]


@pytest.mark.parametrize("option", ["", ",clamp", ",clamp,fp16-ovfl"])
def test_a_recorded_sweep_is_chosen_by_clamp(option):
    recorded = f"capture:{MODEL / PACK}.yaml:{PACK}{option}"
    assert diff(recorded, f"gfx1250:{PACK}{option}", source="bf16").status == "pass"


def test_a_recorded_element_has_its_own_half_of_the_seed():
    recorded = f"capture:{MODEL / STOCHASTIC}.yaml:{STOCHASTIC}"
    with pytest.raises(vcvt.VcvtError, match="0x79b90000"):
        diff(recorded, f"gfx1250:{STOCHASTIC}", random_bits=0x9E3779B9)
    options = {"random_bits": 0x79B90000, "scale": 2.0**-127, "first": 0, "last": 0xFFFFFF}
    assert diff(recorded, f"gfx1250:{STOCHASTIC}", **options).status == "pass"


def test_stepping_a0_is_told_from_b0_by_its_rule():
    result = check(MODEL / f"{PACK}.yaml", like="gfx1250-a0", quick=True)
    assert kinds(result) == {"clamp-format=ue5m3": result.mismatches}


def test_a_mismatch_says_where_the_scale_came_from(tmp_path):
    file = read_file(MODEL / "v_cvt_scale_pk8_f32_fp4.yaml")
    groups = tuple(group for group in file.groups if group.note == "scale_sel")
    (path := tmp_path / "vectors.yaml").write_text(render(replace(file, groups=groups)))
    result = check(path, rules={"scale-sel-layout": "own-lane"})
    assert kinds(result) == {"scale-sel-layout=tables": result.mismatches}
    assert "by scale_sel, the model's scale is byte 0 in lane 16" in str(result)


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("`scale_sel`: the other half of the wave holds them", "from the other half of the wave"),
        ("Seed halves: the halves are swapped", "swaps the halves of the seed"),
        ("Banks: are ignored", "fit no known fault, and use VGPRs above v255"),
    ],
)
@pytest.mark.sampled(3)
def test_a_fault_of_the_new_forms_is_put_in_words(fault, words):
    (finding,) = diagnosis(FAULTS[fault])[2]
    assert words in finding.text


def test_a_capture_shows_its_plain_conversions_apart_from_ue5m3_and_the_f16_forms():
    names = PACK, "v_cvt_pk_fp8_f16", "v_cvt_f32_fp8", "v_cvt_f16_fp8"
    (capture,) = read_captures([MODEL / f"{name}.yaml" for name in names], None)
    behaviour = fit_behaviour(capture)
    found = [each for traits in behaviour.traits.values() for each in traits.values()]
    assert [(each.instructions, each.format.name) for each in found] == [
        ([PACK], "fp8 OCP"),
        (["v_cvt_f32_fp8"], "fp8 OCP"),
    ]
    assert all(each.findings["This account fits"].startswith("all ") for each in found)
    assert [target.name for target in behaviour.nearness.nearest] == ["gfx1250"]


def test_a_wide_plan_sweeps_the_bits_that_the_first_element_reads():
    assert wide_plan("seeds", "gfx1250", STOCHASTIC).sweep.outer[1:] == (16, 0)
    scales = wide_plan("scales", "gfx1250-a0")
    assert (scales.group.asm.split()[0], scales.sweep.outer[1:]) == ("v_cvt_scalef32_pk8_fp8_f32", (8, 23))
    with pytest.raises(vcvt.VcvtError, match="cannot test"):
        wide_plan("seeds", "gfx1250-a0", "v_cvt_sr_fp8_f32,clamp")


def test_the_helpers_for_tests_know_that_ue5m3_has_no_sign():
    assert find(codes("ue5m3"), UE5M3.is_nan) == 0xFF
    assert find(f32_values("ue5m3", "gfx1250"), lambda value: 100_000 < value < 120_000)
    with pytest.raises(AssertionError, match=r"0x7f \(1\.875\) +0xff \(nan\)"):
        assert_bits_equal(np.uint8([0x7F]), np.uint8([0xFF]), fmt="ue5m3", equal_nan=True)


@pytest.mark.parametrize("to", ["mi455x", "gfx1250-a0"])
def test_a_checkpoint_for_gfx1250_is_ocp(tmp_path, to):
    np.save(tmp_path / "w.npy", np.uint8([0x40, 0x80]))
    transcode(tmp_path / "w.npy", tmp_path / "out.npy", to, method="round", formats="e4m3fnuz")
    assert np.load(tmp_path / "out.npy").view(np.uint8).tolist() == [0x38, 0xFF]
