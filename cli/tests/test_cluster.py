"""`--cluster` and `--journal`, on a real Dask scheduler and real workers, all on loopback."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import pytest

import vcvt
from c_casts import build_casts
from vcvt_conformance.execution import Runner, UnfinishedError, fingerprints
from vcvt_conformance.execution import cluster as _cluster
from vcvt_vectors.store import DATA

LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
PACK = "gfx950:v_cvt_pk_fp8_f32"
SHARDS = ("--first", "0x3b000000", "--last", "0x42ffffff", "--json")  # eight of them

# Its first range lies in three shards.
PLANTED = """
schema: vcvt-vectors/1
arch: gfx950
origin: {kind: model}
groups:
- asm: v_cvt_pk_fp8_f32 v0, v1, v2
  mode: unknown
  in: {v0: 0xdeadbeef, v2: 1.0}
  sweep: {register: v1, bits: 32, last: 0x2fffffff}
  runs: [[0, 0xdead3800], [0x5, 0xdead3801], [0x20000007, 0xdead3800], [0x2ffffff0, 0xdead3802]]
"""

MODULE = """
import os
import time
import numpy as np
import vcvt

def truncates(x):
    return vcvt.quantize((x.view(np.uint32) & 0xFFF00000).view(np.float32), "fp8", "gfx950", threads=1)

def is_at(x, first):
    return x.size == 1 << 18 and x.view(np.uint32)[0] == first

def kills_once(x):
    if is_at(x, 0x3E800000) and not os.path.exists("killed"):
        open("killed", "w").close()
        os.kill(os.getpid(), 9)
    return truncates(x)

def gated(x):
    while is_at(x, 0x3D000000) and os.path.exists("gate"):
        time.sleep(0.02)
    return truncates(x)

def raises(x):
    return truncates(x) if not (x.view(np.uint32) == 0x3F812345).any() else 1 / 0
"""


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@contextmanager
def process(module, *arguments, folder, stderr=subprocess.DEVNULL, **environment):
    started = subprocess.Popen(
        [sys.executable, "-m", module, *map(str, arguments)],
        cwd=folder,
        env=os.environ | {"DASK_TEMPORARY_DIRECTORY": str(folder)} | environment,
        stdout=subprocess.DEVNULL,
        stderr=stderr,
        text=True,
        start_new_session=True,
        preexec_fn=partial(signal.signal, signal.SIGINT, signal.SIG_DFL),  # a background job inherits SIG_IGN
    )
    with started:
        try:
            yield started
        finally:
            with suppress(ProcessLookupError):
                os.killpg(started.pid, signal.SIGKILL)


@contextmanager
def scheduler(file):
    arguments = (*LOOPBACK, "--port", 0, "--scheduler-file", file)
    settings = {"DASK_DISTRIBUTED__SCHEDULER__ALLOWED_FAILURES": "1"}
    with process("distributed.cli.dask_scheduler", *arguments, folder=file.parent, **settings) as started:
        wait_for(lambda: file.exists() and file.read_text().endswith("}"))
        started.address = json.loads(file.read_text())["address"]
        yield started


def workers(address, folder, *arguments, **environment):
    arguments = (address, *LOOPBACK, "--nthreads", 1, *arguments)
    return process("distributed.cli.dask_worker", *arguments, folder=folder, **environment)


def odd_worker(address, folder):
    """It finds its vcvt in that folder."""
    path = os.pathsep.join(filter(None, [str(folder), os.environ.get("PYTHONPATH")]))
    return workers(address, folder, "--no-nanny", PYTHONPATH=path)


def client(*arguments):
    return process("vcvt_cli", *arguments, folder=Path.cwd(), stderr=subprocess.PIPE)


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """Two workers, each restarted if it dies."""
    folder = tmp_path_factory.mktemp("cluster")
    (folder / "mine.py").write_text(MODULE)
    with scheduler(folder / "scheduler.json") as started, workers(started.address, folder, "--nworkers", 2):
        with _cluster.connect(started.address, {}) as connected:
            wait_for(lambda: connected.cores() == 2)
        yield folder, started.address


@pytest.fixture
def address(cluster, monkeypatch):
    """The client works in the workers' folder."""
    monkeypatch.chdir(cluster[0])
    return cluster[1]


