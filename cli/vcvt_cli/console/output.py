"""Printing. Text from users and files stays text: no markup, and no control characters."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

import typer
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

from vcvt.document import Block, to_terminal
from vcvt.result import Result, Status
from vcvt.text import printable
from vcvt_cli.guards import BAD_INPUT, INCOMPLETE, MISMATCH

_EXIT_STATUSES = {
    Status.PASS: 0,
    Status.FAIL: MISMATCH,
    Status.NOTHING: BAD_INPUT,
    Status.INCOMPLETE: INCOMPLETE,
    Status.NO_VERDICT: INCOMPLETE,
}


def show(blocks: Iterable[Block]) -> None:
    if text := to_terminal(blocks, is_terminal=sys.stdout.isatty()):
        print(text, flush=True)


def show_result(result: Result, as_json: bool) -> None:
    if as_json:
        say_json(result.to_json())
    else:
        show(result.summary())


def exit_status(result: Result) -> int:
    return _EXIT_STATUSES[result.status]


def conclude(result: Result, as_json: bool = False) -> NoReturn:
    """Prints a result, and exits with its status."""
    show_result(result, as_json)
    raise typer.Exit(exit_status(result))


def complain(level: str, message: str) -> None:
    print(f"vcvt: {level}: {printable(message)}", file=sys.stderr)


def say_json(document: dict[str, Any]) -> None:
    print(json.dumps(document, indent=2), flush=True)


@contextmanager
def progress_bar(description: str) -> Iterator[Callable[[int, int], None]]:
    """On standard error, and only on a terminal. It pulses until it is first told how much there is to do."""
    columns = (TextColumn(description), BarColumn(), TaskProgressColumn(), TimeRemainingColumn())
    shown = sys.stderr.isatty()
    with Progress(
        *columns, console=Console(stderr=True, quiet=not shown), transient=True, disable=not shown
    ) as progress:
        task = progress.add_task("", total=None)
        yield lambda done, total: progress.update(task, completed=done, total=total)
