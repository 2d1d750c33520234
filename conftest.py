"""Fixtures for the tests of every package."""

import sys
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
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=300,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

SHARED = Path(__file__).parent.parent / "shared"


@pytest.fixture(scope="session")
def shared():
    """Other people's tables are kept beside the checkout, not in it."""
    if not SHARED.is_dir():
        pytest.skip("the folder of outside evidence, ../shared, is absent")
    return SHARED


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