@pytest.fixture(scope="module")
def truncated(cluster):
    """What a local diff gives."""
    command = [sys.executable, "-m", "vcvt_cli", "diff", PACK, "py:mine:truncates", *SHARDS, "--threads", "1"]
    return findings(subprocess.run(command, cwd=cluster[0], capture_output=True, text=True).stdout)


@pytest.fixture
def gate(address):
    Path("gate").touch()
    yield Path("gate")
    Path("gate").unlink(missing_ok=True)


def findings(out):
    document = json.loads(out)
    assert document["different"] > 0
    return document | {"b": None}


@pytest.mark.exhaustive
def test_a_check_gives_what_it_gives_here(cli, write, address):
    digests = DATA / "model" / "gfx950" / "v_cvt_scalef32_pk_f32_fp8.yaml"
    arguments = ("check", write(PLANTED), digests, "--rule", "scaled-widen-nan=positive", "--json")
    here = cli(*arguments)
    report = json.loads(here.out)
    assert [(each["first"], each["last"]) for each in report["ranges"][:2]] == [
        (5, 0x20000006),
        (0x2FFFFFF0, 0x2FFFFFFF),
    ]
    assert report["blocks"]
    assert cli(*arguments, "--cluster", "scheduler.json") == here


@pytest.mark.exhaustive
def test_a_killed_worker_loses_nothing(cli, address, truncated):
    outcome = cli("diff", PACK, "py:mine:kills_once", *SHARDS, "--cluster", address)
    assert (findings(outcome.out), Path("killed").exists()) == (truncated, True)


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGINT])
@pytest.mark.exhaustive
def test_a_killed_client_resumes(cli, address, gate, truncated, tmp_path, ending):
    journal = tmp_path / "run.journal"
    arguments = ("diff", PACK, "py:mine:gated", *SHARDS, "--cluster", address, "--journal", journal)
    with client(*arguments) as first:
        wait_for(lambda: journal.exists() and " [0,2," in journal.read_text())
        assert "another run is writing" in cli(*arguments).err
        first.send_signal(ending)
        said = first.stderr.read()
    if ending == signal.SIGINT:
        assert first.returncode == 130
        assert said.endswith(f"vcvt: interrupted: run the same command again to resume from {journal}\n")
        assert "Traceback" not in said
    gate.unlink()
    outcome = cli(*arguments)
    assert findings(outcome.out) == truncated
    assert outcome.err.startswith(
        f"vcvt: note: resuming: {2 << 24:,} inputs, in 2 shards, come from {journal}\n"
    )


@pytest.mark.exhaustive
def test_a_late_worker_with_other_code_under_the_same_version(address, gate, tmp_path):
    copy = shutil.copytree(Path(vcvt.__file__).parent, tmp_path / "vcvt", ignore=lambda *_: ["__pycache__"])
    with (copy / "fast" / "sweep.py").open("a") as file:
        file.write("# changed\n")
    journal = tmp_path / "run.journal"
    arguments = ("diff", PACK, "py:mine:gated", "--first", "0x3b000000", "--journal", journal)
    with client(*arguments, "--cluster", address) as running:
        wait_for(lambda: journal.exists() and " [0,2," in journal.read_text())
        # The gate holds the window still. It moves on once the odd worker is there to take a shard.
        with odd_worker(address, tmp_path), _cluster.connect(address, {}) as connected:
            wait_for(lambda: connected.cores() == 3)
            gate.unlink()
            said = running.stderr.read()
        assert running.wait() == 2
    assert "and this machine have different code for vcvt" in said
    assert said.count("\n") == 1


