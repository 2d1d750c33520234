"""The errors and the warning that vcvt raises."""

import difflib
import shlex
import sys
from collections.abc import Iterable


class VcvtError(Exception):
    """A refusal. The message names the cause and, where there is one, the fix."""

    __module__ = "vcvt"  # so that tracebacks show the public name


class UnsettledRuleError(VcvtError):
    """Under `strict=True`: a rule that no hardware result settles decides the result."""

    __module__ = "vcvt"


class UndefinedResultError(VcvtError):
    """The rules in force give this instruction no result."""


class UnmodelledTargetError(VcvtError):
    """The name may be a GPU with conversions of its own, but vcvt has no model of it."""


class VcvtWarning(UserWarning):
    """The input is valid, but probably does not mean what its writer meant."""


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
