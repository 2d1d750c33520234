"""`vcvt launch`, and compiled kernels and listings as casts of `vcvt diff`."""

import json

import numpy as np
import pytest

from kernel_kit import assembly, compile_triton

# Of (input, output, count). It has no clamp.
CAST = """
    s_load_dword s4, s[0:1], 0x10
    v_lshl_add_u32 v0, s2, 6, v0
    v_cmpx_gt_u32 vcc, s4, v0
    v_lshlrev_b32 v1, 2, v0
    global_load_dword v1, v1, s[8:9]
    v_cvt_pk_fp8_f32 v1, v1, v1
    global_store_byte v0, v1, s[10:11]
"""
AROUND_240 = ("--first", "0x43700000", "--last", "0x43800000")
LAUNCH = ("launch", "cast.s", "--grid", 1, "--block", 64)


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch, write):
    monkeypatch.chdir(tmp_path)
    write(assembly(CAST, arguments="pp4"), "cast.s")
    np.save("x.npy", np.float32([1, 240, 300]))


def test_it_writes_only_the_arrays_that_changed(cli, tmp_path):
    stamp = (tmp_path / "x.npy").stat().st_mtime_ns
    status, out, _ = cli(*LAUNCH, "x.npy", "y.npy:uint8[3]", 3)
    assert (status, np.load("y.npy").tolist()) == (0, [64, 127, 128])
    assert "ran on the model of gfx942" in out
    assert (tmp_path / "x.npy").stat().st_mtime_ns == stamp
    np.save("y.npy", np.full(3, 9, np.uint8))
    answer = json.loads(cli(*LAUNCH, "x.npy", "y.npy", 2, "--json").out)
    assert (answer["origin"], answer["written"], answer["fault"]) == ("model", ["y.npy"], None)
    assert np.load("y.npy").tolist() == [64, 127, 9]


def test_a_fault_exits_with_1_and_changes_no_file(cli):
    np.save("y.npy", np.zeros(2, np.uint8))
    status, out, err = cli(*LAUNCH, "x.npy", "y.npy", 3, "--json")
    fault = json.loads(out)["fault"]
    assert (status, fault["lane"], fault["argument"]) == (1, 2, 2)
    assert "No file was changed" in err
    assert np.load("y.npy").tolist() == [0, 0]


def test_a_negative_number_is_an_argument(cli):
    status, _, err = cli(*LAUNCH, "x.npy", "y.npy:uint8[64]", "-1")
    assert status == 1
    assert "at byte 12 of argument 1" in " ".join(err.split())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["x.npy"], "takes 3 arguments"),
        (["x.npy", "absent.npy", 3], "cannot read absent.npy"),
        (["x.npy", "y.npy:fp8[3]", 3], "such as uint8 for fp8"),
        (["x.npy", "x.npy:uint8[3]", 3], "earlier argument"),
        (["x.npy", "y.npy:uint8[3]", "three"], "'three' is no option, number"),
        (["x.npy", "y.npy:uint8[3]", 3, "--strct"], "'--strct' is no option"),
        (["x.npy", 5, 3], "is a pointer"),
        (["x.npy", "y.npy:uint8[3]", 3, "--grid", "1;2"], "--grid takes one to three counts"),
        (["x.npy", "y.npy:uint8[3]", 3, "--kernel", "other"], "other"),
        (["x.npy", "y.npy:uint8[3]", 3, "--arch", "gfx1201"], "gfx1201"),
    ],
)
def test_bad_arguments_exit_with_2_and_write_nothing(cli, tmp_path, arguments, cause):
    status, _, err = cli(*LAUNCH, *arguments)
    assert status == 2
    assert cause in " ".join(err.split())
    assert sorted(each.name for each in tmp_path.iterdir()) == ["cast.s", "x.npy"]
    assert np.load("x.npy").tolist() == [1, 240, 300]


def test_a_kernel_equals_the_instruction_that_it_wraps(cli):
    status, out, _ = cli("diff", "mi300x:v_cvt_pk_fp8_f32", "kernel:cast.s,block=64", *AROUND_240)
    assert status == 0
    assert "on the model of gfx942" in " ".join(out.split())


def test_a_kernel_that_leaves_output_unwritten_is_refused(cli):
    status, _, err = cli(
        "diff", "mi300x:v_cvt_pk_fp8_f32", "kernel:cast.s,block=64,per-group=128", *AROUND_240
    )
    assert status == 2
    assert "leaves some of its output unwritten" in " ".join(err.split())


@pytest.mark.parametrize(
    ("shift", "options", "cause"),
    [(2, ["--from", "bf16"], "add from=f32"), (1, [], "one input changes another's result")],
)
def test_a_kernel_of_another_source_format_is_refused(cli, write, shift, options, cause):
    write(assembly(CAST.replace("v1, 2, v0", f"v1, {shift}, v0"), arguments="pp4"), "cast.s")
    status, _, err = cli("diff", "kernel:cast.s,block=64", "ml_dtypes:e4m3fnuz", *options)
    assert status == 2
    assert cause in " ".join(err.split())


def test_tritons_own_cast_takes_the_other_casts_gpu(cli, triton):
    status, out, _ = cli("diff", "mi300x:v_cvt_pk_fp8_f32", "triton:e4m3fnuz", *AROUND_240, "--json")
    answer = json.loads(out)
    assert (status, answer["b"]["origin"], answer["different"]) == (1, "model", 0x43800000 - 0x43780000 + 1)
    assert "on the model of gfx942" in answer["b"]["title"]


def test_a_listing_with_a_clamp_differs_where_the_instruction_overflows(cli, write):
    write(
        "v_max_f32 v1, 0xc3700000, v1\nv_min_f32 v1, 0x43700000, v1\nv_cvt_pk_fp8_f32 v1, v1, v1", "clamp.s"
    )
    status, out, _ = cli("diff", "mi300x:v_cvt_pk_fp8_f32", "asm:clamp.s", *AROUND_240, "--json")
    assert status == 1
    assert "overflow" in out


@pytest.mark.parametrize(
    ("arch", "source", "result", "peer", "count"),
    [
        ("gfx942", "f16", "e4m3", "gfx950", 126),
        ("gfx942", "e4m3", "bf16", "gfx950", 2),
        ("gfx950", "f16", "e4m3fnuz", "gfx942", 2),
    ],
)
def test_diff_finds_tritons_faults(cli, write, triton, arch, source, result, peer, count):
    """Each is where Triton's cast for one GPU departs from its cast for the other."""
    casts = [
        f"kernel:{write(compile_triton('cast', each, [source, result]).asm['hsaco'], each)},per-group=1024"
        for each in (peer, arch)
    ]
    status, out, _ = cli("diff", *casts, "--from", source, "--to", result, "--equal-nan", "--json")
    assert (status, json.loads(out)["different"]) == (1, count)
