"""The vectors that ship: their form, what they cover, and their faithfulness to the evidence."""

from itertools import product

import jsonschema
import numpy as np
import pytest
import yaml

from vcvt.isa import CONVERSIONS, SCALED, TARGETS, Form, Role
from vcvt_vectors import json_schema, shipped_files
from vcvt_vectors.format import read_file
from vcvt_vectors.format.case_reader import CASE_KEYS, ORIGIN_KEYS, PROVENANCE_KEYS
from vcvt_vectors.format.group_reader import DIGEST_KEYS, GROUP_KEYS, SWEEP_KEYS
from vcvt_vectors.format.reader import FILE_KEYS

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
ARCHS = [target.name for target in TARGETS]


@pytest.fixture(scope="module")
def files():
    return [read_file(path) for path in shipped_files()]


def model_groups(files, arch, name):
    (file,) = (file for file in files if file.path.parts[-3:] == ("model", arch, f"{name}.yaml"))
    return [(group, group.program.statements[0]) for group in file.groups]


def existing(instructions):
    return [(target, each) for each in instructions for target in TARGETS if each.exists_on(target)]


def test_the_schema_is_valid():
    jsonschema.Draft202012Validator.check_schema(json_schema())


@pytest.mark.sampled(9)
@pytest.mark.parametrize("path", shipped_files(), ids=lambda path: "/".join(path.parts[-3:]))
def test_a_file_loads_with_plain_yaml_and_fits_the_schema(path):
    document = yaml.load(path.read_text(), LOADER)
    for group in document["groups"]:
        if "runs" in group:  # the validator is slow, and the rows are all alike
            assert all(type(cell) is int for run in group["runs"] for cell in run)
            del group["runs"][3:]
    jsonschema.Draft202012Validator(json_schema()).validate(document)


@pytest.mark.parametrize(
    "change",
    [
        {"schema": "vcvt-vectors/2"},
        {"origin": {"kind": "silicon"}},
        {"groups": [{"asm": "s_nop 0"}]},
        {"extra": 1},
    ],
)
def test_the_schema_refuses_broken_files(change):
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(yaml.safe_load(shipped_files()[0].read_text()) | change, json_schema())


def test_the_schema_has_the_readers_keys():
    schema = json_schema()
    parts = {
        "group": GROUP_KEYS,
        "case": CASE_KEYS,
        "sweep": SWEEP_KEYS,
        "origin": ORIGIN_KEYS,
        "digests": DIGEST_KEYS,
    }
    assert set(schema["properties"]) == set(FILE_KEYS)
    assert {name: set(schema["$defs"][name]["properties"]) for name in parts} == {
        name: set(keys) for name, keys in parts.items()
    }
    sections = schema["$defs"]["origin"]["properties"]["provenance"]["properties"]
    assert {name: tuple(section["required"]) for name, section in sections.items()} == PROVENANCE_KEYS


def test_files_are_where_their_labels_say(files):
    kinds = {"silicon": {"silicon"}, "published": {"published", "model"}, "model": {"model"}}
    for file in files:
        assert (file.path.parent.name, file.warnings) == (file.arch, ())
        assert file.origin.kind in kinds[file.path.parts[-3]]


@pytest.mark.parametrize("arch", ARCHS)
@pytest.mark.parametrize("fmt", ["fp8", "bf8"])
def test_whole_sweeps_cover_every_mode_source_and_part(files, arch, fmt):
    def covered(form):
        return {
            (group.mode, group.sweep.register, statement.result_part)
            for group, statement in model_groups(files, arch, f"v_cvt_{form}_{fmt}_f32")
            if group.sweep and group.sweep.size == 1 << 32 and not statement.clamp
        }

    assert covered("pk") == set(product((0xF0, 0x8000F0), ("v1", "v2"), range(2)))
    assert covered("sr") == set(product((0xF0, 0x8000F0), ("v1",), range(4)))


@pytest.mark.parametrize("arch", ARCHS)
def test_every_byte_is_swept_with_every_kind_of_seed(files, arch):
    groups = model_groups(files, arch, "v_cvt_sr_fp8_f32") + model_groups(files, arch, "v_cvt_sr_bf8_f32")
    for byte in range(4):
        seeds = {
            group.inputs["v2"] for group, statement in groups if group.sweep and statement.result_part == byte
        }
        assert seeds > {0, 0x80000000, 0xFFFFFFFF}


@pytest.mark.parametrize("arch", ARCHS)
@pytest.mark.parametrize(("fmt", "used"), [("fp8", 20), ("bf8", 21)])
def test_each_used_seed_bit_decides_a_case_on_its_own(files, arch, fmt, used):
    (group,) = (
        group
        for group, statement in model_groups(files, arch, f"v_cvt_sr_{fmt}_f32")
        if "seed bit" in group.note and not statement.clamp
    )
    for bit in range(32):
        results = {case.outputs["v0"] for case in group.cases if case.inputs["v2"] == 1 << bit}
        assert len(results) == (4 if bit >= 32 - used else 2)


