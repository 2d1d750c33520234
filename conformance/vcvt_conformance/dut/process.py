"""The running program. No wait is without a deadline, and no buffer without a limit."""

import errno
import os
import selectors
import shlex
import shutil
import subprocess
import time
from collections.abc import Callable, Iterable
from typing import IO, cast

from vcvt.children import exit_text, kill_group
from vcvt.errors import VcvtError, quoted
from vcvt.text import option
from vcvt_conformance.dut.device import Device
from vcvt_conformance.dut.protocol import DutError, Request, Unsupported, read_answer
from vcvt_vectors.format import Registers

LONGEST_LINE = 1 << 20  # bytes of an answer, besides its registers
_STDERR_BYTES = 2000
_CHUNK = 1 << 16
_POLL_SECONDS = 0.05
_GRACE_SECONDS = 1.0


def _words(command: object) -> list[str]:
    if isinstance(command, str):
        try:
            command = shlex.split(command)
        except ValueError as error:
            cause = str(error).lower()
            raise VcvtError(f"cannot split {option('dut')} {quoted(command)} into words: {cause}") from None
    elif isinstance(command, os.PathLike):
        command = [command]
    if not isinstance(command, list | tuple) or not all(
        isinstance(each, str | os.PathLike) for each in command
    ):
        raise VcvtError(
            f"{option('dut')} takes a command, a list of its words or a function, not {quoted(command)}"
        )
    if not command:
        raise VcvtError(f"{option('dut')} needs a command, such as 'python3 dut.py'")
    # A Path drops the ./ that keeps a program from being sought on PATH.
    program = os.path.join(os.curdir, command[0]) if isinstance(command[0], os.PathLike) else command[0]
    return [program, *map(os.fsdecode, command[1:])]


class Process(Device):
    """What it does not take in at once is sent while waiting for its answers, so neither side blocks."""

    noun = "program"

    def __init__(self, command: object, timeout: float) -> None:
        words = _words(command)
        if os.name != "posix":
            raise VcvtError("checking a program needs Linux or macOS; on Windows, use WSL")
        pipe = subprocess.PIPE
        try:
            self._child = child = subprocess.Popen(
                words, bufsize=0, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
            )
        except OSError as error:
            raise VcvtError(f"cannot run {quoted(words[0])}: {_why_not(words[0], error)}") from None
        except ValueError as error:
            raise VcvtError(f"cannot run {quoted(words[0])}: {error}") from None
        super().__init__(words)
        self._timeout, self._longest = timeout, LONGEST_LINE
        self._unsent = self._output = b""
        self._stdin, self._stdout, self._stderr = cast(
            list[IO[bytes]], [child.stdin, child.stdout, child.stderr]
        )
        os.set_blocking(self._stdin.fileno(), False)
        self._selector = selectors.DefaultSelector()
        for stream in (self._stdout, self._stderr):
            self._selector.register(stream, selectors.EVENT_READ)

    def close(self) -> None:
        kill_group(self._child.pid)
        self._child.wait()
        for stream in (self._selector, self._stdin, self._stdout, self._stderr):
            stream.close()

    def send(self, requests: Iterable[Request]) -> None:
        self._unsent += "".join(request.line + "\n" for request in requests).encode()
        self._send()

    def answer(self, request: Request) -> Registers | Unsupported:
        expected_bytes = len("0x12345678,") * request.single.lanes * len(request.single.case.outputs)
        self._longest = max(self._longest, LONGEST_LINE + expected_bytes)
        if not self._wait(lambda: self._has_line() or self._stdout.closed, self._timeout):
            raise DutError(self._silence())
        if not self._has_line():
            self._wait(lambda: False, _GRACE_SECONDS)  # for its status, and its last words
            raise DutError(f"{self._ending() or 'closed its output'} without answering{self._fragment()}")
        answer, _, self._output = self._output.partition(b"\n")
        return read_answer(answer.decode(errors="replace").removesuffix("\r"), request)

    def finish(self) -> None:
        self._close_input()
        has_ended = self._wait(lambda: bool(self._output.strip()), self._timeout)
        if extra := self._output.strip():
            raise DutError(f"wrote {quoted(extra.decode(errors='replace'))} after its last answer")
        if not has_ended:
            raise DutError(f"did not exit within {self._timeout:g} s of the end of its input")
        if self._child.returncode:
            raise DutError(f"{self._ending()} after its last answer")

    def _has_line(self) -> bool:
        return b"\n" in self._output

    def _silence(self) -> str:
        """The end of its input makes a program give up what it has been holding back."""
        late, fragment = f"gave no answer within {self._timeout:g} s", self._fragment()
        self._close_input()
        self._wait(self._has_line, _GRACE_SECONDS)
        if self._has_line() and not fragment:
            return (
                f"{late}, but did once its input was closed. It must answer each line before it reads the "
                "next, and flush its output each time; if it is only slow, give it a longer timeout"
            )
        return f"{late}{fragment}" if fragment else f"{late}; if it is only slow, give it a longer timeout"

    def _fragment(self) -> str:
        text = quoted(self._output.decode(errors="replace"))
        return f"; it wrote {text} with no line end" if self._output else ""

    def _ending(self) -> str | None:
        return None if (status := self._child.poll()) is None else exit_text(status)

    def _wait(self, is_done: Callable[[], bool], seconds: float) -> bool:
        """Moves bytes until `is_done`, or until the program has exited. False if the time runs out."""
        deadline, has_exited = time.monotonic() + seconds, False
        while not is_done():
            events = self._selector.select(0 if has_exited else _POLL_SECONDS)
            for key, _ in events:
                if key.fileobj is self._stdin:
                    self._send()
                else:
                    self._receive(self._stdout if key.fileobj is self._stdout else self._stderr)
            if has_exited and not events:  # a child of its own may still hold the pipes open
                break
            if time.monotonic() > deadline:
                return is_done()
            has_exited = not is_done() and self._child.poll() is not None
        return True

    def _send(self) -> None:
        try:
            self._unsent = self._unsent[self._stdin.write(self._unsent) or 0 :]
        except BrokenPipeError:
            self._unsent = b""
        self._watch_input(bool(self._unsent))

    def _watch_input(self, wanted: bool) -> None:
        if wanted != (self._stdin.fileno() in self._selector.get_map()):
            if wanted:
                self._selector.register(self._stdin, selectors.EVENT_WRITE)
            else:
                self._selector.unregister(self._stdin)

    def _close_input(self) -> None:
        self._watch_input(False)
        self._stdin.close()

    def _receive(self, stream: IO[bytes]) -> None:
        if not (data := stream.read(_CHUNK)):
            self._selector.unregister(stream)
            stream.close()
        elif stream is self._stderr:
            self._errors = (self._errors + data)[-_STDERR_BYTES:]
        else:
            self._output += data
            if len(self._output) > self._longest:
                start = quoted(self._output[:40].decode(errors="replace"))
                raise DutError(f"flooded its output with over {self._longest >> 20} MiB, starting {start}")


def _why_not(program: str, error: OSError) -> str:
    if error.errno == errno.ENOENT and shutil.which(program):
        return "the file is there, but the interpreter or loader that it names is not; check its #! line"
    if not os.path.isfile(program):
        return f"{error.strerror}"
    if os.sep not in program:
        return f"{error.strerror}; for the file here, write ./{program}, or name its interpreter before it"
    return f"{error.strerror}; make it an executable for this machine, or name its interpreter before it"
