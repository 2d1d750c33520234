"""`vcvt check`."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import typer

from vcvt.cores import thread_count
from vcvt.errors import VcvtError, quoted
from vcvt.isa import Target, find_target
from vcvt_cli.commands.check_summary import PARTIAL_CAPTURE, print_summary
from vcvt_cli.commands.dut_summary import print_dut_summary
from vcvt_cli.console import (
    ArchOption,
    ClusterOption,
    JournalOption,
    JsonOption,
    LikeOption,
    OnlyOption,
    PathsArgument,
    QuickOption,
    RuleOption,
    SamplesOption,
    ThreadsOption,
    complain,
    progress_bar,
    read_choices,
    read_chosen_targets,
    read_paths,
    read_singles,
    read_vectors,
    require_journal,
    require_kind,
    require_output,
    say,
    say_json,
    warn_of_idle_rules,
    warn_of_repeat,
)
from vcvt_cli.guards import BAD_INPUT, INCOMPLETE, JUNIT, MISMATCH, interruptible, mentioned_paths
from vcvt_conformance.dut import (
    NOTHING,
    DutResult,
    KnownFailures,
    Process,
    check_program,
    dut_json,
    dut_junit,
    split_command,
)
from vcvt_conformance.execution import Execution
from vcvt_conformance.results import CheckResult, error_junit, report_json, report_junit
from vcvt_conformance.selecting import CaseSet, Part, Selection, WidePlan, wide_plan
from vcvt_vectors.format import checksum, seal
from vcvt_vectors.store import write_atomically


def run_check(
    selection: Selection, choices: dict[str, str], quick: bool, execution: Execution
) -> CheckResult:
    job = partial(_job, selection, choices, quick)
    with execution.runner(job) as runner, progress_bar("Checking") as progress:
        from vcvt_conformance.checking import check_vectors  # compiles the kernels on first use

        return check_vectors(selection, choices, runner, quick, progress)


def _job(selection: Selection, choices: dict[str, str], quick: bool) -> dict[str, str]:
    sweeps = (group.sweep for file in selection.files for group in file.groups)
    refined = [sorted(sweep.digests.refined) for sweep in sweeps if sweep and sweep.digests]
    digests = [digest.name for digest in selection.digests]
    return {
        "its kind": "check",
        "--quick": str(quick),
        "--rule": str(sorted(choices.items())),
        "--like": selection.like.name if selection.like else "",
        "its vectors": seal([list(map(checksum, selection.files)), refined, digests]),
    }


DEFAULT_TIMEOUT = 10.0
_STATUSES = {"pass": 0, "fail": MISMATCH, "nothing": BAD_INPUT, "incomplete": INCOMPLETE}


@dataclass(frozen=True)
class DutCheck:
    command: str
    strict: bool
    timeout: float
    known_path: Path | None
    update: bool

    def run(self, read: Callable[[], CaseSet], inputs: list[Path], junit: Path | None, as_json: bool) -> int:
        """Gives the exit status."""
        if not self.timeout > 0:
            raise VcvtError(f"--timeout takes a number of seconds above 0, not {self.timeout:g}")
        words, known = split_command(self.command), self._read_known(inputs)
        # The program has a session of its own, so a signal that ends vcvt must end it too.
        with interruptible(), Process(words, self.timeout) as process:
            singles = read()
            with progress_bar("Checking") as progress:
                report = check_program(process, singles, known, self.strict, progress)
        try:
            if junit:
                write_atomically(junit, dut_junit(report))
        finally:
            if as_json:
                say_json(dut_json(report))
            else:
                print_dut_summary(report)
        if report.fault and as_json:
            complain("error", report.fault.message + (f" (at {report.fault.id})" if report.fault.id else ""))
        if report.status == "nothing":
            complain("error", NOTHING)
        if self.known_path and self.update:
            _update(self.known_path, known, report)
        return _STATUSES[report.status]

    def _read_known(self, inputs: list[Path]) -> KnownFailures:
        path = self.known_path
        if self.update:
            if path is None:
                raise VcvtError("--update-known-failures needs --known-failures FILE")
            require_output("--update-known-failures", path, inputs, "known-failures.txt")
        if path and not os.path.exists(path):
            if not self.update:
                raise VcvtError(f"{path} does not exist; to write it, add --update-known-failures")
            return KnownFailures()
        return KnownFailures(path)


def _update(path: Path, known: KnownFailures, report: DutResult) -> None:
    if report.fault:
        complain("warning", f"{path} was left as it was, since the check did not finish")
    else:
        write_atomically(path, known.updated_text())
        complain("note", f"{path}: entries added: {len(known.new):,}; removed: {len(known.passing):,}")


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


def run_wide(
    plan: WidePlan, execution: Execution, only_estimate: bool
) -> tuple[Estimate, CheckResult | None]:
    from vcvt_conformance.checking import (
        check_wide,  # compiles the kernels on first use
        measure_rate,  # compiles the kernels on first use
    )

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


def check(
    paths: PathsArgument = None,
    arch: ArchOption = None,
    all_published: Annotated[
        bool,
        typer.Option(
            "--all-published", help="With --arch, also check every other target's published results."
        ),
    ] = False,
    like: LikeOption = None,
    rule: RuleOption = None,
    quick: QuickOption = False,
    as_json: JsonOption = False,
    junit: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write a JUnit XML report.")] = None,
    threads: ThreadsOption = None,
    dut: Annotated[
        str | None,
        typer.Option(metavar="COMMAND", help="Check this program, not the emulator, on the quick set."),
    ] = None,
    strict: Annotated[
        bool, typer.Option("--strict", help="Fail a program's unsupported cases, and unsettled ones.")
    ] = False,
    known_failures: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Count a program's failures in this list apart.")
    ] = None,
    update_known_failures: Annotated[
        bool,
        typer.Option("--update-known-failures", help="Add new failures to that list, and drop what passes."),
    ] = False,
    timeout: Annotated[
        float | None,
        typer.Option(
            metavar="SECONDS", help=f"For each answer of a program. By default, {DEFAULT_TIMEOUT:g}."
        ),
    ] = None,
    only: OnlyOption = None,
    samples: SamplesOption = None,
    cluster: ClusterOption = None,
    journal: JournalOption = None,
    wide: Annotated[
        str | None,
        typer.Option(
            metavar="scales|seeds", help="In place of vectors, every f32 under every scale or seed."
        ),
    ] = None,
    instruction: Annotated[
        str | None, typer.Option(metavar="NAME", help="The one that --wide sweeps.")
    ] = None,
    fp16_ovfl: Annotated[bool, typer.Option("--fp16-ovfl", help="Set FP16_OVFL for --wide.")] = False,
    part: Annotated[str | None, typer.Option(metavar="I/N", help="Only this part of --wide.")] = None,
    estimate: Annotated[
        bool, typer.Option("--estimate", help="Only say how long --wide would take.")
    ] = False,
) -> None:
    """Check the emulator, or your program, against vectors. Exits with 1 on a mismatch, 4 if incomplete."""
    files, listed = read_paths(paths), [known_failures] if known_failures else []
    execution, expected = Execution(threads, cluster, journal), None
    inputs = [*files, *(path for path in mentioned_paths([dut or ""]) if not os.path.isdir(path))]
    if junit:
        _start_junit(junit, [*inputs, *listed, *execution.files])
    try:
        require_journal(execution, inputs)
        if wide is None and (fp16_ovfl or estimate or (instruction, part) != (None, None)):
            fix = "need --wide scales or seeds" if dut is None else "are for --wide, and not for --dut"
            raise VcvtError(f"--instruction, --fp16-ovfl, --part and --estimate {fix}")
        if wide is not None and (files or rule or quick or all_published or (like, dut) != (None, None)):
            raise VcvtError("--wide takes no PATH, --rule, --quick, --all-published, --like or --dut")
        if dut is not None and (journal or cluster is not None):
            raise VcvtError("--dut runs one program here, so it takes neither --cluster nor --journal")
        if estimate and junit:
            raise VcvtError("--estimate checks nothing, so it has no --junit report")
        choices = read_choices(rule)
        model = None if like is None else find_target(like)
        archs = read_chosen_targets(arch)

        def read() -> Selection:
            if all_published and not archs:
                complain("warning", "--all-published has no effect, since no --arch leaves a target out")
            selection = read_vectors(files, archs, model, all_published)
            warn_of_idle_rules(choices, selection.targets)
            return selection

        if dut is not None:
            if quick:
                complain("warning", "--quick has no effect with --dut, which always takes the quick set")
            if threads:
                complain("warning", "--threads has no effect with --dut, which runs one program")
            seconds = DEFAULT_TIMEOUT if timeout is None else timeout
            job = DutCheck(dut, strict, seconds, known_failures, update_known_failures)
            status = job.run(
                lambda: read_singles(read(), archs, choices, only, samples), inputs, junit, as_json
            )
            raise typer.Exit(status)
        if strict or listed or update_known_failures or only or (timeout, samples) != (None, None):
            fix = "; add --dut COMMAND" if wide is None else ", and not for --wide"
            raise VcvtError(
                "--strict, --known-failures, --update-known-failures, --timeout, --only and --samples are "
                f"for checking a program{fix}"
            )
        if wide is None:
            report: CheckResult | None = run_check(read(), choices, quick, execution)
        else:
            name = instruction and instruction.strip().lower()
            plan = wide_plan(wide.strip().lower(), _wide_target(arch), name, fp16_ovfl, read_part(part))
            expected, report = run_wide(plan, execution, estimate)
    except VcvtError as error:
        if junit:
            write_atomically(junit, error_junit(str(error)))
        raise
    try:
        if junit and report:
            write_atomically(junit, report_junit(report))
    finally:
        _print(report, expected, as_json)
    if report and report.total().mismatches:
        raise typer.Exit(MISMATCH)
    if report and report.gaps:
        raise typer.Exit(INCOMPLETE)


def _start_junit(path: Path, inputs: list[Path]) -> None:
    """Until the check ends, its report holds an error, which is what CI sees if it is killed."""
    require_output("--junit", path, inputs, "report.xml")
    require_kind("--junit", path, JUNIT)
    if not path.is_symlink() and (path.is_file() or not path.exists()):  # a stream takes only one report
        write_atomically(path, error_junit("the check did not finish"))


def _wide_target(arch: list[str] | None) -> Target | None:
    """None for the plan's own."""
    if arch and arch[1:]:
        warn_of_repeat("--arch", arch[-1])
    targets = read_chosen_targets(arch and arch[-1:])
    if arch and not targets:
        complain("warning", "--wide sweeps one target, so --arch all gives only the plan's default one")
    return targets[0] if targets else None


def _print(report: CheckResult | None, wide: Estimate | None, as_json: bool) -> None:
    if as_json:
        say_json((report_json(report) if report else {}) | ({"wide": wide.to_json()} if wide else {}))
        return
    if wide:
        print_plan(wide.plan)
    if report:
        print_summary(report, "this is only a part of the plan" if wide else PARTIAL_CAPTURE)
    elif wide:
        for line in (*wide.lines, "Nothing was checked."):
            say(line)
