"""The helpers for other projects' tests: the comparison, the strategies and the example."""

import re
import subprocess
import sys
from pathlib import Path
from random import Random

import ml_dtypes
import numpy as np
import pytest
from hypothesis import Phase, find, given, settings
from hypothesis import strategies as st
from hypothesis.errors import NoSuchExample

import vcvt
from vcvt_conformance.libraries import ck_host
from vcvt_conformance.testing import assert_bits_equal, codes, f32_arrays, f32_values, seeds

EXAMPLE = Path(__file__).parents[2] / "examples" / "test_my_cast.py"
DEFAULT_EXAMPLES = settings.get_profile("default").max_examples


def floats(*words):
    return np.uint32(words).view(np.float32)


def failure(*arguments, **options):
    with pytest.raises(AssertionError) as raised:
        assert_bits_equal(*arguments, **options)
    return str(raised.value)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (floats(0x7F800001, 0x80000000), np.uint32([0x7F800001, 0x80000000])),
        (floats(0x7F800001)[0], 0x7F800001),
        (np.float32([1.5, -0.0, np.nan]), [1.5, -0.0, float("nan")]),
        (np.array([[1.0, 2.0]], ">f4").T, np.float32([[1.0], [2.0]])),
        (np.array([1.0], ml_dtypes.float8_e4m3fn), b"\x38"),
        (np.array([1.0], ml_dtypes.bfloat16), [1.0]),
        (np.int8(-1), 0xFF),
        (0.1, 0.1),
    ],
)
def test_equal_bits_pass_and_a_changed_bit_fails(one, other):
    assert_bits_equal(one, other)
    assert_bits_equal(other, one)
    changed = np.array(one)
    changed.view(f"u{changed.itemsize}")[...] ^= 1
    assert "bits differ" in failure(changed, other)


@pytest.mark.parametrize(
    ("actual", "expected", "message"),
    [
        (np.float32(0.0), -0.0, "0x00000000 (0.0)  0x80000000 (-0.0)"),
        (floats(0x7FC00000), floats(0x7F800001), "0x7fc00000 (quiet nan)  0x7f800001 (signalling nan)"),
        (np.uint8([1, 1]), 1, "the shape (2,), but expected has ()"),
        ([], [], "nothing was compared"),
        (np.uint8([1]), np.uint16([1]), "another width"),
        (np.float32(0), np.float64(0), "another width"),
        (np.float16(0), ml_dtypes.bfloat16(0), "the same bits are other values"),
        (np.uint8([0]), [256], "expected holds 0x100, but actual is uint8"),
        (np.uint8(0), 0.0, "Python floats"),
        (np.float32(0.1), 0.1, "cannot hold exactly"),
        (np.float16("inf"), 1e9, "cannot hold exactly"),
    ],
)
def test_nothing_passes_by_accident(actual, expected, message):
    assert message in failure(actual, expected)


def test_a_failure_shows_the_first_few_differences():
    x = np.float32([[1.0, 448.0, 449.0, 450.0], [451.0, 452.0, 453.0, -454.0]])
    actual, expected = ck_host(x, "e4m3", clip=False), vcvt.quantize(x, "fp8", "gfx950")
    assert failure(actual, expected, inputs={"x": x, "seed": np.uint32(7)}, fmt="fp8", arch="mi355x") == (
        "bits differ in 6 of 8 (fp8 OCP)\n"
        "index   x                   seed        actual      expected\n"
        "[0, 2]  0x43e08000 (449.0)  0x00000007  0x7f (nan)  0x7e (448.0)\n"
        "[0, 3]  0x43e10000 (450.0)  0x00000007  0x7f (nan)  0x7e (448.0)\n"
        "[1, 0]  0x43e18000 (451.0)  0x00000007  0x7f (nan)  0x7e (448.0)\n"
        "[1, 1]  0x43e20000 (452.0)  0x00000007  0x7f (nan)  0x7e (448.0)\n"
        "[1, 2]  0x43e28000 (453.0)  0x00000007  0x7f (nan)  0x7e (448.0)\n"
        "and 1 more"
    )


def test_a_format_that_the_results_are_not_in_fails():
    ocp = np.zeros(1, ml_dtypes.float8_e4m3fn)
    assert "but fmt is fp8 FNUZ" in failure(ocp, ocp, fmt="fp8", arch="gfx942")
    assert "but fmt is f16" in failure(np.uint8(0), 0, fmt="f16")


