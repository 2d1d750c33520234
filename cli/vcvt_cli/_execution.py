"""Where a command's shards run, and whether a journal keeps them."""

import multiprocessing
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from vcvt._errors import VcvtError, missing_extra
from vcvt._machine.cores import thread_count
from vcvt_cli._inputs import require_output
from vcvt_cli._output import complain
from vcvt_conformance._identity import Code, code_job, fingerprints
from vcvt_vectors._journal import Journal
from vcvt_vectors._runner import Runner, UnfinishedError

MOST_SPARE_PROCESSES = 32  # beyond one for each core; each takes about 200 MB

ClusterOption = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", help="Run on this Dask scheduler: HOST:PORT, or its scheduler file."),
]
JournalOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Keep the progress here, and resume from it.")
]


class Execution(NamedTuple):
    threads: int | None = None
    cluster: str | None = None
    journal: Path | None = None
    offers_journal: bool = True  # whether the command has --journal

    @property
    def files(self) -> list[Path]:
        return [Path(name) for name in (self.cluster, self.journal) if name]

    def require_valid(self, inputs: Sequence[Path] = ()) -> None:
        if self.journal:
            scheduler_file = [Path(self.cluster)] if self.cluster else []
            require_output("--journal", self.journal, [*inputs, *scheduler_file], "run.journal")
        if self.cluster is not None and self.threads:
            raise VcvtError("--threads is for this machine; with --cluster, the workers have their own")
        if self.cluster is not None and find_spec("distributed") is None:
            raise missing_extra("--cluster needs Dask distributed", "cluster")

    @contextmanager
    def runner(
        self, job: Callable[[], Mapping[str, str]], codes: Sequence[Code] = (), most_processes: int = 0
    ) -> Iterator[Runner]:
        """`job` and `codes` are what a journal is tied to. Local work gets threads, or else processes."""
        code = fingerprints(codes) if self.journal or self.cluster is not None else {}
        with ExitStack() as stack:
            journal = None
            if self.journal:
                journal = stack.enter_context(closing(Journal(self.journal, {**job(), **code_job(code)})))
                if shards := journal.shards:
                    done = f"{journal.inputs:,} inputs, in {shards:,} shard{'s' * (shards != 1)},"
                    complain("note", f"resuming: {done} come from {self.journal}")
            try:
                if self.cluster is not None:
                    from vcvt_cli._cluster import connect

                    cluster = stack.enter_context(connect(self.cluster, code))
                    yield Runner(cluster, cluster.cores, journal)
                else:
                    cores = self._local_workers(most_processes)
                    yield Runner(
                        stack.enter_context(_local(cores, most_processes > 0)), lambda: cores, journal
                    )
            except KeyboardInterrupt:
                complain("interrupted", self._resuming)
                raise
            except UnfinishedError as error:
                raise UnfinishedError(f"{error}; {self._resuming}") from None
            except BrokenExecutor:
                raise UnfinishedError(f"a worker process died; {self._resuming}") from None

    def _local_workers(self, most_processes: int) -> int:
        cores = thread_count(None)
        if not self.threads:
            return min(cores, most_processes or cores)
        if most_processes and self.threads > (most := cores + MOST_SPARE_PROCESSES):
            complain(
                "warning", f"each of --threads is a process here, and this machine is given at most {most}"
            )
            return most
        return self.threads

    @property
    def _resuming(self) -> str:
        if self.journal:
            return f"run the same command again to resume from {self.journal}"
        if self.offers_journal:
            return "nothing was kept, but a run with --journal FILE can be resumed"
        return "nothing was kept, so run the command again"


@contextmanager
def _local(cores: int, isolated: bool) -> Iterator[Executor]:
    others = set(multiprocessing.active_children())
    executor: Executor
    if isolated:
        from vcvt_conformance._diff.failures import PROCESSES, start_worker  # which imports Numba

        executor = ProcessPoolExecutor(cores, PROCESSES, start_worker)
    else:
        executor = ThreadPoolExecutor(cores)
    try:
        yield executor
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        executor.shutdown(cancel_futures=True)
