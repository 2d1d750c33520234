"""The reference's results replay, and its evidence is the index's."""

import json
import re
import shlex
from functools import partial
from itertools import combinations

import pytest

import vcvt
from reference_kit import (
    arches,
    arches_of,
    by_arch,
    every_instruction,
    first_element,
    hexes,
    part,
    read,
    section,
    tables,
)
from vcvt.asm import compose, to_text
from vcvt.isa import (
    CONVERSIONS,
    INSTRUCTIONS,
    RULES,
    TARGETS,
    Role,
    evidence_index,
    find_target,
    float_bits,
    join_words,
    rules_for,
)
from vcvt_reports.manual.instruction.steps import tally
from vcvt_reports.manual.sources import rule_blocks
from vcvt_vectors.planning import operand_registers, probe_groups


@pytest.mark.parametrize(
    "instruction", [each for each in CONVERSIONS if each.converts], ids=lambda each: each.name
)
def test_special_values_and_thresholds_replay(instruction):
    text = part(instruction, "Special values")
    assert sorted(arches(" ".join(tables(text)[0][0]))) == sorted(arches_of(instruction))
    check_special_values(instruction, text, False)


@pytest.mark.parametrize("name", ["v_cvt_pk_fp8_f32", "v_cvt_sr_fp8_f32", "v_cvt_f32_fp8"])
def test_the_values_with_clamp_replay(name):
    text = part(INSTRUCTIONS[name], "With clamp")
    assert "On gfx1250-a0, `clamp` does nothing" in text
    check_special_values(INSTRUCTIONS[name], text, True)


def check_special_values(instruction, text, clamp):
    (header, *rows), *thresholds = tables(text)
    marks = {each for found in re.findall(r"&nbsp;\*\*\?(.*?)\*\*", text) for each in found.split(",")}
    assert marks == set(re.findall(r"^- \*\*\?(\d+)\*\* \[`", text, re.MULTILINE))
    for setting, *cells in rows:
        for arch, cell in by_arch(header[1:], cells):
            code = first_element(instruction, arch, hexes(setting)[0], setting, clamp)
            assert hexes(cell) == [code], (arch, setting)
    for header, *rows in thresholds:
        for title, *cells in rows:
            for arch, edge in (
                (arch, edge) for arch, cell in by_arch(header[1:], cells) for edge in hexes(cell)
            ):
                fmt = rules_for(find_target(arch)).format("ue5m3" if clamp else instruction.result.format)
                before, at, after = (
                    first_element(instruction, arch, max(edge + step, 0), title, clamp) for step in (-1, 0, 1)
                )
                if "zero" in title:
                    assert at == 0 < after
                else:
                    assert before <= fmt.max_code <= at == fmt.max_code + (fmt.width > 6)


@pytest.mark.parametrize(
    "name", ["v_cvt_sr_pk_f16_f32", "v_cvt_scalef32_sr_pk8_fp8_f32", "v_cvt_scalef32_sr_pk16_bf6_bf16"]
)
def test_the_table_of_seeds_shows_the_bit_that_rounds_a_tie_up(name):
    instruction, target = INSTRUCTIONS[name], find_target("gfx1250")
    statement, given = compose(instruction, target), {}
    source, result = (
        rules_for(target).format(each.format) for each in (instruction.sources[0], instruction.result)
    )
    values = {
        Role.DATA: float_bits(1 + 2 ** -(result.mantissa_bits + 1), source),
        Role.SEED: 0x9E3779B9,
        Role.SCALE: float_bits(1.0),
    }
    for index, operand in enumerate(instruction.sources):
        given |= operand_registers(statement, index, [values[operand.role]])
    bits, expected = join_words(vcvt.execute(to_text(statement), target.name, given).values()), []
    for _, steps, *fields in tables(part(instruction, "The seed of an element"))[0][1:]:
        seed = values[Role.SEED]
        for _ in range(int(steps.split()[0])):
            seed = vcvt.prng_b32(seed, target.name)
        expected += [seed >> int(field.split(":")[0]) & 1 for field in fields]
    assert expected == [bits >> at * result.width & 1 for at in range(instruction.result.elements)]


def replay(cli, command, *more):
    outcome = cli(*shlex.split(command.replace("\\\n", ""))[1:], *more, "--json")
    return outcome, json.loads(outcome.out or "{}")


def stated(text):
    return {name: int(bits, 16) for name, bits in re.findall(r"`(v\d+) = (\w+)`", text)}


@every_instruction
def test_worked_examples_replay(cli, instruction):
    examples = re.findall(
        r"```sh\n(.*?)\n```.*?^Model output: ([^\n]*)",
        part(instruction, "Worked examples"),
        re.DOTALL | re.MULTILINE,
    )
    assert examples
    for command, output in examples:
        outcome, answer = replay(cli, command)
        assert (outcome.status, outcome.err) == (0, "")
        assert stated(output) == dict(list(answer["registers"].items())[:6])
        assert re.findall(r"questions.md#([\w-]+)", output) == list(answer["assumptions"])


