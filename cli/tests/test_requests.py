"""No part of a request is dropped in silence, and one that is too large is refused at once."""

import json
import os
import re
import shlex
from pathlib import Path

import pytest
import typer

from vcvt_cli.commands import app
from vcvt_cli.console import GuardedCommand
from vcvt_conformance.execution import executors
from vcvt_vectors.store import locate as _locate

VECTORS = """\
schema: vcvt-vectors/1
arch: {}
origin: {{kind: model}}
groups:
- asm: {} v0, v1
  cases:
  - {{in: {{v1: 0x00}}, out: {{v0: 0.0}}}}
"""
DUT = "--dut " + shlex.quote("sh -c 'while read _ n rest; do echo $n v0=0; done'")


@pytest.fixture
def vcvt(cli, write, tmp_path, monkeypatch):
    for arch, instruction in {"gfx942": "fp8", "gfx1200": "fp8", "gfx1201": "bf8"}.items():
        write(VECTORS.format(arch, f"v_cvt_f32_{instruction}"), f"v/{arch}.yaml")
    monkeypatch.chdir(tmp_path)
    return lambda line: cli(*shlex.split(line))


@pytest.mark.parametrize("options", ["", DUT])
def test_a_check_covers_each_arch(vcvt, options):
    status, out, err = vcvt(f"check v --arch gfx1200 --arch gfx1201 --arch rdna4 --json {options}")
    assert (status, err) == (0, "")
    assert sorted(each["arch"] for each in json.loads(out)["origins"]) == ["gfx1200", "gfx1201"]


def test_the_other_commands_cover_each_arch(vcvt, monkeypatch):
    both = "--arch gfx942 --arch gfx1201"
    assert vcvt(f"vectors export v -o e.jsonl {both}").err == ""
    assert [json.loads(line)["arch"] for line in Path("e.jsonl").read_text().splitlines()] == [
        "gfx1201",
        "gfx942",
    ]
    assert list(json.loads(vcvt(f"rules --json {both}").out)["rules"]["fp8-format"]["targets"]) == [
        "gfx942",
        "gfx1201",
    ]
    pages = vcvt(f"describe fp8 --markdown {both} --arch gfx950").out
    assert re.findall(r"^# (.*)", pages, re.MULTILINE) == ["fp8 FNUZ", "fp8 OCP"]
    monkeypatch.setattr("vcvt_conformance.generating.model_plan", lambda _: {"a": []})
    assert vcvt(f"vectors generate {both}") == (0, "model/gfx942/a.yaml\nmodel/gfx1201/a.yaml\n", "")


@pytest.mark.parametrize(
    ("line", "warning"),
    [
        ("check v --arch gfx950 --arch gfx942", "--arch names gfx950, but no file is about it"),
        ("check v --rule scaled-f16-denormals=kept", "scaled-f16-denormals has no effect on gfx"),
        ("report v -o out --rule scaled-f16-denormals=kept", "a rule only of gfx950"),
        ("check v --all-published", "--all-published has no effect"),
        (f"check v {DUT} --threads 2", "--threads has no effect"),
        (f"check v {DUT} --quick", "--quick has no effect"),
        (f"check v {DUT} --arch gfx942 --arch gfx1201 --only *bf8", "gfx942, but --only leaves none"),
        ("check v --junit --json", "--json is taken as the value of --junit"),
        (
            "check v --like gfx942 --like=gfx950",
            "--like takes one value here, so only the last holds: gfx950",
        ),
        ("vectors export v -o a.csv --output b.csv", "only the last holds: b.csv"),
        ("describe v_prng_b32 --arch gfx942 --arch gfx950", "gfx942 has no v_prng_b32"),
    ],
)
def test_what_has_no_effect_gets_one_warning(vcvt, line, warning):
    status, _, err = vcvt(line)
    assert (status, err.count("\n"), err.startswith("vcvt: warning: "), warning in err) == (0, 1, True, True)


def test_an_arch_with_no_file_is_listed_as_not_checked(vcvt):
    skipped = json.loads(vcvt("check v --arch gfx950 --arch gfx942 --json").out)["skipped"]
    assert {"name": "gfx950", "reason": "no file is about it"} in skipped


def test_a_wide_plan_takes_the_last_arch(vcvt):
    err = vcvt("check --wide scales --arch gfx950 --arch gfx942").err
    assert ("only the last holds: gfx942" in err, "gfx942 has no scaled" in err) == (True, True)


def test_every_command_has_the_shared_guards():
    def leaves(group):
        for command in group.commands.values():
            yield from leaves(command) if hasattr(command, "commands") else [command]

    assert {type(command) for command in leaves(typer.main.get_command(app))} == {GuardedCommand}


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("check v --cluster /dev/zero", "over the size limit of 16 MiB"),
        ("check v --cluster deep.json", "it holds no address"),
        ("vectors export sweeps.yaml --samples 1000000 -o e.csv", "the limit is 2,000,000"),
        ("check pipes", "this is a pipe"),
        ("check --wide seeds --strict", "and not for --wide"),
        ("check --dut cat --part 1/2", "and not for --dut"),
        ("check --journal report.xml --junit report.xml", "use another name"),
    ],
)
def test_refusals(vcvt, write, line, message):
    sweep = "- {asm: 'v_cvt_pk_fp8_f32 v0, v1, v2', in: {v2: 0}, sweep: {register: v1, bits: 32}, runs: [[0, 0]]}\n"
    write(VECTORS.format("gfx942", "v_cvt_f32_fp8") + 2 * sweep, "sweeps.yaml")
    write("[" * 100_000, "deep.json")
    os.mkdir("pipes")
    os.mkfifo("pipes/a.yaml")
    status, _, err = vcvt(line)
    assert (status, message in err) == (2, True), err


@pytest.mark.parametrize("limit", ["MOST_ENTRIES", "MOST_FILES", "MOST_BYTES"])
def test_the_limits_on_a_folder(vcvt, monkeypatch, limit):
    size = sum(path.stat().st_size for path in Path("v").iterdir()) if limit == "MOST_BYTES" else 3
    monkeypatch.setattr(_locate, limit, size)
    assert vcvt("vectors validate v").status == 0
    monkeypatch.setattr(_locate, limit, size - 1)
    status, out, err = vcvt("vectors validate v")
    assert (status, out, "over the limit" in err) == (2, "", True)


def test_processes_are_limited_and_threads_are_not(monkeypatch):
    monkeypatch.setattr(executors, "thread_count", lambda _: 8)
    with executors.Execution(4096).runner(dict) as runner:
        assert runner.cores() == 4096
    with (
        pytest.warns(match="at most 40"),
        executors.Execution(4096).runner(dict, most_processes=16) as runner,
    ):
        assert runner.cores() == 40
