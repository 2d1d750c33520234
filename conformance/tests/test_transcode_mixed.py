"""Checkpoints that mix fp8 with other formats; skipping, dry runs, and following the command's advice."""

import ast
import json
import os
import re
import shlex

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from checkpoints import E4M3, E4M3_FNUZ, E8M0, SCALE, WEIGHT, load, raw, refusal, same, save
from vcvt import VcvtError
from vcvt_conformance.transcode import transcode
from vcvt_conformance.transcode.tensors import matching

DENSE = {"dense.weight": WEIGHT, "dense.weight_scale": SCALE}
NIBBLES = np.full((2, 16), 0x80, np.uint8)  # as fp8, this is the code that must change
WORDS = NIBBLES.view(np.int32)
E4M3_SCALES, EXPONENTS = np.full((2, 2), 448, E4M3), np.full((2, 1), 127, np.uint8)
HALVES = np.ones((2, 1), np.float16)

PACKED = {
    "modelopt-nvfp4": {
        "e.weight": NIBBLES,
        "e.weight_scale": E4M3_SCALES,
        "e.weight_scale_2": SCALE,
        "e.input_scale": SCALE,
    },
    "modelopt-fused-experts": {
        "e.up": NIBBLES,
        "e.up_weight_scale": E4M3_SCALES,
        "e.up_weight_scale_2": SCALE,
        "e.up_input_scale": SCALE,
    },
    "compressed-tensors-nvfp4": {
        "e.weight_packed": NIBBLES,
        "e.weight_scale": E4M3_SCALES,
        "e.weight_zero_point": np.zeros((2, 2), E4M3),
        "e.weight_global_scale": SCALE,
        "e.input_global_scale": SCALE,
    },
    "compressed-tensors-int4": {"e.weight_packed": WORDS, "e.weight_scale": HALVES},
    "gpt-oss": {"e.up_blocks": NIBBLES.reshape(2, 1, 16), "e.up_scales": EXPONENTS},
    "quark-mxfp4": {"e.weight": NIBBLES, "e.weight_scale": EXPONENTS},
    "deepseek": {"e.weight": NIBBLES.view(np.int8), "e.scale": EXPONENTS.view(E8M0)},
    "deepseek-u8": {"e.weight": NIBBLES, "e.scale": EXPONENTS.view(E8M0)},
    "awq-gptq": {"e.qweight": WORDS, "e.qzeros": WORDS, "e.scales": HALVES},
    "another-name-for-the-scale": {"e.qweight": NIBBLES.view(np.int8), "e.wscales": E4M3_SCALES},
    "bitsandbytes": {"e.weight": NIBBLES, "e.weight.absmax": SCALE},
    "int8": {"e.weight": NIBBLES.view(np.int8), "e.weight_scale": SCALE, "e.input_scale": SCALE},
}
each_packed = pytest.mark.parametrize("packed", PACKED.values(), ids=PACKED)
FILE = ("in", "-o", "out", "--to", "fnuz")


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def changed(tmp_path):
    """The names of the tensors that differ between the files `in` and `out`."""

    def compare():
        old, new = load(tmp_path / "in"), load(tmp_path / "out")
        return {name for name in old if not same(old[name], new[name])}

    return compare


def hints(text):
    """The options that a message offers, other than those with a placeholder."""
    found = re.findall(r"(--scale|--from|--activation-scale) ('[^']+'|\S+=\w+)", text)
    return [(option, *shlex.split(value)) for option, value in found if not re.search("SCALE|FORMAT", value)]


@each_packed
@pytest.mark.parametrize(("weight", "to"), [(WEIGHT, "fnuz"), (WEIGHT.astype(E4M3_FNUZ), "ocp")])
def test_only_the_fp8_layer_changes(tmp_path, changed, packed, weight, to):
    save(tmp_path / "in", DENSE | {"dense.weight": weight} | packed)
    assert (transcode("in", "out", to).warnings, changed()) == ([], {*DENSE})
    assert (transcode("in", "out", to, method="round").warnings, changed()) == ([], {"dense.weight"})


@each_packed
def test_the_advice_on_input_scales_spares_other_layers(cli, tmp_path, changed, packed):
    others = {"dense.input_scale": SCALE, "attn.k_scale": SCALE, "logit_scale": SCALE}
    save(tmp_path / "in", DENSE | others | packed)
    [hint] = hints(cli("transcode", *FILE).out)
    outcome = cli("transcode", *FILE, *hint)
    assert (outcome.status, changed(), hints(outcome.out)) == (0, {*DENSE, "dense.input_scale"}, [])
    assert ("passed over 'e.input_scale'" in outcome.err) == ("e.input_scale" in packed)


