"""Spreads a grid's workgroups over threads, and puts a wave's stop into words."""

import math
import threading
import time
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait

from vcvt.backends import Dispatch, Stop, Worker, locate
from vcvt.errors import KernelFault, VcvtError
from vcvt.loader import LDS_BASE
from vcvt.text import counted, option
from vcvt.wave import Problem, Usage

_CHUNKS = 16  # for each thread, so that uneven workgroups leave none idle
# Starting a thread, or taking a chunk, pays only for this much work. So a short launch uses few of each.
_LEAST_SECONDS = 5e-4


def run_grid(dispatch: Dispatch, make_worker: Callable[[Dispatch], Worker], threads: int) -> Usage:
    """Raises the Stop of the first workgroup that has one, however many threads there are."""
    groups = math.prod(dispatch.grid)
    workers, threads = [make_worker(dispatch)], max(min(threads, groups), 1)
    size = max(groups // (threads * _CHUNKS) if threads > 1 else groups, 1)
    left, lock, stops = range(groups), threading.Lock(), list[Stop]()
    current: dict[Worker, int] = {}

    def work(worker: Worker) -> None:
        nonlocal left
        own_size = size
        while True:
            with lock:
                if stops or not left:
                    return
                chunk, left = left[:own_size], left[own_size:]
                current[worker] = first = chunk.start
            try:
                began = time.perf_counter()
                worker.run(chunk)
                if time.perf_counter() - began < _LEAST_SECONDS / 2:
                    own_size = min(4 * own_size, groups // threads)
            except Stop as stop:
                with lock:
                    stops.append(stop)
                    for other in (each for each, start in current.items() if start > first):
                        other.interrupt()

    # Never on the caller's thread, which must stay free for Ctrl-C, and keep its own floating-point flags.
    with ThreadPoolExecutor(threads) as executor:
        try:
            running = [executor.submit(work, workers[0])]
            while len(workers) < threads and not wait(running, _LEAST_SECONDS, FIRST_COMPLETED).done:
                workers.append(make_worker(dispatch))
                running.append(executor.submit(work, workers[-1]))
            for each in running:
                each.result()
        finally:
            for worker in workers:
                worker.interrupt()
    if stops:
        raise min(stops, key=lambda stop: stop.group)
    return workers[0].usage


def stop_error(stop: Stop, dispatch: Dispatch) -> VcvtError:
    line = stop.line
    where = f"{dispatch.code.name}, {line.place}" + (f", {line.text!r}" if line.text else "")
    if stop.problem is Problem.REFUSAL:
        return VcvtError(f"{where}: {stop.reason}")
    wave = f"wave {stop.wave} of workgroup {dispatch.group_ids(stop.group)}"
    if stop.problem is Problem.TRAP:
        return KernelFault(f"{where}, in {wave}: {stop.reason}", line.text)
    if stop.problem is Problem.LOOP:
        return KernelFault(
            f"{where}: {wave} has jumped back {dispatch.loop_limit:,} times, so its loop may be endless; "
            f"if it is only long, raise {option('loop_limit')}",
            line.text,
        )
    region, offset = locate(dispatch.own_regions(), stop.address)
    who = wave if stop.lane is None else f"lane {stop.lane} in {wave}"
    place = f"at byte {offset:,} of {region.name}"
    if not region.name:
        cause = (
            "through a null pointer"
            if stop.address < 1 << 32
            else f"at {stop.address:#x}, which is in none of its arguments"
        )
    elif not 0 <= offset <= region.size - stop.size:
        cause = f"{place}, which has {counted(region.size, 'byte')}"
        cause += f"; {option('shared')} adds to that" if stop.address - offset == LDS_BASE else ""
    elif stop.problem is not Problem.LOAD and offset < region.writable_from:
        cause = f"{place}, which is read-only"
    elif region.present is not None and not region.present[offset : offset + stop.size].all():
        cause = f"{place}, which lies between the elements of that view"
    else:
        cause = f"{place}, but an atomic must be aligned to its size"
    message = f"{where}: {who} {stop.problem.value} {counted(stop.size, 'byte')} {cause}"
    return KernelFault(message, line.text, stop.lane, region.argument)
