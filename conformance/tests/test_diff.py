"""`vcvt_conformance.diff`, as a script, a notebook or a test calls it."""

import json
import os
import pickle
import subprocess
import sys
import threading
from functools import partial

import ml_dtypes
import numpy as np
import pytest

from vcvt import VcvtError, VcvtWarning
from vcvt.result import Status
from vcvt_conformance import DiffResult, diff
from vcvt_vectors.store import DATA

FNUZ, OCP, SEEDED = "mi300x:v_cvt_pk_fp8_f32", "gfx1201:v_cvt_pk_fp8_f32", "gfx1201:v_cvt_sr_fp8_f32"
AROUND_ONE = {"first": 1.0, "last": 0x3F9FFFFF}
BF16_NANS = 2 * 127

MODULE = """
import os
import ml_dtypes

def cast(x):
    return x.astype(ml_dtypes.float8_e4m3fn)

def dies(x):
    return os._exit(7) if (x.view("u4") == 0x3F812345).any() else cast(x)
"""


def typed(x, dtype=ml_dtypes.float8_e4m3fn):
    return x.astype(dtype)


def kinds(result):
    assert sum(each.count for each in result.diagnosis) == result.different
    return {each.kind: each.count for each in result.diagnosis}


@pytest.fixture
def module(write, tmp_path, monkeypatch):
    write(MODULE, "mine.py")
    monkeypatch.chdir(tmp_path)


def test_a_function_that_agrees():
    result = diff(FNUZ, lambda x: x.astype(ml_dtypes.float8_e4m3fnuz), source="bf16", equal_nan=True)
    assert isinstance(result, DiffResult)
    assert (result.inputs, result.different, result.diagnosis, result.ranges) == (1 << 16, 0, [], [])
    assert result.status is Status.PASS
    assert str(result).endswith("SAME on all 65,536 bf16 inputs, counting all NaNs as equal")
    result.raise_for_status()


def test_a_function_that_differs():
    result = diff(OCP, lambda x: typed((x.view("u4") & 0xFFF00000).view("f4")), **AROUND_ONE)
    assert result.ranges == [(0x3F880001, 0x3F8FFFFF, 0x39, 0x38), (0x3F980000, 0x3F9FFFFF, 0x3A, 0x39)]
    assert (result.status, kinds(result)) == (Status.FAIL, {"truncation": (1 << 20) - 1})
    with pytest.raises(AssertionError, match="B truncates toward zero"):
        result.raise_for_status()
    assert "B: &lt;lambda&gt;" in result._repr_html_()


@pytest.mark.parametrize(
    ("a", "b", "options", "flags"),
    [
        (FNUZ, OCP, {"source": "f16", "equal_nan": True}, "--from f16 --equal-nan"),
        (
            FNUZ,
            OCP,
            {"first": 0.5, "last": 0x3F8FFFFF, "ranges": 2},
            "--first 0.5 --last 0x3f8fffff --ranges 2",
        ),
        (SEEDED, "ck-host:e4m3", {"source": np.float16, "random_bits": 5}, "--from f16 --random-bits 5"),
        (*(DATA / "model" / arch / "v_cvt_f32_fp8.yaml" for arch in ("gfx942", "gfx950")), {}, ""),
    ],
)
def test_a_result_is_what_the_command_prints(cli, a, b, options, flags):
    result = diff(a, b, **options)
    assert result.different
    assert result.to_json() == json.loads(cli("diff", a, b, *flags.split(), "--json").out)
    assert f"{result}\n" == cli("diff", a, b, *flags.split()).out
    assert result.to_json()["status"] == "fail"


def test_a_result_can_be_pickled_if_its_callable_can():
    result = diff(OCP, partial(np.zeros_like, dtype=np.uint8), **AROUND_ONE)
    assert pickle.loads(pickle.dumps(result)).to_json() == result.to_json()


def test_a_callable_keeps_its_state_and_its_thread():
    class Counting:
        lock, threads, sizes = threading.Lock(), set(), []

        def __call__(self, x):
            self.threads.add(threading.get_ident())
            self.sizes.append(x.size)
            x[:], given = 0, x.copy()
            return typed(given)

    cast, steps = Counting(), []
    result = diff(cast, partial(typed), **AROUND_ONE, progress=lambda *step: steps.append(step))
    assert (result.different, cast.threads, steps[-1]) == (0, {threading.get_ident()}, (1 << 21, 1 << 21))
    assert sum(cast.sizes) > result.inputs
    assert [result.to_json()[side]["name"] for side in "ab"] == ["Counting", "typed"]


def test_two_callables_may_return_one_buffer():
    buffer = np.empty(1 << 18, ml_dtypes.float8_e4m3fn)

    def cast(mask, x):
        buffer[: x.size] = (x.view("u4") & mask).view("f4")
        return buffer[: x.size]

    result = diff(partial(cast, 0xFFFFFFFF), partial(cast, 0xFFF00000), **AROUND_ONE)
    assert kinds(result) == {"truncation": (1 << 20) - 1}


