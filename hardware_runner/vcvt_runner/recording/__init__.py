"""Runs one group of a plan on a GPU, and records what it gives."""

from vcvt_runner.recording.cases import (
    code_of_one,
    record_cases,
    recorded_self_test,
    rewriting_test_group,
    run_self_test,
    self_test_group,
)
from vcvt_runner.recording.launching import Launcher
from vcvt_runner.recording.sweeps import record_block, record_sweep

__all__ = [
    "Launcher",
    "code_of_one",
    "record_block",
    "record_cases",
    "record_sweep",
    "recorded_self_test",
    "rewriting_test_group",
    "run_self_test",
    "self_test_group",
]
