"""Mismatches by class, and how an unknown chip behaves."""

import json
import shlex
from dataclasses import replace

import pytest

import report_kit as kit
from report_kit import PACK, STOCHASTIC, WIDEN, checked, planned, quick_files, recorded, words, write_capture
from vcvt.isa import DEFAULT_MODE, FP16_OVFL
from vcvt_vectors.format import Digests, Span
from vcvt_vectors.store import DATA

NAMES = ("probes", PACK, STOCHASTIC, WIDEN)


@pytest.fixture
def report(cli, tmp_path):
    return lambda *arguments: kit.report(cli, tmp_path / "out", *arguments)


def whole_sweep(name, target="gfx950", rules=()):
    return recorded([next(each for each in planned(target)[name] if each.sweep)], target, rules)[0]


def with_sweep(group, **changed):
    return replace(group, sweep=replace(group.sweep, **changed))


def assert_replays(cli, page):
    """Each line gives the model's result that is printed above it, or else fails the check again."""
    headings = page.html.select("main > h3:has(code)")
    assert len(headings) == len(page.classes) - 1
    for heading in headings:
        block = heading.find_next("pre")
        command = shlex.split(block.get_text())[1:]
        outcome = cli(*command, "--json")
        assert outcome.status == (command[0] == "check")
        if command[0] == "run":
            recorded_text, model_text = map(words, block.find_previous("dl")("dd")[-2:])
            results = [
                f"{name} = {bits:#010x}" for name, bits in json.loads(outcome.out)["registers"].items()
            ]
            assert all(each in model_text for each in results)
            assert not all(each in recorded_text for each in results)


@pytest.mark.exhaustive
def test_the_classes_of_a_whole_sweep_are_exact(cli, report, tmp_path):
    group = whole_sweep(PACK)
    runs = dict(group.sweep.runs)
    base = runs[0] & ~0xFF
    # Ties go away from zero, a NaN gives 0x7f, and 16 inputs spoil the half that should be kept.
    runs = {first - (first & 1 and word & 0x7F not in (0x7F, 0x7E)): word for first, word in runs.items()}
    rows = sorted((runs | {0x7F800001: base | 0x7F, 0x100: base ^ 1 << 20, 0x110: base}).items())
    rows = [row for before, row in zip([(0, None), *rows], rows, strict=False) if row[1] != before[1]]
    faulty = with_sweep(group, runs=tuple(rows), unstable=(Span(0x10C, 0x1FF),))
    folder = write_capture(tmp_path / "a", {PACK: [faulty]}, "gfx950")

    page = report(folder)
    ties = sum(first & 1 and word & 0x7F not in (0x7F, 0x7E) for first, word in group.sweep.runs)
    expected = {"nan": 2**23 - 1, "ties-away": ties, "other-bits": 12}
    assert {name: page.classes[name] for name in expected} == expected
    assert page.classes["All"] == sum(page.classes.values()) // 2
    assert "The simulator rounds ties away from zero, where the model rounds to nearest" in page.text

    quick = report(folder, "--quick")
    assert (quick.classes.keys(), quick.classes["ties-away"]) == (page.classes.keys(), ties)
    assert sum(quick.classes.values()) == 2 * checked(cli, folder, "--quick")[1]["mismatches"]
    assert_replays(cli, quick)


@pytest.mark.exhaustive
def test_rules_that_the_probes_support_name_the_classes(cli, report, tmp_path):
    rules = {"sr-rounding": "wrap-nearest", "widen-nan": "positive"}
    files = quick_files("gfx942", NAMES, rules)
    files[STOCHASTIC].append(whole_sweep(STOCHASTIC, "gfx942", rules))
    folder = write_capture(tmp_path / "a", files)
    page = report(folder, "--rule", "widen-nan=positive")
    assert list(page.classes) == ["sr-rounding=wrap-nearest", "All"]
    assert page.classes["All"] == page.classes["sr-rounding=wrap-nearest"] > 10**8
    assert "A quick trial left no mismatch" in page.top
    assert page.next_commands == [
        f"vcvt check {folder} --rule widen-nan=positive --rule sr-rounding=wrap-nearest"
    ]


@pytest.mark.parametrize(
    ("target", "rule", "choice"),
    [("gfx1250", "scale-sel-layout", "own-lane"), ("gfx1250-a0", "clamp-format", "ue5m3")],
)
def test_a_chip_with_another_choice_of_lanes_or_of_format(cli, report, tmp_path, target, rule, choice):
    probes = [each for each in planned(target)["probes"] if each.probe == rule]
    page = report(write_capture(tmp_path / "a", {"probes": recorded(probes, target, {rule: choice})}, target))
    assert (page.status, list(page.classes)) == (1, [f"{rule}={choice}", "All"])
    assert page.next_commands[0].endswith(f" --rule {rule}={choice}")
    assert_replays(cli, page)


