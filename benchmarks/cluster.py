"""What a cluster costs, and what the wide plans take. Run it with `make bench`.

The scheduler and its two workers listen on loopback, and share this machine's cores with the client.
"""

import logging
import math
import re
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from distributed import LocalCluster

from vcvt.isa import rules_for
from vcvt_conformance.checking.sweeps import SweepCheck, SweepTotal
from vcvt_conformance.checking.vectors import check_vectors
from vcvt_conformance.checking.wide import check_plan, measure_rate
from vcvt_conformance.checking.wide_plans import Part, duration, wide_plan
from vcvt_conformance.execution import Execution, Runner, Shard, fingerprints
from vcvt_conformance.execution.cluster import connect
from vcvt_conformance.selecting import Selection, select
from vcvt_vectors.format import Span, read_file
from vcvt_vectors.store import DATA

ROUNDS = 3
FEW_SHARDS = 1000
WIDE = (
    ("scales", "v_cvt_scalef32_pk_fp8_f32"),
    ("seeds", "v_cvt_sr_fp8_f32"),
    ("seeds", "v_cvt_sr_bf8_f32"),
)


def seconds_of(selection: Selection, runner: Runner) -> float:
    report = check_vectors(selection, {}, runner)
    if report.mismatches:
        sys.exit("the check has mismatches, so its time means nothing")
    return report.seconds


def efficiency(address: str) -> None:
    selection = select([DATA / "model" / "gfx942" / "v_cvt_pk_fp8_f32.yaml"], None, None, False)
    inputs = sum(group.sweep.size for group in selection.files[0].groups if group.sweep)
    with ThreadPoolExecutor(2) as threads, connect(address, fingerprints([])) as cluster:
        runners = Runner(threads, lambda: 2), Runner(cluster, cluster.cores)
        check_vectors(selection, {}, runners[1], quick=True)  # the workers load the kernels
        rounds = [[seconds_of(selection, runner) for runner in runners] for _ in range(ROUNDS)]
    here, there = map(min, zip(*rounds, strict=True))
    print(f"\nA check of {inputs >> 32} sweeps of 2^32 inputs, best of {ROUNDS}. Goal: 80%.\n")
    print("| Two threads | Two one-thread workers | Share of the threads' rate |\n|---|---|---|")
    print(
        f"| {here:.1f} s | {there:.1f} s | {here / there:.0%}{' (under the goal)' * (here / there < 0.8)} |"
    )


def memory(address: str, folder: Path) -> None:
    print("\nThe client, with a journal, on shards of one input. Goal: flat memory.\n")
    print("| Shards | Peak memory | Journal | Shards/s |\n|---|---|---|---|")
    for count in (FEW_SHARDS, 10 * FEW_SHARDS):
        journal = folder / f"{count}.journal"
        command = [sys.executable, __file__, address, str(journal), str(count)]
        seconds, peak = map(float, subprocess.check_output(command).split())
        size = journal.stat().st_size
        print(f"| {count:,} | {peak / 1e6:.1f} MB | {size / 1e3:.1f} kB | {count / seconds:.0f} |")


def client(address: str, journal: str, count: str) -> None:
    """In a process of its own. Its shards are a check's, cut down to one input each."""
    file = read_file(DATA / "model" / "gfx942" / "v_cvt_pk_fp8_f32.yaml")
    group, sweep = next((group, group.sweep) for group in file.groups if group.sweep)
    whole, (mode,) = SweepCheck(group, sweep, rules_for(file.target)), group.modes
    task = next(whole.shards(mode, quick=False)).task
    assert isinstance(task, partial)
    swept = SweepTotal(mode, (Shard(1, partial(task.func, mode, Span(at, at))) for at in range(int(count))))
    with Execution(None, address, Path(journal)).runner(dict) as runner:
        began = time.perf_counter()
        runner.run([swept], lambda _: None)
        seconds = time.perf_counter() - began
    if (swept.inputs, swept.wrong) != (int(count), 0):
        sys.exit("the shards did not add up")
    # getrusage would give the parent's peak, if that is higher.
    print(seconds, 1024 * int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]))


def wide_rates() -> None:
    print(f"\nThe wide plans on one thread, from {ROUNDS} scales or seeds each, bisection included.\n")
    print("| Plan | Instruction | Inputs | G inputs/s | Estimated | One core | 1,000 cores, on paper |")
    print("|---|---|---|---|---|---|---|")
    for kind, name in WIDE:
        whole = wide_plan(kind, None, name, False)
        numbers = (whole.count * (2 * turn + 1) // (2 * ROUNDS) for turn in range(ROUNDS))
        with ThreadPoolExecutor(1) as thread:
            reports = [
                check_plan(replace(whole, part=Part(number, whole.count)), Runner(thread))
                for number in numbers
            ]
        if any(report.mismatches for report in reports):
            sys.exit(f"{name} has mismatches, so its time means nothing")
        each = sum(report.seconds for report in reports) / ROUNDS
        times = (duration(each * math.ceil(whole.count / cores)) for cores in (1, 1000))
        rates = f"{2**32 / each / 1e9:.2f} | {measure_rate(whole) / 1e9:.2f}"
        print(f"| {kind} | `{name}` | 2^{whole.sweep.width} | {rates} | {' | '.join(times)} |")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        cluster: Any = LocalCluster(  # type: ignore[no-untyped-call]
            n_workers=2,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address="127.0.0.1:0",
            scheduler_kwargs={"dashboard": False},
            local_directory=folder,
            worker_dashboard_address="127.0.0.1:0",
            silence_logs=logging.CRITICAL,
        )
        with cluster:
            efficiency(cluster.scheduler_address)
            memory(cluster.scheduler_address, Path(folder))
    wide_rates()


if __name__ == "__main__":
    if sys.argv[1:]:
        client(*sys.argv[1:])
    else:
        main()
