"""Shards are folded in order through a bounded window, and a journal loses and repeats nothing."""

import json
import os
import pickle
import threading
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import closing
from functools import partial

import pytest

from vcvt import VcvtError
from vcvt.isa import TARGETS, rules_for
from vcvt_conformance.execution import Journal, Runner, Shard
from vcvt_conformance.execution import journal as _journal
from vcvt_conformance.execution.runner import WINDOW, Listed
from vcvt_vectors.planning import plan

JOB = {"its kind": "test", "--size": "5"}


class Inline(Executor):
    submitted = 0

    def submit(self, task):
        self.submitted += 1
        future = Future()
        future.set_result(task())
        return future


class Chain:
    """Its total changes if a result is lost, repeated or out of order."""

    def __init__(self, count, stop_at=None):
        self.shards = (Shard(10, partial(int, number)) for number in range(count))
        self.total, self.stop_at = 1, stop_at

    def add(self, result):
        self.total = (self.total * 31 + result) % 1_000_003
        if result == self.stop_at:
            raise KeyboardInterrupt

    def saved(self):
        return self.total

    def restore(self, saved):
        self.total = saved


def run(path, *series, job=JOB):
    """Gives the totals, and how many shards ran."""
    executor = Inline()
    with closing(Journal(path, job)) as journal:
        Runner(executor, lambda: 1, journal).run(series, lambda _: None)
    return [each.total for each in series], executor.submitted


@pytest.fixture
def path(tmp_path, monkeypatch):
    """Every shard is saved."""
    monkeypatch.setattr(Journal, "save_if_due", Journal._save)
    return tmp_path / "run.journal"


def test_results_are_folded_in_order_whichever_ends_first():
    second_ended = threading.Event()
    listed = Listed([Shard(1, lambda: second_ended.wait(30)), Shard(1, second_ended.set)])
    with ThreadPoolExecutor(2) as executor:
        Runner(executor).run([listed], lambda _: None)
    assert listed.results == [True, None]


def test_the_window_is_bounded_and_follows_the_cores():
    executor, listed, ahead = Inline(), Listed(Shard(1, int) for _ in range(1000)), []
    runner = Runner(executor, lambda: 0 if len(listed.results) < 100 else 20)
    runner.run([listed], lambda _: ahead.append(executor.submitted - len(listed.results) + 1))
    assert (max(ahead[:100]), max(ahead), len(listed.results)) == (WINDOW, 20 * WINDOW, 1000)


def test_the_time_limit_does_not_run_without_cores():
    future, looks = Future(), []

    def cores():
        looks.append(0)
        if len(looks) == 5:
            future.set_result("late")
        return 0

    executor = Inline()
    executor.submit = lambda task: future
    assert Runner(executor, cores).call(int, timeout=0.01) == "late"
    future = Future()
    with pytest.raises(TimeoutError):
        Runner(executor).call(int, timeout=0.01)


def test_a_journal_cut_at_any_byte_resumes_to_the_same_totals(path):
    totals, _ = run(path, Chain(3), Chain(4))
    whole, redone = path.read_bytes(), []
    for size in range(len('{"schema": "vcvt-journal'), len(whole) + 1):
        path.write_bytes(whole[:size])
        again, shards = run(path, Chain(3), Chain(4))
        assert (again, path.read_bytes()) == (totals, whole)
        redone.append(shards)
    assert list(dict.fromkeys(redone)) == [7, 6, 5, 4, 3, 2, 1, 0]


def test_a_damaged_line_is_not_believed(path):
    (total,), _ = run(path, Chain(5))
    path.write_text(path.read_text().replace(f",{total}]", f",{total + 1}]"))
    assert run(path, Chain(5)) == ([total], 1)


def test_an_interrupt_within_a_fold_counts_nothing_twice(tmp_path, monkeypatch):
    monkeypatch.setattr(_journal, "_INTERVAL", 1000)
    with pytest.raises(KeyboardInterrupt):
        run(tmp_path / "a", Chain(9, stop_at=4))
    assert run(tmp_path / "a", Chain(9))[0] == run(tmp_path / "b", Chain(9))[0]


def test_it_stays_small_and_locked_however_many_shards_there_are(path):
    with closing(Journal(path, JOB)) as journal:
        Runner(Inline(), journal=journal).run([Chain(3), chain := Chain(20_000)], lambda _: None)
        assert path.stat().st_size < 70_000
        with pytest.raises(VcvtError, match="another run is writing"):
            Journal(path, JOB)
    totals, shards = run(path, Chain(3), Chain(20_000))
    assert (totals[1], shards, os.listdir(path.parent)) == (chain.total, 0, [path.name])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("my notes", "not a journal"),
        ("{", "not a journal"),
        ("\n\nmy notes", "not a journal"),
        ("[" * 100_000, "not a journal"),
        ('{"schema": "other/1", "job": {}}\n', "not a journal"),
        ('{"schema": "vcvt-journal/2"}\n', "version '2'"),
        (json.dumps({"schema": "vcvt-journal/1", "job": JOB | {"--size": "6"}}), "differs in --size"),
    ],
    ids=lambda text: text[:20],
)
def test_another_file_is_refused_and_kept(path, content, message):
    path.write_text(content)
    with pytest.raises(VcvtError, match=message):
        Journal(path, JOB)
    assert path.read_text() == content


def test_a_job_that_did_nothing_claims_no_journal(path):
    run(path, job={"its kind": "mistyped"})
    assert run(path, Chain(2))[1] == 2


@pytest.mark.parametrize("target", TARGETS, ids=lambda target: target.name)
def test_programs_and_rules_pickle_to_the_tables_own_records(target):
    for program in {group.program for groups in plan(target).values() for group in groups}:
        assert pickle.loads(pickle.dumps(program)).statements == program.statements
    rules = rules_for(target, {"sr-rounding": "wrap-nearest"})
    assert pickle.loads(pickle.dumps(rules)) is rules


def test_a_journal_past_the_limit_is_refused_and_kept(path):
    run(path, Chain(1))
    os.truncate(path, _journal.MAX_JOURNAL_BYTES + 1)
    with pytest.raises(VcvtError, match="limit of 512 MiB"):
        Journal(path, JOB)
    assert path.stat().st_size == _journal.MAX_JOURNAL_BYTES + 1
