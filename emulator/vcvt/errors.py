"""The errors and the warning that vcvt raises."""

import difflib
import inspect
import logging
import shlex
import sys
import warnings
from collections.abc import Iterable

__all__ = [
    "LOG",
    "KernelFault",
    "UndefinedResultError",
    "UnknownTargetError",
    "UnmodelledTargetError",
    "UnsettledRuleError",
    "VcvtError",
    "VcvtWarning",
    "missing_extra",
    "quoted",
    "suggestion",
    "warn_caller",
]


LOG = logging.getLogger("vcvt")  # its notes, at the level INFO, say how a long run is going

_OWN_PACKAGES = ("vcvt", "vcvt_vectors", "vcvt_conformance", "vcvt_runner", "vcvt_reports", "contextlib")


class VcvtError(Exception):
    """A refusal. The message names the cause and, where there is one, the fix."""

    __module__ = "vcvt"  # so that tracebacks show the public name


class UnsettledRuleError(VcvtError):
    """Under `strict=True`: a rule that no hardware result settles decides the result."""

    __module__ = "vcvt"


class KernelFault(VcvtError):
    """A kernel did what a GPU would fault or hang on. What it had stored by then stays stored."""

    __module__ = "vcvt"

    def __init__(
        self, message: str, instruction: str = "", lane: int | None = None, argument: int | None = None
    ) -> None:
        super().__init__(message)
        self.instruction, self.lane = instruction, lane
        self.argument = argument  # its position, from 1, where the fault is in one


class UndefinedResultError(VcvtError):
    """The rules in force give this instruction no result."""


class UnknownTargetError(VcvtError):
    """The name is that of no GPU."""


class UnmodelledTargetError(VcvtError):
    """The name may be a GPU with conversions of its own, but vcvt has no model of it."""


class VcvtWarning(UserWarning):
    """The input is valid, but probably does not mean what its writer meant."""


def warn_caller(messages: Iterable[str]) -> None:
    """Warns at the user's line, however many of our functions lie between."""
    for message in messages:
        frame, level = inspect.currentframe(), 1
        while frame and str(frame.f_globals.get("__name__")).partition(".")[0] in _OWN_PACKAGES:
            frame, level = frame.f_back, level + 1
        warnings.warn(message, VcvtWarning, stacklevel=level)


def quoted(value: object) -> str:
    """A user's value for a message: escaped, and cut to a readable length."""
    if isinstance(value, int) and value.bit_length() > 128:
        return f"an integer of {value.bit_length()} bits"
    text = repr(value)
    return text if len(text) <= 90 else text[:87] + "..."


def suggestion(word: object, known: Iterable[str], cutoff: float = 0.75) -> str:
    """' (did you mean ...?)' where a known word is close, else nothing."""
    close = difflib.get_close_matches(str(word)[:80].lower(), list(known), n=1, cutoff=cutoff)
    return f" (did you mean {close[0]}?)" if close else ""


def missing_extra(need: str, extra: str) -> VcvtError:
    """Only this interpreter's pip takes the extra from the installed vcvt, and not from an index."""
    command = shlex.join([sys.executable, "-m", "pip", "install", f"vcvt[{extra}]"])
    return VcvtError(f"{need}; install the extra with: {command}")