@pytest.mark.tools
def test_a_users_cast_must_be_the_same_on_the_workers(cli, address, tmp_path, monkeypatch):
    def diff(cast):
        return cli("diff", PACK, cast, "--first", "1.0", "--last", "0x3f9fffff", "--cluster", address)

    assert diff(f"lib:{build_casts(tmp_path)}:one_wrong").status == 1
    assert diff("ml_dtypes:e4m3").status == 0
    assert "on the worker tcp://127.0.0.1:" in diff("py:mine:absent").err
    outcome = diff("py:mine:raises")
    assert (outcome.status, "on 0x3f812345 (1.0088888), py:mine:raises raised" in outcome.err) == (4, True)

    Path("edited.py").write_text("from helper import truncates\n")
    Path("helper.py").write_text(MODULE)
    with _cluster.connect(address, fingerprints([("py", "edited")])) as connected:
        wait_for(
            lambda: len({each.result() for each in [connected.submit(os.getpid) for _ in range(8)]}) == 2
        )
    Path("helper.py").write_text(MODULE + "# changed\n")
    refusals = [diff("py:edited:truncates")]

    monkeypatch.chdir(tmp_path)
    for name in ("mine", "only_here"):
        Path(f"{name}.py").write_text(MODULE + "# changed\n")
        refusals.append(diff(f"py:{name}:truncates"))
    messages = [
        "loaded edited before it was changed",
        "different code for mine",
        "cannot find only_here; put it in",
    ]
    for outcome, message in zip(refusals, messages, strict=True):
        assert (outcome.status, outcome.out, message in outcome.err) == (2, "", True), outcome.err


def test_a_shard_that_kills_every_worker(address):
    with _cluster.connect(address, fingerprints([])) as connected:
        with pytest.raises(UnfinishedError, match="each worker that took one piece of the work died"):
            Runner(connected, connected.cores).call(partial(os._exit, 1))
        wait_for(lambda: connected.cores() == 2)


@pytest.mark.exhaustive
def test_waiting_then_odd_workers_then_a_dead_scheduler(write, tmp_path):
    odd = {
        "__version__ = '0.0.9'": f"has vcvt 0.0.9, and this machine {vcvt.__version__}",
        "raise ModuleNotFoundError('none')": "cannot import vcvt (none); install",
    }
    path, junit = write(PLANTED), tmp_path / "report.xml"
    with scheduler(tmp_path / "scheduler.json") as started:
        waiting = f"vcvt: note: the scheduler at {started.address} has no worker; waiting for one\n"
        for number, (source, message) in enumerate(odd.items()):
            folder = write(source, f"{number}/vcvt.py").parent
            with client("check", path, "--cluster", started.address) as running:
                assert running.stderr.readline() == waiting
                with odd_worker(started.address, folder):
                    said = running.stderr.read()
                assert (running.wait(), message in said, said.count("\n")) == (2, True, 1), said
        with client("check", path, "--cluster", started.address, "--junit", junit) as running:
            assert running.stderr.readline() == waiting
            started.kill()
            said = running.stderr.read()
            assert running.wait() == 4
    assert said.startswith(f"vcvt: error: lost the scheduler at {started.address}; nothing was kept")
    assert (said.count("\n"), 'errors="1"' in junit.read_text()) == (1, True)


@pytest.mark.parametrize("listens", [False, True])
def test_an_unreachable_scheduler(cli, write, monkeypatch, listens):
    monkeypatch.setattr(_cluster, "CONNECT_SECONDS", 0.3)
    with socket.socket() as port:
        port.bind(("127.0.0.1", 0))
        if listens:
            port.listen()
        outcome = cli("check", write(PLANTED), "--cluster", f"127.0.0.1:{port.getsockname()[1]}", "--json")
    assert (outcome.status, outcome.out, outcome.err.count("\n")) == (2, "", 1)
    assert "cannot reach a Dask scheduler at '127.0.0.1:" in outcome.err


def test_a_malformed_address_leaves_no_traceback_at_exit(write):
    with client("check", write(PLANTED), "--cluster", "127.0.0.1:port") as running:
        said = running.stderr.read()
        assert (running.wait(), said.count("\n"), "cannot reach" in said) == (2, 1, True)


def test_a_missing_extra(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    outcome = cli("diff", PACK, PACK, "--cluster", "scheduler.json")
    assert (outcome.status, "pip install 'vcvt[cluster]'" in outcome.err) == (2, True)
