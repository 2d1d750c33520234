"""Sends cases to a device a window at a time, and pairs them with its answers."""

from collections.abc import Iterator, Mapping
from itertools import count, islice
from typing import NamedTuple

from vcvt.isa import Rules
from vcvt_conformance.dut.protocol import Device, Request, Unsupported, requests
from vcvt_conformance.dut.results import Breakdown
from vcvt_conformance.selecting import Failure, SingleCase, Trial, attempt, trials
from vcvt_vectors.format import Registers

_WINDOW = 256


class Exchange(NamedTuple):
    request: Request
    line: str
    answer: Registers


class Answered(NamedTuple):
    single: SingleCase
    exchanges: list[Exchange]

    def exchange(self, mode: int, inputs: Mapping[str, int]) -> Exchange:
        return next(
            each
            for each in self.exchanges
            if each.request.mode == mode and each.request.seeds.items() <= inputs.items()
        )

    def failures(self, mode: int) -> list[Failure | None]:
        """For each lane."""

        def program(trial: Trial, _: Rules, inputs: Mapping[str, int]) -> Mapping[str, int]:
            return trial.in_lane(self.exchange(mode, inputs).answer)

        single = self.single
        return [attempt(trial, single.rules, program) for trial in trials(single.group, single.case, mode)]


class Dialogue:
    """The first case goes alone, which shows that the program flushes its answers.

    From then on, the first request without an answer is the one that a crash or a hang belongs to.
    """

    def __init__(self, device: Device) -> None:
        self._device, self._numbers, self._window = device, count(1), 1
        self._waiting: Request | None = None

    def ask(self, singles: Iterator[SingleCase]) -> Iterator[tuple[SingleCase, Answered | Unsupported]]:
        while batch := [
            (each, list(requests(each, self._numbers))) for each in islice(singles, self._window)
        ]:
            self._device.send(request for _, sent in batch for request in sent)
            for single, sent in batch:
                yield single, self._collect(single, sent)
            self._window = _WINDOW

    def breakdown(self, message: str) -> Breakdown:
        if self._waiting is None:
            return Breakdown(message, self._device.stderr_tail)
        single, line = self._waiting.single, self._waiting.line
        return Breakdown(
            message, self._device.stderr_tail, str(single.file.path), single.case.line, single.id, line
        )

    def _collect(self, single: SingleCase, sent: list[Request]) -> Answered | Unsupported:
        exchanges, refusal = [], None
        for request in sent:
            self._waiting = request
            answer = self._device.answer(request)
            if isinstance(answer, Unsupported):
                refusal = answer
            else:
                exchanges.append(Exchange(request, request.line, answer))
        self._waiting = None
        return refusal or Answered(single, exchanges)
