"""One GPU's capture, from the request to its folder."""

from vcvt_runner.capturing.card import capture_card, rehearse
from vcvt_runner.capturing.folder import default_folder, is_same_device, manifest_for
from vcvt_runner.capturing.observer import Observer, Warn, resuming_blocks
from vcvt_runner.capturing.preparing import CaptureRequest, compile_kernels, resolve, schedule_for
from vcvt_runner.capturing.results import CaptureResult, DryRunResult, RecordedFolder, shell_path
from vcvt_runner.capturing.schedule import Schedule

__all__ = [
    "CaptureRequest",
    "CaptureResult",
    "DryRunResult",
    "Observer",
    "RecordedFolder",
    "Schedule",
    "Warn",
    "capture_card",
    "compile_kernels",
    "default_folder",
    "is_same_device",
    "manifest_for",
    "rehearse",
    "resolve",
    "resuming_blocks",
    "schedule_for",
    "shell_path",
]
