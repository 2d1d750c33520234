"""Runs a process for each card, all at once, and leaves none behind."""

import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from multiprocessing.connection import Pipe, wait
from pathlib import Path

from vcvt.children import exit_text, kill_group
from vcvt.errors import VcvtError
from vcvt.text import option
from vcvt_runner.capturing import CaptureRequest, Observer
from vcvt_runner.errors import NoDeviceError, StoppedError
from vcvt_runner.node.cards import Card

_GRACE = 5.0  # seconds in which to save a manifest, or to die
_LOG_LINES = 5


class _Child:
    def __init__(self, card: Card, request: CaptureRequest, scratch: Path) -> None:
        self.card, self.done, self.heard_at = card, 0.0, time.monotonic()
        self.log = scratch / f"{card.device.index}.log"
        self.pipe, theirs = Pipe()
        chip = card.schedule.chip
        own = replace(request, folder=card.folder, device=card.device.index, arch=chip.name, like=None)
        self.pipe.send((own, chip.like))
        with theirs, self.log.open("wb") as log:
            # In a group of its own, so that it gets one Ctrl-C, ours, and its compilers end with it.
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", "vcvt_runner.node.child", str(theirs.fileno())],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                pass_fds=[theirs.fileno()],
                process_group=0,
            )

    def signal(self, number: int) -> None:
        kill_group(self._process.pid, number)

    def wait(self, seconds: float = _GRACE) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(seconds)
        return self._process.returncode

    def end(self, observer: Observer) -> None:
        self.signal(signal.SIGKILL)
        if self.wait() is None:
            observer.warn(f"its process, {self._process.pid}, is stuck in the driver", self.card.device)
        self.pipe.close()


def run_cards(
    cards: Sequence[Card], request: CaptureRequest, scratch: Path, timeout: float, observer: Observer
) -> dict[Path, VcvtError]:
    """Gives what stopped each card that did not come to its end, by its folder."""
    running: list[_Child] = []
    errors: dict[Path, VcvtError | None] = {}

    def finish(child: _Child, error: VcvtError | None) -> None:
        errors[child.card.folder] = error
        child.end(observer)
        running.remove(child)
        for line in child.log.read_text(errors="replace").strip().splitlines()[-_LOG_LINES:]:
            observer.warn(line, child.card.device)
        if error:
            observer.warn(str(error), child.card.device)
        for line in error.advice if isinstance(error, NoDeviceError) else ():
            observer.warn(line)

    try:
        for card in cards:
            running.append(_Child(card, request, scratch))
        while running:
            ready = wait([child.pipe for child in running], 1)
            for child in list(running):
                if child.pipe in ready:
                    _receive(child, observer, finish)
                elif time.monotonic() - child.heard_at > timeout:
                    advice = f"if it is only slow, raise {option('timeout')}"
                    finish(child, StoppedError(f"it hung: nothing came for {timeout:g} s", advice))
            done = len(errors) + sum(child.done for child in running)
            observer.progress(round(1000 * done), 1000 * len(cards))
    except KeyboardInterrupt:
        _interrupt(running)
    except OSError as failure:
        cause = f"cannot run a process for each card: {failure}"
        raise StoppedError(cause, "the same command resumes") from None
    finally:
        for child in running:
            child.signal(signal.SIGKILL)
        for child in running:
            child.end(observer)
    interrupted = StoppedError("interrupted")
    return {card.folder: error for card in cards if (error := errors.get(card.folder, interrupted))}


def _receive(child: _Child, observer: Observer, finish: Callable[[_Child, VcvtError | None], None]) -> None:
    """A child sends its progress, a warning, an option to spell, or at its end an error or None."""
    try:
        message = child.pipe.recv()
    except (EOFError, OSError):
        message = StoppedError(f"its process {exit_text(child.wait() or 0)}")
    child.heard_at = time.monotonic()
    if isinstance(message, float):
        child.done = message
    elif isinstance(message, str):
        observer.warn(message, child.card.device)
    elif isinstance(message, tuple):
        with suppress(OSError):  # if it has died, the next read says how
            child.pipe.send(option(*message))
    else:
        finish(child, message)


def _interrupt(children: Sequence[_Child]) -> None:
    with suppress(KeyboardInterrupt):  # a second one only cuts the wait short
        for child in children:
            child.signal(signal.SIGINT)
        deadline = time.monotonic() + _GRACE
        for child in children:
            child.wait(deadline - time.monotonic())