def test_torch_tensors(torch):
    x = torch.tensor([1.0, -0.0], requires_grad=True)
    assert_bits_equal(x.bfloat16(), np.array([1.0, -0.0], ml_dtypes.bfloat16))
    assert_bits_equal(x.to(torch.float8_e5m2), [1.0, -0.0])
    assert "0x80000000 (-0.0)  0x8000 (-0.0)  0x0000 (0.0)" in failure(x.bfloat16(), [1.0, 0.0], inputs=x)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: assert_bits_equal(None, None), "no array"),
        (lambda: assert_bits_equal(True, True), "not bool"),
        (lambda: assert_bits_equal([1], [1], inputs=[1.0, 2.0]), "does not broadcast"),
        (lambda: assert_bits_equal([1], [1], arch="gfx942"), "a format is a name"),
        (lambda: f32_values("fp8"), "give arch too"),
        (lambda: f32_values("e4m3", "gfx942"), "does not convert fp8 OCP"),
        (lambda: f32_arrays("fp4", "gfx942"), "does not convert fp4"),
        (lambda: codes("f32"), "cannot be f32"),
        (lambda: codes("bf166"), "did you mean bf16"),
    ],
)
def test_bad_input_is_refused(call, message):
    with pytest.raises(vcvt.VcvtError, match=message):
        call()


def right(x):
    return vcvt.quantize(x, "fp8", "gfx950")


def ties_away(x):
    x = np.asarray(x, np.float32)
    return right(np.where(np.isfinite(x), (x.view(np.uint32) | 1).view(np.float32), x))


def overflow_before_rounding(x):
    return np.where(np.abs(x) > 448, right(x) | 0x7F, right(x))


def lost_negative_zero(x):
    return np.where(x == 0, 0, right(x))


def flushed_subnormals(x):
    return np.where(right(x) & 0x78, right(x), right(x) & 0x80)


def is_caught(fault):
    return lambda x: (fault(x) != right(x)).any()


def finds(strategy, fault, run):
    options = settings(max_examples=DEFAULT_EXAMPLES, phases=[Phase.generate])
    try:
        find(strategy, is_caught(fault), settings=options, random=Random(run))
    except NoSuchExample:
        return False
    return True


def simplest(strategy, condition):
    return find(
        strategy, condition, settings=settings(max_examples=300, phases=[Phase.generate, Phase.shrink])
    )


def draws(strategy, count):
    seen = []

    @settings(max_examples=count)
    @given(strategy)
    def record(value):
        seen.append(value)

    record()
    return seen


@pytest.mark.parametrize("strategy", [f32_values, f32_arrays])
@pytest.mark.parametrize(
    "fault", [ties_away, overflow_before_rounding, lost_negative_zero, flushed_subnormals]
)
def test_planted_faults_are_found_in_the_default_number_of_examples(strategy, fault):
    assert sum(finds(strategy("fp8", "gfx950"), fault, run) for run in range(5)) >= 4


@pytest.mark.parametrize("fault", [ties_away, overflow_before_rounding, flushed_subnormals])
def test_plain_floats_usually_miss_them(fault):
    """They do try -0."""
    assert sum(finds(st.floats(width=32), fault, run) for run in range(5)) <= 3


def test_failures_shrink_to_simple_values():
    assert simplest(f32_values("e4m3"), lambda x: True) == 1.0
    assert simplest(f32_values("e4m3"), is_caught(ties_away)) == 1.0625
    assert simplest(f32_arrays("e4m3"), is_caught(ties_away)).tolist() == [1.0625]


@pytest.mark.parametrize(
    ("fmt", "arch", "dtype"),
    [
        ("fp8", "gfx942", "float8_e4m3fnuz"),
        ("bf8", "gfx942", "float8_e5m2fnuz"),
        ("fp8", "gfx1201", "float8_e4m3fn"),
        ("e5m2", None, "float8_e5m2"),
        ("fp6", "gfx950", "float6_e2m3fn"),
        ("bf6", "gfx950", "float6_e3m2fn"),
        ("fp4", "gfx950", "float4_e2m1fn"),
        ("f16", "gfx942", "float16"),
        ("bf16", None, "bfloat16"),
    ],
)
@pytest.mark.sampled(4)
def test_every_kind_of_input_and_code_is_drawn(fmt, arch, dtype):
    info = ml_dtypes.finfo(dtype)
    with np.errstate(invalid="ignore"):
        values = np.arange(1 << info.bits, dtype=f"u{info.dtype.itemsize}").view(dtype).astype(np.float64)
    grid = np.unique(np.abs(values[np.isfinite(values)]))
    grid = np.append(grid, 2 * grid[-1] - grid[-2])
    ties = np.float32((grid[:-1] + grid[1:]) / 2).view(np.uint32)
    words = np.array(draws(f32_values(fmt, arch), 600)).view(np.uint32)
    magnitudes = set((words & 0x7FFFFFFF).tolist())
    for kind in (ties, ties - 1, ties + 1, ties[: 1 << info.nmant], ties[-1:], ties[-1:] - 1):
        assert magnitudes.intersection(kind.tolist())
    assert {0, 0x80000000, 0x7F800000, 0xFF800000} <= set(words.tolist())
    assert {word >> 22 for word in magnitudes if word > 0x7F800000} == {0x1FE, 0x1FF}  # signalling, quiet
    drawn = values[draws(codes(fmt, arch), 200)]
    assert {0.0, grid[1], grid[-2]} <= set(np.abs(drawn).tolist())
    assert [test(drawn).any() for test in (np.isnan, np.isinf)] == [
        test(values).any() for test in (np.isnan, np.isinf)
    ]


