"""What a report says first where a device did not pass. Its commands are run as a shell would read them."""

import json
import shlex
from dataclasses import replace
from pathlib import Path

import pytest

import report_kit as kit
from captures import PROBES as ONLY_PROBES
from captures import standin
from report_kit import PACK, quick_files, with_case, words, write_capture
from vcvt_vectors.store import FileEntry, read_manifest

PROBES = quick_files("gfx942")
KEEPS_INF = quick_files("gfx942", rules={"pk-infinity": "keep"})
FAULTY = with_case(PROBES, "probes", flip=1)


@pytest.fixture
def report(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: kit.report(cli, tmp_path / "out", *arguments)


def next_words(page):
    (line,) = page.next_commands
    program, *arguments = shlex.split(line)
    assert program == "vcvt"
    return arguments


def lead(page):
    facts = page.html.select_one(".verdict + dl")
    return {words(label)[:-1]: words(value) for label, value in zip(facts("dt"), facts("dd"), strict=True)}


@pytest.mark.parametrize("name", ["card", "it's $HOME; a  *card*", "-card"])
def test_a_failure_that_a_rule_explains(cli, report, name):
    write_capture(Path(name), KEEPS_INF)
    page = report(f"./{name}")
    facts = lead(page)
    assert facts["Differs in"] == "v_cvt_pk_fp8_f32, v_cvt_pk_bf8_f32"
    assert "Inf stays Inf" in facts["How"]
    assert all(each in facts["Example"] for each in (PACK, "0x7f800000 (inf)", "FP16_OVFL"))
    assert ("nan" in facts["The simulator gave"], "240.0" in facts["The model gave"]) == (True, True)
    assert (page.status, cli(*next_words(page)).status) == (1, 0)


def test_a_failure_with_no_cause_is_explained_by_the_model(cli, report):
    page = report(write_capture(Path("card"), FAULTY))
    outcome = cli(*next_words(page))
    assert (outcome.status, next_words(page)[-1]) == (0, "--explain")
    assert lead(page)["The model gave"].startswith("v0 = 0xdead4840")
    assert "0xdead4840" in outcome.out


def test_the_example_shows_the_register_that_differs(report):
    groups = kit.planned("gfx942")["v_cvt_pk_f32_fp8"]
    (group,) = kit.recorded([next(each for each in groups if each.cases)], "gfx942")
    case = group.cases[0]
    wrong = replace(case, outputs={**case.outputs, "v1": 0x12345678})
    facts = lead(report(write_capture(Path("card"), {"v_cvt_pk_f32_fp8": [replace(group, cases=(wrong,))]})))
    assert facts["The simulator gave"].startswith("v1 = 0x12345678")
    assert facts["The model gave"].startswith(f"v1 = {case.outputs['v1']:#010x}")


def test_the_odd_card_is_shown_against_another_and_not_against_the_model(cli, report):
    for number, files in enumerate([KEEPS_INF, with_case(KEEPS_INF, "probes", flip=1), KEEPS_INF]):
        write_capture(Path(f"py:a node/gpu{number}"), files)
    page = report("py:a node")
    assert lead(page)["Compared"] == "py:a node/gpu1 with py:a node/gpu0"
    assert lead(page)["Differs in"] == PACK
    outcome = cli(*next_words(page), "--json")
    assert (outcome.status, [each["count"] for each in json.loads(outcome.out)["diagnosis"]]) == (1, [1])


def test_an_unstable_card_of_a_node_is_recorded_again_with_its_options(report):
    unstable = with_case(PROBES, "probes", unstable={"v0": 1})
    page = report(write_capture(Path("node/device-3"), unstable, arch="gfx999", only=["probes"]))
    assert page.next_commands == [
        "vcvt capture --device all -o node-again --quick --like gfx942 --only probes"
    ]


@pytest.mark.tools
def test_the_commands_finish_a_partial_capture_and_replace_a_damaged_one(report):
    folder = Path("my card")
    assert standin("", "capture", "-o", folder, "--quick", *ONLY_PROBES).status == 0
    (folder / "probes.yaml").unlink()
    damaged = report(folder)
    assert (damaged.status, lead(damaged)["Where"]) == (4, "my card/probes.yaml")
    assert standin("", *next_words(damaged)).status == 0
    assert report("my card-again").status == 0

    manifest = read_manifest(folder)
    unfinished = {"probes.yaml": FileEntry(manifest.files["probes.yaml"].planned)}
    (folder / "manifest.json").write_text(replace(manifest, files=unfinished).render())
    partial = report(folder)
    assert (partial.status, "finish the capture" in partial.top) == (4, True)
    assert standin("", *next_words(partial)).status == 0
    assert report(folder).status == 0


def test_an_instruction_with_a_mismatch_is_never_called_not_covered(report):
    files = {"probes": [each for each in KEEPS_INF["probes"] if each.probe == "pk-infinity"]}
    page = report(write_capture(Path("card"), files, only=["probes"]))
    probed, absent = (
        {words(code) for code in page.heading(title).find_next("ul")("code")}
        for title in ("Covered only by probes", "Not covered")
    )
    assert probed == set(lead(page)["Differs in"].split(", ")) == {PACK, "v_cvt_pk_bf8_f32"}
    assert ("v_cvt_f32_fp8" in absent, probed & absent) == (True, set())


def test_a_rule_that_the_model_refuses_is_explained(cli, report):
    page = report(write_capture(Path("card"), PROBES))
    assert page.table("Open questions")["clamp-omod"][1::2] == [
        "refuse (give no result)",
        "ignored (nothing)",
    ]
    command = page.heading("Open questions").find_next("pre")
    assert "the model does not guess" in words(command.find_previous("p"))
    more = json.loads(cli(*shlex.split(command.get_text())[1:], "--json").out)
    assert (more["mismatches"], more["inputs"] > kit.checked(cli, "card")[1]["inputs"]) == (0, True)
    assert page.next_commands == []
