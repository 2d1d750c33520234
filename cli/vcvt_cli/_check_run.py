"""Runs the check of the emulator, for `vcvt check` and `vcvt report`."""

from functools import partial

from vcvt_cli._execution import Execution
from vcvt_cli._output import progress_bar
from vcvt_conformance._results import Report
from vcvt_conformance._selection import Selection
from vcvt_vectors._document import checksum, seal


def run_check(selection: Selection, choices: dict[str, str], quick: bool, execution: Execution) -> Report:
    job = partial(_job, selection, choices, quick)
    with execution.runner(job) as runner, progress_bar("Checking") as progress:
        from vcvt_conformance._check import check  # compiles the kernels on first use

        return check(selection, choices, runner, quick, progress)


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
