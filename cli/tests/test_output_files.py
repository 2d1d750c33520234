"""No output replaces an input, and no earlier output stands for a new run."""

import os
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

from vcvt.isa import find_target
from vcvt_cli.commands import vectors as _vectors
from vcvt_cli.guards import named_outputs
from vcvt_conformance import generating as _generate
from vcvt_vectors.planning import model_plan

VECTORS = """\
schema: vcvt-vectors/1
arch: gfx950
origin: {kind: model}
groups:
- asm: v_cvt_pk_fp8_f32 v0, v1, v2
  cases:
  - {in: {v1: 1.0, v2: 2.0}, out: {v0: 0x4038}}
- asm: v_cvt_f32_fp8 v0, v1
  cases:
  - {in: {v1: 0x38}, out: {v0: 1.0}}
"""
JUNIT = '<?xml version="1.0"?>\n<testsuites name="vcvt check" tests="1" failures="0"/>\n'


@pytest.fixture(autouse=True)
def folder(write, tmp_path, monkeypatch):
    write(VECTORS, "v.yaml")
    monkeypatch.chdir(tmp_path)


def files(folder="."):
    return {str(path): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def interrupt(*_):
    raise KeyboardInterrupt


@pytest.mark.parametrize(
    "arguments",
    [
        ["--nonsense", "--junit", "s.xml"],
        ["--junit=s.xml", "--threads", "0"],
        ["--junit", "s.xml", "--arch"],
        ["--junit", "s.xml", ""],
        ["--junit", "link.xml", "--quick=1"],
    ],
)
def test_a_bad_command_line_leaves_no_pass_and_loses_nothing(cli, write, arguments):
    Path("link.xml").symlink_to(write(JUNIT, "s.xml"))
    status, _, err = cli("check", *arguments)
    assert (status, Path("s.xml").exists(), ".s.xml.vcvt-earlier" in err) == (2, False, True)
    assert Path(".s.xml.vcvt-earlier").read_text() == JUNIT


def test_the_report_is_an_error_while_the_check_runs(cli, write, monkeypatch):
    write(JUNIT, "s.xml").chmod(0o600)
    seen = []
    monkeypatch.setattr(
        "vcvt_conformance.check", lambda *_, **__: interrupt(seen.append(Path("s.xml").read_text()))
    )
    assert cli("check", "v.yaml", "--junit", "s.xml").status == 130
    assert ElementTree.fromstring(seen[0]).find(".//error").get("message") == "the check did not finish"
    assert (sorted(files()), Path("s.xml").read_text()) == (["s.xml", "v.yaml"], seen[0])
    assert Path("s.xml").stat().st_mode & 0o777 == 0o600


def test_help_touches_nothing(cli, write):
    write(JUNIT, "s.xml")
    assert (cli("check", "--junit", "s.xml", "--help").status, Path("s.xml").exists()) == (0, True)


@pytest.mark.parametrize(
    "arguments",
    [
        ["--dut", 'python "dut.py"', "--junit", "dut.py"],
        ["--dut", "python -m dut", "--junit", "dut.py"],
        ["--dut", "sim", "--junit", "bin/sim"],
        ["--dut", "sim", "--junit", "config.xml"],
        ["--dut", "sim --baseline=s.xml", "--junit", "s.xml"],
        ["--dut", "sh -c 'sim<\"s.xml\";true'", "--junit", "s.xml"],
        ["--dut", "sim hard.xml", "--junit", "s.xml"],
        ["--dut", "sim s.xml", "--junit", "link.xml"],
        ["--dut", "sim --log new.xml", "--junit", "new.xml"],
        ["--dut", "sim", "--known-failures", "s.xml", "--junit", "hard.xml"],
        ["--dut", "sh bin/sim", "--known-failures", "bin/sim", "--update-known-failures"],
        ["--journal", "new.xml", "--junit", "./new.xml"],
        ["--cluster", "empty", "--junit", "empty"],
        ["--cluster", "empty", "--journal", "empty"],
        ["linked", "--junit", "vectors.xml"],
        ["s.xml", "--junit", "s.xml"],
    ],
)
def test_a_check_never_writes_over_an_input(cli, write, arguments):
    write("print()", "dut.py"), write("#!/bin/sh\ncat\n", "bin/sim"), write("<gpu/>", "config.xml")
    Path("link.xml").symlink_to(write(JUNIT, "s.xml"))
    os.link("s.xml", "hard.xml")
    write("", "empty"), Path("linked").mkdir()
    Path("linked/v.yaml").symlink_to(write(VECTORS, "vectors.xml"))
    before = files()
    status, _, err = cli("check", "v.yaml", *arguments)
    assert (status, "would write over" in err, files()) == (2, True, before)
    assert (cli("check", *arguments, "--nonsense").status, files()) == (2, before)


@pytest.mark.parametrize(("name", "content"), [("s.xml", "cut sh"), ("made-by-mktemp", ""), ("out", JUNIT)])
def test_what_may_be_a_report_is_replaced(cli, write, name, content):
    write(content, name)
    assert cli("check", ".", "--junit", name).status == 0
    assert ElementTree.parse(name).getroot().get("tests") == "2"


@pytest.mark.parametrize("command", [["index"], ["export", "v.yaml", "--format", "c"]])
@pytest.mark.parametrize("name", ["v.yaml", "main.c"])
def test_other_commands_keep_a_file_of_another_kind(cli, write, command, name):
    write("int main;", "main.c")
    before = files()
    status, _, err = cli("vectors", *command, "-o", name)
    assert (status, "would write over" in err, files()) == (2, True, before)


@pytest.mark.parametrize("output", [["e.csv"], ["e.jsonl"], ["e.h"], ["e", "--format", "readmemh"]])
def test_a_failed_export_leaves_no_earlier_one(cli, output):
    command = ("vectors", "export", "v.yaml", "-o", *output)
    assert cli(*command).status == 0
    before = files()
    assert cli(*command, "--only", "nonsense").status == 2
    assert [name for name in files() if not name.endswith(".vcvt-earlier")] == ["v.yaml"]
    assert sorted(files().values()) == sorted(before.values())
    assert (cli(*command).err, files()) == ("", before)


def test_files_of_another_export_stay_with_a_warning(cli, write):
    command = ("vectors", "export", "v.yaml", "-o", "e", "--format", "readmemh", "--only")
    write("00", "e/mine.mem")
    assert cli(*command, "v_cvt_f32_fp8").err == ""
    assert "earlier export (1), such as gfx950.model.v_cvt_f32_fp8.mem" in cli(*command, "v_cvt_pk*").err
    assert sorted(os.listdir("e")) == [
        "gfx950.model.v_cvt_f32_fp8.mem",
        "gfx950.model.v_cvt_pk_fp8_f32.mem",
        "mine.mem",
    ]


def test_an_earlier_index_is_set_aside_unless_vcvt_reads_it(cli, monkeypatch):
    installed = str(Path(_generate.__file__).parents[2] / "emulator/vcvt/isa/evidence.json")
    shutil.copy(installed, "index.json")
    monkeypatch.setattr(_vectors, "index_text", interrupt)
    assert (cli("vectors", "index", "-o", "index.json").status, Path("index.json").exists()) == (130, False)
    assert named_outputs(["vectors", "index", "-o", installed]) == []


def test_generate_leaves_no_file_of_an_earlier_plan(cli, write, monkeypatch):
    groups = model_plan(find_target("gfx942"))["probes"][:1]

    def generate(*names):
        monkeypatch.setattr(_generate, "model_plan", lambda _: dict.fromkeys(names, groups))
        status = cli("vectors", "generate", "--arch", "gfx942").status
        return status, sorted(name for name in os.listdir("model/gfx942") if name[0] != ".")

    write(VECTORS, "model/gfx942/mine.yaml")
    assert generate("a", "b") == (0, ["a.yaml", "b.yaml", "mine.yaml"])
    assert generate("a") == (0, ["a.yaml", "mine.yaml"])
    monkeypatch.setattr(_generate, "model_text", interrupt)
    assert generate("a") == (130, ["mine.yaml"])
