"""Runs the command lines of a release's `scenarios.yaml` among its stored files."""

import json
import shlex
import shutil
import sys
from pathlib import Path

import yaml

from . import shapes

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/scenarios.yaml"))
# Help on unbroken lines, and neither a GPU nor a compiler, whatever the machine has.
ENVIRONMENT = {
    "COLUMNS": "500",
    "PATH": "",
    "ROCM_PATH": "",
    "HIP_VISIBLE_DEVICES": "-1",
    "CUDA_VISIBLE_DEVICES": "-1",
}


def load(path):
    return yaml.safe_load(path.read_text("utf-8"))


def lay_out(release, folder):
    for part in ("typed", "written"):
        shutil.copytree(release / part, folder, dirs_exist_ok=True)
    shutil.copytree(folder / "capture", folder / "partial", ignore=shutil.ignore_patterns("manifest.json"))


def arguments(command):
    return [word.replace("PYTHON", shlex.quote(sys.executable)) for word in shlex.split(command)]


def observe(scenario, outcome, folder):
    """What a user's program could rely on, after the scenario's command ran in `folder`."""
    seen = {"shapes": {}}
    if "--json" in scenario["run"]:
        document = json.loads(outcome.out)
        if scenario.get("shape", True):
            seen["shapes"]["--json"] = shapes.json_shape(document)
        seen["values"] = {path: _select(document, path.split(".")) for path in scenario.get("keep", ())}
    seen["shapes"] |= {name: shapes.file_shape(folder / name) for name in scenario.get("writes", ())}
    return {key: value for key, value in seen.items() if value != {}}


def _select(value, keys):
    if isinstance(value, list) and keys:
        return sorted((_select(item, keys) for item in value), key=repr)
    return _select(value.get(keys[0], "absent"), keys[1:]) if keys and isinstance(value, dict) else value


def breaks(released, present):
    for name, shape in released.get("shapes", {}).items():
        yield from (f"{name}: {each}" for each in shapes.breaks(shape, present["shapes"][name]))
    for path, value in released.get("values", {}).items():
        if present["values"][path] != value:
            yield f"{path}: {value} has become {present['values'][path]}"


def describe_rules(run):
    return {
        name: {
            "choices": list(rule["choices"]),
            "defaults": {arch: state["default"] for arch, state in rule["targets"].items()},
        }
        for name, rule in json.loads(run("rules", "--json").out)["rules"].items()
    }
