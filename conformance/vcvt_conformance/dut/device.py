"""Sends cases to a device a window at a time, and pairs them with its answers."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from itertools import count, islice

from vcvt_conformance.dut.protocol import Request, Unsupported, requests
from vcvt_conformance.dut.results import Breakdown
from vcvt_conformance.selecting import SingleCase
from vcvt_vectors.format import Registers

Answered = dict[Request, Registers]  # every request of one case

_WINDOW = 256
_STDERR_LINES = 10  # that are shown when a device breaks down


class Device(ABC):
    """A program or a function. Each method but `close` and `breakdown` may raise a DutError."""

    noun: str

    def __init__(self, command: list[str]) -> None:
        self.command, self._errors = command, b""
        self._numbers, self._window = count(1), 1
        self._waiting: Request | None = None

    def send(self, requests: Iterable[Request]) -> None:  # noqa: B027
        """For a device that runs ahead of its answers."""

    @abstractmethod
    def answer(self, request: Request) -> Registers | Unsupported:
        """To the oldest request that it has not answered."""

    def finish(self) -> None:  # noqa: B027
        """After its last answer."""

    def close(self) -> None:  # noqa: B027
        """However the check ended."""

    def ask(self, singles: Iterator[SingleCase]) -> Iterator[tuple[SingleCase, Answered | Unsupported]]:
        """The first case goes alone, which shows that the program flushes its answers.

        From then on, the first request without an answer is the one that a crash or a hang belongs to.
        """
        while batch := [
            (each, list(requests(each, self._numbers))) for each in islice(singles, self._window)
        ]:
            self.send(request for _, sent in batch for request in sent)
            for single, sent in batch:
                yield single, self._collect(sent)
            self._window = _WINDOW

    def breakdown(self, message: str) -> Breakdown:
        stderr = self._errors.decode(errors="replace").splitlines()[-_STDERR_LINES:]
        if self._waiting is None:
            return Breakdown(message, stderr)
        single, line = self._waiting.single, self._waiting.line
        return Breakdown(message, stderr, str(single.file.path), single.case.line, single.id, line)

    def _collect(self, sent: list[Request]) -> Answered | Unsupported:
        answered, refusal = Answered(), None
        for request in sent:
            self._waiting = request
            if isinstance(answer := self.answer(request), Unsupported):
                refusal = answer
            else:
                answered[request] = answer
        self._waiting = None
        return refusal or answered
