"""The probes tell every choice of every rule apart."""

from dataclasses import replace
from pathlib import Path

import pytest

from vcvt.errors import UndefinedResultError
from vcvt.isa import RULES, TARGETS, evidence_index, find_target, rules_for
from vcvt_conformance.evidence import probe_answers
from vcvt_conformance.evidence.index import target_evidence
from vcvt_conformance.generating import _fill
from vcvt_conformance.results import Obstacle, Standing
from vcvt_vectors.format import Origin, VectorFile
from vcvt_vectors.planning import probe_groups
from vcvt_vectors.store import Gap, GapKind

REFUSED_ON = {"gfx1250-a0": {"block-16-scales": "ignored"}}
CHIPS = [
    pytest.param(target, rule.name, choice.name, id=f"{target.name}-{rule.name}={choice.name}")
    for target in TARGETS
    for rule in rules_for(target).applicable
    for choice in rule.choices
    if target.name in choice.targets and choice.name not in ("refuse", "undefined")
]


def probed(target, choices, origin):
    rules, groups = (
        rules_for(target, {"clamp-omod": "ignored"} | REFUSED_ON.get(target.name, {}) | choices),
        probe_groups(target),
    )
    return VectorFile(
        Path("probes.yaml"), target.name, target, origin, tuple(_fill(each, rules) for each in groups)
    )


def answers(file):
    (found,) = probe_answers([file])
    return {answer.rule.name: answer.supported for answer in found.answers}


@pytest.mark.parametrize(("target", "rule", "choice"), CHIPS)
@pytest.mark.sampled(9)
def test_a_chip_that_follows_a_choice_supports_it_alone(target, rule, choice):
    found = answers(probed(target, {rule: choice}, Origin("simulator", simulator="a test")))
    assert found[rule] == [choice]
    assert all(found.values())


def test_the_probes_have_the_published_hypotheses():
    file = probed(find_target("gfx942"), {}, Origin("model"))
    first = {}
    for group in (group for group in file.groups if not group.flow.crosses_lanes):
        first.setdefault(group.probe, [case.outputs["v0"] & 0xFFFF for case in group.cases])
    assert first["sr-rounding"] == [0xBE48, 0xBE40]
    assert first["sr-subnormal"] == [0xBE01, 0xBE01]
    assert first["pk-infinity"] == [0xFF7F, 0xFF7F]
    assert first["scalar-source"] == [0x4840]
    assert probe_answers([file]) == []


def test_only_hardware_can_answer_for_clamp_and_omod():
    target = find_target("gfx950")
    group = next(group for group in probe_groups(target) if group.probe == "clamp-omod")
    with pytest.raises(UndefinedResultError):
        _fill(group, rules_for(target))


@pytest.mark.parametrize("target", TARGETS, ids=lambda target: target.name)
def test_probes_from_hardware_would_settle_every_rule_with_a_default_result(target):
    file = probed(target, {}, Origin("published", "captured", "a test fixture"))
    evidence = target_evidence(target, [file])["rules"]
    assert {name for name, each in evidence.items() if not each["settled"]} <= {
        "clamp-omod",
        *REFUSED_ON.get(target.name, {}),
    }

    shaky = [
        replace(group, cases=tuple(replace(case, unstable=case.outputs) for case in group.cases))
        for group in file.groups
        if group.cases
    ]
    evidence = target_evidence(target, [replace(file, groups=tuple(shaky))])["rules"]
    assert not any(each["contradicted"] for each in evidence.values())


def spoiled(rule, spoil, sweep=False):
    """A gfx942 capture with the default behaviour, but for the last group of one rule's probes."""
    file = probed(find_target("gfx942"), {}, Origin("simulator", simulator="a test"))
    at = max(
        index for index, group in enumerate(file.groups) if group.probe == rule and bool(group.sweep) == sweep
    )
    file = replace(file, groups=(*file.groups[:at], *spoil(file.groups[at]), *file.groups[at + 1 :]))
    (found,) = probe_answers([file])
    as_hardware = replace(file, origin=Origin("published", "captured", "a test fixture"))
    answer = next(answer for answer in found.answers if answer.rule.name == rule)
    return answer.finding_text, target_evidence(file.target, [as_hardware])["rules"][rule]["settled"]


