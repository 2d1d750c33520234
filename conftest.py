"""Fixtures for the tests of every package."""

import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

import toolchain
from vcvt_cli.__main__ import main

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
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["vcvt", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return Outcome(stopped.value.code, *capsys.readouterr())

    return run
