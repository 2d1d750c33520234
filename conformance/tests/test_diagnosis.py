"""The diagnosis of planted faults, over all inputs. Bisection stands in for the sweep, to save time."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bisected import bisected_runs
from c_casts import build_casts
from vcvt.isa import format_named
from vcvt_conformance.casts import CastSettings, Differences, Inputs, make_casts, results_of, runs_of
from vcvt_conformance.comparing import DiffOptions
from vcvt_conformance.comparing.casts import casts_result
from vcvt_conformance.diagnosis import diagnose
from vcvt_vectors.format import Span

OCP, FNUZ, SEEDED = "gfx1201:v_cvt_pk_fp8_f32", "gfx942:v_cvt_pk_fp8_f32", "gfx1201:v_cvt_sr_fp8_f32"
SEED = 0x9E3779B9
NANS = (1 << 24) - 2


@pytest.fixture(scope="module")
def library(cc, tmp_path_factory):
    return build_casts(tmp_path_factory.mktemp("casts"))


def compare(a, b, source=None, result=None, **settings):
    formats = (name and format_named(name) for name in (source, result))
    casts = make_casts([a, b], CastSettings(**settings), *formats)
    one, other = (replace(cast, table=bisected_runs(cast.convert, cast.source)) for cast in casts)
    inputs = Inputs(one.source, CastSettings(**settings).scale)
    span, options = Span(0, (1 << one.source.width) - 1), DiffOptions()
    diagnosis = diagnose(one, other, inputs, span, results_of)
    differences = Differences.none(len(diagnosis.causes), options.most_ranges)
    differences.compare(one.table, other.table, span, diagnosis.cells)
    result = casts_result(one, other, span, diagnosis, differences, options)
    assert result.different == differences.labels[:, 0].sum()
    return result


def kinds(*arguments, **settings):
    comparison, counts = compare(*arguments, **settings), {}
    for finding in comparison.diagnosis:
        counts[finding.kind] = counts.get(finding.kind, 0) + finding.count
    return counts


def both_signs(first, last):
    return 2 * (last - first + 1)


@pytest.mark.parametrize(
    ("instruction", "function", "expected"),
    [
        (OCP, "ocp", {}),
        (FNUZ, "fnuz", {}),
        ("gfx950:v_cvt_pk_bf8_f32", "e5m2", {}),
        (OCP, "ties_away", {"ties-away": 2 * 64}),  # above each even code from 0 to 0x7e
        (OCP, "tests_early", {"overflow-before-rounding": both_signs(0x43E00001, 0x43E80000)}),
        (OCP, "saturates", {"saturation": both_signs(0x43E80001, 0x7F7FFFFF)}),
        (OCP, "flushes", {"flushed-subnormals": both_signs(0x3A800001, 0x3C7FFFFF)}),
        (OCP, "unsigned_zero", {"negative-zero": 0x3A800001}),
        (FNUZ, "fnuz_signed_zero", {"negative-zero": 0x3A000001}),
        (OCP, "signed_nan", {"nan": NANS // 2}),
        (OCP, "clamps_inf", {"infinity": 2}),
        (
            OCP,
            "no_carry",
            {"lost-carry": 2 * (15 + 2) << 19},
        ),  # a subnormal's last place is twice as wide
        (FNUZ, "clamps_at_224", {"saturation": both_signs(0x43680001, 0x7F7FFFFF), "infinity": 2}),
        (OCP, "one_binade", {"unexplained": (1 << 22) - 4}),
    ],
)
def test_one_fault_gives_one_finding_with_its_exact_count(library, instruction, function, expected):
    assert kinds(instruction, f"lib:{library}:{function}") == expected
    assert kinds(f"lib:{library}:{function}", instruction) == expected


@pytest.mark.parametrize(
    ("instruction", "function", "expected"),
    [
        (OCP, "fnuz", {"fnuz-ocp"}),
        (FNUZ, "ocp", {"fnuz-ocp"}),
        (OCP, "e5m2", {"format"}),
        (OCP, "truncates", {"truncation"}),
        (OCP, "twice", {"double-rounding"}),
        (OCP, "stub", {"unexplained"}),
        (OCP, "by_hand", {"early-overflow", "saturation", "ties-away"}),
        (OCP, "fnuz_truncates", {"fnuz-ocp", "truncation"}),
        ("gfx950:v_cvt_pk_bf8_f32", "e5m2_many", {"ties-away", "flushed-subnormals", "saturation", "nan"}),
        (SEEDED, "top_seed", set()),
        (SEEDED, "low_seed", {"low-seed-bits"}),
        (SEEDED, "seeded_no_carry", {"lost-carry"}),
        (SEEDED, "ocp", {"stochastic"}),
        (f"{SEEDED},sr-rounding=wrap-nearest", "top_seed", {"lost-carry"}),
        (f"{SEEDED},sr-subnormal=wide-seed", "top_seed", {"stochastic"}),
    ],
)
def test_no_fault_is_taken_for_another(library, instruction, function, expected):
    seed = SEED if "_sr_" in instruction else None
    assert set(kinds(instruction, f"lib:{library}:{function}", random_bits=seed)) == expected


def test_a_fault_is_blamed_only_where_it_shows_in_both_formats(library):
    # From 248 to 464 only FNUZ overflows.
    assert kinds(OCP, f"lib:{library}:fnuz_saturates").keys() == {"fnuz-ocp", "infinity"}
    assert kinds(FNUZ, f"lib:{library}:saturates")["saturation"] == both_signs(0x43E80001, 0x7F7FFFFF)
    assert kinds(FNUZ, f"lib:{library}:unsigned_zero").keys() == {"fnuz-ocp"}


def test_a_seed_that_mimics_a_fixed_rounding(library):
    assert kinds(SEEDED, f"lib:{library}:low_seed", random_bits=0x80000).keys() == {"low-seed-bits"}


@pytest.mark.parametrize(
    ("function", "source", "hint"),
    [
        ("divides", None, "B seems to divide by 8 more"),
        ("gives_values", None, "B seems to return values, not codes"),
        ("stub", None, "B gave the same result"),
        ("ocp", "f16", "add ,from=f32"),
    ],
)
def test_hints_for_a_cast_unlike_any_other(library, function, source, hint):
    (finding,) = compare(OCP, f"lib:{library}:{function}", source).diagnosis
    assert (finding.kind, hint in finding.text) == ("unexplained", True)


def test_two_functions_need_no_format(library):
    comparison = compare(f"lib:{library}:fnuz_truncates", f"lib:{library}:fnuz")
    (finding,) = comparison.diagnosis
    assert (finding.kind, finding.text) == (
        "truncation",
        "A truncates toward zero, where B rounds to nearest even",
    )
    assert (
        finding.example_text == "0x3a000001 (0.0004882813) gives 0x00 (0.0) in A and 0x01 (0.0009765625) in B"
    )


@pytest.mark.parametrize(
    ("a", "b", "options", "expected"),
    [
        (FNUZ, "ck-host:e4m3fnuz,no-clip", {}, {"overflow-before-rounding", "flushed-subnormals"}),
        (FNUZ, "ck-device:e4m3fnuz", {}, {"saturation"}),
        (FNUZ, "ck-device:e4m3fnuz,no-clip", {}, set()),
        (FNUZ, "ml_dtypes:float8_e4m3fnuz", {"source": "bf16"}, set()),
        ("ck-host:e5m2", "ck-device:e5m2", {"source": "f16"}, {"nan", "infinity"}),
        (
            "ck-host:e4m3",
            "ck-device:e4m3",
            {"random_bits": SEED},
            {"low-seed-bits", "flushed-subnormals", "nan", "infinity"},
        ),
        ("gfx950:v_cvt_pk_bf16_f32", "hip_bfloat16", {}, {"nan"}),
        ("gfx950:v_cvt_pk_bf16_f32", "hip_bfloat16,truncate", {}, {"truncation", "nan"}),
        ("gfx950:v_cvt_scalef32_pk_fp8_f16", "gfx950:v_cvt_pk_fp8_f32", {}, set()),
        (
            "gfx950:v_cvt_scalef32_pk_fp4_f32",
            "gfx950:v_cvt_scalef32_sr_pk_fp4_f32",
            {"random_bits": 0, "scale": 3},
            {"stochastic"},
        ),
        ("gfx950:v_cvt_pk_fp8_f32,fp16-ovfl", f"{OCP},fp16-ovfl", {}, {"infinity"}),
        ("gfx942:v_cvt_f32_fp8", "gfx950:v_cvt_f32_fp8", {}, {"fnuz-ocp"}),
        ("gfx950:v_cvt_f32_bf8", "ck-host:e5m2", {}, {"nan", "infinity"}),
        ("gfx950:v_cvt_f32_fp8", "sm_90:cvt.rn.f16x2.e4m3x2", {}, {"nan"}),
        ("gfx950:v_cvt_f32_bf16", "hip_bfloat16", {}, {"nan"}),
        ("ck-host:e4m3", "gfloat:e4m3", {"result": "f32"}, {"nan"}),
        ("gfloat:e5m2,saturate", "ck-device:e5m2", {"source": "f16"}, {"nan", "infinity"}),
    ],
)
def test_libraries_and_other_formats(a, b, options, expected):
    assert set(kinds(a, b, **options)) == expected


def test_c_functions_of_other_types(library):
    assert kinds("gfx942:v_cvt_f32_fp8", f"lib:{library}:widens") == {"nan": 1}
    assert set(kinds("gfx950:v_cvt_f32_fp8", f"lib:{library}:widens")) == {"fnuz-ocp"}
    assert set(kinds("gfx950:v_cvt_scalef32_pk_bf8_f16", f"lib:{library}:top_byte")) == {"truncation", "nan"}
    assert kinds("hip_bfloat16,truncate", f"lib:{library}:top_half").keys() == {"nan"}


@given(
    st.lists(st.tuples(st.integers(0, 2), st.integers(0, 2), st.sampled_from([1, 2, 700])), min_size=1),
    st.data(),
)
def test_counts_and_ranges_do_not_depend_on_where_the_work_is_cut(runs, data):
    a, b = (
        np.repeat([run[side] for run in runs], [run[2] for run in runs]).astype(np.uint8) for side in (0, 1)
    )
    base, most = (1 << 32) - a.size, data.draw(st.integers(1, 6))
    expected = []
    for index in np.flatnonzero(a != b).tolist():
        if expected and expected[-1][1:] == (base + index - 1, a[index], b[index]):
            expected[-1] = (expected[-1][0], base + index, a[index], b[index])
        else:
            expected.append((base + index, base + index, a[index], b[index]))
    cuts = sorted({0, a.size, *data.draw(st.lists(st.integers(0, a.size), max_size=8))})
    whole = Differences.none(1, most)
    for start, stop in pairwise(cuts):
        part = Differences.none(1, most)
        tables = (runs_of(base + start, each[start:stop]) for each in (a, b))
        part.compare(*tables, Span(base + start, base + stop - 1))
        whole.extend(part)
    count = whole.labels[:, 0].sum()
    assert (count, whole.range_count, whole.ranges) == ((a != b).sum(), len(expected), expected[:most])