@each_packed
def test_no_pattern_reaches_a_packed_weight_or_its_scales(tmp_path, changed, packed):
    save(tmp_path / "in", DENSE | packed)
    transcode("in", "out", "fnuz", scales={"*": "none"})
    assert changed() == {"dense.weight"}
    with pytest.raises(VcvtError, match=r"would take 'e\.|matches no tensor of untyped"):
        transcode("in", "out", "fnuz", formats={"e.*": "e4m3fn"})
    for name in packed:
        if "scale" in name and "input" not in name:
            with pytest.raises(VcvtError, match=r"neither fp8 nor a tensor's scale$"):
                transcode("in", "out", "fnuz", activation_scales=name)


@each_packed
def test_packed_weights_alone_are_not_offered_as_fp8(cli, tmp_path, packed):
    save(tmp_path / "in", packed)
    error = refusal(cli, tmp_path, *FILE)
    assert ("nothing to convert" in error, "--" in error) == (True, False)


def test_the_input_scale_of_a_4_bit_layer_changes_if_it_is_singled_out(tmp_path, changed):
    save(tmp_path / "in", DENSE | PACKED["quark-mxfp4"] | {"e.input_scale": SCALE})
    transcode("in", "out", "fnuz", activation_scales="e.input_*")
    assert changed() == {*DENSE, "e.input_scale"}


def test_an_fp8_scale_is_known_without_its_weight(tmp_path, changed):
    save(tmp_path / "in", DENSE | {"e.weight_scale": E4M3_SCALES})
    audit = transcode("in", "out", "fnuz", scales={"e.weight_scale": "none"})
    assert changed() == {*DENSE}
    assert audit.warnings[0].startswith("the scale setting for 'e.weight_scale' has no effect")


def test_weights_with_scale_in_their_names_are_still_weights(tmp_path, changed):
    names = {"query_norm.scale", "scale_shift_table", "router.scale", "router.weight", "weight_scale"}
    save(tmp_path / "in", dict.fromkeys(names, WEIGHT))
    transcode("in", "out", "fnuz", method="round")
    assert changed() == names


def test_a_native_fp4_tensor_keeps_its_scale(write):
    header = {
        "w": {"dtype": "F8_E4M3", "shape": [1], "data_offsets": [0, 1]},
        "e.weight": {"dtype": "F4", "shape": [2], "data_offsets": [1, 2]},
        "e.scale": {"dtype": "F8_E4M3", "shape": [1], "data_offsets": [2, 3]},
    }
    audit = transcode(write(raw(header, b"\x38\x80\x7e"), "in"), None, "fnuz", method="round", dry_run=True)
    assert audit.reasons == {"e.weight": "not-fp8", "e.scale": "scale"}


@pytest.mark.parametrize(
    ("name", "scale", "doubled"),
    [
        ("fc.scale", np.ones((2, 3), E8M0), np.full((2, 3), 2, E8M0)),
        ("fc.scale", np.ones((2, 1), np.float32), np.full((2, 1), 2, np.float32)),
        ("fc.qscale_weight", SCALE, np.array(1.5, np.float32)),
        ("fc.weight_scale", np.full((130, 2), 127, np.uint8), np.full((130, 2), 128, np.uint8)),
    ],
    ids=["deepseek-e8m0", "deepseek-f32", "mistral", "mxfp8"],
)
def test_other_exporters_scales_need_no_option(tmp_path, name, scale, doubled):
    save(tmp_path / "in", {"fc.weight": np.ones((130, 64), E4M3), name: scale})
    transcode("in", "out", "fnuz")
    assert same(load(tmp_path / "out")[name], doubled)


def test_zero_points_of_zero_and_comfyuis_marker_follow_the_weights(tmp_path, changed):
    others = {"dense.weight_zero_point": np.zeros(1, E4M3), "scaled_fp8": np.zeros(2, E4M3)}
    save(tmp_path / "in", DENSE | others)
    assert (transcode("in", "out", "fnuz").warnings, changed()) == ([], {*DENSE, *others})


DOUBTS = {
    "no scale": {},
    "a bare scale": {"fc.scale": SCALE},
    "two scales": {"fc.weight_scale": SCALE, "fc.weight_scale_inv": SCALE},
    "an overflow": {"fc.weight_scale": np.array(60000, np.float16)},
    "an fp8 scale": {"fc.weight_scale": np.array(448, E4M3)},
    "a zero point": {"fc.weight_scale": SCALE, "fc.weight_zero_point": SCALE},
}


