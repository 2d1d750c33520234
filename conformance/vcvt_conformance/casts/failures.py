"""Finds the input on which a user's cast raises, crashes or hangs."""

import math
import time
from collections.abc import Sequence
from multiprocessing.process import BaseProcess
from typing import Any

import numpy as np

from vcvt.children import exit_text
from vcvt.fast import Words
from vcvt.machine import code_text, span_text
from vcvt.text import counted, option
from vcvt_conformance.casts.cast import Cast, CastFailedError
from vcvt_conformance.code_arrays import Integers
from vcvt_conformance.execution import PROCESSES, start_worker

_REPLAY_STEPS = (1 << 12, 1)
_MOST_REPLAYED = 1 << 30
_STUCK_SECONDS = 5  # for one step
_STARTING, _LOADING = -2, -1  # in place of the step that a replay has come to


class HangError(CastFailedError):
    """A cast took too long."""


def ordinary_inputs(cast: Cast) -> Words:
    return np.full(2, cast.source.bias << cast.source.mantissa_bits, np.uint32)


def results_of(cast: Cast, bits: Words) -> Integers:
    try:
        return cast.convert(bits.copy())
    except CastFailedError as error:
        raise located(error, cast, bits) from error.__cause__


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


def worker_error(
    error: Exception, casts: Sequence[Cast], inputs: range | Words, timeout: float | None, timed: int
) -> Exception:
    """Why a worker died on these inputs, or ran out of time on the first `timed` of them."""
    if not (suspects := [cast for cast in casts if cast.is_isolated]):
        return error
    if not isinstance(error, TimeoutError):
        found = _replayed(suspects, inputs[:_MOST_REPLAYED], None)
        return CastFailedError(
            found or "a worker process died, and trying its inputs again did not repeat that"
        )
    names, inputs = " or ".join(cast.spelling for cast in suspects), inputs[:timed]
    advice = f"if it is that slow, raise {option('timeout')}"
    slow = f"{names} took over {timeout:g} s for {counted(len(inputs), 'input')}; {advice}"
    return HangError(_replayed(suspects, inputs, timeout) or slow)


def _replayed(suspects: Sequence[Cast], inputs: range | Words, timeout: float | None) -> str | None:
    """A dead or stuck worker says nothing, so a process that notes its progress tries the inputs again."""
    message = None
    for step in _REPLAY_STEPS:
        at = PROCESSES.RawArray("q", [0, _STARTING])
        process = PROCESSES.Process(target=_replay, args=(suspects, inputs, step, at), daemon=True)
        process.start()
        how, cast = _watch(process, at, timeout), suspects[at[0]]
        if how is None or at[1] == len(inputs):
            break
        if at[1] < 0:
            advice = "" if timeout is None else f"; if it is only slow to load, raise {option('timeout')}"
            ordinary = code_text(int(ordinary_inputs(cast)[0]), cast.source)
            return f"{cast.spelling} {how} on loading, or on {ordinary}{advice}"
        inputs = inputs[at[1] : at[1] + step]
        message = f"on {span_text(int(inputs[0]), int(inputs[-1]), cast.source)}, {cast.spelling} {how}"
    return message


def _watch(process: BaseProcess, at: Any, timeout: float | None) -> str | None:
    """How it ended; or None if it was still making progress when the time ran out."""
    deadline = time.monotonic() + (timeout or math.inf)
    try:
        while True:
            before = at[1]
            process.join(timeout and min(timeout, _STUCK_SECONDS))
            if (status := process.exitcode) is not None:
                return exit_text(status)
            if before == _STARTING or before < 0 <= at[1]:  # the time to load is counted apart
                deadline = time.monotonic() + (timeout or math.inf)
            elif at[1] == before >= 0 or (at[1] == before and time.monotonic() > deadline):
                return "hangs"
            elif time.monotonic() > deadline:
                return None
    finally:
        process.kill()


def _replay(casts: Sequence[Cast], inputs: range | Words, step: int, at: Any) -> None:
    start_worker()
    at[1] = _LOADING
    for at[0], cast in enumerate(casts):
        cast.convert(ordinary_inputs(cast))
    for at[1] in range(0, len(inputs), step):
        part = inputs[at[1] : at[1] + step]
        for at[0], cast in enumerate(casts):
            cast.convert(
                np.arange(part.start, part.stop, dtype=np.uint32) if isinstance(part, range) else part.copy()
            )
    at[1] = len(inputs)
