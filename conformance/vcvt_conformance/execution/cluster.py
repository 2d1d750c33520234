"""A Dask cluster as an executor. Dask places the tasks, and runs them again when a worker is lost."""

import json
import logging
import os
import pickle
import re
import secrets
import threading
import time
import traceback
import warnings
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

import dask.config
from distributed import Client, KilledWorker

from vcvt.errors import LOG, VcvtError, quoted
from vcvt.files import read_bytes
from vcvt.text import option
from vcvt.version import __version__
from vcvt_conformance.execution.identity import Code
from vcvt_conformance.execution.runner import UnfinishedError

CONNECT_SECONDS, _ANSWER_SECONDS = 10, 120
_RECOUNT_SECONDS = 1
_NOISY = ("distributed", "tornado", "asyncio", "concurrent")
MOST_SCHEDULER_BYTES = 16 << 20  # of a scheduler file


class _WorkersDiedError(UnfinishedError, BrokenExecutor):
    """A diff treats it as it does the death of one of its own processes."""


class _Client(Client):
    def __del__(self) -> None:
        """Dask's own waits, and then prints a traceback, if the client never started."""


class Cluster(Executor):
    def __init__(self, client: Any, address: str, code: Mapping[Code, str]) -> None:
        self._client, self._executor = client, client.get_executor(pure=False)
        self._guard = __version__, tuple(code.items()), secrets.token_hex(8)
        self._address, self._cores, self._counted = address, -1, -float("inf")

    def cores(self) -> int:
        if self._client.status != "running":
            raise self._lost()
        if time.monotonic() > self._counted + _RECOUNT_SECONDS:
            try:
                cores = sum(self._client.nthreads(callback_timeout=_ANSWER_SECONDS).values())
            except Exception:
                raise self._lost() from None
            if self._cores and not cores:
                LOG.info("the scheduler at %s has no worker; waiting for one", self._address)
            self._cores, self._counted = cores, time.monotonic()
        return self._cores

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        task, future = pickle.dumps(partial(fn, *args, **kwargs)), Future[Any]()
        try:
            # Without a FIFO timeout, Dask starts the oldest shard first, which is the one that is awaited.
            sent = self._executor.submit(_on_worker(), task, *self._guard, fifo_timeout=0)
        except Exception:
            raise self._lost() from None
        sent.add_done_callback(partial(self._deliver, future))
        return future

    def _deliver(self, future: Future[Any], sent: Future[tuple[str, bytes]]) -> None:
        try:
            future.set_result(self._outcome(sent))
        except Exception as error:
            future.set_exception(error)

    def _outcome(self, sent: Future[tuple[str, bytes]]) -> Any:
        if sent.cancelled():
            raise self._lost()
        if isinstance(error := sent.exception(), KilledWorker):
            raise _WorkersDiedError(
                f"each worker that took one piece of the work died, {error.last_worker.address} last; see "
                "its log, and its limits on memory and time"
            )
        if error:
            raise UnfinishedError(f"the cluster could not run a piece of the work: {error!r}")
        kind, pickled = sent.result()
        outcome = pickle.loads(pickled)
        if kind == "result":
            return outcome
        raise outcome if kind == "error" else (VcvtError if kind == "refusal" else UnfinishedError)(outcome)

    def _lost(self) -> UnfinishedError:
        return UnfinishedError(f"lost the scheduler at {self._address}")


def _on_worker() -> Callable[..., tuple[str, bytes]]:
    """What a worker is asked to call. Its vcvt may differ or be absent, so this must be sent whole.

    Dask does that for a local function, but sends only the name of any other. It may use no global of ours.
    """

    def guarded(
        task: bytes, version: str, code: tuple[tuple[tuple[str, str], str], ...], run: str
    ) -> tuple[str, bytes]:
        """Gives the kind of outcome, and its pickle. Other code than the client's never reads the task."""
        from distributed import get_worker

        worker = f"the worker {get_worker().address}"
        try:
            import vcvt

            if vcvt.__version__ != version:
                problem = f"has vcvt {vcvt.__version__}, and this machine {version}; install the same on both"
                return "refusal", pickle.dumps(f"{worker} {problem}, and restart the workers")
            from vcvt_conformance.execution.identity import objection
        except Exception as error:
            problem = (
                f"cannot import vcvt ({error}); install this machine's vcvt {version} where the workers run"
            )
            return "refusal", pickle.dumps(f"{worker} {problem}")
        try:
            if found := objection(code, run):
                return "refusal", pickle.dumps(f"{worker} {found}")
            return "result", pickle.dumps(pickle.loads(task)())
        except vcvt.VcvtError as error:
            if type(error) is vcvt.VcvtError:  # such as a cast that cannot be loaded there
                return "refusal", pickle.dumps(f"on {worker}: {error}")
            return "error", pickle.dumps(error)
        except Exception as error:
            return "failure", pickle.dumps(
                f"{worker} failed: {traceback.format_exception_only(error)[-1].strip()}"
            )

    return guarded


@contextmanager
def connect(name: str, code: Mapping[Code, str]) -> Iterator[Cluster]:
    address = _address(name)
    # By default the client keeps its last thousand batches of messages, tasks and all.
    with _quiet(), dask.config.set({"distributed.admin.low-level-log-length": 0}):
        try:
            client = _start(address)
        except Exception as error:
            cause = re.sub(r"^in <.*?>: ", "", str(error.__cause__ or error)) or "it does not answer as one"
            raise VcvtError(
                f"cannot reach a Dask scheduler at {quoted(address)} ({cause}); "
                "start one with `dask scheduler`, and give its address or its scheduler file"
            ) from None
        try:
            yield Cluster(client, address, code)
        finally:
            with suppress(Exception):  # the scheduler drops a client's tasks once it has gone
                client.close(timeout=2)


def _start(address: str) -> Any:
    """On a thread that can be abandoned: Dask waits for ever on another service, such as its dashboard."""
    started = Future[Any]()

    def start() -> None:
        try:
            started.set_result(_Client(address, timeout=CONNECT_SECONDS, set_as_default=False))  # type: ignore[no-untyped-call]
        except Exception as error:
            started.set_exception(error)

    threading.Thread(target=start, daemon=True).start()
    return started.result(2 * CONNECT_SECONDS)


def _address(name: str) -> str:
    if ":" in name and not os.path.exists(name):
        return name
    try:
        content = read_bytes(Path(name), MOST_SCHEDULER_BYTES, "name the file that the scheduler wrote")
        if isinstance(address := json.loads(content)["address"], str) and address:
            return address
        problem = "it holds no address"
    except VcvtError as error:
        problem = str(error)
    except (ValueError, LookupError, TypeError, RecursionError):
        problem = "it holds no address"
    raise VcvtError(
        f"{option('cluster')} takes HOST:PORT or a scheduler file, and {quoted(name)} is neither: {problem}"
    )


@contextmanager
def _quiet() -> Iterator[None]:
    """Dask, Tornado and asyncio log tracebacks of what is reported here in a line."""
    names = [name for name in logging.root.manager.loggerDict if name.partition(".")[0] in _NOISY]
    loggers = [each for each in map(logging.getLogger, names) if not each.disabled]
    for each in loggers:
        each.disabled = True
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", module="distributed")
            yield
    finally:
        for each in loggers:
            each.disabled = False
