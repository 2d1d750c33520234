"""`vcvt diff`, as a user runs it."""

import json
import tracemalloc
from pathlib import Path

import pytest

from c_casts import build_casts
from vcvt_vectors.store import DATA

PACK = "gfx1201:v_cvt_pk_fp8_f32"
AROUND_ONE = ("--first", "1.0", "--last", "0x3f9fffff", "--threads", "1")

MODULE = """
import time
import ml_dtypes
import numpy as np

print("imported")

def typed(x):
    return x.astype(ml_dtypes.float8_e4m3fn)

def clips_in_place(x):
    return typed(np.clip(x, -448, 448, out=x)).view(np.uint8).astype(np.int64)

def truncates_by_seed(x, random_bits):
    return typed(((x.view(np.uint32) + (random_bits & 0xFFFFF)) & 0xFFF00000).view(np.float32))

def raises(x):
    if (x.view(np.uint32) == 0x3F812345).any():
        raise ValueError("\\x1b[31munlucky")
    return typed(x)

def slow(x):
    time.sleep(x.size / 200_000)
    return typed(x)

def floats(x):
    return x

def scalar(x):
    return int(x)
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    path = tmp_path_factory.mktemp("user")
    (path / "mine.py").write_text(MODULE)
    return path


@pytest.fixture(scope="module")
def library(cc, folder):
    build_casts(folder)


@pytest.fixture
def diff(cli, folder, monkeypatch):
    monkeypatch.chdir(folder)
    return lambda *arguments: cli("diff", *arguments)


def found(outcome):
    document = json.loads(outcome.out)
    assert outcome.status == (document["different"] > 0)
    assert sum(each["count"] for each in document["diagnosis"]) == document["different"]
    return document, {each["kind"]: each["count"] for each in document["diagnosis"]}


@pytest.mark.exhaustive
def test_two_instructions_over_every_input(diff):
    document, kinds = found(diff(PACK, "gfx950:v_cvt_pk_fp8_f32", "--fp16-ovfl", "--json"))
    assert (document["inputs"], kinds, document["a"]["origin"]) == (1 << 32, {"infinity": 2}, "model")
    assert document["ranges"] == [
        {"first": 0x7F800000, "last": 0x7F800000, "a": 0x7F, "b": 0x7E},
        {"first": 0xFF800000, "last": 0xFF800000, "a": 0xFF, "b": 0xFE},
    ]


def test_one_wrong_input_is_found_and_not_explained_away(library, diff):
    document, kinds = found(diff(PACK, "lib:casts.so:one_wrong", *AROUND_ONE, "--json"))
    assert kinds == {"unexplained": 1}
    assert document["ranges"] == [{"first": 0x3F8FFFFF, "last": 0x3F8FFFFF, "a": 0x39, "b": 0x38}]


def test_memory_is_bounded_where_every_input_differs(library, diff):
    arguments = ("sm_90:cvt.rn.satfinite.e4m3x2.f32", "lib:./casts.so:noise", "--last", "0x3ffffff", "--json")
    tracemalloc.start()
    document, kinds = found(diff(*arguments))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert list(kinds) == ["unexplained"]
    assert document["range_count"] == document["different"] > 0.99 * document["inputs"]
    assert (len(document["ranges"]), document["unlisted"]) == (4096, document["different"] - 4096)
    assert peak < 100e6


def test_a_python_function_may_print_change_its_argument_and_return_wide_integers(diff):
    document, kinds = found(diff(PACK, "py:mine:clips_in_place", "--from", "f16", "--json", "--threads", "1"))
    assert (document["inputs"], kinds) == (
        1 << 16,
        {"saturation": 2 * (0x7C00 - 0x5F41), "nan": 1023, "infinity": 2},
    )


def test_a_library_is_imported_in_the_workers_too(library, diff):
    assert diff("ml_dtypes:float8_e4m3fn", "lib:./casts.so:prints", "--first", "1", "--last", "1").status == 0


def test_a_python_function_gets_the_seed(diff):
    outcome = diff(
        "gfx1201:v_cvt_sr_fp8_f32",
        "py:mine:truncates_by_seed",
        "--random-bits",
        "0x80000001",
        *AROUND_ONE,
        "--json",
    )
    assert found(outcome)[1] == {"low-seed-bits": 2 * ((1 << 19) - 1)}


@pytest.mark.parametrize(
    "name", ["ml_dtypes", pytest.param("torch", marks=pytest.mark.tools), "numkong", "gfloat"]
)
def test_installed_libraries_both_ways(diff, name):
    pytest.importorskip(name)
    assert diff("gfx950:v_cvt_pk_bf8_f32", f"{name}:e5m2", *AROUND_ONE).status == 0
    assert diff("gfx950:v_cvt_f32_bf8", f"{name}:float8_e5m2", "--last", "0x7c").status == 0


@pytest.mark.parametrize(
    ("cast", "options", "status", "message"),
    [
        (
            "lib:./casts.so:crashes",
            (),
            4,
            "on 0x3f812345 (1.0088888), lib:./casts.so:crashes was killed by signal 6 (Abort",
        ),
        (
            "lib:./casts.so:hangs",
            ("--timeout", "2"),
            4,
            "on 0x3f812345 (1.0088888), lib:./casts.so:hangs hangs",
        ),
        ("lib:./casts.so:absent", (), 2, "exports no absent"),
    ],
)
def test_a_failing_c_function_is_named(library, diff, cast, options, status, message):
    test_a_failing_function_is_named(diff, cast, options, status, message)


@pytest.mark.parametrize(
    ("cast", "options", "status", "message"),
    [
        (
            "py:mine:raises",
            (),
            4,
            "on 0x3f812345 (1.0088888), py:mine:raises raised ValueError: \\x1b[31munlucky (",
        ),
        ("py:mine:slow", ("--timeout", "1"), 4, "raise --timeout"),
        ("py:mine:scalar", (), 2, "called as a Python function of a float32 array, raised TypeError"),
        ("py:mine:floats", (), 2, "the result of floats is float32, but 8-bit codes were expected"),
        ("py:mine:typd", (), 2, "has no typd (did you mean typed?)"),
        ("py:yours:cast", (), 2, "cannot import yours: ModuleNotFoundError"),
        ("lib:./mine.py:cast", (), 2, "cannot load"),
    ],
)
@pytest.mark.sampled(3)
def test_a_failing_function_is_named(diff, cast, options, status, message):
    outcome = diff(PACK, cast, *AROUND_ONE, *options)
    assert (outcome.status, outcome.out) == (status, "")
    assert message in outcome.err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((PACK, "gfx942:v_cvt_pk_fp8_f23"), "did you mean v_cvt_pk_fp8_f32"),
        ((PACK, "gfx942:v_cvt_pk_bf16_f32"), "gfx942 has no v_cvt_pk_bf16_f32"),
        ((PACK, "gfx90a:v_cvt_pk_fp8_f32"), "has no fp8"),
        ((PACK, "gfx942:"), "needs an instruction"),
        ((PACK, "ckhost:e4m3"), "did you mean ck-host"),
        ((PACK, "ck-host:fp8"), "e4m3fnuz on MI300"),
        ((PACK, "ck-host:e4m3,noclip"), "has no option 'noclip'; it has no-clip"),
        ((PACK, "numkong:e4m3fnuz"), "numkong has no fp8 FNUZ"),
        ((PACK, "gfx942:v_cvt_f32_fp8"), "narrows and gfx942:v_cvt_f32_fp8 widens"),
        ((PACK, "half"), "codes of different widths"),
        ((PACK, "gfx942:v_cvt_sr_fp8_f32"), "needs its seed operand"),
        ((PACK, PACK, "--random-bits", "1"), "--random-bits applies to neither cast"),
        (("ck-host:e4m3", "ck-device:e4m3", "--fp16-ovfl"), "--fp16-ovfl applies to neither cast"),
        ((PACK, "gfx950:v_cvt_scalef32_pk_fp8_f32", "--scale", "2"), "has no scale"),
        ((PACK, PACK, "--scale", "3"), "no power of two"),
        ((PACK, PACK, "--first", "-1", "--last", "1"), "lies past --last"),
        ((PACK, PACK, "--from", "f16", "--last", "0x10000"), "wider than the 16 bits"),
        (("gfx950:v_cvt_scalef32_pk_fp8_f16", "gfx950:v_cvt_scalef32_pk_fp8_bf16"), "takes bf16, not f16"),
        ((PACK, "py:mine.py:typed"), "a module's name"),
        ((PACK, "mine.py"), "mine.py is a path"),
        ((PACK, "sm_90:cvt.rn"), "it has cvt.rn.f16x2.e4m3x2"),
        (
            (PACK, f"capture:{DATA}/model/gfx942:v_cvt_sr_fp8_f32", "--random-bits", "5"),
            "it has recordings with: --random-bits",
        ),
    ],
)
def test_bad_spellings(diff, arguments, message):
    outcome = diff(*arguments)
    assert (outcome.status, outcome.out) == (2, "")
    assert message in outcome.err


def test_a_recorded_sweep_is_a_cast_and_keeps_its_label(diff):
    recorded = f"capture:{DATA}/model/gfx942:v_cvt_pk_bf8_f32"
    document, _ = found(diff(recorded, "mi300x:v_cvt_pk_bf8_f32", "--fp16-ovfl", "--from", "bf16", "--json"))
    assert (document["different"], document["a"]["origin"]) == (0, "model")


def test_recorded_sweeps_that_disagree_are_not_one_cast(diff, write):
    def widening(*runs):
        group = f"{{asm: 'v_cvt_f32_fp8 v0, v1', sweep: {{register: v1, bits: 8}}, runs: {list(runs)}}}"
        return f"schema: vcvt-vectors/1\narch: gfx942\norigin: {{kind: model}}\ngroups: [{group}]\n"

    first = write(widening([0, 0]), "cards/a.yaml")
    casts = f"capture:{first}:v_cvt_f32_fp8", f"capture:{first.parent}:v_cvt_f32_fp8"
    write(widening([0, 0], [9, 0]), "cards/b.yaml")
    assert diff(*casts).status == 0
    write(widening([0, 0], [9, 0x3F800000]), "cards/b.yaml")
    outcome = diff(*casts)
    assert outcome.status == 2
    assert "b.yaml:4 differ on the input 0x9" in outcome.err


def test_a_folder_of_several_captures_is_not_one_cast(diff):
    outcome = diff(f"capture:{Path(__file__).parent}/released/68da55c/written:v_cvt_f32_fp8", PACK)
    assert (outcome.status, "holds 2 captures; name one" in outcome.err) == (2, True)