@pytest.mark.parametrize("others", DOUBTS.values(), ids=DOUBTS)
def test_each_way_out_of_a_refusal_works_and_keeps_the_values(cli, tmp_path, changed, others):
    save(tmp_path / "in", DENSE | PACKED["modelopt-nvfp4"] | {"fc.weight": WEIGHT} | others)
    offered = hints(refusal(cli, tmp_path, *FILE))
    assert offered[-2:] == [("--scale", "fc.weight=skip"), ("--scale", "fc.weight=none")]
    for hint in offered:
        outcome = cli("transcode", *FILE, *hint)
        assert (outcome.status, changed() - {"fc.weight"}) == (0, {*DENSE})
        factor = 2 if "multiply it by 2" in outcome.err else 1
        assert (load(tmp_path / "out")["fc.weight"].astype(float) * factor == WEIGHT.astype(float)).all()


def test_the_advice_on_an_arrays_exponents_can_be_added_to_a_lone_format(cli, tmp_path):
    np.save("w.npy", WEIGHT)
    np.save("w_scale.npy", np.array([127], np.uint8))
    arguments = ("w.npy", "w_scale.npy", "-o", "out", "--to", "fnuz", "--from", "e4m3fn")
    assert cli("transcode", *arguments, *hints(refusal(cli, tmp_path, *arguments))[0]).status == 0
    assert np.load("out/w_scale.npy").tolist() == [128]


def test_an_activation_scale_that_would_overflow_can_be_skipped(cli, tmp_path, changed):
    save(tmp_path / "in", DENSE | {"a.input_scale": np.array(60000, np.float16), "b.input_scale": SCALE})
    arguments = (*FILE, "--activation-scale", "*.input_scale")
    [hint] = hints(refusal(cli, tmp_path, *arguments))
    assert (cli("transcode", *arguments, *hint).status, changed()) == (0, {*DENSE, "b.input_scale"})


@pytest.mark.parametrize("method", ["keep-bits", "round"])
def test_a_skipped_weight_keeps_its_layer_as_it_is(tmp_path, changed, method):
    head = {"head.weight": WEIGHT, "head.weight_scale": SCALE, "head.input_scale": SCALE}
    save(tmp_path / "in", DENSE | head | {"dense.input_scale": SCALE, "bias": SCALE})
    scales = {"head.weight": "skip", "bias": "skip"}
    audit = transcode("in", "out", "fnuz", method=method, scales=scales, activation_scales="*.input_scale")
    assert changed() - {"dense.weight_scale"} == {"dense.weight", "dense.input_scale"}
    assert audit.reasons.items() >= {
        ("head.weight", "skipped"),
        ("bias", "skipped"),
        ("head.weight_scale", "scale"),
        ("head.input_scale", "scale"),
    }


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--scale x=skip", "'x' matches no tensor"),
        ("--scale *=skip", "every fp8 tensor that could be converted is skipped"),
        ("--scale *=none --scale v=skip", "put it before the others"),
        ("--scale v=skip --scale dense.weight_scale=skip", "is skipped, but keeping the bits"),
        ("--scale v=skip --scale *=dense.weight_scale", "would spoil 'v'"),
        ("--scale v=skip --scale s=skip --activation-scale s", "fits only tensors that are skipped"),
        ("--from e4m3fn --from e5m2", "one FORMAT alone"),
    ],
)
def test_a_request_that_cannot_be_met_is_refused(cli, tmp_path, options, message):
    save(tmp_path / "in", DENSE | {"v": WEIGHT, "s": SCALE})
    assert message in refusal(cli, tmp_path, *FILE, *options.split())


def test_a_setting_without_effect_is_named(tmp_path):
    save(tmp_path / "in", {"w": WEIGHT.view(np.uint8), "done": WEIGHT.astype(E4M3_FNUZ)})
    scales = {"done": "none", "w": "none", "w*": "elsewhere"}
    audit = transcode("in", "out", "fnuz", formats={"w": "e4m3fn", "w*": "e5m2"}, scales=scales)
    assert [warning.partition(":")[0] for warning in audit.warnings] == [
        "the scale setting for 'done', 'w*' has no effect",
        "the format setting 'w*' has no effect",
    ]


def test_a_hint_can_be_pasted_into_a_shell_and_into_python(cli, tmp_path):
    name = "it's $a=b"
    save(tmp_path / "in", {name: WEIGHT})
    pasted = re.search(r"If there is none, (.*) leaves the tensor", refusal(cli, tmp_path, *FILE))[1]
    assert shlex.split(pasted) == ["--scale", "it's $a*b=skip"]
    with pytest.raises(VcvtError) as caught:
        transcode("in", "out", "fnuz")
    pasted = re.search(r"alone, and scales=(.*) rounds it", str(caught.value))[1]
    assert transcode("in", "out", "fnuz", scales=ast.literal_eval(pasted)).tensors[0].name == name