@pytest.mark.parametrize("arch", ARCHS)
@pytest.mark.parametrize("name", [each.name for each in CONVERSIONS[:8] if each.result.format == "f32"])
def test_every_code_is_widened_from_every_byte(files, arch, name):
    sweeps = [group.sweep for group, _ in model_groups(files, arch, name) if group.sweep]
    assert {(sweep.shift, sweep.size) for sweep in sweeps if len(sweep.runs) > 250} == {
        (shift, 256) for shift in (0, 8, 16, 24)
    }


def test_published_files_restate_every_undisputed_observation(files, shared):
    paths = (
        shared / "evidence" / f"{name}.yaml"
        for name in ("observations", "more-observations", "gfx1250-observations")
    )
    entries = [entry for path in paths for entry in yaml.load(path.read_text(), LOADER)]
    wanted = {entry["id"]: entry for entry in entries if not entry["disputed"]}
    shipped = [
        (file, group, case) for file in files for group in file.groups for case in group.cases if case.id
    ]
    assert {case.id for file, _, case in shipped if file.arch == wanted[case.id]["arch"]} == set(wanted)
    for file, group, case in shipped:
        entry, origin, (statement,) = wanted[case.id], file.origin_of(group, case), group.program.statements
        assert file.arch == entry["arch"] or file.arch in entry["device"]
        assert origin.kind == ("model" if entry["via"] == "model" else "published")
        assert (origin.source, origin.grade) == (entry["source"]["url"], entry["grade"])
        assert (statement.instruction.name, group.match_of(case)) == (entry["instruction"], entry["match"])
        fields = 0xE0 if entry["mode"]["flush_denormal_inputs"] else 0xF0
        assert group.mode == {None: None, 0: fields, 1: 0x800000 | fields}[entry["mode"]["fp16_ovfl"]]
        _assert_same_operands(entry, statement, case)
        assert statement.clamp == entry.get("clamp", False)
        if wave := entry.get("wave"):
            assert (statement.scale_selector, case.lane) == (wave["scale_sel"], wave["lane"])
            scales = case.inputs[group.flow.sources[-1]]
            assert scales[16] == int(wave["scale_high"], 16) if wave["scale_high"] else group.exec_mask == 1
        joined = {
            key: sum(value(name) << 32 * int(name[1:]) for name in case.outputs)
            for key, value in (
                ("result", case.outputs.get),
                ("mask", lambda name, case=case: case.masks.get(name, 0xFFFFFFFF)),
            )
        }
        assert joined == {key: int(entry[key] or "0", 16) for key in joined}


def _assert_same_operands(entry, statement, case):
    source_part = statement.sdwa_select % 4 if statement.form is Form.SDWA else statement.source_part
    assert (source_part, statement.result_part) == (
        entry["selectors"]["src"] or 0,
        entry["selectors"]["dst"] or 0,
    )
    modifiers = {(False, False): None, (True, False): "abs", (True, True): "neg_abs"}
    for source, modifier in zip(statement.sources, entry["modifiers"].values(), strict=False):
        assert modifiers[source.absolute, source.negate] == modifier
    data = iter(("src0", "src1"))
    for operand, source in zip(statement.instruction.sources, statement.sources, strict=True):
        given = entry["inputs"][next(data) if operand.role is Role.DATA else operand.role.name.lower()]
        if given is not None:
            registers = (case.inputs[f"v{source.code - 256 + step}"] for step in range(operand.registers))
            words = (int(np.ravel(lanes)[0]) << 32 * step for step, lanes in enumerate(registers))
            assert sum(words) == int(given, 16)
    if entry["inputs"]["old"] is not None:
        assert case.inputs["v0"] == int(entry["inputs"]["old"], 16)


def test_every_short_source_is_swept_under_every_scale_and_f32_at_the_extremes(files):
    for target, instruction in existing(SCALED):
        sweeps = [group for group, _ in model_groups(files, target.name, instruction.name) if group.sweep]
        width = instruction.sources[0].element_width
        width = 8 if width == 4 and sweeps[0].flow.lane_scales else width  # two codes, to fill a wave
        assert (sweeps[0].sweep.bits, sweeps[0].sweep.size) == (width, 1 << min(width + 8, 32))
        if width == 32:
            assert {group.inputs[group.flow.sources[-1]] >> 23 for group in sweeps} > {0, 254}


def test_a_case_tells_every_element_of_a_packed_form_apart(files):
    for target, instruction in existing(each for each in CONVERSIONS if each.result.elements > 1):
        groups = model_groups(files, target.name, instruction.name)
        case = next(group for group, _ in groups if group.note == "old destinations").cases[0]
        joined, result = (
            sum(bits << 32 * int(name[1:]) for name, bits in case.outputs.items()),
            instruction.result,
        )
        codes = {
            joined >> offset & (1 << result.element_width) - 1
            for offset in range(0, result.width, result.element_width)
        }
        assert len(codes) == result.elements, instruction.name


def test_the_shipped_vectors_stay_under_15_mb():
    assert sum(path.stat().st_size for path in shipped_files()) < 15_000_000
