"""One GPU's capture, from the request to its folder."""

from vcvt_runner.capturing.card import CaptureResult, Observer, capture_card, rehearse
from vcvt_runner.capturing.folder import is_same_device, manifest_for
from vcvt_runner.capturing.preparing import Warn, compile_kernels, schedule_for, settle
from vcvt_runner.capturing.provenance import fingerprint, simulation_sign
from vcvt_runner.capturing.request import CaptureRequest
from vcvt_runner.capturing.schedule import Schedule

__all__ = [
    "CaptureRequest",
    "CaptureResult",
    "Observer",
    "Schedule",
    "Warn",
    "capture_card",
    "compile_kernels",
    "fingerprint",
    "is_same_device",
    "manifest_for",
    "rehearse",
    "schedule_for",
    "settle",
    "simulation_sign",
]
