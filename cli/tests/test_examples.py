"""The notebook and the pytest example run as they are shipped."""

import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.exhaustive
def test_the_notebook_shows_each_result(tmp_path):
    notebook = nbformat.read(EXAMPLES / "tour.ipynb", as_version=4)
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    assert [each.output_type for each in outputs] == ["execute_result"] * 4
    explained, compared, findings, checked = (each.data for each in outputs)
    assert "byte 1: nan" in explained["text/html"]
    assert "DIFFERENT" in compared["text/html"]
    assert re.fullmatch(r"\[\('ties[\w-]*', \d+\)\]", findings["text/plain"])
    assert "FNUZ" in checked["text/html"]


@pytest.mark.exhaustive
def test_the_pytest_example_passes_and_can_fail(tmp_path):
    text = (EXAMPLES / "test_conformance.py").read_text()
    (tmp_path / "test_right.py").write_text(text)
    (tmp_path / "test_wrong.py").write_text(text.replace("float8_e4m3fn", "float8_e4m3fnuz"))
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-rA"], cwd=tmp_path, capture_output=True, text=True
    )
    assert (run.stdout.count("PASSED test_right.py"), run.stdout.count("FAILED test_wrong.py")) == (3, 3)
    assert "AssertionError: A: mi355x:v_cvt_pk_fp8_f32" in run.stdout
