"""Times contenders in turn, so that a busy machine slows them alike, and prints tables."""

import math
import time
from collections.abc import Callable, Iterable, Mapping, Sequence

Work = Callable[[], object]
Clock = Callable[[], float]

_LEAST_SECONDS = 2e-4  # of one timing; a shorter call is repeated
_SLOW_SECONDS = 0.5  # a contender this slow is timed once, after a call that may compile


def best_seconds(
    contenders: Mapping[str, Work], rounds: int = 25, clock: Clock = time.perf_counter
) -> dict[str, float]:
    """Each timed call follows an untimed one, so that none pays for another's use of the cache."""
    best = dict.fromkeys(contenders, math.inf)
    for number in range(rounds):
        # A cache fills over several calls, which favours whoever follows another on the same data.
        for name, work in list(contenders.items())[:: -1 if number % 2 else 1]:
            if _SLOW_SECONDS < best[name] < math.inf:
                continue
            seconds = _seconds(work, 1, clock)
            best[name] = min(best[name], _seconds(work, math.ceil(_LEAST_SECONDS / seconds), clock))
    return best


def best_on_one_thread(contenders: Mapping[str, Work], rounds: int = 25) -> dict[str, float]:
    """By the thread's own clock, which stands still while another process has the core."""
    return best_seconds(contenders, rounds, time.thread_time)


def _seconds(work: Work, calls: int, clock: Clock) -> float:
    began = clock()
    for _ in range(calls):
        work()
    return (clock() - began) / calls


def spread(ratios: Iterable[float]) -> str:
    ordered = sorted(ratios)
    return " to ".join(dict.fromkeys(f"{each:.2f}" for each in (ordered[0], ordered[-1])))


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print(f"\n{title}\n")
    for row in (header, ["---"] * len(header), *rows):
        print(f"| {' | '.join(row)} |")
