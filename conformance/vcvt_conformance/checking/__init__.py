"""The main job: the emulator, or a device under test, against vectors."""

from vcvt_conformance.checking.jobs import check, check_selection, check_wide
from vcvt_conformance.checking.wide_plans import WideResult

__all__ = ["WideResult", "check", "check_selection", "check_wide"]
