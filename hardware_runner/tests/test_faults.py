"""Faults planted in the stand-in's chip come to light."""

import json

import pytest

from captures import PACK, PROBES, SMALL, contents, manifest, standin, vector_files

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
    # Inf alone would look like the choice `keep`.
    assert [each["rule"] for each in report["questions"] if not each["supported"]] == [
        "pk-infinity",
        "sr-infinity",
    ]
    assert report["remedy"] is None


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
    assert "those inputs are marked unstable" in outcome.err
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
    status, report = check()
    # Under DPP each lane has a result of its own, so a lane that is always wrong is a mismatch there.
    wrong_lanes = [7] * 4 if "wrong-lane" in setup else []
    assert [each["lane"] for each in report["ranges"] if "row_bcast" in each["asm"]] == wrong_lanes
    assert (status, report["mismatches"]) == (1 if wrong_lanes else 4, len(wrong_lanes))


def test_rules_that_explain_only_some_mismatches_are_named_too(capture, check):
    assert capture(f"--rule pk-infinity=keep --fault wrong-input --input {FAULTY}").status == 0
    _, report = check()
    left = sum(each["first"] == FAULTY for each in report["ranges"])
    assert report["remedy"] == {"rules": {"pk-infinity": "keep"}, "left": left}


def test_a_chip_of_the_wrong_format_stops_the_capture(capture, check, folder):
    outcome = capture("--rule fp8-format=ocp")
    assert (outcome.status, folder.exists()) == (3, False)
    assert "1.0 gave 0x38, not 0x40" in outcome.err
    assert capture("--rule fp8-format=ocp", *SMALL, "--despite-self-test").status == 0
    assert (
        vector_files(folder)["probes.yaml"].origin.provenance["run"]["self_test"] == "1.0 gave 0x38, not 0x40"
    )
    assert check()[1]["remedy"] == {"rules": {"fp8-format": "ocp"}, "left": 0}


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
    assert (status, report["remedy"]) == (1, {"rules": chosen, "left": 0})
    differing = {
        each["rule"]: each["supported"]
        for each in report["questions"]
        if each["supported"] != [each["default"]]
    }
    assert differing == {name: [choice] for name, choice in (chosen | {"clamp-omod": "applied"}).items()}

    text = cli("check", folder).out
    assert "pk-infinity saturate open keep, not the default" in " ".join(text.split())
    assert text.splitlines()[-1].startswith(report["questions"][-1]["rule"])
    options = text.partition("a quick check passes with ")[2].partition("\n")[0].split()
    assert cli("check", folder, *options, "--rule", "clamp-omod=applied").status == 0
    assert check(*options, "--rule", "clamp-omod=ignored")[1]["remedy"]["rules"] == {"clamp-omod": "applied"}


@pytest.mark.usefixtures("published_evidence")
def test_a_result_that_fits_no_choice_is_shown(cli, capture, folder):
    assert capture("--fault wrong-input --input 0x50484038", *PROBES).status == 0
    text = cli("check", folder).out
    assert "sdwa-mismatch pseudo-code open fits none" in " ".join(text.split())
    assert "gave v0=0x3f000001: pseudo-code gives v0=0x3f000000; ordinary gives v0=0x40000000" in text


def test_noise_gives_digests_and_refining_them_gives_inputs(
    cli, capture, check, folder, write, sound_capture, code_object
):
    assert capture("--fault noise", *SMALL, "--despite-self-test").status == 0
    before = contents(folder)
    assert sum(map(len, before.values())) < 150_000
    status, report = check()
    assert status == 1
    assert not [each for each in report["ranges"] if each["register"] == "v1" and PACK in each["asm"]]
    assert "vcvt capture --refine" in cli("check", folder).out

    chosen = report["blocks"][5:8]
    path = write(json.dumps(report | {"blocks": chosen}), "check.json")
    assert "never mixes devices" in capture("--fault noise --serial 2", "--refine", path).err
    assert (
        "not the capture that was checked"
        in standin("", "capture", "--refine", path, "-o", sound_capture).err
    )
    assert contents(folder) == before

    assert capture("--fault noise --event interrupt --at 6", "--refine", path).status == 4
    assert check()[1]["blocks"] == report["blocks"]
    assert standin("--fault noise", "capture", "--refine", path, "--code-object", code_object).status == 0
    assert contents(folder).items() > before.items()

    _, refined = check()
    assert (refined["inputs"], refined["incomplete"]) == (report["inputs"], [])
    assert refined["blocks"] == [each for each in report["blocks"] if each not in chosen]
    assert "refined-" in refined["ranges"][0]["file"]
    found = {
        value: each["expected"]["v0"] ^ each["got"]["v0"]
        for each in refined["ranges"]
        if "refined-" in each["file"]
        for value in range(each["first"], each["last"] + 1)
    }
    inputs = [value for each in chosen for value in range(each["first"], each["last"] + 1)]
    assert found == {value: error for value in inputs if (error := (value * 0x2545F491 >> 24) & 0xFF)}

    # The fault has gone, so the chip has now given two answers for that block.
    path = write(json.dumps(report | {"blocks": report["blocks"][:1]}), "check.json")
    assert capture("", "--refine", path).status == 0
    assert [each["reason"] for each in check()[1]["incomplete"]] == [
        "unstable: a refinement gave other results in 1 block"
    ]


def test_random_results_give_a_bounded_unstable_capture(capture, check, folder):
    assert capture("--fault random", *SMALL, "--despite-self-test").status == 4
    assert sum(map(len, contents(folder).values())) < 200_000
    status, report = check()
    assert (status, report["inputs"]) == (4, 0)
    assert {each["supported"] == [] for each in report["questions"]} == {True}