def test_a_single_signalling_nan_survives():
    found = simplest(f32_values("e4m3"), lambda x: 0x7F800000 < x.view(np.uint32) < 0x7FC00000)
    assert_bits_equal(found, 0x7F800001)


def test_shapes_and_finite_values():
    arrays = np.array(draws(f32_arrays("bf16", shape=(20, 5), allow_nan=False, allow_infinity=False), 40))
    assert (arrays.shape[1:], arrays.dtype) == ((20, 5), np.float32)
    assert np.isfinite(arrays).all()


def test_seeds_reach_both_sides_of_a_carry_and_the_whole_range():
    drawn = draws(seeds(), 200)
    assert {0, 0x7FFFFFFF, 0x80000000, 0xFFFFFFFF} <= set(drawn)
    assert {seed >> 30 for seed in drawn} == {0, 1, 2, 3}


def test_only_the_strategies_need_hypothesis():
    code = """
import sys
sys.modules["hypothesis"] = None
import vcvt
from vcvt_conformance import testing
testing.assert_bits_equal(1.0, 1.0)
for name, *arguments in [["f32_values", "f16"], ["f32_arrays", "f16"], ["codes", "f16"], ["seeds"]]:
    try:
        getattr(testing, name)(*arguments)
    except vcvt.VcvtError as error:
        print(error)
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert done.stdout.count("vcvt[testing]") == 4, done.stderr


@pytest.mark.exhaustive
def test_the_example_passes_and_shows_a_planted_fault(tmp_path):
    text = EXAMPLE.read_text()
    (tmp_path / "test_right.py").write_text(text)
    (tmp_path / "test_wrong.py").write_text(
        text.replace(" & (code > 0)", "").replace("deadline=None", "phases=['generate'], deadline=None")
    )
    command = [sys.executable, "-m", "pytest", "-q", "--hypothesis-seed=0"]
    output = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False).stdout
    assert "1 failed, 1 passed" in output
    assert "FAILED test_wrong.py" in output
    assert re.search(r"0x80 \(nan\) +0x00 \(0.0\)", output)
    assert "raise AssertionError" not in output


@pytest.mark.parametrize(
    ("one", "nan", "number", "options"),
    [
        (floats(0x7F800001), floats(0xFFC00000), floats(0x7F800000), {}),
        (floats(0x7F800001), np.uint32([0xFFC00000]), np.uint32([0x7F800000]), {}),
        (np.float64([np.nan]), np.uint64([0xFFF0000000000001]), np.float64([np.inf]), {}),
        (np.uint8([0x80]).view(ml_dtypes.float8_e4m3fnuz), [float("nan")], [0.0], {}),
        (np.uint8([0x7F]).view(ml_dtypes.float8_e4m3fn), [0xFF], [0x80], {}),
        (np.uint8([0x7D]), np.int8([-1]), np.uint8([0x7C]), {"fmt": "e5m2"}),
        (np.uint32([0x7F]), [0xFF], [0x17F], {"fmt": "fp8", "arch": "mi355x"}),
    ],
)
def test_equal_nan_takes_a_nan_for_any_nan_and_for_nothing_else(one, nan, number, options):
    failure(one, nan, **options)
    for pair in ((one, nan), (nan, one)):
        assert_bits_equal(*pair, equal_nan=True, **options)
    for pair in ((one, number), (number, one)):
        assert "bits differ in 1 of 1" in failure(*pair, equal_nan=True, **options)


def test_equal_nan_needs_a_format_and_leaves_the_sign_of_zero():
    with pytest.raises(vcvt.VcvtError, match="give their format as fmt"):
        assert_bits_equal(np.uint8([0x7F]), np.uint8([0xFF]), equal_nan=True)
    assert "bits differ" in failure(np.float32(0.0), np.float32(-0.0), equal_nan=True)
