"""`explain`, `explain_all` and `list_rules`, and that the commands print what they give."""

import json
import math

import numpy as np
import pytest

import vcvt

PACK = "v_cvt_pk_fp8_f32 v0, v1, v2"


@pytest.mark.usefixtures("published_evidence")
def test_an_explanation_holds_the_result_its_steps_and_its_rules():
    arguments = {"registers": {"v1": 1.0625, "v2": math.inf}, "mode": vcvt.Mode(fp16_ovfl=True)}
    unsettled, settled = (vcvt.explain(PACK, arch, **arguments) for arch in ("mi355x", "gfx1201"))
    assert (unsettled.arch, unsettled.registers) == ("gfx950", {"v0": 0x7E38})
    assert unsettled.deciding_rules["pk-infinity"] == ("saturate", "unsettled", {"keep": {"v0": 0x7F38}})
    assert unsettled.assumptions == {"pk-infinity": "saturate"}
    assert "infinity-under-ovfl" in unsettled.unconfirmed
    [step] = unsettled.steps
    assert (step.title, ("  decided by", "a tie goes to the even code") in step.rows) == (PACK, True)
    assert (settled.deciding_rules["pk-infinity"].status, settled.assumptions) == ("settled", {})


@pytest.mark.parametrize("value", [0x3800, np.uint16(0x3800), np.array(0x3800), "0x3800", "1", "1.0"])
def test_text_is_a_value_of_the_operands_type_and_an_int_is_bits(value):
    assert vcvt.explain("v_cvt_f32_fp8 v0, v1 byte_sel:1", "rdna4", {"V1": value}).registers == {
        "v0": 0x3F800000
    }


def test_an_inactive_lane_has_no_steps():
    explanation = vcvt.explain(
        vcvt.assemble(PACK, "gfx950"), "gfx950", {"v0": 5, "v1": 1.0, "v2": 0}, active=False
    )
    assert (explanation.registers, explanation.steps, explanation.unconfirmed) == ({"v0": 5}, [], [])


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"registers": {"v1": [1.0, 2.0], "v2": 0}}, "v1 is an array"),
        ({"registers": {"v1": None, "v2": 0}}, "v1 is None"),
        ({"registers": None}, "missing source register v1, v2"),
        ({"registers": ["v1"]}, "registers must map"),
        ({"program": None}, "a program is assembly text"),
        ({"arch": "all"}, "unknown GPU"),
        ({"active": "no"}, "`active` must be True or False"),
        ({"mode": "0xf0"}, "mode must be"),
        ({"rules": {"ties": "even"}}, "unknown rule"),
    ],
)
def test_bad_arguments_are_refused(changes, cause):
    with pytest.raises(vcvt.VcvtError, match=cause):
        vcvt.explain(**{"program": PACK, "arch": "gfx950", "registers": {"v1": 1.0, "v2": 0}} | changes)


def test_all_targets_warn_once_and_of_a_rule_only_if_none_has_it():
    with pytest.warns(vcvt.VcvtWarning, match="does not use v9") as caught:
        vcvt.explain_all(PACK, {"v1": 1.0, "v2": 0, "v9": 0}, rules={"pair-modifiers": "low"})
    assert [each.filename for each in caught] == [__file__]


@pytest.mark.parametrize(
    ("call", "line"),
    [
        (
            lambda: vcvt.explain(PACK, "mi300x", {"v1": 300.0, "v2": 0}),
            ("run", PACK, "v1=300", "v2=0", "--arch", "mi300x", "--explain"),
        ),
        (
            lambda: vcvt.explain_all("v_prng_b32 v0, v1", {"v1": 7}),
            ("run", "v_prng_b32 v0, v1", "v1=7", "--arch", "all", "--explain"),
        ),
        (lambda: vcvt.list_rules(["mi300x", "rdna4"]), ("rules", "--arch", "gfx942", "--arch", "gfx1201")),
    ],
)
def test_the_command_prints_the_functions_result(cli, call, line):
    result = call()
    assert cli(*line).out == f"{result}\n".replace("rules={'NAME': 'CHOICE'}", "--rule NAME=CHOICE")
    assert json.loads(cli(*line, "--json").out) == result.to_json()
    assert "gfx942" in result._repr_html_()
