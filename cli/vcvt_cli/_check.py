"""`vcvt check`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from vcvt._errors import VcvtError
from vcvt._tables.targets import Target, find_target
from vcvt_cli._check_dut import DEFAULT_TIMEOUT, DutCheck
from vcvt_cli._check_run import run_check
from vcvt_cli._check_wide import Estimate, print_plan, read_part, run_wide
from vcvt_cli._command import warn_of_repeat
from vcvt_cli._earlier_outputs import mentioned_paths
from vcvt_cli._execution import ClusterOption, Execution, JournalOption
from vcvt_cli._file_kinds import JUNIT
from vcvt_cli._inputs import (
    OnlyOption,
    SamplesOption,
    read_singles,
    read_vectors,
    require_kind,
    require_output,
)
from vcvt_cli._options import (
    ArchOption,
    JsonOption,
    LikeOption,
    PathsArgument,
    QuickOption,
    RuleOption,
    ThreadsOption,
    read_choices,
    read_chosen_targets,
    read_paths,
    warn_of_idle_rules,
)
from vcvt_cli._output import INCOMPLETE, MISMATCH, complain, say, say_json
from vcvt_cli._summary import PARTIAL_CAPTURE, print_summary
from vcvt_conformance._results import Report
from vcvt_conformance._selection import Selection
from vcvt_conformance._to_json import report_json
from vcvt_conformance._to_junit import error_junit, report_junit
from vcvt_conformance._wide_plan import wide_plan
from vcvt_vectors._atomic import write_atomically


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
        execution.require_valid(inputs)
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
            report: Report | None = run_check(read(), choices, quick, execution)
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


def _print(report: Report | None, wide: Estimate | None, as_json: bool) -> None:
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
