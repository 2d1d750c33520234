"""Records the vcvt that this Python has installed: `python -m cli.tests.released RELEASE`."""

import contextlib
import os
import shutil
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import yaml

from . import calls, flags, python_names, scenarios

HERE = Path(__file__).parent


def run(folder, *arguments, program=("-m", "vcvt_cli"), environment=scenarios.ENVIRONMENT):
    command, env = [sys.executable, *program, *arguments], os.environ | environment
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
    return SimpleNamespace(status=done.returncode, out=done.stdout, err=done.stderr)


def store_files(release, plan, folder):
    shutil.copytree(release / "typed", folder)
    (release / "written").mkdir(exist_ok=True)
    for name, step in plan.items():
        if (release / "written" / name).exists():
            continue
        options = {}
        if "stand-in" in step:
            standin = HERE.parents[2] / "hardware_runner" / "tests" / "standin"
            options = {"program": (standin, *step["stand-in"].split(), "--"), "environment": {}}
        shutil.copytree(release / "written", folder, dirs_exist_ok=True)
        outcome = run(folder, *scenarios.arguments(step["run"]), **options)
        if outcome.status != step.get("status", 0):
            sys.exit(f"{name}: exit status {outcome.status}\n{outcome.out}{outcome.err}")
        shutil.move(folder / step.get("from", name), release / "written" / name)


def record_scenarios(release, plan, scratch):
    for number, (name, scenario) in enumerate(plan.items()):
        scenarios.lay_out(release, folder := scratch / str(number))
        outcome = run(folder, *scenarios.arguments(scenario["run"]))
        if outcome.status != scenario["status"]:
            sys.exit(f"{name}: exit status {outcome.status}\n{outcome.out}{outcome.err}")
        seen = scenarios.observe(scenario, outcome, folder)
        if seen:
            yield name, seen


def save(path, document, flow_style):
    text = yaml.safe_dump(document, sort_keys=False, default_flow_style=flow_style, width=200)
    path.write_text(f"# Recorded from release {path.parent.name}. Do not edit.\n{text}", "utf-8")


def record(release, scratch):
    plan, vcvt = scenarios.load(release / "scenarios.yaml"), partial(run, scratch)
    store_files(release, plan["written"], scratch / "files")
    save(
        release / "python.yaml",
        {name: python_names.describe_module(name) for name in python_names.MODULES},
        None,
    )
    scenarios.lay_out(release, scratch / "calls")
    with contextlib.chdir(scratch / "calls"):
        save(release / "calls.yaml", {call: calls.outcome(call) for call in plan["calls"]}, False)
    save(release / "flags.yaml", flags.describe_commands(vcvt), False)
    save(release / "rules.yaml", scenarios.describe_rules(vcvt), None)
    save(release / "outputs.yaml", dict(record_scenarios(release, plan["scenarios"], scratch)), False)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        record(HERE / sys.argv[1], Path(name))
