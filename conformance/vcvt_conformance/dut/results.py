"""What the check of a device under test found. Counts are of inputs: a lane of a case is one."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any, NamedTuple

from vcvt.document import Block, Lines, Paragraph
from vcvt.result import Status
from vcvt.text import counted, option
from vcvt_conformance.dut.open_rules import OpenRules
from vcvt_conformance.results import (
    MOST_FINDINGS,
    CheckResult,
    GroupResult,
    JunitTest,
    Mismatch,
    Tally,
    mismatch_lines,
    range_json,
    titled,
)
from vcvt_conformance.selecting import JudgedLane, SingleCase

NOTHING = "nothing was checked: no result of the program passed or failed"

_FEWEST_SHOWN = 3
_MOST_NAMES = 6
_MOST_DIAGNOSED, _MOST_OTHERS = 1 << 14, 1 << 11  # lanes of a group: its mismatches, and the rest


class Outcome(StrEnum):
    PASSED = auto()
    FAILED = auto()
    KNOWN = auto()
    UNSETTLED = auto()
    UNSUPPORTED = auto()


class FailedCase(NamedTuple):
    """A case that fails by its result, shown by its first such lane."""

    single: SingleCase
    mismatch: Mismatch
    request: str
    unsettled: list[str]  # the rules that decide it
    fits_no_choice: bool  # of those rules

    @property
    def lines(self) -> list[str]:
        lines = mismatch_lines(str(self.single.file.path), self.mismatch, "program")
        if self.single.lanes == 1:  # that of a wave would fill the screen
            lines.append(f"  request   {self.request}")
        if self.unsettled:
            verdict = ", but no choice gives this answer" if self.fits_no_choice else ""
            lines.append(f"  unsettled {', '.join(self.unsettled)}{verdict}")
        return [*lines, f"  id        {self.single.id}"]


@dataclass
class DutGroupResult(GroupResult):
    """Its tallies count the inputs that got a result, and the failures whose result differs."""

    failed_cases: list[FailedCase] = field(default_factory=list)
    lanes: list[JudgedLane] = field(default_factory=list)  # for the diagnosis
    _kept: Counter[bool] = field(default_factory=Counter)

    def keep(self, lane: JudgedLane) -> None:
        self._kept[lane.is_mismatch] += 1
        if self._kept[lane.is_mismatch] <= (_MOST_DIAGNOSED if lane.is_mismatch else _MOST_OTHERS):
            self.lanes.append(lane)


class UnsupportedForm(NamedTuple):
    """What a program does not support."""

    arch: str
    instruction: str
    reason: str


class Breakdown(NamedTuple):
    """Why the check stopped, and at which case, if any was waiting for its answer."""

    message: str
    stderr: list[str]
    file: str | None = None
    line: int | None = None
    id: str | None = None
    request: str | None = None

    @property
    def lines(self) -> list[str]:
        lines = [self.message]
        if self.id:
            lines += [f"  case      {self.file}:{self.line}", f"  request   {self.request}"]
            lines.append(f"  id        {self.id}")
        return lines + [f"  stderr    {line}" for line in self.stderr]


@dataclass(repr=False, kw_only=True)
class DutResult(CheckResult):
    """What the check of a device under test found. `outcomes` counts its inputs by outcome."""

    groups: list[DutGroupResult] = field(default_factory=list)
    command: list[str]  # or the name of a function
    strict: bool
    samples: int
    compared: int = 0  # inputs whose result passed or failed, known failures among them
    fitting_no_choice: int = 0  # failed or known inputs that an unsettled rule decides
    open_rules: OpenRules = field(default_factory=OpenRules)
    unsupported: Counter[UnsupportedForm] = field(default_factory=Counter)
    now_passing: list[str] = field(default_factory=list)  # entries of the known failures
    unused_entries: list[str] = field(default_factory=list)
    breakdown: Breakdown | None = None
    exception: BaseException | None = None  # that a function raised

    _COLUMNS = tuple(outcome.value for outcome in Outcome)

    @property
    def outcomes(self) -> dict[str, int]:
        return self._outcomes_of(self.total())

    def _outcomes_of(self, tally: Tally) -> dict[str, int]:
        return {outcome: tally.outcomes[outcome] for outcome in self._COLUMNS}

    @property
    def status(self) -> Status:
        if self.outcomes[Outcome.FAILED]:
            return Status.FAIL
        if self.gaps or self.breakdown:
            return Status.INCOMPLETE
        return Status.PASS if self.compared else Status.NOTHING

    def raise_for_status(self) -> None:
        """Raises an AssertionError unless the status is PASS, from the exception of a function."""
        __tracebackhide__ = True
        try:
            super().raise_for_status()
        except AssertionError as error:
            raise error from self.exception

    def _findings(self) -> Iterator[Block]:
        """The case of each cause's example, so that no kind of fault hides behind another."""
        failed = [each for group in self.groups for each in group.failed_cases]
        by_place = {(str(each.single.file.path), each.mismatch.line): each for each in reversed(failed)}
        places = dict.fromkeys((each.example.file, each.example.line) for each in self.diagnosis)
        shown = [by_place[place] for place in places if place in by_place][:MOST_FINDINGS]
        others = [each for each in failed[:_FEWEST_SHOWN] if each not in shown]
        shown += others[: max(_FEWEST_SHOWN - len(shown), 0)]
        yield from (titled(case.lines) for case in shown)
        if len(failed) > len(shown):
            yield Paragraph(f"These are {len(shown)} of the failing cases; the JSON lists more.")

    def _counts(self) -> Iterator[Block]:
        yield from super()._counts()
        yield from self.open_rules.summary()
        yield Lines(list(self._unsupported_lines()))

    def _counts_of(self, tally: Tally) -> dict[str, int]:
        return super()._counts_of(tally) | self._outcomes_of(tally)

    def _unsupported_lines(self) -> Iterator[str]:
        inputs, names = Counter[str](), defaultdict[str, dict[str, None]](dict)
        for (_, instruction, reason), count in self.unsupported.items():
            inputs[reason] += count
            names[reason][instruction] = None
        for reason, count in inputs.most_common(_MOST_NAMES):
            yield f"Unsupported ({count:,}){f', {reason}' if reason else ''}: {_some(list(names[reason]))}"
        if len(inputs) > _MOST_NAMES:
            yield "The JSON lists the other unsupported forms."

    def _closing(self) -> Iterator[Block]:
        if passing := self.now_passing:
            entries = (f"  {entry}" for entry in passing[:MOST_FINDINGS])
            advice = f"The JSON lists them all, and {option('update_known_failures', True)} removes them."
            yield titled([f"Known failures that now pass ({len(passing):,}):", *entries, advice])
        if unused := self.unused_entries:
            yield Paragraph(
                f"Known failures that match no case of this check ({len(unused):,}): {_some(unused)}"
            )
        if self.breakdown:
            yield titled(self.breakdown.lines)
        yield from super()._closing()

    def _remarks(self) -> Iterator[str]:
        sample = counted(self.samples, "random input")
        yield (
            f"Quick check: every case, and of each sweep the inputs at which the result changes and {sample}."
        )
        if count := self.outcomes[Outcome.FAILED] - self.mismatches:
            strict = option("strict", True)
            yield (
                f"{strict} fails {count:,} inputs that are not known to be wrong, but are unsupported or "
                "unsettled (no hardware result decides them)."
            )
        if count := self.fitting_no_choice:
            inputs = counted(count, "input")
            yield (
                "Failed although hardware results leave the answer open, since no choice of the rule gives "
                f"the program's answer: {inputs}."
            )

    def _verdict(self) -> str:
        counts = [
            f"{count:,} {'known to fail' if outcome == Outcome.KNOWN else outcome}"
            for outcome, count in self.outcomes.items()
            if count or outcome in (Outcome.PASSED, Outcome.FAILED)
        ]
        if self.breakdown:
            counts.append("before the check stopped")
        return f"{', '.join(counts)} ({self.seconds:.1f} s)"

    def _json(self) -> dict[str, Any]:
        return {
            "status": self.status,
            **self.outcomes,
            **super()._json(),
            "command": self.command,
            "strict": self.strict,
            "samples": self.samples,
            **self.open_rules.to_json(),
            "fitting_no_choice": self.fitting_no_choice,
            "unsupported_forms": [
                form._asdict() | {"inputs": count} for form, count in self.unsupported.items()
            ],
            "now_passing": self.now_passing,
            "unused_entries": self.unused_entries,
            "fault": self.breakdown._asdict() if self.breakdown else None,
        }

    def _ranges(self) -> Iterator[dict[str, Any]]:
        for group in self.groups:
            for single, mismatch, request, unsettled, fits_no_choice in group.failed_cases:
                rules = {"unsettled": unsettled, "fits_no_choice": fits_no_choice}
                yield range_json(group, mismatch) | {"case": single.id, "request": request} | rules

    def _junit_title(self) -> str:
        return "vcvt check --dut --strict" if self.strict else "vcvt check --dut"

    def _tests(self) -> Iterator[JunitTest]:
        for group in self.groups:
            test, outcomes = self._bare_test(group), self._outcomes_of(group.total)
            counts = ", ".join(f"{count:,} {outcome}" for outcome, count in outcomes.items() if count)
            if failed := outcomes[Outcome.FAILED]:
                lines = [line for case in group.failed_cases[:MOST_FINDINGS] for line in case.lines]
                if failed > group.wrong:
                    lines.append(
                        f"A strict check fails {failed - group.wrong:,} unsupported or unsettled inputs"
                    )
                yield test._replace(tag="failure", message=counts, lines=lines)
            elif outcomes[Outcome.PASSED]:
                yield test._replace(tag="system-out", lines=[counts])
            else:
                yield test._replace(tag="skipped", message=counts)
        if self.breakdown or self.status is Status.NOTHING:
            lines = self.breakdown.lines if self.breakdown else [NOTHING]
            yield JunitTest("program", "program", "vcvt check --dut", "error", lines[0], lines)


def _some(names: list[str]) -> str:
    shown, rest = ", ".join(names[:_MOST_NAMES]), len(names) - _MOST_NAMES
    return f"{shown} and {rest:,} more" if rest > 0 else shown
