"""The public functions. Each imports what needs Numba only once its arguments have been accepted."""

from collections.abc import Iterable, Mapping
from functools import partial

from vcvt.arguments import PathName, check_switches, thread_count
from vcvt.errors import LOG, VcvtError, warn_caller
from vcvt.isa import check_choices, idle_rule_warnings
from vcvt.text import listed, option
from vcvt_conformance.checking.wide_plans import Estimate, WideResult, wide_plan
from vcvt_conformance.dut import Dut, check_device
from vcvt_conformance.execution import Execution, Progress
from vcvt_conformance.results import CheckResult
from vcvt_conformance.selecting import CaseSet, Selection, named_paths, select
from vcvt_vectors.format import checksum, seal


def check(
    paths: PathName | Iterable[PathName] | None = None,
    *,
    arch: str | Iterable[str] | None = None,
    like: str | None = None,
    rules: Mapping[str, str] | None = None,
    quick: bool = False,
    all_published: bool = False,
    threads: int | None = None,
    cluster: PathName | None = None,
    journal: PathName | None = None,
    dut: Dut | None = None,
    strict: bool = False,
    known_failures: PathName | None = None,
    update_known_failures: bool = False,
    timeout: float | None = None,
    only: str | Iterable[str] | None = None,
    samples: int | None = None,
    progress: Progress | None = None,
) -> CheckResult:
    """Checks the emulator, or a device under test, against vector files and captures.

    `paths` are files or folders; by default, the shipped vectors. `arch` keeps only those of some GPUs, and
    `all_published` exempts the published ones from that. `like` names the model to compare with, and `rules`
    changes its choices. `quick` samples each large sweep. `threads`, `cluster` and `journal` say where the
    work runs and is kept. `progress` is called with how much is done, and how much there is in all.

    `dut` is a command, or a function that is given each request as a dict and returns the registers as a
    dict. The result is then a DutResult, and the arguments from `strict` to `samples` apply:
    docs/simulators.md describes them.

    A mismatch raises nothing: see the result's `status`, or call its `raise_for_status()`.
    """
    check_switches(
        quick=quick, all_published=all_published, strict=strict, update_known_failures=update_known_failures
    )
    if dut is not None and (journal, cluster) != (None, None):
        neither = f"neither {option('cluster')} nor {option('journal')}"
        raise VcvtError(f"{option('dut')} runs one program here, so it takes {neither}")
    execution = Execution(threads, cluster, journal)
    choices = check_choices({} if rules is None else rules)
    named = named_paths(paths)

    def read() -> Selection:
        selection = select(named or None, arch, like, all_published, for_device=dut is not None)
        warn_caller(idle_rule_warnings(choices, selection.targets))
        return selection

    if dut is None:
        if strict or update_known_failures or (known_failures, timeout, only, samples) != (None,) * 4:
            names = ("strict", "known_failures", "update_known_failures", "timeout", "only", "samples")
            raise VcvtError(
                f"{listed(map(option, names))} are for checking your own simulator; add {option('dut')}"
            )
        return check_selection(read(), choices, quick, execution, progress)
    for name, value, why in (
        ("quick", quick, "is always a quick check"),
        ("threads", threads, "uses one"),
    ):
        if value:
            warn_caller([f"{option(name)} has no effect with {option('dut')}, which {why}"])
    return check_device(
        dut,
        lambda: CaseSet(read(), choices, only, samples),
        strict,
        known_failures,
        update_known_failures,
        timeout,
        progress,
    )


def check_selection(
    selection: Selection,
    choices: Mapping[str, str],
    quick: bool,
    execution: Execution,
    progress: Progress | None = None,
) -> CheckResult:
    """Checks the emulator against vectors that have been read."""

    def job() -> dict[str, str]:
        sweeps = (group.sweep for file in selection.files for group in file.groups)
        refined = [sorted(sweep.digests.refined) for sweep in sweeps if sweep and sweep.digests]
        hashes = [each.name for each in selection.hashes]
        return {
            "its kind": "check",
            "whether it is quick": str(quick),
            "its rules": str(sorted(choices.items())),
            "its model": selection.like.name if selection.like else "",
            "its vectors": seal([list(map(checksum, selection.files)), refined, hashes]),
        }

    with execution.runner(job) as runner:
        from vcvt_conformance.checking.vectors import check_vectors

        return check_vectors(selection, choices, runner, quick, progress)


def check_wide(
    wide: str,
    *,
    arch: str | None = None,
    instruction: str | None = None,
    fp16_ovfl: bool = False,
    part: tuple[int, int] | str | None = None,
    estimate: bool = False,
    threads: int | None = None,
    cluster: PathName | None = None,
    journal: PathName | None = None,
    progress: Progress | None = None,
) -> WideResult:
    """Compares the fast path with the reference model on every f32, under all "scales" or all "seeds".

    That is model against model, and a whole plan takes from minutes to weeks on one core. `part`, such as
    (3, 16), takes the third of 16 parts. With `estimate` it only measures how long the check would take.
    """
    check_switches(fp16_ovfl=fp16_ovfl, estimate=estimate)
    execution = Execution(threads, cluster, journal)
    plan = wide_plan(wide, arch, instruction, fp16_ovfl, part)
    job = {"its kind": "wide check", "its plan": plan.title, "its part": str(plan.values)}

    from vcvt_conformance.checking.wide import check_plan, measure_rate

    # The reference model holds the GIL, so this needs processes.
    with execution.runner(lambda: job, most_processes=thread_count(None)) as runner:
        rate = runner.call(partial(measure_rate, plan))
        left = plan.inputs - (runner.journal.inputs if runner.journal else 0)
        expected = Estimate(plan, rate, max(min(runner.cores(), left >> 32), 1), left)
        if estimate:
            return WideResult(estimate=expected)
        for line in expected.lines:
            LOG.info("%s", line)
        return WideResult(**vars(check_plan(plan, runner, progress)), estimate=expected)