@pytest.mark.parametrize("rule", RULES.values(), ids=lambda rule: rule.name)
def test_each_open_question_has_probes_that_tell_its_choices_apart(cli, rule):
    text, apart = section(read("questions.md"), rule.name), {}
    for on, command, table in re.findall(
        r"\*\*Probe on (.*?):\*\*\n\n```sh\n(.*?)\n```\n\n(.*?\|\n)\n", text + "\n", re.DOTALL
    ):
        predictions = {choice.strip("`"): stated(result) for choice, result in tables(table)[0][1:]}
        for arch in arches(on):
            for choice, registers in predictions.items():
                outcome, answer = replay(cli, command, "--arch", arch, "--rule", f"{rule.name}={choice}")
                assert registers.items() <= answer["registers"].items() if registers else outcome.status == 2
            apart.setdefault(arch, set()).update(
                pair for pair in combinations(predictions, 2) if predictions[pair[0]] != predictions[pair[1]]
            )
    for on, call, table in re.findall(
        r"\*\*Probe on ([^\n]*):\*\*\n\n```python\n(.*?)\n```\n\n(.*?\|\n)\n", text + "\n", re.DOTALL
    ):
        (_, *columns), *rows = tables(table)[0]
        predictions = {choice.strip("`"): list(map(stated, cells)) for choice, *cells in rows}
        (program, _, given), options = eval(call.replace("vcvt.execute", "(lambda *a, **k: (a, k))"))
        for arch in arches(on):
            for choice, by_lane in predictions.items():
                run = partial(vcvt.execute, program, arch, given, rules={rule.name: choice}, **options)
                if not any(by_lane):
                    with pytest.raises(vcvt.VcvtError, match="is unknown"):
                        run()
                    continue
                for column, registers in zip(columns, by_lane, strict=True):
                    assert registers == {name: run()[name][int(column.split()[-1])] for name in registers}
            apart[arch] = {
                (a, b) for a, b in combinations(predictions, 2) if predictions[a] != predictions[b]
            }
    states = json.loads(cli("rules", "--json").out)["rules"][rule.name]["targets"]
    assert apart == {
        arch: set(combinations(sorted(choice.name for choice in rule.choices if arch in choice.targets), 2))
        for arch, state in states.items()
        if state["status"] != "settled"
    }


def test_an_instruction_lists_every_rule_that_is_probed_with_it():
    for target in TARGETS:
        for group in probe_groups(target):
            name = re.findall(r"v_cvt\w+?(?=_e32|_e64|_sdwa|_dpp| )", group.asm)[-1]
            rules = part(INSTRUCTIONS[name], "Rules")
            assert target.name in arches(str(tables(rules.partition(f"### {group.probe}\n")[2])[0])), (
                name,
                group.probe,
            )


def test_the_evidence_map_marks_what_the_index_holds():
    marked = {}
    for header, *rows in tables(read("evidence.md").partition("## Grades")[0])[1:]:
        for link, *cells in rows:
            marked |= {
                (arch, link.split("`")[1]): cell.count("●") + cell.count("■")
                for arch, cell in zip(header[1:], cells, strict=True)
            }
    assert marked == {
        (arch, each.name): len({key.split()[0] for key in evidence_index()[arch]["paths"].get(each.name, ())})
        for each in CONVERSIONS
        for arch in arches_of(each)
    }


def test_a_claim_is_cited_and_marks_nothing():
    text = part(INSTRUCTIONS["v_cvt_scale_pk8_f32_fp4"], "Evidence")
    assert re.search(r"test_mx_fp4_pk4scale.cpp.* the grade `claim`: they mark no step", text)
    assert {cell for _, *cells in tables(text)[0][1:] for cell in cells} == {"model alone"}


def test_a_capture_shows_as_silicon(monkeypatch):
    witness, target = (
        {"grade": "silicon", "source": "gfx942/probes.yaml", "results": 3},
        find_target("gfx942"),
    )
    rules = {"sr-rounding": {"settled": True, "contradicted": {"wrap-nearest": [witness]}}}
    monkeypatch.setitem(
        evidence_index(), "gfx942", {"rules": rules, "paths": {"v_cvt_f32_fp8": {"nan": [witness]}}}
    )
    assert tally(INSTRUCTIONS["v_cvt_f32_fp8"], target) == "■○ 1/2"
    *_, grades = rule_blocks(RULES["sr-rounding"], [target])
    assert grades.rows[0][2] == "**Settled** by 3 silicon results in `gfx942/probes.yaml`"
