"""The line between `make test` and `make test-tools` holds, and CI lets no test skip."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import toolchain

ROOT = Path(__file__).parents[2]
SAMPLES = """
import pytest

@pytest.fixture
def indirect(torch): ...

def test_plain(): ...
def test_marked_by_a_fixture(indirect): ...
def test_skips(): pytest.skip("no luck")

@pytest.mark.xfail
def test_expected_to_fail(): assert False
"""


def test_an_unmarked_test_finds_no_tool():
    assert subprocess.run(["cc", "--version"], capture_output=True).returncode == 127
    with pytest.raises(ModuleNotFoundError):
        import torch  # noqa: F401
    with pytest.raises(pytest.fail.Exception, match="mark it"):
        toolchain.need("llvm")


def test_a_fixture_marks_its_tests_and_in_ci_a_skip_fails(write, tmp_path):
    shutil.copy(ROOT / "conftest.py", tmp_path)
    write(SAMPLES, "test_samples.py")
    write("import pytest\npytest.importorskip('no_such_module')", "test_uncollected.py")
    command = [sys.executable, "-m", "pytest", "-qrA", "--continue-on-collection-errors", "-m", "not tools"]
    environment = os.environ | {"VCVT_REQUIRE_TOOLS": "1", "PYTHONPATH": str(Path(toolchain.__file__).parent)}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stdout.splitlines()[-1].startswith("2 failed, 1 passed, 1 deselected"), done.stdout
    assert "ERROR test_uncollected.py" in done.stdout
