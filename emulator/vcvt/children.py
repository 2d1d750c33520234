"""How a child process is ended, and how its end is told."""

import os
import signal
from contextlib import suppress

__all__ = ["exit_text", "kill_group"]


def kill_group(leader: int, number: int | None = None) -> None:
    """Signals a child that leads a process group, and all that it started. By default it kills them."""
    with suppress(ProcessLookupError, PermissionError):  # macOS gives the latter for a group of zombies
        os.killpg(leader, signal.SIGKILL if number is None else number)


def exit_text(status: int) -> str:
    """Follows the process's name. A negative status is a signal, as in subprocess and multiprocessing."""
    if status < 0:
        return f"was killed by signal {-status} ({signal.strsignal(-status)})"
    return f"exited with status {status}"
