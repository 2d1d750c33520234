"""Where a job's shards run, and whether a journal keeps them."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from importlib.util import find_spec
from multiprocessing.connection import wait
from multiprocessing.context import SpawnContext, SpawnProcess
from pathlib import Path
from types import ModuleType
from typing import cast

from vcvt.arguments import PathName, as_path, check_threads, optional_path, thread_count
from vcvt.errors import LOG, VcvtError, missing_extra, warn_caller
from vcvt.text import counted, option
from vcvt_conformance.execution.identity import Code, code_job, fingerprints
from vcvt_conformance.execution.journal import Journal
from vcvt_conformance.execution.runner import Runner, UnfinishedError
from vcvt_vectors.store import require_output

MOST_SPARE_PROCESSES = 32  # beyond one for each core; each takes about 200 MB
_HIDING_MAIN = threading.Lock()


class _Worker(SpawnProcess):
    def start(self) -> None:
        """It would first run the caller's script again, which may have no main guard, or no file at all."""
        with _HIDING_MAIN:
            main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
            try:
                super().start()
            finally:
                sys.modules["__main__"] = main


class _Processes(SpawnContext):
    Process = _Worker


PROCESSES = _Processes()


class Execution:
    """From a public function's arguments. `offers_journal` is whether its caller could have given one."""

    def __init__(
        self,
        threads: int | None = None,
        cluster: PathName | None = None,
        journal: PathName | None = None,
        offers_journal: bool = True,
    ) -> None:
        check_threads(threads)
        self.threads, self.offers_journal = threads and int(threads), offers_journal
        is_name = cluster is None or isinstance(cluster, str)  # a path would lose a slash of tcp://
        self.cluster = cast(str | None, cluster) if is_name else str(as_path(cluster, "cluster"))
        self.journal = optional_path(journal, "journal")
        if self.cluster is not None and self.threads:
            raise VcvtError(
                f"{option('threads')} is for this machine; "
                f"with {option('cluster')}, the workers have their own"
            )
        if self.cluster is not None and find_spec("distributed") is None:
            raise missing_extra(f"{option('cluster')} needs Dask distributed", "cluster")
        if self.journal:
            scheduler_file = [Path(self.cluster)] if self.cluster else []
            require_output(option("journal"), self.journal, scheduler_file, "run.journal")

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
                    done = f"{journal.inputs:,} inputs, in {counted(shards, 'shard')},"
                    LOG.info("resuming: %s come from %s", done, self.journal)
            try:
                if self.cluster is not None:
                    from vcvt_conformance.execution.cluster import connect

                    cluster = stack.enter_context(connect(self.cluster, code))
                    yield Runner(cluster, cluster.cores, journal)
                else:
                    cores = self._local_workers(most_processes)
                    yield Runner(
                        stack.enter_context(_local(cores, most_processes > 0)), lambda: cores, journal
                    )
            except KeyboardInterrupt as interrupt:
                interrupt.add_note(self._resuming)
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
            warn_caller(
                [f"each of {option('threads')} is a process here, and this machine is given at most {most}"]
            )
            return most
        return self.threads

    @property
    def _resuming(self) -> str:
        if self.journal:
            return f"run the same command again to resume from {self.journal}"
        if self.offers_journal:
            return f"nothing was kept, but a run with {option('journal', 'FILE')} can be resumed"
        return "nothing was kept, so run the command again"


@contextmanager
def _local(cores: int, isolated: bool) -> Iterator[Executor]:
    others = set(multiprocessing.active_children())
    executor = ProcessPoolExecutor(cores, PROCESSES, start_worker) if isolated else ThreadPoolExecutor(cores)
    try:
        yield executor
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        executor.shutdown(cancel_futures=True)


def start_worker() -> None:
    """What a cast prints must not mix with the results, and a worker must not outlive the command."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.dup2(2, 1)
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        wait([parent.sentinel])
        os._exit(1)