def test_a_callable_may_return_torch(torch):
    def cast(x):
        return torch.from_numpy(x).to(torch.float8_e4m3fnuz)

    assert diff(FNUZ, cast, source="bf16", equal_nan=True).different == 0


def test_a_callable_may_widen():
    def widen(codes):
        return codes.view(ml_dtypes.float8_e4m3fn).astype(np.float32)

    assert kinds(diff("gfx950:v_cvt_f32_fp8", widen)).keys() == {"nan"}
    assert diff("gfx950:v_cvt_f32_fp8", widen, equal_nan=True).different == 0


def test_a_callable_gets_the_seed_or_a_warning():
    def by_seed(x, random_bits):
        return typed(((x.view("u4") + (random_bits >> 12)) & 0xFFF00000).view("f4"))

    assert diff(SEEDED, by_seed, random_bits=0x9E3779B9, **AROUND_ONE).different == 0
    with pytest.warns(VcvtWarning, match="typed did not get the seed") as warned:
        diff(SEEDED, typed, random_bits=1, **AROUND_ONE)
    assert warned[0].filename == __file__
    assert diff(f"{SEEDED},random-bits=1", typed, **AROUND_ONE).different


def raising(error):
    def cast(x):
        if (x.view("u4") == 0x3F812345).any():
            raise error
        return typed(x)

    return cast


def test_a_callable_that_raises_is_named_with_its_input_and_its_own_error():
    error = ValueError("unlucky")
    with pytest.raises(VcvtError, match=r"on 0x3f812345 \(1.0088888\), cast raised ValueError") as raised:
        diff(OCP, raising(error), **AROUND_ONE)
    assert raised.value.__cause__ is error


def test_ctrl_c_in_a_callable_stays_ctrl_c():
    with pytest.raises(KeyboardInterrupt):
        diff(OCP, raising(KeyboardInterrupt()), **AROUND_ONE)


@pytest.mark.exhaustive
def test_a_spelled_function_beside_a_callable_still_runs_in_a_worker(module):
    assert diff(typed, "py:mine:cast", **AROUND_ONE, timeout=60).different == 0
    assert "mine" not in sys.modules
    with pytest.raises(VcvtError, match=r"on 0x3f812345 .* py:mine:dies exited with status 7"):
        diff(typed, "py:mine:dies", **AROUND_ONE)


@pytest.mark.parametrize("script", ["-", "script.py"], ids=["no file, as in a notebook", "a file"])
@pytest.mark.sampled(2)
@pytest.mark.exhaustive
def test_a_script_needs_no_main_guard(module, write, script):
    text = f"""
import sys, ml_dtypes
from vcvt_conformance import diff
print("begun")
def own(x):
    return x.astype(ml_dtypes.float8_e4m3fn)
print([diff("{OCP}", cast, first=1.0, last=1.01, threads=1).different for cast in (own, "py:mine:cast")])
print(sys.modules["__main__"].own is own)
"""
    write(text, "script.py")
    done = subprocess.run([sys.executable, script], input=text, capture_output=True, text=True, timeout=300)
    assert (done.stdout, done.stderr) == ("begun\n[0, 0]\nTrue\n", "")


@pytest.mark.parametrize(
    ("b", "options", "message"),
    [
        (typed, {"journal": "j"}, "typed runs in this process.*to use `journal`, put it in a module"),
        (typed, {"cluster": "scheduler.json"}, "no worker has it; to use `cluster`"),
        (typed, {"timeout": 5}, "nothing can stop it; to use `timeout`"),
        (lambda x: x, {}, "is float32, but 8-bit codes were expected.*`source` and `result`"),
        (lambda x: None, {}, "is None; return an array of 8-bit codes or floats"),
        (partial(typed, dtype=ml_dtypes.float8_e4m3), {}, "is float8_e4m3, a format that vcvt does not know"),
        (lambda: 0, {}, "raised TypeError"),
        ("py:__main__:cast", {}, "give cast itself"),
        (DATA, {}, "is a path and gfx1201:v_cvt_pk_fp8_f32 a cast"),
        (
            np.zeros(2),
            {},
            "each side is a cast's name such as 'gfx942:v_cvt_pk_fp8_f32', a callable or a path",
        ),
        ("", {}, "is empty"),
        (OCP, {"equal_nan": "no"}, "`equal_nan` must be True or False"),
        (OCP, {"random_bits": 0.5}, "a seed is 32 bits"),
        (OCP, {"random_bits": 1}, "`random_bits` applies to neither cast"),
        (OCP, {"scale": [1.0, 2.0]}, "`scale` takes one power of two"),
        (OCP, {"rules": ["narrow-nan"]}, "rules must map"),
        (OCP, {"source": "f17"}, "unknown format"),
        (OCP, {"first": -1}, "an int is bits"),
        (OCP, {"last": 1 << 32}, "wider than the 32 bits"),
        (OCP, {"last": [1]}, "`last` takes bits as an int"),
        (OCP, {"ranges": -1}, "`ranges` takes an integer"),
        (OCP, {"timeout": float("nan")}, "`timeout` takes a number of seconds"),
        (OCP, {"threads": 0}, "threads must be a positive integer"),
    ],
)
def test_bad_arguments(module, b, options, message):
    with pytest.raises(VcvtError, match=message):
        diff(OCP, b, **options)
    assert not os.path.exists("j")


