"""What the function of every command gives back, and the one status that it may have."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from enum import StrEnum
from typing import Any

from vcvt.document import Block, Tone, to_notebook_html, to_terminal

__all__ = ["Result", "Status", "Summarised"]


class Status(StrEnum):
    """What a check, a diff, a capture or a report concludes. The worst comes first."""

    FAIL = "fail"  # it worked, and found something wrong
    INCOMPLETE = "incomplete"  # it found nothing wrong, but did not cover all that it should have
    PASS = "pass"
    NO_VERDICT = "no verdict"  # there is no model to compare with, or no comparison was asked for
    NOTHING = "nothing"  # no answer of the device under test passed or failed

    @property
    def tone(self) -> Tone:
        return "good" if self is Status.PASS else "bad" if self is Status.FAIL else "warning"


class Summarised(ABC):
    """Prints as its command's summary. A dataclass that extends it needs `repr=False`."""

    @abstractmethod
    def summary(self) -> Iterable[Block]: ...

    def __repr__(self) -> str:
        return to_terminal(self.summary())

    def _repr_html_(self) -> str:
        return to_notebook_html(self.summary())


class Result(Summarised):
    """A summary with a status."""

    @property
    @abstractmethod
    def status(self) -> Status: ...

    @abstractmethod
    def to_json(self) -> dict[str, Any]:
        """The object that the command prints as JSON."""

    def raise_for_status(self) -> None:
        """For a test: raises an AssertionError with the summary, unless the status is PASS."""
        __tracebackhide__ = True
        if self.status is not Status.PASS:
            raise AssertionError(str(self))