def test_what_one_lane_cannot_replay_gets_its_check(cli, report, tmp_path):
    groups = planned("gfx942")[WIDEN]
    dpp = recorded([next(each for each in groups if each.flow.crosses_lanes)], "gfx942")[0]
    wrong = replace(dpp, cases=(replace(dpp.cases[0], outputs={"v0": 1}),))
    digests = with_sweep(whole_sweep(WIDEN, "gfx942"), runs=(), digests=Digests(64, (1, 2, 3, 4)))
    undefined = [each for each in quick_files("gfx942")["probes"] if each.probe == "scalar-source"]
    folder = write_capture(tmp_path / "it's a -card", {WIDEN: [wrong, digests], "probes": undefined})
    page = report(folder, "--rule", "scalar-source=undefined")
    refused = sum(len(each.cases) for each in undefined)
    assert page.classes == {"cases": 64, "digests": 4, "no-result": refused, "All": 68 + refused}
    assert (
        f"vcvt check {shlex.quote(str(folder))} --rule scalar-source=undefined --json > check.json"
        in page.text
    )
    assert "vcvt capture --refine check.json" in page.text
    assert_replays(cli, page)


@pytest.mark.exhaustive
def test_a_chip_that_behaves_like_another_target(cli, report, tmp_path):
    rules = {
        "fp8-format": "fnuz",
        "pk-infinity": "saturate",
        "sr-infinity": "saturate",
        "f16-other-half": "zero",
    }
    folder = write_capture(tmp_path / "a", quick_files("gfx1201", NAMES, rules), "gfx1201", "gfx1299")
    page = report(folder, "--rule", "fp8-format=fnuz")  # which spares the check a long search for it
    assert "Nearest: gfx942 (MI300X); all" in page.top
    assert "which is another chip" in words(page.html.select_one(".verdict"))
    narrowing, stochastic, widening = map(page.table, ("Narrowing", "Stochastic narrowing", "Widening"))
    assert {each["Format"][0] for each in (narrowing, stochastic, widening)} == {"fp8 FNUZ (E4M3, bias 8)"}
    assert narrowing["Overflow"][0] == narrowing["NaN"][0] == "0x80 (nan), for either sign"
    assert narrowing["Inf, with FP16_OVFL"][0] == "0x7f (240.0); if negative, 0xff (-240.0)"
    assert stochastic["Rounding"][0].startswith("adds the seed's top bits below")
    # Of bf8 there are only the probes.
    assert (narrowing["Overflow"][1], narrowing["Rounding"][1][:11]) == ("not recorded", "cannot tell")
    assert page.classes.keys() == {
        "pk-infinity=saturate",
        "sr-infinity=saturate",
        "f16-other-half=zero",
        "All",
    }
    assert_replays(cli, page)


@pytest.mark.parametrize(
    ("rules", "rounding"),
    [
        ({"sr-rounding": "wrap-nearest"}, "loses the carry, and rounds to nearest"),
        ({"sr-subnormal": "wide-seed"}, "gives zero below half the smallest"),
    ],
)
def test_another_stochastic_rounding_and_a_tie(report, tmp_path, rules, rounding):
    rules |= {
        "pk-infinity": "keep",
        "sr-infinity": "keep",
        "f16-other-half": "keep",
        "narrow-nan": "keep-sign",
    }
    files = quick_files("gfx1201", ("probes", STOCHASTIC), rules)
    page = report(write_capture(tmp_path / "a", files, "gfx1201", "gfx1299"))
    traits = page.table("Stochastic narrowing")
    assert traits["Rounding"][0].endswith(rounding)
    assert traits["NaN"][0] == "0x7f (nan); if negative, 0xff (nan)"
    assert traits["This account fits"][0].startswith("all")
    assert "Nearest, in a tie: gfx1200 (RX 9060) and gfx1201 (RX 9070)" in page.top


def test_noise_is_near_to_nothing_and_saturation_alone_shows_no_format(report, tmp_path):
    files = quick_files("gfx1201", (PACK,))
    edges = files[PACK][0]
    cases = [replace(case, outputs={"v0": 0x9E3779B9 * at % 2**32}) for at, case in enumerate(edges.cases)]
    page = report(write_capture(tmp_path / "a", {PACK: [replace(edges, cases=cases)]}, "gfx1201", "gfx1299"))
    assert "simulator shows no format that vcvt can name. No known target is near" in page.top

    clamped = [each for each in files[PACK] if each.sweep and each.mode == DEFAULT_MODE | FP16_OVFL]
    page = report(write_capture(tmp_path / "b", {PACK: clamped}, "gfx1201", "gfx1299"))
    assert "simulator shows no format that vcvt can name. No stable case shows" in page.top


def test_the_nvidia_capture_is_described_and_never_passes(report):
    page = report(DATA / "silicon" / "sm_90")
    assert (page.status, page.marks, "PASS" in page.text) == (4, {"No model"}, False)
    narrowing = page.table("Narrowing")
    assert narrowing["Format"] == ["fp8 OCP (E4M3, bias 7)", "bf8 OCP (E5M2, bias 15)"]
    assert narrowing["Overflow"][0] == narrowing["Inf"][0] == "0x7e (448.0); if negative, 0xfe (-448.0)"
    assert narrowing["NaN"] == ["0x7f (nan), for either sign"] * 2
    assert page.table("Widening")["NaN"] == ["0x7fff (nan), for either sign"] * 2
    assert "cannot tell" not in page.text
