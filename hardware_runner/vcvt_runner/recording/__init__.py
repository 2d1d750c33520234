"""Runs one group of a plan on a GPU, and records what it gives."""

from vcvt_runner.recording.cases import record_cases, recorded_self_test, run_self_test, self_test_group
from vcvt_runner.recording.launching import Launcher
from vcvt_runner.recording.sweeps import record_block, record_sweep

__all__ = [
    "Launcher",
    "record_block",
    "record_cases",
    "record_sweep",
    "recorded_self_test",
    "run_self_test",
    "self_test_group",
]
