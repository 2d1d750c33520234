"""The ways in which a capture ends early."""

from collections.abc import Sequence

from vcvt.errors import VcvtError

__all__ = ["CompileError", "DeviceError", "ModeError", "NoDeviceError", "StoppedError"]


class NoDeviceError(VcvtError):
    """No GPU can be used, and nothing was written."""

    __module__ = "vcvt_runner"  # so that tracebacks show the public name

    def __init__(self, cause: str, advice: Sequence[str] = ()) -> None:
        super().__init__(cause)
        self.advice = list(advice)
        for line in self.advice:  # so that a traceback shows them
            self.add_note(line)


class DeviceError(VcvtError):
    """A call to the GPU's runtime failed, or a kernel did not run."""


class ModeError(VcvtError):
    """The chip did not take the MODE that a group asks for."""


class CompileError(VcvtError):
    def __init__(self, cause: str, log: str = "") -> None:
        super().__init__(cause)
        self.log = log


class StoppedError(VcvtError):
    """The capture stopped part of the way, and can be resumed."""

    __module__ = "vcvt_runner"

    def __init__(self, cause: str, advice: str = "") -> None:
        super().__init__(f"{cause}; {advice}" if advice else cause)
        self.cause = cause