def test_the_audit_is_what_the_command_prints(cli, tmp_path):
    save(tmp_path / "in", DENSE | {"dense.input_scale": SCALE, "done": WEIGHT.astype(E4M3_FNUZ)})
    audit = transcode("in", "out", "fnuz", scales={"done": "none"})
    arguments = ("transcode", *FILE, "--scale", "done=none")
    assert json.loads(cli(*arguments, "--json").out) == audit.to_json()
    printed = cli(*arguments).out.replace("--activation-scale '*", "activation_scales='*")
    assert str(audit) == "\n- ".join([printed, *audit.warnings])
    assert ("activation_scales='*.input_scale'" in printed, len(audit.warnings)) == (True, 2)
    assert "dense.weight" in audit._repr_html_()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"source": 1}, "`source` takes a path"),
        ({"output": 3}, "`output` takes a path"),
        ({"output": ""}, "a path is empty"),
        ({"scales": "w=none"}, "`scales` must map"),
        ({"formats": {"w": None}}, "`formats` must map"),
        ({"activation_scales": [1]}, "`activation_scales` takes patterns"),
        ({"dry_run": "no"}, "`dry_run` must be True or False"),
    ],
)
def test_an_argument_of_the_wrong_type_is_refused(tmp_path, arguments, cause):
    save(tmp_path / "in", DENSE)
    with pytest.raises(VcvtError, match=cause):
        transcode(**{"source": "in", "output": "out", "to": "fnuz"} | arguments)


def test_a_dry_run_writes_nothing_and_foretells_the_real_one(cli, tmp_path):
    tensors = DENSE | PACKED["modelopt-nvfp4"]
    save(tmp_path / "model" / "1.safetensors", tensors)
    arguments = ("transcode", "model", "--to", "fnuz")
    status, out, _ = cli(*arguments, "--dry-run")
    rows = {line.split()[0]: " ".join(line.split()[1:]) for line in out.splitlines() if line}
    assert (status, rows.keys() >= tensors.keys()) == (0, True)
    assert rows["dense.weight_scale"] == "x 2 scale of a converted tensor"
    assert rows["e.weight_scale"] == "unchanged scale or zero point that needs no change"
    assert "nothing was written" in out
    foretold = json.loads(cli(*arguments, "--dry-run", "--json", "-o", "new/out").out)
    assert (foretold["output"], os.listdir()) == (None, ["model"])
    assert json.loads(cli(*arguments, "--json", "-o", "out").out) == foretold | {"output": "out"}
    assert "new or empty folder" in refusal(cli, tmp_path, *arguments[1:], "--dry-run", "-o", "out")


@pytest.mark.parametrize(
    ("name", "config", "to", "message"),
    [
        (
            "config.json",
            {"text_config": {"quantization_config": {"quant_method": "fp8", "fmt": "e4m3"}}},
            "fnuz",
            "its quant_method is 'fp8' and fmt is 'e4m3', which loaders take for OCP",
        ),
        (
            "hf_quant_config.json",
            {"quantization": {"scale_dtype": "e4m3", "quant_algo": "FP8"}},
            "fnuz",
            "its quant_algo is 'FP8',",
        ),
        ("config.json", {"dtype": "float8_e4m3fnuz"}, "ocp", "which halves every value"),
        ("config.json", "{", "fnuz", "Whether it will mislead a loader is not known"),
        ("config.json", {"quantization_config": {"quant_method": "fp8"}}, "ocp", None),
        ("config.json", {"quantization_config": {"quant_method": "fp8", "fmt": "e4m3fnuz"}}, "fnuz", None),
        ("config.json", {"dtype": "bfloat16", "_name_or_path": "llama-e4m3fnuz"}, "ocp", None),
    ],
)
def test_a_configuration_that_will_mislead_is_named(tmp_path, write, name, config, to, message):
    weight = WEIGHT if to == "fnuz" else WEIGHT.astype(E4M3_FNUZ)
    file = save(tmp_path / "model" / "1.safetensors", DENSE | {"dense.weight": weight})
    path = write(config if isinstance(config, str) else json.dumps(config), f"model/{name}")
    for source, output in (("model", "out"), (file, "alone")):
        assert [message in each for each in transcode(source, output, to).warnings] == [True] * bool(message)
    assert (tmp_path / "out" / name).read_bytes() == path.read_bytes()


@given(st.text("ab.*", max_size=6), st.text("ab.", max_size=8))
def test_stars_are_as_greedy_as_a_regular_expressions(pattern, name):
    match = re.fullmatch("(.*)".join(map(re.escape, pattern.split("*"))), name)
    try:
        found = matching(pattern, [name], "", "", "|".join("*" * pattern.count("*")))[name]
    except VcvtError:
        found = None
    assert found == (match and "|".join(match.groups()))
