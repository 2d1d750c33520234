"""Fixtures for the tests of every package, and the line between `make test` and `make test-tools`."""

import csv
import gc
import os
import subprocess
import sys
from collections import defaultdict
from functools import cache, partial
from importlib.machinery import PathFinder
from importlib.util import find_spec
from itertools import count
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

import toolchain
from vcvt.isa import TARGETS, evidence_index
from vcvt_cli.__main__ import main
from vcvt_cli.guards import exit_status as _exit
from vcvt_conformance.evidence.index import target_evidence
from vcvt_conformance.hashes import PUBLISHED_HASHES
from vcvt_vectors.format import read_file
from vcvt_vectors.store import DATA, find_files

toolchain.activate()
gc.set_threshold(50_000)  # the default spends a fifth of the time on walking objects that last all session
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=300,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile("brief", settings.get_profile("seeded"), max_examples=60)
settings.load_profile("seeded")

ROOT = Path(__file__).parent
SHARED = ROOT.parent / "shared"
# A test that uses one of these, even through another fixture, is marked `tools`.
TOOL_FIXTURES = {"cc", "chromium", "disassembler", "llvm", "shared", "torch", "triton"}
TOOL_MODULES = {"playwright", "rocm", "torch", "torchao", "triton"}


@pytest.hookimpl(tryfirst=True)  # before -m selects
def pytest_collection_modifyitems(items):
    places = defaultdict(count)
    for item in items:
        if TOOL_FIXTURES.intersection(item.fixturenames):
            item.add_marker("tools")
        if (sampled := item.get_closest_marker("sampled")) and next(places[item.function]) % sampled.args[0]:
            item.add_marker("exhaustive")


def _find_unless_a_tool(find_spec, name, *arguments):
    return None if name in TOOL_MODULES else find_spec(name, *arguments)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """Hides the tools from an unmarked test, so that it fails here as it would on a machine without them."""
    with pytest.MonkeyPatch.context() as patch:
        if not item.get_closest_marker("tools"):
            patch.setenv(toolchain.PIP_ONLY, "1")
            folders = [each for each in os.get_exec_path() if each != str(toolchain.FOLDER / "bin")]
            patch.setenv("PATH", os.pathsep.join([str(ROOT / "hardware_runner/tests/no_compiler"), *folders]))
            patch.setattr(PathFinder, "find_spec", partial(_find_unless_a_tool, PathFinder.find_spec))
            for name in TOOL_MODULES:
                patch.delitem(sys.modules, name, raising=False)
        return (yield)


def _forbid_skip(report):
    if report.skipped and os.environ.get("VCVT_REQUIRE_TOOLS"):
        reason = vars(report).pop("wasxfail", None)
        reason = report.longrepr[-1] if reason is None else f"Expected to fail: {reason}"
        report.outcome, report.longrepr = "failed", f"VCVT_REQUIRE_TOOLS lets no test skip. {reason}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _forbid_skip((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return _forbid_skip((yield))


@pytest.fixture(scope="session")
def cc():
    """Runs the C compiler."""
    program = toolchain.need("cc")
    return lambda *arguments: subprocess.run([program, *arguments], check=True)


@pytest.fixture(scope="session")
def chromium():
    return toolchain.need("chromium")


@pytest.fixture(scope="session")
def llvm():
    toolchain.need("llvm")


@pytest.fixture(scope="session")
def torch():
    return pytest.importorskip("torch", reason="torch is not installed; `make test-tools` installs it")


@pytest.fixture(scope="session")
def disassembler():
    if not find_spec("rocm"):
        pytest.skip("rocm-llvm-python is not installed; `make test-tools` installs it")


@pytest.fixture(scope="session")
def triton(disassembler):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TRITON_CACHE_DIR", str(toolchain.FOLDER / "triton-cache"))
        patch.setenv("TRITON_DEFAULT_FP_FUSION", "1")
        yield pytest.importorskip("triton", reason="Triton is not installed; `make test-tools` installs it")


@pytest.fixture(scope="session")
def shared():
    """Other people's tables are kept beside the checkout, not in it."""
    if not SHARED.is_dir():
        pytest.skip("the folder of outside evidence, ../shared, is absent")
    return SHARED


@pytest.fixture(scope="session")
def llvm_encodings():
    with (ROOT / "emulator/tests/data/encodings.tsv").open() as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


@pytest.fixture(scope="session", autouse=True)
def _shipped_files_are_read_once():
    """Reading them all takes seconds, and many commands do. What is read is frozen, so tests can share it."""
    uncached, cached = read_file, cache(read_file)

    def read(path, like=None):
        return (cached if Path(path).is_relative_to(DATA) else uncached)(path, like)

    with pytest.MonkeyPatch.context() as patch:
        for module in list(sys.modules.values()):
            if getattr(module, "__dict__", {}).get("read_file") is uncached:
                patch.setattr(module, "read_file", read)
        yield


@pytest.fixture(scope="session")
def published_index():
    if not any((DATA / "silicon" / target.name).exists() for target in TARGETS):
        return {}  # the shipped index is already that of the published results
    files = [read_file(path) for path in find_files([DATA / "published"])]
    return {target.name: target_evidence(target, files, PUBLISHED_HASHES) for target in TARGETS}


@pytest.fixture
def published_evidence(published_index, monkeypatch):
    """For a test of what is unsettled, which must not fail when a capture settles it."""
    for arch, evidence in published_index.items():
        monkeypatch.setitem(evidence_index(), arch, evidence)


@pytest.fixture
def write(tmp_path):
    def write_file(content, name="vectors.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write_file


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def cli(monkeypatch, capsys):
    def fail(error):
        raise error  # a crash must not pass for the status 4 that a test expects

    monkeypatch.setattr(_exit, "report_failure", fail)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["vcvt", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return Outcome(stopped.value.code, *capsys.readouterr())

    return run
