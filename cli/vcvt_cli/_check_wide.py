"""`vcvt check --wide`."""

import re
from functools import partial
from typing import Any, NamedTuple

from vcvt._errors import VcvtError, quoted
from vcvt._machine.cores import thread_count
from vcvt_cli._execution import Execution
from vcvt_cli._output import complain, progress_bar, say
from vcvt_conformance._results import Report
from vcvt_conformance._wide_plan import Part, WidePlan

_AGAINST = (
    "The fast path is compared with the reference model's runs, found by bisection for each of them.",
    "That is model against model, and says nothing about hardware.",
)
_UNITS = (("years", 365 * 86400), ("days", 86400), ("hours", 3600), ("minutes", 60))


class Estimate(NamedTuple):
    plan: WidePlan
    rate: float  # inputs a second on one core
    cores: int
    left: int  # inputs of this part that no journal holds

    @property
    def lines(self) -> list[str]:
        plan, cores = self.plan, f"{self.cores:,} core{'s' * (self.cores != 1)}"
        return [
            f"Estimate: {self.left:,} inputs to go, about {duration(self.left / self.rate / self.cores)} on "
            f"{cores}, at the {self.rate / 1e9:.2g} G inputs/s that one core has just shown",
            f"At that rate all 2^{plan.sweep.width} inputs take "
            f"{duration(plan.sweep.size / self.rate)} on one core",
        ]

    def to_json(self) -> dict[str, Any]:
        plan, group = self.plan, self.plan.group
        return {
            "plan": plan.kind,
            "arch": group.program.target.name,
            "asm": group.program.text,
            "mode": group.mode,
            "against": "reference model",
            "part": plan.part.number,
            "parts": plan.part.of,
            "first": plan.values[0],
            "last": plan.values[-1],
            "whole": plan.sweep.size,
            "rate": round(self.rate),
            "cores": self.cores,
            "seconds": round(self.left / self.rate / self.cores),
        }


def read_part(text: str | None) -> Part | None:
    if text is None:
        return None
    found = re.fullmatch(r"([0-9]{1,9})/([0-9]{1,9})", text.strip())
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise VcvtError(f"--part takes I/N with I from 1 to N, such as 3/16, not {quoted(text)}")
    return Part(int(found[1]), int(found[2]))


def run_wide(plan: WidePlan, execution: Execution, only_estimate: bool) -> tuple[Estimate, Report | None]:
    from vcvt_conformance._wide import check_wide, measure_rate  # compiles the kernels on first use

    def job() -> dict[str, str]:
        return {"its kind": "check --wide", "its plan": plan.title, "--part": str(plan.values)}

    # The reference model holds the GIL, so this needs processes.
    with execution.runner(job, most_processes=thread_count(None)) as runner:
        with progress_bar("Measuring"):
            rate = runner.call(partial(measure_rate, plan))
        left = plan.inputs - (runner.journal.inputs if runner.journal else 0)
        estimate = Estimate(plan, rate, max(min(runner.cores(), left >> 32), 1), left)
        if only_estimate:
            return estimate, None
        for line in estimate.lines:
            complain("note", line)
        with progress_bar("Checking") as progress:
            return estimate, check_wide(plan, runner, progress)


def print_plan(plan: WidePlan) -> None:
    say(plan.title, "bold")
    for line in _AGAINST:
        say(line)
    if plan.part.of > 1:
        ends = " to ".join(f"{end:,}" for end in sorted({plan.values[0], plan.values[-1]}))
        say(f"Part {plan.part.number:,} of {plan.part.of:,}, in which that field is {ends}")
    say()


def duration(seconds: float) -> str:
    name, unit = next((each for each in _UNITS if seconds >= 2 * each[1]), ("seconds", 1))
    return f"{seconds / unit:.1f} {name}"