@pytest.mark.exhaustive
def test_one_odd_or_unstable_probe_leaves_a_rule_open():
    def first_case(**changes):
        return lambda group: [replace(group, cases=(replace(group.cases[0], **changes), *group.cases[1:]))]

    def odd_run(group):
        runs = group.sweep.runs
        return [replace(group, sweep=replace(group.sweep, runs=(*runs[:9], (runs[9][0], 7), *runs[10:])))]

    assert spoiled("sdwa-mismatch", lambda group: [group]) == ("pseudo-code", True)
    assert spoiled("sdwa-mismatch", first_case(outputs={"v0": 7})) == ("fits none", False)
    assert spoiled("plain-widen", first_case(unstable={"v0": 7})) == ("unstable; treat as undefined", False)
    assert spoiled("plain-widen", odd_run, sweep=True) == ("fits none; treat as undefined", False)
    assert spoiled("sdwa-mismatch", lambda group: [])[0] == "pseudo-code, but some of its tests are missing"


def test_a_probe_of_dpp_that_fits_no_choice_shows_the_odd_lane():
    file = probed(find_target("gfx942"), {}, Origin("simulator", simulator="a test"))
    group = next(group for group in file.groups if group.probe == "row-bcast")
    lanes = group.cases[0].outputs["v0"]
    odd = replace(group, cases=(replace(group.cases[0], outputs={"v0": (*lanes[:20], 7, *lanes[21:])}),))
    (found,) = probe_answers([replace(file, groups=(odd,))])
    (probe,) = next(answer.probes for answer in found.answers if answer.rule.name == "row-bcast")
    assert (probe.fits, probe.captured, probe.inputs["v1"]) == ([], {"v0": 7}, 0x3C14)


def test_each_capture_has_its_own_answers():
    target, origin = find_target("gfx950"), Origin("simulator", simulator="a test")
    files = [
        replace(probed(target, {"widen-nan": choice}, origin), path=Path(choice, "probes.yaml"))
        for choice in ("negative", "positive")
    ]
    assert {
        each.folder: answer.supported
        for each in probe_answers(files)
        for answer in each.answers
        if answer.rule.name == "widen-nan"
    } == {"negative": ["negative"], "positive": ["positive"]}


def settled_by(file, gaps=()):
    (found,) = probe_answers([file], gaps)
    return found.obstacle, {each["rule"]: each["settles"] for each in found.to_json() if each["settles"]}


@pytest.mark.usefixtures("published_evidence")
def test_a_capture_and_the_index_settle_the_same_rules_on_the_same_choices():
    target = find_target("gfx942")
    file = probed(target, {"pk-infinity": "keep"}, Origin("silicon"))
    obstacle, settled = settled_by(file)
    assert (obstacle, settled["pk-infinity"], settled["sr-infinity"]) == (None, "keep", "saturate")
    index = target_evidence(target, [file])["rules"]
    for name, choice in settled.items():
        assert choice not in index[name]["contradicted"]
        assert len(index[name]["contradicted"]) == len(rules_for(target).by_choice(RULES[name])) - 1
        # The index vouches for the model, so it waits until the default is that choice.
        assert index[name]["settled"] == (choice == RULES[name].default(target))


@pytest.mark.usefixtures("published_evidence")
@pytest.mark.exhaustive
def test_which_captures_may_settle_a_rule():
    file = replace(probed(find_target("gfx942"), {}, Origin("silicon")), path=Path("a", "probes.yaml"))

    def gap(name, kind):
        return [Gap(name, "any words", kind)]

    assert settled_by(replace(file, origin=Origin("simulator", simulator="a test"))) == (
        Obstacle.NOT_SILICON,
        {},
    )
    assert settled_by(replace(file, arch="gfx943")) == (Obstacle.OTHER_CHIP, {})
    assert settled_by(file, gap("a", GapKind.PARTIAL)) == (Obstacle.INCOMPLETE, {})
    assert settled_by(file, gap("a/lost.yaml", GapKind.DAMAGED)) == (Obstacle.INCOMPLETE, {})
    whole = settled_by(file)
    assert whole[1]
    assert settled_by(file, gap("a/other.yaml", GapKind.UNSTABLE)) == whole
    assert settled_by(file, gap("another", GapKind.PARTIAL)) == whole
    disputed = probe_answers([file])[0].disputed()
    assert disputed.conclusion == "settles no question, since other cards of its kind gave other results"


def test_a_choice_that_shipped_results_contradict_is_not_settled_on(monkeypatch):
    evidence = {"settled": False, "contradicted": {"positive": []}}
    monkeypatch.setitem(evidence_index()["gfx950"]["rules"], "widen-nan", evidence)
    (found,) = probe_answers([probed(find_target("gfx950"), {"widen-nan": "positive"}, Origin("silicon"))])
    assert [each.rule.name for each in found.with_standing(Standing.CONTRARY)] == ["widen-nan"]
    assert "widen-nan" not in [each["rule"] for each in found.to_json() if each["settles"]]
