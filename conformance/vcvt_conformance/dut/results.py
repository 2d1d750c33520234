"""What the check of a program found. Counts are of inputs: a lane of a case is one."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from vcvt_conformance.results import CheckResult, GroupResult, Label, Mismatch, mismatch_lines
from vcvt_conformance.selecting import SingleCase

NOTHING = "nothing was checked: no result of the program passed or failed"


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

    outcomes: Counter[tuple[Label, Outcome]] = field(default_factory=Counter)
    findings: list[FailedCase] = field(default_factory=list)

    def total(self, outcome: Outcome) -> int:
        return sum(count for (_, each), count in self.outcomes.items() if each is outcome)


@dataclass
class RuleCount:
    """The inputs that an unsettled rule decides."""

    agreed: int = 0
    differed: int = 0
    fits: Counter[str] = field(default_factory=Counter)  # of those that differed, by the choice that gives it


class OpenRule(NamedTuple):
    arch: str
    rule: str
    assumed: str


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


@dataclass
class DutResult:
    report: CheckResult  # what it has in common with a check of the emulator
    command: list[str]
    strict: bool
    samples: int
    groups: list[DutGroupResult] = field(default_factory=list)
    compared: int = 0  # inputs whose result passed or failed, known failures among them
    fitting_no_choice: int = 0  # failed or known inputs that an unsettled rule decides
    open_rules: dict[OpenRule, RuleCount] = field(default_factory=lambda: defaultdict(RuleCount))
    unsupported: Counter[UnsupportedForm] = field(default_factory=Counter)
    now_passing: list[str] = field(default_factory=list)  # entries of the known failures
    unused: list[str] = field(default_factory=list)
    fault: Breakdown | None = None

    @property
    def outcomes(self) -> dict[Label, dict[Outcome, int]]:
        counts = {label: dict.fromkeys(Outcome, 0) for label in self.report.tallies}
        for group in self.groups:
            for (label, outcome), count in group.outcomes.items():
                counts[label][outcome] += count
        return counts

    def total(self, outcome: Outcome) -> int:
        return sum(group.total(outcome) for group in self.groups)

    @property
    def status(self) -> str:
        if self.total(Outcome.FAILED):
            return "fail"
        if self.fault or self.report.gaps:
            return "incomplete"
        return "pass" if self.compared else "nothing"
