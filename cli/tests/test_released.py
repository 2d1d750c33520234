"""A program written against a release keeps working, and the files that it stored open. See released/."""

import json
from pathlib import Path

import pytest

from .released import calls, flags, python_names, scenarios
from .released.scenarios import RELEASES, arguments, load

PLANS = {release: load(release / "scenarios.yaml") for release in RELEASES}
OUTPUTS = {release: load(release / "outputs.yaml") for release in RELEASES}
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


@pytest.fixture
def among_files(release, tmp_path, monkeypatch):
    scenarios.lay_out(release, tmp_path)
    monkeypatch.chdir(tmp_path)
    for name, value in scenarios.ENVIRONMENT.items():
        monkeypatch.setenv(name, value)


@each_release
def test_python_names_and_signatures(release):
    broken = [
        f"{module}.{each}"
        for module, names in load(release / "python.yaml").items()
        if names
        for each in python_names.breaks(names, python_names.describe_module(module))
    ]
    assert broken == []


@each_release
def test_python_calls_give_the_same_types_and_values(release, among_files):
    released = load(release / "calls.yaml")
    assert {call: calls.outcome(call) for call in released} == released


@each_release
def test_commands_and_flags(release, cli, among_files):
    assert list(flags.breaks(load(release / "flags.yaml"), flags.describe_commands(cli))) == []


@each_release
def test_rules_keep_their_choices_and_defaults(release, cli):
    present = scenarios.describe_rules(cli)
    for name, rule in load(release / "rules.yaml").items():
        assert set(rule["choices"]) <= set(present[name]["choices"]), name
        assert rule["defaults"].items() <= present[name]["defaults"].items(), name


@pytest.mark.parametrize(
    ("release", "name"),
    [(release, name) for release, plan in PLANS.items() for name in plan["scenarios"]],
    ids=lambda value: getattr(value, "name", value),
)
def test_exit_status_and_outputs(release, name, cli, among_files):
    scenario = PLANS[release]["scenarios"][name]
    outcome = cli(*arguments(scenario["run"]))
    assert outcome.status == scenario["status"], outcome.out + outcome.err
    present = scenarios.observe(scenario, outcome, Path())
    assert list(scenarios.breaks(OUTPUTS[release].get(name, {}), present)) == []


@each_release
@pytest.mark.parametrize("style", ["plain", "short", "prefixed", "loose"])
def test_the_protocol_sends_the_same_requests_and_takes_the_same_answers(release, style, cli, among_files):
    command = PLANS[release]["written"]["transcript.txt"]["run"].replace("simulator.py", f"replay.py {style}")
    outcome = cli(*arguments(command), "--json")
    assert (outcome.status, json.loads(outcome.out)["failed"]) == (0, 0)

    released = [line.split(" ", 2) for line in Path("transcript.txt").read_text().splitlines()[::2]]
    asked = [line.split(" ", 2) for line in Path("asked.txt").read_text().splitlines()]
    assert [request[:2] for request in asked] == [["vcvt/1", str(n + 1)] for n in range(len(asked))]
    assert {request[2] for request in released} <= {request[2] for request in asked}


@each_release
@pytest.mark.parametrize("name", ["check.journal", "diff.journal"])
def test_a_journal_is_reused_or_declined_and_left_whole(release, name, cli, among_files):
    command = arguments(PLANS[release]["written"][name]["run"])
    outcome = cli(*command)
    assert Path(name).read_bytes() == (release / "written" / name).read_bytes()
    if outcome.status == 2:
        assert name in outcome.err
    else:
        Path(name).unlink()
        fresh = cli(*command)
        assert (outcome.status, json.loads(outcome.out)) == (fresh.status, json.loads(fresh.out))
