"""Faults planted in the stand-in's chip come to light."""

import json

import pytest

from captures import PACK, PROBES, SMALL, contents, manifest, vector_files

FAULTY = 0x43780123  # in the middle of a run, and of a thread's block


def test_one_wrong_input_is_found(capture, check):
    assert capture(f"--fault wrong-input --input {FAULTY}").status == 0
    status, report = check()
    assert (status, report["remedy"]) == (1, None)
    assert {
        (each["first"], each["last"], each["got"]["v0"] ^ each["expected"]["v0"]) for each in report["ranges"]
    } == {(FAULTY, FAULTY, 1)}


def test_a_wrong_selector_is_found(capture, check):
    assert capture("--fault wrong-selector").status == 0
    status, report = check()
    assert status == 1
    assert all("op_sel:[0,0,1]" in each["asm"] for each in report["ranges"])


def test_a_mode_without_effect_is_found(cli, capture, check, folder):
    assert capture("--fault mode-ignored").status == 0
    status, report = check()
    assert (status, {each["mode"] for each in report["ranges"]}) == (1, {0x8000F0})
    assert any(each["register"] for each in report["ranges"])


def test_results_from_the_wrong_mode_are_never_recorded(capture, check, folder):
    outcome = capture("--fault mode-stuck")
    assert outcome.status == 4
    assert "MODE was set to 0x8000f0, but reads back as 0x3f0" in outcome.err
    assert {group.mode for file in vector_files(folder).values() for group in file.groups} == {0xF0}
    status, report = check()
    assert (status, report["mismatches"]) == (4, 0)
    assert "reads back as" in report["incomplete"][0]["reason"]


def test_an_unstable_input_is_recorded_and_counted_nowhere(cli, capture, check, folder, sound_capture):
    outcome = capture(f"--fault unstable --input {FAULTY}")
    assert outcome.status == 4
    assert "recorded as unstable" in outcome.err
    file = vector_files(folder)[f"{PACK}.yaml"]
    spans = [span for group in file.groups if group.sweep for span in group.sweep.unstable]
    assert set(spans) == {(0x43780100, 0x4378013F)}
    assert file.origin.provenance["run"]["runs_agreed"] == "no"
    assert manifest(folder)["files"][f"{PACK}.yaml"]["unstable"] == len(spans)

    status, report = check()
    whole = json.loads(cli("check", sound_capture, "--json").out)["inputs"]
    assert (status, report["mismatches"], report["inputs"]) == (4, 0, whole - 64 * len(spans))
    assert cli("check", file.path).status == 4
    assert capture("").status == 4


@pytest.mark.parametrize("setup", ["--fault wrong-lane", "--fault unstable --input 0x3fffffff"])
def test_a_case_is_unstable_unless_all_its_lanes_and_runs_agree(capture, check, folder, setup):
    assert capture(setup, *PROBES).status == 4
    case = next(
        group for group in vector_files(folder)["probes.yaml"].groups if group.probe == "sr-rounding"
    ).cases[0]
    assert {case.outputs["v0"], case.unstable["v0"]} == {0xDEADBE48, 0xDEADBE49}
    assert check()[1]["incomplete"]


def test_a_chip_of_the_wrong_format_stops_the_capture(capture, check, folder):
    outcome = capture("--rule fp8-format=ocp")
    assert (outcome.status, folder.exists()) == (3, False)
    assert "1.0 gave 0x38, not 0x40" in outcome.err
    assert capture("--rule fp8-format=ocp", *SMALL, "--despite-self-test").status == 0
    assert (
        vector_files(folder)["probes.yaml"].origin.provenance["run"]["self_test"] == "1.0 gave 0x38, not 0x40"
    )
    assert check()[1]["remedy"] == {"fp8-format": "ocp"}


@pytest.mark.usefixtures("published_evidence")
def test_the_check_says_which_rules_the_chip_follows(cli, capture, check, folder):
    chosen = {
        "sr-subnormal": "wide-seed",
        "pk-infinity": "keep",
        "widen-nan": "positive",
        "plain-widen": "stale",
    }
    setup = " ".join(f"--rule {name}={choice}" for name, choice in chosen.items())
    assert capture(setup + " --rule clamp-omod=applied").status == 0
    status, report = check()
    assert (status, report["remedy"]) == (1, chosen)
    differing = {
        each["rule"]: each["supported"]
        for each in report["questions"]
        if each["supported"] != [each["default"]]
    }
    assert differing == {name: [choice] for name, choice in (chosen | {"clamp-omod": "applied"}).items()}

    text = cli("check", folder).out
    assert "pk-infinity    saturate        open       keep, not the default" in text
    assert text.splitlines()[-1].startswith("plain-widen")
    options = text.partition("a quick check passes with ")[2].partition("\n")[0].split()
    assert cli("check", folder, *options, "--rule", "clamp-omod=applied").status == 0
    assert check(*options, "--rule", "clamp-omod=ignored")[1]["remedy"] == {"clamp-omod": "applied"}


@pytest.mark.usefixtures("published_evidence")
def test_a_result_that_fits_no_choice_is_shown(cli, capture, folder):
    assert capture("--fault wrong-input --input 0x50484038", *PROBES).status == 0
    text = cli("check", folder).out
    assert "sdwa-mismatch  pseudo-code     open       fits none" in text
    assert "gave v0=0x3f000001: pseudo-code gives v0=0x3f000000; ordinary gives v0=0x40000000" in text


def test_noise_gives_digests_and_refining_them_gives_inputs(cli, capture, check, folder, write):
    assert capture("--fault noise", *SMALL, "--despite-self-test").status == 0
    before = contents(folder)
    assert sum(map(len, before.values())) < 100_000
    status, report = check()
    assert status == 1
    assert not [each for each in report["ranges"] if each["register"] == "v1" and PACK in each["asm"]]
    assert "vcvt capture --refine" in cli("check", folder).out

    chosen = report["blocks"][5:8]
    path = write(json.dumps(report | {"blocks": chosen}), "check.json")
    other = capture("--fault noise --serial 2", "--refine", path, "--despite-self-test")
    assert (other.status, contents(folder)) == (2, before)
    assert capture("--fault noise", "--refine", path, "--despite-self-test").status == 0
    assert contents(folder).items() > before.items()

    _, refined = check()
    assert [each["first"] for each in refined["blocks"] if each["refined"]] == [
        each["first"] for each in chosen
    ]
    found = {
        value: each["expected"]["v0"] ^ each["got"]["v0"]
        for each in refined["ranges"]
        if "refined-" in each["file"]
        for value in range(each["first"], each["last"] + 1)
    }
    inputs = [value for each in chosen for value in range(each["first"], each["last"] + 1)]
    assert found == {value: error for value in inputs if (error := (value * 0x2545F491 >> 24) & 0xFF)}


def test_random_results_give_a_bounded_unstable_capture(capture, check, folder):
    assert capture("--fault random", *SMALL, "--despite-self-test").status == 4
    assert sum(map(len, contents(folder).values())) < 200_000
    status, report = check()
    assert (status, report["inputs"]) == (4, 0)
    assert {each["supported"] == [] for each in report["questions"]} == {True}
