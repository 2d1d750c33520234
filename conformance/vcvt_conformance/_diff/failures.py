"""Runs users' casts in processes of their own, and finds the input on which one fails."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Sequence
from multiprocessing.connection import wait
from typing import Any

import numpy as np

from vcvt._fast.arrays import Words
from vcvt_conformance._diff.casts.cast import Cast, CastFailedError
from vcvt_conformance._diff.numbers import Integers
from vcvt_conformance._diff.results import code_text, span_text
from vcvt_vectors._model import Span

PROCESSES = multiprocessing.get_context("spawn")

_REPLAY_STEPS = (1 << 12, 1)
_MOST_REPLAYED = 1 << 30


class HangError(CastFailedError):
    """A cast took too long."""


def start_worker() -> None:
    """What a cast prints must not mix with the results, and a worker must not outlive the command."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.dup2(2, 1)
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        wait([parent.sentinel])
        os._exit(1)


def ordinary_inputs(cast: Cast) -> Words:
    return np.full(2, cast.source.bias << cast.source.mantissa_bits, np.uint32)


def results_of(cast: Cast, bits: Words) -> Integers:
    try:
        return cast.convert(bits.copy())
    except CastFailedError as error:
        raise located(error, cast, bits) from None


def located(error: CastFailedError, cast: Cast, bits: Words) -> CastFailedError:
    """Names the fewest of these inputs on which the cast raises."""
    try:
        for half in np.array_split(bits, 2) if bits.size > 1 else ():
            results_of(cast, half)
    except CastFailedError as closer:
        return closer
    return CastFailedError(
        f"on {span_text(int(bits[0]), int(bits[-1]), cast.source)}, {cast.spelling} {error}"
    )


def hang_error(casts: Sequence[Cast], shard: Span | None, timeout: float | None) -> HangError:
    names = " or ".join(cast.spelling for cast in casts if cast.origin == "user")
    where = f"the inputs {span_text(*shard, casts[0].source)}" if shard else "a first sample of inputs"
    return HangError(
        f"{names} took over {timeout:g} s for {where}; if it is slow and has not hung, raise --timeout"
    )


def crash_error(casts: Sequence[Cast], inputs: range | Words) -> CastFailedError:
    """A dead worker says nothing, so the inputs are tried again in a process that notes its progress."""
    suspects, inputs = [cast for cast in casts if cast.origin == "user"], inputs[:_MOST_REPLAYED]
    message = "a worker process died, and trying its inputs again did not repeat that"
    for step in _REPLAY_STEPS:
        at = PROCESSES.RawArray("q", [0, -1])
        process = PROCESSES.Process(target=_replay, args=(suspects, inputs, step, at), daemon=True)
        process.start()
        process.join()
        if process.exitcode == 0 and at[1] == len(inputs):
            break
        status, cast = process.exitcode or 0, suspects[at[0]]
        how = f"crashed ({signal.strsignal(-status)})" if status < 0 else f"exited with status {status}"
        if at[1] < 0:
            return CastFailedError(f"{cast.spelling} {how} on loading, or on {_ordinary_text(cast)}")
        inputs = inputs[at[1] : at[1] + step]
        message = f"on {span_text(int(inputs[0]), int(inputs[-1]), cast.source)}, {cast.spelling} {how}"
    return CastFailedError(message)


def _ordinary_text(cast: Cast) -> str:
    return code_text(int(ordinary_inputs(cast)[0]), cast.source)


def _replay(casts: Sequence[Cast], inputs: range | Words, step: int, at: Any) -> None:
    start_worker()
    for at[0], cast in enumerate(casts):
        cast.convert(ordinary_inputs(cast))
    for at[1] in range(0, len(inputs), step):
        part = inputs[at[1] : at[1] + step]
        for at[0], cast in enumerate(casts):
            cast.convert(
                np.arange(part.start, part.stop, dtype=np.uint32) if isinstance(part, range) else part.copy()
            )
    at[1] = len(inputs)
