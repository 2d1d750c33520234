"""Sends cases to a program a window at a time, and pairs them with its answers."""

from collections.abc import Iterator, Mapping
from itertools import count, islice
from typing import NamedTuple

from vcvt.isa import Rules
from vcvt_conformance.dut.process import Process
from vcvt_conformance.dut.protocol import (
    Request,
    Unsupported,
    answer_bytes,
    read_answer,
    request_line,
    requests,
)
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

    def __init__(self, process: Process) -> None:
        self._process, self._numbers, self._window = process, count(1), 1
        self._waiting: tuple[SingleCase, str] | None = None

    def ask(self, singles: Iterator[SingleCase]) -> Iterator[tuple[SingleCase, Answered | Unsupported]]:
        while batch := [(single, self._numbered(single)) for single in islice(singles, self._window)]:
            self._process.write_lines(line for _, sent in batch for _, _, line in sent)
            for single, sent in batch:
                yield single, self._collect(single, sent)
            self._window = _WINDOW

    def fault(self, message: str) -> Breakdown:
        fault = Breakdown(message, self._process.stderr_tail)
        if self._waiting is None:
            return fault
        single, line = self._waiting
        return fault._replace(file=str(single.file.path), line=single.case.line, id=single.id, request=line)

    def _numbered(self, single: SingleCase) -> list[tuple[int, Request, str]]:
        pairs = zip(requests(single), self._numbers, strict=False)
        return [(number, request, request_line(number, single, request)) for request, number in pairs]

    def _collect(self, single: SingleCase, sent: list[tuple[int, Request, str]]) -> Answered | Unsupported:
        exchanges, refusal = [], None
        for number, request, line in sent:
            self._waiting = single, line
            answer = read_answer(self._process.read_line(answer_bytes(single)), number, single)
            if isinstance(answer, Unsupported):
                refusal = answer
            else:
                exchanges.append(Exchange(request, line, answer))
        self._waiting = None
        return refusal or Answered(single, exchanges)
