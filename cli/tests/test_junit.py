"""What readers of JUnit XML rely on, for both kinds of check."""

import shlex
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

DUT = shlex.join([sys.executable, str(Path(__file__).parents[2] / "examples" / "dut.py")])
GROUP = "{asm: 'v_cvt_pk_fp8_f32 v0, v1, v2', cases: [{in: {v1: 1.0, v2: 0}, out: {v0: 0x40}}]}"
TWICE = f"schema: vcvt-vectors/1\narch: gfx942\norigin: {{kind: model}}\ngroups: [{GROUP}, {GROUP}]\n"


@pytest.mark.parametrize("options", [(), ("--dut", DUT)], ids=["emulator", "program"])
def test_names_are_unique_and_the_root_has_only_the_schemas_attributes(cli, write, tmp_path, options):
    junit = tmp_path / "report.xml"
    assert (
        cli("check", write(TWICE, "a.yaml"), write(TWICE, "b.yaml"), "--junit", junit, *options).status == 0
    )
    root = ElementTree.parse(junit).getroot()
    assert len({(test.get("classname"), test.get("name")) for test in root.iter("testcase")}) == 4
    assert set(root.attrib) == {"name", "time", "tests", "failures", "errors"}
    assert [suite.get("skipped") for suite in root] == ["0", "0"]
