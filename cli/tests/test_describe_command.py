"""`vcvt describe`."""

import re
import subprocess
import sys

import pytest

from vcvt import VcvtError, VcvtWarning
from vcvt.isa import CONVERSIONS, TARGETS, UNMODELLED_CONVERSIONS
from vcvt_reports import describe


@pytest.mark.parametrize(
    ("arguments", "titles"),
    [
        (["V_CVT_F32_FP8_sdwa"], ["v_cvt_f32_fp8"]),
        (["__builtin_amdgcn_cvt_pk_bf8_f32"], ["v_cvt_pk_bf8_f32"]),
        (["llvm.amdgcn.prng.b32"], ["v_prng_b32"]),
        (["__builtin_amdgcn_cvt_f32_fp8_e5m3"], ["v_cvt_f32_fp8"]),
        (["V_CVT_SCALEF32_PK8_FP8_F32_e64"], ["v_cvt_scalef32_pk8_fp8_f32"]),
        (["e5m3"], ["ue5m3"]),
        (["gfx1251"], ["gfx1250 (MI455X)"]),
        (["gfx1250-strict"], ["gfx1250-a0 (MI455X, stepping A0)"]),
        (["fp8"], ["fp8 FNUZ", "fp8 OCP"]),
        (["bf8", "--arch", "mi300x"], ["bf8 FNUZ"]),
        (["torch.float8_e5m2"], ["bf8 OCP"]),
        (["1000"], ["fp8 FNUZ"]),
        (["AMD Instinct MI355X"], ["gfx950 (MI355X)"]),
        (["gfx942:sramecc+:xnack-"], ["gfx942 (MI300X)"]),
        (["Radeon AI PRO R9700"], ["gfx1201 (RX 9070)"]),
        (["RX 7900 XTX"], ["gfx110x (RDNA3)"]),
        (["gfx1030"], ["gfx103x (RDNA2)"]),
        (["mi100"], ["gfx908 (CDNA1)"]),
    ],
)
def test_names(cli, arguments, titles):
    status, out, err = cli("describe", *arguments, "--markdown")
    assert (status, re.findall(r"^# (.*)", out, re.MULTILINE), err) == (0, titles, "")
    assert not re.search(r"!\[|\]\((?!https://)", out), "it refers to a file"


def test_the_terminal_gets_the_pictures_facts_as_plain_text(cli):
    out = cli("describe", "v_cvt_f32_fp8", "--arch", "gfx1201").out
    assert re.search(r"byte_sel:2 +v1\[23:16\] +v0 ", out)
    assert re.search(r"25:16 +OPCODE +0111101100 +0x1ec", out)
    assert "model output" in out
    assert not re.search(r"`|\*\*|\]\(|&nbsp;|--arch gfx9|src0_sel", out)
    number = re.search(r"llvm-project\s+#80502\s+(\[\d+\])", out)[1]
    assert f"{number} https://github.com/llvm/llvm-project/pull/80502" in out


def test_the_function_gives_what_the_command_prints(cli):
    description = describe("fp8", arch=["mi300x", "mi355x"])
    assert f"{description}\n" == cli("describe", "fp8").out
    assert description.to_markdown() == cli("describe", "fp8", "--markdown").out
    assert re.findall(r"<h1>(.*)</h1>", description._repr_html_()) == ["fp8 FNUZ", "fp8 OCP"]
    assert describe(1000) == describe("fp8", "gfx942")
    with pytest.warns(VcvtWarning, match="gfx942 has no v_prng_b32"):
        describe("v_prng_b32", ["gfx942", "gfx950"])
    with pytest.raises(VcvtError, match="leave `arch` out"):
        describe("mi300x", "gfx950")
    with pytest.raises(VcvtError, match="None is not the name"):
        describe(None)


@pytest.mark.parametrize("target", TARGETS, ids=lambda target: target.name)
def test_each_target_alone(cli, target):
    for instruction in [each for each in CONVERSIONS if each.exists_on(target)][::4]:
        status, out, _ = cli("describe", instruction.name, "--arch", target.name, "--markdown")
        assert (status, set(re.findall(r"--arch ([\w-]+)", out))) == (0, {target.name})


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["v_cvt_pk_fp8_f23"], "did you mean v_cvt_pk_fp8_f32"),
        (["2xpk16"], "did you mean v_cvt_scalef32_2xpk16_fp6_f32 or v_cvt_scalef32_2xpk16_bf6_f32?"),
        (["scalef32"], "or one of 73 more?"),
        (["e4m3fnzu"], "e4m3fnuz"),
        (["mi300z"], "did you mean mi300"),
        (["gfx1310"], "not yet modelled"),
        (["cvt_pk_fp8_f32_e5m3", "--arch", "gfx1250-a0"], "does not convert ue5m3"),
        (["cvt_pk_bf8_f32_e5m3"], "is no conversion instruction"),
        (["v_prng_b32", "--arch", "mi300x"], "gfx942 has no v_prng_b32; it exists on gfx950"),
        (["fp4", "--arch", "rdna4"], "does not convert fp4"),
        (["mi300x", "--arch", "gfx950"], "leave --arch out"),
        ([""], "try a name such as"),
        (["\x1b[2J\n"], r"'\x1b[2J\n' is no conversion"),
    ],
)
def test_refusals(cli, arguments, message):
    status, out, err = cli("describe", *arguments)
    assert (status, out) == (2, "")
    assert message in err


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("v_cvt_pkrtz_f16_f32", "v_cvt_pkrtz_f16_f32 is a real instruction"),
        ("V_CVT_PK_U8_F32_e64", "v_cvt_pk_u8_f32 is a real instruction"),
        ("s_cvt_f16_f32", "s_cvt_f16_f32 is a real instruction"),
        ("float8_e4m3b11fnuz", "have the layouts e2m1"),
        ("tf32", "try a name"),
    ],
)
def test_nothing_is_offered_in_place_of_what_is_not_modelled(cli, name, message):
    status, _, err = cli("describe", name)
    assert (status, message in err, "did you mean" in err) == (2, True, False)


def test_llvm_knows_each_instruction_that_is_called_real(llvm):
    assert UNMODELLED_CONVERSIONS.isdisjoint(each.name for each in CONVERSIONS)
    listing = "\n".join(["v_cvt_pk_fp8_f23", *UNMODELLED_CONVERSIONS])
    command = ["llvm-mc-22", "-triple=amdgcn", "-mcpu=gfx950"]
    errors = subprocess.run(command, input=listing, capture_output=True, text=True, check=False).stderr
    assert re.findall(r":(\d+):\d+: error: invalid instruction", errors) == ["1"]


def test_it_needs_neither_the_extra_nor_numba():
    blocked = ["sphinx", "matplotlib", "furo", "myst_parser", "numba"]
    script = f"import sys; sys.modules |= dict.fromkeys({blocked}); from vcvt_cli.commands.application import app\n"
    script += (
        "for name in ('v_cvt_sr_fp8_f32', 'fp4', 'mi300x'): app(['describe', name], standalone_mode=False)"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")
    assert "gfx942 (MI300X)\n" in done.stdout