def test_threads_do_nothing_for_a_callable():
    with pytest.warns(VcvtWarning, match="`threads` has no effect, since typed is given one call at a time"):
        diff(OCP, typed, first=1.0, last=1.0, threads=2)


def with_nan(code):
    return lambda x: np.where(np.isnan(x), code, typed(x).view(np.uint8))


def test_equal_nan_takes_a_nan_only_for_a_nan():
    assert kinds(diff(with_nan(0x7F), with_nan(0xFF), source="bf16")) == {"nan": BF16_NANS}
    assert diff(with_nan(0x7F), with_nan(0xFF), source="bf16", equal_nan=True).different == 0
    for number in (0x7E, 0x80):  # the second is NaN only in FNUZ
        assert kinds(diff(OCP, with_nan(number), source="bf16", equal_nan=True)) == {"nan": BF16_NANS}


@pytest.mark.parametrize(
    "dtype", [ml_dtypes.float8_e5m2, ml_dtypes.float8_e4m3fn, ml_dtypes.float8_e5m2fnuz], ids=str
)
def test_equal_nan_reads_each_side_in_its_own_format(dtype):
    x = (np.arange(1 << 16, dtype=np.uint32) << 16).view(np.float32)
    with np.errstate(all="ignore"):
        a, b = typed(x, ml_dtypes.float8_e4m3fnuz), typed(x, dtype)
        differs = (a.view(np.uint8) != b.view(np.uint8)) & ~(np.isnan(a) & np.isnan(b))
    for first, last in ((0, 0xFFFF), (0xFF00, 0xFFFF)):
        result = diff(
            FNUZ, partial(typed, dtype=dtype), source="bf16", equal_nan=True, first=first, last=last
        )
        assert result.different == differs[first : last + 1].sum()


def test_saturation_is_not_mistaken_for_the_nan_of_another_format():
    """FNUZ's -240 is OCP's NaN, and these inputs alone do not tell the two apart."""

    def saturating(x):
        return typed(np.clip(x, -240, 240), ml_dtypes.float8_e4m3fnuz)

    assert diff(FNUZ, saturating, source="bf16", equal_nan=True, first=0xD000, last=0xD0FF).different == 256


def test_equal_nan_is_part_of_a_journal(tmp_path):
    run = partial(diff, FNUZ, OCP, first=0x7FC00000, last=0x7FC000FF, journal=tmp_path / "j")
    assert [run(equal_nan=True).to_json()[key] for key in ("different", "equal_nan")] == [0, True]
    with pytest.raises(VcvtError, match="differs in whether all NaNs are equal"):
        run()


@pytest.mark.parametrize(
    "results",
    [
        "cases: [{out: {v0: X}}]",
        "sweep: {register: v1, bits: 32, first: 0x7fc00000, last: 0x7fc00000}, runs: [[0x7fc00000, X]]",
    ],
    ids=["case", "sweep"],
)
def test_equal_nan_in_captures_covers_only_what_a_conversion_wrote(write, results):
    def different(arch, v0, equal_nan=True):
        group = "asm: 'v_cvt_pk_fp8_f32 v0, v1, v2', in: {v0: 0xffffffff, v1: 0x7fc00000, v2: 0x7fc00000}, "
        text = f"schema: vcvt-vectors/1\narch: GPU\norigin: {{kind: model}}\ngroups: [{{{group}{results}}}]"
        a = write(text.replace("GPU", "gfx950").replace("X", "0xffffffff"), "a.yaml")
        b = write(text.replace("GPU", arch).replace("X", hex(v0)), "b.yaml")
        return diff(a, b, equal_nan=equal_nan).different

    assert (different("gfx950", 0xFFFF7F7F, False), different("gfx950", 0xFFFF7F7F)) == (1, 0)
    assert (different("gfx942", 0xFFFF8080), different("gfx942", 0xFFFF7F7F)) == (0, 1)
    assert [different("gfx950", v0) for v0 in (0xFFFF7E7F, 0xFFFF7F7E, 0x7FFFFFFF)] == [1, 1, 1]


@pytest.mark.exhaustive
def test_under_equal_nan_the_diagnosis_of_captures_counts_just_what_is_listed():
    paths = [DATA / "model" / arch / "v_cvt_pk_fp8_f32.yaml" for arch in ("gfx942", "gfx950")]
    exact, lenient = diff(*paths), diff(*paths, equal_nan=True)
    assert 0 < lenient.different < exact.different
    assert lenient.to_json()["unlisted"] == 0


@pytest.mark.exhaustive
def test_a_timeout_is_not_charged_to_a_library(tmp_path, monkeypatch):
    (tmp_path / "stuck.py").write_text("import time\ndef cast(x):\n    time.sleep(60)\n")
    monkeypatch.chdir(tmp_path)
    with pytest.raises(VcvtError, match="py:stuck:cast hangs"):
        diff("ml_dtypes:float8_e4m3fn", "py:stuck:cast", **AROUND_ONE, timeout=1e-4, threads=1)
