"""The exit status, however a command ends. Only a command's own verdict gives 1.

The entry point imports this before it can report a failure, so it uses the standard library alone.
"""

import io
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO

MISMATCH, BAD_INPUT, NO_DEVICE, INCOMPLETE, INTERRUPTED = 1, 2, 3, 4, 130
TRACEBACK_VARIABLE = "VCVT_TRACEBACK"

_LONGEST_CAUSE = 500


class UnforeseenError(Exception):
    """Carries its cause past Click, which would turn that into status 1."""


class _ForgivingStream:
    """A stream that cannot be written to changes nothing about the work. It keeps its first error."""

    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream or io.StringIO()
        self.error: OSError | None = None
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        with self._forgiving():
            self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        with self._forgiving():
            self._stream.flush()

    @contextmanager
    def _forgiving(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.error = self.error or error
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())


def guarded_status(run: Callable[[], None]) -> int:
    """`run` gives its own status by SystemExit."""
    _open_closed_streams()
    output = _ForgivingStream(sys.stdout)
    with redirect_stdout(output), redirect_stderr(_ForgivingStream(sys.stderr)):
        status = _status(run)
        output.flush()
        # A reader that has gone away, as `head` does, wanted no more.
        if output.error and not isinstance(output.error, BrokenPipeError):
            print(f"vcvt: error: cannot write the output: {output.error.strerror}", file=sys.stderr)
            return status if status == INTERRUPTED else BAD_INPUT
    return status


@contextmanager
def exit_at_once_on_ctrl_c() -> Iterator[None]:
    """For imports, which may swallow a KeyboardInterrupt or turn it into an ImportError."""
    is_main = threading.current_thread() is threading.main_thread()
    if not is_main or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield
        return
    signal.signal(signal.SIGINT, lambda *_: os._exit(INTERRUPTED))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)


def _open_closed_streams() -> None:
    """Otherwise the next file that is opened would become that stream, here and in child processes."""
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(descriptor, True)
        mode = "w" if descriptor else "r"
        stream = os.fdopen(descriptor, mode, encoding="utf-8", closefd=False)
        setattr(sys, ("stdin", "stdout", "stderr")[descriptor], stream)
    os.close(descriptor)


def _status(run: Callable[[], None]) -> int:
    try:
        run()
    except SystemExit as stop:
        return int(stop.code or 0)
    except BaseException as error:
        if any(isinstance(each, KeyboardInterrupt) for each in _chain(error)):
            return INTERRUPTED
        report_failure((isinstance(error, UnforeseenError) and error.__cause__) or error)
        return INCOMPLETE
    return 0


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__context__


def report_failure(error: BaseException) -> None:
    cause = ascii(f"{type(error).__name__}: {error}".removesuffix(": ")[:_LONGEST_CAUSE])
    if isinstance(error, MemoryError):
        problem = "vcvt ran out of memory; allow it more, or give it less input at a time"
    elif isinstance(error, ImportError):
        problem = (
            f"vcvt could not load a module ({cause}); its installation may be damaged or short of memory"
        )
    else:
        problem = f"vcvt failed in a way that it did not foresee ({cause})"
    if os.environ.get(TRACEBACK_VARIABLE):
        traceback.print_exception(error)
    else:
        problem += f". For a traceback to put in a bug report, run it again with {TRACEBACK_VARIABLE}=1"
    print(f"vcvt: error: there is no verdict, since {problem}", file=sys.stderr)


@contextmanager
def interruptible() -> Iterator[None]:
    """Within it, SIGTERM raises KeyboardInterrupt, as Ctrl-C does."""
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
