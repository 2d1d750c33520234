"""The reference's results replay, and its evidence is the index's."""

import json
import re
import shlex
from itertools import combinations

import pytest

import vcvt
from reference_kit import (
    arches,
    arches_of,
    every_instruction,
    first_element,
    hexes,
    part,
    read,
    section,
    tables,
)
from vcvt.isa import CONVERSIONS, INSTRUCTIONS, RULES, TARGETS, evidence_index, find_target, rules_for
from vcvt_reports.manual.instruction.steps import tally
from vcvt_reports.manual.sources import rule_blocks
from vcvt_vectors.planning import probe_groups


@pytest.mark.parametrize(
    "instruction", [each for each in CONVERSIONS if each.converts], ids=lambda each: each.name
)
def test_special_values_and_thresholds_replay(instruction):
    (header, *rows), *thresholds = tables(part(instruction, "Special values"))
    assert header[1:] == arches_of(instruction)
    for setting, *cells in rows:
        for arch, cell in zip(header[1:], cells, strict=True):
            assert hexes(cell) == [first_element(instruction, arch, hexes(setting)[0], setting)], (
                arch,
                setting,
            )
    for header, *rows in thresholds:
        for title, *cells in rows:
            for arch, edge in (
                (arch, edge)
                for on, cell in zip(header[1:], cells, strict=True)
                for arch in arches(on)
                for edge in hexes(cell)
            ):
                fmt = rules_for(find_target(arch)).format(instruction.result.format)
                before, at, after = (
                    first_element(instruction, arch, max(edge + step, 0), title) for step in (-1, 0, 1)
                )
                if "zero" in title:
                    assert at == 0 < after
                else:
                    assert before <= fmt.max_code <= at == fmt.max_code + (fmt.width > 6)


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
        predictions = {choice.strip("`"): stated(result) for choice, result in tables(table)[0][1:]}
        program, _, given = eval(call.removeprefix("vcvt.execute"))
        for arch in arches(on):
            for choice, registers in predictions.items():
                lanes = vcvt.execute(program, arch, given, rules={rule.name: choice})
                assert registers == {name: words[0] for name, words in lanes.items()}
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
