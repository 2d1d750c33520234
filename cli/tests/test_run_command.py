"""`vcvt run`, `vcvt rules` and `vcvt --help`."""

import io
import json
import subprocess
import sys

import pytest

PACK = "v_cvt_pk_fp8_f32 v0, v1, v2"


def registers(cli, *arguments, arch="gfx950"):
    outcome = cli("run", *arguments, "--arch", arch, "--json")
    assert outcome.status == 0, outcome.err
    return json.loads(outcome.out)["registers"]


@pytest.mark.parametrize(
    ("arguments", "result"),
    [
        ((PACK, "v0=0xDEADBEEF", "V1=448", "v2=-2e0"), 0xDEADC07E),
        ((PACK, "v1=-0", "v2=0x3f800000"), 0x3880),
        ((PACK, "v1=-inf", "v2=nan"), 0xFFFF),
        ((PACK, "v1=1000", "v2=0", "--fp16-ovfl"), 0x7E),
        ((PACK, "v1=1000", "v2=0", "--mode", "0x8000f0"), 0x7E),
        ((PACK, "v1=nan", "v2=0", "--rule", "narrow-nan=keep-sign"), 0x7F),
        ((PACK, "v0=5", "v1=1", "v2=0", "--inactive"), 5),
        (("v_cvt_sr_fp8_f32 v0, v1, v2", "v1=1.0625", "v2=2147483648"), 0x39),
        (("v_cvt_f32_fp8 v0, v1 src0_sel:BYTE_2", "v1=3"), 0x40400000),
        ((r"v_mov_b32 v1, s4\n\tv_cvt_pk_fp8_f32 v0, v1, 0", "s4=2"), 0x40),
    ],
)
def test_a_decimal_is_a_value_of_the_operands_type(cli, arguments, result):
    assert registers(cli, *arguments)["v0"] == result


@pytest.mark.parametrize(
    "code",
    [
        "00 00 a2 d2 01 05 02 00",
        "0x0000A2D201050200",
        "[0x00,0x00,0xa2,0xd2,0x01,0x05,0x02,0x00]",
        "D2A20000 00020501",
    ],
)
def test_machine_code_in_hex(cli, code):
    assert registers(cli, code, "v1=1", "v2=2") == {"v0": 0x4038}


def test_a_listing_on_standard_input(cli, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(f"s_nop 0\r\n{PACK}\r\n".encode("utf-16"))))
    assert registers(cli, "-", "v1=1", "v2=2") == {"v0": 0x4038}


@pytest.mark.usefixtures("published_evidence")
def test_all_targets_side_by_side(cli):
    outcome = cli("run", PACK, "v1=inf", "v2=1", "--arch", "all", "--fp16-ovfl")
    rows = [line.split() for line in outcome.out.splitlines() if " = " in line]
    results = {row[0]: row[row.index("=") + 1] for row in rows}
    assert results == {
        "gfx942": "0x0000407f",
        "gfx950": "0x0000387e",
        "gfx1200": "0x0000387f",
        "gfx1201": "0x0000387f",
        "gfx1250": "0x0000387e",
        "gfx1250-a0": "0x0000387e",
        "gfx1170": "0x0000387f",
    }
    assert "Model output" in outcome.out
    assert "on gfx942 the model assumes pk-infinity=saturate" in outcome.out
    assert "For the evidence, add --explain." in outcome.out
    assert "on gfx1201 the model assumes" not in outcome.out


def test_targets_that_refuse_are_shown_beside_the_others(cli):
    outcome = cli("run", "v_cvt_f32_fp8 v0, v1 byte_sel:1", "v1=0x3800", "--arch", "all", "--json")
    targets = json.loads(outcome.out)["targets"]
    assert (outcome.status, targets["gfx1201"]["registers"]) == (0, {"v0": 0x3F800000})
    assert "src0_sel:BYTE_1" in targets["gfx942"]["error"]


@pytest.mark.usefixtures("published_evidence")
def test_explain_shows_inputs_neighbours_rule_evidence_and_kept_bits(cli):
    arguments = (
        "run",
        "v_cvt_pk_fp8_f32 v0, -v1, v2 op_sel:[0,0,1]",
        "v0=0xdeadbeef",
        "v1=1.0625",
        "v2=inf",
        "--fp16-ovfl",
    )
    text = cli(*arguments, "--arch", "gfx1201", "--explain").out
    for expected in (
        "-v1: 0xbf880000 = -1.0625 (before modifiers: 0x3f880000 = 1.0625)",
        "0xb8 = -1.0 and 0xb9 = -1.125",
        "a tie goes to the even code",
        "results captured on hardware: https://github.com/bjacob/goc",
        "rule pk-infinity=keep: settled on gfx1201",
        "mask 0x0000ffff of the old 0xdeadbeef",
    ):
        assert expected in text
    text = cli(*arguments, "--arch", "gfx950", "--explain").out
    assert "rule pk-infinity=saturate: unsettled on gfx950" in text
    assert "vcvt has no hardware result of this instruction on gfx950" in text
    assert "captured" not in text.partition("rule pk-infinity")[2]
    assert (
        "contradicted on gfx1201"
        in cli(*arguments, "--arch", "gfx1201", "--explain", "--rule", "pk-infinity=saturate").out
    )


