"""Printing. Text from users and files stays text: no markup, and no control characters."""

import io
import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NoReturn

import typer
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn
from rich.table import Table
from rich.text import Text

from vcvt.document import Block, to_terminal
from vcvt.result import Result, Status
from vcvt.text import printable
from vcvt_cli.guards import BAD_INPUT, INCOMPLETE, MISMATCH

_UNWRAPPED_WIDTH = 10_000
_EXIT_STATUSES = {
    Status.PASS: 0,
    Status.FAIL: MISMATCH,
    Status.NOTHING: BAD_INPUT,
    Status.INCOMPLETE: INCOMPLETE,
    Status.NO_VERDICT: INCOMPLETE,
}


def _show(content: Text | Table, *, wrap: bool) -> None:
    """Only a terminal gets colours, or wrapped text."""
    terminal = sys.stdout.isatty()
    buffer = io.StringIO()
    Console(
        file=buffer, force_terminal=terminal, width=None if wrap and terminal else _UNWRAPPED_WIDTH
    ).print(content)
    print("\n".join(line.rstrip() for line in buffer.getvalue().splitlines()), flush=True)


def say(line: str = "", style: str = "") -> None:
    _show(Text(printable(line), style), wrap=False)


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


def say_table(header: Sequence[str], rows: Sequence[Sequence[str]], numbers_from: int | None = None) -> None:
    """With an empty header it is an indented list of labels and texts."""
    table = Table(
        box=None, show_header=bool(header), pad_edge=not header, padding=(0, 0, 0, 2), header_style="bold"
    )
    for index in range(len(rows[0])):
        is_number = numbers_from is not None and index >= numbers_from
        table.add_column(
            Text(header[index] if header else ""), justify="right" if is_number else "left", overflow="fold"
        )
    for row in rows:
        table.add_row(*(Text(printable(cell)) for cell in row))
    _show(table, wrap=not header)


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