def test_warnings_go_to_standard_error(cli):
    outcome = cli("run", f"{PACK} op_sel:[0,0,0,1]", "v1=1", "v2=2", "v9=0", "--arch", "gfx950", "--json")
    assert json.loads(outcome.out)["registers"] == {"v0": 0x4038}
    assert "writes the low half" in outcome.err
    assert "does not use v9" in outcome.err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((PACK, "v1=1"), "missing source register v2"),
        ((PACK, "v1=1", "v2=3f800000"), "write 0x3f800000"),
        ((PACK, "v1=1", "v2=1e39"), "out of range"),
        ((PACK, "v1=1", "v1=2"), "repeated"),
        ((PACK, "v1"), "REG=VALUE"),
        ((PACK, "v1=1", "v2=1", "--rule", "ties"), "NAME=CHOICE"),
        ((PACK, "v1=1", "v2=1", "--mode", "1.5"), "32 bits of the MODE register"),
        (("v_cvt_sr_fp8_f32 v0, v1, v2", "v1=1", "v2=0.5"), "a seed is 32 bits"),
        (("v_cvt_f32_fp8 v0, v1", "v1=17"), "no value of fp8 OCP"),
        (("v_cvt_f32_fp8 v0, v1 clamp", "v1=1"), "is unknown"),
        (("00 00 a2 d",), "two hex digits"),
        (("[bold]\x1b[2J",), r"[bold]\x1b[2J"),
    ],
)
def test_bad_input_exits_with_2(cli, arguments, cause):
    outcome = cli("run", *arguments, "--arch", "gfx950")
    assert (outcome.status, outcome.out) == (2, "")
    assert cause in outcome.err


@pytest.mark.usefixtures("published_evidence")
def test_rules_lists_choices_and_status(cli):
    rule = json.loads(cli("rules", "--json").out)["rules"]["pk-infinity"]
    assert rule["targets"]["gfx942"] == {"default": "saturate", "status": "unsettled"}
    assert rule["targets"]["gfx1201"] == {"default": "keep", "status": "settled"}
    assert "plain-widen" in cli("rules", "--arch", "mi300x").out
    assert "plain-widen" not in cli("rules", "--arch", "rdna4").out


@pytest.mark.parametrize(
    "arguments",
    [["--help"], ["check", "--help"], ["run", PACK, "v1=1", "v2=2", "--arch", "all", "--explain"]],
)
def test_numba_is_not_imported(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "vcvt_cli", *arguments]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "vcvt.isa" in imports
    assert "numba" not in imports
    assert "llvmlite" not in imports


def test_evidence_is_cited_only_for_what_hardware_showed(cli):
    def explained(*arguments):
        return cli("run", PACK, "v2=1.0625", *arguments, "--arch", "gfx1201", "--explain").out.split(
            "\nrule "
        )[0]

    assert "results captured on hardware" in explained("v1=nan")
    assert "results captured on hardware" not in explained("v1=nan", "--mode", "0xf1")
    contradicted = explained("v1=nan", "--rule", "narrow-nan=keep-sign")
    assert "results captured on hardware" not in contradicted
    assert "which hardware results from that GPU contradict" in contradicted


@pytest.mark.usefixtures("published_evidence")
def test_what_no_hardware_result_shows_is_said_without_explain(cli):
    outcome = cli("run", PACK, "v1=inf", "v2=nan", "--arch", "all")
    assert "on gfx950 this is only the model's prediction" in outcome.out
    assert "no result from that GPU that confirms it for Inf or NaN" in outcome.out
    assert "gfx942 has no" not in outcome.out
    assert "gfx1201 has no" not in outcome.out


def test_hex_without_its_prefix_gets_a_warning(cli):
    outcome = cli(
        "run", "v_cvt_sr_fp8_f32 v0, v1, v2", "v1=1", "v2=80000000", "--mode", "800000", "--arch", "gfx950"
    )
    assert "write 0x80000000" in outcome.err
    assert "write 0x800000 " in outcome.err


def test_explain_shows_the_scale_and_each_seed_step(cli):
    program = "v_prng_b32 v2, v2\\nv_cvt_scalef32_sr_pk_fp4_f16 v0, v1, v2, v3"
    text = cli("run", program, "v1=2.5", "v2=0xa0000000", "v3=3", "--arch", "gfx950", "--explain").out
    for part in ("XORs in 0xc5", "divides by 2^1", "the scaled input, 1.25,", "0x400000c5;", "0x8000018a;"):
        assert part in text


def test_a_listing_of_too_many_values_is_refused_before_it_is_parsed(cli):
    wide = "V_CVT_SCALEF32_PK32_F32_FP6_E64 v[0:31], v[32:37], v38 ; a comment\n"
    outcome = cli("run", f"{wide * 1600}s_nop 0\nlabel: {PACK} not_a_modifier", "--arch", "gfx950")
    assert (outcome.status, "gives 51,202 values, which is over the limit" in outcome.err) == (2, True)
